package download

import (
	"cmp"
	"fmt"
	"slices"

	"fourinarow/engine"
	"fourinarow/engine/attempt"
	"fourinarow/engine/player"
)

// Player adds the fields that come from a player's own row.
func (f *File) Player(p player.Player) {
	set := p.Settings
	f.Field("settings", settings{colours(set.YellowFirst), set.Theme.String(), set.Sound, !set.NoShortcuts, cmp.Or(set.Language, "auto"), set.Warn, p.SoundOffered})
	f.Field("round", roundOf(p))
	f.Field("next_round", matchupOf(p.Choice))
	f.Field("stars", stars{p.Stars.Names(), slices.DeleteFunc(p.Wins[:], func(game string) bool { return game == "" })})
	f.Field("stats", statsOf(p))
	f.Field("match_me", matchMeOf(p))
	f.Field("bookkeeping", bookkeeping{
		p.Revision, p.Resumes, p.Slate.Stats, p.Slate.Stars,
		fmt.Sprintf("%x", p.LastAction), fmt.Sprintf("%x", p.Slate.Origin), fmt.Sprintf("%x", p.Attempt.Seed),
	})
}

type settings struct {
	Colours      string `json:"colours"`
	Theme        string `json:"theme"`
	Sound        bool   `json:"sound"`
	Shortcuts    bool   `json:"shortcuts"`
	Language     string `json:"language"`
	Warn         bool   `json:"warn_me,omitzero"`
	SoundOffered bool   `json:"sound_offered,omitzero"`
}

type matchup struct {
	Mode     string `json:"mode"`
	Opponent string `json:"opponent,omitzero"`
	MatchMe  bool   `json:"match_me,omitzero"`
	Side     string `json:"side,omitzero"`
}

func matchupOf(m attempt.Matchup) matchup {
	return matchup{m.Mode.String(), m.Opponent().String(), m.MatchMe, m.Side.String()}
}

// playedMatchup leaves out what two players at one screen had chosen for later.
func playedMatchup(m attempt.Matchup) matchup {
	if m.Mode == attempt.Local {
		return matchup{Mode: m.Mode.String()}
	}
	return matchupOf(m)
}

type round struct {
	Began string `json:"began,omitzero"`
	matchup
	Moves       string       `json:"moves"`
	Undone      string       `json:"undone,omitzero"`
	SetPosition *string      `json:"set_position,omitzero"`
	Started     bool         `json:"started"`
	Practice    bool         `json:"practice"`
	Paused      bool         `json:"paused"`
	FirstResult *firstResult `json:"first_result,omitzero"`
	Hint        *hint        `json:"hint,omitzero"`
	Warning     *hint        `json:"warning,omitzero"`
	Seconds     float64      `json:"seconds"`
	LastActive  string       `json:"last_active,omitzero"`
}

type firstResult struct {
	Moves    string `json:"moves"`
	Result   string `json:"result"`
	Assisted bool   `json:"assisted"`
}

type hint struct {
	Column engine.Column `json:"column"`
	Reason string        `json:"reason"`
	Cells  []string      `json:"cells,omitzero"`
	Line   string        `json:"line,omitzero"`
}

func roundOf(p player.Player) round {
	a := p.Attempt
	r := round{
		Began: moment(p.Began), matchup: playedMatchup(a.Matchup),
		Moves: a.Game().String(), Undone: a.Line.String()[a.Game().Len():], SetPosition: setPosition(a.Preset, a.Line, a.Start),
		Started: a.Dropped, Practice: a.Practice, Paused: a.Paused, Seconds: seconds(a.Active), LastActive: moment(a.Ticked),
	}
	if a.First.Game.Len() > 0 {
		r.FirstResult = &firstResult{a.First.Game.String(), resultName(a.First.Result()), a.First.Practice}
	}
	if a.Hint.Column.Valid() {
		r.Hint = hintOf(a.Hint)
	}
	if a.Warning.Column.Valid() {
		r.Warning = hintOf(attempt.HintOf(a.Warning))
	}
	return r
}

