package review

import (
	"context"

	"fourinarow/engine"
	"fourinarow/engine/solver"
	"fourinarow/views/i18n"
)

// Advice is a best move and the reason for it.
type Advice struct {
	Column   engine.Column
	Sentence string
	Cells    engine.CellSet // where the disc lands, and the lines that the sentence speaks of
}

// Hint advises the seat to move. The seed chooses among equal columns.
// It fails with [engine.ErrGameOver] on a finished board.
// [Advise] gives more reasons, as facts.
func Hint(ctx context.Context, s *solver.Solver, b engine.Board, seed uint64) (Advice, error) {
	column, err := s.Best(ctx, b, seed)
	if err != nil {
		return Advice{}, err
	}
	if advice, ok := forcing(b, column); ok {
		return advice, nil
	}
	ask := inquiry{ctx, s, notebook{}}
	score, err := ask.score(b)
	if err != nil {
		return Advice{}, err
	}
	disc := landing(b, column)
	if f, ok := forkStopped(sidesOf(b), disc); ok {
		stops := f.either(i18n.Say("plain.hint.stops-open-three"), i18n.Say("plain.hint.stops-double-threat"))
		return Advice{column, sentence(stops, b, column, score), f.cells}, nil
	}
	if score.Outcome() != solver.Loss && b.Playable() != disc {
		keeping, err := ask.reaching(b, fromCentre, leastScore(score.Outcome()), 2)
		if err != nil {
			return Advice{}, err
		}
		if len(keeping) == 1 {
			only := i18n.Say("plain.hint.only-draw")
			if score > 0 {
				only = i18n.Say("plain.hint.only-win")
			}
			return Advice{column, sentence(only, b, column, score), disc}, nil
		}
	}
	return Advice{column, appraise(b, column, score, score), disc}, nil
}

// forcing explains a best column by what the board shows without a search: a win, a block or a fork.
func forcing(b engine.Board, column engine.Column) (advice Advice, ok bool) {
	own, disc := sidesOf(b), landing(b, column)
	dangers := own.swapped().wins()
	f, forks := own.forkAt(engine.Cell{Column: column, Row: b.Height(column) + 1})
	var reason i18n.Message
	var cells engine.CellSet
	switch {
	case own.wins() != 0:
		reason, cells = i18n.Say("plain.completes"), own.lines(disc)
	case forks:
		reason, cells = f.either(i18n.Say("plain.hint.open-three"), i18n.Say("plain.hint.double-threat")), f.cells
	case dangers.Len() > 1:
		reason, cells = i18n.Say("plain.hint.blocks-one"), own.swapped().lines(dangers)
	case dangers != 0:
		reason, cells = i18n.Say("plain.hint.blocks"), own.swapped().lines(dangers)
	default:
		return Advice{}, false
	}
	return Advice{column, inEnglish(reason.Number("Column", int(column))), cells}, true
}

// forkStopped is a fork that the opponent threatens, if the disc fills one of its
// cells and leaves the opponent no other fork and no win.
func forkStopped(own sides, disc engine.CellSet) (f fork, ok bool) {
	after := own.after(disc)
	if _, remains := after.fork(); remains || after.wins() != 0 {
		return fork{}, false
	}
	f, ok = own.swapped().fork()
	return f, ok && f.cells&disc != 0
}
