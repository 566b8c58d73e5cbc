package matches

import (
	"sync"
	"time"
)

// clockTolerance is the lateness that is put down to a busy machine.
const clockTolerance = time.Second

// watchdog measures the time that the wall clock has counted while no move could be made. The clock may
// have been set, or the machine have slept: the wall clock then parts from the monotonic one. Or the process
// may have been stopped: the goroutine that has promised to check in then does so late.
type watchdog struct {
	wallClock func() time.Time

	mu        sync.Mutex
	wall      time.Time // at the last check-in
	monotonic time.Time // likewise
	promised  time.Time // the next check-in, on the monotonic clock
	lost      time.Duration
}

func newWatchdog(wallClock func() time.Time) *watchdog {
	return &watchdog{wallClock: wallClock, wall: wallClock().Round(0), monotonic: time.Now(), promised: time.Now()}
}

// read is the wall clock's time, and whether time has been lost that [watchdog.take] has yet to hand over.
func (w *watchdog) read() (now time.Time, lost bool) {
	w.mu.Lock()
	defer w.mu.Unlock()
	w.measure()
	return w.wall, w.lost != 0
}

// checkIn promises to come again after so long.
func (w *watchdog) checkIn(next time.Duration) {
	w.mu.Lock()
	defer w.mu.Unlock()
	w.measure()
	w.promised = w.monotonic.Add(next)
}

// take hands over the time that has been lost, which is negative if the clock was set back.
func (w *watchdog) take() (lost time.Duration) {
	w.mu.Lock()
	defer w.mu.Unlock()
	lost, w.lost = w.lost, 0
	return lost
}

// excuse forgives the lateness so far, but not a change of the clock.
func (w *watchdog) excuse() {
	w.mu.Lock()
	defer w.mu.Unlock()
	if now := time.Now(); now.After(w.promised) {
		w.promised = now
	}
}

func (w *watchdog) measure() {
	wall, monotonic := w.wallClock().Round(0), time.Now() // Round strips the monotonic reading
	if jump := wall.Sub(w.wall) - monotonic.Sub(w.monotonic); jump.Abs() > clockTolerance {
		w.lost += jump
	}
	if late := monotonic.Sub(w.promised); late > clockTolerance {
		w.lost, w.promised = w.lost+late, monotonic
	}
	w.wall, w.monotonic = wall, monotonic
}
