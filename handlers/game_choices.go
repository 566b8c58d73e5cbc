package handlers

import (
	"math/rand/v2"
	"time"

	"fourinarow/engine"
	"fourinarow/engine/attempt"
	"fourinarow/engine/player"
	"fourinarow/views"
)

// The commands that choose how to play, and start a round with that.

func (g *gameRequest) choose() (views.Notice, error) {
	if g.Form.Has("two-players") {
		return g.twoPlayers()
	}
	g.assumeChanged(views.MatchupFields)
	return views.ChoiceSaved, g.decide(func(p *player.Player, seen player.Seen, now time.Time) error {
		return p.Choose(seen, p.Choice, now) // the round may have another match-up, after Play again
	})
}

// saveSettings is also what Enter does in any field, and that includes the nickname.
func (g *gameRequest) saveSettings() (views.Notice, error) {
	if g.Form.Has("enter") && views.ChoseFriend(g.Form) {
		return g.invite()
	}
	g.assumeChanged(views.SettingFields)
	err := g.keepChanges()
	if err == nil && g.changes.Has("language") && g.round.saved() && g.PageDiffersFrom(g.Renderer(g.round.load().Settings)) {
		g.next = "/?setting=language"
	}
	return views.ChoiceSaved, err
}

func (g *gameRequest) newRound() (views.Notice, error) {
	g.assumeChanged(views.MatchupFields)
	g.retrySaving()
	return g.begin(func(p *player.Player, seen player.Seen, now time.Time) error {
		return p.NewRound(seen, p.Choice, rand.Uint64(), now)
	})
}

func (g *gameRequest) playAgain() (views.Notice, error) {
	last := g.round.player.Attempt.Matchup
	retrying := g.retrySaving()
	return g.begin(func(p *player.Player, seen player.Seen, now time.Time) error {
		if retrying {
			return p.NewRound(seen, last, rand.Uint64(), now) // the stored round is not the last one
		}
		return p.PlayAgain(seen, rand.Uint64(), now)
	})
}

func (g *gameRequest) nextUp() (views.Notice, error) {
	last := g.round.player
	retrying := g.retrySaving()
	return g.begin(func(p *player.Player, seen player.Seen, now time.Time) error {
		if next, ok := last.NextUp(); retrying && ok {
			return p.NewRound(seen, p.Choice.Against(next), rand.Uint64(), now)
		}
		return p.PlayNextUp(seen, rand.Uint64(), now)
	})
}

func (g *gameRequest) matchMe() (views.Notice, error) {
	g.news.Panels = true
	return views.ChoiceSaved, g.decide(func(p *player.Player, seen player.Seen, now time.Time) error {
		return p.ChooseMatchMe(seen, rand.Uint64(), now)
	})
}

func (g *gameRequest) twoPlayers() (views.Notice, error) {
	g.news.Panels = true
	return views.ChoiceSaved, g.decide(func(p *player.Player, seen player.Seen, now time.Time) error {
		return p.ChooseTwoPlayers(seen, rand.Uint64(), now)
	})
}

// start comes from another page, which names a level and has not seen the round.
func (g *gameRequest) start() (views.Notice, error) {
	return g.begin(func(p *player.Player, _ player.Seen, now time.Time) error {
		choice := p.Choice
		choice.Mode = attempt.Computer
		choice, err := parseMatchup(g.Form, choice)
		if err != nil {
			return err
		}
		return p.NewRound(p.Seen(), choice, rand.Uint64(), now)
	})
}

func (g *gameRequest) playFrom() (views.Notice, error) {
	position, err := engine.Parse(g.Form.Get("moves"))
	if err != nil {
		return "", errNotUnderstood
	}
	return g.begin(func(p *player.Player, _ player.Seen, now time.Time) error {
		matchup, err := parseMatchup(g.Form, p.Choice)
		if err != nil {
			return err
		}
		return p.PlayFrom(position, matchup, rand.Uint64(), now)
	})
}

func (g *gameRequest) begin(d decision) (views.Notice, error) {
	g.news.Panels = true
	return views.RoundStarted, g.decide(d)
}

// retrySaving leaves an unsaved round for the stored player, if there can be one. What
// the page shows as chosen has not been saved, so all of it is a change.
func (g *gameRequest) retrySaving() bool {
	if !g.round.retrySaving() {
		return false
	}
	g.seen, g.shown, g.tracked = g.round.load().Seen(), views.Shown{}, false
	g.assumeChanged(views.AllFields)
	return true
}
