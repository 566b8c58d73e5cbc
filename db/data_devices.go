package db

import (
	"context"
	"crypto/sha256"
	"encoding/hex"
	"errors"
	"time"
)

// ErrSignedOut refuses a cookie that has been signed out, and a write for a player who has been deleted or joined to another.
var ErrSignedOut = errors.New("the browser is signed out")

// Device is a browser that is signed in as a player.
//
// Cookies of releases 1 and 2 name no device. They share a legacy one, whose ID is the player's id that they hold.
type Device struct {
	ID, Player      string
	Browser, System string    // such as "Firefox" and "Android", or empty
	Added, Used     time.Time // zero for a legacy device, and for one that is not stored
}

// Legacy reports whether a stored device stands for the cookies of releases 1 and 2.
func (d Device) Legacy() bool { return d.Added.IsZero() }

const (
	deviceColumns = `id, player, browser, system, added, used`
	selectDevice  = `SELECT ` + deviceColumns + ` FROM devices`
)

func deviceFields(d *Device) []any {
	return []any{&d.ID, &d.Player, &d.Browser, &d.System, micros{&d.Added}, micros{&d.Used}}
}

// Fingerprint stands for a device's or a player's id where the id must not be: in pages, and once it is signed out.
func Fingerprint(id string) string {
	digest := sha256.Sum256([]byte(id))
	return hex.EncodeToString(digest[:12])
}

// Identify finds whose a cookie with those two ids is, or fails with [ErrSignedOut].
//
// A stored device belongs to the player that its row names, whoever that was when the cookie was set. Any other, such as
// a newcomer's, a legacy cookie's or one that is newer than a restored backup, is signed in while the cookie's player id is.
func (s *Store) Identify(playerID, deviceID string) (Device, error) {
	return s.reads.identify(playerID, deviceID)
}

func (q *queries) identify(playerID, deviceID string) (Device, error) {
	for _, id := range []string{deviceID, playerID} {
		d, err := q.device(id)
		switch {
		case err == nil && id == deviceID:
			return d, nil
		case err == nil:
			return Device{ID: deviceID, Player: d.Player}, nil
		case errors.Is(err, ErrSignedOut):
			err = q.checkNotRevoked(id)
		}
		if err != nil {
			return Device{}, err
		}
	}
	return Device{ID: deviceID, Player: playerID}, nil
}

// device fails with [ErrSignedOut] if there is none.
func (q *queries) device(id string) (d Device, err error) {
	if err = q.row(deviceFields(&d), selectDevice+` WHERE id = ?`, id); errors.Is(err, ErrNotFound) {
		err = ErrSignedOut
	}
	return d, err
}

func (q *queries) checkNotRevoked(id string) error {
	err := q.row([]any{new(int)}, `SELECT 1 FROM signed_out WHERE fingerprint = ?`, Fingerprint(id))
	if err == nil {
		return ErrSignedOut
	}
	return orAbsent(err)
}

// Devices lists up to limit of a player's devices: the legacy ones, and then the last used first.
func (s *Store) Devices(id string, limit int) ([]Device, error) {
	return list(s.reads, deviceFields, selectDevice+` WHERE player = ? ORDER BY added != 0, used DESC LIMIT ?`, id, limit)
}

// SaveDevice stores a browser whose cookie holds d.Player, and its player if that is a newcomer. Of a device that is stored
// it updates the names and the last use. With fromLegacy, the device takes the place of a legacy cookie, whose copies stay signed in.
func (s *Store) SaveDevice(ctx context.Context, d Device, fromLegacy bool) error {
	return s.writer.do(ctx, func(tx *transaction) error {
		known, err := tx.identify(d.Player, d.ID)
		if err == nil {
			err = tx.ensurePlayer(known.Player)
		}
		if err == nil && fromLegacy {
			err = tx.exec(`INSERT OR IGNORE INTO devices (id, player) VALUES (?, ?)`, d.Player, known.Player)
		}
		if err != nil {
			return err
		}
		saved := d
		saved.Player = known.Player
		return tx.exec(`INSERT INTO devices (`+deviceColumns+`) VALUES (`+slots(deviceColumns)+`)
			ON CONFLICT DO UPDATE SET (browser, system, used) = (excluded.browser, excluded.system, excluded.used)`, deviceFields(&saved)...)
	})
}

// Detach signs out one browser, stored or not, and changes nothing else.
func (s *Store) Detach(ctx context.Context, deviceID string) error {
	return s.writer.do(ctx, func(tx *transaction) error { return tx.signOut(deviceID) })
}

// SignOut has a stored device sign out the one of the same player that has that [Fingerprint], if any.
// Legacy devices go together. It also ends the player's live code, which that browser may have made.
func (s *Store) SignOut(ctx context.Context, deviceID, fingerprint string, now time.Time) error {
	return s.asDevice(ctx, deviceID, func(tx *transaction, own Device) error {
		devices, err := tx.devicesOf(own.Player)
		for _, target := range devices {
			if target.ID != own.ID && Fingerprint(target.ID) == fingerprint {
				chosen := func(d Device) bool { return d.ID == target.ID || d.Legacy() && target.Legacy() }
				return errors.Join(tx.signOutWhere(own.Player, chosen), tx.cancelLiveCode(own.Player, now))
			}
		}
		return err
	})
}

// SignOutOthers has a stored device sign out every other cookie of its player, and ends the live code.
func (s *Store) SignOutOthers(ctx context.Context, deviceID string, now time.Time) error {
	return s.asDevice(ctx, deviceID, func(tx *transaction, own Device) error {
		others := func(d Device) bool { return d.ID != own.ID }
		return errors.Join(tx.signOutWhere(own.Player, others), tx.revoke(own.Player, false), tx.cancelLiveCode(own.Player, now))
	})
}

// asDevice runs a write on behalf of a stored device, unless that has been signed out since its request began.
func (s *Store) asDevice(ctx context.Context, id string, write func(tx *transaction, own Device) error) error {
	return s.writer.do(ctx, func(tx *transaction) error {
		own, err := tx.device(id)
		if err != nil {
			return err
		}
		return write(tx, own)
	})
}

func (q *queries) devicesOf(id string) ([]Device, error) {
	return list(q, deviceFields, selectDevice+` WHERE player = ?`, id)
}

func (tx *transaction) signOutWhere(id string, chosen func(Device) bool) error {
	devices, err := tx.devicesOf(id)
	for _, d := range devices {
		if err == nil && chosen(d) {
			err = tx.signOut(d.ID)
		}
	}
	return err
}

func (tx *transaction) signOut(deviceID string) error {
	if err := tx.revoke(deviceID, false); err != nil {
		return err
	}
	return tx.exec(`DELETE FROM devices WHERE id = ?`, deviceID)
}

// revoke ends for good the cookies that rest on a device's or a player's id. No player is stored anew under it either.
func (tx *transaction) revoke(id string, deleted bool) error {
	return tx.exec(`INSERT INTO signed_out VALUES (?, ?) ON CONFLICT DO UPDATE SET deleted = max(deleted, excluded.deleted)`, Fingerprint(id), deleted)
}
