package compute

import (
	"context"
	"net/netip"
	"sync"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// bench shares cores among searches that only take virtual time.
type bench struct {
	*Pool
	t       *testing.T
	ctx     context.Context
	busy    atomic.Int64
	clients sync.WaitGroup
}

func onBench(t *testing.T, cores int, test func(*testing.T, *bench)) {
	synctest.Test(t, func(t *testing.T) {
		ctx, stop := context.WithCancel(t.Context())
		b := &bench{Pool: NewScheduler(cores).PreemptiblePool(), t: t, ctx: ctx}
		test(t, b)
		stop()
		b.clients.Wait()
		assert.Empty(t, b.scheduler.accounts)
		assert.Zero(t, b.scheduler.Waiting())
	})
}

const wait = 3 * time.Second

func hintFrom(address string) Job {
	return Job{netip.MustParseAddr(address), Move, wait, 8 * time.Second}
}

func lowly(priority Priority) Job {
	return Job{netip.MustParseAddr(greedyAddress), priority, wait, time.Second}
}

func pageFrom(address string) Job {
	return Job{netip.MustParseAddr(address), Page, wait, 700 * time.Millisecond}
}

// search needs so much work in all. It reports how much it got, and how long that took.
func (b *bench) search(c Job, work time.Duration) (got, took time.Duration, err error) {
	asked := time.Now()
	err = b.Run(b.ctx, c, func(ctx context.Context) error {
		assert.LessOrEqual(b.t, b.busy.Add(1), int64(b.scheduler.cores))
		defer b.busy.Add(-1)
		began := time.Now()
		select {
		case <-time.After(work - got):
			got = work
			return nil
		case <-ctx.Done():
			got += time.Since(began)
			return ctx.Err()
		}
	})
	return got, time.Since(asked), err
}

// keepAsking has so many searches that never end going at once, and adds up what they get.
func (b *bench) keepAsking(c Job, requests int) (nanoseconds *atomic.Int64) {
	nanoseconds = new(atomic.Int64)
	for range requests {
		b.clients.Go(func() {
			for b.ctx.Err() == nil {
				got, _, _ := b.search(c, time.Hour)
				nanoseconds.Add(int64(got))
			}
		})
	}
	return nanoseconds
}

const greedyAddress, otherAddress = "192.0.2.1", "192.0.2.2"

func TestAGreedyAddressDoesNotDelayAnother(t *testing.T) {
	const work = 50 * time.Millisecond
	for name, c := range map[string]struct{ greedy, other Job }{
		"a hint beside analysis":          {pageFrom(greedyAddress), hintFrom(otherAddress)},
		"a hint beside scripts":           {lowly(Script), hintFrom(greedyAddress)},
		"analysis beside scripts":         {lowly(Script), pageFrom(greedyAddress)},
		"a hint beside judging":           {lowly(Idle), hintFrom(otherAddress)},
		"analysis beside judging":         {lowly(Idle), pageFrom(otherAddress)},
		"a hint beside hints":             {hintFrom(greedyAddress), hintFrom(otherAddress)},
		"analysis beside analysis":        {pageFrom(greedyAddress), pageFrom(otherAddress)},
		"analysis beside hints":           {hintFrom(greedyAddress), pageFrom(otherAddress)},
		"a hint beside classmates' pages": {pageFrom(greedyAddress), hintFrom(greedyAddress)},
	} {
		for _, cores := range []int{1, 2, 8} {
			t.Run(name, func(t *testing.T) {
				onBench(t, cores, func(t *testing.T, b *bench) {
					b.keepAsking(c.greedy, 40)
					for range 6 {
						time.Sleep(4 * time.Second)
						_, took, err := b.search(c.other, work)
						require.NoError(t, err)
						assert.Equal(t, work, took)
					}
				})
			})
		}
	}
}

func TestAddressesShareTimeEquallyHoweverManyRequestsEachSends(t *testing.T) {
	onBench(t, 2, func(t *testing.T, b *bench) {
		many, few := b.keepAsking(pageFrom(greedyAddress), 40), b.keepAsking(pageFrom(otherAddress), 2)
		time.Sleep(time.Minute)
		assert.InEpsilon(t, 30*time.Second, few.Load(), 0.25)
		assert.InEpsilon(t, time.Minute, many.Load()+few.Load(), 0.05, "pages keep their half of the cores busy")
	})
}

func TestAClassBehindOneAddressGetsEveryCore(t *testing.T) {
	onBench(t, 2, func(t *testing.T, b *bench) {
		const pupils, work = 40, 100 * time.Millisecond
		b.keepAsking(pageFrom(greedyAddress), 5)
		began := time.Now()
		var class sync.WaitGroup
		for range pupils {
			class.Go(func() {
				_, _, err := b.search(hintFrom(greedyAddress), work)
				assert.NoError(t, err)
			})
		}
		class.Wait()
		assert.InEpsilon(t, pupils*work/2, time.Since(began), 0.05)
	})
}

func TestASearchThatWouldLoseItsWorkIsNotInterrupted(t *testing.T) {
	onBench(t, 1, func(t *testing.T, b *bench) {
		b.preemptible = false
		b.keepAsking(hintFrom(greedyAddress), 1)
		time.Sleep(time.Second)
		_, took, err := b.search(hintFrom(otherAddress), time.Millisecond)
		require.ErrorIs(t, err, ErrBusy)
		assert.Equal(t, wait, took)
	})
}
