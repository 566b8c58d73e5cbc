//go:build unix

package sqlite

import (
	"os"
	"syscall"
)

// copyOwner gives a file the owner and group of another.
func copyOwner(from, to string) error {
	info, err := os.Stat(from)
	if err != nil {
		return err
	}
	owner := info.Sys().(*syscall.Stat_t)
	return os.Lchown(to, int(owner.Uid), int(owner.Gid))
}
