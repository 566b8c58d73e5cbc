package fact

import (
	"slices"

	"fourinarow/engine"
	"fourinarow/views/i18n"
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

	Won  engine.Cell // where the last disc landed
	Made int         // the move, counted from 1, that made Won a threat; 0 if it was one from the start

	// In a zugzwang, the last of the threats stood once Since discs were on the board.
	// Safe counts the cells that were filled from then until the loser had none left.
	Since, Safe int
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
	e := Ending{Winner: winner, Won: Leftmost(boards[last].Occupied() &^ boards[last-1].Occupied())}
	e.Kind, e.Threats = classify(b, e.Won)
	e.Cells = Fours(b.Discs(e.Owner()), e.Threats) | boards[last].Winning()

	standsFrom := func(threats engine.CellSet) int {
		return slices.IndexFunc(boards, func(b engine.Board) bool { return threats&^b.Threats(winner) == 0 })
	}
	if made := standsFrom(e.Won.Set()); made > 0 {
		e.Made = boards[made].Count()
	}
	if e.Kind == ByZugzwang {
		e.Since = boards[standsFrom(e.Threats)].Count()
		e.Safe = b.Count() - e.Since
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

// Voice is who is told of an ending.
type Voice uint8

// The voices. ToBoth names both seats by their colours.
const (
	ToLoser Voice = iota
	ToWinner
	ToBoth
)

var endings = map[EndingKind]struct {
	told   [3]i18n.Message // by voice
	advice i18n.Message
}{
	ByMissedWin: {
		[...]i18n.Message{i18n.Say("ending.missed-win.loser"), i18n.Say("ending.missed-win.winner"), i18n.Say("ending.missed-win.both")},
		i18n.Say("ending.missed-win.advice"),
	},
	ByDouble: {
		[...]i18n.Message{i18n.Say("ending.double.loser"), i18n.Say("ending.double.winner"), i18n.Say("ending.double.both")},
		i18n.Say("ending.double.advice"),
	},
	ByStacked: {
		[...]i18n.Message{i18n.Say("ending.stacked.loser"), i18n.Say("ending.stacked.winner"), i18n.Say("ending.stacked.both")},
		i18n.Say("ending.stacked.advice"),
	},
	ByMissedBlock: {
		[...]i18n.Message{i18n.Say("ending.missed-block.loser"), i18n.Say("ending.missed-block.winner"), i18n.Say("ending.missed-block.both")},
		i18n.Say("ending.missed-block.advice"),
	},
	ByZugzwang: {
		[...]i18n.Message{i18n.Say("ending.zugzwang.loser"), i18n.Say("ending.zugzwang.winner"), i18n.Say("ending.zugzwang.both")},
		i18n.Say("ending.zugzwang.advice"),
	},
	ByPlayingUnder: {
		[...]i18n.Message{i18n.Say("ending.played-under.loser"), i18n.Say("ending.played-under.winner"), i18n.Say("ending.played-under.both")},
		i18n.Say("ending.played-under.advice"),
	},
}

// Message is the ending in one sentence.
func (e Ending) Message(names Names, voice Voice) i18n.Message {
	spot := Leftmost(e.Threats)
	if e.Kind == ByZugzwang {
		spot = e.Won
	}
	second := Leftmost(e.Threats &^ spot.Set())
	return e.naming(endings[e.Kind].told[voice], names).Number("Column", int(spot.Column)).Number("SecondColumn", int(second.Column))
}

// Story follows Message: when the winning threat was made and, for a zugzwang, why the loser ran out of moves.
func (e Ending) Story(names Names, voice Voice) i18n.Message {
	made, safe := i18n.Say("ending.made"), i18n.Say("ending.safe-cells")
	if voice == ToWinner {
		made, safe = i18n.Say("ending.made.winner"), i18n.Say("ending.safe-cells.winner")
	}
	var story []i18n.Message
	if e.Made > 0 {
		story = append(story, e.naming(made, names).Number("Move", e.Made).Number("Column", int(e.Won.Column)).Number("Row", e.Won.Row))
	}
	if e.Safe > 0 {
		story = append(story, e.naming(safe, names).Count(e.Safe).Number("Move", e.Since))
	}
	if e.Kind == ByZugzwang {
		story = append(story, rowMessage(e.Won.Row, e.Winner, names))
	}
	return i18n.Sentences(story...)
}

// Advice tells the loser what to look for next time.
func (e Ending) Advice() i18n.Message { return endings[e.Kind].advice }

func (e Ending) naming(m i18n.Message, names Names) i18n.Message {
	return m.Part("Winner", names[e.Winner]).Part("Loser", names[e.Winner.Other()])
}
