package handlers

import (
	"math/rand/v2"
	"strconv"
	"strings"
	"testing"

	"github.com/PuerkitoBio/goquery"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"fourinarow/views"
)

func TestWhatADropDoesNotSendAgainIsAsItWouldBe(t *testing.T) {
	for _, matchup := range [][]string{{"mode=local"}, {"mode=computer", "level=match"}} {
		onSite(t, Options{}, func(t *testing.T, s *site) {
			b, dice, spared := s.browser(true).open("/").press("New round", matchup...), rand.New(rand.NewPCG(1, 2)), 0
			buttons := []string{"Undo", "Redo", "Pause", "Resume", "Restart", "Hint", "End"}
			beside := func() []string {
				return b.page.Find("#tools, #more-tools, #leaving, #star-strip").Map(func(_ int, part *goquery.Selection) string {
					html, _ := part.Html()
					return html
				})
			}
			for range 150 {
				label := "Column " + strconv.Itoa(1+dice.IntN(7))
				if other := buttons[dice.IntN(len(buttons))]; dice.IntN(6) == 0 && b.offers(other) {
					label = other
				}
				if b.game("state") == "won" || b.game("state") == "drawn" {
					label = "New round"
				}
				if b.press(label).awaitReply(); !strings.Contains(b.last.body, `id="tools"`) {
					spared++
					held := beside()
					require.Contains(t, b.press("Update").last.body, `id="tools"`)
					require.Equal(t, beside(), held)
				}
			}
			assert.NotZero(t, spared)
		})
	}
}

func TestATapOnAFinishedBoardKeepsHowItEnded(t *testing.T) {
	inBothModes(t, func(t *testing.T, _ *site, b *browser) {
		ending := words(b.twoPlayers(firstWins).page.Find("#game .under p").First())
		require.NotEmpty(t, ending)
		assert.Equal(t, views.GameOver.Text()+" "+ending, words(b.drop("4").page.Find("#game .under p").First()))
	})
}

func TestTwoPlayersIsOneTapAndThrowsNoRoundAway(t *testing.T) {
	inBothModes(t, func(t *testing.T, s *site, b *browser) {
		assert.Equal(t, "local", b.press("Two players").drop("45").expect("45", "playing").checked("mode"))

		s.against(b, "easy", firstWins[:4]).press("Two players").expect(firstWins[:4], "playing")
		assert.Contains(t, b.text(), "next round: Two players.")

		s.against(b, "easy", firstWins).press("Two players").expect("", "playing")
		assert.Contains(t, b.text(), "Red’s turn")
	})
}
