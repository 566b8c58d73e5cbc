package review

import (
	"fmt"

	"fourinarow/engine"
	"fourinarow/engine/solver"
)

// Verdict words the score of a board, or of one of its columns, for the seat to
// move: "wins in 5", "draws" or "loses in 4". It counts the winner's own moves.
func Verdict(b engine.Board, score solver.Score) string {
	switch score.Outcome() {
	case solver.Win:
		return fmt.Sprintf("wins in %d", score.Distance(b))
	case solver.Loss:
		return fmt.Sprintf("loses in %d", score.Distance(b))
	default:
		return "draws"
	}
}

// explain is the pattern, if there is one, and the plain fact.
func explain(m Move) string {
	if m.Label == Best {
		return appraise(m.Board, m.Column, m.Before, m.After)
	}
	played, best := Verdict(m.Board, m.After), Verdict(m.Board, m.Before)
	after := sidesOf(m.Board).after(landing(m.Board, m.Column))
	fault := played
	switch m.Pattern {
	case MissedWin:
		return fmt.Sprintf("Column %d %s, but column %d completes four in a row at once.", m.Column, played, m.BestColumn)
	case MissedBlock:
		return fmt.Sprintf("Column %d lets the opponent complete four in column %d; the block there %s.", m.Column, m.BestColumn, best)
	case UnderThreat:
		fault = "lets the opponent win in the cell directly above"
	case OpenThree, DoubleThreat:
		f, _ := after.fork()
		fault = fmt.Sprintf("lets the opponent make %s in column %d", f.name(), f.column)
	case LeftCentre:
		return fmt.Sprintf("Column %d leaves the centre and %s; column %d keeps the %s.", m.Column, played, engine.Centre, m.Before.Outcome())
	}
	return fmt.Sprintf("Column %d %s; column %d %s.", m.Column, fault, m.BestColumn, best)
}

func (f fork) name() string {
	if f.pattern == OpenThree {
		return "an open three"
	}
	return "a double threat"
}

// appraise compares a column with the best, without saying where that is.
func appraise(b engine.Board, column engine.Column, before, after solver.Score) string {
	comparison := ""
	switch label := labelOf(before, after); {
	case after > 0 && after.Distance(b) == 1:
		return fmt.Sprintf("Column %d completes four in a row.", column)
	case label == Mistake:
		comparison = "but another column " + Verdict(b, before)
	case label == Fine && after > 0:
		comparison = "though another column wins sooner"
	case label == Fine:
		comparison = "though another column holds out longer"
	case after > 0:
		comparison = "and no column wins sooner"
	case after < 0:
		comparison = "and no column holds out longer"
	default:
		comparison = "and no column does better"
	}
	return fmt.Sprintf("Column %d %s, %s.", column, Verdict(b, after), comparison)
}
