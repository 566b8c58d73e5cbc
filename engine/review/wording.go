package review

import (
	"fourinarow/engine"
	"fourinarow/engine/solver"
	"fourinarow/views/i18n"
)

// This file words the strings that release 1 gave to Go callers. No page shows them:
// a new reason is an idea in package fact, found in merit.go or fault.go.

// Verdict words the score of a board, or of one of its columns, for the seat to
// move: "wins in 5", "draws" or "loses in 4". It counts the winner's own moves.
func Verdict(b engine.Board, score solver.Score) string { return inEnglish(verdict(b, score)) }

func verdict(b engine.Board, score solver.Score) i18n.Message {
	switch score.Outcome() {
	case solver.Win:
		return i18n.Say("plain.wins-in").Number("Discs", score.Distance(b))
	case solver.Loss:
		return i18n.Say("plain.loses-in").Number("Discs", score.Distance(b))
	default:
		return i18n.Say("plain.draws")
	}
}

func inEnglish(m i18n.Message) string { return i18n.English().Text(m) }

// sentence words a message about a column that has that score.
func sentence(m i18n.Message, b engine.Board, column engine.Column, score solver.Score) string {
	return inEnglish(m.Number("Column", int(column)).Part("Verdict", verdict(b, score)))
}

// explain is the pattern, if there is one, and the plain fact.
func explain(m Move) string {
	if m.Label == Best {
		return appraise(m.Board, m.Column, m.Before, m.After)
	}
	fault := i18n.Say("plain.fault")
	switch m.Pattern {
	case MissedWin:
		fault = i18n.Say("plain.fault.missed-win")
	case MissedBlock:
		fault = i18n.Say("plain.fault.missed-block")
	case UnderThreat:
		fault = i18n.Say("plain.fault.under-threat")
	case OpenThree, DoubleThreat:
		f, _ := sidesOf(m.Board).after(landing(m.Board, m.Column)).fork()
		fault = f.either(i18n.Say("plain.fault.open-three"), i18n.Say("plain.fault.double-threat")).Number("Reply", int(f.column))
	case LeftCentre:
		if fault = i18n.Say("plain.fault.centre-draws"); m.Before > 0 {
			fault = i18n.Say("plain.fault.centre-wins")
		}
	}
	return sentence(fault.Number("Best", int(m.BestColumn)).Part("BestVerdict", verdict(m.Board, m.Before)), m.Board, m.Column, m.After)
}

func (f fork) either(openThree, doubleThreat i18n.Message) i18n.Message {
	if f.pattern == OpenThree {
		return openThree
	}
	return doubleThreat
}

// appraise compares a column with the best, without saying where that is.
func appraise(b engine.Board, column engine.Column, before, after solver.Score) string {
	var m i18n.Message
	switch label := labelOf(before, after); {
	case after > 0 && after.Distance(b) == 1:
		m = i18n.Say("plain.completes")
	case label == Mistake:
		m = i18n.Say("plain.mistake").Part("BestVerdict", verdict(b, before))
	case label == Fine && after > 0:
		m = i18n.Say("plain.slower")
	case label == Fine:
		m = i18n.Say("plain.sooner")
	case after > 0:
		m = i18n.Say("plain.fastest")
	case after < 0:
		m = i18n.Say("plain.longest")
	default:
		m = i18n.Say("plain.best-draw")
	}
	return sentence(m, b, column, after)
}