func hintOf(h attempt.Hint) *hint {
	shaped := &hint{Column: h.Column, Reason: cmp.Or(h.Sentence, string(h.Fact.Idea)), Line: string(h.Fact.Line)}
	for cell := range h.Cells.All() {
		shaped.Cells = append(shaped.Cells, fmt.Sprintf("column %d, row %d", cell.Column, cell.Row))
	}
	return shaped
}

// setPosition is nil for a round that did not start from one. The empty board can be one.
func setPosition(preset bool, game engine.Game, start int) *string {
	if !preset {
		return nil
	}
	return new(game.Prefix(min(start, game.Len())).String())
}

func resultName(r engine.Result) string {
	if r == engine.Unfinished {
		return "none"
	}
	return r.String()
}

type stars struct {
	Earned []string `json:"earned"`
	Wins   []string `json:"towards_three_wins"`
}

type stats struct {
	Computer    map[string]record `json:"computer"`
	TwoPlayers  tally             `json:"two_players"`
	Sitting     tally             `json:"sitting"`
	SittingLast string            `json:"sitting_last_played,omitzero"`
}

type record struct {
	Wins         int `json:"wins"`
	Losses       int `json:"losses"`
	Draws        int `json:"draws"`
	PracticeWins int `json:"practice_wins"`
	Streak       int `json:"streak"`
	BestStreak   int `json:"best_streak"`
}

type tally struct {
	First  int `json:"first"`
	Second int `json:"second"`
	Draws  int `json:"draws"`
}

func statsOf(p player.Player) stats {
	s := stats{map[string]record{}, tally(p.Stats.Local), tally(p.Sitting.Tally), moment(p.Sitting.Played)}
	for _, opponent := range engine.Ladder() {
		if r := p.Stats.Computer[opponent]; r != (player.Record{}) {
			s.Computer[opponent.String()] = record(r)
		}
	}
	return s
}

type matchMe struct {
	Rung        int    `json:"rung"`
	Direction   string `json:"direction,omitzero"`
	Turned      bool   `json:"has_turned"`
	PracticeWin bool   `json:"after_practice_win"`
	LastStep    *step  `json:"last_step,omitzero"`
	Run         *run   `json:"run,omitzero"`
}

type step struct {
	Why  string `json:"why"`
	From int    `json:"from_rung"`
	To   int    `json:"to_rung"`
}

type run struct {
	Opponent string `json:"opponent"`
	Wins     int    `json:"wins"`
	Losses   int    `json:"losses"`
}

var (
	directions = map[int]string{1: "up", -1: "down"}
	outcomes   = map[player.Outcome]string{
		player.Won: "won", player.WonInPractice: "won-in-practice", player.Drew: "drew", player.Lost: "lost", player.GaveUp: "gave-up",
	}
)

func matchMeOf(p player.Player) matchMe {
	m := matchMe{Rung: p.MatchMe.Opponent().Rung(), Direction: directions[p.MatchMe.Direction], Turned: p.MatchMe.Turned, PracticeWin: p.MatchMe.PracticeWin}
	if s := p.LastStep; s.Why != 0 {
		m.LastStep = &step{outcomes[s.Why], s.From.Rung(), s.To.Rung()}
	}
	if r := p.Run; r.Wins+r.Losses > 0 {
		m.Run = &run{r.Opponent.String(), r.Wins, r.Losses}
	}
	return m
}

// bookkeeping is how the server knows an old page or a repeated request, and picks among equal moves.
type bookkeeping struct {
	Decisions   int    `json:"decisions"`
	Resumes     int    `json:"resumes"`
	StatsResets int    `json:"stats_resets"`
	StarsResets int    `json:"stars_resets"`
	LastRequest string `json:"last_request_hash"`
	FirstSeed   string `json:"first_seed"`
	RoundSeed   string `json:"round_seed"`
}
