package handlers

import (
	"context"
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

	player   player.Player
	loaded   bool // player holds the round
	newcomer bool // and it has yet to be stored
	saving   views.Saving
	// original is the stored player as this request first loaded it, or nil.
	original *player.Player
	// abandoned is the unsaved round that this request has left, to try saving again, or nil.
	abandoned *player.Player
}

// readForm takes the round from the form, if it is not one that the database holds.
func (rd *round) readForm() error {
	r := rd.request
	if !r.Form.Has("round") {
		if r.Cookieless {
			rd.playUnsaved(rd.shown(), views.CookiesBlocked)
		}
		return nil
	}
	base := player.New(rand.Uint64())
	var carried unsavedRound
	if rd.Cookies.DecodeField("round", r.Form.Get("round"), &carried) != nil {
		if r.Cookieless {
			rd.playUnsaved(base, views.CookiesBlocked)
		}
		return errNotUnderstood
	}
	if carried.Why == views.NotWritable {
		base, _, _ = rd.Store.Player(r.ID) // a newcomer will do if it cannot be read
	}
	p, err := carried.onto(base)
	if err != nil || carried.Version != unsavedVersion {
		p = rd.shown()
	}
	rd.playUnsaved(p, carried.Why)
	return nil
}

// shown is the round as the page shows it, for when it is to be found nowhere else: the cookie
// is blocked or has just been cleared, the player cannot be read, or the field "round" is another version's.
func (rd *round) shown() player.Player {
	form, newcomer := rd.request.Form, player.New(rand.Uint64())
	shown := views.ReadShown(form)
	fields := shown.Matchup()
	matchup, err := parseMatchup(fields, newcomer.Choice)
	if fields == nil || err != nil {
		return newcomer
	}
	matchup.MatchMe = shown.MatchMe
	p := player.FromPage(views.ReadSeen(form), matchup, shown.Game, rand.Uint64(), rd.Now())
	p.Settings, _ = parseSettings(form, p.Settings) // the command refuses what is not understood
	return p
}

// token is what the page must carry, which is nothing for a saved round.
func (rd *round) token() (string, error) {
	if rd.saved() {
		return "", nil
	}
	return rd.Cookies.EncodeField("round", unsavedRoundOf(rd.player, rd.saving))
}

func (rd *round) saved() bool { return rd.saving == views.Saved }

// load is the round as it stands.
func (rd *round) load() player.Player {
	if !rd.loaded {
		p, stored, err := rd.Store.Player(rd.request.ID)
		if rd.player, rd.loaded, rd.newcomer = p, true, !stored; err != nil {
			rd.LogStorage(err)
			rd.playUnsaved(rd.shown(), views.Unreadable)
		}
		rd.rememberOriginal(rd.player)
	}
	return rd.player
}

// update changes the round. If that cannot be saved, the round goes on unsaved,
// unless the database is only busy: then nothing changes.
func (rd *round) update(ctx context.Context, change func(p *player.Player, now time.Time) error) error {
	if !rd.saved() {
		return change(&rd.player, rd.Now())
	}
	r := rd.request
	p, err := rd.Store.UpdatePlayer(ctx, r.ID, func(p *player.Player, stored bool) error {
		if !stored && rd.newcomer {
			*p = rd.player // each load of a newcomer has its own seed
		}
		rd.rememberOriginal(*p)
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
		if rd.abandoned != nil {
			rd.player.Sitting, rd.player.SoundOffered = rd.abandoned.Sitting, rd.abandoned.SoundOffered
		}
		return change(&rd.player, rd.Now())
	default:
		rd.player, rd.loaded, rd.newcomer = p, true, false
	}
	return err
}

// retrySaving leaves an unsaved round for the stored player, and reports whether there can be one.
func (rd *round) retrySaving() bool {
	if rd.saved() || rd.request.Cookieless {
		return false
	}
	rd.saving, rd.loaded, rd.abandoned = views.Saved, false, new(rd.player)
	return true
}

// newStars is those that this request has earned.
func (rd *round) newStars() player.Stars {
	if rd.original == nil {
		return 0
	}
	return rd.player.Stars &^ rd.original.Stars
}

func (rd *round) rememberOriginal(stored player.Player) {
	if rd.original == nil {
		rd.original = &stored
	}
}

func (rd *round) playUnsaved(p player.Player, why views.Saving) {
	p.Unsaved = true
	rd.player, rd.loaded, rd.saving, rd.request.Unsaved = p, true, why, true
}
