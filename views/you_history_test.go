package views

import (
	"net/url"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"fourinarow/engine"
	"fourinarow/engine/attempt"
	"fourinarow/engine/match"
	"fourinarow/engine/player"
	"fourinarow/views/i18n"
)

var _ = exhibit(func(t *testing.T) map[string]Page {
	won, err := engine.Parse("1212121")
	require.NoError(t, err)
	entries := []player.Entry{
		{Linked: true, Result: engine.FirstWins}, {Linked: true}, {Preset: true},
		{Result: engine.SecondWins, Practice: true, Assisted: true, Latest: won, Matchup: attempt.Matchup{MatchMe: true}},
		{Result: engine.FirstWins, Game: won, Matchup: attempt.Matchup{Mode: attempt.Local}},
	}
	linked := make([]LinkedGame, len(entries))
	linked[0] = LinkedGame{Link: "1", Ending: match.Resignation, Friend: "Ада"}
	return map[string]Page{
		"no history":        History(HistoryData{}),
		"history, no match": History(HistoryData{Filter: player.Filter{Against: player.AgainstComputer}}),
		"history":           History(HistoryData{Entries: entries, Linked: linked, Older: true, Newer: true}),
	}
})

func TestEveryFilterIsReadBackFromItsAddress(t *testing.T) {
	page := historyPage{HistoryData{Filter: player.Filter{Result: player.OnlyLosses, Against: player.AgainstComputer, Opponent: engine.Hard}}}
	seen := map[player.Filter]bool{}
	for _, link := range append(page.Results(), page.Opponents()...) {
		address, err := url.Parse(link.Href)
		require.NoError(t, err)
		filter := ReadFilter(address.Query())
		assert.Equal(t, link.Href, historyPath(filter, nil))
		assert.Equal(t, link.Current, filter == page.Filter, link.Href)
		seen[filter] = true
	}
	assert.Len(t, seen, 4+15-1)
	assert.Zero(t, ReadFilter(url.Values{"result": {"best"}, "opponent": {"computer"}}))
}

func TestADateIsThePlayersOwn(t *testing.T) {
	west := time.FixedZone("", -8*3600)
	now := time.Date(2027, time.January, 2, 0, 30, 0, 0, west)
	for want, then := range map[string]string{
		"Today":       "2027-01-02T08:00:00Z",
		"Yesterday":   "2027-01-02T07:59:00Z",
		"31 Dec 2026": "2027-01-01T07:59:00Z",
		"5 Mar":       "2027-03-05T12:00:00Z",
	} {
		moment, err := time.Parse(time.RFC3339, then)
		require.NoError(t, err)
		assert.Equal(t, want, i18n.English().Text(dateWords(moment, now)))
	}
}
