package handlers

import (
	"cmp"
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
	// storageLog keeps a full disk from filling the log too.
	storageLog rate.Sometimes
}

func newServices(store *db.Store, options Options) *services {
	log := cmp.Or(options.Logger, slog.Default())
	return &services{
		store: store, limits: newLimits(options.RateLimit), background: newBackground(log), now: time.Now,
		log: log, storageLog: rate.Sometimes{Interval: time.Minute},
	}
}

// viewer is the visitor as a player. If the database cannot be read that is a
// newcomer, so that pages which need only the settings still work.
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
	s.storageLog.Do(func() { s.log.Error("the database failed", "error", err) })
}
