package views

import (
	"fourinarow/engine"
	"fourinarow/engine/fact"
	"fourinarow/views/i18n"
)

// audience is who is told of an ending.
type audience uint8

const (
	toLoser audience = iota
	toWinner
	toBoth // names both seats
)

func audienceOf(e fact.Ending, seat engine.Seat) audience {
	if e.Winner == seat {
		return toWinner
	}
	return toLoser
}

var endingSentences = map[fact.EndingKind][3]i18n.Message{
	fact.ByMissedWin:    {i18n.Say("ending.missed-win.loser"), i18n.Say("ending.missed-win.winner"), i18n.Say("ending.missed-win.both")},
	fact.ByDouble:       {i18n.Say("ending.double.loser"), i18n.Say("ending.double.winner"), i18n.Say("ending.double.both")},
	fact.ByStacked:      {i18n.Say("ending.stacked.loser"), i18n.Say("ending.stacked.winner"), i18n.Say("ending.stacked.both")},
	fact.ByMissedBlock:  {i18n.Say("ending.missed-block.loser"), i18n.Say("ending.missed-block.winner"), i18n.Say("ending.missed-block.both")},
	fact.ByZugzwang:     {i18n.Say("ending.zugzwang.loser"), i18n.Say("ending.zugzwang.winner"), i18n.Say("ending.zugzwang.both")},
	fact.ByPlayingUnder: {i18n.Say("ending.played-under.loser"), i18n.Say("ending.played-under.winner"), i18n.Say("ending.played-under.both")},
}

// ending says in one sentence how a game was won, to two people at one board. It is empty if nobody has won.
func (n seatNames) ending(game engine.Game, start int) i18n.Message {
	if e, won := fact.EndingOf(game, start); won {
		return n.endingSentence(e, toBoth)
	}
	return i18n.Message{}
}

// endingFor is the ending as it is told to the player in one seat.
func (n seatNames) endingFor(seat engine.Seat, game engine.Game, start int) i18n.Message {
	if e, won := fact.EndingOf(game, start); won {
		return n.endingSentence(e, audienceOf(e, seat))
	}
	return i18n.Message{}
}

func (n seatNames) endingSentence(e fact.Ending, to audience) i18n.Message {
	named := e.Threats
	if named.Has(e.Won.Cell) && e.Kind == fact.ByDouble {
		named = e.Won.Set() | fact.Leftmost(named&^e.Won.Set()).Set() // of three, the one that won is among the two
	} else if e.Kind == fact.ByZugzwang {
		named = e.Won.Set()
	}
	spot := fact.Leftmost(named)
	second := fact.Leftmost(named &^ spot.Set())
	return n.inEnding(endingSentences[e.Kind][to], e).Number("Column", int(spot.Column)).Number("SecondColumn", int(second.Column))
}

// threatMade says when the threats that won were made, unless one stood from the start.
func (n seatNames) threatMade(e fact.Ending, to audience) i18n.Message {
	told := [...]i18n.Message{toLoser: i18n.Say("ending.made"), toWinner: i18n.Say("ending.made.winner")}
	switch {
	case e.Won.Made == 0:
		return i18n.Message{}
	case e.Partner.Made == e.Won.Made:
		told = [...]i18n.Message{i18n.Say("ending.made-both"), i18n.Say("ending.made-both.winner")}
	case e.Partner.Made > 0:
		told = [...]i18n.Message{i18n.Say("ending.made-pair"), i18n.Say("ending.made-pair.winner")}
	}
	return n.inEnding(told[to], e).Number("Move", e.Won.Made).Number("Column", int(e.Won.Column)).Number("Row", e.Won.Row).
		Number("Earlier", min(e.Won.Made, e.Partner.Made)).Number("Later", max(e.Won.Made, e.Partner.Made))
}

// closedColumns says under which threats the loser of a zugzwang could not play.
func (n seatNames) closedColumns(e fact.Ending, to audience) i18n.Message {
	told := [...]i18n.Message{toLoser: i18n.Say("ending.closed"), toWinner: i18n.Say("ending.closed.winner")}
	if len(e.Others) > 0 {
		told = [...]i18n.Message{i18n.Say("ending.closed-several"), i18n.Say("ending.closed-several.winner")}
	}
	var columns []i18n.Message
	for threat := range e.Threats.All() {
		columns = append(columns, i18n.Numeral(int(threat.Column)))
	}
	return n.inEnding(told[to], e).Part("Columns", i18n.And(columns...)).Number("Move", e.Since)
}

// safeCells says why the loser of a zugzwang ran out of moves.
func (n seatNames) safeCells(e fact.Ending, to audience) i18n.Message {
	if e.Safe == 0 {
		return i18n.Message{}
	}
	told := [...]i18n.Message{toLoser: i18n.Say("ending.safe-cells"), toWinner: i18n.Say("ending.safe-cells.winner")}
	return n.inEnding(told[to], e).Count(e.Safe.Len()).Number("Move", e.Since)
}

func (n seatNames) inEnding(m i18n.Message, e fact.Ending) i18n.Message {
	return m.Part("Winner", n[e.Winner]).Part("Loser", n[e.Winner.Other()])
}
