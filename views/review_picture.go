package views

import (
	"fourinarow/engine"
	"fourinarow/engine/fact"
	"fourinarow/views/i18n"
)

// picture is a small board that shows a seat's threats with their fours.
func (p *reviewPage) picture(game engine.Game, owner engine.Seat, threats []fact.Decider) *board {
	b := &board{game: game, colours: p.Board.colours, noLast: true}
	var cells, gaps engine.CellSet
	for _, threat := range threats {
		cells, gaps = cells|threat.Four, gaps|threat.Set()
		b.outline(threat.Four, owner)
	}
	b.mark(cells, gaps, owner)
	return b
}

var payoffSentences = map[fact.EndingKind]i18n.Message{
	fact.ByDouble: i18n.Say("review.payoff.double"), fact.ByStacked: i18n.Say("review.payoff.stacked"), fact.ByZugzwang: i18n.Say("review.payoff.zugzwang"),
}

// payoff shows how a key moment's better line ends, if the player wins it and it is too long to draw at once.
func (p *reviewPage) payoff() *storyStep {
	m := p.Move
	line := m.Advice.Line
	ending, won := line.Ending(m.Board)
	words := payoffSentences[ending.Kind]
	if m.Moment == 0 || !won || ending.Winner != m.Seat || words.Empty() || line.Len() <= maxFirstFrame {
		return nil
	}
	game := p.Board.game
	for i := range line.Len() - 2 {
		game, _ = game.Drop(line.Column(i)) // the line was played out to find its ending
	}
	return &storyStep{Words: words.Part("Other", m.opponent), Board: p.picture(game, m.Seat, ending.Deciders())}
}
