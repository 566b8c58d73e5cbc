package sqlite

import (
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"runtime"
	"strings"
	"time"

	"github.com/gofrs/flock"
)

// KeepFor is how long a file that has been set aside is kept. It holds data that players may since have deleted.
const KeepFor = 14 * 24 * time.Hour

// Reason is why a file was set aside. It is named DATABASE.REASON-TIME.
type Reason string

// The reasons.
const (
	BeforeUpgrade Reason = "before-upgrade"
	BeforeRestore Reason = "before-restore"
	foreignLog    Reason = "foreign-log"
)

const timeLayout = "20060102T150405Z"

var setAsideSuffix = regexp.MustCompile(fmt.Sprintf(`^\.(?:%s|%s|%s)-(\d{8}T\d{6}Z)(?:-wal|-shm)?$`, BeforeUpgrade, BeforeRestore, foreignLog))

var errLocked = errors.New("a server is using it: stop that first")

// File is a database file that no other server uses.
type File struct {
	// Path has no symbolic link in it, since SQLite keeps the log beside the real file.
	Path string
	lock *flock.Flock
}

// Lock makes the file if it is missing, and fails if another [File] has it. The system frees the lock after a crash.
func Lock(path string) (*File, error) {
	if info, err := os.Stat(path); errors.Is(err, fs.ErrNotExist) {
		if err := create(path); err != nil {
			return nil, err
		}
	} else if err == nil && !info.Mode().IsRegular() {
		return nil, errors.New("it is not a file")
	}
	path, err := filepath.EvalSymlinks(path)
	if err != nil {
		return nil, err
	}
	lock := flock.New(path + "-lock")
	if locked, err := lock.TryLock(); err != nil {
		return nil, err
	} else if !locked {
		return nil, errLocked
	}
	held, _ := lock.Stat()
	if named, err := os.Stat(lock.Path()); err != nil || !os.SameFile(held, named) { // its last holder has just removed it
		return nil, errors.Join(errLocked, lock.Unlock())
	}
	_ = copyOwner(path, lock.Path()) // so that a lock left by root does not shut the owner out
	return &File{path, lock}, nil
}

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

// Unlock removes the lock's file, and may be called twice.
func (f *File) Unlock() error {
	if !f.lock.Locked() {
		return nil
	}
	if runtime.GOOS == "windows" { // which removes only a file that nobody has open
		defer os.Remove(f.lock.Path())
	} else {
		_ = os.Remove(f.lock.Path())
	}
	return f.lock.Unlock()
}

// Restrict takes all rights to the database and its log from everybody but the owner.
func (f *File) Restrict() (changed bool, err error) {
	if runtime.GOOS == "windows" { // where the folder's own rules apply
		return false, nil
	}
	for _, path := range []string{f.Path, f.Path + "-wal", f.Path + "-shm"} {
		if info, missing := os.Stat(path); missing == nil && info.Mode().Perm()&0o077 != 0 {
			changed, err = true, errors.Join(err, os.Chmod(path, info.Mode().Perm()&0o700))
		}
	}
	return changed, err
}

// SetLogAside moves the log to where SQLite will not apply it, and returns its new name.
func (f *File) SetLogAside() (string, error) {
	aside := f.freeName(foreignLog)
	if err := os.Rename(f.Path+"-wal", aside); err != nil {
		return "", err
	}
	_ = os.Remove(f.Path + "-shm") // only an index of the log
	return aside, os.Chmod(aside, 0o600)
}

// CheckUnused fails if any program has the database open, also one that knows nothing of [Lock].
// If the database can be read, it leaves all of it in the one file.
func (f *File) CheckUnused(ctx context.Context) error {
	pool, err := Connect(f.Path, "")
	if err != nil {
		return err
	}
	defer pool.Close()
	_, err = pool.ExecContext(ctx, `PRAGMA busy_timeout = 500; PRAGMA locking_mode = EXCLUSIVE; BEGIN EXCLUSIVE; ROLLBACK`)
	if errors.Is(Classify(err), ErrBusy) {
		return errors.New("a server or another program has it open: stop that first")
	}
	return ctx.Err()
}

// Replace has write fill a new file, and then puts that in the database's place with the same owner and mode.
// It returns the name under which it keeps the old file, unless that was empty. A failure changes nothing.
func (f *File) Replace(reason Reason, write func(path string) error) (kept string, err error) {
	old, err := os.Stat(f.Path)
	if err != nil {
		return "", err
	}
	err = WriteAtomically(f.Path, func(partial string) error {
		if err := write(partial); err != nil {
			return err
		}
		_ = copyOwner(f.Path, partial) // only root can, and anybody else is about to use it as themselves
		_ = os.Chmod(partial, old.Mode().Perm())
		if old.Size() == 0 {
			return nil
		}
		kept = f.freeName(reason)
		return linkOrCopy(f.Path, kept)
	})
	if err != nil {
		_ = os.Remove(kept)
		return "", err
	}
	// A crash here leaves the old log, which its stamps then give away.
	if kept != "" {
		_ = os.Rename(f.Path+"-wal", kept+"-wal")
		_, _ = (&File{Path: kept}).Restrict()
	}
	_ = os.Remove(f.Path + "-wal")
	_ = os.Remove(f.Path + "-shm")
	return kept, nil
}

// GiveToFolderOwner is for a file that root has made on behalf of a service.
func (f *File) GiveToFolderOwner() { _ = copyOwner(filepath.Dir(f.Path), f.Path) }

// RemoveExpired removes the files that were set aside more than [KeepFor] ago, and those that a crash left half written.
func (f *File) RemoveExpired(now time.Time) error {
	folder, name := filepath.Dir(f.Path), filepath.Base(f.Path)
	entries, err := os.ReadDir(folder)
	for _, entry := range entries {
		suffix, ours := strings.CutPrefix(entry.Name(), name)
		expired := IsAbandoned(entry, now) && partialSuffix.FindString(suffix) == suffix
		if found := setAsideSuffix.FindStringSubmatch(suffix); found != nil {
			at, notTime := time.Parse(timeLayout, found[1])
			expired = notTime == nil && now.Sub(at) >= KeepFor
		}
		if ours && expired {
			err = errors.Join(err, os.Remove(filepath.Join(folder, entry.Name())))
		}
	}
	return err
}

func (f *File) freeName(reason Reason) string {
	for at := time.Now().UTC(); ; at = at.Add(time.Second) {
		name := f.Path + "." + string(reason) + "-" + at.Format(timeLayout)
		if _, err := os.Lstat(name); err != nil {
			return name
		}
	}
}

// linkOrCopy copies only on a file system that has no hard links.
func linkOrCopy(path, target string) error {
	if os.Link(path, target) == nil {
		return nil
	}
	from, err := os.Open(path)
	if err != nil {
		return err
	}
	defer from.Close()
	to, err := os.OpenFile(target, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o600)
	if err != nil {
		return err
	}
	_, err = io.Copy(to, from)
	return errors.Join(err, to.Sync(), to.Close())
}
