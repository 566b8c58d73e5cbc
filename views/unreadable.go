package views

import (
	"errors"

	"fourinarow/engine"
	"fourinarow/engine/catalogue"
	"fourinarow/engine/notation"
)

// unreadable words an error of [notation.Read] for the person who wrote the position.
func unreadable(err error, colours palette) catalogue.Message {
	if move, ok := errors.AsType[*engine.MoveError](err); ok {
		return badMove(move).Number("Move", move.Number).Text("Text", move.Text)
	}
	if form, ok := errors.AsType[*notation.Error](err); ok {
		return badForm(form).Count(form.Count).Number("Place", form.Place).Text("Text", form.Text).Text("Other", form.Other)
	}
	if board, ok := errors.AsType[*notation.UnreachableError](err); ok {
		return catalogue.Sentences(catalogue.Say("unreachable.board"), obstacle(board, colours))
	}
	switch {
	case err == nil:
		return catalogue.Message{}
	case errors.Is(err, engine.ErrScoreField):
		return catalogue.Say("unreadable.score-field")
	case errors.Is(err, engine.ErrMixedSpacing):
		return catalogue.Say("unreadable.mixed-spacing")
	case errors.Is(err, engine.ErrMixedForms):
		return catalogue.Say("unreadable.mixed-forms")
	default:
		return NotUnderstood.Message()
	}
}

func badMove(move *engine.MoveError) catalogue.Message {
	if row, ok := errors.AsType[engine.RowError](move); ok {
		return catalogue.Say("unreadable.wrong-row").Number("Row", row.Landing.Row)
	}
	switch {
	case notation.CountsFromZero(move):
		return catalogue.Say("unreadable.zero")
	case errors.Is(move, engine.ErrColumnFull):
		return catalogue.Say("unreadable.column-full")
	case errors.Is(move, engine.ErrGameOver):
		return catalogue.Say("unreadable.game-over")
	default:
		return catalogue.Say("unreadable.no-such-column")
	}
}

func badForm(e *notation.Error) catalogue.Message {
	return map[notation.Fault]catalogue.Message{
		notation.TooLong:       catalogue.Say("unreadable.too-long").Number("Kilobytes", notation.MaxBytes>>10),
		notation.LinkHasNoGame: catalogue.Say("unreadable.link"),
		notation.MoveNumber:    catalogue.Say("unreadable.move-number"),
		notation.MovesInTurn:   catalogue.Say("unreadable.moves-in-turn"),
		notation.RowCount:      catalogue.Say("unreadable.row-count"),
		notation.RowLength:     catalogue.Say("unreadable.row-length"),
		notation.CellCount:     catalogue.Say("unreadable.cell-count"),
		notation.UnknownSymbol: catalogue.Say("unreadable.unknown-symbol"),
		notation.MixedSymbols:  catalogue.Say("unreadable.mixed-symbols"),
	}[e.Fault]
}

func obstacle(e *notation.UnreachableError, colours palette) catalogue.Message {
	switch d := e.Diagram; e.Obstacle {
	case notation.Floating:
		return catalogue.Say("unreachable.floating").Number("Column", int(e.Cell.Column)).Number("Row", e.Cell.Row)
	case notation.Uneven:
		return catalogue.Say("unreachable.uneven").Count(d.Discs[0].Len()-d.Discs[1].Len()).
			Part("Side", colours.nameOf(d.First)).Part("Other", colours.nameOf(d.First.Other()))
	case notation.BothWon:
		return catalogue.Say("unreachable.both-won")
	case notation.PlayedOn:
		return catalogue.Say("unreachable.played-on").Part("Side", colours.nameOf(e.Side))
	case notation.NoFirstDisc:
		return catalogue.Say("unreachable.no-first-disc").Part("Side", colours.nameOf(e.Side))
	default:
		return catalogue.Say("unreachable.no-order")
	}
}

// swapOffer leads from a board that no game reaches to the same board with the other side moving first.
type swapOffer struct {
	Path  string
	Label catalogue.Message
}

func swapOfferFor(err error, colours palette) *swapOffer {
	board, ok := errors.AsType[*notation.UnreachableError](err)
	if !ok || !board.Swappable {
		return nil
	}
	position, _ := board.Diagram.Swap().Position() // that is what Swappable says
	return &swapOffer{pathWith("/analysis", position.Query()), swapLabel(position.First, colours)}
}

func swapLabel(first notation.Side, colours palette) catalogue.Message {
	return catalogue.Say("analysis.swap").Part("Side", colours.nameOf(first))
}
