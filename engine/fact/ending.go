package fact

import (
	"slices"

	"fourinarow/engine"
)

// EndingKind is how a game was won, judged from the position before the loser's
// last move. The values are written into pages, so they never change.
type EndingKind string

// The kinds of ending. Where several apply, the first is named.
const (
	ByMissedWin    EndingKind = "missed-win"   // the loser had a playable threat
	ByDouble       EndingKind = "double"       // the winner had two or more
	ByStacked      EndingKind = "stacked"      // the winner had one, with another directly above it
	ByMissedBlock  EndingKind = "missed-block" // the winner had one
	ByZugzwang     EndingKind = "zugzwang"     // every open column led under a threat of the winner's
	ByPlayingUnder EndingKind = "played-under" // the loser went under one, though another column was safe
)

// Ending is the story of a game that was won by four in a row.
type Ending struct {
	Kind   EndingKind
	Winner engine.Seat

	// Threats decided the game: the loser's for a missed win, else the winner's.
	// They are empty cells until the loser's last move.
	Threats engine.CellSet
	Cells   engine.CellSet // the threats, the discs of their fours, and the four that won

	Won     Decider   // where the last disc landed
	Partner Decider   // the other threat, if Won was one of a double or stacked pair
	Others  []Decider // in a zugzwang, the threats that closed the other columns

	// In a zugzwang, all the threats stood once Since discs were on the board, and no other was left to block.
	// Safe is the cells that were filled from then until the loser had none left.
	Since int
	Safe  engine.CellSet
}

// Decider is a threat that decided a game.
type Decider struct {
	engine.Cell
	Four engine.CellSet // the line that first made the cell a threat
	Made int            // the move that did so, counted from 1; 0 if it was one from the start
}

// EndingOf tells how a game was won. start is the length of its set position, if any. There is
// no ending unless the game has a winner, and the loser has moved since the start.
func EndingOf(game engine.Game, start int) (Ending, bool) {
	from := game.Prefix(start)
	return Line(game.String()[from.Len():]).Ending(from.Board())
}

// Ending is that of the game in which the line is played on the board.
func (l Line) Ending(from engine.Board) (Ending, bool) {
	boards := l.Boards(from)
	last := len(boards) - 1
	winner, won := boards[last].Result().Winner()
	if !won || last < 2 {
		return Ending{}, false
	}
	b := boards[last-2]
	e := Ending{Winner: winner}
	e.Won.Cell = Leftmost(boards[last].Occupied() &^ boards[last-1].Occupied())
	e.Kind, e.Threats = classify(b, e.Won.Cell)
	e.Cells = Fours(b.Discs(e.Owner()), e.Threats) | boards[last].Winning()

	standsFrom := func(threats engine.CellSet) int {
		return slices.IndexFunc(boards, func(b engine.Board) bool { return threats&^b.Threats(winner) == 0 })
	}
	decider := func(threat engine.Cell) Decider {
		made := standsFrom(threat.Set())
		d := Decider{Cell: threat, Four: FourAt(boards[made].Discs(winner), threat)}
		if made > 0 {
			d.Made = boards[made].Count()
		}
		return d
	}
	e.Won = decider(e.Won.Cell)
	if (e.Kind == ByDouble || e.Kind == ByStacked) && e.Threats.Len() == 2 && e.Threats.Has(e.Won.Cell) {
		e.Partner = decider(Leftmost(e.Threats &^ e.Won.Set()))
	}
	if e.Kind == ByZugzwang {
		since := standsFrom(e.Threats)
		for b.Occupied()&(boards[since].Threats(engine.First)|boards[since].Threats(engine.Second)) != 0 {
			since = min(since+2, last-2)
		}
		e.Since, e.Safe = boards[since].Count(), b.Occupied()&^boards[since].Occupied()
		for threat := range (e.Threats &^ e.Won.Set()).All() {
			e.Others = append(e.Others, decider(threat))
		}
	}
	return e, true
}

// classify takes the position before the loser's last move.
func classify(b engine.Board, won engine.Cell) (EndingKind, engine.CellSet) {
	playable, threats := b.Playable(), b.Threats(b.Turn().Other())
	missed, open := b.Threats(b.Turn())&playable, threats&playable
	switch {
	case missed != 0:
		return ByMissedWin, missed
	case open.Len() > 1:
		return ByDouble, open
	case threats&(open<<1) != 0:
		return ByStacked, open | open<<1
	case open != 0:
		return ByMissedBlock, open
	case (playable<<1)&^threats == 0:
		return ByZugzwang, playable << 1
	default:
		return ByPlayingUnder, won.Set()
	}
}

// Owner is the seat whose threats the ending marks.
func (e Ending) Owner() engine.Seat {
	if e.Kind == ByMissedWin {
		return e.Winner.Other()
	}
	return e.Winner
}

// Deciding is the threat that won, with its partner if it had one.
func (e Ending) Deciding() engine.CellSet { return e.Won.Set() | e.Partner.Set() }

// Deciders is all the winner's threats that the ending needed, the one that won first.
func (e Ending) Deciders() []Decider {
	if e.Partner.Four != 0 {
		return []Decider{e.Won, e.Partner}
	}
	return append([]Decider{e.Won}, e.Others...)
}

// Made is the move that made the last of [Ending.Deciding], or 0 if they stood from the start.
func (e Ending) Made() int { return max(e.Won.Made, e.Partner.Made) }
