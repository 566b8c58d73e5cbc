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
	"sync"
	"time"

	"fourinarow/db/internal/sqlite"
)

const (
	selectKey = `SELECT value FROM secrets WHERE name = 'cookie'`
	// selectHealth passes through the page that leads to every player.
	selectHealth = `SELECT value, (SELECT min(id) FROM players) FROM secrets WHERE name = 'cookie'`
)

// Store is an open database. It is safe for concurrent use.
type Store struct {
	file          *sqlite.File
	beforeUpgrade string

	readPool  *sql.DB
	reads     *queries
	writer    *writer
	cookieKey []byte
	deleting  sync.Map // the ids of players who are partly deleted
}

// Open creates the database if need be, makes it readable by its owner only, and brings its schema
// up to date. It refuses, untouched, a file that another Store has open, that it cannot read, that
// belongs to another program or that a newer version has written. Warnings go to the default logger.
func Open(ctx context.Context, path string) (*Store, error) {
	file, err := sqlite.Lock(path)
	if err != nil {
		return nil, err
	}
	kept, err := prepare(ctx, file)
	if err != nil {
		return nil, errors.Join(sqlite.AddRemedy(err), file.Unlock())
	}
	w, err := sqlite.StartWriter(ctx, file.Path)
	if err != nil {
		return nil, errors.Join(err, file.Unlock())
	}
	readers, err := sqlite.OpenReaders(file.Path)
	if err != nil {
		return nil, errors.Join(err, w.Close(), file.Unlock())
	}
	s := &Store{
		file: file, beforeUpgrade: kept,
		readPool: readers, reads: &queries{sqlite.NewStatements(readers)},
		writer: &writer{w, &transaction{queries: &queries{w.Tx}, writer: w}},
	}
	// Nothing has been written yet, so the database counts as idle.
	if err := s.Maintain(ctx, time.Now()); err != nil {
		slog.Warn("the database's upkeep failed", "error", err)
	}
	if err := s.writer.do(ctx, s.loadCookieKey); err != nil {
		return nil, errors.Join(err, s.Close())
	}
	if err := s.applyRevoked(ctx); err != nil {
		return nil, errors.Join(err, s.Close())
	}
	return s, nil
}

// Close waits for the writes in progress.
func (s *Store) Close() error {
	return errors.Join(s.reads.Close(), s.writer.Close(), s.file.Unlock())
}

// BeforeUpgrade names the file that holds the database as it was, if [Open] has upgraded it.
func (s *Store) BeforeUpgrade() string { return s.beforeUpgrade }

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
