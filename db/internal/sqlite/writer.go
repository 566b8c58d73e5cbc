package sqlite

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"runtime"
	"runtime/debug"
	"sync"
	"sync/atomic"
	"time"

	driver "modernc.org/sqlite"
)

const maxBatch = 128

var writerOptions = "_txlock=immediate&_pragma=foreign_keys(1)&_pragma=journal_mode(WAL)&_pragma=synchronous(FULL)" +
	"&_pragma=fullfsync(1)" + // on macOS a plain sync stops at the drive's cache
	"&_pragma=secure_delete(ON)" + // FAST would leave whole pages of a deleted history as they were
	fmt.Sprintf("&_pragma=journal_size_limit(%d)", maxWALSize)

var errPanicked = errors.New("a change panicked")

// Writer owns the one connection that writes. Jobs that arrive during a commit share
// the next one, so a busy server waits for the disk once for many moves.
type Writer struct {
	// Conn and Tx are for the running job alone.
	Conn *sql.Conn
	Tx   *Statements

	pool    *sql.DB
	wal     *wal
	failing atomic.Bool // a transaction has failed since the last successful probe

	changes    int64        // total_changes() at the last commit
	lastCommit atomic.Int64 // in seconds since 1970

	jobs    chan *job
	tasks   chan func()  // run between transactions
	closing sync.RWMutex // held to read while a job is sent
	closed  bool
	stopped chan struct{}
}

type job struct {
	ctx  context.Context
	run  func() error
	err  error
	done chan struct{}
}

// perform turns a panic into the job's error: on the writer's goroutine it would end the program.
func (j *job) perform() {
	defer func() {
		if cause := recover(); cause != nil {
			j.err = fmt.Errorf("%w: %v\n%s", errPanicked, cause, debug.Stack())
		}
	}()
	if j.err = j.ctx.Err(); j.err == nil {
		j.err = j.run()
	}
}

// StartWriter connects, and takes jobs until [Writer.Close].
func StartWriter(ctx context.Context, path string) (*Writer, error) {
	_, _ = driver.Fdatasync(true) // as durable, and spares the file's timestamps; not every system has it
	wal := newWAL(path)
	pool, err := Connect(path, writerOptions)
	if err != nil {
		return nil, err
	}
	conn, err := pool.Conn(ctx)
	if err != nil {
		return nil, errors.Join(Classify(err), pool.Close())
	}
	w := &Writer{
		Conn: conn, Tx: NewStatements(conn), pool: pool, wal: wal,
		jobs: make(chan *job, maxBatch), tasks: make(chan func()), stopped: make(chan struct{}),
	}
	go w.loop()
	return w, nil
}

// Do runs a job in a transaction and waits for the commit. The job may run more than once, and may
// refuse with an error of its own only before it has written. A context that has ended keeps the
// job from starting, but never hides that it was committed.
func (w *Writer) Do(ctx context.Context, run func() error) error {
	j := &job{ctx: ctx, run: run, done: make(chan struct{})}
	w.closing.RLock()
	if w.closed {
		w.closing.RUnlock()
		return Classify(sql.ErrConnDone)
	}
	w.jobs <- j
	w.closing.RUnlock()
	<-j.done
	return j.err
}

// Probe runs a statement that writes, but only if a transaction has failed since the last probe that succeeded.
func (w *Writer) Probe(ctx context.Context, statement string) error {
	if !w.failing.Load() {
		return nil
	}
	return w.Do(ctx, func() error {
		w.failing.Store(false) // until this transaction fails too
		_, err := w.Tx.Exec(statement)
		return err
	})
}

