package views

import (
	"cmp"
	"slices"

	"fourinarow/engine"
	"fourinarow/engine/fact"
	"fourinarow/views/i18n"
)

// storyStep is a part of how a game went, with the number of the move at which it is told.
type storyStep struct {
	move  int
	Words i18n.Message
	Board *board // a picture of it, if it has one
	Link  int    // a move that it names but does not explain, if any
}

// course is the steps that led to the end, in the order of the game.
func (p *reviewPage) course() []storyStep {
	steps := []storyStep{{Words: p.faultless()}, {Words: p.closeCall()}, p.otherLead()}
	if p.lost() && len(p.Moments) > 0 {
		slip, block := p.clearSlip(), p.lastBlock()
		steps = append(steps, p.blame(), slip, p.laterChance(slip.Link, block.Link), block)
	}
	if p.ending.Kind == fact.ByZugzwang {
		steps = append(steps, p.zugzwang(p.ending)...)
	} else if p.ending.Kind != "" {
		steps = append(steps, p.threatMade(p.ending))
	}
	slices.SortStableFunc(steps, func(a, b storyStep) int { return cmp.Compare(a.move, b.move) })
	linked := map[int]bool{}
	for i, step := range slices.Backward(steps) { // one button to a move is enough
		if linked[step.Link] {
			steps[i].Link = 0
		}
		linked[step.Link] = true
	}
	return slices.DeleteFunc(steps, func(step storyStep) bool { return step.Words.Empty() })
}

// otherLead tells of a lead that the first key moment does not.
func (p *reviewPage) otherLead() storyStep {
	switch lead := p.story.Lead; {
	case lead.Until == 0 || lead.Until == p.Moments[0].Number || p.result() == engine.Draw:
		return storyStep{}
	case lead.From == lead.Until:
		return storyStep{move: lead.From, Link: lead.Until, Words: i18n.Say("review.could-win-at").Number("Move", lead.Until)}
	default:
		return storyStep{move: lead.From, Link: lead.Until, Words: i18n.Say("review.winning-between").Number("From", lead.From).Number("Move", lead.Until)}
	}
}

// blame names the one move that a loss's story is about, and what came of it.
func (p *reviewPage) blame() storyStep {
	m := p.Moments[0]
	words := i18n.Say("review.blamed").Number("Move", m.Number)
	if m.Caused() {
		words = m.causeInCourse()
	} else if p.slip != nil {
		words = i18n.Say("review.blamed-too").Number("Move", m.Number).Number("Slip", p.slip.Number)
	}
	if m.Before >= 0 && p.lostFrom(m) {
		words = i18n.Sentences(words, i18n.Say("review.turned").Number("Move", m.Number).Part("Other", m.opponent))
	}
	return storyStep{move: m.Number, Words: words}
}

// clearSlip tells and draws the move that the story learns from in place of the first key moment, if any.
func (p *reviewPage) clearSlip() storyStep {
	m := p.slip
	if m == nil {
		return storyStep{}
	}
	c := m.Cause
	b := &board{game: p.Entry.Game.Prefix(m.Number), colours: p.Board.colours, marked: c.Four}
	b.outline(c.Four, c.Owner)
	b.Coaching.Spot = []engine.Cell{c.Cell}
	words := i18n.Sentences(m.causeInCourse(), m.inCause(i18n.Say("review.slip-advice")))
	return storyStep{move: m.Number, Link: m.Number, Words: words, Board: b}
}

// laterChance names the player's last slip, if that came after the first key moment and is not among the moves told already.
func (p *reviewPage) laterChance(told ...int) storyStep {
	slip := p.story.LaterSlip
	if slip == 0 || slip == p.story.Lead.Until || slices.Contains(told, slip) {
		return storyStep{}
	}
	return storyStep{move: slip, Link: slip, Words: i18n.Say("review.another-chance").Number("Move", slip)}
}

// lastBlock tells of a later chance to block the four that won, or that the first key moment was the last.
func (p *reviewPage) lastBlock() storyStep {
	m, block := p.Moments[0], p.story.LastBlock
	switch {
	case p.ending.Kind == "" || p.ending.Made() <= m.Number+1 || m.Grade == fact.Blunder || p.slip != nil || block.InVain:
		return storyStep{}
	case block.Move > 0:
		return storyStep{move: block.Move, Link: block.Move, Words: i18n.Say("review.block-missed").Number("Move", block.Move).Part("Other", m.opponent)}
	case m.Cause.Decided() && !m.Cause.Closed && p.story.LaterSlip == 0:
		return storyStep{move: m.Number, Words: m.inCause(i18n.Say("review.no-block"))}
	default:
		return storyStep{}
	}
}

// threatMade says when the deciding threats were made, and draws them, unless the ending's own picture has the one that there is.
func (p *reviewPage) threatMade(e fact.Ending) storyStep {
	step := storyStep{move: e.Made(), Words: p.Board.names().threatMade(e, audienceOf(e, p.Seat()))}
	if e.Made() > 0 && (e.Kind == fact.ByDouble || e.Kind == fact.ByStacked || e.Made() < p.Entry.Game.Len()-2) {
		step.Board = p.picture(p.Entry.Game.Prefix(e.Made()), e.Winner, e.Deciders())
	}
	return step
}

// zugzwang shows how the loser came to run out of moves.
func (p *reviewPage) zugzwang(e fact.Ending) []storyStep {
	names, to, game := p.Board.names(), audienceOf(e, p.Seat()), p.Entry.Game
	made := storyStep{move: e.Made(), Words: names.threatMade(e, to)}
	closed := storyStep{move: e.Since, Words: names.closedColumns(e, to), Board: p.picture(game.Prefix(e.Since), e.Winner, e.Deciders())}
	closed.Board.Coaching.Barred, closed.Board.Coaching.Safe = slices.Collect((e.Threats >> 1).All()), slices.Collect(e.Safe.All())
	if len(e.Others) == 0 && e.Since == e.Made() {
		closed.Words, made = i18n.Sentences(made.Words, closed.Words), storyStep{}
	}
	end := storyStep{move: game.Len(), Words: names.safeCells(e, to)}
	ownLine := len(p.Moments) > 0 && p.Moments[0].ownLine()
	if exception := ownLine && fact.Serves(p.Moments[0].Cause.Gap.Row) == e.Winner; !exception && !p.givesRowRule(e.Winner) {
		end.Words = i18n.Sentences(end.Words, names.parity(e.Won.Row, e.Winner, to == toWinner))
	}
	if ownLine && game.Prefix(game.Len()-2).Board().Threats(p.Seat()) == 0 {
		end.Words = i18n.Sentences(end.Words, i18n.Say("review.no-own-threat").Part("Other", names[e.Winner]))
	}
	return []storyStep{made, closed, end}
}

// givesRowRule reports whether the reason shown says which rows serve that seat.
func (p *reviewPage) givesRowRule(seat engine.Seat) bool {
	m := p.Move
	return m != nil && !p.Shown && !m.Caused() && !p.givesClue(m) && namesRow(m.Reason) && m.Reason.Owner() == seat && fact.Serves(m.Reason.Spot.Row) == seat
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
