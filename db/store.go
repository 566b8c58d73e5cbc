// Package db keeps players, their history and matches in SQLite. It holds all the SQL.
//
// A write that has returned is on disk. An update's change function may run more
// than once, each time on a fresh copy, and if it fails nothing is written.
package db

import (
	"cmp"
	"context"
	"crypto/rand"
	"database/sql"
	"errors"
	"log/slog"
	"os"
	"path/filepath"
	"sync"

	"fourinarow/db/internal/sqlite"
)

const (
	selectKey = `SELECT value FROM secrets WHERE name = 'cookie'`
	// selectHealth passes through the page that leads to every player.
	selectHealth = `SELECT value, (SELECT min(id) FROM players) FROM secrets WHERE name = 'cookie'`
)

// Store is an open database. It is safe for concurrent use.
type Store struct {
	readPool  *sql.DB
	reads     *queries
	writer    *writer
	cookieKey []byte
	deleting  sync.Map // the ids of players who are partly deleted
}

// Open creates the database if need be, readable by its owner only, and brings its
// schema up to date. It refuses, untouched, a file that it cannot read, that belongs
// to another program or that a newer version has written.
func Open(ctx context.Context, path string) (*Store, error) {
	if err := create(path); err != nil {
		return nil, err
	}
	if err := migrate(ctx, path); err != nil {
		return nil, err
	}
	w, err := sqlite.StartWriter(ctx, path)
	if err != nil {
		return nil, err
	}
	readers, err := sqlite.OpenReaders(path)
	if err != nil {
		return nil, errors.Join(err, w.Close())
	}
	s := &Store{readPool: readers, reads: &queries{sqlite.NewStatements(readers)}, writer: &writer{w, &transaction{&queries{w.Tx}, w}}}
	if err := s.writer.do(ctx, s.loadCookieKey); err != nil {
		return nil, errors.Join(err, s.Close())
	}
	return s, nil
}

// Close waits for the writes in progress.
func (s *Store) Close() error {
	return errors.Join(s.reads.Close(), s.writer.Close())
}

// CookieKey is a secret made when the database was, for signing what browsers hold.
func (s *Store) CookieKey() []byte { return s.cookieKey }

func (s *Store) loadCookieKey(tx *transaction) error {
	fresh := make([]byte, 32)
	rand.Read(fresh)
	if err := tx.exec(`INSERT OR IGNORE INTO secrets VALUES ('cookie', ?)`, fresh); err != nil {
		return err
	}
	return tx.row([]any{&s.cookieKey}, selectKey)
}

// LogTo names the logger for trouble that no call meets, instead of the default one.
func (s *Store) LogTo(logger *slog.Logger) { s.writer.SetLogger(logger) }

// Check fails if the database cannot be read or has stopped taking writes, and for good once any call
// has met damage. It writes nothing unless a write has failed since the last check: then it tries one.
func (s *Store) Check(ctx context.Context) error {
	if err := cmp.Or(s.reads.Damage(), s.writer.Tx.Damage()); err != nil {
		return err
	}
	if err := s.reads.row([]any{new([]byte), new(any)}, selectHealth); err != nil {
		return err
	}
	return s.writer.Probe(ctx, `INSERT OR REPLACE INTO secrets VALUES ('probe', randomblob(8))`)
}

// create makes an empty file, whose permissions SQLite then gives to its log too.
func create(path string) error {
	if err := os.MkdirAll(filepath.Dir(path), 0o700); err != nil {
		return err
	}
	file, err := os.OpenFile(path, os.O_RDWR|os.O_CREATE, 0o600)
	if err != nil {
		return err
	}
	return file.Close()
}
