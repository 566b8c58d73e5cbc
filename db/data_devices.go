package db

import (
	"context"
	"crypto/sha256"
	"encoding/hex"
	"errors"
	"time"
)

// ErrSignedOut refuses a write for a browser that has been signed out, or for a player who has been deleted or joined to another.
var ErrSignedOut = errors.New("the browser is signed out")

// Device is a browser that is signed in as a player.
//
// Cookies of releases 1 and 2 name no device. They share one whose ID is that of their player.
type Device struct {
	ID, Player      string
	Browser, System string    // such as "Firefox" and "Android", or empty
	Added, Used     time.Time // both zero for the shared device of older cookies
}

// Legacy reports whether the device stands for the cookies of releases 1 and 2.
func (d Device) Legacy() bool { return d.Added.IsZero() }

const deviceColumns = `id, player, browser, system, added, used`

func deviceFields(d *Device) []any {
	return []any{&d.ID, &d.Player, &d.Browser, &d.System, micros{&d.Added}, micros{&d.Used}}
}

// Fingerprint stands for a device's or a player's id where the id must not be: in pages, and once it is signed out.
func Fingerprint(id string) string {
	digest := sha256.Sum256([]byte(id))
	return hex.EncodeToString(digest[:12])
}

// SaveDevice stores a browser, and its player if that is a newcomer. Of one that is stored it updates the names and the last use.
func (s *Store) SaveDevice(ctx context.Context, d Device) error {
	return s.writer.do(ctx, func(tx *transaction) error { return tx.saveDevice(d) })
}

func (tx *transaction) saveDevice(d Device) error {
	if err := tx.ensurePlayer(d.Player); err != nil {
		return err
	}
	return tx.exec(`INSERT INTO devices (`+deviceColumns+`) VALUES (`+slots(deviceColumns)+`)
		ON CONFLICT DO UPDATE SET (browser, system, used) = (excluded.browser, excluded.system, excluded.used)`, deviceFields(&d)...)
}
