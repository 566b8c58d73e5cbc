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

func TestTwoPlayersIsOneTapAndThrowsNoRoundAway(t *testing.T) {
	inBothModes(t, func(t *testing.T, s *site, b *browser) {
		assert.Equal(t, "local", b.press("Two players").drop("45").expect("45", "playing").checked("mode"))

		s.against(b, "easy", firstWins[:4]).press("Two players").expect(firstWins[:4], "playing")
		assert.Contains(t, b.text(), "next round: Two players.")

		s.against(b, "easy", firstWins).press("Two players").expect("", "playing")
		assert.Contains(t, b.text(), "Red’s turn")
	})
}
