package views

import (
	"github.com/rivo/uniseg"

	"fourinarow/engine"
)

// Contestants is the two who frame the board, in the order of the score.
func (p *matchPage) Contestants() (both [2]contestant) {
	result := p.Match.Result
	for i, seat := range []engine.Seat{p.seat, p.seat.Other()} {
		who := p.people[seat]
		if !who.you && uniseg.StringWidth(p.Names[seat]) > maxHeadlineName {
			who.name = nickname(truncate(p.Names[seat], maxHeadlineName))
		}
		c := contestant{Face: playerFace, Name: who.label(), Disc: p.Board.colours[seat], Mood: calm}
		c.Active = c.Disc == p.Disc
		switch {
		case result == engine.Win(seat), result == engine.Draw:
			c.Mood = glad
		case result != engine.Unfinished:
			c.Mood = sad
		}
		both[i] = c
	}
	return both
}

// Result is empty while the game goes on. For a watcher, every win is one to celebrate.
func (p *matchPage) Result() resultKind {
	switch result := p.Match.Result; {
	case result == engine.Unfinished:
		return ""
	case result == engine.Draw:
		return resultDraw
	case p.Seated && result != engine.Win(p.seat):
		return resultLoss
	default:
		return resultWin
	}
}
