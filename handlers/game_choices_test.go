package handlers

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"fourinarow/views"
)

func TestAnyButtonSavesChangedChoicesAndSettings(t *testing.T) {
	for _, button := range []string{
		"Column 1", "Column 4", "Undo", "Redo", "Restart", "Pause", "Hint", "Analyse", "New round", "Play again",
		"Save", "Choose", "Sound", "Full screen", "End sitting", "Invite",
	} {
		t.Run(button, func(t *testing.T) {
			inBothModes(t, func(t *testing.T, _ *site, b *browser) {
				b.twoPlayers("444444").press(button, "mode=computer", "level=hard", "theme=dark").open("/")
				assert.Equal(t, []string{"computer", "hard", "dark"}, []string{b.checked("mode"), b.checked("level"), b.checked("theme")})
			})
		})
	}
}

func TestALevelPickedInMidRoundIsThatOfTheNextRound(t *testing.T) {
	inBothModes(t, func(t *testing.T, s *site, b *browser) {
		s.computerFollows("4141")
		b.drop("4").press("Column 4", "level=hard").expect("4141", "playing")
		assert.Equal(t, "4", b.game("rung"))
		assert.Contains(t, b.text(), "next round: Tiger.")
		assert.Equal(t, "10", b.press("New round").game("rung"))
	})
}

func TestAChoiceSentWithTheFirstDiscAppliesToIt(t *testing.T) {
	inBothModes(t, func(t *testing.T, _ *site, b *browser) {
		b.press("Column 4", "mode=local").expect("4", "playing")
		assert.Contains(t, b.text(), "Gold’s turn")
	})
}

func TestADropIsNotPlayedOnABoardThatItsChoiceHasChanged(t *testing.T) {
	inBothModes(t, func(t *testing.T, s *site, b *browser) {
		s.computerFollows("4")
		b.send(b.form("Column 1", "side=second")).expectNotice(views.BoardChanged).awaitReply().expect("4", "playing")
		b.press("Hint", "mode=local").expect("", "playing").expectNotice(views.BoardChanged)
		assert.Equal(t, "false", b.game("practice"))
	})
}

func TestAnOldTabRevertsNothing(t *testing.T) {
	inBothModes(t, func(t *testing.T, _ *site, b *browser) {
		b.drop("4").tab("/").press("Save", "level=hard", "theme=dark")
		b.press("Save", "colours=yellow")
		assert.Equal(t, []string{"hard", "dark", "yellow"}, []string{b.checked("level"), b.checked("theme"), b.checked("colours")})
		b.tab("/").press("Choose", "level=easy")
		assert.Equal(t, "3", b.press("New round").game("rung"))
	})
}

func TestNewRoundLeadsOnAFinishedBoardOnceTheChoiceHasChanged(t *testing.T) {
	inBothModes(t, func(t *testing.T, s *site, b *browser) {
		leading := func() []bool { return []bool{b.has("#again.primary"), b.has("#new-round.primary")} }
		s.against(b, "easy", secondWins)
		assert.Equal(t, []bool{true, false}, leading())
		b.press("Choose", "level=hard")
		assert.Equal(t, []bool{false, true}, leading())
	})
}

func TestLookingAtTheInvitationChoosesNothing(t *testing.T) {
	inBothModes(t, func(t *testing.T, _ *site, b *browser) {
		b.twoPlayers("").press("Choose", "mode=link").press("Column 4", "mode=link").expect("4", "playing")
		assert.Equal(t, "local", b.press("New round", "mode=link").checked("mode"))
		assert.Contains(t, b.press("Save", "mode=link").url.Path, "/m/", "Enter in a field of the invitation")
	})
}

func TestMatchMeIsChosenOrOffered(t *testing.T) {
	inBothModes(t, func(t *testing.T, s *site, b *browser) {
		assert.Equal(t, []string{"4", "match"}, []string{b.press("New round", "level=hard").press("Choose", "level=match").game("rung"), b.checked("level")})
		assert.Contains(t, b.text(), "Match me, rung 4")

		s.against(b, "hard", secondWins)
		assert.False(t, b.offers("Try Match me"))
		s.against(b, "hard", secondWins).press("Try Match me").expect("", "playing")
		assert.Equal(t, "4", b.game("rung"))

		b.press("New round", "level=rung-5").drop("1").press("Choose", "level=match")
		assert.Equal(t, "5", b.game("rung"), "a round that has begun keeps its opponent")
		assert.Contains(t, b.text(), "next round: Match me.")
	})
}

func TestAnyRungCanBeChosen(t *testing.T) {
	inBothModes(t, func(t *testing.T, s *site, b *browser) {
		assert.Equal(t, "rung-9", b.press("New round", "level=rung-9").checked("level"))
		assert.Equal(t, "normal", b.press("New round", "level=rung-7").checked("level"))
		assert.False(t, b.has("[value=rung-9][checked]"))
		for _, unknown := range []string{"rung-0", "rung-13", "rung-"} {
			assert.False(t, s.writes(func() { b.press("New round", "level="+unknown).expectNotice(views.NoSuchRung) }))
		}
	})
}

func TestARoundFromASetPositionDoesNotSpeakOfAChoiceThatWasNotMade(t *testing.T) {
	inBothModes(t, func(t *testing.T, _ *site, b *browser) {
		assert.NotContains(t, b.playFromLateGame("mode=local").text(), "next round")
		assert.Contains(t, b.press("Choose", "level=hard").text(), "next round: Tiger.")
	})
}

func TestTheDiscThatEndsTheTwoPlayersScoreSaysSo(t *testing.T) {
	inBothModes(t, func(t *testing.T, s *site, b *browser) {
		assert.Contains(t, s.against(b.twoPlayers(firstWins), "easy", "").text(), "ends the two players’ score of 1–0")
		s.against(b, "easy", "41").expectNotice(views.ScoreEnded)
		assert.NotContains(t, s.against(b, "easy", "41").text(), views.ScoreEnded.Text())
	})
}

func TestTheNextOpponentUpIsStartedOnce(t *testing.T) {
	for name, cookies := range map[string]bool{"saved": true, "cookies blocked": false} {
		t.Run(name, func(t *testing.T) {
			inBothModes(t, func(t *testing.T, s *site, b *browser) {
				if !cookies {
					b.client.Jar = nil
				}
				next := s.against(b, "easy", firstWins).form("Next")
				b.send(next).send(next).expect("", "playing")
				assert.Equal(t, []string{"4", "rung-4"}, []string{b.game("rung"), b.checked("level")})
				assert.NotContains(t, b.text(), views.Stale.Text())
			})
		})
	}
}
