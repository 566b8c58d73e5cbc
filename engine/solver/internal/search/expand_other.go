//go:build !amd64 || purego

package search

func (c *children) expand(own, other, moves, dangers uint64, discs int) (decisive uint) {
	return c.expandPortable(own, other, moves, dangers, discs)
}

func prefetch(*bucket) {}
