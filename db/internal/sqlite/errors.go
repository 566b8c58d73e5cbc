package sqlite

import (
	"errors"
	"fmt"

	driver "modernc.org/sqlite"
	sqlite3 "modernc.org/sqlite/lib"
)

// Package db exports and describes these.
var (
	ErrNotFound    = errors.New("not found")
	ErrUnavailable = errors.New("the database is unavailable")
	ErrBusy        = fmt.Errorf("%w while another program holds its lock", ErrUnavailable)
	ErrDamaged     = fmt.Errorf("%w where its file is damaged", ErrUnavailable)
)

// Classify wraps an error of the driver in [ErrUnavailable], or in the kind of it that fits.
func Classify(err error) error {
	if err == nil {
		return nil
	}
	kind := ErrUnavailable
	if failure, ok := errors.AsType[*driver.Error](err); ok {
		switch uint8(failure.Code()) { // the higher bits only add detail
		case sqlite3.SQLITE_BUSY:
			kind = ErrBusy
		case sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB:
			kind = ErrDamaged
		}
	}
	return fmt.Errorf("%w: %w", kind, AddRemedy(err))
}

// AddRemedy names the likely cause of an error that SQLite words as "disk I/O error", and returns any other as it is.
func AddRemedy(err error) error {
	failure, ok := errors.AsType[*driver.Error](err)
	if !ok || uint8(failure.Code()) != sqlite3.SQLITE_IOERR || errors.Is(err, errDiskSpace) {
		return err
	}
	return fmt.Errorf("%w: %w", err, errDiskSpace)
}

var errDiskSpace = errors.New("check that the disk has free space and can be written")
