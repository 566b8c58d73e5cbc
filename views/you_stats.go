package views

import (
	"fmt"

	"fourinarow/engine"
	"fourinarow/engine/player"
	"fourinarow/views/i18n"
)

// StatsData is what the page of a player's results shows.
type StatsData struct {
	Player player.Player
	Who    string // stands for the player in the form that resets
	Notice Notice
	Host   Host
	// ByRung is for the address /ladder, where scripts know even the four levels by their rungs.
	ByRung bool
}

type statsPage struct{ StatsData }

// Stats is the page of the ladder with the record against each opponent, two players' record, and the stars.
func Stats(d StatsData) Page { return statsPage{d} }

func (s statsPage) head() head {
	return head{template: "stats", Styles: youStyles, Title: i18n.Say("you.stats"), Section: youSection, Say: s.Notice.Message()}
}

// Tabs leads to the player's other pages.
func (statsPage) Tabs() []youTab { return youTabs("/stats") }

// Path is the page's own address.
func (s statsPage) Path() string {
	if s.ByRung {
		return "/ladder"
	}
	return "/stats"
}

// standing is a player's record against one opponent.
type standing struct {
	rung
	player.Record
	ID      string // names the opponent in forms and in data-stat
	Matched bool   // Match me stands on this rung
}

func standings(p player.Player, byRung bool) (all []standing) {
	for _, o := range engine.Ladder() {
		id := o.String()
		if byRung {
			id = fmt.Sprint("rung-", o.Rung())
		}
		all = append(all, standing{rung{o}, p.Stats.Computer[o], id, o == p.MatchMe.Opponent()})
	}
	return all
}

// Rungs is every opponent, from the weakest.
func (s statsPage) Rungs() []standing { return standings(s.Player, s.ByRung) }

// Games is the address of the games against the opponent.
func (s standing) Games() string {
	return historyPath(player.Filter{Against: player.AgainstComputer, Opponent: s.Opponent}, nil)
}

// stat is one number of a record. The page hides a 0, and scripts still find it.
type stat struct {
	Kind  string
	Label i18n.Message
	Value int
}

// Stats is the whole record.
func (s standing) Stats() []stat {
	return []stat{
		{"wins", i18n.Say("stats.wins"), s.Wins},
		{"practice-wins", i18n.Say("stats.practice-wins"), s.PracticeWins},
		{"draws", i18n.Say("score.draws"), s.Draws},
		{"losses", i18n.Say("stats.losses"), s.Losses},
		{"played", i18n.Say("stats.played"), s.Played()},
		{"streak", i18n.Say("stats.streak"), s.Streak},
		{"best-streak", i18n.Say("stats.best-streak"), s.BestStreak},
	}
}

// barPart is one kind of result in a bar that is as long as the games played.
type barPart struct {
	stat
	X int
}

// Bar is the four kinds of result, end to end.
func (s standing) Bar() (parts []barPart) {
	x := 0
	for _, kind := range s.Stats()[:4] {
		if kind.Value > 0 {
			parts, x = append(parts, barPart{kind, x}), x+kind.Value
		}
	}
	return parts
}

// Warning says what starting a round here would do to one that is under way.
func (s statsPage) Warning() i18n.Message { return startWarning(s.Player) }

func startWarning(p player.Player) i18n.Message {
	switch a := p.Attempt; {
	case givingUpCosts(p):
		return i18n.Say("ladder.would-give-up")
	case a.CanUndo() && !a.Board().Over():
		return i18n.Say("ladder.unfinished")
	default:
		return i18n.Message{}
	}
}

// HasResults reports whether there are any stats to explain.
func (s statsPage) HasResults() bool { return s.Player.Stats != player.Stats{} }

// HasLocal reports whether two players have finished a game.
func (s statsPage) HasLocal() bool { return s.Player.Stats.Local != player.Tally{} }

// slateFormat is the field "slate" of the form that resets.
const slateFormat = "%d-%d-%d"

// Slate says which records the page shows. It changes with every reset.
func (s statsPage) Slate() string { return slateField(s.Player.Slate) }

func slateField(s player.Slate) string { return fmt.Sprintf(slateFormat, s.Origin, s.Stats, s.Stars) }

// ReadSlate is the records that a page of stats says that it showed.
func ReadSlate(text string) (s player.Slate, err error) {
	_, err = fmt.Sscanf(text, slateFormat, &s.Origin, &s.Stats, &s.Stars)
	return s, err
}

// Colours is the colour of each seat.
func (s statsPage) Colours() palette { return paletteOf(s.Player.Settings) }

// Stars is the eight stars.
func (s statsPage) Stars() starList { return starList(s.Player.Stars) }
