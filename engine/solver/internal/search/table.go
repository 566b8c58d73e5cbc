package search

import (
	"math/bits"
	"sync/atomic"
)

// Table remembers bounds on the scores of positions. It needs no lock: an entry
// is one word, and with its place in the table it spells out the whole key.
// Searches that race can lose an entry, but never read a wrong one.
type Table struct {
	buckets []bucket
}

// bucket is half a cache line.
type bucket [4]atomic.Uint64

// entry is, from the top bit down: how much work it saves, a lower and an
// upper bound, and the low bits of the hash. The zero entry knows nothing.
type entry uint64

const (
	checkBits  = 44
	boundBits  = 6
	upperShift = checkBits
	lowerShift = upperShift + boundBits
	workShift  = lowerShift + boundBits

	checkMask = 1<<checkBits - 1
	boundMask = 1<<boundBits - 1

	// unbounded is beyond every score.
	unbounded = 22

	bucketBytes = 32
	// With this many buckets, no two hashes in one bucket have the same low bits.
	minBuckets = 1 << (keyBits - checkBits)
)

func (e entry) lower() int { return int(e>>lowerShift&boundMask) - unbounded }
func (e entry) upper() int { return unbounded - int(e>>upperShift&boundMask) }

// NewTable allocates a table of at most that size, or of 128 KB if that is more.
func NewTable(bytes int) *Table {
	buckets := make([]bucket, max(bytes/bucketBytes, minBuckets))
	adviseHugePages(buckets)
	return &Table{buckets}
}

// hash scrambles a key, one to one.
func hash(key uint64) uint64 { return key * 0x9E3779B97F4A7C15 & (1<<keyBits - 1) }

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
	slot, least := 0, ^uint64(0)
	for i := range b {
		e := b[i].Load()
		if (e^hash)&checkMask == 0 {
			lower, upper = max(lower, entry(e).lower()), min(upper, entry(e).upper())
			work = max(work, e>>workShift)
			slot = i
			break
		}
		if e < least {
			slot, least = i, e
		}
	}
	b[slot].Store(work<<workShift | uint64(lower+unbounded)<<lowerShift | uint64(unbounded-upper)<<upperShift | hash&checkMask)
}
