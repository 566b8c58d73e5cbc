package views

import (
	"errors"

	"fourinarow/engine"
	"fourinarow/engine/notation"
	"fourinarow/views/i18n"
)

// unreadable words an error of [notation.Read] for the person who wrote the position.
func unreadable(err error, colours palette) i18n.Message {
	if move, ok := errors.AsType[*engine.MoveError](err); ok {
		return badMove(move).Number("Move", move.Number).Text("Text", move.Text)
	}
	if form, ok := errors.AsType[*notation.Error](err); ok {
		return badForm(form).Count(form.Count).Number("Place", form.Place).Text("Text", form.Text).Text("Other", form.Other)
	}
	if board, ok := errors.AsType[*notation.UnreachableError](err); ok {
		return i18n.Sentences(i18n.Say("unreachable.board"), obstacle(board, colours))
	}
	switch {
	case err == nil:
		return i18n.Message{}
	case errors.Is(err, engine.ErrScoreField):
		return i18n.Say("unreadable.score-field")
	case errors.Is(err, engine.ErrMixedSpacing):
		return i18n.Say("unreadable.mixed-spacing")
	case errors.Is(err, engine.ErrMixedForms):
		return i18n.Say("unreadable.mixed-forms")
	default:
		return NotUnderstood.Message()
	}
}

func badMove(move *engine.MoveError) i18n.Message {
	if row, ok := errors.AsType[engine.RowError](move); ok {
		return i18n.Say("unreadable.wrong-row").Number("Row", row.Landing.Row)
	}
	switch {
	case notation.CountsFromZero(move):
		return i18n.Say("unreadable.zero")
	case errors.Is(move, engine.ErrColumnFull):
		return i18n.Say("unreadable.column-full")
	case errors.Is(move, engine.ErrGameOver):
		return i18n.Say("unreadable.game-over")
	default:
		return i18n.Say("unreadable.no-such-column")
	}
}

func badForm(e *notation.Error) i18n.Message {
	return map[notation.Fault]i18n.Message{
		notation.TooLong:       i18n.Say("unreadable.too-long").Number("Kilobytes", notation.MaxBytes>>10),
		notation.LinkHasNoGame: i18n.Say("unreadable.link"),
		notation.MoveNumber:    i18n.Say("unreadable.move-number"),
		notation.MovesInTurn:   i18n.Say("unreadable.moves-in-turn"),
		notation.OutOfTurn:     i18n.Say("unreadable.out-of-turn"),
		notation.SeveralGames:  i18n.Say("unreadable.several-games"),
		notation.RowCount:      i18n.Say("unreadable.row-count"),
		notation.RowLength:     i18n.Say("unreadable.row-length"),
		notation.CellCount:     i18n.Say("unreadable.cell-count"),
		notation.UnknownSymbol: i18n.Say("unreadable.unknown-symbol"),
		notation.MixedSymbols:  i18n.Say("unreadable.mixed-symbols"),
	}[e.Fault]
}

func obstacle(e *notation.UnreachableError, colours palette) i18n.Message {
	switch d := e.Diagram; e.Obstacle {
	case notation.Floating:
		return i18n.Say("unreachable.floating").Number("Column", int(e.Cell.Column)).Number("Row", e.Cell.Row)
	case notation.Uneven:
		return i18n.Say("unreachable.uneven").Count(d.Discs[0].Len()-d.Discs[1].Len()).
			Part("Side", colours.nameOf(d.First)).Part("Other", colours.nameOf(d.First.Other()))
	case notation.BothWon:
		return i18n.Say("unreachable.both-won")
	case notation.PlayedOn:
		return i18n.Say("unreachable.played-on").Part("Side", colours.nameOf(e.Side))
	case notation.NoFirstDisc:
		return i18n.Say("unreachable.no-first-disc").Part("Side", colours.nameOf(e.Side))
	default:
		return i18n.Say("unreachable.no-order")
	}
}

// swapOffer leads from a board that no game reaches to the same board with the other side moving first.
type swapOffer struct {
	Path  string
	Label i18n.Message
}

func swapOfferFor(err error, colours palette) *swapOffer {
	board, ok := errors.AsType[*notation.UnreachableError](err)
	if !ok || !board.Swappable {
		return nil
	}
	position, _ := board.Diagram.Swap().Position() // that is what Swappable says
	return &swapOffer{pathWith("/analysis", position.Query()), swapLabel(position.First, colours)}
}

func swapLabel(first notation.Side, colours palette) i18n.Message {
	return i18n.Say("analysis.swap").Part("Side", colours.nameOf(first))
}
