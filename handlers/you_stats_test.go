package handlers

import (
	"testing"
	"time"

	"github.com/stretchr/testify/assert"

	"fourinarow/views"
)

func TestTwoPlayersEarnTheFirstThreeStarsOnly(t *testing.T) {
	inBothModes(t, func(t *testing.T, _ *site, b *browser) {
		assert.Equal(t, []string{"first-disc"}, b.twoPlayers("1").stars())
		assert.Contains(t, b.text(), "New star")
		assert.Equal(t, []string{"first-disc", "centre"}, b.drop("4").stars())
		assert.NotContains(t, b.drop("141").text(), "New star")
		assert.Equal(t, []string{"first-disc", "centre", "block"}, b.drop("1").stars())
		assert.Len(t, b.drop("2424").expect("1414112424", "won").stars(), 3)
	})
}

func TestStarsForWins(t *testing.T) {
	inBothModes(t, func(t *testing.T, s *site, b *browser) {
		s.against(b, "hard", firstWins[:6]).press("Undo").press("Redo").drop("1")
		earned := []string{"first-disc", "first-result-win"}
		assert.ElementsMatch(t, earned, b.stars(), "a practice win")

		for _, win := range []struct {
			level, game string
			stars       []string
		}{
			{"easy", firstWins, []string{"unassisted-win"}},
			{"normal", firstWins, []string{"beat-normal"}},
			{"hard", "1313131", []string{"beat-hard"}},
			{"easy", "1515151", []string{"three-wins"}},
		} {
			earned = append(earned, win.stars...)
			assert.ElementsMatch(t, earned, s.against(b, win.level, win.game).stars())
		}
	})
}

func TestStatsCountFirstResults(t *testing.T) {
	inBothModes(t, func(t *testing.T, s *site, b *browser) {
		for _, game := range []string{firstWins, firstWins, secondWins, "4455", drawn, firstWins} {
			s.against(b, "normal", game)
		}
		s.against(b, "normal", firstWins[:6]).press("Undo").press("Redo").drop("1")
		s.against(b, "easy", secondWins)
		assert.Equal(t, map[string]int{
			"normal-played": 6, "normal-wins": 3, "normal-losses": 1, "normal-draws": 1, "normal-practice-wins": 1,
			"normal-streak": 1, "normal-best-streak": 2, "easy-played": 1, "easy-losses": 1,
		}, b.stats())
	})
}

func TestASittingEndsAndTheRecordStays(t *testing.T) {
	inBothModes(t, func(t *testing.T, _ *site, b *browser) {
		b.twoPlayers(secondWins).press("Play again").drop("7").press("Undo").drop(firstWins)
		assert.Equal(t, []string{"1", "1", "0"}, b.score())

		for how, end := range map[string]func(){
			"on request":            func() { b.press("End sitting") },
			"with a computer round": func() { b.press("New round", "mode=computer").drop("4") },
			"after six hours":       func() { time.Sleep(6 * time.Hour) },
		} {
			end()
			assert.Equal(t, []string{"1", "0", "0"}, b.twoPlayers(firstWins).score(), how)
		}
		assert.Equal(t, map[string]int{"local-first": 4, "local-second": 1}, b.stats())
	})
}

func TestResetsAreSeparateAndNeverLetAnAttemptCountAgain(t *testing.T) {
	inBothModes(t, func(t *testing.T, s *site, b *browser) {
		s.against(b, "easy", firstWins)
		stats := b.tab("/stats").press("Reset my stats").expectNotice(views.StatsReset)
		assert.Contains(t, stats.stars(), "unassisted-win")
		assert.Empty(t, stats.press("Reset my stars").expectNotice(views.StarsReset).stars())

		b.press("Undo").drop("1").expect(firstWins, "won")
		assert.Empty(t, b.stats())
		assert.Equal(t, []string{"first-disc"}, b.open("/").stars())

		s.against(b, "easy", firstWins)
		stats.press("Reset my stars").press("Reset my stats", "what=else").expectNotice(views.NotUnderstood)
		assert.Equal(t, 1, b.stats()["easy-wins"])
	})
}

