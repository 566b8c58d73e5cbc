package opponent

import (
	"math/bits"

	"fourinarow/engine"
	"fourinarow/engine/internal/bitboard"
)

// position is a board as its mover sees it, without the checks of engine.Board.
type position struct {
	mine, occupied uint64
	count          int
}

func (p position) theirs() uint64 { return p.mine ^ p.occupied }

func (p position) after(move uint64) position {
	return position{p.theirs(), p.occupied | move, p.count + 1}
}

// threats is the empty cells that would complete a line of the discs.
func (p position) threats(discs uint64) uint64 { return bitboard.Completing(discs) &^ p.occupied }

// ordered lists the moves, then zeros: those that leave most threats first, then from the centre out.
func (p position) ordered(moves uint64) (list [engine.Columns]uint64) {
	var threats [engine.Columns]int
	n := 0
	for _, index := range [...]int{3, 2, 4, 1, 5, 0, 6} {
		move := moves & bitboard.Column(index)
		if move == 0 {
			continue
		}
		made := bits.OnesCount64(p.threats(p.mine | move))
		i := n
		for ; i > 0 && threats[i-1] < made; i-- {
			list[i], threats[i] = list[i-1], threats[i-1]
		}
		list[i], threats[i] = move, made
		n++
	}
	return list
}

// What an estimate counts.
const (
	startedLine  = 1  // a line of four that holds discs of one seat only
	halfLine     = 3  // more, if it holds at least two
	threat       = 8  // an empty cell that would complete a line
	timelyThreat = 24 // more, on a row that comes to its owner as the board fills up
)

// oddRows serve the first seat, and the other rows the second.
const oddRows = bitboard.Bottom * 0b010101

// estimate guesses the position's worth to its mover. dangers is the other seat's threats.
func (p position) estimate(dangers uint64) int {
	chances := p.threats(p.mine)
	myRows := oddRows << (p.count & 1)
	// A threat directly above one of the other seat's is never reached.
	return lineWorth(p.mine, p.theirs()) + threatWorth(chances&^(dangers<<1), myRows) -
		lineWorth(p.theirs(), p.mine) - threatWorth(dangers&^(chances<<1), ^myRows)
}

func threatWorth(threats, ownRows uint64) int {
	return threat*bits.OnesCount64(threats) + timelyThreat*bits.OnesCount64(threats&ownRows)
}

// lineWorth values the rows and diagonals that are still open to the discs.
// Upright lines are left out: one disc always stops them.
func lineWorth(discs, blockers uint64) int {
	free := bitboard.All &^ blockers
	worth := 0
	for _, step := range [...]uint{bitboard.Stride - 1, bitboard.Stride, bitboard.Stride + 1} {
		open := free & (free >> step)
		open &= open >> (2 * step)
		either, both := discs|discs>>step, discs&(discs>>step)
		one := either | either>>(2*step)
		two := both | both>>(2*step) | either&(either>>(2*step))
		worth += startedLine*bits.OnesCount64(open&one) + halfLine*bits.OnesCount64(open&two)
	}
	return worth
}
