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

// ReviewData is one step of a game's review.
type ReviewData struct {
	Entry    player.Entry     // only Game and Start, unless it is Owned
	Owned    bool             // the game is from the viewer's history
	Linked   LinkedGame       // if it was played by link
	First    notation.Side    // the colour that opened a set position, if it was given
	Against  *engine.Opponent // whom Side played, if the address says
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
func (d ReviewData) Seat() engine.Seat {
	for _, seat := range []engine.Seat{engine.First, engine.Second} {
		if d.Side == seat.String() {
			return seat
		}
	}
	if d.Owned && (d.Entry.Linked || d.Entry.Matchup.Mode == attempt.Computer) {
		return d.Entry.Matchup.Side
	}
	if winner, won := d.Entry.Game.Board().Result().Winner(); won {
		return winner.Other()
	}
	return d.Review.LastToErr()
}

// Settle goes to the move on which the story opens, unless a step was asked for.
// It reports whether the review has found all that the page shows.
func (d *ReviewData) Settle() (ready bool) {
	story, found := d.Review.Story(d.Seat())
	switch {
	case !found || !d.Review.Done():
		return false
	case d.Asked:
	case story.WinningMove > 0:
		d.At = story.WinningMove
	case len(story.Moments) > 0:
		d.At = story.Moments[0].Index + 1
	}
	move, reviewed := d.Review.Move(d.At - 1)
	return !reviewed || move.Explained()
}

// opponent is the animal that the review's player faced, if it was one.
func (d ReviewData) opponent() *rung {
	switch m := d.Entry.Matchup; {
	case d.Against != nil:
		return &rung{*d.Against}
	case d.Owned && !d.Entry.Linked && m.Mode == attempt.Computer && d.Seat() == m.Side:
		return &rung{m.Opponent()}
	default:
		return nil
	}
}

// opponentName is the other seat's animal or nickname. It is empty if that seat has only a colour.
func (d ReviewData) opponentName() i18n.Message {
	if animal := d.opponent(); animal != nil {
		return animal.Name()
	}
	if d.Seat() == d.Entry.Matchup.Side {
		return i18n.Verbatim(d.Linked.Friend)
	}
	return i18n.Message{}
}

// Action is the review's address without its query.
func (d ReviewData) Action() string {
	if d.Owned {
		return entryPath(d.Entry)
	}
	return "/review"
}

// Fields is the query that names the review, whatever its step.
func (d ReviewData) Fields() url.Values {
	fields := url.Values{}
	if !d.Owned {
		fields = notation.Position{Game: d.Entry.Game, Start: d.Entry.Start, First: d.First}.Query()
	}
	if d.Side != "" {
		fields.Set("side", d.Side)
	}
	if d.Against != nil {
		fields.Set("level", d.Against.String())
	}
	return fields
}

func addressOf(path string, query url.Values) string {
	return (&url.URL{Path: path, RawQuery: query.Encode()}).String()
}

// stepPath is the address of one move, with the field "at", or of its better move, with "show".
func (d ReviewData) stepPath(field string, number int) string {
	return withQuery(addressOf(d.Action(), d.Fields()), field, strconv.Itoa(number))
}

// TryPath is the address at which the move shown is tried again.
func (d ReviewData) TryPath() string {
	fields, path := d.Fields(), d.Action()
	if !d.Owned {
		fields.Del("moves") // which is that page's own field
		path += "/" + d.Entry.Game.String()
	}
	return addressOf(fmt.Sprintf("%s/try/%d", path, d.At), fields)
}

// Task is to find a better move in place of the one shown.
func (d ReviewData) Task() exercise.Task {
	return exercise.Task{Start: d.Entry.Game.Prefix(d.At - 1), Goal: exercise.SoundMove, Rule: review.Rule{Played: d.Entry.Game.Move(d.At - 1)}}
}

func reviewPath(game engine.Game, start int) string {
	if start > 0 {
		return fmt.Sprintf("/review?moves=%s&start=%d", game, start)
	}
	return "/review?moves=" + game.String()
}

// roundReviewPath is the player's review of a round that History does not hold.
func roundReviewPath(game engine.Game, start int, m attempt.Matchup) string {
	if m.Mode != attempt.Computer {
		return reviewPath(game, start)
	}
	return fmt.Sprintf("%s&side=%s&level=%s", reviewPath(game, start), m.Side, m.Opponent())
}

// TryAgain is the page on which the player looks for a better move than the one shown.
func TryAgain(d ReviewData, state ExerciseState) Page {
	f := d.exerciseOptions()
	if state.Status == exercise.Wrong && state.Move.Grade == fact.Fine && state.Move.After > 0 {
		f.Verdict = i18n.Say("review.wins-too").Number("Column", int(state.Step.Column))
	}
	if state.Start.Board().Turn() == d.Seat() {
		f.Opponent = d.opponent()
	}
	state.Settings = d.Settings
	return newExercisePage(state, f)
}

func (d ReviewData) exerciseOptions() exerciseOptions {
	back := d.stepPath("at", d.At)
	return exerciseOptions{
		Title: i18n.Say("review.try"), Section: reviewSection,
		Task: i18n.Say("review.find"), Place: i18n.Say("review.move").Number("Move", d.At),
		Ask:    i18n.Say("review.ask").Number("Column", int(d.Entry.Game.Move(d.At-1))),
		Cheer:  i18n.Say("review.found"),
		Onward: link{back, i18n.Say("review.name")}, Links: []link{{back, i18n.Say("review.back")}},
	}
}
