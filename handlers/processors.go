package handlers

import (
	"math"
	"net/netip"
	"slices"
	"sync"
	"sync/atomic"
	"time"
)

const (
	// usageHalfLife is how fast an address's searching is forgiven.
	usageHalfLife = time.Second
	// leisureHandicap puts a hint or a reply before a page's work, unless its address has lately kept most of a core busy.
	leisureHandicap = time.Second
	// shortestTurn is how much more a search must have had than another before it gives way to it.
	shortestTurn = 10 * time.Millisecond
)

// processors shares the cores out among searches. The turn goes to the one that has had least, counting
// both its own time and its address's. So one address gets all that is spare, but only its share of
// what others want too, and behind one address a short search does not wait for a long one.
type processors struct {
	cores  int
	wanted atomic.Int64 // the searches that run or wait

	mu               sync.Mutex
	running, waiting []*ticket
	accounts         map[netip.Addr]*account
	charged          time.Time // up to when
	recheck          *time.Timer
}

// account is what an address has used lately. It lasts while the address has tickets.
type account struct {
	tickets int
	used    time.Duration
}

// ticket is one search's place.
type ticket struct {
	claim
	allowance *allowance
	account   *account
	called    chan struct{} // its turn has come

	used      time.Duration
	interrupt func() // nil until its search has begun
	yielding  bool   // it has been told to give way
}

// had orders the tickets: the least goes first.
func (t *ticket) had() time.Duration {
	if t.leisurely {
		return t.account.used + t.used + leisureHandicap
	}
	return t.account.used + t.used
}

func newProcessors(cores int) *processors {
	return &processors{cores: cores, accounts: map[netip.Addr]*account{}}
}

// update charges the running searches for their time, makes a change, and gives out the turns.
func (p *processors) update(change func()) {
	p.mu.Lock()
	defer p.mu.Unlock()
	p.charge(time.Now())
	change()
	p.callNext()
	if p.recheck == nil && len(p.waiting) > 0 && len(p.running) > 0 {
		p.recheck = time.AfterFunc(shortestTurn, func() { p.update(func() { p.recheck = nil }) })
	}
}

func (p *processors) join(a *allowance, c claim) *ticket {
	t := &ticket{claim: c, allowance: a, called: make(chan struct{}, 1)}
	p.wanted.Add(1)
	p.update(func() {
		if p.accounts[c.client] == nil {
			p.accounts[c.client] = &account{}
		}
		t.account = p.accounts[c.client]
		t.account.tickets++
		p.waiting = append(p.waiting, t)
	})
	return t
}

func (p *processors) begin(t *ticket, interrupt func()) {
	p.mu.Lock()
	defer p.mu.Unlock()
	if t.interrupt = interrupt; t.yielding {
		interrupt()
	}
}

func (p *processors) giveWay(t *ticket) {
	p.update(func() {
		t.interrupt, t.yielding = nil, false
		p.running, p.waiting = without(p.running, t), append(p.waiting, t)
	})
}

func (p *processors) leave(t *ticket) {
	p.wanted.Add(-1)
	p.update(func() {
		p.running, p.waiting = without(p.running, t), without(p.waiting, t)
		if t.account.tickets--; t.account.tickets == 0 {
			delete(p.accounts, t.client)
		}
	})
}

func without(tickets []*ticket, gone *ticket) []*ticket {
	return slices.DeleteFunc(tickets, func(t *ticket) bool { return t == gone })
}

func (p *processors) charge(now time.Time) {
	elapsed := now.Sub(p.charged)
	p.charged = now
	kept := math.Exp2(-elapsed.Seconds() / usageHalfLife.Seconds())
	for _, a := range p.accounts {
		a.used = time.Duration(float64(a.used) * kept)
	}
	for _, t := range p.running {
		t.used += elapsed
		t.account.used += time.Duration((1 - kept) / math.Ln2 * float64(usageHalfLife)) // what is left of elapsed
	}
}

// callNext fills the free cores, and then has one search give way if another has had much less.
func (p *processors) callNext() {
	for next := p.firstInPlaceOf(nil); next != nil; next = p.firstInPlaceOf(nil) {
		p.running, p.waiting = append(p.running, next), without(p.waiting, next)
		next.called <- struct{}{}
	}
	var greediest *ticket
	for _, t := range p.running {
		if t.yielding {
			return
		}
		if !t.allowance.resumable || greediest != nil && t.had() <= greediest.had() {
			continue
		}
		if next := p.firstInPlaceOf(t); next != nil && next.had()+shortestTurn < t.had() {
			greediest = t
		}
	}
	if greediest != nil {
		if greediest.yielding = true; greediest.interrupt != nil {
			greediest.interrupt()
		}
	}
}

// firstInPlaceOf is the waiting search that would be called if that one, which may be nil, stopped running.
func (p *processors) firstInPlaceOf(stopped *ticket) (first *ticket) {
	holding := func(like func(*ticket) bool) (cores int) {
		for _, t := range p.running {
			if t != stopped && like(t) {
				cores++
			}
		}
		return cores
	}
	if holding(func(*ticket) bool { return true }) >= p.cores {
		return nil
	}
	// Pages leave half of the cores to moves.
	roomForLeisure := holding(func(t *ticket) bool { return t.leisurely }) < max(1, p.cores/2)
	for _, t := range p.waiting {
		if t.leisurely && !roomForLeisure || first != nil && t.had() >= first.had() {
			continue
		}
		if holding(func(other *ticket) bool { return other.allowance == t.allowance }) < t.allowance.slots {
			first = t
		}
	}
	return first
}
