package views

import (
	"fourinarow/engine"
	"fourinarow/engine/player"
	"fourinarow/views/i18n"
)

// character is who an opponent is to a player.
type character struct {
	face       string // its id in static/icons/faces.svg
	name, line i18n.Message
	says       sayings
}

// sayings is what an animal says before the first disc, when its four is blocked, and when it has won or lost.
type sayings struct{ hello, blocked, won, lost i18n.Message }

// characters is by the opponents' stored values.
var characters = map[engine.Opponent]character{
	4: {"chick", i18n.Say("opponent.chick"), i18n.Say("opponent.chick.line"), sayings{
		i18n.Say("says.chick.hello"), i18n.Say("says.chick.blocked"), i18n.Say("says.chick.won"), i18n.Say("says.chick.lost"),
	}},
	5: {"mouse", i18n.Say("opponent.mouse"), i18n.Say("opponent.mouse.line"), sayings{
		i18n.Say("says.mouse.hello"), i18n.Say("says.mouse.blocked"), i18n.Say("says.mouse.won"), i18n.Say("says.mouse.lost"),
	}},
	0: {"rabbit", i18n.Say("opponent.rabbit"), i18n.Say("opponent.rabbit.line"), sayings{
		i18n.Say("says.rabbit.hello"), i18n.Say("says.rabbit.blocked"), i18n.Say("says.rabbit.won"), i18n.Say("says.rabbit.lost"),
	}},
	6: {"frog", i18n.Say("opponent.frog"), i18n.Say("opponent.frog.line"), sayings{
		i18n.Say("says.frog.hello"), i18n.Say("says.frog.blocked"), i18n.Say("says.frog.won"), i18n.Say("says.frog.lost"),
	}},
	7: {"beaver", i18n.Say("opponent.beaver"), i18n.Say("opponent.beaver.line"), sayings{
		i18n.Say("says.beaver.hello"), i18n.Say("says.beaver.blocked"), i18n.Say("says.beaver.won"), i18n.Say("says.beaver.lost"),
	}},
	8: {"cat", i18n.Say("opponent.cat"), i18n.Say("opponent.cat.line"), sayings{
		i18n.Say("says.cat.hello"), i18n.Say("says.cat.blocked"), i18n.Say("says.cat.won"), i18n.Say("says.cat.lost"),
	}},
	1: {"fox", i18n.Say("opponent.fox"), i18n.Say("opponent.fox.line"), sayings{
		i18n.Say("says.fox.hello"), i18n.Say("says.fox.blocked"), i18n.Say("says.fox.won"), i18n.Say("says.fox.lost"),
	}},
	9: {"badger", i18n.Say("opponent.badger"), i18n.Say("opponent.badger.line"), sayings{
		i18n.Say("says.badger.hello"), i18n.Say("says.badger.blocked"), i18n.Say("says.badger.won"), i18n.Say("says.badger.lost"),
	}},
	10: {"bear", i18n.Say("opponent.bear"), i18n.Say("opponent.bear.line"), sayings{
		i18n.Say("says.bear.hello"), i18n.Say("says.bear.blocked"), i18n.Say("says.bear.won"), i18n.Say("says.bear.lost"),
	}},
	2: {"tiger", i18n.Say("opponent.tiger"), i18n.Say("opponent.tiger.line"), sayings{
		i18n.Say("says.tiger.hello"), i18n.Say("says.tiger.blocked"), i18n.Say("says.tiger.won"), i18n.Say("says.tiger.lost"),
	}},
	11: {"owl", i18n.Say("opponent.owl"), i18n.Say("opponent.owl.line"), sayings{
		i18n.Say("says.owl.hello"), i18n.Say("says.owl.blocked"), i18n.Say("says.owl.won"), i18n.Say("says.owl.lost"),
	}},
	3: {"dragon", i18n.Say("opponent.dragon"), i18n.Say("opponent.dragon.line"), sayings{
		i18n.Say("says.dragon.hello"), i18n.Say("says.dragon.blocked"), i18n.Say("says.dragon.won"), i18n.Say("says.dragon.lost"),
	}},
}

// rung is an opponent as pages show it. The template "emblem" draws it.
type rung struct{ engine.Opponent }

// Name is the animal's.
func (r rung) Name() i18n.Message { return characters[r.Opponent].name }

// LevelName is empty unless the rung is one of the four levels.
func (r rung) LevelName() i18n.Message {
	if !r.IsLevel() {
		return i18n.Message{}
	}
	return levelName(r.Opponent)
}

// Title is the animal's name, followed by its level if it is one.
func (r rung) Title() i18n.Message {
	if !r.IsLevel() {
		return r.Name()
	}
	return i18n.Say("opponent.with-level").Part("Character", r.Name()).Part("Level", r.LevelName())
}

// Place says which rung it is.
func (r rung) Place() i18n.Message {
	return i18n.Say("opponent.rung").Number("Rung", r.Rung())
}

// Line says how it plays.
func (r rung) Line() i18n.Message { return characters[r.Opponent].line }

// Face is what the template "face" takes.
func (r rung) Face() string { return characters[r.Opponent].face }

// In is the message with the parts Name and Rung.
func (r rung) In(m i18n.Message) i18n.Message {
	return m.Part("Name", r.Title()).Number("Rung", r.Rung())
}

// matchMeNews says where the last round has left Match me and why, while that is news.
func matchMeNews(p player.Player) i18n.Message {
	step, ok := p.MatchMeNews()
	if !ok {
		return i18n.Message{}
	}
	return rung{step.To}.In(stepWords(step))
}

func stepWords(step player.RungChange) i18n.Message {
	switch moved := step.Direction() != 0; {
	case step.Why == player.Drew:
		return i18n.Say("match-me.drew")
	case step.Why == player.Won && moved:
		return i18n.Say("match-me.won.up")
	case step.Why == player.WonInPractice && moved:
		return i18n.Say("match-me.practice.up")
	case step.Why == player.Lost && moved:
		return i18n.Say("match-me.lost.down")
	case moved:
		return i18n.Say("match-me.gave-up.down")
	case step.Why == player.Lost, step.Why == player.GaveUp:
		return i18n.Say("match-me.lost.bottom")
	case step.To.Rung() == len(characters):
		return i18n.Say("match-me.won.top")
	default:
		return i18n.Say("match-me.practice.first")
	}
}

// givingUpCosts reports whether leaving the round would put Match me on a lower rung.
func givingUpCosts(p player.Player) bool { return p.WouldGiveUp() && p.MatchMe.Opponent().Rung() > 1 }

// matchMeWarning says what New round would cost, if anything.
func matchMeWarning(p player.Player) i18n.Message {
	if !givingUpCosts(p) {
		return i18n.Message{}
	}
	return i18n.Say("match-me.would-give-up")
}

// matchMeOffer says why a result offers Match me, if it does.
func matchMeOffer(p player.Player) i18n.Message {
	if !p.OffersMatchMe() {
		return i18n.Message{}
	}
	return i18n.Say("match-me.offer.losses").Count(p.Run.Losses)
}
