package opponent

import (
	"context"
	"math/bits"
	"math/rand/v2"
	"slices"

	"fourinarow/engine"
	"fourinarow/engine/internal/bitboard"
	"fourinarow/engine/internal/ladder"
)

// style is how an opponent plays.
type style ladder.Style

// A win is worth won, less the discs on the board by then, so that sooner is better.
// Every estimate lies between -decided and decided.
const (
	won     = 10_000
	decided = won - 2*engine.Cells
)

// candidate is a move on the real board.
type candidate struct {
	cell  engine.Cell
	bonus int // never applied to a forced win or loss
}

// move searches one disc deeper at a time until a limit is reached or the game
// is decided. Neither seat may be able to win at once.
func (st style) move(ctx context.Context, b engine.Board, random *rand.Rand, yield func()) (engine.Column, error) {
	candidates := st.candidates(b, random)
	root := position{uint64(b.Discs(b.Turn())), uint64(b.Occupied()), b.Count()}
	s := search{nodesLeft: st.Nodes, yield: yield}
	for depth := range min(st.Depth, engine.Cells-b.Count()) {
		if err := ctx.Err(); err != nil {
			return 0, err
		}
		if len(candidates) == 1 {
			break
		}
		if best := s.promoteBest(root, candidates, depth); s.exhausted() || best > decided || best < -decided {
			break
		}
	}
	return candidates[0].cell.Column, nil
}

// candidates is the moves that do not lose at once, or all if there is none, in random order.
func (st style) candidates(b engine.Board, random *rand.Rand) []candidate {
	cells := b.Playable() &^ (b.Threats(b.Turn().Other()) >> 1)
	hopeless := cells == 0
	if hopeless {
		cells = b.Playable()
	}
	var candidates []candidate
	for cell := range cells.All() {
		bonus := random.IntN(st.Noise)
		if cell.Column == engine.Centre {
			bonus += st.Centre
		}
		candidates = append(candidates, candidate{cell, bonus})
	}
	random.Shuffle(len(candidates), func(i, j int) { candidates[i], candidates[j] = candidates[j], candidates[i] })
	if hopeless {
		return candidates[:1]
	}
	return candidates
}

// search is an alpha-beta search with an allowance of nodes.
type search struct {
	nodesLeft int
	yield     func()
}

const nodesPerYield = 8192

// exhausted reports whether the allowance ran out, which makes the latest value meaningless.
func (s *search) exhausted() bool { return s.nodesLeft < 0 }

// promoteBest moves the best candidate to the front and returns its value. If the
// nodes run out, the front is the best of those that were searched in full.
func (s *search) promoteBest(root position, candidates []candidate, depth int) int {
	best := -won
	for i, c := range candidates {
		floor := best
		if -decided <= best && best <= decided {
			floor -= c.bonus
		}
		value := -s.value(root.after(uint64(c.cell.Set())), depth, -won, -floor)
		if s.exhausted() {
			break
		}
		if value <= floor {
			continue
		}
		if best = value; -decided <= best && best <= decided {
			best += c.bonus
		}
		slices.Reverse(candidates[:i])
		slices.Reverse(candidates[:i+1])
	}
	return best
}

// value is the position's worth to its mover, who must not be able to win at once.
// A result at or below alpha is an upper bound, and one at or above beta a lower bound.
func (s *search) value(p position, depth, alpha, beta int) int {
	if s.nodesLeft--; s.exhausted() || p.count == engine.Cells {
		return 0
	}
	if s.nodesLeft%nodesPerYield == nodesPerYield-1 {
		s.yield()
	}
	dangers := p.threats(p.theirs())
	moves := bitboard.Playable(p.occupied)
	switch blocks := moves & dangers; {
	case bits.OnesCount64(blocks) > 1:
		moves = 0
	case blocks != 0:
		moves = blocks
		depth++
	}
	if moves &^= dangers >> 1; moves == 0 {
		return -won + p.count + 2
	}
	if depth == 0 {
		return p.estimate(dangers)
	}
	for _, move := range p.ordered(moves) {
		if move == 0 || alpha >= beta {
			break
		}
		alpha = max(alpha, -s.value(p.after(move), depth-1, -beta, -alpha))
	}
	return alpha
}
