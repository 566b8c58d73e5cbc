package views

import (
	"math"

	"fourinarow/engine"
	"fourinarow/engine/fact"
	"fourinarow/engine/review"
	"fourinarow/views/i18n"
)

type reviewedMove struct {
	review.Move
	Number  int // counted from 1
	Moment  int // its place among the key moments, from 1
	Disc    colour
	Own     bool
	Current bool
	told    bool // the story tells it, as a key moment or in place of one

	opponent i18n.Message // of the review's player
}

func (m reviewedMove) played() i18n.Message {
	if m.Own {
		return i18n.Say("review.you-played").Number("Column", int(m.Column))
	}
	return i18n.Say("review.they-played").Part("Colour", m.opponent).Number("Column", int(m.Column))
}

// Tone is the move's grade as the page marks it: a best move in a lost position is neither a success nor a fault.
func (m reviewedMove) Tone() string {
	if m.Grade == fact.Best && m.After < 0 {
		return "defence"
	}
	return string(m.Grade)
}

// costlyPercent is the drop in chances from which "slower" or "loses sooner" would make light of a move.
const costlyPercent = 20

// Name is what the page calls the move's grade.
func (m reviewedMove) Name() i18n.Message {
	switch o := m.Odds(); {
	case m.Grade == fact.Blunder:
		return i18n.Say("review.grade.blunder")
	case m.Grade == fact.Mistake:
		return i18n.Say("review.grade.mistake")
	case m.Grade == fact.Fine && o != nil && o.Better-o.Played >= costlyPercent:
		return i18n.Say("review.grade.costly")
	case m.Grade == fact.Fine && m.After > 0:
		return i18n.Say("review.grade.slower")
	case m.Grade == fact.Fine:
		return i18n.Say("review.grade.sooner")
	case m.After < 0 && m.After.Distance(m.Board) == 1:
		return i18n.Say("review.grade.too-late")
	case m.After < 0:
		return i18n.Say("review.grade.defence")
	default:
		return i18n.Say("review.grade.best")
	}
}

// Label is what a screen reader reads of the move's button.
func (m reviewedMove) Label() i18n.Message {
	label := i18n.Say("review.move-label").Number("Move", m.Number).Part("Played", m.played()).Part("Grade", m.Name())
	if m.Moment > 0 {
		return dotted(label, i18n.Say("review.moment"))
	}
	return label
}

// cost is what a move that is not best comes to.
func (m reviewedMove) cost() i18n.Message {
	switch near := m.After < 0 && m.After.Distance(m.Board) <= fact.Near; {
	case m.Grade == fact.Best:
		return i18n.Message{}
	case near && m.Own:
		return i18n.Say("review.cost.they-win").Count(m.After.Distance(m.Board)).Part("Colour", m.opponent)
	case near:
		return i18n.Say("review.cost.you-win").Count(m.After.Distance(m.Board))
	case m.After > 0:
		return i18n.Say("review.cost.slower")
	case m.Before < 0:
		return i18n.Say("review.cost.sooner")
	case m.After == 0:
		return i18n.Say("review.cost.win-to-draw")
	case m.Own:
		return i18n.Say("review.cost.behind")
	default:
		return i18n.Say("review.cost.ahead")
	}
}

// odds is the player's chances after a move and after the advice, in percent.
type odds struct{ Played, Better int }

// unsurePercent keeps an estimate from 0 and 100 while the end is far off, since a few dozen games prove neither.
const unsurePercent = 5

// Odds is nil unless the move is the player's, and the advice has visibly more chances.
func (m reviewedMove) Odds() *odds {
	o := odds{percent(m.Chances), percent(m.AdviceChances)}
	if !m.Own || o.Better <= o.Played {
		return nil
	}
	if m.After >= 0 || m.After.Distance(m.Board) > fact.Near {
		o.Played = max(o.Played, unsurePercent)
	}
	if m.Advice.Result != engine.Win(m.Seat) || m.Advice.Distance() > fact.Near {
		o.Better = min(o.Better, 100-unsurePercent)
	}
	return &o
}

// percent rounds to tens, since chances are an estimate.
func percent(c review.Chances) int { return 10 * int(math.Round(10*float64(c))) }
