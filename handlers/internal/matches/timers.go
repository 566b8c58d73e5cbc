package matches

import (
	"context"
	"errors"
	"maps"
	"math"
	"slices"
	"sync"
	"sync/atomic"
	"time"

	"fourinarow/db"
	"fourinarow/engine/match"
)

const (
	// batchSize is how many matches are changed at once. They share a commit, and no move waits for long.
	batchSize = 16
	// A stop of the process goes unnoticed for as long as the timers sleep,
	// so they sleep for only a small part of the time until the next is due.
	sleepsPerWait = 32
	minSleep      = 500 * time.Millisecond
	maxSleep      = time.Hour
	maxRetryDelay = time.Minute
)

// timers makes the changes that time brings to matches, with one goroutine for them all.
// Only time in which a move could be made counts against a player.
type timers struct {
	Config
	hub      *Hub
	watchdog *watchdog

	nextDue atomic.Int64 // the earliest change that the goroutine knows of, in microseconds
	woken   chan struct{}
	damaged map[string]time.Time // when to try each such match again; only the goroutine uses it

	// outage means that the server or its database was down, so every timer must start its turn again.
	outage atomic.Bool
	// deadlines is held to write while they are corrected, and to read while one is set or enforced.
	deadlines sync.RWMutex
}

func startTimers(c Config, hub *Hub) *timers {
	t := &timers{Config: c, hub: hub, watchdog: newWatchdog(c.Now), woken: make(chan struct{}, 1), damaged: map[string]time.Time{}}
	t.outage.Store(true)
	if err := t.correct(); err != nil {
		c.LogStorage(err)
	}
	c.Background.Go(t.run)
	return t
}

// expect tells of a change that is due then, if it is not the zero time.
func (t *timers) expect(due time.Time) {
	if !due.IsZero() && due.UnixMicro() < t.nextDue.Load() {
		t.wake()
	}
}

func (t *timers) wake() { signal(t.woken) }

// whileFair calls act with a time against which the deadlines are fair, correcting them first if need be.
func (t *timers) whileFair(act func(now time.Time) error) error {
	for {
		if acted, err := t.tryWhileFair(act); acted {
			return err
		}
		if err := t.correct(); err != nil {
			return err
		}
		t.wake()
	}
}

func (t *timers) tryWhileFair(act func(now time.Time) error) (acted bool, err error) {
	t.deadlines.RLock()
	defer t.deadlines.RUnlock()
	now, lost := t.watchdog.read()
	if lost || t.outage.Load() {
		return false, nil
	}
	return true, act(now)
}

// correct gives every player on a timer the time in which no move could be made.
func (t *timers) correct() error {
	t.deadlines.Lock()
	defer t.deadlines.Unlock()
	defer t.watchdog.excuse() // or slow work here would call for itself again
	now, _ := t.watchdog.read()
	lost, outage := t.watchdog.take(), t.outage.Load()
	if lost == 0 && !outage {
		return nil
	}
	links, err := t.Store.TimedMatches()
	if err == nil {
		_, err = t.changeEach(links, func(link string) error {
			return t.Store.UpdateMatch(t.Background.Context(), link, func(m *match.Match) error {
				if outage {
					m.Resume(now)
				} else {
					m.Refund(lost, now)
				}
				return nil
			})
		})
	}
	t.outage.Store(err != nil)
	return err
}

// changeEach changes matches a batch at a time. It passes over those that are damaged, and stops if the database fails.
func (t *timers) changeEach(links []string, change func(link string) error) (damaged []string, err error) {
	for batch := range slices.Chunk(links, batchSize) {
		var changes sync.WaitGroup
		errs := make([]error, len(batch))
		for i, link := range batch {
			changes.Go(func() { errs[i] = change(link) })
		}
		changes.Wait()
		t.hub.Publish(t.withRooms(batch)...)
		for i, err := range errs {
			switch {
			case err == nil, errors.Is(err, db.ErrNotFound):
			case errors.Is(err, context.Canceled), t.isOutage(batch[i], err):
				return damaged, err
			default:
				t.LogStorage(err)
				damaged = append(damaged, batch[i])
			}
		}
	}
	return damaged, nil
}

// noteFailure learns from a move that could not be stored whether nobody can move.
func (t *timers) noteFailure(link string, err error) {
	if t.isOutage(link, err) {
		t.outage.Store(true)
	}
}

// isOutage tells a failure of the whole database from damage that stops only that match.
func (t *timers) isOutage(link string, err error) bool {
	if !errors.Is(err, db.ErrUnavailable) || errors.Is(err, db.ErrDamaged) {
		return false
	}
	if _, err := t.Store.Match(link); !errors.Is(err, db.ErrUnavailable) {
		return true
	}
	_, err = t.Store.DueMatches(1)
	return err != nil
}

func (t *timers) run(ctx context.Context) {
	for retryDelay := time.Duration(0); ctx.Err() == nil; {
		t.nextDue.Store(math.MaxInt64) // whatever is stored from here on wakes it again
		t.watchdog.checkIn(0)
		var sleep time.Duration
		err := t.whileFair(func(now time.Time) (err error) {
			sleep, err = t.advance(ctx, now)
			return err
		})
		if err != nil && ctx.Err() == nil {
			t.LogStorage(err)
			t.outage.Store(true)
			retryDelay = min(max(2*retryDelay, time.Second), maxRetryDelay)
			sleep = retryDelay
		} else {
			retryDelay = 0
		}
		t.watchdog.checkIn(sleep)
		select {
		case <-time.After(sleep):
		case <-t.woken:
		case <-ctx.Done():
		}
	}
}

// advance changes a batch of the matches that are due, and says how long to sleep.
func (t *timers) advance(ctx context.Context, now time.Time) (time.Duration, error) {
	maps.DeleteFunc(t.damaged, func(_ string, retry time.Time) bool { return !retry.After(now) })
	upcoming, err := t.Store.DueMatches(batchSize + len(t.damaged))
	if err != nil {
		return 0, err
	}
	upcoming = slices.DeleteFunc(upcoming, func(m db.DueMatch) bool { return !t.damaged[m.Link].IsZero() })
	if len(upcoming) == 0 {
		return maxSleep, nil
	}
	if wait := upcoming[0].Due.Sub(now); wait > 0 {
		t.nextDue.Store(upcoming[0].Due.UnixMicro())
		return min(max(wait/sleepsPerWait, minSleep), wait, maxSleep), nil
	}
	var links []string
	for _, m := range upcoming {
		if !m.Due.After(now) {
			links = append(links, m.Link)
		}
	}
	damaged, err := t.changeEach(links, func(link string) error { return t.Store.AdvanceMatch(ctx, link, now) })
	for _, link := range damaged {
		t.damaged[link] = now.Add(maxSleep)
	}
	return 0, err
}
