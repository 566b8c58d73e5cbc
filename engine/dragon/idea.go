package dragon

import (
	"context"

	"fourinarow/engine"
	"fourinarow/engine/exercise"
	"fourinarow/engine/fact"
	"fourinarow/engine/solver"
)

// Idea is a claim about a start and one of its cells. Each names exactly the first moves that keep the win.
type Idea uint8

// The ideas.
const (
	// KeepThreat: the player has a threat in that odd row, and best play wins with it. Only the cell under it lets the win go.
	KeepThreat Idea = iota
	// AvoidThreat: Dragon has a threat there. Only the cell under it lets the win go.
	AvoidThreat
	// MakeThreat: the win is kept by just those moves that make a threat in that odd row, and best play wins with it.
	MakeThreat
	// AnswerOnTop: only that cell keeps the win, and it is on top of Dragon's last disc.
	AnswerOnTop
	// OnlyColumn: only that cell keeps the win.
	OnlyColumn
)

// minMoves keeps out the starts whose win is all but over.
const minMoves = 3

// StartAt makes a start of the game's position, if the stage's idea is true of it. It must be won for the first seat,
// which has no win to take and none to block, and has a column that would let the win go.
func (s Stage) StartAt(ctx context.Context, exact *solver.Solver, game engine.Game) (start Start, ok bool, err error) {
	b := game.Board()
	if game.Len() != s.Discs() || b.Over() || (b.Threats(engine.First)|b.Threats(engine.Second))&b.Playable() != 0 {
		return Start{}, false, nil
	}
	columns, err := exact.Columns(ctx, b)
	if err != nil {
		return Start{}, false, err
	}
	var winning engine.CellSet
	for cell := range b.Playable().All() {
		if score := columns[cell.Column-1].Score; score > 0 && score.Distance(b) < minMoves {
			return Start{}, false, nil
		} else if score > 0 {
			winning |= cell.Set()
		}
	}
	if winning == 0 || winning == b.Playable() {
		return Start{}, false, nil
	}
	won, err := exercise.PlayOut(ctx, exact, game)
	if err != nil {
		return Start{}, false, err
	}
	last, _ := won.Last()
	cell, ok := s.Idea().find(game, winning, last)
	return Start{game, cell}, ok, nil
}

// find takes the playable cells that keep the win, and the cell with which best play wins.
func (i Idea) find(game engine.Game, winning engine.CellSet, final engine.Cell) (cell engine.Cell, ok bool) {
	b := game.Board()
	losing, odd := b.Playable()&^winning, fact.Serves(final.Row) == engine.First
	switch i {
	case KeepThreat:
		return final, odd && b.Threats(engine.First).Has(final) && losing == below(final).Set()
	case AvoidThreat:
		cell = fact.Leftmost(losing)
		cell.Row++
		return cell, losing.Len() == 1 && cell.Row <= engine.Rows && b.Threats(engine.Second).Has(cell)
	case MakeThreat:
		return final, odd && !b.Threats(engine.First).Has(final) && winning == making(b, final)
	case AnswerOnTop:
		last, _ := game.Last()
		cell = fact.Leftmost(winning)
		return cell, winning.Len() == 1 && below(cell) == last
	default:
		return fact.Leftmost(winning), winning.Len() == 1
	}
}

func below(c engine.Cell) engine.Cell { return engine.Cell{Column: c.Column, Row: c.Row - 1} }

// making is the playable cells with which the first seat would have that threat.
func making(b engine.Board, threat engine.Cell) (cells engine.CellSet) {
	for cell := range b.Playable().All() {
		if next, err := b.Drop(cell.Column); err == nil && next.Threats(engine.First).Has(threat) {
			cells |= cell.Set()
		}
	}
	return cells
}
