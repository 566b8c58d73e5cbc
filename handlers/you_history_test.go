package handlers

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestHistoryListsNothingWithNoDiscToReview(t *testing.T) {
	inBothModes(t, func(t *testing.T, s *site, b *browser) {
		b.twoPlayers("4").press("Undo").twoPlayers("45").press("Restart").twoPlayers(firstWins)
		require.Equal(t, 1, b.history().Length())

		s.copyHistory(2 * historyPage) // and empty the copies, as release 1 stored such rounds
		_, err := s.database().Exec(`UPDATE history SET game = '', result = 0
			WHERE began NOT IN (SELECT min(began) FROM history UNION SELECT max(began) FROM history)`)
		require.NoError(t, err)
		assert.Equal(t, 2, b.open("/history").entries().Length())
		assert.False(t, b.has("[rel=next]"))
	})
}

func TestHistoryNamesTheRungAndHowALinkedGameEnded(t *testing.T) {
	onSite(t, Options{}, func(t *testing.T, s *site) {
		host, guest := pair(s.against(s.browser(false).open("/"), "match", missedWin), s.browser(false))
		match := host.url.Path
		host.reload().drop("4")
		guest.reload().drop("4").press("Resign")

		rows := host.open("/history").entries()
		assert.Regexp(t, `^Win A friend by link, playing first .*resigned`, words(rows.Eq(0)))
		assert.Regexp(t, `^Loss Match me: Frog, playing first`, words(rows.Eq(1)))
		assert.Equal(t, match, host.follow("Go to the match").url.Path)
	})
}

func TestALinkedGameLostBeforeItsFirstDiscIsListedWithNoReview(t *testing.T) {
	onSite(t, Options{}, func(t *testing.T, s *site) {
		host, guest := pair(s.browser(false).open("/"), s.browser(false))
		guest.press("Resign")
		assert.Regexp(t, `Win A friend by link.*resigned.*Go to the match`, host.open("/history").text())
		assert.Zero(t, host.entries().Length())
	})
}
