package handlers

import (
	"context"
	"net/http"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"fourinarow/engine"
	"fourinarow/engine/solver"
	"fourinarow/views"
)

func TestTheFirstPageIsPlayable(t *testing.T) {
	inBothModes(t, func(t *testing.T, _ *site, b *browser) {
		b.expect("", "playing")
		assert.Equal(t, []string{"computer", "match", "first"}, []string{b.checked("mode"), b.checked("level"), b.checked("side")})
		assert.Equal(t, "4", b.game("rung"))
		assert.Equal(t, []string{"false", "true", ""}, []string{b.game("practice"), b.game("saved"), b.game("first-result")})
		assert.Empty(t, b.stars())
		for _, label := range []string{"Undo", "Redo", "Restart", "Resume", "Play again"} {
			assert.False(t, b.offers(label), label)
		}

		b.drop("4")
		assert.Regexp(t, "^4[1-7]$", b.game("moves"))
		assert.Equal(t, "playing", b.game("state"))
	})
}

func TestHtmxGetsTheDiscBeforeASlowReplyAndNoWholePage(t *testing.T) {
	onSite(t, Options{}, func(t *testing.T, s *site) {
		s.SetQuickReplyTimeout(0)
		s.computerFollows("45")
		b := s.browser(true).open("/")
		b.send(b.form("Column 4")).expect("4", "thinking")
		assert.NotContains(t, b.last.body, "<html")

		b.send(b.form("Column 1")).expect("4", "thinking").expectNotice(views.ReplyPending)
		b.press("Continue").expect("45", "playing")
	})
}

func TestAPlainDropRedirectsToTheLiveBoard(t *testing.T) {
	onSite(t, Options{}, func(t *testing.T, s *site) {
		s.computerFollows("45")
		b := s.browser(false).open("/").drop("4").expect("45", "playing")
		assert.Equal(t, []string{"/", "game"}, []string{b.url.Path, b.url.Fragment})
		assert.False(t, b.offers("Resume"))
	})
}

func TestGamesEnd(t *testing.T) {
	inBothModes(t, func(t *testing.T, _ *site, b *browser) {
		for _, game := range []struct {
			moves, state, result string
			lit                  int
		}{
			{firstWins, "won", "first", 4},
			{secondWins, "won", "second", 4},
			{"1122335566774", "won", "first", 7},
			{drawn, "drawn", "draw", 0},
		} {
			b.twoPlayers(game.moves).expect(game.moves, game.state)
			assert.Equal(t, game.result, b.game("first-result"))
			assert.Equal(t, game.lit, b.page.Find("[data-winning]").Length())
			assert.True(t, b.offers("Play again"))
			b.drop("6").expect(game.moves, game.state).expectNotice(views.GameOver)
		}
	})
}

func TestAFullColumnKeepsTheTurn(t *testing.T) {
	inBothModes(t, func(_ *testing.T, _ *site, b *browser) {
		b.twoPlayers("4444444").expect("444444", "playing").expectNotice(views.ColumnFull)
		b.drop("3").expect("4444443", "playing")
	})
}

func TestABadFormChangesNothingAndShowsTheBoard(t *testing.T) {
	inBothModes(t, func(t *testing.T, s *site, b *browser) {
		b.twoPlayers("44")
		for _, bad := range []struct {
			button, field string
			notice        views.Notice
		}{
			{"Column 1", "column=0", views.NoSuchColumn},
			{"Column 1", "column=8", views.NoSuchColumn},
			{"Column 1", "column=four", views.NoSuchColumn},
			{"Column 1", "seen=", views.Stale},
			{"Column 1", "round=forged", views.NotUnderstood},
			{"New round", "mode=online", views.NotUnderstood},
			{"New round", "level=brutal", views.NotUnderstood},
			{"New round", "side=third", views.NotUnderstood},
			{"Save", "theme=neon", views.NotUnderstood},
			{"Sound", "toggle-sound=loud", views.NotUnderstood},
			{"Invite", "host=third", views.NotUnderstood},
			{"Redo", "extra=1", views.NothingToRedo},
		} {
			assert.False(t, s.writes(func() { b.press(bad.button, bad.field) }), bad.field)
			assert.Equal(t, http.StatusOK, b.last.status)
			b.expect("44", "playing").expectNotice(bad.notice)
		}
	})
}

func TestTheComputerOpensForAPlayerWhoIsSecond(t *testing.T) {
	inBothModes(t, func(t *testing.T, s *site, b *browser) {
		s.computerFollows("415")
		b.press("New round", "side=second").expect("4", "playing")
		assert.Empty(t, b.stars(), "the computer's disc earns nothing")
		b.drop("1").expect("415", "playing")
	})
}