func TestDeletingLeavesNothingOfThePlayer(t *testing.T) {
	inBothModes(t, func(t *testing.T, s *site, b *browser) {
		other := s.browser(false).open("/").twoPlayers(firstWins)
		s.against(b, "hard", firstWins).press("Save", "theme=dark")
		invitation := b.tab("/").press("Invite").url.Path

		b.open("/stats").press("Delete all my data").expectNotice(views.DataDeleted)
		b.open("/").expect("", "playing")
		assert.Equal(t, []string{"match", "system"}, []string{b.checked("level"), b.checked("theme")})
		assert.Empty(t, b.stars())
		assert.Empty(t, b.stats())
		assert.Zero(t, b.history().Length())
		assert.False(t, b.open(invitation).has("#game"))
		assert.Equal(t, map[string]int{"local-first": 1}, other.stats())
	})
}

func TestAResetStoresNoNewcomer(t *testing.T) {
	inBothModes(t, func(t *testing.T, s *site, b *browser) {
		assert.False(t, s.writes(func() { b.open("/stats").press("Reset my stats") }))
		b.open("/data").press("Delete all my data")
		assert.Error(t, s.database().QueryRow(`SELECT 1 FROM players`).Scan(new(int)), "there is no row")
	})
}

func TestAResetThatCannotBeSavedSaysSo(t *testing.T) {
	inBothModes(t, func(t *testing.T, s *site, b *browser) {
		b.twoPlayers(firstWins).open("/stats")
		s.fillDisk()
		b.press("Reset my stats").expectNotice(views.NotSaved).press("Delete all my data").expectNotice(views.NotSaved)
		assert.Equal(t, map[string]int{"local-first": 1}, b.stats())
	})
}

func TestAResetThatIsSentAgainSparesWhatCameSince(t *testing.T) {
	for label, notices := range map[string][2]views.Notice{
		"Reset my stats":     {views.StatsReset, views.StatsKept},
		"Reset my stars":     {views.StarsReset, views.StarsKept},
		"Delete all my data": {views.DataDeleted, views.DataKept},
	} {
		t.Run(label, func(t *testing.T) {
			inBothModes(t, func(t *testing.T, s *site, b *browser) {
				stats := s.against(b, "easy", firstWins).tab("/stats")
				reset := stats.form(label)
				stats.send(reset).expectNotice(notices[0]).send(reset).expectNotice(notices[0])

				s.against(b.open("/"), "hard", firstWins)
				stats.send(reset).expectNotice(notices[1])
				assert.Equal(t, 1, b.stats()["hard-wins"])
				assert.Contains(t, stats.stars(), "beat-hard")

				stats.press(label).expectNotice(notices[0])
				assert.True(t, len(b.stats()) == 0 || len(stats.stars()) == 0, "a new reset is carried out")
			})
		})
	}
}

func TestAResetWithAGarbledSlateChangesNothing(t *testing.T) {
	inBothModes(t, func(t *testing.T, _ *site, b *browser) {
		b.twoPlayers(firstWins).open("/stats").press("Delete all my data", "slate=x").expectNotice(views.NotUnderstood)
		assert.Equal(t, map[string]int{"local-first": 1}, b.stats())
	})
}

func TestTheHeadToHeadNamesSeatsWhateverTheColours(t *testing.T) {
	inBothModes(t, func(t *testing.T, _ *site, b *browser) {
		b.twoPlayers(firstWins)
		assert.Contains(t, b.tab("/stats").text(), "First (Red)1 Second (Gold)0")
		assert.Contains(t, b.press("Save", "colours=yellow").tab("/stats").text(), "First (Yellow)1 Second (Red)0")
	})
}
