package views

import (
	"fourinarow/engine"
	"fourinarow/engine/attempt"
	"fourinarow/engine/catalogue"
	"fourinarow/engine/player"
)

// character is who an opponent is to a player.
type character struct {
	emblem     string // its file in static/icons/opponents
	name, line catalogue.Message
}

// characters is by the opponents' stored values.
var characters = map[engine.Opponent]character{
	4:  {"chick", catalogue.Say("opponent.chick"), catalogue.Say("opponent.chick.line")},
	5:  {"mouse", catalogue.Say("opponent.mouse"), catalogue.Say("opponent.mouse.line")},
	0:  {"rabbit", catalogue.Say("opponent.rabbit"), catalogue.Say("opponent.rabbit.line")},
	6:  {"frog", catalogue.Say("opponent.frog"), catalogue.Say("opponent.frog.line")},
	7:  {"beaver", catalogue.Say("opponent.beaver"), catalogue.Say("opponent.beaver.line")},
	8:  {"cat", catalogue.Say("opponent.cat"), catalogue.Say("opponent.cat.line")},
	1:  {"fox", catalogue.Say("opponent.fox"), catalogue.Say("opponent.fox.line")},
	9:  {"badger", catalogue.Say("opponent.badger"), catalogue.Say("opponent.badger.line")},
	10: {"bear", catalogue.Say("opponent.bear"), catalogue.Say("opponent.bear.line")},
	2:  {"tiger", catalogue.Say("opponent.tiger"), catalogue.Say("opponent.tiger.line")},
	11: {"owl", catalogue.Say("opponent.owl"), catalogue.Say("opponent.owl.line")},
	3:  {"dragon", catalogue.Say("opponent.dragon"), catalogue.Say("opponent.dragon.line")},
}

// rung is an opponent as pages show it. The template "emblem" draws it.
type rung struct{ engine.Opponent }

// Name is the shortest name: a level's own, such as Normal, or else the character's.
func (r rung) Name() catalogue.Message {
	if level, is := r.Level(); is {
		return levelName(level)
	}
	return characters[r.Opponent].name
}

// Title is the character's name, followed by its level if it is one.
func (r rung) Title() catalogue.Message {
	name := characters[r.Opponent].name
	if level, is := r.Level(); is {
		return catalogue.Say("opponent.with-level").Part("Character", name).Part("Level", levelName(level))
	}
	return name
}

// Place says which rung it is.
func (r rung) Place() catalogue.Message {
	return catalogue.Say("opponent.rung").Number("Rung", r.Rung())
}

// Line says how it plays.
func (r rung) Line() catalogue.Message { return characters[r.Opponent].line }

// Emblem is the name of its static file.
func (r rung) Emblem() string { return "icons/opponents/" + characters[r.Opponent].emblem + ".svg" }

// In is the message with the parts Name and Rung.
func (r rung) In(m catalogue.Message) catalogue.Message {
	return m.Part("Name", r.Title()).Number("Rung", r.Rung())
}

// opponentName names the computer of a round, or of a choice that [player.Player.Resolve] has settled.
func opponentName(m attempt.Matchup) catalogue.Message {
	name := rung{m.Opponent()}.Name()
	if m.MatchMe {
		return catalogue.Say("match-me.against").Part("Name", name)
	}
	return name
}

// matchMeNews says where the last round has left Match me and why, while that is news.
func matchMeNews(p player.Player) catalogue.Message {
	step, ok := p.MatchMeNews()
	if !ok {
		return catalogue.Message{}
	}
	return rung{step.To}.In(stepWords(step))
}

func stepWords(step player.Step) catalogue.Message {
	switch moved := step.Direction() != 0; {
	case step.Why == player.Drew:
		return catalogue.Say("match-me.drew")
	case step.Why == player.Won && moved:
		return catalogue.Say("match-me.won.up")
	case step.Why == player.WonInPractice && moved:
		return catalogue.Say("match-me.practice.up")
	case step.Why == player.Lost && moved:
		return catalogue.Say("match-me.lost.down")
	case moved:
		return catalogue.Say("match-me.gave-up.down")
	case step.Why == player.Lost, step.Why == player.GaveUp:
		return catalogue.Say("match-me.lost.bottom")
	case step.To.Rung() == len(characters):
		return catalogue.Say("match-me.won.top")
	default:
		return catalogue.Say("match-me.practice.first")
	}
}

// givingUpCosts reports whether leaving the round would put Match me on a lower rung.
func givingUpCosts(p player.Player) bool { return p.WouldGiveUp() && p.MatchMe.Opponent().Rung() > 1 }

// matchMeWarning says what New round would cost, if anything.
func matchMeWarning(p player.Player) catalogue.Message {
	if !givingUpCosts(p) {
		return catalogue.Message{}
	}
	return catalogue.Say("match-me.would-give-up")
}

// matchMeOffer says why a result offers Match me, if it does.
func matchMeOffer(p player.Player) catalogue.Message {
	switch {
	case !p.OffersMatchMe():
		return catalogue.Message{}
	case p.Run.Losses > 0:
		return catalogue.Say("match-me.offer.losses").Count(p.Run.Losses)
	default:
		return catalogue.Say("match-me.offer.wins").Count(p.Run.Wins)
	}
}
