package handlers

import (
	"cmp"

	"fourinarow/engine/match"
	"fourinarow/views"
)

// shownMatch is what a match's page shows, by its stream's address and then by what the stream has sent.
type shownMatch struct {
	version      int
	seen         match.Seen
	epoch, names string // empty if the page has not said
	friendHere   bool
}

// streamMatch sends the match's partial whenever it differs from what the page shows, and
// the event "presence" when the friend comes or goes.
func (a *matchArea) streamMatch(r *request) error {
	if err := a.findLive(r.link()); err != nil {
		return err
	}
	shown := shownMatch{r.Number("version", -1), r.matchSeen(), r.Form.Get("epoch"), r.Form.Get("names"), r.Form.Get("here") == "true"}
	return a.serveStream(r, a.live.Hub, r.link(), func(st *stream) error {
		data, err := a.loadMatch(st.Viewer, r.Origin())
		if err != nil {
			return err
		}
		m := data.Match
		st.Follow(m.People())
		_, seated := m.Seat(r.ID)
		data.FriendHere = seated && m.Joined() && a.friendHere(data) // again, now that no change can be missed
		if !st.started && r.isAheadOf(m) {
			data.Notice = views.MatchRestored
		}
		before := shown
		shown = shownMatch{m.Version, m.Seen(), data.Epoch, data.NamesTag(), data.FriendHere}
		switch {
		case shown.version != before.version || data.Notice != "":
			data.Before = &before.seen
			return st.send("", views.Match(data))
		case shown.epoch != cmp.Or(before.epoch, shown.epoch) || shown.names != cmp.Or(before.names, shown.names):
			return st.send("", views.Match(data))
		case shown.friendHere != before.friendHere:
			return st.send("presence", views.Presence(data))
		default:
			return nil
		}
	})
}
