package handlers

import (
	"math/rand/v2"
	"strconv"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"fourinarow/views"
)

func TestToolsThatAreNotSentAgainAreAsTheyWouldBe(t *testing.T) {
	onSite(t, Options{}, func(t *testing.T, s *site) {
		b, dice, spared := s.browser(true).open("/").playFromLateGame("mode=local"), rand.New(rand.NewPCG(1, 2)), 0
		buttons := []string{"Undo", "Redo", "Pause", "Resume", "Restart", "Hint", "End"}
		for range 150 {
			label := "Column " + strconv.Itoa(1+dice.IntN(7))
			if other := buttons[dice.IntN(len(buttons))]; dice.IntN(4) == 0 && b.offers(other) {
				label = other
			}
			if b.game("state") == "won" || b.game("state") == "drawn" {
				label = "Undo"
			}
			if !strings.Contains(b.press(label).last.body, `id="tools"`) {
				spared++
				held, _ := b.page.Find("#tools").Html()
				fresh, _ := b.press("Update").page.Find("#tools").Html()
				require.Contains(t, b.last.body, `id="tools"`)
				require.Equal(t, fresh, held)
			}
		}
		assert.NotZero(t, spared)
	})
}

func TestATapOnAFinishedBoardKeepsHowItEnded(t *testing.T) {
	inBothModes(t, func(t *testing.T, _ *site, b *browser) {
		ending := words(b.twoPlayers(firstWins).page.Find("#game .under p").First())
		require.NotEmpty(t, ending)
		assert.Equal(t, views.GameOver.Text()+" "+ending, words(b.drop("4").page.Find("#game .under p").First()))
	})
}

func TestTheTurnsDetailNamesTheComputerWhileItThinksAndOnceItIsBeaten(t *testing.T) {
	onSite(t, Options{}, func(t *testing.T, s *site) {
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
