//go:build !unix

package sqlite

// copyOwner has nothing to do where a file takes its rights from its folder.
func copyOwner(_, _ string) error { return nil }
