//go:build !purego

package search

import "golang.org/x/sys/cpu"

func (c *children) expand(own, other, moves, dangers uint64, discs int) (decisive uint) {
	if cpu.X86.HasAVX2 {
		return expandAVX2(c, own, other, moves, dangers, discs)
	}
	return c.expandPortable(own, other, moves, dangers, discs)
}

// expandAVX2 is expandPortable for four moves at a time. It also rules out most
// of the moves that are not decisive.
//
//go:noescape
func expandAVX2(c *children, own, other, moves, dangers uint64, discs int) (decisive uint)

// prefetch starts to load the bucket, and does not wait for it.
//
//go:noescape
func prefetch(b *bucket)
