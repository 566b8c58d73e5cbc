package compute

import (
	"math"
	"net/netip"
	"slices"
	"sync"
	"time"
)

const (
	// usageHalfLife is how fast an address's searching is forgiven.
	usageHalfLife = time.Second
	// minTurn is how much more a search must have had than another before it gives way to it.
	minTurn = 10 * time.Millisecond
)

// Scheduler shares the cores out among searches. The turn goes to the one that has had least, counting
// both its own time and its address's. So one address gets all that is spare, but only its share of
// what others want too, and behind one address a short search does not wait for a long one.
type Scheduler struct {
	cores int

	mu               sync.Mutex
	running, waiting []*task
	accounts         map[netip.Addr]*account
	charged          time.Time // up to when
	recheck          *time.Timer
}

// account is what an address has used lately. It lasts while the address has tasks.
type account struct {
	tasks int
	used  time.Duration
}

// task is a job that runs or waits.
type task struct {
	Job
	pool    *Pool
	account *account
	ready   chan struct{} // its turn has come

	used      time.Duration
	interrupt func() // nil until its search has begun
	preempted bool   // it has been told to give way
}

// cost orders the tasks: the lowest goes first.
func (t *task) cost() time.Duration { return t.account.used + t.used + penalties[t.Priority] }

func (t *task) lowPriority() bool { return t.Priority != Move }

// NewScheduler runs at most so many searches at once.
func NewScheduler(cores int) *Scheduler {
	return &Scheduler{cores: cores, accounts: map[netip.Addr]*account{}}
}

// update charges the running searches for their time, makes a change, and gives out the turns.
func (s *Scheduler) update(change func()) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.charge(time.Now())
	change()
	s.dispatch()
	if s.recheck == nil && len(s.waiting) > 0 && len(s.running) > 0 {
		s.recheck = time.AfterFunc(minTurn, func() { s.update(func() { s.recheck = nil }) })
	}
}

// Waiting is how many searches wait for a core.
func (s *Scheduler) Waiting() int {
	s.mu.Lock()
	defer s.mu.Unlock()
	return len(s.waiting)
}

func (s *Scheduler) enqueue(pool *Pool, job Job) *task {
	t := &task{Job: job, pool: pool, ready: make(chan struct{}, 1)}
	s.update(func() {
		if s.accounts[job.Client] == nil {
			s.accounts[job.Client] = &account{}
		}
		t.account = s.accounts[job.Client]
		t.account.tasks++
		s.waiting = append(s.waiting, t)
	})
	return t
}

func (s *Scheduler) begin(t *task, interrupt func()) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if t.interrupt = interrupt; t.preempted {
		interrupt()
	}
}

func (s *Scheduler) requeue(t *task) {
	s.update(func() {
		t.interrupt, t.preempted = nil, false
		s.running, s.waiting = without(s.running, t), append(s.waiting, t)
	})
}

func (s *Scheduler) remove(t *task) {
	s.update(func() {
		s.running, s.waiting = without(s.running, t), without(s.waiting, t)
		if t.account.tasks--; t.account.tasks == 0 {
			delete(s.accounts, t.Client)
		}
	})
}

func without(tasks []*task, gone *task) []*task {
	return slices.DeleteFunc(tasks, func(t *task) bool { return t == gone })
}

func (s *Scheduler) charge(now time.Time) {
	elapsed := now.Sub(s.charged)
	s.charged = now
	kept := math.Exp2(-elapsed.Seconds() / usageHalfLife.Seconds())
	for _, a := range s.accounts {
		a.used = time.Duration(float64(a.used) * kept)
	}
	for _, t := range s.running {
		t.used += elapsed
		t.account.used += time.Duration((1 - kept) / math.Ln2 * float64(usageHalfLife)) // what is left of elapsed
	}
}

// dispatch fills the free cores, and then has one search give way if another has had much less.
func (s *Scheduler) dispatch() {
	for next := s.nextInstead(nil); next != nil; next = s.nextInstead(nil) {
		s.running, s.waiting = append(s.running, next), without(s.waiting, next)
		next.ready <- struct{}{}
	}
	var victim *task
	for _, t := range s.running {
		if t.preempted {
			return
		}
		if !t.pool.preemptible || victim != nil && t.cost() <= victim.cost() {
			continue
		}
		if next := s.nextInstead(t); next != nil && next.cost()+minTurn < t.cost() {
			victim = t
		}
	}
	if victim != nil {
		if victim.preempted = true; victim.interrupt != nil {
			victim.interrupt()
		}
	}
}

// nextInstead is the waiting search that would start if that one, which may be nil, stopped running.
func (s *Scheduler) nextInstead(stopped *task) (first *task) {
	holding := func(like func(*task) bool) (cores int) {
		for _, t := range s.running {
			if t != stopped && like(t) {
				cores++
			}
		}
		return cores
	}
	if holding(func(*task) bool { return true }) >= s.cores {
		return nil
	}
	// The lower priorities leave half of the cores to moves.
	roomForLow := holding(func(t *task) bool { return t.lowPriority() }) < max(1, s.cores/2)
	for _, t := range s.waiting {
		if t.lowPriority() && !roomForLow || first != nil && t.cost() >= first.cost() {
			continue
		}
		if holding(func(other *task) bool { return other.pool == t.pool }) < t.pool.slots {
			first = t
		}
	}
	return first
}
