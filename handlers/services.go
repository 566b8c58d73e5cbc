package handlers

import (
	"cmp"
	"errors"
	"log/slog"
	"time"

	"golang.org/x/time/rate"

	"fourinarow/db"
	"fourinarow/engine/player"
)

// services is what every area needs.
type services struct {
	store      *db.Store
	limits     limits
	background *background
	now        func() time.Time

	log *slog.Logger
	// These keep a full disk from filling the log too, and one kind of failure from hiding another.
	failureLog, lockLog, damageLog *rate.Sometimes
}

func newServices(store *db.Store, options Options) *services {
	log := cmp.Or(options.Logger, slog.Default())
	store.LogTo(log)
	return &services{
		store: store, limits: newLimits(options.RateLimit), background: newBackground(log), now: time.Now,
		log: log, failureLog: onceAMinute(), lockLog: onceAMinute(), damageLog: onceAMinute(),
	}
}

func onceAMinute() *rate.Sometimes { return &rate.Sometimes{Interval: time.Minute} }

// viewer is the visitor as a player. If the database cannot be read that is a
// newcomer, so that pages which need only the settings still work. A page that shows
// what the player has done must ask the store, and fail with it.
func (s *services) viewer(id string) player.Player {
	p, _, err := s.store.Player(id)
	if err != nil {
		s.logStorage(err)
	}
	return p
}

// admit lets a visitor be stored, and counts one who is not yet as a new player.
func (s *services) admit(r *request) error {
	if r.cookieless {
		return errNeedsCookies
	}
	if _, stored, err := s.store.Player(r.id); stored || err != nil {
		return err
	}
	return s.limits.newcomers.take(r.RealIP(), s.now())
}

func (s *services) logStorage(err error) {
	switch {
	case errors.Is(err, db.ErrBusy):
		s.lockLog.Do(func() {
			s.log.Warn("another program holds the database's lock, so moves are refused until it lets go", "error", err)
		})
	case errors.Is(err, db.ErrDamaged):
		s.damageLog.Do(func() { s.log.Error("the database is damaged", "error", err, "remedy", howToRestore) })
	default:
		s.failureLog.Do(func() { s.log.Error("the database failed", "error", err) })
	}
}

const howToRestore = "stop the server, move the database and its -wal and -shm files aside, " +
	"copy the latest backup into its place, and start the server again"
