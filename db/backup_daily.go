package db

import (
	"context"
	"crypto/sha256"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"time"

	"fourinarow/db/internal/sqlite"
)

// DailyBackups is how many copies [Store.BackupDaily] keeps.
const DailyBackups = 7

// BackupDaily makes the folder, and a checked copy in it unless there is one of that day in UTC. Only when there is
// does it remove the older copies past [DailyBackups]. Even with an error it returns when the latest copy was written.
//
// The names end in a mark of the database, so a server that shares the folder, or
// that was started on an empty database by mistake, removes none of these copies.
func (s *Store) BackupDaily(ctx context.Context, folder string, now time.Time) (latest time.Time, err error) {
	mark := sha256.Sum256(s.cookieKey)
	suffix := fmt.Sprintf("-%x.db", mark[:3])
	today := "fourinarow-" + now.UTC().Format(time.DateOnly) + suffix
	ours := regexp.MustCompile(`^fourinarow-\d{4}-\d\d-\d\d` + regexp.QuoteMeta(suffix) + `(\.partial-.*)?$`)

	if err := os.MkdirAll(folder, 0o700); err != nil {
		return latest, err
	}
	if info, missing := os.Stat(filepath.Join(folder, today)); missing != nil || !info.Mode().IsRegular() {
		err = sqlite.WriteAtomically(filepath.Join(folder, today), func(partial string) error {
			return copyChecked(ctx, s.file.Path, readOnly, partial)
		})
	}
	haveToday := err == nil
	entries, listErr := os.ReadDir(folder) // by name, and so by day
	err = errors.Join(err, listErr)
	for i, earlier := len(entries)-1, 0; i >= 0; i-- {
		entry, name := entries[i], entries[i].Name()
		found := ours.FindStringSubmatch(name)
		if found == nil || !entry.Type().IsRegular() {
			continue
		}
		remove := sqlite.IsAbandoned(entry, now)
		if whole := found[1] == ""; whole {
			if info, err := entry.Info(); err == nil && name <= today && latest.IsZero() {
				latest = info.ModTime()
			}
			if name != today { // a clock that was once ahead must not cost today's copy its place
				earlier++
				remove = haveToday && earlier >= DailyBackups
			}
		}
		if remove {
			err = errors.Join(err, os.Remove(filepath.Join(folder, name)))
		}
	}
	return latest, err
}
