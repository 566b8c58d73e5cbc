package views

import (
	"cmp"
	"slices"

	"fourinarow/engine"
	"fourinarow/engine/attempt"
	"fourinarow/engine/fact"
	"fourinarow/views/i18n"
)

// help is what the coach says during a round: a hint, or a warning against the last disc.
type help struct {
	first  i18n.Message // shows at once
	Answer i18n.Message // a hint's second step, which Show me reveals together with the drawing
	Warns  bool
}

// drawHelp puts a hint or a warning on the board, and words it.
func (b *board) drawHelp(a attempt.Attempt) help {
	switch hint := a.Hint; {
	case a.Warned():
		b.explain(a.Warning)
		return help{first: b.Coaching.Why, Warns: true}
	case hint.Fact != fact.Reason{}:
		b.explain(hint.Fact)
		b.offerThreats(false)
		// The table and the buttons are read out too, so the first step must leave them as they are.
		b.marked, b.Rings = 0, slices.Collect(b.marked.All())
		return help{first: b.names().clue(hint.Fact), Answer: b.names().hint(hint.Fact)}
	case hint.Column.Valid():
		b.advised, b.marked = []engine.Column{hint.Column}, hint.Cells
		return help{first: i18n.Verbatim(hint.Sentence)}
	default:
		return help{}
	}
}

// scoreNote warns that the player's first disc will end the two players' score, if it will.
func (g *gamePage) scoreNote() i18n.Message {
	score := g.Player.ScoreAtStake(g.Now)
	if cmp.Or(score.First, score.Second, score.Draws) == 0 {
		return i18n.Message{}
	}
	return i18n.Say("game.score-at-stake").Number("First", score.First).Number("Second", score.Second)
}
