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

func (t *turn) choose() (views.Notice, error) {
	t.takes(views.MatchupFields)
	return views.ChoiceSaved, t.decide(func(p *player.Player, seen player.Seen, now time.Time) error {
		return p.Choose(seen, p.Choice, now) // the round may have another match-up, after Play again
	})
}

// saveSettings is also what Enter does in any field, and that includes the nickname.
func (t *turn) saveSettings() (views.Notice, error) {
	if t.Form.Has("enter") && views.ChoseFriend(t.Form) {
		return t.invite()
	}
	t.takes(views.SettingFields)
	err := t.keepChanges()
	if err == nil && t.changes.Has("language") && t.round.saved() && t.PageDiffersFrom(t.Renderer(t.round.load().Settings)) {
		t.next = "/?setting=language"
	}
	return views.ChoiceSaved, err
}

func (t *turn) newRound() (views.Notice, error) {
	t.takes(views.MatchupFields)
	t.retrySaving()
	return t.begin(func(p *player.Player, seen player.Seen, now time.Time) error {
		return p.NewRound(seen, p.Choice, rand.Uint64(), now)
	})
}

func (t *turn) playAgain() (views.Notice, error) {
	last := t.round.player.Attempt.Matchup
	retrying := t.retrySaving()
	return t.begin(func(p *player.Player, seen player.Seen, now time.Time) error {
		if retrying {
			return p.NewRound(seen, last, rand.Uint64(), now) // the stored round is not the last one
		}
		return p.PlayAgain(seen, rand.Uint64(), now)
	})
}

func (t *turn) matchMe() (views.Notice, error) {
	t.news.Panels = true
	return views.ChoiceSaved, t.decide(func(p *player.Player, seen player.Seen, now time.Time) error {
		return p.ChooseMatchMe(seen, rand.Uint64(), now)
	})
}

// start comes from another page, which names a level and has not seen the round.
func (t *turn) start() (views.Notice, error) {
	return t.begin(func(p *player.Player, _ player.Seen, now time.Time) error {
		choice := p.Choice
		choice.Mode = attempt.Computer
		choice, err := parseMatchup(t.Form, choice)
		if err != nil {
			return err
		}
		return p.NewRound(p.Seen(), choice, rand.Uint64(), now)
	})
}

func (t *turn) playFrom() (views.Notice, error) {
	position, err := engine.Parse(t.Form.Get("moves"))
	if err != nil {
		return "", errNotUnderstood
	}
	return t.begin(func(p *player.Player, _ player.Seen, now time.Time) error {
		matchup, err := parseMatchup(t.Form, p.Choice)
		if err != nil {
			return err
		}
		return p.PlayFrom(position, matchup, rand.Uint64(), now)
	})
}

func (t *turn) begin(d decision) (views.Notice, error) {
	t.news.Panels = true
	return views.RoundStarted, t.decide(d)
}

// retrySaving leaves an unsaved round for the stored player, if there can be one. What
// the page shows as chosen has not been saved, so all of it is a change.
func (t *turn) retrySaving() bool {
	if !t.round.retrySaving() {
		return false
	}
	t.seen, t.shown, t.tracked = t.round.load().Seen(), views.Shown{}, false
	t.takes(views.AllFields)
	return true
}
