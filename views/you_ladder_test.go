package views

import (
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"fourinarow/engine"
	"fourinarow/engine/attempt"
	"fourinarow/engine/player"
	"fourinarow/views/i18n"
)

var _ = exhibit(func(t *testing.T) map[string]Page {
	return map[string]Page{
		"stats, new":         Stats(StatsData{Player: player.New(0), Who: "0"}),
		"ladder, climbed":    Stats(StatsData{Player: climber(t, "match", "1212121"), ByRung: true}),
		"ladder, unfinished": Stats(StatsData{Player: climber(t, "rung-1", "12")}),
		"ladder, giving up":  Stats(StatsData{Player: climber(t, "match", "1122335566")}),
		"stats, with a loss": Stats(StatsData{Player: climber(t, "rung-5", "12121232"), Notice: StatsKept}),
	}
})

// climber has played both sides of each game at that level.
func climber(t *testing.T, level string, games ...string) player.Player {
	t.Helper()
	p := player.New(0)
	choice, err := attempt.Matchup{}.WithLevel(level)
	require.NoError(t, err)
	for _, game := range games {
		require.NoError(t, p.NewRound(p.Seen(), choice, 0, time.Time{}))
		for i, move := range game {
			play := []func(player.Seen, engine.Column, time.Time) error{p.Drop, p.Reply}[i%2]
			require.NoError(t, play(p.Seen(), engine.Column(move-'0'), time.Time{}))
		}
	}
	return p
}

func TestEveryOpponentHasACharacterOfItsOwn(t *testing.T) {
	require.Len(t, characters, len(engine.Ladder()))
	seen := map[string]bool{}
	for _, o := range engine.Ladder() {
		r := rung{o}
		says := characters[o].says
		for _, m := range []i18n.Message{i18n.Verbatim(r.Face()), r.Title(), r.Line(), says.hello, says.blocked, says.won, says.lost} {
			text := i18n.English().Text(m)
			assert.False(t, text == "" || seen[text], "%v has %q", o, text)
			seen[text] = true
		}
	}
}

func TestEveryStepOfMatchMeIsExplained(t *testing.T) {
	for _, c := range []struct {
		why      player.Outcome
		from, to int
		want     string
	}{
		{player.Won, 4, 6, "You won, so Match me goes up to rung 6: Cat."},
		{player.Won, 12, 12, "You won on the top rung. Match me stays with Dragon (Perfect)."},
		{player.WonInPractice, 4, 4, "A practice win. One more in a row, and Match me goes up."},
		{player.WonInPractice, 6, 7, "Two practice wins in a row, so Match me goes up to rung 7: Fox (Normal)."},
		{player.WonInPractice, 12, 12, "You won on the top rung. Match me stays with Dragon (Perfect)."},
		{player.Drew, 5, 5, "A draw, so Match me stays on rung 5: Beaver."},
		{player.Lost, 4, 2, "You lost, so Match me goes down to rung 2: Mouse."},
		{player.Lost, 1, 1, "Match me stays on the first rung, with Chick."},
		{player.GaveUp, 9, 8, "You gave up a round, so Match me goes down to rung 8: Badger."},
	} {
		p := climber(t, "match", "")
		assert.True(t, matchMeNews(p).Empty())
		p.LastStep = player.RungChange{Why: c.why, From: engine.OnRung(c.from), To: engine.OnRung(c.to)}
		assert.Equal(t, c.want, i18n.English().Text(matchMeNews(p)))
	}
}

func TestWhatARoundSaysOfMatchMe(t *testing.T) {
	const win, loss, long = "1212121", "12121232", "1122335566"
	for want, m := range map[string]i18n.Message{
		"2 losses in a row. Match me finds you an even game.":    matchMeOffer(climber(t, "hard", loss, loss)),
		"A new round gives this one up, and Match me goes down.": matchMeWarning(climber(t, "match", long)),
	} {
		assert.Equal(t, want, i18n.English().Text(m))
	}
	assert.True(t, matchMeOffer(climber(t, "hard", loss)).Empty())
	assert.True(t, matchMeWarning(climber(t, "match", loss, loss, long)).Empty(), "there is no lower rung")
}
