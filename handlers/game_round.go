package handlers

import (
	"errors"
	"math/rand/v2"
	"time"

	"fourinarow/db"
	"fourinarow/engine/player"
	"fourinarow/handlers/internal/web"
	"fourinarow/views"
)

// round is the visitor's round for the length of one request, wherever it is kept:
// in the database, or else in a signed field of the page.
type round struct {
	*services
	request *request

	player player.Player
	loaded bool // player holds the round
	saving views.Saving
	// found is the stored player as this request first met it, or nil.
	found *player.Player
}

// unsavedRound travels in a hidden field. It is never merged back into the database.
type unsavedRound struct {
	Player player.Player
	Why    views.Saving
}

// readForm takes the round from the form, if it is not one that the database holds.
func (rd *round) readForm() error {
	r := rd.request
	if r.Cookieless {
		rd.playUnsaved(rd.shown(), views.CookiesBlocked)
	}
	if !r.Form.Has("round") {
		return nil
	}
	var carried unsavedRound
	if rd.Cookies.DecodeField("round", r.Form.Get("round"), &carried) != nil {
		return errNotUnderstood
	}
	rd.playUnsaved(carried.Player, carried.Why)
	return nil
}

// shown is the round on the page of a visitor whose cookie is blocked, has just been cleared, or leads to a player who cannot be read.
func (rd *round) shown() player.Player {
	form, newcomer := rd.request.Form, player.New(rand.Uint64())
	if form.Has("round") {
		return newcomer
	}
	shown := views.ReadShown(form)
	fields := shown.Matchup()
	matchup, err := parseMatchup(fields, newcomer.Choice)
	if fields == nil || err != nil {
		return newcomer
	}
	return player.Adopt(views.ReadSeen(form), matchup, shown.Game, rand.Uint64(), rd.Now())
}

// token is what the page must carry, which is nothing for a saved round.
func (rd *round) token() (string, error) {
	if rd.saved() {
		return "", nil
	}
	return rd.Cookies.EncodeField("round", unsavedRound{rd.player, rd.saving})
}

func (rd *round) saved() bool { return rd.saving == views.Saved }

// load is the round as it stands.
func (rd *round) load() player.Player {
	if !rd.loaded {
		p, _, err := rd.Store.Player(rd.request.ID)
		if rd.player, rd.loaded = p, true; err != nil {
			rd.LogStorage(err)
			rd.playUnsaved(rd.shown(), views.Unreadable)
		}
		rd.meet(rd.player)
	}
	return rd.player
}

// update changes the round. If that cannot be saved, the round goes on unsaved,
// unless the database is only busy: then nothing changes.
func (rd *round) update(change func(p *player.Player, now time.Time) error) error {
	if !rd.saved() {
		return change(&rd.player, rd.Now())
	}
	r := rd.request
	p, err := rd.Store.UpdatePlayer(r.Ctx(), r.ID, func(p *player.Player, stored bool) error {
		rd.meet(*p)
		if err := change(p, rd.Now()); err != nil || stored {
			return err
		}
		return rd.Limits.NewPlayers.Take(r.RealIP(), rd.Now())
	})
	switch {
	case errors.Is(err, db.ErrBusy):
		if rd.loaded = false; r.HTMX() { // the page keeps a request that has failed, and offers to send it again
			rd.LogStorage(err)
			return web.ErrDatabaseBusy
		}
	case errors.Is(err, db.ErrUnavailable):
		rd.LogStorage(err)
		if stored := rd.load(); rd.saved() {
			rd.playUnsaved(stored, views.NotWritable)
		}
		return change(&rd.player, rd.Now())
	default:
		rd.player, rd.loaded = p, true
	}
	return err
}

// retrySaving leaves an unsaved round for the stored player, and reports whether there can be one.
func (rd *round) retrySaving() bool {
	if rd.saved() || rd.request.Cookieless {
		return false
	}
	rd.saving, rd.loaded = views.Saved, false
	return true
}

// newStars is those that this request has earned.
func (rd *round) newStars() player.Stars {
	if rd.found == nil {
		return 0
	}
	return rd.player.Stars &^ rd.found.Stars
}

func (rd *round) meet(stored player.Player) {
	if rd.found == nil {
		rd.found = &stored
	}
}

func (rd *round) playUnsaved(p player.Player, why views.Saving) {
	p.Unsaved = true
	rd.player, rd.loaded, rd.saving, rd.request.Unsaved = p, true, why, true
}
