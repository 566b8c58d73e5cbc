package handlers

import (
	"fmt"
	"testing"

	"github.com/PuerkitoBio/goquery"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"fourinarow/views"
)

const tenDiscs = "1122335566"

// standing is the ladder's numbers that are not 0, the rungs that it shows as beaten, and Match me's.
func (b *browser) standing() (stats map[string]int, beaten []string, here string) {
	b.t.Helper()
	ladder := b.tab("/ladder")
	all := ladder.page.Find("[data-stat]")
	require.Equal(b.t, 12*7+3, all.Length())
	stats = map[string]int{}
	for _, stat := range all.EachIter() {
		if n := b.number(words(stat)); n != 0 {
			stats[stat.AttrOr("data-stat", "")] = n
		}
	}
	beaten = ladder.page.Find("[data-beaten=true]").Map(func(_ int, li *goquery.Selection) string { return li.AttrOr("id", "") })
	return stats, beaten, ladder.attr("[aria-current=step]", "id")
}

func TestOneTapOnTheLadderStartsARoundAgainstAnyRung(t *testing.T) {
	inBothModes(t, func(t *testing.T, _ *site, b *browser) {
		b.twoPlayers("4")
		for i, name := range []string{"Chick", "Mouse", "Rabbit", "Frog", "Beaver", "Cat", "Fox", "Badger", "Bear", "Tiger", "Owl", "Dragon"} {
			assert.Contains(t, b.open("/ladder").text(), "leaves your unfinished round")
			b.press("Play "+name).expect("", "playing")
			assert.Equal(t, fmt.Sprint(i+1), b.game("rung"))
			assert.Len(t, b.drop("4").game("moves"), 2, "%s replies", name)
		}
		assert.Equal(t, "4", b.open("/ladder").press("Play Match me").game("rung"))
	})
}

func TestTheLadderShowsTheRecordAndWhoIsBeaten(t *testing.T) {
	inBothModes(t, func(t *testing.T, s *site, b *browser) {
		s.against(b, "hard", firstWins)
		s.against(b, "rung-1", firstWins[:6]).press("Undo").press("Redo").drop("1")
		s.against(b, "match", secondWins)

		stats, beaten, here := b.standing()
		assert.Equal(t, map[string]int{
			"rung-10-played": 1, "rung-10-wins": 1, "rung-10-streak": 1, "rung-10-best-streak": 1,
			"rung-1-played": 1, "rung-1-practice-wins": 1, "rung-4-played": 1, "rung-4-losses": 1,
		}, stats)
		assert.Equal(t, []string{"rung-10"}, beaten)
		assert.Equal(t, "rung-2", here)
		assert.Equal(t, "1", words(b.tab("/stats").page.Find("[data-stat=rung-4-losses]")))
		assert.Contains(t, words(b.history().First()), "Frog")

		b.open("/stats").press("Reset my stats")
		stats, beaten, here = b.standing()
		assert.Empty(t, stats)
		assert.Empty(t, beaten)
		assert.Equal(t, "rung-2", here)
	})
}

func TestGivingUpFromTheLadderIsAnnouncedAndCountsOnce(t *testing.T) {
	inBothModes(t, func(t *testing.T, s *site, b *browser) {
		assert.Contains(t, s.against(b, "match", tenDiscs).open("/ladder").text(), "gives up your unfinished round")
		start := b.form("Play Match me")
		assert.Contains(t, b.send(start).send(start).text(), "You gave up a round, so Match me goes down to rung 2")
		stats, _, here := b.standing()
		assert.Empty(t, stats)
		assert.Equal(t, "rung-2", here)
	})
}

func TestAnUnknownRungFromTheLadderChangesNothing(t *testing.T) {
	inBothModes(t, func(t *testing.T, s *site, b *browser) {
		s.against(b, "match", tenDiscs).open("/ladder")
		assert.False(t, s.writes(func() { b.press("Play Chick", "level=rung-13") }))
		assert.Equal(t, tenDiscs, b.expectNotice(views.NoSuchRung).game("moves"))
	})
}

func TestTheLadderStartsARoundWithCookiesBlocked(t *testing.T) {
	inBothModes(t, func(t *testing.T, _ *site, b *browser) {
		b.client.Jar = nil
		b.open("/ladder").press("Play Beaver").drop("4")
		assert.Equal(t, []string{"5", "false"}, []string{b.game("rung"), b.game("saved")})
	})
}
