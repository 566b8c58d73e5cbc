package sqlite

import (
	"context"
	"errors"
	"fmt"
	"sync"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// together has the jobs share a transaction, in that order.
func (c *counters) together(ctx context.Context, jobs ...func() error) []error {
	var (
		group            sync.WaitGroup
		errs             = make([]error, len(jobs))
		holding, release = make(chan struct{}), make(chan struct{})
	)
	group.Go(func() {
		assert.NoError(c.t, c.Do(ctx, func() error {
			close(holding)
			<-release
			return nil
		}))
	})
	<-holding
	for i, run := range jobs {
		group.Go(func() { errs[i] = c.Do(ctx, run) })
		assert.Eventually(c.t, func() bool { return len(c.jobs) > i }, time.Minute, time.Millisecond)
	}
	close(release)
	group.Wait()
	return errs
}

func (c *counters) incrementJob(name string) func() error {
	return func() error {
		_, err := c.Tx.Exec(incrementSQL, name)
		return err
	}
}

func TestTheWriterWaitsForTheDisk(t *testing.T) {
	c := newCounters(t)
	for pragma, want := range map[string]string{"journal_mode": "wal", "synchronous": "2", "fullfsync": "1", "foreign_keys": "1"} {
		var got string
		require.NoError(t, c.Do(t.Context(), func() error { return c.Tx.Row([]any{&got}, `PRAGMA `+pragma) }))
		assert.Equal(t, want, got, pragma)
	}
}

func TestJobsThatWaitTogetherShareACommit(t *testing.T) {
	c := newCounters(t)
	var seen, committed int
	errs := c.together(t.Context(), c.incrementJob("ann"), func() error {
		committed = c.count("ann")
		return c.Tx.Row([]any{&seen}, `SELECT n FROM counters`)
	})
	assert.Equal(t, []error{nil, nil}, errs)
	assert.Equal(t, 1, seen, "the second job sees the first")
	assert.Zero(t, committed, "readers do not yet")
	assert.Equal(t, 1, c.count("ann"))
}

func TestOneJobsFailureIsNotItsNeighbours(t *testing.T) {
	for want, fail := range map[string]func(*counters) error{
		"refused": func(*counters) error { return errors.New("refused") },
		"NOT NULL": func(c *counters) error {
			_ = c.incrementJob("half done")()
			_, err := c.Tx.Exec(`UPDATE counters SET n = NULL`)
			return err
		},
		"a bug": func(c *counters) error {
			_ = c.incrementJob("half done")()
			panic("a bug")
		},
	} {
		t.Run(want, func(t *testing.T) {
			c := newCounters(t)
			errs := c.together(t.Context(), c.incrementJob("ann"), func() error { return fail(c) }, c.incrementJob("ann"))
			require.ErrorContains(t, errs[1], want)
			assert.Equal(t, []error{nil, errs[1], nil}, errs)
			assert.Equal(t, 2, c.count("ann"), "each neighbour counts once")
			assert.Zero(t, c.count("half done"))
		})
	}
}

func TestALockedDatabaseIsBusyUntilTheLockIsGone(t *testing.T) {
	c := newCounters(t)
	require.NoError(t, c.Do(t.Context(), func() error { return setBusyTimeout(c.Tx, time.Millisecond) }))
	release := c.hold(`DELETE FROM counters`)

	err := c.increment("ann")
	require.ErrorIs(t, err, ErrBusy)
	require.ErrorIs(t, err, ErrUnavailable)
	require.ErrorIs(t, c.Probe(t.Context(), `DELETE FROM counters`), ErrBusy)

	first, late := &job{done: make(chan struct{})}, &job{done: make(chan struct{})}
	byHand := Writer{Tx: c.Tx, wal: c.wal, jobs: make(chan *job, 1)}
	assert.False(t, byHand.transact([]*job{{}, {}}), "the jobs of a batch do not each wait again")
	byHand.jobs <- late
	byHand.runBatch([]*job{first})
	require.ErrorIs(t, late.err, ErrBusy, "nor does a job that came meanwhile")

	release()
	require.NoError(t, c.Probe(t.Context(), `DELETE FROM counters`))
	require.NoError(t, c.increment("ann"))
	assert.Equal(t, 1, c.count("ann"))
}

func TestAnErrorTellsWhetherACancelledJobWasSaved(t *testing.T) {
	c := newCounters(t)
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	errs := c.together(ctx, func() error {
		cancel()
		return c.incrementJob("started")()
	}, c.incrementJob("waiting"))

	assert.Equal(t, []error{nil, context.Canceled}, errs)
	assert.Equal(t, 1, c.count("started"))
	assert.Zero(t, c.count("waiting"))
}

func TestConcurrentJobsAreNeverLost(t *testing.T) {
	c := newCounters(t)
	const writers, each, names = 3 * maxBatch, 5, 3
	var group sync.WaitGroup
	for i := range writers {
		group.Go(func() {
			for done := range each {
				if assert.NoError(t, c.increment(fmt.Sprint(i%names))) {
					assert.Greater(t, c.count(fmt.Sprint(i%names)), done)
				}
			}
		})
	}
	group.Wait()
	for i := range names {
		assert.Equal(t, writers*each/names, c.count(fmt.Sprint(i)))
	}
}

func TestCloseKeepsEveryAnsweredJobAndRefusesTheRest(t *testing.T) {
	c := newCounters(t)
	var (
		group    sync.WaitGroup
		started  sync.WaitGroup
		answered [8]int
	)
	for i := range answered {
		started.Add(1)
		group.Go(func() {
			for {
				err := c.increment(fmt.Sprint(i))
				if answered[i] == 0 {
					started.Done()
				}
				if err != nil {
					assert.ErrorIs(t, err, ErrUnavailable)
					return
				}
				answered[i]++
			}
		})
	}
	started.Wait()
	c.close()
	group.Wait()

	c = openCounters(t, c.path)
	for i, want := range answered {
		assert.Equal(t, want, c.count(fmt.Sprint(i)))
	}
}
