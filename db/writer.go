package db

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"runtime"
	"runtime/debug"
	"sync"
	"sync/atomic"

	"modernc.org/sqlite"
)

const largestBatch = 128

var writerOptions = "_txlock=immediate&_pragma=foreign_keys(1)&_pragma=journal_mode(WAL)&_pragma=synchronous(FULL)" +
	"&_pragma=fullfsync(1)" + // on macOS a plain sync stops at the drive's cache
	"&_pragma=secure_delete(ON)" + // FAST would leave whole pages of a deleted history as they were
	fmt.Sprintf("&_pragma=journal_size_limit(%d)", largestWAL)

var errPanicked = errors.New("a change panicked")

// writer owns the one connection that writes. Jobs that arrive during a commit share
// the next one, so a busy server waits for the disk once for many moves.
type writer struct {
	pool    *sql.DB
	conn    *sql.Conn
	tx      *transaction
	wal     *wal
	failing atomic.Bool // a transaction has failed since Check last found all well

	jobs    chan *job
	closing sync.RWMutex // held to read while a job is sent
	closed  bool
	stopped chan struct{}
}

// job's run may refuse with an error of its own only before it has written.
type job struct {
	ctx  context.Context
	run  func(*transaction) error
	err  error
	done chan struct{}
}

// perform turns a panic into the job's error: on the writer's goroutine it would end the program.
func (j *job) perform(tx *transaction) {
	defer func() {
		if cause := recover(); cause != nil {
			j.err = fmt.Errorf("%w: %v\n%s", errPanicked, cause, debug.Stack())
		}
	}()
	if j.err = j.ctx.Err(); j.err == nil {
		j.err = j.run(tx)
	}
}

func startWriter(ctx context.Context, path string) (*writer, error) {
	_, _ = sqlite.Fdatasync(true) // as durable, and spares the file's timestamps; not every system has it
	wal := newWAL(path)
	pool, err := connect(path, writerOptions)
	if err != nil {
		return nil, err
	}
	conn, err := pool.Conn(ctx)
	if err != nil {
		return nil, errors.Join(err, pool.Close())
	}
	w := &writer{
		pool: pool, conn: conn, tx: &transaction{newQueries(conn)}, wal: wal,
		jobs: make(chan *job, largestBatch), stopped: make(chan struct{}),
	}
	go w.serve()
	return w, nil
}

// do runs a job in a transaction and waits for the commit. A context that has
// ended keeps the job from starting, but never hides that it was committed.
func (w *writer) do(ctx context.Context, run func(*transaction) error) error {
	j := &job{ctx: ctx, run: run, done: make(chan struct{})}
	w.closing.RLock()
	if w.closed {
		w.closing.RUnlock()
		return unavailable(sql.ErrConnDone)
	}
	w.jobs <- j
	w.closing.RUnlock()
	<-j.done
	return j.err
}

func (w *writer) serve() {
	defer close(w.stopped)
	batch := make([]*job, 0, largestBatch)
	for {
		select {
		case <-w.wal.due:
			w.wal.look(w.tx.queries)
		case first, open := <-w.jobs:
			if !open {
				return
			}
			runtime.Gosched() // requests that are ready to run may share this commit
			batch = append(batch[:0], first)
			for len(w.jobs) > 0 && len(batch) < largestBatch {
				batch = append(batch, <-w.jobs)
			}
			w.answer(batch)
			w.wal.planLook()
		}
	}
}

func (w *writer) answer(batch []*job) {
	if tryApart := w.transact(batch); tryApart {
		for i := range batch { // one job's failure must not be its neighbours'
			w.transact(batch[i : i+1])
		}
	}
	// Those that came meanwhile have waited for the same lock, and must not wait as long again.
	for err := batch[len(batch)-1].err; errors.Is(err, ErrBusy) && len(w.jobs) > 0; {
		late := <-w.jobs
		late.err, batch = err, append(batch, late)
	}
	for _, j := range batch {
		close(j.done)
	}
}

// transact commits the jobs together, or else gives them all the error. It reports whether
// they may fare better apart: not if it could not even begin, which may take seconds each time.
func (w *writer) transact(batch []*job) (tryApart bool) {
	err := w.tx.begin()
	begun := err == nil
	for i := 0; i < len(batch) && err == nil; i++ {
		j := batch[i]
		if j.perform(w.tx); errors.Is(j.err, ErrUnavailable) || errors.Is(j.err, errPanicked) {
			err = j.err
		}
	}
	if err == nil {
		err = w.tx.commit()
	}
	if err == nil {
		return false
	}
	w.failing.Store(true)
	w.tx.rollback()
	for _, j := range batch {
		j.err = err
	}
	return begun && len(batch) > 1
}

func (w *writer) close() error {
	w.closing.Lock()
	defer w.closing.Unlock()
	if w.closed {
		return nil
	}
	w.closed = true
	close(w.jobs)
	<-w.stopped
	return errors.Join(w.tx.close(), w.conn.Close(), w.pool.Close())
}
