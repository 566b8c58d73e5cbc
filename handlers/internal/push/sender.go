// Package push tells players of their matches by Web Push (RFC 8030), while no page of theirs shows the match.
//
// The transaction that changes a match also queues a row for each browser to be told, and one goroutine works
// the queue off. So no move waits for a push service, and a restart loses nothing. A browser has one row for
// a match, and the words are chosen when it is sent, so a newer notification replaces an older.
//
// These are the server's only requests on a player's behalf. They go over https to the hosts in [services]
// and follow no redirect. The tests use a mock service; no real one has been tried.
package push

import (
	"context"
	"errors"
	"log/slog"
	"net/http"
	"slices"
	"sync"
	"time"

	"golang.org/x/time/rate"

	"fourinarow/db"
	"fourinarow/engine/match"
	"fourinarow/handlers/internal/matches"
)

const (
	// batchSize is how many requests may be under way at once.
	batchSize = 32
	// RemindAfter is when a player who has a match on screen, with something to do in it, is looked for again.
	RemindAfter = 2 * time.Minute
	// The delay after a failure doubles from the first to the longest, and the attempts last about a day.
	firstRetry, longestRetry = 30 * time.Second, time.Hour
	maxAttempts              = 30
)

// Config is what a [Sender] needs.
type Config struct {
	Store      *db.Store
	Hub        *matches.Hub
	Transport  http.RoundTripper
	Now        func() time.Time
	Log        *slog.Logger
	LogStorage func(error)
	// Message is what to send for the match as it stands, or nil if there is nothing left to tell.
	Message func(db.Notification, db.NamedMatch) []byte
}

// Sender works off the queue of notifications.
type Sender struct {
	config     Config
	client     client
	failureLog rate.Sometimes

	mu sync.Mutex
	// downUntil spares a service that gave no answer, which would hold up the others' notifications.
	downUntil map[string]time.Time
}

// NewSender sends nothing until it is run.
func NewSender(c Config) *Sender {
	return &Sender{
		config: c, client: newClient(c.Transport, c.Store.CookieKey()),
		failureLog: rate.Sometimes{Interval: time.Minute}, downUntil: map[string]time.Time{},
	}
}

// PublicKey is the one with which a browser subscribes, in base64url.
func (s *Sender) PublicKey() string { return s.client.publicKey }

// Run lasts until the context ends.
func (s *Sender) Run(ctx context.Context) {
	for ctx.Err() == nil {
		published := s.config.Hub.Published()
		wait, err := s.sendDue(ctx)
		if err != nil && ctx.Err() == nil {
			s.config.LogStorage(err)
			wait, published = firstRetry, nil // what was sent but not cleared must not go again with every move
		}
		select {
		case <-time.After(wait):
		case <-published:
		case <-ctx.Done():
		}
	}
}

// sendDue deals with a batch of notifications, and says how long it is until the next is due.
func (s *Sender) sendDue(ctx context.Context) (wait time.Duration, err error) {
	queued, err := s.config.Store.Notifications(batchSize)
	if err != nil || len(queued) == 0 {
		return longestRetry, err
	}
	now := s.config.Now()
	if queued[0].Due.After(now) {
		return min(queued[0].Due.Sub(now), longestRetry), nil
	}
	var sending sync.WaitGroup
	errs := make([]error, len(queued))
	for i, n := range queued {
		// One for each browser, since its answer may ask for a pause.
		if !n.Due.After(now) && !slices.ContainsFunc(queued[:i], func(other db.Notification) bool { return other.Device == n.Device }) {
			sending.Go(func() { errs[i] = s.handle(ctx, n) })
		}
	}
	sending.Wait()
	return 0, errors.Join(errs...)
}

// handle sends, postpones or drops a notification. Its error is the database's.
func (s *Sender) handle(ctx context.Context, n db.Notification) error {
	store, now := s.config.Store, s.config.Now()
	defer func() {
		if cause := recover(); cause != nil {
			s.config.Log.Error("a notification failed", "panic", cause)
			_ = store.ClearNotification(ctx, n) // or else it fails again, and is logged again
		}
	}()
	m, err := store.NamedMatch(n.Link)
	if err != nil && !errors.Is(err, db.ErrNotFound) {
		s.config.LogStorage(err)
		return store.PostponeNotification(ctx, n, now.Add(RemindAfter))
	}
	service, refusal := serviceOf(n.Endpoint)
	message, showing := s.config.Message(n, m), s.config.Hub.Showing(matches.Viewer{Link: n.Link, ID: n.Player})
	switch down := s.down(service); {
	case refusal != nil:
		return store.Unsubscribe(ctx, n.Subscription)
	case message == nil, n.Attempts >= maxAttempts, showing && m.ListGroup(n.Player) < match.NewResult:
		return store.ClearNotification(ctx, n)
	case showing:
		return store.PostponeNotification(ctx, n, now.Add(RemindAfter))
	case down.After(now):
		return store.PostponeNotification(ctx, n, down)
	default:
		return s.send(ctx, n, service, message)
	}
}

func (s *Sender) send(ctx context.Context, n db.Notification, service string, message []byte) error {
	store := s.config.Store
	answer, err := s.client.send(ctx, n, message, s.config.Now())
	now, backoff := s.config.Now(), min(firstRetry<<min(n.Attempts, 10), longestRetry)
	switch status := answer.status; {
	case status/100 == 2:
		return store.ClearNotification(context.WithoutCancel(ctx), n)
	case ctx.Err() != nil:
		return ctx.Err() // it stays due
	case status == http.StatusNotFound, status == http.StatusGone:
		return store.Unsubscribe(ctx, n.Subscription)
	}
	s.failureLog.Do(func() {
		s.config.Log.Warn("a push service did not take a notification", "service", service, "status", answer.status, "error", err)
	})
	switch {
	case errors.Is(err, errUnreachable):
		s.markDown(service, now.Add(firstRetry))
	case answer.status != http.StatusTooManyRequests && answer.status/100 != 5:
		return store.ClearNotification(ctx, n) // it would be refused again
	}
	return store.RetryNotification(ctx, n, now.Add(max(backoff, answer.retryAfter)))
}

func (s *Sender) down(service string) time.Time {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.downUntil[service]
}

func (s *Sender) markDown(service string, until time.Time) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.downUntil[service] = until
}
