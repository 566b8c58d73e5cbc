package handlers

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"fourinarow/views"
)

func TestATapOnAFinishedBoardKeepsHowItEnded(t *testing.T) {
	inBothModes(t, func(t *testing.T, _ *site, b *browser) {
		ending := words(b.twoPlayers(firstWins).page.Find("#game .under p").First())
		require.NotEmpty(t, ending)
		assert.Equal(t, views.GameOver.Text()+" "+ending, words(b.drop("4").page.Find("#game .under p").First()))
	})
}

func TestTheTurnsDetailNamesTheComputerWhileItThinksAndOnceItIsBeaten(t *testing.T) {
	onSite(t, Options{}, func(t *testing.T, s *site) {
		s.SetQuickReplyTimeout(0)
		b := s.against(s.browser(true).open("/"), "hard", firstWins[:6])
		detail := func() string { return words(b.page.Find("#headline + span")) }
		s.computerFollows(secondWins)
		assert.Equal(t, "You are Red", detail())
		assert.Regexp(t, `^You beat .*Hard`, words(b.drop("1").page.Find("#headline + span")))
		b.press("Undo").send(b.form("Column 3")).expect(secondWins[:7], "thinking")
		assert.Regexp(t, `Hard.* is Gold$`, detail())
		b.awaitReply().expect(secondWins, "won")
		assert.Regexp(t, `Hard.* is Gold$`, detail())
	})
}
