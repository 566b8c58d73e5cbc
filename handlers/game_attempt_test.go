package handlers

import (
	"testing"
	"time"

	"github.com/stretchr/testify/assert"

	"fourinarow/views"
)

func TestTwoPlayersUndoOneDiscAtATime(t *testing.T) {
	inBothModes(t, func(t *testing.T, _ *site, b *browser) {
		assert.Equal(t, "false", b.twoPlayers("123").game("practice"))
		b.press("Undo").expect("12", "playing").press("Undo").expect("1", "playing")
		assert.Equal(t, "true", b.press("Redo").expect("12", "playing").game("practice"))
		assert.False(t, b.drop("7").offers("Redo"))
		b.press("Redo").expect("127", "playing").expectNotice(views.NothingToRedo)
	})
}

func TestRedoRestoresTheSavedReplyWithNoSearch(t *testing.T) {
	inBothModes(t, func(_ *testing.T, s *site, b *browser) {
		s.against(b, "normal", "4152").press("Undo").expect("41", "playing").press("Undo").expect("", "playing")
		s.computerFollows("7777")
		b.press("Redo").press("Redo").expect("4152", "playing")
	})
}

func TestATurnUndoneWhilePendingComesBackPending(t *testing.T) {
	onSite(t, Options{}, func(_ *testing.T, s *site) {
		s.SetQuickReplyTimeout(0)
		s.computerFollows("41")
		b := s.browser(true).open("/")
		b.send(b.form("Column 4")).press("Undo").expect("", "playing")
		b.send(b.form("Redo")).expect("4", "thinking").awaitReply().expect("41", "playing")
	})
}

func TestTheComputersOpeningStays(t *testing.T) {
	inBothModes(t, func(_ *testing.T, s *site, b *browser) {
		s.computerFollows("415")
		b.press("New round", "side=second").press("Restart").expectNotice(views.NothingToRestart)
		b.drop("1").press("Undo").press("Undo").expect("4", "playing").expectNotice(views.NothingToUndo)
		b.press("Restart").expect("4", "playing")
	})
}

func TestRestartClearsBoardRedoAndClockInTheSameAttempt(t *testing.T) {
	inBothModes(t, func(t *testing.T, _ *site, b *browser) {
		b.twoPlayers("1")
		time.Sleep(5 * time.Second)
		b.drop(firstWins[1:]).press("Undo").press("Restart").expect("", "playing")
		assert.False(t, b.offers("Redo"))
		assert.Zero(t, b.clock())
		assert.Equal(t, []string{"first", "true"}, []string{b.game("first-result"), b.game("practice")})

		b.press("New round")
		assert.Equal(t, []string{"", "false"}, []string{b.game("first-result"), b.game("practice")})
	})
}

func TestWhatMarksPractice(t *testing.T) {
	inBothModes(t, func(t *testing.T, _ *site, b *browser) {
		for _, button := range []string{"Undo", "Restart", "Hint", "Analyse"} {
			b.twoPlayers(drawn[:30]).press("Pause").press("Resume").open("/").press("Resume")
			assert.Equal(t, "false", b.game("practice"), "before %s", button)
			assert.Equal(t, "true", b.press(button).open("/").game("practice"), button)
		}
	})
}

func TestAnUndoneLossStaysALoss(t *testing.T) {
	inBothModes(t, func(t *testing.T, s *site, b *browser) {
		s.against(b, "normal", secondWins).expect(secondWins, "won")
		b.press("Undo").drop("1").expect(firstWins, "won")
		assert.Equal(t, "second", b.game("first-result"))
		assert.Contains(t, b.text(), "stays a loss")
		assert.Equal(t, map[string]int{"normal-played": 1, "normal-losses": 1}, b.stats())
		assert.Equal(t, []string{"first-disc"}, b.stars())
	})
}

func TestAnUndoneWinStaysOneWin(t *testing.T) {
	inBothModes(t, func(t *testing.T, s *site, b *browser) {
		s.against(b, "easy", firstWins).press("Undo").expect(firstWins[:6], "playing")
		b.press("Redo").press("Undo").drop("1").open("/").expect(firstWins, "won")
		assert.Equal(t, map[string]int{"easy-played": 1, "easy-wins": 1, "easy-streak": 1, "easy-best-streak": 1}, b.stats())
		assert.Contains(t, b.stars(), "unassisted-win")
		assert.Equal(t, 1, b.history().Length())
	})
}

func TestPauseRefusesDrops(t *testing.T) {
	inBothModes(t, func(_ *testing.T, _ *site, b *browser) {
		b.twoPlayers("4").press("Pause").drop("3").expect("4", "paused").expectNotice(views.RoundPaused)
		b.press("Resume").drop("3").expect("43", "playing")
	})
}

func TestWhatEndsAPause(t *testing.T) {
	inBothModes(t, func(_ *testing.T, _ *site, b *browser) {
		for button, moves := range map[string]string{"Resume": "12", "Undo": "1", "Redo": "123", "Restart": "", "New round": ""} {
			b.twoPlayers("123").press("Undo").press("Pause").expect("12", "paused")
			b.press(button, "mode=local").expect(moves, "playing")
		}
	})
}

func TestTheClockShowsActiveTime(t *testing.T) {
	inBothModes(t, func(t *testing.T, _ *site, b *browser) {
		after := func(seconds time.Duration) *browser {
			time.Sleep(seconds * time.Second)
			return b
		}
		b.twoPlayers("")
		assert.Zero(t, after(9).drop("1").clock(), "it starts with the first disc")
		assert.Equal(t, 5*time.Second, after(5).press("Pause").clock())
		assert.Equal(t, 5*time.Second, after(20).press("Resume").clock())
		assert.Equal(t, 7*time.Second, after(2).drop("2").press("Undo").clock(), "Undo does not rewind it")
		assert.Equal(t, 7*time.Second, after(20).open("/").press("Resume").clock(), "time away does not count")
		assert.Equal(t, 10*time.Second, after(3).drop(firstWins[1:]).clock())
		assert.Equal(t, 10*time.Second, after(20).open("/").clock(), "it stands on a finished board")
	})
}

func TestHeartbeatsKeepTheClockGoingAndNeverCountDouble(t *testing.T) {
	onSite(t, Options{}, func(t *testing.T, s *site) {
		b := s.browser(true).open("/").twoPlayers("4")
		other := b.tab("/").press("Resume")
		for range 8 {
			time.Sleep(15 * time.Second)
			b.press("Update")
			other.press("Update")
		}
		assert.Equal(t, 2*time.Minute, b.clock())
		time.Sleep(5 * time.Hour)
		assert.Equal(t, 3*time.Minute, b.drop("4").clock(), "a long silence counts as a minute")
	})
}
