package db

import (
	"bytes"
	"context"
	"crypto/sha256"
	"errors"
	"time"
)

// ErrKeyChanged refuses to replace or revoke a recovery key other than the one that the page showed.
var ErrKeyChanged = errors.New("the recovery key has changed since the page was drawn")

// hashKey needs no salt or stretching, since a key is random and far too long to try.
func hashKey(key string) []byte {
	hash := sha256.Sum256([]byte(key))
	return hash[:]
}

// KeyOwner is the player to whom a recovery key leads, or fails with [ErrCodeWrong].
func (s *Store) KeyOwner(key string) (id string, err error) { return s.reads.keyOwner(key) }

func (q *queries) keyOwner(key string) (id string, err error) {
	if err = q.row([]any{&id}, `SELECT player FROM recovery_keys WHERE hash = ?`, hashKey(key)); errors.Is(err, ErrNotFound) {
		err = ErrCodeWrong
	}
	return id, err
}

// KeyMade is when a player's recovery key was made, or zero if they have none.
func (s *Store) KeyMade(id string) (time.Time, error) {
	_, made, err := s.reads.key(id)
	return made, err
}

func (q *queries) key(id string) (hash []byte, made time.Time, err error) {
	err = q.row([]any{&hash, micros{&made}}, `SELECT hash, made FROM recovery_keys WHERE player = ?`, id)
	return hash, made, orAbsent(err)
}

// SetKey gives a stored device's player that recovery key, or none if it is empty, in place of the one that was made then.
// If that has been done already it does nothing.
func (s *Store) SetKey(ctx context.Context, deviceID, key string, replaces, now time.Time) error {
	return s.asDevice(ctx, deviceID, func(tx *transaction, own Device) error {
		hash, made, err := tx.key(own.Player)
		switch {
		case err != nil, bytes.Equal(hash, hashKey(key)), key == "" && made.IsZero():
			return err
		case !made.Equal(replaces):
			return ErrKeyChanged
		case key == "":
			return tx.exec(`DELETE FROM recovery_keys WHERE player = ?`, own.Player)
		default:
			return tx.exec(`REPLACE INTO recovery_keys VALUES (?, ?, ?)`, own.Player, hashKey(key), toMicros(laterThan(made, now)))
		}
	})
}

// UseKey is [Store.UseCode] for a recovery key, which goes on working. It does nothing for a browser of the key's own player.
func (s *Store) UseKey(ctx context.Context, key string, in SignIn) (done SignedIn, err error) {
	err = s.asDevice(ctx, in.Device, func(tx *transaction, own Device) error {
		owner, err := tx.keyOwner(key)
		if done.Player = owner; err == nil && owner != own.Player {
			done, err = tx.signIn(own, owner, in)
		}
		return err
	})
	return done, err
}
