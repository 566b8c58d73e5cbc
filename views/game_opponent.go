package views

import (
	"fourinarow/engine"
	"fourinarow/engine/attempt"
	"fourinarow/engine/player"
	"fourinarow/views/i18n"
)

// character is who an opponent is to a player.
type character struct {
	emblem     string // its file in static/icons/opponents
	name, line i18n.Message
}

// characters is by the opponents' stored values.
var characters = map[engine.Opponent]character{
	4:  {"chick", i18n.Say("opponent.chick"), i18n.Say("opponent.chick.line")},
	5:  {"mouse", i18n.Say("opponent.mouse"), i18n.Say("opponent.mouse.line")},
	0:  {"rabbit", i18n.Say("opponent.rabbit"), i18n.Say("opponent.rabbit.line")},
	6:  {"frog", i18n.Say("opponent.frog"), i18n.Say("opponent.frog.line")},
	7:  {"beaver", i18n.Say("opponent.beaver"), i18n.Say("opponent.beaver.line")},
	8:  {"cat", i18n.Say("opponent.cat"), i18n.Say("opponent.cat.line")},
	1:  {"fox", i18n.Say("opponent.fox"), i18n.Say("opponent.fox.line")},
	9:  {"badger", i18n.Say("opponent.badger"), i18n.Say("opponent.badger.line")},
	10: {"bear", i18n.Say("opponent.bear"), i18n.Say("opponent.bear.line")},
	2:  {"tiger", i18n.Say("opponent.tiger"), i18n.Say("opponent.tiger.line")},
	11: {"owl", i18n.Say("opponent.owl"), i18n.Say("opponent.owl.line")},
	3:  {"dragon", i18n.Say("opponent.dragon"), i18n.Say("opponent.dragon.line")},
}

// rung is an opponent as pages show it. The template "emblem" draws it.
type rung struct{ engine.Opponent }

// Name is the shortest name: a level's own, such as Normal, or else the character's.
func (r rung) Name() i18n.Message {
	if r.IsLevel() {
		return levelName(r.Opponent)
	}
	return characters[r.Opponent].name
}

// Title is the character's name, followed by its level if it is one.
func (r rung) Title() i18n.Message {
	name := characters[r.Opponent].name
	if r.IsLevel() {
		return i18n.Say("opponent.with-level").Part("Character", name).Part("Level", levelName(r.Opponent))
	}
	return name
}

// Place says which rung it is.
func (r rung) Place() i18n.Message {
	return i18n.Say("opponent.rung").Number("Rung", r.Rung())
}

// Line says how it plays.
func (r rung) Line() i18n.Message { return characters[r.Opponent].line }

// Emblem is the name of its static file.
func (r rung) Emblem() string { return "icons/opponents/" + characters[r.Opponent].emblem + ".svg" }

// In is the message with the parts Name and Rung.
func (r rung) In(m i18n.Message) i18n.Message {
	return m.Part("Name", r.Title()).Number("Rung", r.Rung())
}

// opponentName names the computer of a round, or of a choice that [player.Player.Resolve] has settled.
func opponentName(m attempt.Matchup) i18n.Message {
	name := rung{m.Opponent()}.Name()
	if m.MatchMe {
		return i18n.Say("match-me.against").Part("Name", name)
	}
	return name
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
