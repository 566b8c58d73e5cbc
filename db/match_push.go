package db

import (
	"context"
	"errors"
	"time"

	"fourinarow/engine/match"
)

const (
	// MaxSubscriptions is how many browsers of one player get notifications. A further one replaces the oldest.
	MaxSubscriptions = 10
	// maxQueued is how many matches one browser can have yet to be told of.
	maxQueued = 50
)

// Subscription is where a browser takes Web Push messages, and the keys that they are encrypted with.
type Subscription struct {
	Device                 string
	Endpoint, P256dh, Auth string
	Language, Origin       string // of the page that subscribed
}

const subscriptionColumns = `device, endpoint, p256dh, auth, language, origin`

func subscriptionFields(s *Subscription) []any {
	return []any{&s.Device, &s.Endpoint, &s.P256dh, &s.Auth, &s.Language, &s.Origin}
}

// Subscription is a device's, or the zero value if it has none.
func (s *Store) Subscription(device string) (sub Subscription, err error) {
	err = s.reads.row(subscriptionFields(&sub), `SELECT `+subscriptionColumns+` FROM push_subscriptions WHERE device = ?`, device)
	if errors.Is(err, ErrNotFound) {
		err = nil
	}
	return sub, err
}

// Subscribe stores the subscription of a device, or refuses with [ErrSignedOut]. It replaces the device's
// last, and any that the same browser made as another player.
func (s *Store) Subscribe(ctx context.Context, sub Subscription, now time.Time) error {
	return s.writer.do(ctx, func(tx *transaction) error {
		var player string
		if err := tx.row([]any{&player}, `SELECT player FROM devices WHERE id = ?`, sub.Device); errors.Is(err, ErrNotFound) {
			return ErrSignedOut
		} else if err != nil {
			return err
		}
		return errors.Join(
			tx.exec(`DELETE FROM push_subscriptions WHERE endpoint = ? AND device != ?`, sub.Endpoint, sub.Device),
			tx.exec(`INSERT INTO push_subscriptions (`+subscriptionColumns+`, added) VALUES (`+slots(subscriptionColumns)+`, ?)
				ON CONFLICT (device) DO UPDATE SET (endpoint, p256dh, auth, language, origin, added) =
				(excluded.endpoint, excluded.p256dh, excluded.auth, excluded.language, excluded.origin, excluded.added)`,
				append(subscriptionFields(&sub), toMicros(now))...),
			tx.trimSubscriptions(player, player),
		)
	})
}

// trimSubscriptions keeps the newest of two players who are one.
func (tx *transaction) trimSubscriptions(player, other string) error {
	return tx.exec(`DELETE FROM push_subscriptions WHERE device IN (
		SELECT device FROM devices JOIN push_subscriptions s ON s.device = devices.id
		WHERE player IN (?, ?) ORDER BY s.added DESC LIMIT -1 OFFSET ?)`, player, other, MaxSubscriptions)
}

func (tx *transaction) mergeSubscriptions(j *join) error {
	return tx.trimSubscriptions(j.keeper, j.other)
}

// Unsubscribe removes a subscription, unless its device has made another since.
func (s *Store) Unsubscribe(ctx context.Context, sub Subscription) error {
	return s.writer.do(ctx, func(tx *transaction) error {
		return tx.exec(`DELETE FROM push_subscriptions WHERE device = ? AND endpoint = ?`, sub.Device, sub.Endpoint)
	})
}

// Notification is a match of which a player's browser has yet to be told.
type Notification struct {
	Subscription
	Player, Link      string
	Version, Attempts int
	Due               time.Time
}

// queueNotifications is part of the transaction that changes the match, so a crash cannot part the two.
func (tx *transaction) queueNotifications(m Match, before match.Match) error {
	for _, id := range m.People() {
		if !m.Notifies(id, before) {
			continue
		}
		err := tx.exec(`INSERT INTO push_queue (device, link, version, due)
			SELECT device, ?2, ?3, not_before FROM devices JOIN push_subscriptions s ON s.device = devices.id
			WHERE player = ?1 AND (SELECT count(*) FROM push_queue WHERE push_queue.device = s.device AND link != ?2) < ?4
			ON CONFLICT DO UPDATE SET (version, due, attempts) = (excluded.version, excluded.due, 0)`, id, m.Link, m.Version, maxQueued)
		if err != nil {
			return err
		}
	}
	return nil
}

// Notifications lists up to limit of those that are queued, the earliest due first.
func (s *Store) Notifications(limit int) ([]Notification, error) {
	fields := func(n *Notification) []any {
		return append(subscriptionFields(&n.Subscription), &n.Player, &n.Link, &n.Version, &n.Attempts, micros{&n.Due})
	}
	return list(s.reads, fields, `SELECT `+subscriptionColumns+`, player, link, version, attempts, due
		FROM push_queue CROSS JOIN push_subscriptions USING (device) CROSS JOIN devices ON devices.id = device
		WHERE due >= 0 ORDER BY due LIMIT ?`, limit)
}

// ClearNotification takes it off the queue, unless a newer one has replaced it.
func (s *Store) ClearNotification(ctx context.Context, n Notification) error {
	return s.writer.do(ctx, func(tx *transaction) error {
		return tx.exec(`DELETE FROM push_queue WHERE device = ? AND link = ? AND version = ?`, n.Device, n.Link, n.Version)
	})
}

// PostponeNotification makes it due then, unless a newer one has replaced it.
func (s *Store) PostponeNotification(ctx context.Context, n Notification, until time.Time) error {
	return s.writer.do(ctx, func(tx *transaction) error {
		return tx.exec(`UPDATE push_queue SET due = ? WHERE device = ? AND link = ? AND version = ?`, toMicros(until), n.Device, n.Link, n.Version)
	})
}

// RetryNotification counts a failed attempt, and holds back all that is or will be queued for its browser until then.
func (s *Store) RetryNotification(ctx context.Context, n Notification, until time.Time) error {
	return s.writer.do(ctx, func(tx *transaction) error {
		return errors.Join(
			tx.exec(`UPDATE push_subscriptions SET not_before = ? WHERE device = ?`, toMicros(until), n.Device),
			tx.exec(`UPDATE push_queue SET due = max(due, ?), attempts = attempts + (link = ?) WHERE device = ?`, toMicros(until), n.Link, n.Device),
		)
	})
}
