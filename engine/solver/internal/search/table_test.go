package search

import (
	"testing"
	"unsafe"

	"github.com/stretchr/testify/assert"
)

func bounds(e entry) [2]int { return [2]int{e.lower(), e.upper()} }

func TestTableKeepsToItsSize(t *testing.T) {
	table := NewTable(3 << 20)
	assert.EqualValues(t, 3<<20, unsafe.Sizeof(*table.borrow())+uintptr(len(table.buckets))*unsafe.Sizeof(bucket{}))
}

func TestRunningSearchesNeverShareRecentResults(t *testing.T) {
	table := NewTable(0)
	first, second := table.borrow(), table.borrow()
	assert.NotSame(t, first, second)
	table.giveBack(second)
	table.giveBack(first)
	assert.Same(t, first, table.borrow())
	assert.Same(t, second, table.borrow())
}

func TestStoreMergesBounds(t *testing.T) {
	const hash = 12345
	var (
		s slot
		b bucket
	)
	for _, known := range [][2]int{{-3, unbounded}, {-unbounded, 4}, {-5, unbounded}} {
		s.store(hash, known[0], known[1])
		b.store(hash, known[0], known[1], 1)
	}
	assert.Equal(t, [2]int{-3, 4}, bounds(s.find(hash)))
	assert.Equal(t, [2]int{-3, 4}, bounds(b.find(hash)))
	assert.Equal(t, [2]int{-unbounded, unbounded}, bounds(s.find(hash+1)))
	assert.Equal(t, [2]int{-unbounded, unbounded}, bounds(b.find(hash+1)))
}

func TestBucketEvictsTheCheapestEntry(t *testing.T) {
	var b bucket
	for i, nodes := range []uint64{900, 5, 70, 8000, 1} {
		b.store(uint64(i+1), 1, 1, nodes)
	}
	for i, kept := range []bool{true, false, true, true, true} {
		assert.Equal(t, kept, b.find(uint64(i+1)) != 0, "entry %d", i)
	}
}

func TestHashesThatPassOneCheckLieApart(t *testing.T) {
	for _, size := range []int{0, 1<<20 + 96} {
		table := NewTable(size)
		cheap := table.borrow()
		buckets, slots := map[*bucket]bool{}, map[*slot]bool{}
		const unchecked = 1 << (keyBits - checkBits)
		for high := range uint64(unchecked) {
			hash := high<<checkBits | 0xABCDEF01234
			buckets[table.bucket(hash)], slots[cheap.slot(hash)] = true, true
		}
		assert.Len(t, buckets, unchecked)
		assert.Len(t, slots, unchecked)
	}
}
