package handlers

import (
	"testing"
	"time"

	"github.com/stretchr/testify/assert"

	"fourinarow/views"
)

func TestAPageThatIsOutOfDateChangesNothingAndCatchesUp(t *testing.T) {
	inBothModes(t, func(t *testing.T, s *site, b *browser) {
		for _, button := range []string{"Column 1", "Undo", "Redo", "Restart", "Pause", "Hint", "Analyse", "New round", "Play again", "Choose", "End sitting"} {
			stale := b.twoPlayers("12").tab("/").press("Resume")
			b.drop("3")
			assert.False(t, s.writes(func() { stale.press(button) }), button)
			stale.expect("123", "playing").expectNotice(views.Stale)
			stale.drop("4").expect("1234", "playing")
			b.open("/")
		}
	})
}

func TestCatchingUpBringsTheStarsAndTheChoiceToo(t *testing.T) {
	for _, button := range []string{"Column 1", "Resume", "Update", "Save", "Sound", "Continue"} {
		t.Run(button, func(t *testing.T) {
			onSite(t, Options{}, func(t *testing.T, s *site) {
				s.SetQuickReplyTimeout(0)
				stale := s.browser(true).open("/")
				stale.send(stale.form("Column 1"))
				if button == "Resume" {
					stale.press("Pause")
				}
				stale.tab("/").twoPlayers("4")

				stale.press(button).expect("4", "playing")
				assert.Equal(t, []string{"first-disc", "centre"}, stale.stars())
				assert.Equal(t, "local", stale.checked("mode"))
			})
		})
	}
}

func TestARequestSentTwiceActsOnce(t *testing.T) {
	inBothModes(t, func(t *testing.T, _ *site, b *browser) {
		twice := func(button string) *browser {
			form := b.form(button)
			return b.send(form).send(form)
		}
		b.twoPlayers(firstWins[:6])
		twice("Undo").expect(firstWins[:5], "playing")
		b.press("Undo")
		twice("Redo").expect(firstWins[:5], "playing")
		twice("Column 2").expect(firstWins[:6], "playing")
		twice("Column 1").expect(firstWins, "won")
		assert.Equal(t, map[string]int{"local-first": 1}, b.stats())
	})
}

func TestSimultaneousCopiesOfADropPlayOneDisc(t *testing.T) {
	inBothModes(t, func(t *testing.T, _ *site, b *browser) {
		form := b.twoPlayers("").form("Column 4")
		var copies []func() *browser
		for range 8 {
			copies = append(copies, b.start(t.Context(), form))
		}
		for _, finish := range copies {
			finish().expect("4", "playing")
		}
	})
}

func TestADropIsRefusedOnAReplyThatThePageHasNotSeen(t *testing.T) {
	onSite(t, Options{}, func(_ *testing.T, s *site) {
		s.SetQuickReplyTimeout(0)
		s.computerFollows("41")
		b := s.browser(true).open("/")
		early := b.send(b.form("Column 4")).form("Column 5")
		b.awaitReply().send(early).expect("41", "playing").expectNotice(views.Stale)
	})
}

func TestAStartedRoundThatIsOpenedAgainWaitsForResume(t *testing.T) {
	inBothModes(t, func(_ *testing.T, _ *site, b *browser) {
		b.twoPlayers("").open("/").expect("", "playing")
		b.drop("12").open("/").expect("12", "paused")
		b.drop("3").expect("12", "paused").expectNotice(views.RoundPaused)
		b.press("Resume").drop(firstWins[2:]).open("/").expect(firstWins, "won")
	})
}

func TestTheAddressAfterAPlainMoveIsLiveOnlyForAMoment(t *testing.T) {
	onSite(t, Options{}, func(_ *testing.T, s *site) {
		b := s.browser(false).open("/").twoPlayers("4").reload().expect("4", "playing")
		earlier := b.url.String()
		b.drop("5").tab(earlier).expect("45", "paused")
		time.Sleep(liveFor)
		b.reload().expect("45", "paused")
	})
}

func TestALatePauseFromAReloadedPageIsIgnored(t *testing.T) {
	onSite(t, Options{}, func(_ *testing.T, s *site) {
		old := s.browser(true).open("/").twoPlayers("4")
		reloaded := old.tab("/").press("Resume")
		old.press("Pause")
		reloaded.drop("5").expect("45", "playing")
	})
}
