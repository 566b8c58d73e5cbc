package views

import (
	"fmt"
	"net/url"
	"strconv"

	"fourinarow/engine"
	"fourinarow/engine/attempt"
	"fourinarow/engine/exercise"
	"fourinarow/engine/fact"
	"fourinarow/engine/notation"
	"fourinarow/engine/player"
	"fourinarow/engine/review"
	"fourinarow/views/i18n"
)

// Study is one step of a game's review.
type Study struct {
	Entry    player.Entry  // only Game and Start, unless it is Owned
	Owned    bool          // the game is from the viewer's history
	Linked   LinkedGame    // if it was played by link
	First    notation.Side // the colour that opened a set position, if it was given
	Review   *review.Review
	Work     Work
	Settings player.Settings

	Side    string // "first" or "second", if the viewer has chosen whose review it is
	At      int    // how many discs have been played
	Asked   bool   // the address named that step
	Forward bool   // the last of them is new to the page
	Shown   bool   // the better move is not hidden
	Threats bool   // Show threats is on
}

// Seat is the player whose review it is: the one chosen, or the game's owner, or else the side that lost.
// If neither has, it is the side that made the last mistake, which is known once the review is done.
func (s Study) Seat() engine.Seat {
	for _, seat := range []engine.Seat{engine.First, engine.Second} {
		if s.Side == seat.String() {
			return seat
		}
	}
	if s.Owned && (s.Entry.Linked || s.Entry.Matchup.Mode == attempt.Computer) {
		return s.Entry.Matchup.Side
	}
	if winner, won := s.Entry.Game.Board().Result().Winner(); won {
		return winner.Other()
	}
	turning, _ := s.Review.TurningPoint()
	return turning.Seat
}

// Action is the review's address without its query.
func (s Study) Action() string {
	if s.Owned {
		return entryPath(s.Entry)
	}
	return "/review"
}

// Fields is the query that names the review, whatever its step.
func (s Study) Fields() url.Values {
	fields := url.Values{}
	if !s.Owned {
		fields = notation.Position{Game: s.Entry.Game, Start: s.Entry.Start, First: s.First}.Query()
	}
	if s.Side != "" {
		fields.Set("side", s.Side)
	}
	return fields
}

func addressOf(path string, query url.Values) string {
	return (&url.URL{Path: path, RawQuery: query.Encode()}).String()
}

// stepPath is the address of one move, with the field "at", or of its better move, with "show".
func (s Study) stepPath(field string, number int) string {
	return withQuery(addressOf(s.Action(), s.Fields()), field, strconv.Itoa(number))
}

// TryPath is the address at which the move shown is tried again.
func (s Study) TryPath() string {
	fields, path := s.Fields(), s.Action()
	if !s.Owned {
		fields.Del("moves") // which is that page's own field
		path += "/" + s.Entry.Game.String()
	}
	return addressOf(fmt.Sprintf("%s/try/%d", path, s.At), fields)
}

// Task is to find a best move in place of the one shown.
func (s Study) Task() exercise.Task {
	return exercise.Task{Start: s.Entry.Game.Prefix(s.At - 1), Goal: exercise.SoundMove, Rule: review.Rule{Played: s.Entry.Game.Move(s.At - 1)}}
}

func reviewPath(game engine.Game, start int) string {
	if start > 0 {
		return fmt.Sprintf("/review?moves=%s&start=%d", game, start)
	}
	return "/review?moves=" + game.String()
}

// TryAgain is the page on which the player looks for a better move than the one shown.
func TryAgain(s Study, posed ExerciseState) Page {
	f := s.exerciseOptions()
	if posed.Status == exercise.Wrong && posed.Move.Grade == fact.Fine && posed.Move.After > 0 {
		f.Verdict = i18n.Say("review.wins-too").Number("Column", int(posed.Step.Column))
	}
	posed.Settings = s.Settings
	return newExercisePage(posed, f)
}

func (s Study) exerciseOptions() exerciseOptions {
	back := s.stepPath("at", s.At)
	return exerciseOptions{
		Title: i18n.Say("review.try"), Section: reviewSection,
		Task: i18n.Say("review.find"), Place: i18n.Say("review.move").Number("Move", s.At),
		Ask:    i18n.Say("review.ask").Number("Column", int(s.Entry.Game.Move(s.At-1))),
		Cheer:  i18n.Say("review.found"),
		Onward: link{back, i18n.Say("review.name")}, Links: []link{{back, i18n.Say("review.back")}},
	}
}
