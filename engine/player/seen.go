package player

import "errors"

// ErrStale refuses a command from a page that is out of date.
var ErrStale = errors.New("the page was out of date")

// Seen is what a page showed. Each command comes with one.
type Seen struct {
	Revision int
	Resumes  int
	Discs    int
	Paused   bool
}

// Seen is what a page of this player shows.
func (p Player) Seen() Seen {
	return Seen{Revision: p.Revision, Resumes: p.Resumes, Discs: p.Attempt.Cursor, Paused: p.Attempt.Paused}
}

// AsSeen is the player as that page should go on showing it. A round that is opened
// again shows as paused though nothing was stored, and stays so until any page acts.
func (p Player) AsSeen(seen Seen) Player {
	if seen.Paused && seen.Revision == p.Revision && seen.Resumes == p.Resumes {
		p.Attempt.Hold()
	}
	return p
}
