package views

import (
	"fmt"
	"time"

	"github.com/dustin/go-humanize"

	"fourinarow/engine"
	"fourinarow/engine/attempt"
	"fourinarow/engine/player"
)

// Past is one page of a player's past games.
type Past struct {
	Entries  []player.Entry
	Older    bool // there are more after these
	Paged    bool // these are not the newest
	Matches  []OpenMatch
	Settings player.Settings
	Now      time.Time
}

type historyPage struct{ Past }

// History is the page that lists them.
func History(p Past) Page { return historyPage{p} }

func (historyPage) head() head {
	return head{template: "history", Title: "History", Section: "/history"}
}

type historyRow struct {
	Path, Result, Tone, Matchup, Mark string
	Discs, Active, When, Stamp        string
}

// Rows is the entries in words.
func (h historyPage) Rows() []historyRow {
	rows := make([]historyRow, len(h.Entries))
	for i, e := range h.Entries {
		rows[i] = historyRow{
			Path: entryPath(e), Matchup: entryMatchup(e), Mark: practiceMark(e),
			Discs: discs(e.Game.Len()), Active: clockText(e.Active),
			When: ago(e.Began, h.Now), Stamp: e.Began.UTC().Format(time.RFC3339),
		}
		rows[i].Result, rows[i].Tone = entryResult(e, paletteOf(h.Settings))
	}
	return rows
}

// Last marks where the next page starts.
func (h historyPage) Last() int64 { return h.Entries[len(h.Entries)-1].Began.UnixMicro() }

// entryPath is the address of an entry's review.
func entryPath(e player.Entry) string { return fmt.Sprint("/history/", e.Began.UnixMicro()) }

func entryMatchup(e player.Entry) string {
	if e.Linked {
		return "A friend by link, playing " + e.Matchup.Side.String()
	}
	return matchupName(e.Matchup)
}

func entryResult(e player.Entry, colours palette) (text, tone string) {
	switch winner, won := e.Result.Winner(); {
	case e.Result == engine.Unfinished:
		return "Abandoned", "none"
	case !won:
		return "Draw", "draw"
	case e.Matchup.Mode == attempt.Local:
		return colours[winner].String() + " won", "draw"
	case winner == e.Matchup.Side:
		return "Win", "win"
	default:
		return "Loss", "loss"
	}
}

func practiceMark(e player.Entry) string {
	switch {
	case e.Preset:
		return "Practice, set position"
	case !e.Practice:
		return ""
	case e.Result != engine.Unfinished && !e.Assisted:
		return "Practice after the result"
	default:
		return "Practice"
	}
}

func ago(then, now time.Time) string {
	if now.Sub(then) < time.Minute {
		return "just now"
	}
	return humanize.RelTime(then, now, "ago", "")
}
