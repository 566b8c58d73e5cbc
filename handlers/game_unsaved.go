package handlers

import (
	"errors"
	"time"

	"fourinarow/engine"
	"fourinarow/engine/attempt"
	"fourinarow/engine/fact"
	"fourinarow/engine/player"
	"fourinarow/views"
)

// unsavedVersion changes whenever a field of [unsavedRound] changes its meaning.
const unsavedVersion = 1

// unsavedRound is the signed field "round": all that can change while a round is not being saved.
// It is never merged back into the database. Its numbers are those that the database stores.
type unsavedRound struct {
	Version int          `json:"v"`
	Why     views.Saving `json:"why"`

	Revision   int    `json:"revision"`
	Resumes    int    `json:"resumes,omitzero"`
	LastAction uint64 `json:"action,omitzero"`

	Matchup       unsavedMatchup `json:"matchup"`
	Seed          uint64         `json:"seed"`
	Line          string         `json:"line,omitzero"`
	Cursor        int            `json:"cursor,omitzero"`
	Preset        bool           `json:"preset,omitzero"`
	Start         int            `json:"start,omitzero"`
	Dropped       bool           `json:"dropped,omitzero"`
	Practice      bool           `json:"practice,omitzero"`
	Paused        bool           `json:"paused,omitzero"`
	First         string         `json:"first,omitzero"`
	FirstPractice bool           `json:"first_practice,omitzero"`
	Hint          fact.Reason    `json:"hint,omitzero"`
	Warning       fact.Reason    `json:"warning,omitzero"`
	Active        time.Duration  `json:"active,omitzero"`
	Ticked        time.Time      `json:"ticked,omitzero"`

	Choice       unsavedMatchup  `json:"choice"`
	Settings     unsavedSettings `json:"settings,omitzero"`
	SoundOffered bool            `json:"sound_offered,omitzero"`
	Score        [3]int          `json:"score,omitzero"` // of two players: first, second and draws
	ScorePlayed  time.Time       `json:"score_played,omitzero"`
}

type unsavedMatchup struct {
	Mode    attempt.Mode    `json:"mode,omitzero"`
	Level   engine.Opponent `json:"level,omitzero"`
	Side    engine.Seat     `json:"side,omitzero"`
	MatchMe bool            `json:"match_me,omitzero"`
}

type unsavedSettings struct {
	YellowFirst bool         `json:"yellow_first,omitzero"`
	Theme       player.Theme `json:"theme,omitzero"`
	Sound       bool         `json:"sound,omitzero"`
	Warn        bool         `json:"warn,omitzero"`
	NoShortcuts bool         `json:"no_shortcuts,omitzero"`
	Language    string       `json:"language,omitzero"`
}

func unsavedRoundOf(p player.Player, why views.Saving) unsavedRound {
	a, score := p.Attempt, p.Sitting.Tally
	return unsavedRound{
		Version: unsavedVersion, Why: why,
		Revision: p.Revision, Resumes: p.Resumes, LastAction: p.LastAction,
		Matchup: unsavedMatchup(a.Matchup), Seed: a.Seed, Line: a.Line.String(), Cursor: a.Cursor, Preset: a.Preset, Start: a.Start,
		Dropped: a.Dropped, Practice: a.Practice, Paused: a.Paused, First: a.First.Game.String(), FirstPractice: a.First.Practice,
		Hint: a.Hint.Fact, Warning: a.Warning, Active: a.Active, Ticked: a.Ticked,
		Choice: unsavedMatchup(p.Choice), Settings: unsavedSettings(p.Settings), SoundOffered: p.SoundOffered,
		Score: [3]int{score.First, score.Second, score.Draws}, ScorePlayed: p.Sitting.Played,
	}
}

// onto is a player with this round, and with the stars, stats and rung that they had.
func (u unsavedRound) onto(p player.Player) (player.Player, error) {
	line, lineErr := engine.Parse(u.Line)
	first, firstErr := engine.Parse(u.First)
	p.Revision, p.Resumes, p.LastAction = u.Revision, u.Resumes, u.LastAction
	p.Attempt = attempt.Attempt{
		Matchup: attempt.Matchup(u.Matchup), Seed: u.Seed, Line: line, Cursor: u.Cursor, Preset: u.Preset, Start: u.Start,
		Dropped: u.Dropped, Practice: u.Practice, Paused: u.Paused, First: attempt.FirstResult{Game: first, Practice: u.FirstPractice},
		Hint: attempt.HintOf(u.Hint), Warning: u.Warning, Active: u.Active, Ticked: u.Ticked,
	}
	p.Choice, p.Settings, p.SoundOffered = attempt.Matchup(u.Choice), player.Settings(u.Settings), u.SoundOffered
	p.Sitting = player.Sitting{Tally: player.Tally{First: u.Score[0], Second: u.Score[1], Draws: u.Score[2]}, Played: u.ScorePlayed}
	p.LastStep = player.RungChange{}
	return p, errors.Join(lineErr, firstErr)
}
