package db

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"

	"fourinarow/db/internal/sqlite"
)

// Backup checks the database at path, and copies it to a new file that only its owner can read.
// The copy is consistent even while a server writes, and appears whole or not at all.
// A process that has the database open must use [Store.BackupDaily] instead.
func Backup(ctx context.Context, path, target string) error {
	if _, err := os.Lstat(target); !errors.Is(err, fs.ErrNotExist) {
		return fmt.Errorf("%s is in the way: choose a new name", target)
	}
	path, how, err := locate(path)
	if err != nil {
		return err
	}
	return sqlite.WriteAtomically(target, func(partial string) error { return copyChecked(ctx, path, how, partial) })
}

// BackupTo is [Backup] for a stream. The copy lies beside the database meanwhile.
func BackupTo(ctx context.Context, path string, w io.Writer) error {
	path, how, err := locate(path)
	if err != nil {
		return err
	}
	partial, err := sqlite.CreatePartial(path)
	if err != nil {
		return err
	}
	defer os.Remove(partial.Name())
	defer partial.Close()
	if err := copyChecked(ctx, path, how, partial.Name()); err != nil {
		return err
	}
	_ = os.Remove(partial.Name()) // at once where that can be done, since a broken pipe ends the process
	_, err = io.Copy(w, partial)
	return err
}

// Restore checks a backup and puts a copy of it in the place of the database at path, which no program may
// have open. It returns the name under which it keeps the old file, if there was one. A failure changes nothing.
func Restore(ctx context.Context, path, backup string) (kept string, err error) {
	backup, how, err := locate(backup)
	if _, noLog := os.Stat(backup + "-wal"); noLog != nil {
		how = withoutLog // which needs no right to write in the backup's folder
	}
	if err == nil {
		err = read(backup, how, func(pool *sql.DB) error { return verify(ctx, pool) })
	}
	if err != nil {
		return "", fmt.Errorf("the backup cannot be used: %w", err)
	}
	old, missing := os.Stat(path)
	if source, err := os.Stat(backup); err == nil && missing == nil && os.SameFile(old, source) {
		return "", errors.New("the backup is the database itself")
	}

	file, err := sqlite.Lock(path)
	if err != nil {
		return "", err
	}
	defer func() { err = errors.Join(err, file.Unlock()) }()
	if missing != nil {
		file.GiveToFolderOwner()
	}
	if err := checkReplaceable(ctx, file); err != nil {
		return "", err
	}
	return file.Replace(sqlite.BeforeRestore, func(partial string) error {
		if err := read(backup, how, func(pool *sql.DB) error { return sqlite.Copy(ctx, pool, partial) }); err != nil {
			return err
		}
		return carryRevoked(ctx, file.Path, partial)
	})
}

// RestoreFrom is [Restore] for a stream, which it first stores beside the database.
func RestoreFrom(ctx context.Context, path string, backup io.Reader) (kept string, err error) {
	if err := os.MkdirAll(filepath.Dir(path), 0o700); err != nil {
		return "", err
	}
	partial, err := sqlite.CreatePartial(path)
	if err != nil {
		return "", err
	}
	defer os.Remove(partial.Name())
	_, err = io.Copy(partial, backup)
	if err := errors.Join(err, partial.Close()); err != nil {
		return "", err
	}
	return Restore(ctx, path, partial.Name())
}

// checkReplaceable accepts any damage, but not another program's database, nor one that is open.
func checkReplaceable(ctx context.Context, file *sqlite.File) error {
	err := read(file.Path, withoutLog, func(pool *sql.DB) error {
		_, err := schemaVersion(ctx, pool)
		return err
	})
	if errors.Is(err, errNotOurs) {
		return err
	}
	if foreign, err := sqlite.HasForeignLog(file.Path); errors.Is(err, sqlite.ErrNotDatabase) {
		return nil
	} else if err != nil {
		return err
	} else if foreign {
		if _, err := file.SetLogAside(); err != nil {
			return err
		}
	}
	return file.CheckUnused(ctx)
}

// locate finds the real file, and the way to read it that never applies another file's log.
func locate(path string) (resolved, how string, err error) {
	if resolved, err = filepath.EvalSymlinks(path); err != nil {
		return "", "", err
	}
	foreign, err := sqlite.HasForeignLog(resolved)
	if foreign {
		return resolved, withoutLog, err
	}
	return resolved, readOnly, err
}

// copyChecked checks first, so that a damaged copy never takes the place of good ones.
func copyChecked(ctx context.Context, path, how, partial string) error {
	return read(path, how, func(pool *sql.DB) error {
		if err := verify(ctx, pool); err != nil {
			return err
		}
		return sqlite.Copy(ctx, pool, partial)
	})
}

// Verify reads the whole database at path, even while a server writes, and fails if any of it is damaged.
func Verify(ctx context.Context, path string) error {
	path, how, err := locate(path)
	if err != nil {
		return err
	}
	return read(path, how, func(pool *sql.DB) error { return verify(ctx, pool) })
}

func verify(ctx context.Context, pool *sql.DB) error {
	version, err := schemaVersion(ctx, pool)
	if err != nil {
		return err
	} else if version == 0 {
		return errors.New("it is empty")
	}
	if err := sqlite.CheckIntegrity(ctx, pool); err != nil {
		return err
	}
	return checkSchema(ctx, pool, version)
}
