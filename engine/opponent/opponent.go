package opponent

import (
	"cmp"
	"context"
	"fmt"
	"math/rand/v2"
	"slices"

	"fourinarow/engine"
	"fourinarow/engine/internal/bitboard"
	"fourinarow/engine/internal/ladder"
	"fourinarow/engine/solver"
)

// Reply is the column that the opponent plays on the board. The same opponent, board
// and seed always give the same column; other seeds vary among similar moves.
// The solver may be nil unless the opponent [AsksSolver].
//
// It fails with engine.ErrGameOver on a finished board, and with the context's
// error once that is done: it never answers with a weaker move.
func Reply(ctx context.Context, s *solver.Solver, o engine.Opponent, b engine.Board, seed uint64) (engine.Column, error) {
	return ReplyYielding(ctx, s, o, b, seed, func() {})
}

// ReplyYielding is [Reply] for a caller with other work to do. A long search that is not
// the solver's calls yield about twice a millisecond, which never changes the move.
func ReplyYielding(ctx context.Context, s *solver.Solver, o engine.Opponent, b engine.Board, seed uint64, yield func()) (engine.Column, error) {
	if err := ctx.Err(); err != nil {
		return 0, err
	}
	if b.Over() {
		return 0, engine.ErrGameOver
	}
	if o.Rung() == 0 {
		return 0, fmt.Errorf("no opponent has the number %d", uint8(o))
	}
	st, random := styleOf(o), randFor(b, seed)
	if cells := st.urgent(b, random); cells != 0 {
		return slices.Collect(cells.All())[random.IntN(cells.Len())].Column, nil
	}
	switch {
	case b.Count() < st.Exact:
		return s.Best(ctx, b, seed)
	case st.Depth > 0:
		return st.move(ctx, b, random, yield)
	case st.Scatters:
		return looseMove(cmp.Or(apart(b), b.Playable()), sides, random), nil
	default:
		return looseMove(b.Playable(), middle, random), nil
	}
}

// AsksSolver reports whether the opponent needs the solver, and so may take as long as Perfect.
func AsksSolver(o engine.Opponent) bool { return o.Rung() > 0 && styleOf(o).Exact > 0 }

func styleOf(o engine.Opponent) style { return style(ladder.Rungs[o.Rung()-1].Style) }

// randFor is a stream of random numbers that depends on the seed and the position alone.
func randFor(b engine.Board, seed uint64) *rand.Rand {
	position := b.Discs(engine.First) + b.Occupied() // unique to the position
	return rand.New(rand.NewPCG(seed, uint64(position)))
}

// urgent is the cells that win at once or, failing that, those that block a four that it notices.
func (st style) urgent(b engine.Board, random *rand.Rand) engine.CellSet {
	if wins := b.Threats(b.Turn()) & b.Playable(); wins != 0 {
		return wins
	}
	blocks := b.Threats(b.Turn().Other()) & b.Playable()
	if st.Overlooks != (ladder.Lapses{}) {
		for cell := range blocks.All() {
			if random.IntN(100) < st.lapse(b.Discs(b.Turn().Other())|cell.Set()) {
				blocks &^= cell.Set()
			}
		}
	}
	return blocks
}

// lapse is how often in 100 it overlooks the plainest line of four among the discs.
func (st style) lapse(discs engine.CellSet) int {
	four := func(step uint) bool {
		pairs := discs & (discs >> step)
		return pairs&(pairs>>(2*step)) != 0
	}
	switch {
	case four(1):
		return st.Overlooks.Upright
	case four(bitboard.Stride):
		return st.Overlooks.Level
	default:
		return st.Overlooks.Diagonal
	}
}

// apart is the playable cells that touch none of the mover's discs.
func apart(b engine.Board) engine.CellSet {
	own := b.Discs(b.Turn())
	tall := own | own<<1 | own>>1
	return b.Playable() &^ (tall | tall<<bitboard.Stride | tall>>bitboard.Stride)
}

// columnWeights weighs each column's chance of a loose move.
type columnWeights [engine.Columns]int

var (
	middle = columnWeights{4, 5, 5, 6, 5, 5, 4}
	sides  = columnWeights{6, 5, 3, 2, 3, 5, 6}
)

// looseMove is the column of any of the cells, with no look ahead.
func looseMove(cells engine.CellSet, weights columnWeights, random *rand.Rand) engine.Column {
	var weighted []engine.Column
	for cell := range cells.All() {
		for range weights[cell.Column-1] {
			weighted = append(weighted, cell.Column)
		}
	}
	return weighted[random.IntN(len(weighted))]
}
