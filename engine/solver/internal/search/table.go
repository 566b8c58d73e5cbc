package search

import (
	"math/bits"
	"sync"
	"sync/atomic"

	"golang.org/x/sys/cpu"
)

// Table remembers bounds on the scores of positions. Its entries need no lock: each
// is one word, and with its place in the table it encodes out the whole key.
// Searches that race can lose an entry, but never read a wrong one.
type Table struct {
	// buckets holds the costly results.
	buckets []bucket

	_    cpu.CacheLinePad // every node reads the field above, and every search writes those below
	mu   sync.Mutex
	idle []*recent
}

// recent holds cheap results. It stays in the processor's cache, since a trip to memory
// would cost more than to search them again. So would a trip to another processor's
// cache: each running search has one to itself.
type recent [1 << recentBits]slot

type slot entry

// bucket is half a cache line.
type bucket [4]atomic.Uint64

// entry is, from the top bit down: how much work it saves, a lower and an
// upper bound, and the low bits of the hash. The zero entry knows nothing.
type entry uint64

const (
	keyBits    = 56 // a byte to a column
	checkBits  = 44
	boundBits  = 6
	upperShift = checkBits
	lowerShift = upperShift + boundBits
	workShift  = lowerShift + boundBits

	checkMask = 1<<checkBits - 1
	boundMask = 1<<boundBits - 1

	// unbounded is beyond every score.
	unbounded = 22

	recentBits  = 15
	recentBytes = 8 << recentBits
	bucketBytes = 32
	// With this many buckets, no two hashes in one bucket have the same low bits.
	minBuckets = 1 << (keyBits - checkBits)
)

func newEntry(hash uint64, lower, upper int) entry {
	return entry(uint64(lower+unbounded)<<lowerShift | uint64(unbounded-upper)<<upperShift | hash&checkMask)
}

func (e entry) lower() int { return int(e>>lowerShift&boundMask) - unbounded }
func (e entry) upper() int { return unbounded - int(e>>upperShift&boundMask) }

// NewTable allocates a table of at most that size, or of 384 KB if that is more.
// Each search that runs beside another adds 256 KB.
func NewTable(bytes int) *Table {
	buckets := make([]bucket, max((bytes-recentBytes)/bucketBytes, minBuckets))
	adviseHugePages(buckets)
	return &Table{buckets: buckets}
}

// hashOf names a position by the discs of the side to move. Only mirror images share a hash.
func hashOf(own, occupied uint64) uint64 {
	key := own + occupied
	return min(key, mirror(key)) * 0x9E3779B97F4A7C15 & (1<<keyBits - 1)
}

// borrow takes the recent results of the search that ended last, or makes room for new ones.
func (t *Table) borrow() *recent {
	t.mu.Lock()
	defer t.mu.Unlock()
	last := len(t.idle) - 1
	if last < 0 {
		return new(recent)
	}
	r := t.idle[last]
	t.idle = t.idle[:last]
	return r
}

func (t *Table) giveBack(r *recent) {
	t.mu.Lock()
	defer t.mu.Unlock()
	t.idle = append(t.idle, r)
}

func (r *recent) slot(hash uint64) *slot {
	return &r[hash>>(keyBits-recentBits)&(1<<recentBits-1)]
}

func (s *slot) find(hash uint64) entry {
	e := uint64(*s)
	if (e^hash)&checkMask != 0 {
		e = 0
	}
	return entry(e)
}

// store merges the bounds with the position's entry, or else evicts what is there.
func (s *slot) store(hash uint64, lower, upper int) {
	e := s.find(hash)
	*s = slot(newEntry(hash, max(lower, e.lower()), min(upper, e.upper())))
}

func (t *Table) bucket(hash uint64) *bucket {
	index, _ := bits.Mul64(hash<<(64-keyBits), uint64(len(t.buckets)))
	return &t.buckets[index]
}

func (b *bucket) find(hash uint64) entry {
	for i := range b {
		if e := b[i].Load(); (e^hash)&checkMask == 0 {
			return entry(e)
		}
	}
	return 0
}

// store records bounds that took that many nodes to prove. It merges them with
// the position's entry, or else evicts the entry that saves the least work.
func (b *bucket) store(hash uint64, lower, upper int, nodes uint64) {
	work := uint64(bits.Len64(nodes))
	victim, least := 0, ^uint64(0)
	for i := range b {
		e := b[i].Load()
		if (e^hash)&checkMask == 0 {
			lower, upper = max(lower, entry(e).lower()), min(upper, entry(e).upper())
			work = max(work, e>>workShift)
			victim = i
			break
		}
		if e < least {
			victim, least = i, e
		}
	}
	b[victim].Store(work<<workShift | uint64(newEntry(hash, lower, upper)))
}
