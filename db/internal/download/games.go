package download

import (
	"crypto/sha256"
	"fmt"
	"time"

	"fourinarow/engine"
	"fourinarow/engine/lesson"
	"fourinarow/engine/match"
	"fourinarow/engine/train"
)

// StoredGame is an entry of the history, with all that refers to it.
type StoredGame struct {
	train.Game
	Link   string
	Ending match.Ending
}

// Game is a row of "history".
type Game struct {
	Date string `json:"date"`
	matchup
	Moves       string  `json:"moves"`
	SetPosition *string `json:"set_position,omitzero"`
	Result      string  `json:"result"`
	Latest      string  `json:"latest_finish,omitzero"`
	Practice    bool    `json:"practice,omitzero"`
	Assisted    bool    `json:"assisted,omitzero"`
	Seconds     float64 `json:"seconds"`
	Match       string  `json:"match,omitzero"`
	Ending      string  `json:"ending,omitzero"`
	Coach       *coach  `json:"coach,omitzero"`
}

type coach struct {
	Blunders int           `json:"blunders"`
	Lessons  []lesson.Name `json:"lessons,omitempty"`
}

// GameOf shapes a stored game.
func GameOf(stored StoredGame) Game {
	e := stored.Entry
	g := Game{
		Date: moment(e.Began), matchup: playedMatchup(e.Matchup),
		Moves: e.Game.String(), SetPosition: setPosition(e.Preset, e.Game, e.Start), Result: resultName(e.Result),
		Latest: e.Latest.String(), Practice: e.Practice, Assisted: e.Assisted, Seconds: seconds(e.Active),
		Match: matchName(stored.Link), Ending: stored.Ending.String(),
	}
	if e.Linked {
		g.matchup = matchup{Mode: "link", Side: e.Matchup.Side.String()}
	}
	if stored.Judged {
		g.Coach = &coach{stored.Blunders, stored.Lessons}
	}
	return g
}

// matchName ties a match to its games. The link itself would let the file's reader watch, or take a free seat.
func matchName(link string) string {
	if link == "" {
		return ""
	}
	digest := sha256.Sum256([]byte(link))
	return fmt.Sprintf("%x", digest[:6])
}

// Match is a row of "matches".
type Match struct {
	Name      string `json:"match"`
	Created   string `json:"created"`
	LastMoved string `json:"last_moved"`
	Host      string `json:"host"`
	Challenge bool   `json:"challenge,omitzero"`
	State     string `json:"state"`
	Closed    string `json:"closed_because,omitzero"`
	Timer     string `json:"timer"`
	EvenStart bool   `json:"even_start,omitzero"`
	Archived  bool   `json:"put_away,omitzero"`
	Colours   string `json:"colours"`
	You       side   `json:"you"`
	Friend    side   `json:"friend"`
	Draws     int    `json:"draws"`

	Game         int    `json:"game"`
	Began        string `json:"began,omitzero"`
	Moves        string `json:"moves"`
	Result       string `json:"result"`
	Ending       string `json:"ending,omitzero"`
	Deadline     string `json:"move_due,omitzero"`
	NewsSince    string `json:"unread_since,omitzero"`
	LastAction   string `json:"your_last_action,omitzero"`
	FailedOffers int    `json:"failed_offers,omitzero"`
	OfferLapses  string `json:"offer_lapses,omitzero"`
}

type side struct {
	Seat      string `json:"seat"`
	Nickname  string `json:"nickname,omitzero"`
	Wins      int    `json:"wins"`
	Rematch   bool   `json:"offers_rematch,omitzero"`
	LastOffer string `json:"last_offer,omitzero"`
	Gone      bool   `json:"gone,omitzero"`
}

var (
	states = map[match.State]string{
		match.Invited: "invited", match.Opening: "opening", match.Playing: "playing", match.Stalled: "stalled",
		match.Finished: "finished", match.Offered: "rematch-offered", match.Closed: "closed",
	}
	closures  = map[match.Closure]string{match.Cancelled: "cancelled", match.Expired: "expired", match.Declined: "declined", match.Ended: "ended"}
	offerEnds = map[match.OfferEnd]string{match.OfferWithdrawn: "withdrawn", match.OfferDeclined: "declined", match.OfferLapsed: "lapsed"}
	actions   = map[match.Action]string{
		match.Join: "join", match.Cancel: "cancel", match.Drop: "drop", match.Resign: "resign",
		match.End: "end", match.Rematch: "rematch", match.Withdraw: "withdraw", match.Decline: "decline",
	}
)

// MatchOf shapes a match as one of its people knows it: not whether the friend has seen a result.
func MatchOf(link string, m match.Match, names [2]string, id string) Match {
	own, seated := m.Seat(id)
	if !seated { // challenged, and yet to take the free seat
		own = m.Host().Other()
	}
	sideOf := func(seat engine.Seat) side {
		p := m.Players[seat]
		return side{seat.String(), names[seat], p.Wins, p.Rematch, offerEnds[m.Notes[seat].Offer], p.Gone}
	}
	host := "friend"
	if m.Host() == own {
		host = "you"
	}
	return Match{
		Name: matchName(link), Created: moment(m.Created), LastMoved: moment(m.Moved), Host: host, Challenge: m.Terms.Challenged != "",
		State: states[m.State()], Closed: closures[m.Closure], Timer: m.Terms.Timer.String(), Colours: colours(m.Terms.YellowFirst),
		EvenStart: m.Terms.EvenStart, Archived: m.Notes[own].Archived,
		You: sideOf(own), Friend: sideOf(own.Other()), Draws: m.Draws,
		Game: m.Round + 1, Began: moment(m.Began), Moves: m.Game.String(), Result: resultName(m.Result), Ending: m.Ending().String(),
		Deadline: moment(m.Deadline), NewsSince: moment(m.Notes[own].Unread), LastAction: actions[m.Notes[own].Last.Action],
		FailedOffers: m.Offers, OfferLapses: moment(m.Lapses),
	}
}

// StoredRival is a player's row for a rival, forgotten or not.
type StoredRival struct {
	Name                string
	Wins, Losses, Draws int
	Played              time.Time
	Forgotten           bool
}

// Rival is a row of "rivals".
type Rival struct {
	Nickname  string `json:"nickname"`
	Wins      int    `json:"your_wins"`
	Losses    int    `json:"your_losses"`
	Draws     int    `json:"draws"`
	Played    string `json:"last_played"`
	Forgotten bool   `json:"forgotten,omitzero"`
}

// RivalOf shapes a stored rival.
func RivalOf(r StoredRival) Rival {
	return Rival{r.Name, r.Wins, r.Losses, r.Draws, moment(r.Played), r.Forgotten}
}
