package db

import (
	"errors"
	"fmt"

	"modernc.org/sqlite"
	sqlite3 "modernc.org/sqlite/lib"
)

var (
	// ErrNotFound marks a match or history entry that does not exist.
	ErrNotFound = errors.New("not found")
	// ErrUnavailable marks a failure of the database itself, such as a full disk.
	ErrUnavailable = errors.New("the database is unavailable")
	// ErrBusy is the [ErrUnavailable] that passes: another program holds the lock. Nothing was written.
	ErrBusy = fmt.Errorf("%w while another program holds its lock", ErrUnavailable)
	// ErrDamaged is the [ErrUnavailable] that stays: part of the file is not what was written there.
	ErrDamaged = fmt.Errorf("%w where its file is damaged", ErrUnavailable)
)

// unavailable marks an error of the driver with its kind.
func unavailable(err error) error {
	if err == nil {
		return nil
	}
	kind := ErrUnavailable
	if failure, ok := errors.AsType[*sqlite.Error](err); ok {
		switch uint8(failure.Code()) { // the higher bits only add detail
		case sqlite3.SQLITE_BUSY:
			kind = ErrBusy
		case sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB:
			kind = ErrDamaged
		}
	}
	return fmt.Errorf("%w: %w", kind, err)
}
