package sqlite

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"io/fs"
	"math/rand/v2"
	"os"
	"path/filepath"
	"regexp"
	"time"
)

var partialSuffix = regexp.MustCompile(`\.partial-\d+(?:-journal)?$`)

// CreatePartial makes an empty file beside the path, for its owner only. [IsAbandoned] knows its name.
func CreatePartial(path string) (*os.File, error) {
	return os.CreateTemp(filepath.Dir(path), filepath.Base(path)+".partial-*")
}

// IsAbandoned reports whether a file is one of [CreatePartial]'s that nothing has written to for an hour.
func IsAbandoned(entry fs.DirEntry, now time.Time) bool {
	if !partialSuffix.MatchString(entry.Name()) {
		return false
	}
	info, err := entry.Info()
	return err == nil && now.Sub(info.ModTime()) > time.Hour
}

// WriteAtomically has write fill an empty file, and then gives it the name. It appears whole or not at all.
func WriteAtomically(path string, write func(partial string) error) error {
	partial, err := CreatePartial(path)
	if err != nil {
		return err
	}
	defer os.Remove(partial.Name())
	if err := errors.Join(write(partial.Name()), partial.Sync(), partial.Close()); err != nil {
		return err
	}
	if err := os.Rename(partial.Name(), path); err != nil {
		return err
	}
	if folder, err := os.Open(filepath.Dir(path)); err == nil {
		_ = folder.Sync() // not every system can
		folder.Close()
	}
	return nil
}

// CheckIntegrity reads the whole database, and fails if any of it is damaged.
func CheckIntegrity(ctx context.Context, source *sql.DB) error {
	var verdict string
	err := source.QueryRowContext(ctx, `PRAGMA integrity_check(1)`).Scan(&verdict)
	if errors.Is(Classify(err), ErrDamaged) {
		verdict = err.Error()
	} else if err != nil || verdict == "ok" {
		return err
	}
	return fmt.Errorf("it is damaged: %s", verdict)
}

// Copy writes a consistent copy to an empty file, with none of the source's unused space.
// The copy gets a stamp of its own, since no log of the source fits its pages.
func Copy(ctx context.Context, source *sql.DB, partial string) error {
	absolute, err := filepath.Abs(partial) // a relative name might be read as a URI
	if err != nil {
		return err
	}
	if _, err := source.ExecContext(ctx, `VACUUM INTO ?`, absolute); err != nil {
		return err
	}
	pool, err := ConnectPartial(partial)
	if err != nil {
		return err
	}
	defer pool.Close()
	_, err = pool.ExecContext(ctx, setStampSQL(rand.Uint32()))
	return err
}

// ConnectPartial opens a file for [WriteAtomically], which need not survive a crash.
func ConnectPartial(partial string) (*sql.DB, error) {
	return Connect(partial, "_pragma=foreign_keys(1)&_pragma=secure_delete(ON)&_pragma=journal_mode(MEMORY)&_pragma=synchronous(OFF)")
}
