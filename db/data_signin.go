package db

import (
	"errors"
	"time"

	"fourinarow/engine/match"
)

// ErrUnconfirmed refuses a sign-in that would join two players, if nobody has been asked.
var ErrUnconfirmed = errors.New("the browser has progress of its own")

// SignIn is a browser's request to become the owner of a code or a key.
//
// The browser's player and the owner are joined, all or nothing. The one with more finished games, or else the
// owner, keeps their id, round and settings. Only if the browser's player has no progress, and another
// browser or a key leads to it, does this browser go over alone: those others gain nothing unasked.
type SignIn struct {
	Device    string
	Confirmed bool // the player has agreed to a join
	Now       time.Time
}

// SignedIn is what a [SignIn] has done.
type SignedIn struct {
	Player string   // who the browser is now
	Links  []string // of the matches that have changed
}

// Progress sums up what a player has. Settings are no progress.
type Progress struct {
	Games, Stars int // finished, and earned
	Any          bool
	Nickname     string
	HasKey       bool
}

// Outweighs reports whether this browser's player would be the keeper in a join with a code's owner.
func (p Progress) Outweighs(owner Progress) bool { return p.Games > owner.Games }

// Progress sums up what a player has.
func (s *Store) Progress(id string) (Progress, error) { return s.reads.progress(id) }

func (q *queries) progress(id string) (sum Progress, err error) {
	p, _, err := q.player(id)
	if err != nil {
		return sum, err
	}
	err = q.row([]any{&sum.Games, &sum.Nickname, &sum.HasKey, &sum.Any}, `SELECT
		(SELECT count(*) FROM history WHERE player = ?1 AND result != 0),
		ifnull((SELECT name FROM nicknames WHERE player = ?1), ''),
		EXISTS (SELECT 1 FROM recovery_keys WHERE player = ?1),
		EXISTS (SELECT 1 FROM shelves WHERE player = ?1 AND shelf > ?2`+progressTables()+`)`, id, match.Unlisted)
	sum.Stars = len(p.Stars.Names())
	sum.Any = sum.Any || sum.Stars > 0 || p.Attempt.Dropped
	return sum, err
}

// progressTables continues a query with the player ?1's rows of each table that holds progress.
func progressTables() (query string) {
	for _, table := range playerTables {
		if !table.indirect && !table.notProgress {
			query += ` UNION ALL SELECT 1 FROM ` + table.name + ` WHERE player = ?1`
		}
	}
	return query
}

func (tx *transaction) signIn(own Device, owner string, in SignIn) (SignedIn, error) {
	here, hereErr := tx.progress(own.Player)
	there, thereErr := tx.progress(owner)
	devices, devicesErr := tx.devicesOf(own.Player)
	switch err := errors.Join(hereErr, thereErr, devicesErr); {
	case err != nil:
		return SignedIn{}, err
	case here.Any && !in.Confirmed:
		return SignedIn{}, ErrUnconfirmed
	case !here.Any && (len(devices) > 1 || here.HasKey):
		return SignedIn{Player: owner}, tx.moveDevice(own, owner, in.Now)
	}
	j := &join{keeper: owner, other: own.Player, now: in.Now}
	if here.Outweighs(there) {
		j.keeper, j.other = j.other, j.keeper
	}
	err := tx.join(j)
	return SignedIn{j.keeper, j.links}, err
}

func (tx *transaction) moveDevice(d Device, to string, now time.Time) error {
	former, _, err := tx.player(d.Player)
	if err != nil {
		return err
	}
	return errors.Join(tx.noteOrigin(to, former, now), tx.exec(`UPDATE devices SET player = ? WHERE id = ?`, to, d.ID))
}
