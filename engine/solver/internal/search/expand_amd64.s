//go:build !purego

#include "go_asm.h"
#include "textflag.h"

#define LANES(name, a, b, c, d) \
	DATA name+0(SB)/8, $a;  \
	DATA name+8(SB)/8, $b;  \
	DATA name+16(SB)/8, $c; \
	DATA name+24(SB)/8, $d; \
	GLOBL name(SB), RODATA|NOPTR, $32

#define EACH(name, a) LANES(name, a, a, a, a)

EACH(bottom<>, const_bottomRow)
EACH(board<>, const_allCells)
EACH(odd<>, const_oddRows)
EACH(even<>, const_evenRows)
EACH(roof<>, 0x40404040404040)
EACH(nibble<>, 0x0f0f0f0f0f0f0f0f)
EACH(centrality<>, 0x0008101820181008) // by column, times 8
EACH(four<>, 4)
LANES(bitCount<>, 0x0302020102010100, 0x0403030203020201, 0x0302020102010100, 0x0403030203020201)
LANES(index<>, 0, 1, 2, 3)
LANES(from1<>, 0, -1, -1, -1)
LANES(from2<>, 0, 0, -1, -1)
LANES(from3<>, 0, 0, 0, -1)

// These registers last through a round. Y0 to Y5 are scratch.
#define MOVE     Y6
#define MINE     Y7  // own with the move
#define EMPTY    Y8
#define PLAYABLE Y9
#define THREATS  Y10
#define INDEX    Y11
#define USEFUL   Y12
#define MOVES    Y13 // those still to do
#define OTHER    Y14
#define ZERO     Y15

// THREATS |= gaps(MINE, step)
#define GAPS(step) \
	VPSLLQ $(step), MINE, Y0;   \
	VPSRLQ $(step), MINE, Y1;   \
	VPSLLQ $(2*step), MINE, Y2; \
	VPSLLQ $(3*step), MINE, Y3; \
	VPAND  Y0, Y2, Y2;          \
	VPOR   Y1, Y3, Y3;          \
	VPAND  Y2, Y3, Y3;          \
	VPSRLQ $(2*step), MINE, Y2; \
	VPSRLQ $(3*step), MINE, Y4; \
	VPAND  Y1, Y2, Y2;          \
	VPOR   Y0, Y4, Y4;          \
	VPAND  Y2, Y4, Y4;          \
	VPOR   Y3, Y4, Y4;          \
	VPOR   Y4, THREATS, THREATS

// out = lineStarts(cells, step), through Y0
#define STARTS(cells, step, out) \
	VPSRLQ $(step), cells, out; \
	VPAND  cells, out, out;     \
	VPSRLQ $(2*step), out, Y0;  \
	VPAND  Y0, out, out

// cells = beneath(cells), through Y0
#define BENEATH(cells) \
	VPOR   roof<>(SB), cells, cells; \
	VPSUBQ bottom<>(SB), cells, Y0;  \
	VPANDN Y0, cells, cells

// Y5 |= lineStarts(Y4, step) & beneath(lineStarts(Y3, step))
#define SURVIVORS(step) \
	STARTS(Y3, step, Y1); \
	BENEATH(Y1);          \
	STARTS(Y4, step, Y2); \
	VPAND Y1, Y2, Y2;     \
	VPOR  Y2, Y5, Y5

// cells &= cells + addend, which drops the lowest cell where the addend is -1
#define DROP(addend, cells) \
	VPADDQ addend, cells, Y0; \
	VPAND  Y0, cells, cells

// func expandAVX2(c *children, own, other, moves, dangers uint64, discs int) (decisive uint)
TEXT ·expandAVX2(SB), NOSPLIT, $0-56
	MOVQ         c+0(FP), DI
	MOVQ         discs+40(FP), SI
	VPBROADCASTQ other+16(FP), OTHER
	VPBROADCASTQ moves+24(FP), MOVES
	VPBROADCASTQ dangers+32(FP), USEFUL
	VPADDQ       USEFUL, USEFUL, USEFUL
	BENEATH(USEFUL)
	VPXOR        ZERO, ZERO, ZERO
	VMOVDQU      ZERO, (children_queue+32)(DI)
	VMOVDQU      index<>(SB), INDEX
	XORL         AX, AX                        // decisive
	XORL         CX, CX                        // the index of lane 0

