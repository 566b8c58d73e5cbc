package handlers

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"fourinarow/views"
)

// In mustBlock the computer has three in column 2. Its fourth follows any other column.
const mustBlock = "121232"

func TestAHintFirstSaysWhatToLookForAndMarksNoColumn(t *testing.T) {
	inBothModes(t, func(t *testing.T, s *site, b *browser) {
		s.against(b, "normal", mustBlock).press("Hint")
		assert.Equal(t, "Fox can win next move. Where?", words(b.page.Find(".under > p")))
		assert.Empty(t, b.advised())
		assert.False(t, b.has("#game .marked, .show-me[open]"))
		assert.NotRegexp(t, `\d`, b.game("say"))

		assert.Contains(t, words(b.page.Find(".show-me [data-reason=blocks]")), "Column 2")
		assert.Regexp(t, "^2", b.attr("[data-line]", "data-line"))
		assert.Equal(t, "true", b.game("practice"))
	})
}

// warned has Warn me on, and has just failed to block.
func (s *site) warned(b *browser) *browser {
	b.t.Helper()
	s.against(b.press("Save", "warn=on"), "normal", mustBlock)
	require.Equal(b.t, "false", b.game("practice"), "sound moves bring no warning")
	s.computerFollows(mustBlock + "72")
	return b.drop("7").expectWarning()
}

func (b *browser) expectWarning() *browser {
	b.t.Helper()
	b.expect(mustBlock+"7", "playing")
	assert.True(b.t, b.has("#game[data-warning][data-practice=true] #cell24.marked"))
	assert.Contains(b.t, words(b.page.Find("#game [data-reason]")), "Fox")
	assert.True(b.t, b.offers("Take it back") && b.offers("Play on"))
	return b
}

func TestWarnMeStartsOffAndLeavesTwoPlayersAlone(t *testing.T) {
	inBothModes(t, func(t *testing.T, s *site, b *browser) {
		assert.Equal(t, "off", b.checked("warn"))
		s.against(b, "normal", mustBlock+"72").expect(mustBlock+"72", "won")
		b.press("Save", "warn=on").twoPlayers(mustBlock+"72").expect(mustBlock+"72", "won")
		assert.Equal(t, "false", b.game("practice"))
	})
}

func TestTheReplyToABlunderWaitsForOneOfTwoAnswers(t *testing.T) {
	inBothModes(t, func(t *testing.T, s *site, b *browser) {
		reply := s.warned(b).form("Undo")
		reply.action = "/reply"
		b.send(reply).drop("2").expectWarning()
		b.press("Take it back").expect(mustBlock, "playing")
		assert.False(t, b.offers("Play on"))

		playOn := b.drop("7").expectWarning().form("Play on")
		b.send(playOn).send(playOn).expect(mustBlock+"72", "won")
		assert.NotContains(t, b.text(), views.Stale.Text())
		assert.Equal(t, 1, b.stats()["normal-losses"])
	})
}

func TestAWarningSurvivesAReloadResumeAndRedo(t *testing.T) {
	inBothModes(t, func(_ *testing.T, s *site, b *browser) {
		s.warned(b)
		s.restart()
		b.open("/").expect(mustBlock+"7", "paused").press("Resume").expectWarning()
		b.press("Undo").press("Redo").expectWarning()
	})
}

func TestWarnMeWorksWithCookiesBlocked(t *testing.T) {
	inBothModes(t, func(_ *testing.T, s *site, b *browser) {
		b.client.Jar = nil
		s.warned(b).press("Pause").press("Play on").expect(mustBlock+"72", "won")
	})
}

func TestADiscThatTheCoachCannotCheckStandsAndThePageSaysSo(t *testing.T) {
	inBothModes(t, func(t *testing.T, s *site, b *browser) {
		defer s.coaching.Suspend()()
		s.against(b.press("Save", "warn=on"), "normal", "41").expect("41", "playing").expectNotice(views.DiscUnchecked)
		assert.Equal(t, "false", b.game("practice"))
	})
}

func TestReviewOpensTheGameThatIsOnTheBoard(t *testing.T) {
	inBothModes(t, func(t *testing.T, s *site, b *browser) {
		lost := s.against(b, "normal", secondWins).attr("#review", "href")
		assert.Equal(t, lost+"/latest", b.press("Undo").drop("1").expect(firstWins, "won").attr("#review", "href"))
		assert.Equal(t, lost, b.press("Undo").drop("3").expect(secondWins, "won").attr("#review", "href"))
	})
}
