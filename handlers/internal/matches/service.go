// Package matches runs the matches by link: it carries out players' commands, tells a match's open
// pages that it has changed, knows who has it open, and keeps its timer. It knows nothing of HTTP or HTML.
//
// A change that is stored past the [Service] must be reported with [Service.Changed].
package matches

import (
	"context"
	"crypto/rand"
	"errors"
	"time"

	"fourinarow/db"
	"fourinarow/engine/match"
	"fourinarow/handlers/internal/compute"
)

// Config is what a [Service] needs.
type Config struct {
	Store      *db.Store
	Background *compute.Background
	Now        func() time.Time // the wall clock, which may jump
	LogStorage func(error)

	MaxSubscribers int
	MaxPerClient   int // or 0 for no limit
}

// Service is safe for concurrent use.
type Service struct {
	*Hub
	// Epoch names this run of the server. A match's versions are in order only
	// within one, since a backup may have been restored between two.
	Epoch string

	store  *db.Store
	now    func() time.Time
	timers *timers
}

// Start has given every running timer a whole turn when it returns, if the database lets it.
func Start(c Config) *Service {
	hub := newHub(c.Background.Context(), c.MaxSubscribers, c.MaxPerClient)
	c.Store.SetPresence(func(link, id string) bool { return hub.Present(Viewer{link, id}) })
	return &Service{Hub: hub, Epoch: rand.Text()[:8], store: c.Store, now: c.Now, timers: startTimers(c, hub)}
}

// Invite stores a new match, as [db.Store.Invite] does.
func (s *Service) Invite(ctx context.Context, m db.Match) error {
	err := s.store.Invite(ctx, m)
	if err == nil {
		s.Changed(m.Link)
	}
	return err
}

// Act carries out a person's command. Even one that is refused may have found the timer run out.
func (s *Service) Act(ctx context.Context, link, id string, c match.Command) error {
	return s.timers.whileFair(func(now time.Time) error {
		m, err := s.store.Act(ctx, link, id, c, now)
		if errors.Is(err, db.ErrUnavailable) {
			s.timers.noteFailure(link, err)
			return err
		}
		s.timers.expect(m.Due())
		s.Publish(link)
		if m.InRoom() {
			s.Publish(ScreenLink(m.Terms.Room))
		}
		if m.InRoom() && m.Ending() != match.NotEnded {
			s.Publish(m.Terms.Room)
		}
		return err
	})
}

// Forget removes a player's rival, as [db.Store.Forget] does.
func (s *Service) Forget(ctx context.Context, id string, rival int64) error {
	links, err := s.store.Forget(ctx, id, rival, s.now())
	s.Changed(links...)
	return err
}

// Rename gives a player that nickname, also on the pages that are open.
func (s *Service) Rename(ctx context.Context, id, name string) error {
	if old, err := s.store.Nickname(id); err != nil || old == name {
		return err
	}
	err := s.store.SetNickname(ctx, id, name)
	if err == nil {
		s.publishPerson(id)
	}
	return err
}

// Changed has the pages and the timers of those matches or rooms read them again.
func (s *Service) Changed(links ...string) {
	s.timers.wake()
	s.Publish(s.timers.withRooms(links)...)
}