// Vacuum rewrites the file without its unused space, and then commits a statement before any job can run. Jobs wait meanwhile.
func (w *Writer) Vacuum(ctx context.Context, then string) error {
	w.closing.RLock()
	defer w.closing.RUnlock()
	if w.closed {
		return Classify(sql.ErrConnDone)
	}
	done := make(chan error)
	w.tasks <- func() {
		_, err := w.Conn.ExecContext(ctx, `VACUUM`)
		j := &job{ctx: ctx, err: w.Tx.record(err), run: func() error {
			_, err := w.Tx.Exec(then)
			return err
		}}
		if err == nil {
			w.transact([]*job{j})
		}
		w.ScrubLog()
		w.wal.check(w.Tx)
		done <- j.err
	}
	return <-done
}

// LastCommit is when this writer last changed anything, or 1970.
func (w *Writer) LastCommit() time.Time { return time.Unix(w.lastCommit.Load(), 0) }

// ScrubLog has the write-ahead log emptied soon after the commit. Only a running job may call it.
func (w *Writer) ScrubLog() { w.wal.holdsDeleted = true }

// Close waits for the jobs that have been sent, and refuses later ones.
func (w *Writer) Close() error {
	w.closing.Lock()
	defer w.closing.Unlock()
	if w.closed {
		return nil
	}
	w.closed = true
	close(w.jobs)
	<-w.stopped
	return errors.Join(w.Tx.Close(), w.pool.Close())
}

func (w *Writer) loop() {
	defer close(w.stopped)
	batch := make([]*job, 0, maxBatch)
	for {
		select {
		case <-w.wal.due:
			w.wal.check(w.Tx)
		case task := <-w.tasks:
			task()
		case first, open := <-w.jobs:
			if !open {
				return
			}
			runtime.Gosched() // requests that are ready to run may share this commit
			batch = append(batch[:0], first)
			for len(w.jobs) > 0 && len(batch) < maxBatch {
				batch = append(batch, <-w.jobs)
			}
			w.runBatch(batch)
			w.wal.scheduleCheck()
		}
	}
}

func (w *Writer) runBatch(batch []*job) {
	if retryEach := w.transact(batch); retryEach {
		for i := range batch { // one job's failure must not be its neighbours'
			w.transact(batch[i : i+1])
		}
	}
	// Jobs that came meanwhile have waited for the same lock, and must not wait as long again.
	for err := batch[len(batch)-1].err; errors.Is(err, ErrBusy) && len(w.jobs) > 0; {
		late := <-w.jobs
		late.err, batch = err, append(batch, late)
	}
	for _, j := range batch {
		close(j.done)
	}
}

// transact commits the jobs together, or else gives them all the error. It reports whether
// to retry each alone: not if it could not even begin, which may take seconds each time.
func (w *Writer) transact(batch []*job) (retryEach bool) {
	_, err := w.Tx.Exec(`BEGIN IMMEDIATE`)
	begun := err == nil
	for i := 0; i < len(batch) && err == nil; i++ {
		j := batch[i]
		if j.perform(); errors.Is(j.err, ErrUnavailable) || errors.Is(j.err, errPanicked) {
			err = j.err
		}
	}
	if err == nil {
		err = w.commit()
	}
	if err == nil {
		return false
	}
	w.failing.Store(true)
	_, _ = w.Tx.Exec(`ROLLBACK`) // fails if SQLite has rolled back already
	for _, j := range batch {
		j.err = err
	}
	return begun && len(batch) > 1
}

// commit gives the file its next stamp too, unless the transaction has changed nothing and so need not wait for the disk.
func (w *Writer) commit() error {
	before := w.changes
	if err := w.Tx.Row([]any{&w.changes}, `SELECT total_changes()`); err != nil {
		return err
	}
	if w.changes != before {
		var stamp int32
		if err := w.Tx.Row([]any{&stamp}, `PRAGMA user_version`); err != nil {
			return err
		}
		if _, err := w.Conn.ExecContext(context.Background(), setStampSQL(nextStamp(uint32(stamp)))); err != nil {
			return w.Tx.record(err)
		}
		w.lastCommit.Store(time.Now().Unix())
	}
	_, err := w.Tx.Exec(`COMMIT`)
	return err
}
