package db

import (
	"context"
	"errors"
	"fmt"
	"sync"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"fourinarow/engine/player"
)

// together has the calls, each of which sends one job, share a transaction in that order.
func together(t *testing.T, s *Store, calls ...func() error) []error {
	t.Helper()
	var (
		group            sync.WaitGroup
		errs             = make([]error, len(calls))
		holding, release = make(chan struct{}), make(chan struct{})
	)
	group.Go(func() {
		assert.NoError(t, s.writer.do(t.Context(), func(*transaction) error {
			close(holding)
			<-release
			return nil
		}))
	})
	<-holding
	for i, call := range calls {
		group.Go(func() { errs[i] = call() })
		assert.Eventually(t, func() bool { return len(s.writer.jobs) > i }, time.Minute, time.Millisecond)
	}
	close(release)
	group.Wait()
	return errs
}

func changing(ctx context.Context, s *Store, id string, change func(*player.Player, bool) error) func() error {
	return func() error {
		_, err := s.UpdatePlayer(ctx, id, change)
		return err
	}
}

func TestTheWriterWaitsForTheDisk(t *testing.T) {
	s := open(t, newPath(t))
	for pragma, want := range map[string]string{"journal_mode": "wal", "synchronous": "2", "fullfsync": "1", "foreign_keys": "1"} {
		var got string
		require.NoError(t, s.writer.do(t.Context(), func(tx *transaction) error { return tx.row([]any{&got}, `PRAGMA `+pragma) }))
		assert.Equal(t, want, got, pragma)
	}
}

func TestJobsThatWaitTogetherShareACommit(t *testing.T) {
	s := open(t, newPath(t))
	errs := together(t, s, changing(t.Context(), s, "ann", bump), changing(t.Context(), s, "ann", func(p *player.Player, found bool) error {
		assert.True(t, found, "the second job sees the first")
		_, committed, err := s.Player("ann")
		assert.False(t, committed, "readers do not yet")
		p.Revision++
		return err
	}))
	assert.Equal(t, []error{nil, nil}, errs)
	assert.Equal(t, 2, stored(t, s, "ann").Revision)
}

func TestOneJobsFailureIsNotItsNeighbours(t *testing.T) {
	for name, failure := range map[string]struct {
		run  func(*transaction) error
		want string
	}{
		"refusal": {func(*transaction) error { return player.ErrStale }, player.ErrStale.Error()},
		"failed statement": {func(tx *transaction) error {
			_ = tx.enrol("half done")
			return tx.exec(`INSERT INTO solved_puzzles VALUES ('nobody', '44')`)
		}, "FOREIGN KEY"},
		"panic": {func(tx *transaction) error {
			_ = tx.enrol("half done")
			panic("a bug")
		}, "a bug"},
	} {
		t.Run(name, func(t *testing.T) {
			s := open(t, newPath(t))
			playRound(t, s, "ann", "", noon)
			ann := changing(t.Context(), s, "ann", bump)
			errs := together(t, s, ann, func() error { return s.writer.do(t.Context(), failure.run) }, ann)
			require.ErrorContains(t, errs[1], failure.want)
			assert.Equal(t, []error{nil, errs[1], nil}, errs)
			assert.Equal(t, 3, stored(t, s, "ann").Revision, "each neighbour counts once")
			assert.False(t, isStored(t, s, "half done"))
		})
	}
}

func TestJobsDoNotEachWaitForAnotherProgramsLock(t *testing.T) {
	path := newPath(t)
	s := open(t, path)
	require.NoError(t, s.writer.tx.exec(`PRAGMA busy_timeout = 1`))
	other, err := meddle(t, path).Begin()
	require.NoError(t, err)
	_, err = other.Exec(`DELETE FROM players`)
	require.NoError(t, err)

	batch := []*job{{}, {}}
	assert.False(t, s.writer.transact(batch))
	require.ErrorIs(t, batch[1].err, ErrUnavailable)

	require.NoError(t, other.Rollback())
	playRound(t, s, "ann", "4", noon)
}

func TestAnErrorTellsWhetherACancelledUpdateWasSaved(t *testing.T) {
	s := open(t, newPath(t))
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	errs := together(t, s, changing(ctx, s, "started", func(*player.Player, bool) error {
		cancel()
		return nil
	}), changing(ctx, s, "waiting", bump))

	assert.Equal(t, []error{nil, context.Canceled}, errs)
	assert.True(t, isStored(t, s, "started"))
	assert.False(t, isStored(t, s, "waiting"))
}

func TestConcurrentUpdatesAreNeverLost(t *testing.T) {
	s := open(t, newPath(t))
	const writers, each, players = 3 * largestBatch, 5, 3
	var group sync.WaitGroup
	for i := range writers {
		group.Go(func() {
			id := fmt.Sprint(i % players)
			for range each {
				written, writeErr := s.UpdatePlayer(t.Context(), id, bump)
				read, _, readErr := s.Player(id)
				if assert.NoError(t, errors.Join(writeErr, readErr)) {
					assert.GreaterOrEqual(t, read.Revision, written.Revision)
				}
			}
		})
	}
	group.Wait()
	for i := range players {
		assert.Equal(t, writers*each/players, stored(t, s, fmt.Sprint(i)).Revision)
	}
}

func TestCloseKeepsEveryAnsweredUpdateAndRefusesTheRest(t *testing.T) {
	path := newPath(t)
	s := open(t, path)
	var (
		group    sync.WaitGroup
		started  sync.WaitGroup
		answered [8]int
	)
	for i := range answered {
		started.Add(1)
		group.Go(func() {
			for {
				_, err := s.UpdatePlayer(t.Context(), fmt.Sprint(i), bump)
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
	require.NoError(t, s.Close())
	group.Wait()
	require.ErrorIs(t, s.Check(t.Context()), ErrUnavailable)

	s = open(t, path)
	for i, want := range answered {
		assert.Equal(t, want, stored(t, s, fmt.Sprint(i)).Revision)
	}
}

func TestCheckFollowsTheDatabaseOutOfServiceAndBack(t *testing.T) {
	s := open(t, newPath(t))
	playRound(t, s, "ann", "44", noon)
	want := stored(t, s, "ann")
	require.NoError(t, s.Check(t.Context()))

	require.NoError(t, s.writer.tx.exec(`PRAGMA query_only = 1`))
	_, err := s.UpdatePlayer(t.Context(), "ann", bump)
	require.ErrorIs(t, err, ErrUnavailable)
	for range 2 {
		require.ErrorIs(t, s.Check(t.Context()), ErrUnavailable)
	}
	assert.Equal(t, want, stored(t, s, "ann"), "it can still be read")

	require.NoError(t, s.writer.tx.exec(`PRAGMA query_only = 0`))
	require.NoError(t, s.Check(t.Context()))
	after, err := s.UpdatePlayer(t.Context(), "ann", bump)
	require.NoError(t, err)
	assert.Equal(t, want.Revision+1, after.Revision)
}

func TestAHealthyCheckWritesNothing(t *testing.T) {
	path := newPath(t)
	require.NoError(t, open(t, path).Check(t.Context()))
	assert.Equal(t, 1, answer[int](t, path, `SELECT count(*) FROM secrets`))
}
