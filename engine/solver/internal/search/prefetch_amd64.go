package search

// prefetch starts to load the bucket, and does not wait for it.
//
//go:noescape
func prefetch(b *bucket)
