package views

import (
	"fmt"
	"net/url"
	"slices"
	"strconv"
	"time"

	"fourinarow/engine"
	"fourinarow/engine/attempt"
	"fourinarow/engine/player"
	"fourinarow/views/i18n"
)

// HistoryData is one page of a player's past games.
type HistoryData struct {
	Entries      []player.Entry
	Linked       []LinkedGame // for each entry, if anything is known
	Filter       player.Filter
	Newer, Older bool // there are more on that side
	Settings     player.Settings
	Now          time.Time // in the player's time zone
}

type historyPage struct{ HistoryData }

// History is the page that lists them.
func History(d HistoryData) Page { return historyPage{d} }

func (historyPage) head() head {
	return head{template: "history", Styles: youStyles, Title: i18n.Say("you.games"), Section: youSection}
}

// Tabs leads to the player's other pages.
func (historyPage) Tabs() []youTab { return youTabs("/history") }

// Filtered reports whether some games may be left out.
func (h historyPage) Filtered() bool { return h.Filter != player.Filter{} }

// ReadFilter reads the parameters "result" and "opponent". A value that it does not know narrows nothing.
func ReadFilter(query url.Values) (f player.Filter) {
	result := player.ResultFilter(query.Get("result"))
	if slices.Contains([]player.ResultFilter{player.OnlyWins, player.OnlyLosses, player.OnlyDraws}, result) {
		f.Result = result
	}
	if kind := player.OpponentFilter(query.Get("opponent")); kind == player.AgainstLocal || kind == player.AgainstFriend {
		f.Against = kind
	} else if opponent, err := engine.ParseOpponent(string(kind)); err == nil {
		f.Against, f.Opponent = player.AgainstComputer, opponent
	}
	return f
}

// historyPath is the address of the games that pass the filter, with any further parameters.
func historyPath(f player.Filter, query url.Values) string {
	if query == nil {
		query = url.Values{}
	}
	if f.Result != "" {
		query.Set("result", string(f.Result))
	}
	if f.Against == player.AgainstComputer {
		query.Set("opponent", f.Opponent.String())
	} else if f.Against != "" {
		query.Set("opponent", string(f.Against))
	}
	return (&url.URL{Path: "/history", RawQuery: query.Encode()}).String()
}

// Pages is the addresses of the pages on either side, where there is one.
func (h historyPage) Pages() (pages struct{ Newer, Older string }) {
	beyond := func(side string, e player.Entry) string {
		return historyPath(h.Filter, url.Values{side: {strconv.FormatInt(e.Began.UnixMicro(), 10)}})
	}
	if h.Newer {
		pages.Newer = beyond("after", h.Entries[0])
	}
	if h.Older {
		pages.Older = beyond("before", h.Entries[len(h.Entries)-1])
	}
	return pages
}

// rival is who a game was against: an animal with its face, or else people with an icon.
type rival struct {
	Face *rung
	Icon string
	Name i18n.Message
}

func animalRival(o engine.Opponent) rival { return rival{Face: &rung{o}, Name: rung{o}.Name()} }

var (
	localRival  = rival{Icon: "local", Name: i18n.Say("matchup.local")}
	friendRival = rival{Icon: "link", Name: i18n.Say("history.friends")}
)

// filterLink changes one half of the filter.
type filterLink struct {
	rival
	Href    string
	Current bool
}

func (h historyPage) filterLink(f player.Filter, label rival) filterLink {
	return filterLink{label, historyPath(f, nil), f == h.Filter}
}

// Results is the choices of result.
func (h historyPage) Results() []filterLink {
	only := func(result player.ResultFilter, name i18n.Message) filterLink {
		f := h.Filter
		f.Result = result
		return h.filterLink(f, rival{Name: name})
	}
	return []filterLink{
		only("", i18n.Say("history.all")), only(player.OnlyWins, i18n.Say("stats.wins")),
		only(player.OnlyLosses, i18n.Say("stats.losses")), only(player.OnlyDraws, i18n.Say("score.draws")),
	}
}

// Opponents is the choices of opponent.
func (h historyPage) Opponents() []filterLink {
	only := func(kind player.OpponentFilter, o engine.Opponent, label rival) filterLink {
		return h.filterLink(player.Filter{Result: h.Filter.Result, Against: kind, Opponent: o}, label)
	}
	links := []filterLink{only("", 0, rival{Name: i18n.Say("history.anyone")})}
	for _, o := range engine.Ladder() {
		links = append(links, only(player.AgainstComputer, o, animalRival(o)))
	}
	return append(links, only(player.AgainstLocal, 0, localRival), only(player.AgainstFriend, 0, friendRival))
}

type historyRow struct {
	Board   thumbnail
	Against rival

	Path, Tone, Stamp, Match           string
	Result, Mark, Length, When, Ending i18n.Message
	Latest                             *link // the review of the latest finish, if it was finished again
}

// Rows is the entries in words.
func (h historyPage) Rows() []historyRow {
	rows, colours := make([]historyRow, len(h.Entries)), paletteOf(h.Settings)
	for i, e := range h.Entries {
		row := &rows[i]
		row.Board, row.Mark = thumbnailOf(e.Game.Board(), colours), practiceMark(e)
		row.Length = i18n.Say("history.length").Count(e.Game.Len()).Text("Time", clockText(e.Active))
		row.When, row.Stamp = dateWords(e.Began, h.Now), e.Began.In(h.Now.Location()).Format(time.RFC3339)
		row.Result, row.Tone = entryResult(e, colours)
		if e.Game.Len() > e.Start { // a game by link can be lost before its first disc
			row.Path = entryPath(e)
		}
		if e.Latest.Len() > 0 {
			again, _ := entryResult(e.AtLatest(), colours)
			row.Latest = &link{entryPath(e.AtLatest()), i18n.Say("history.latest").Part("Result", again)}
		}
		switch {
		case e.Linked:
			summary := h.Linked[i].summary(e)
			row.Against, row.Ending, row.Match = rival{Icon: friendRival.Icon, Name: summary.Against}, summary.Ending, summary.Path
		case e.Matchup.Mode == attempt.Local:
			row.Against = localRival
		default:
			row.Against = animalRival(e.Matchup.Opponent())
		}
	}
	return rows
}

// entryPath is the address of an entry's review, or of its latest finish after [player.Entry.AtLatest].
func entryPath(e player.Entry) string {
	path := fmt.Sprint("/history/", e.Began.UnixMicro())
	if e.Latest.Len() > 0 && e.Game == e.Latest {
		path += "/latest"
	}
	return path
}

func entryResult(e player.Entry, colours palette) (text i18n.Message, tone string) {
	switch winner, won := e.Result.Winner(); {
	case e.Result == engine.Unfinished && e.Linked:
		return i18n.Say("match.no-result"), "none"
	case e.Result == engine.Unfinished:
		return i18n.Say("history.abandoned"), "none"
	case !won:
		return i18n.Say("history.draw"), "draw"
	case e.Matchup.Mode == attempt.Local:
		return i18n.Say("history.won").Part("Colour", colours[winner].Name()), "draw"
	case winner == e.Matchup.Side:
		return i18n.Say("history.win"), "win"
	default:
		return i18n.Say("history.loss"), "loss"
	}
}

// practiceMark says whether the first result was reached in practice.
func practiceMark(e player.Entry) i18n.Message {
	switch {
	case e.Preset:
		return i18n.Say("history.preset")
	case e.Assisted, e.Practice && e.Result == engine.Unfinished:
		return i18n.Say("game.practice")
	default:
		return i18n.Message{}
	}
}
