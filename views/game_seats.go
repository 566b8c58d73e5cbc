package views

import (
	"fourinarow/engine"
	"fourinarow/engine/attempt"
	"fourinarow/engine/player"
	"fourinarow/views/i18n"
)

// mood is a face's expression, and its CSS class.
type mood string

const (
	calm     mood = "calm"
	thinking mood = "think"
	glad     mood = "glad"
	sad      mood = "sad"
)

// playerFace is a disc with eyes, in its seat's colour.
const playerFace = "player"

// contestant is one of the two who frame the board. Its output is cached.
type contestant struct {
	Face   string
	Name   i18n.Message
	Disc   colour
	Mood   mood
	Active bool // it is their turn, or they have won
}

// Animal reports whether this is the computer.
func (c contestant) Animal() bool { return c.Face != playerFace }

// seats is the two who frame the board, and what stands between them: the animal's line
// and the ladder, or else two players' score. Its output is cached.
type seats struct {
	Contestants [2]contestant
	Computer    bool
	Saying      i18n.Message
	Track       ladderTrack
	Sitting     sitting
}

func (g *gamePage) seats() seats {
	if g.Controls.Local {
		return seats{Contestants: g.contestants(), Sitting: sitting{g.Board.colours, g.Player.Sitting.Score(g.Now)}}
	}
	return seats{Contestants: g.contestants(), Computer: true, Saying: g.saying(), Track: g.track()}
}

// contestants is the player and then the animal, or the first seat and then the second.
func (g *gamePage) contestants() [2]contestant {
	a := g.Player.Attempt
	m, result := a.Matchup, a.Board().Result()
	in := func(seat engine.Seat, face string, name i18n.Message) contestant {
		c := contestant{Face: face, Name: name, Disc: g.Board.colours[seat], Mood: calm}
		c.Active = c.Disc == g.Disc && !a.Paused
		switch {
		case result == engine.Win(seat), result == engine.Draw:
			c.Mood = glad
		case result != engine.Unfinished:
			c.Mood = sad
		case m.ComputerHas(seat) && a.Thinking():
			c.Mood = thinking
		}
		return c
	}
	if m.Mode == attempt.Local {
		return [2]contestant{in(engine.First, playerFace, i18n.Say("game.seat.first")), in(engine.Second, playerFace, i18n.Say("game.seat.second"))}
	}
	animal := rung{m.Opponent()}
	return [2]contestant{in(m.Side, playerFace, i18n.Say("game.you")), in(m.Side.Other(), animal.Face(), animal.Name())}
}

// saying is the animal's line, if it has one now. It speaks only of what has happened on the board, so it gives no hint.
func (g *gamePage) saying() i18n.Message {
	a := g.Player.Attempt
	side, says := a.Matchup.Side, characters[a.Matchup.Opponent()].says
	switch result := a.Board().Result(); {
	case a.Paused, a.Pending():
		return i18n.Message{}
	case result == engine.Win(side):
		return says.lost
	case result == engine.Win(side.Other()):
		return says.won
	case result == engine.Draw:
		return i18n.Say("says.drew")
	case !a.CanUndo():
		return says.hello
	case blockedBeforeReply(a.Game()):
		return says.blocked
	default:
		return i18n.Message{}
	}
}

// blockedBeforeReply reports whether the last disc but one filled a cell in which the other seat would have won.
func blockedBeforeReply(game engine.Game) bool {
	if game.Len() < 2 {
		return false
	}
	cell, _ := game.Prefix(game.Len() - 1).Last()
	before := game.Prefix(game.Len() - 2).Board()
	return before.Threats(before.Turn().Other()).Has(cell)
}

// beatenRungs is, from the lowest rung, whether its opponent is beaten.
type beatenRungs [engine.Rungs]bool

func beatenRungsOf(stats player.Stats) (beaten beatenRungs) {
	for i := range beaten {
		beaten[i] = stats.Computer[engine.OnRung(i+1)].Beaten()
	}
	return beaten
}

// ladderTrack shows where the round stands on the ladder. Its output is cached.
type ladderTrack struct {
	Beaten  beatenRungs
	at      rung
	matchMe bool
	moved   int // 1 or -1 if the result has just moved Match me to that rung
}

// track is for a round against the computer.
func (g *gamePage) track() ladderTrack {
	m := g.Player.Attempt.Matchup
	track := ladderTrack{Beaten: beatenRungsOf(g.Player.Stats), at: rung{m.Opponent()}, matchMe: m.MatchMe}
	if change, news := g.Player.MatchMeNews(); news && g.Player.Attempt.First.Result() != engine.Unfinished && change.Direction() != 0 {
		track.at, track.moved = rung{change.To}, change.Direction()
	}
	return track
}

// Index is the current rung's in Beaten.
func (t ladderTrack) Index() int { return t.at.Rung() - 1 }

// Label names that rung.
func (t ladderTrack) Label() i18n.Message {
	switch {
	case t.moved > 0:
		return t.at.In(i18n.Say("versus.up"))
	case t.moved < 0:
		return t.at.In(i18n.Say("versus.down"))
	case t.matchMe:
		return t.at.In(i18n.Say("versus.match-me"))
	default:
		return dotted(t.at.LevelName(), t.at.In(i18n.Say("versus.place")).Number("Top", engine.Rungs))
	}
}
