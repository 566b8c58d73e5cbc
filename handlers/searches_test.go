package handlers

import (
	"context"
	"net/http"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"fourinarow/engine/solver"
	"fourinarow/views"
)

// advised names the columns that the board marks as best.
func (b *browser) advised() (columns string) {
	for _, column := range b.page.Find("button[name=column][aria-label*=best]").EachIter() {
		columns += column.AttrOr("value", "")
	}
	return columns
}

func TestAHintGivesABestColumnUntilTheBoardChanges(t *testing.T) {
	inBothModes(t, func(t *testing.T, _ *site, b *browser) {
		assert.False(t, b.twoPlayers(lateGame).has("[data-line], [data-reason]"))
		assert.Regexp(t, "^6", b.press("Hint").expect(lateGame, "playing").attr("[data-line]", "data-line"))
		assert.Contains(t, words(b.page.Find("#game")), "You can win in 3 moves")
		assert.Equal(t, "true", b.game("practice"))
		assert.False(t, b.drop("6").has("[data-line], [data-reason]"))
	})
}

func TestThereIsNoHintOnAPausedOrFinishedBoard(t *testing.T) {
	inBothModes(t, func(t *testing.T, s *site, b *browser) {
		assert.False(t, b.twoPlayers("12").press("Pause").offers("Hint"))
		b.press("Hint").expectNotice(views.RoundPaused)
		assert.False(t, b.press("Resume").drop(firstWins[2:]).offers("Hint"))
		b.press("Hint").expectNotice(views.GameOver)
		assert.Equal(t, "false", b.game("practice"))
		assert.Zero(t, s.solver.Nodes())
	})
}

func TestAHintThatTheCoachHasNoRoomForIsNotPractice(t *testing.T) {
	inBothModes(t, func(t *testing.T, s *site, b *browser) {
		s.coaching.Suspend()
		b.drop("4").press("Hint").expectNotice(views.CoachBusy)
		assert.Equal(t, "false", b.game("practice"))
		assert.Len(t, b.drop("4").game("moves"), 4, "replies do not wait for the coach")
	})
}

// askAgain does what a page does by itself while the coach is working.
func (b *browser) askAgain() *browser {
	b.t.Helper()
	require.True(b.t, b.has("main progress"), b.text())
	if b.scripted {
		return b.press("Continue")
	}
	require.NotEmpty(b.t, b.refresh())
	return b.open(b.refresh())
}

func TestABusyCoachSaysSoAndOffersARetry(t *testing.T) {
	inBothModes(t, func(t *testing.T, s *site, b *browser) {
		for path, ready := range map[string]string{
			"/analysis?moves=" + lateGame:              "wins in 3",
			"/review?start=27&moves=" + lateGame + "3": "Who was winning",
		} {
			release := s.coaching.Suspend()
			assert.NotContains(t, b.open(path).askAgain().text(), ready)
			assert.Contains(t, b.text(), "busy")
			assert.False(t, b.has("main progress"))

			release()
			assert.Contains(t, b.press("Try again").text(), ready)
			assert.False(t, b.has("main progress"))
		}
	})
}

func TestALinkToAReviewsStepOutlastsTheWait(t *testing.T) {
	inBothModes(t, func(t *testing.T, s *site, b *browser) {
		release := s.coaching.Suspend()
		b.open("/review?start=26&at=27&moves=" + lateGame + "3")
		release()
		assert.Contains(t, b.askAgain().attr("[aria-current=step]", "aria-label"), "Move 27,")
	})
}

// The tests below run on real time, since they need a search to run out of it.
// With no book and a tiny table, an opening takes minutes.
func siteWithASlowSolver(t *testing.T) *site {
	s := newSite(t, Options{})
	s.solver = solver.New(solver.Options{NoBook: true, TableBytes: 1})
	return s
}

func TestALongReviewAppearsAtOnceAndShowsProgress(t *testing.T) {
	s := siteWithASlowSolver(t)
	b := s.browser(false).open("/review?moves=" + firstWins)
	assert.Equal(t, http.StatusOK, b.last.status)
	assert.Equal(t, "7", b.attr("progress", "max"))
	assert.Less(t, b.number(b.attr("progress", "value")), 7)

	searched := s.solver.Nodes()
	assert.Never(t, func() bool { return s.solver.Nodes() != searched }, 200*time.Millisecond, 20*time.Millisecond, "nobody is asking")
	assert.True(t, b.askAgain().has("progress"))
	assert.Greater(t, s.solver.Nodes(), searched)
}

func TestASearchEndsWithItsRequest(t *testing.T) {
	s := siteWithASlowSolver(t)
	b := s.browser(true).open("/")
	ctx, leave := context.WithCancel(t.Context())
	b.start(ctx, b.form("Hint"))
	require.Eventually(t, func() bool { return s.solver.Nodes() > 0 }, searchTimeout/2, time.Millisecond)

	leave()
	require.Eventually(t, func() bool { return len(s.routesLogged("/hint")) > 0 }, searchTimeout/2, time.Millisecond)
	assert.Equal(t, "false", b.open("/").game("practice"))
}
