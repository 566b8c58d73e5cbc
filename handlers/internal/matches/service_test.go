package matches

import (
	"database/sql"
	"fmt"
	"log/slog"
	"net/netip"
	"path/filepath"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"fourinarow/db"
	"fourinarow/engine"
	"fourinarow/engine/match"
	"fourinarow/handlers/internal/compute"
)

// fixture is a service on a real database and on virtual time, with a wall clock that can be set.
type fixture struct {
	*Service
	t        *testing.T
	path     string
	offset   atomic.Int64 // of the wall clock
	panics   atomic.Bool  // at the next failure that is logged
	failures atomic.Int64
}

func withService(t *testing.T, test func(*testing.T, *fixture)) {
	t.Helper()
	t.Parallel()
	synctest.Test(t, func(t *testing.T) {
		f := &fixture{t: t, path: filepath.Join(t.TempDir(), "game.db")}
		store, err := db.Open(t.Context(), f.path)
		require.NoError(t, err)
		background := compute.NewBackground(slog.New(slog.DiscardHandler))
		defer func() {
			background.Stop()
			background.Wait()
			assert.NoError(t, store.Close())
		}()
		f.Service = Start(Config{
			Store: store, Background: background, MaxSubscribers: 10,
			Now: func() time.Time { return time.Now().Add(time.Duration(f.offset.Load())) },
			LogStorage: func(error) {
				if f.failures.Add(1); f.panics.Swap(false) {
					panic("a fault")
				}
			},
		})
		test(t, f)
	})
}

func pass(d time.Duration) {
	time.Sleep(d)
	synctest.Wait()
}

func (f *fixture) match(link string) match.Match {
	f.t.Helper()
	m, err := f.store.Match(link)
	require.NoError(f.t, err)
	return m.Match
}

func (f *fixture) drop(link string, discs int) error {
	return f.Act(f.t.Context(), link, []string{"ann", "bob"}[discs%2], match.Command{Action: match.Drop, Seen: match.Seen{Discs: discs}, Column: 4})
}

// startTimer leaves ann to move, with a whole turn.
func (f *fixture) startTimer(link string, timer match.Timer) {
	f.t.Helper()
	require.NoError(f.t, f.Invite(f.t.Context(), db.Match{Link: link, Match: match.Invite("ann", engine.First, match.Terms{Timer: timer}, f.now())}))
	require.NoError(f.t, f.Act(f.t.Context(), link, "bob", match.Command{Action: match.Join}))
	require.NoError(f.t, f.drop(link, 0))
	require.NoError(f.t, f.drop(link, 1))
	synctest.Wait()
}

// expectTimeoutAfter checks that the timer runs out then, and not before.
func (f *fixture) expectTimeoutAfter(link string, wait time.Duration) {
	f.t.Helper()
	pass(wait - time.Millisecond)
	require.Equal(f.t, match.NotEnded, f.match(link).Ending())
	pass(time.Millisecond)
	require.Equal(f.t, match.Timeout, f.match(link).Ending())
}

func (f *fixture) damage(link string) {
	pool, err := sql.Open("sqlite", f.path)
	require.NoError(f.t, err)
	defer pool.Close()
	_, err = pool.Exec(`UPDATE matches SET game = 'x' WHERE link = ?`, link)
	require.NoError(f.t, err)
}

func TestMoreTimersThanOneBatchRunOutTogether(t *testing.T) {
	withService(t, func(t *testing.T, f *fixture) {
		for i := range batchSize + 1 {
			f.startTimer(fmt.Sprint(i), match.FifteenSeconds)
		}
		f.expectTimeoutAfter("0", 15*time.Second)
		timed, err := f.store.TimedMatches()
		require.NoError(t, err)
		assert.Empty(t, timed)
	})
}

func TestAClockThatJumpsCostsNobodyTime(t *testing.T) {
	for name, c := range map[string]struct {
		timer      match.Timer
		jump, left time.Duration
	}{
		"on":               {match.FifteenSeconds, 2 * time.Minute, 15 * time.Second},
		"back":             {match.FifteenSeconds, -time.Hour, 5 * time.Second},
		"a night of sleep": {match.OneDay, 30 * time.Hour, 24 * time.Hour},
	} {
		t.Run(name, func(t *testing.T) {
			withService(t, func(t *testing.T, f *fixture) {
				f.startTimer("link", c.timer)
				pass(10 * time.Second)
				f.offset.Add(int64(c.jump))
				require.ErrorIs(t, f.drop("link", 3), match.ErrNotYourTurn, "a command that comes first does not find the time run out")
				f.expectTimeoutAfter("link", c.left)
			})
		})
	}
}

func TestAClockThatJumpsIsNoticedWithNoRequest(t *testing.T) {
	withService(t, func(_ *testing.T, f *fixture) {
		f.startTimer("link", match.FifteenSeconds)
		f.offset.Add(int64(2 * time.Minute))
		f.expectTimeoutAfter("link", minSleep+15*time.Second)
	})
}

func TestAProcessThatIsStoppedLosesThatTime(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		w := newWatchdog(time.Now)
		for late, want := range map[time.Duration]time.Duration{clockTolerance: 0, 16 * time.Second: 16 * time.Second} {
			w.checkIn(minSleep)
			time.Sleep(minSleep + late)
			w.read()
			w.checkIn(0)
			assert.Equal(t, want, w.take())
		}
	})
}

func TestADamagedMatchLeavesTheOtherTimersAlone(t *testing.T) {
	withService(t, func(t *testing.T, f *fixture) {
		f.startTimer("damaged", match.FifteenSeconds)
		f.startTimer("sound", match.SixtySeconds)
		f.damage("damaged")
		pass(10 * time.Second)
		require.ErrorIs(t, f.drop("damaged", 2), db.ErrUnavailable)
		f.expectTimeoutAfter("sound", 50*time.Second)
		assert.EqualValues(t, 1, f.failures.Load())
	})
}

func TestTheTimersGoOnAfterAPanic(t *testing.T) {
	withService(t, func(t *testing.T, f *fixture) {
		f.startTimer("damaged", match.FifteenSeconds)
		f.startTimer("sound", match.SixtySeconds)
		f.damage("damaged")
		f.panics.Store(true)
		f.expectTimeoutAfter("sound", time.Minute)
		assert.False(t, f.panics.Load())
	})
}

func TestOnlyAVisiblePageShowsAMatch(t *testing.T) {
	withService(t, func(t *testing.T, f *fixture) {
		ann := Viewer{"link", "ann"}
		hidden, err := f.Subscribe(ann, netip.Addr{}, false)
		require.NoError(t, err)
		assert.Equal(t, [2]bool{true, false}, [2]bool{f.Present(ann), f.Showing(ann)})

		visible, err := f.Subscribe(ann, netip.Addr{}, true)
		require.NoError(t, err)
		f.Touch(ann, PollingPageGrace, true)
		assert.True(t, f.Showing(ann))
		visible.Close()
		assert.False(t, f.Showing(ann))

		hidden.Close()
		assert.True(t, f.Present(ann), "it may be a reload")
		pass(ClosedPageGrace)
		assert.Empty(t, f.present)
		assert.Empty(t, f.byLink)
		assert.Empty(t, f.perClient)
	})
}
