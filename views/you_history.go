package views

import (
	"fmt"
	"time"

	"fourinarow/engine"
	"fourinarow/engine/attempt"
	"fourinarow/engine/player"
	"fourinarow/views/i18n"
)

// Past is one page of a player's past games.
type Past struct {
	Entries  []player.Entry
	Linked   []LinkedGame // for each entry, if anything is known
	Older    bool         // there are more after these
	Paged    bool         // these are not the newest
	Settings player.Settings
	Now      time.Time
}

type historyPage struct{ Past }

// History is the page that lists them.
func History(p Past) Page { return historyPage{p} }

func (historyPage) head() head {
	return head{template: "history", Styles: []string{"css/site.css", "css/history.css"}, Title: i18n.Say("menu.history"), Section: "/history"}
}

type historyRow struct {
	Path, Tone, Stamp, Match                    string
	Result, Matchup, Mark, Length, When, Ending i18n.Message
}

// Rows is the entries in words.
func (h historyPage) Rows() []historyRow {
	rows := make([]historyRow, len(h.Entries))
	for i, e := range h.Entries {
		rows[i] = historyRow{
			Matchup: entryMatchup(e), Mark: practiceMark(e),
			Length: i18n.Say("history.length").Count(e.Game.Len()).Text("Time", clockText(e.Active)),
			When:   ago(e.Began, h.Now), Stamp: e.Began.UTC().Format(time.RFC3339),
		}
		rows[i].Result, rows[i].Tone = entryResult(e, paletteOf(h.Settings))
		if e.Game.Len() > e.Start { // a game by link can be lost before its first disc
			rows[i].Path = entryPath(e)
		}
		if e.Linked && i < len(h.Linked) {
			summary := h.Linked[i].summary(e)
			rows[i].Matchup, rows[i].Ending, rows[i].Match = summary.Against, summary.Ending, summary.Path
		}
	}
	return rows
}

// Last marks where the next page starts.
func (h historyPage) Last() int64 { return h.Entries[len(h.Entries)-1].Began.UnixMicro() }

// entryPath is the address of an entry's review.
func entryPath(e player.Entry) string { return fmt.Sprint("/history/", e.Began.UnixMicro()) }

func entryMatchup(e player.Entry) i18n.Message {
	if e.Linked {
		return LinkedGame{}.summary(e).Against
	}
	return matchupName(e.Matchup)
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

func practiceMark(e player.Entry) i18n.Message {
	switch {
	case e.Preset:
		return i18n.Say("history.preset")
	case !e.Practice:
		return i18n.Message{}
	case e.Result != engine.Unfinished && !e.Assisted:
		return i18n.Say("history.practice-after")
	default:
		return i18n.Say("game.practice")
	}
}
