package search

import (
	"unsafe"

	"golang.org/x/sys/unix"
)

// adviseHugePages asks for 2 MB pages, since with small ones nearly every
// look-up also misses the TLB. A refusal costs only speed.
func adviseHugePages(buckets []bucket) {
	memory := unsafe.Slice((*byte)(unsafe.Pointer(&buckets[0])), len(buckets)*bucketBytes)
	_ = unix.Madvise(memory, unix.MADV_HUGEPAGE)
}