round:
	// Lane i takes the ith of the moves, or none.
	DROP(from1<>(SB), MOVES)
	DROP(from2<>(SB), MOVES)
	DROP(from3<>(SB), MOVES)
	VPSUBQ       MOVES, ZERO, MOVE
	VPAND        MOVES, MOVE, MOVE
	VMOVDQU      MOVE, children_move(DI)
	VPBROADCASTQ own+8(FP), MINE
	VPOR         MOVE, MINE, MINE
	VPOR         OTHER, MINE, Y0
	VPANDN       board<>(SB), Y0, EMPTY
	VPADDQ       bottom<>(SB), Y0, PLAYABLE
	VPAND        EMPTY, PLAYABLE, PLAYABLE

	// threatsOf
	VPADDQ  MINE, MINE, Y0
	VPAND   MINE, Y0, Y0
	VPADDQ  Y0, Y0, Y0
	VPAND   MINE, Y0, Y0
	VPADDQ  Y0, Y0, THREATS
	GAPS(const_falling)
	GAPS(const_across)
	GAPS(const_rising)
	VPAND   EMPTY, THREATS, THREATS
	VMOVDQU THREATS, children_threats(DI)

	// safeMoves. BX is the lanes that have none.
	VPAND     PLAYABLE, THREATS, Y1 // forced
	VPCMPEQQ  ZERO, Y1, Y2
	VPADDQ    Y2, Y1, Y3
	VPAND     PLAYABLE, Y3, Y3      // the forced moves, or else all
	VPSUBQ    Y1, ZERO, Y2
	VPAND     Y1, Y2, Y2
	VPCMPEQQ  Y1, Y2, Y2            // at most one is forced
	VPAND     Y2, Y3, Y3
	VPSRLQ    $1, THREATS, Y4
	VPANDN    Y3, Y4, Y3
	VMOVDQU   Y3, children_replies(DI)
	VPCMPEQQ  ZERO, Y3, Y3
	VMOVMSKPD Y3, BX

	// The queue. DX is the lanes that have no move.
	VPAND     PLAYABLE, Y4, Y4
	VPAND     USEFUL, THREATS, Y1
	VPOR      Y4, Y1, Y1            // counted
	VPSRLQ    $4, Y1, Y2
	VPAND     nibble<>(SB), Y1, Y1
	VPAND     nibble<>(SB), Y2, Y2
	VMOVDQU   bitCount<>(SB), Y0
	VPSHUFB   Y1, Y0, Y1
	VPSHUFB   Y2, Y0, Y2
	VPADDB    Y1, Y2, Y1
	VPSADBW   ZERO, Y1, Y1
	VPSLLQ    $6, Y1, Y1
	VPCMPEQB  ZERO, MOVE, Y2
	VPANDN    centrality<>(SB), Y2, Y2
	VPSADBW   ZERO, Y2, Y2
	VPADDQ    INDEX, Y2, Y2
	VPADDQ    Y2, Y1, Y1
	VPCMPEQQ  ZERO, MOVE, Y2
	VPANDN    Y1, Y2, Y1
	VMOVDQU   Y1, children_queue(DI)
	VMOVMSKPD Y2, DX

	// followUpScore: Y3 becomes the claims of its first try.
	VPANDN EMPTY, PLAYABLE, Y3 // claimable
	VPAND  odd<>(SB), Y3, Y1
	VPAND  THREATS, Y1, Y1     // odd
	VPSUBQ Y1, ZERO, Y2
	VPAND  Y1, Y2, Y2          // the first of them
	TESTB  $1, SI
	JZ     firstSeat

	// The second seat has a second try if it has two odd threats.
	VPCMPEQQ  Y1, Y2, Y2
	VMOVMSKPD Y2, R8
	NOTL      R8
	ORL       R8, BX
	VPAND     even<>(SB), Y3, Y3
	JMP       claim

firstSeat:
	// It claims nothing unless it has an odd threat.
	VPCMPEQQ ZERO, Y2, Y1
	VPCMPEQB ZERO, Y2, Y2
	VPXOR    odd<>(SB), Y2, Y2
	VPANDN   Y3, Y1, Y3
	VPAND    Y2, Y3, Y3

claim:
	// claimScore, as far as whether a slant or row of the other side survives.
	VPAND     THREATS, Y3, Y4
	BENEATH(Y4)
	VPOR      MINE, Y3, Y3    // sure
	VPANDN    Y4, Y3, Y4
	VPOR      OTHER, Y4, Y4   // open
	VPXOR     Y5, Y5, Y5
	SURVIVORS(const_falling)
	SURVIVORS(const_across)
	SURVIVORS(const_rising)
	VPCMPEQQ  ZERO, Y5, Y5
	VMOVMSKPD Y5, R8
	ORL       R8, BX

	XORL $15, DX
	ANDL DX, BX
	SHLL CX, BX
	ORL  BX, AX

	// Go round again for the moves after lane 3's.
	VPXOR  MOVE, MOVES, MOVES
	VPERMQ $0xff, MOVES, MOVES
	VPTEST MOVES, MOVES
	JZ     done
	VPADDQ four<>(SB), INDEX, INDEX
	ADDL   $4, CX
	ADDQ   $32, DI
	JMP    round

done:
	VZEROUPPER
	MOVQ AX, decisive+48(FP)
	RET

// func prefetch(b *bucket)
TEXT ·prefetch(SB), NOSPLIT, $0-8
	MOVQ       b+0(FP), AX
	PREFETCHT0 (AX)
	RET
