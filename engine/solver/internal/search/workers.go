package search

import (
	"context"
	"sync"
	"sync/atomic"
)

// sharedPlies is how far from the deadline a move is worth leaving to another thread.
const sharedPlies = costlyPlies + 2

// Workers lends the threads that no search is using to the searches that run long.
//
// A helper asks the same question as its leader and only fills the table, so it can
// be stopped at any time. Each puts off a move that another is searching, and
// most often finds the result in the table when it comes back to it.
type Workers struct {
	threads int32
	busy    atomic.Int32
	// marks holds the questions being searched. A lost mark costs only speed.
	marks [1 << 12]atomic.Uint64
}

// NewWorkers lends threads while fewer than that many are searching.
func NewWorkers(threads int) *Workers { return &Workers{threads: int32(min(threads, 1<<16))} }

func (c *Workers) tryAcquire() bool {
	busy := c.busy.Load()
	return busy < c.threads && c.busy.CompareAndSwap(busy, busy+1)
}

func (c *Workers) oversubscribed() bool { return c.busy.Load() > c.threads }

func (c *Workers) mark(hash uint64, target int) (place *atomic.Uint64, question uint64) {
	return &c.marks[hash>>checkBits%uint64(len(c.marks))], hash | uint64(target+unbounded)<<keyBits
}

// searchInParallel searches with any spare threads. No helper outlives it.
func (s *searcher) searchInParallel(q question) int {
	s.Workers.busy.Add(1)
	defer s.Workers.busy.Add(-1)
	var (
		helpers sync.WaitGroup
		nodes   atomic.Uint64
	)
	ctx, stop := context.WithCancel(context.WithoutCancel(s.ctx))
	prober := s.Prober
	s.startHelpers = func() {
		for prober.Workers.tryAcquire() {
			helpers.Go(func() { nodes.Add(prober.help(ctx, q)) })
		}
	}
	bound := s.answer(q)
	stop()
	helpers.Wait()
	s.nodes += nodes.Load()
	return bound
}

// help searches on an acquired thread until it is stopped, or a new search needs the thread.
func (p Prober) help(ctx context.Context, q question) (nodes uint64) {
	defer p.Workers.busy.Add(-1)
	var s searcher
	s.start(ctx, p)
	s.helping = true
	defer s.finish()
	s.answer(q)
	return s.nodes
}

// searchShared is the last part of search, for a node that other threads may be searching too.
func (s *searcher) searchShared(c *children, own, other uint64, discs, target, best int) int {
	order := make([]uint64, 0, 2*len(c.queue))
	for i, ok := c.next(); ok; i, ok = c.next() {
		order = append(order, i)
	}
	for turn, moves := 0, len(order); turn < len(order) && best < target; turn++ {
		i := order[turn]
		bucket := s.Table.bucket(c.hash[i])
		if e := bucket.find(c.hash[i]); -e.upper() >= target {
			return -e.upper()
		} else if -e.lower() < target {
			best = max(best, -e.lower())
			continue
		}
		// The first move most often settles the question, so all threads search it together.
		place, mark := s.Workers.mark(c.hash[i], target)
		if 0 < turn && turn < moves && place.Load() == mark {
			order = append(order, i)
			continue
		}
		place.Store(mark)
		before := s.nodes
		reply := s.search(other, own|c.move[i], c.replies[i], c.threats[i], discs+1, 1-target)
		place.CompareAndSwap(mark, 0)
		if s.stopped() {
			return 0
		}
		lower, upper := sides(reply, 1-target)
		bucket.store(c.hash[i], lower, upper, s.nodes-before)
		s.report(other, own|c.move[i], discs+1, lower, upper, s.nodes-before)
		best = max(best, -reply)
	}
	return best
}
