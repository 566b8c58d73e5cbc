package handlers

import (
	"context"
	"testing"
	"testing/synctest"
	"time"

	"github.com/stretchr/testify/assert"

	"fourinarow/engine"
	"fourinarow/engine/solver"
	"fourinarow/views"
)

// slowComputer makes each search wait until it is given its column, or its context ends.
func (s *site) slowComputer() chan<- engine.Column {
	columns := make(chan engine.Column)
	s.game.opponent = func(ctx context.Context, _ *solver.Solver, _ engine.Opponent, _ engine.Board, _ uint64) (engine.Column, error) {
		select {
		case column := <-columns:
			return column, nil
		case <-ctx.Done():
			return 0, ctx.Err()
		}
	}
	return columns
}

// searching is a page that has played column 5 after "41", and whose reply is being searched for.
func searching(ctx context.Context, s *site) (b *browser, reply chan<- engine.Column, finish func() *browser) {
	b = s.against(s.browser(true).open("/"), "normal", "41")
	reply = s.slowComputer()
	b.send(b.form("Column 5"))
	finish = b.start(ctx, b.form("Continue"))
	synctest.Wait()
	return b, reply, finish
}

func TestACommandRacingTheReply(t *testing.T) {
	for _, race := range []struct{ button, state, ifFirst, ifSecond string }{
		{"Undo", "playing", "41", "41"},
		{"Pause", "paused", "415", "4152"},
		{"Restart", "playing", "", ""},
		{"New round", "playing", "", ""},
	} {
		t.Run(race.button+" first", func(t *testing.T) {
			onSite(t, Options{}, func(t *testing.T, s *site) {
				b, reply, finish := searching(t.Context(), s)
				b.press(race.button).expect(race.ifFirst, race.state)
				assert.False(t, s.writes(func() {
					reply <- 2
					finish().expect(race.ifFirst, race.state)
				}))
			})
		})
		t.Run(race.button+" second", func(t *testing.T) {
			onSite(t, Options{}, func(t *testing.T, s *site) {
				b, reply, finish := searching(t.Context(), s)
				pressed := b.form(race.button)
				reply <- 2
				finish().expect("4152", "playing")
				b.send(pressed).expect(race.ifSecond, race.state)
				assert.NotContains(t, b.text(), views.Stale.Text())
			})
		})
	}
}

func TestAReplyNeverLandsOnAnotherPosition(t *testing.T) {
	onSite(t, Options{}, func(t *testing.T, s *site) {
		b, reply, finish := searching(t.Context(), s)
		b.press("Undo").send(b.form("Column 7")).expect("417", "thinking")
		reply <- 2
		finish().expect("417", "thinking")
	})
}

func TestAnAbandonedRequestStopsItsSearch(t *testing.T) {
	onSite(t, Options{}, func(t *testing.T, s *site) {
		ctx, abort := context.WithCancel(t.Context())
		b, reply, _ := searching(ctx, s)
		abort()
		synctest.Wait()
		select {
		case reply <- 2:
			assert.Fail(t, "the search went on")
		default:
		}
		b.open("/").expect("415", "paused")
	})
}

func TestAPendingReplyWaitsForResume(t *testing.T) {
	inBothModes(t, func(_ *testing.T, s *site, b *browser) {
		s.slowComputer()
		left := b.tab("/")
		left.scripted = true
		left.send(left.open("/").form("Column 4")).expect("4", "thinking")

		s.computerFollows("41")
		b.open("/").expect("4", "paused").drop("3").press("Sound").expect("4", "paused")
		b.press("Resume").expect("41", "playing")
	})
}

func TestADoubleClickWithJavaScriptOffDropsOneDiscAndGetsItsReply(t *testing.T) {
	onSite(t, Options{}, func(t *testing.T, s *site) {
		reply := s.slowComputer()
		b := s.browser(false).open("/")
		click := b.form("Column 4")
		ctx, abort := context.WithCancel(t.Context())
		b.start(ctx, click)
		synctest.Wait()
		abort()
		synctest.Wait()

		finish := b.start(t.Context(), click)
		reply <- 1
		finish().expect("41", "playing")
	})
}

func TestPerfectIsHeldUpWhenBusyAndNeverPlaysAWeakerMove(t *testing.T) {
	inBothModes(t, func(t *testing.T, s *site, b *browser) {
		release := s.perfectReplies.Suspend()
		b.playFromLateGame("level=perfect", "side=second").expect(lateGame, "thinking").expectNotice(views.ReplyHeldUp)
		assert.True(t, b.offers("Continue"))

		other := s.browser(b.scripted).open("/").press("New round", "level=hard").drop("4")
		assert.Len(t, other.game("moves"), 2, "the other levels have their own allowance")

		release()
		b.press("Continue").expect(lateGame+"6", "playing")
	})
}

func TestASearchThatTakesTooLongIsHeldUp(t *testing.T) {
	inBothModes(t, func(t *testing.T, s *site, b *browser) {
		s.slowComputer()
		start := time.Now()
		b.drop("4").expect("4", "thinking").expectNotice(views.ReplyHeldUp)
		assert.Equal(t, defaultQuickReplyTimeout+replyTimeout, time.Since(start), "it is searched for briefly, and then once in full")
		b.press("Undo").expect("", "playing")
	})
}

func TestAQuickReplyComesInTheDropsAnswerAndStandsWithItsResult(t *testing.T) {
	onSite(t, Options{}, func(t *testing.T, s *site) {
		b := s.against(s.browser(true).open("/"), "hard", secondWins[:6])
		s.computerFollows(secondWins)
		drop := b.form("Column 3")
		b.send(drop).expect(secondWins, "won")
		assert.Equal(t, 2, b.page.Find("[data-fall]").Length())
		assert.False(t, s.writes(func() { b.send(drop).expect(secondWins, "won") }), "the same drop again")
		assert.NotContains(t, b.text(), views.Stale.Text())

		b.press("Undo").expect(secondWins[:6], "playing")
		assert.Equal(t, 1, b.stats()["hard-losses"])
	})
}

func TestAQuickReplyIsTheOneThatUndoCannotChange(t *testing.T) {
	onSite(t, Options{}, func(t *testing.T, s *site) {
		for range 8 {
			b := s.browser(true).open("/") // whose first drop also stores the player
			first := b.send(b.form("Column 1")).game("moves")
			assert.Len(t, first, 2)
			assert.Equal(t, first, b.press("Undo").drop("1").game("moves"))
		}
	})
}

func TestADropIsSavedThoughItsRequestIsAbandonedDuringTheSearch(t *testing.T) {
	onSite(t, Options{}, func(t *testing.T, s *site) {
		s.slowComputer()
		b := s.browser(true).open("/")
		ctx, abort := context.WithCancel(t.Context())
		b.start(ctx, b.form("Column 4"))
		synctest.Wait()
		abort()
		synctest.Wait()
		b.open("/").expect("4", "paused")
	})
}

func TestAQuickReplyNeverLandsInARoundThatBeganDuringItsSearch(t *testing.T) {
	onSite(t, Options{}, func(t *testing.T, s *site) {
		b := s.against(s.browser(true).open("/"), "normal", "")
		reply := s.slowComputer()
		finish := b.start(t.Context(), b.form("Column 4"))
		synctest.Wait()
		b.tab("/").press("New round")
		reply <- 2
		finish().expect("", "playing").expectNotice(views.Stale)
	})
}
