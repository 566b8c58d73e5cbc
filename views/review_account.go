package views

import (
	"cmp"
	"slices"

	"fourinarow/engine"
	"fourinarow/views/i18n"
)

// storyStep is a part of how a game went, with the number of the move at which it is told.
type storyStep struct {
	move  int
	words i18n.Message
}

// inOrder is the steps that have something to say, in the order of the game.
func inOrder(steps []storyStep) (course []i18n.Message) {
	slices.SortStableFunc(steps, func(a, b storyStep) int { return cmp.Compare(a.move, b.move) })
	for _, step := range steps {
		if !step.words.Empty() {
			course = append(course, step.words)
		}
	}
	return course
}

// blame names the one move that a loss's story is about, what it cost, and what came of it.
func (p *reviewPage) blame() storyStep {
	if !p.lost() || len(p.Moments) == 0 {
		return storyStep{}
	}
	m := p.Moments[0]
	var cost i18n.Message
	if o := m.Odds(); o != nil {
		cost = i18n.Say("review.blamed-odds").Part("Played", inPercent(o.Played)).Part("Better", inPercent(o.Better))
	}
	return storyStep{m.Number, i18n.Sentences(i18n.Say("review.blamed").Number("Move", m.Number), cost, p.aftermath(m))}
}

func inPercent(n int) i18n.Message { return i18n.Say("review.percent").Number("Percent", n) }

// aftermath leads from the first key moment to the loss. It gives no later slip's number, so that one move has the blame.
func (p *reviewPage) aftermath(m *reviewedMove) i18n.Message {
	switch costly, slipped := m.Odds() != nil, p.story.LaterSlip > 0; {
	case p.turnedAt(m):
		return i18n.Say("review.turned").Part("Other", m.opponent)
	case costly && p.lostFrom(m):
		return i18n.Say("review.made-easier").Part("Other", m.opponent)
	case slipped && m.After < 0:
		return i18n.Say("review.another-chance")
	case slipped && costly:
		return i18n.Say("review.made-harder")
	default:
		return i18n.Message{}
	}
}

// lostFrom reports whether the opponent could force a win after a move of the player's, and after every later move.
func (p *reviewPage) lostFrom(m *reviewedMove) bool {
	return !slices.ContainsFunc(p.Moves, func(later reviewedMove) bool {
		return later.Number >= m.Number && (later.Own && later.After >= 0 || !later.Own && later.After <= 0)
	})
}

// turnedAt reports whether the game was lost for good with the first key moment,
// and had been open until then: by the solver, or by chances that were at least even.
func (p *reviewPage) turnedAt(m *reviewedMove) bool {
	o := m.Odds()
	return m.Moment == 1 && p.lost() && p.lostFrom(m) && (m.Before >= 0 || o != nil && o.Played < 50 && o.Better >= 50)
}

// otherLead tells of a lead that the first key moment does not.
func (p *reviewPage) otherLead() i18n.Message {
	switch lead := p.story.Lead; {
	case lead.Until == 0 || lead.Until == p.Moments[0].Number || p.result() == engine.Draw:
		return i18n.Message{}
	case lead.From == lead.Until:
		return i18n.Say("review.could-win-at").Number("Move", lead.Until)
	default:
		return i18n.Say("review.winning-between").Number("From", lead.From).Number("Move", lead.Until)
	}
}
