package handlers

import (
	"net/http"
	"net/url"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"fourinarow/views"
)

func TestAnActionWhoseAnswerWasLostIsDoneOnceWithNoError(t *testing.T) {
	for _, action := range [][]string{
		{"Column 1"}, {"Column 1", "level=hard"}, {"Undo"}, {"Redo"}, {"Restart"}, {"Hint"}, {"New round"},
		{"New round", "mode=computer"}, {"Play again"}, {"Pause"}, {"Choose", "mode=computer", "level=match"}, {"Sound"}, {"End sitting"},
	} {
		t.Run(strings.Join(action, " "), func(t *testing.T) {
			inBothModes(t, func(t *testing.T, s *site, b *browser) {
				b.playFromLateGame("mode=local").press("Choose", "mode=local").drop("13").press("Undo")
				form := b.form(action[0], action[1:]...)
				require.Equal(t, http.StatusOK, b.exchange(b.request(t.Context(), form)).status)
				once := s.Viewer(s.idOf(b))

				b.send(form)
				assert.Equal(t, once, s.Viewer(s.idOf(b)))
				assert.Equal(t, once.Attempt.Game().String(), b.game("moves"))
				assert.NotContains(t, b.text(), "nothing changed")
			})
		})
	}
}

func TestADropSentAgainAfterTheReplyIsNotPlayedAgain(t *testing.T) {
	inBothModes(t, func(t *testing.T, s *site, b *browser) {
		s.computerFollows("4141")
		form := b.form("Column 4")
		b.send(form).awaitReply().send(form).expect("41", "playing")
		assert.NotContains(t, b.text(), "nothing changed")
		b.drop("4").send(form).expect("4141", "playing").expectNotice(views.Stale)
	})
}

func TestARoundStartedFromAnotherPageIsStartedOnce(t *testing.T) {
	for path, fields := range map[string]url.Values{"/start": {"level": {"rung-5"}}, "/play-from": {"moves": {"44"}}} {
		onSite(t, Options{}, func(t *testing.T, s *site) {
			b := s.browser(false).open("/").twoPlayers("4")
			form := submission{method: http.MethodPost, action: path, fields: fields}
			b.send(form)
			assert.False(t, s.writes(func() { b.send(form) }), path)
			started := b.game("moves")
			b.drop("1").send(form).expect(started, "playing")
		})
	}
}

func TestTimeAwayDoesNotCountEvenIfThePauseWasLost(t *testing.T) {
	for _, button := range []string{"Column 1", "Pause", "Update", "Undo"} {
		onSite(t, Options{}, func(t *testing.T, s *site) {
			b := s.browser(true).open("/").twoPlayers("44")
			time.Sleep(50 * time.Second)
			assert.Equal(t, 3*time.Second, b.press(button, "active=3000").clock(), button)
			assert.Equal(t, 3*time.Second, b.press("Update", "active=0").clock(), "it is never rewound")
			assert.Equal(t, 3*time.Second, b.press("Update", "active=99000").clock(), "nor put forward")
		})
	}
}

func TestAPageClaimsNoSaveBeforeItsCookieHasComeBack(t *testing.T) {
	inBothModes(t, func(t *testing.T, _ *site, b *browser) {
		const claim = "Every move is saved"
		assert.NotContains(t, b.text(), claim)
		assert.Contains(t, b.press("Update").text(), claim)
		b.client.Jar = nil
		assert.NotContains(t, b.open("/").text(), claim)
		assert.NotContains(t, b.press("Update").expectUnsaved(views.CookiesBlocked).text(), claim)
	})
}

func TestARoundGoesOnUnsavedIfItsCookieIsCleared(t *testing.T) {
	inBothModes(t, func(t *testing.T, s *site, b *browser) {
		s.against(b, "hard", firstWins[:4])
		s.computerFollows(firstWins)
		b.client.Jar = s.browser(false).client.Jar
		b.drop("1").expect(firstWins[:6], "playing").expectUnsaved(views.CookiesBlocked)
		assert.NotContains(t, b.text(), views.Stale.Text())
		assert.Equal(t, "10", b.press("Undo").expect(firstWins[:4], "playing").game("rung"))
		next := b.form("New round")
		if b.last.header.Get("Cookie-Missing") != "" { // as cookie.js sends it
			next.action, next.target = next.action+"?with-cookie", ""
		}
		assert.Equal(t, []string{"true", "10"}, []string{b.send(next).game("saved"), b.game("rung")})
	})
}

func TestWithJavaScriptOffTheTitleSaysTheLastMoves(t *testing.T) {
	onSite(t, Options{}, func(t *testing.T, s *site) {
		s.computerFollows("45")
		b := s.browser(false).open("/")
		assert.Equal(t, "Four in a Row", b.page.Find("title").Text())
		assert.Regexp(t, "^Red drops in column 4, row 1. Gold drops in column 5, row 1. Your turn.", b.drop("4").page.Find("title").Text())
	})
}
