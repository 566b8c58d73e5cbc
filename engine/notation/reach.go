package notation

import (
	"fourinarow/engine"
	"fourinarow/engine/internal/bitboard"
)

// reach finds a game in which d.First moves first, or else the reason why there is none.
func (d Diagram) reach() (engine.Game, *UnreachableError) {
	refuse := func(obstacle Obstacle, side Side) (engine.Game, *UnreachableError) {
		return engine.Game{}, &UnreachableError{Obstacle: obstacle, Diagram: d, Side: side}
	}
	occupied := d.Discs[0] | d.Discs[1]
	for cell := range (occupied &^ (occupied<<1 | engine.CellSet(bitboard.Bottom))).All() {
		return engine.Game{}, &UnreachableError{Obstacle: Floating, Diagram: d, Cell: cell}
	}
	winner := d.First
	if !hasFour(d.Discs[0]) {
		winner = winner.Other()
	}
	switch {
	case d.Discs[0].Len() > d.Discs[1].Len()+1:
		return refuse(Uneven, "")
	case hasFour(d.Discs[0]) && hasFour(d.Discs[1]):
		return refuse(BothWon, "")
	}
	u := newUnstacking(d)
	if game, ok := u.game(); ok {
		return game, nil
	}
	// The four is to blame if no disc can have been its last, or if without that rule there is an order.
	switch {
	case hasFour(d.Of(winner)) && (u.lastDiscs() == 0 || u.clear(occupied, u.whole, occupied)):
		return refuse(PlayedOn, winner)
	case uint64(d.Discs[0])&bitboard.Bottom == 0:
		return refuse(NoFirstDisc, d.First)
	default:
		return refuse(NoOrder, "")
	}
}

func hasFour(discs engine.CellSet) bool { return bitboard.Lined(uint64(discs)) != 0 }

// unstacking plays a game backwards, lifting top discs for the two sides in turn. What is
// left depends only on the columns' heights, and no set of heights is searched twice. So the
// search is complete, and visits at most 7^7 states.
type unstacking struct {
	discs [2]engine.CellSet
	// A state's number has a digit for each column's height. weights is their place values.
	weights [engine.Columns]int
	whole   int // the state with every disc
	stuck   []bool
	moves   []engine.Column // filled as a successful search returns, so from the first move
}

func newUnstacking(d Diagram) *unstacking {
	u, states := &unstacking{discs: d.Discs}, 1
	for i := range u.weights {
		u.weights[i] = states
		states *= d.Top(engine.Column(i+1)).Row + 1
	}
	u.whole, u.stuck = states-1, make([]bool, states)
	return u
}

// game needs no check for an earlier four: the board before the last disc has none, and holds every earlier one.
func (u *unstacking) game() (game engine.Game, ok bool) {
	if !u.clear(u.discs[0]|u.discs[1], u.whole, u.lastDiscs()) {
		return game, false
	}
	for _, column := range u.moves {
		game, _ = game.Drop(column)
	}
	return game, true
}

// liftable is the top discs of the side that dropped the last of those left.
func (u *unstacking) liftable(left engine.CellSet) engine.CellSet {
	return left &^ (left >> 1) & u.discs[(left.Len()+1)%2]
}

// lastDiscs is the discs that can have been the game's last: without them nobody has four.
func (u *unstacking) lastDiscs() (last engine.CellSet) {
	for cell := range u.liftable(u.discs[0] | u.discs[1]).All() {
		if !hasFour(u.discs[0]&^cell.Set()) && !hasFour(u.discs[1]&^cell.Set()) {
			last |= cell.Set()
		}
	}
	return last
}

// clear reports whether all the discs left can be lifted, starting with one of those allowed.
func (u *unstacking) clear(left engine.CellSet, state int, allowed engine.CellSet) bool {
	for cell := range (u.liftable(left) & allowed).All() {
		rest, next := left&^cell.Set(), state-u.weights[cell.Column-1]
		if !u.stuck[next] && u.clear(rest, next, rest) {
			u.moves = append(u.moves, cell.Column)
			return true
		}
		u.stuck[next] = true
	}
	return left == 0
}