func TestTheChosenLevelReplies(t *testing.T) {
	inBothModes(t, func(t *testing.T, s *site, b *browser) {
		var asked engine.Opponent
		s.game.opponent = func(_ context.Context, _ *solver.Solver, level engine.Opponent, _ engine.Board, _ uint64) (engine.Column, error) {
			asked = level
			return 1, nil
		}
		for name, level := range map[string]engine.Opponent{
			"easy": engine.Easy, "normal": engine.Normal, "medium": engine.Normal, "hard": engine.Hard, "perfect": engine.Perfect,
		} {
			b.press("New round", "level="+name).drop("4").expect("41", "playing")
			assert.Equal(t, level, asked, name)
		}
	})
}

func TestRepliesRepeatWithinAnAttemptAndVaryBetweenRounds(t *testing.T) {
	inBothModes(t, func(t *testing.T, _ *site, b *browser) {
		replies := map[string]bool{}
		for round := 0; len(replies) < 3; round++ {
			require.Less(t, round, 50)
			game := b.press("New round", "level=easy").drop("4").game("moves")
			replies[game] = true
			b.press("Undo").drop("4").expect(game, "playing")
			b.press("Restart").drop("4").expect(game, "playing")
		}
	})
}

func TestAChoiceAppliesAtOnceUntilThePlayersFirstDisc(t *testing.T) {
	onSite(t, Options{}, func(t *testing.T, s *site) {
		s.computerFollows("415")
		b := s.browser(true).open("/")
		b.press("Choose", "side=second").expect("4", "playing")
		b.press("Choose", "mode=local").expect("", "playing")
		b.press("Choose", "mode=computer", "side=second", "level=hard").drop("1").expect("415", "playing")
		assert.NotContains(t, b.text(), "next round")

		b.press("Choose", "mode=local").expect("415", "playing")
		assert.Contains(t, b.text(), "next round")
		assert.Equal(t, "local", b.open("/").checked("mode"))
		b.press("New round").drop("7").expect("7", "playing")
	})
}

func TestTwoPlayersKeepTheLevelAndSideForLater(t *testing.T) {
	inBothModes(t, func(t *testing.T, _ *site, b *browser) {
		b.press("New round", "mode=local", "level=hard", "side=second").expect("", "playing")
		assert.Contains(t, b.text(), "Red’s turn")
		assert.Contains(t, b.drop("4").text(), "Gold’s turn")
		b.open("/")
		assert.Equal(t, []string{"local", "hard", "second"}, []string{b.checked("mode"), b.checked("level"), b.checked("side")})
	})
}

func TestPlayAgainKeepsTheLastMatchupWhateverIsChosen(t *testing.T) {
	inBothModes(t, func(t *testing.T, _ *site, b *browser) {
		b.twoPlayers(firstWins).press("Undo").press("Redo").press("Choose", "mode=computer")
		b.press("Play again", "mode=computer").drop("4").expect("4", "playing")
		assert.Equal(t, []string{"", "false"}, []string{b.game("first-result"), b.game("practice")})
	})
}

func TestSettingsAreSavedAndLeaveOtherTabsUpToDate(t *testing.T) {
	inBothModes(t, func(t *testing.T, _ *site, b *browser) {
		b.twoPlayers("4")
		assert.Equal(t, []string{"red", "system", "off", "on"}, settingsOf(b))
		b.tab("/").press("Save", "colours=yellow", "theme=dark", "sound=on", "shortcuts=off")

		b.drop("5").expect("45", "playing")
		assert.Contains(t, b.text(), "Yellow’s turn")
		assert.Equal(t, []string{"yellow", "dark", "on", "off"}, settingsOf(b.open("/")))
		assert.Equal(t, "off", b.press("Sound").checked("sound"))
		for _, path := range []string{"/stats", "/guide", "/faq", "/history", "/puzzles", "/nowhere"} {
			assert.Equal(t, "dark", b.open(path).page.AttrOr("data-theme", ""), path)
		}
	})
}

func settingsOf(b *browser) []string {
	return []string{b.checked("colours"), b.checked("theme"), b.checked("sound"), b.checked("shortcuts")}
}

func TestTheFullScreenLayoutLastsWithJavaScriptOff(t *testing.T) {
	onSite(t, Options{}, func(t *testing.T, s *site) {
		b := s.browser(false).open("/").twoPlayers("4").press("Full screen").drop("5").expect("45", "playing")
		assert.True(t, b.page.HasClass("full"))
		assert.False(t, b.press("Back").expect("45", "playing").page.HasClass("full"))
	})
}
