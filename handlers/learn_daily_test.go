package handlers

import (
	"strings"
	"testing"
	"time"
	"unicode"

	"github.com/stretchr/testify/assert"
)

// Virtual time starts at midnight UTC on 2000-01-01, which is 16:00 the day before in California.
const california = "America/Los_Angeles"

func (b *browser) in(zone string) *browser {
	b.header.Set(zoneHeader, zone)
	return b
}

// savedDay is the date that a page load shows, which reports no zone.
func (b *browser) savedDay() string {
	zone := b.header.Get(zoneHeader)
	defer b.in(zone)
	return b.in("").tab("/puzzles").attr("[data-day]", "data-day")
}

func TestAPostSavesTheZoneOfAStoredPlayer(t *testing.T) {
	onSite(t, Options{}, func(t *testing.T, s *site) {
		b := s.browser(true).in(california)
		assert.False(t, s.writes(func() { b.open("/puzzles").open(latePuzzle).drop("6") }))
		assert.Equal(t, "2000-01-01", b.savedDay())
		b.open("/").drop("4")
		assert.Equal(t, "1999-12-31", b.savedDay())

		for _, bad := range []string{"Local", "../../etc/passwd", "Mars/Olympus", "undefined"} {
			b.in(bad).open("/").press("New round")
			assert.Equal(t, "1999-12-31", b.savedDay(), bad)
		}
		b.in("Pacific/Auckland").open("/").press("New round")
		s.restart()
		assert.Equal(t, "2000-01-01", b.savedDay())
	})
}

func TestTheStreakFollowsThePlayersDay(t *testing.T) {
	onSite(t, Options{}, func(t *testing.T, s *site) {
		b := s.browser(true).in(california)
		time.Sleep(23 * time.Hour) // 15:00
		s.solve(b.open("/puzzles/today"))
		time.Sleep(26 * time.Hour) // 17:00 the next day, and two dates on in UTC
		assert.Contains(t, s.solve(b.open("/puzzles/today")).text(), "2 days in a row")
	})
}

func TestAPuzzleOpenedAsTodaysCountsForANewcomerAndAcrossMidnight(t *testing.T) {
	onSite(t, Options{}, func(t *testing.T, s *site) {
		b := s.browser(true).open("/puzzles").follow("Solve today")
		assert.Contains(t, s.solve(b.in(california)).text(), "1 day in a row")
		assert.True(t, b.open("/puzzles").has(".daily .chip"))

		time.Sleep(32*time.Hour - time.Minute) // 23:59 the next day
		b.open("/puzzles")
		time.Sleep(2 * time.Minute)
		assert.Contains(t, s.solve(b.follow("Solve today")).text(), "2 days in a row")
		assert.Contains(t, s.solve(b.open("/puzzles/today")).text(), "3 days in a row")
	})
}

func TestTheDailyPuzzleStillCountsAfterItsAnswerWasShown(t *testing.T) {
	inBothModes(t, func(t *testing.T, s *site, b *browser) {
		assert.Contains(t, b.open("/puzzles/today").press("Show the answer").text(), "today still adds to your days in a row")
		assert.Contains(t, s.solve(b.press("Now you try")).text(), "1 day in a row")
		assert.Contains(t, b.attr("#share-result", "data-text"), "solved with help")
	})
}

func TestTheDailyResultIsSharedWithoutItsAnswer(t *testing.T) {
	inBothModes(t, func(t *testing.T, s *site, b *browser) {
		start := b.open("/puzzles/today").position()
		assert.False(t, b.has("#share-result") || b.tab("/puzzles").has("#share-result"))
		for _, page := range []*browser{s.solve(b), b.tab("/puzzles")} {
			assert.Regexp(t, `^Four in a Row · Puzzle of 2000-01-01 · [^·]+ · solved at the first try · 1 day in a row$`, page.attr("#share-result", "data-text"))
			assert.Regexp(t, "^https?://[^/]+/puzzles/"+start+"$", page.attr("#share-result", "data-tell"))
			assert.NotContains(t, page.text(), "Solve today")
		}
	})
}

func TestTheFirstScreenShowsTheDaysInARow(t *testing.T) {
	inBothModes(t, func(t *testing.T, s *site, b *browser) {
		entry := func() (days string, solved bool) {
			link := b.open("/").page.Find("#to-puzzle")
			return strings.TrimLeftFunc(words(link.Find("b")), func(r rune) bool { return !unicode.IsDigit(r) }), link.Find("use[href$='#check']").Length() > 0
		}
		s.solve(b.open("/puzzles/today"))
		for _, want := range [][2]any{{"1", true}, {"1", false}, {"", false}} {
			days, solved := entry()
			assert.Equal(t, want, [2]any{days, solved})
			time.Sleep(day)
		}
	})
}
