package db

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"

	"fourinarow/db/internal/sqlite"
)

// Backup copies the database at path to a new file that only its owner can read.
// The copy is consistent even while a server writes, and appears whole or not at all.
func Backup(ctx context.Context, path, target string) error {
	if _, err := os.Lstat(target); !errors.Is(err, fs.ErrNotExist) {
		return fmt.Errorf("%s is in the way: choose a new name", target)
	}
	if version, err := schemaVersion(ctx, path); err != nil {
		return err
	} else if version == 0 {
		return errors.New("the database is empty")
	}
	source, err := sqlite.Connect(path, "mode=ro")
	if err != nil {
		return err
	}
	defer source.Close()

	partial, err := os.CreateTemp(filepath.Dir(target), filepath.Base(target)+".partial-*")
	if err != nil {
		return err
	}
	defer os.Remove(partial.Name())
	_, err = source.ExecContext(ctx, `VACUUM INTO ?`, partial.Name())
	if err := errors.Join(err, partial.Sync(), partial.Close()); err != nil {
		return err
	}
	if err := os.Rename(partial.Name(), target); err != nil {
		return err
	}
	syncFolder(filepath.Dir(target))
	return nil
}

// syncFolder puts a new name on the disk, on the systems that can be asked to.
func syncFolder(path string) {
	if folder, err := os.Open(path); err == nil {
		_ = folder.Sync()
		folder.Close()
	}
}
