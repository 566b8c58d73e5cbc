package download

import (
	"fourinarow/engine"
	"fourinarow/engine/puzzle"
	"fourinarow/engine/train"
)

// Training is the field "training".
type Training struct {
	Depth       int                  `json:"extra_depth"`
	Themes      map[puzzle.Theme]int `json:"themes_to_favour,omitempty"`
	Repeats     int                  `json:"repeats_in_a_row"`
	LastTrained string               `json:"last_trained,omitzero"`
	LastDaily   string               `json:"daily_last_solved,omitzero"`
	Streak      int                  `json:"daily_streak"`
	BestStreak  int                  `json:"daily_best_streak"`
	Zone        string               `json:"daily_last_zone,omitzero"`
	Effort      string               `json:"daily_last_effort,omitzero"`
}

var efforts = map[train.Effort]string{train.FirstTry: "first-try", train.Retried: "retried", train.AfterAnswer: "after-answer"}

// TrainingOf shapes a learner.
func TrainingOf(l train.Learner) Training {
	return Training{l.Level, l.Misses, l.Run, moment(l.Trained), date(l.Daily.Last), l.Daily.Days, l.Daily.Best, l.Daily.Zone, efforts[l.Daily.Effort]}
}

// Card is a row of "cards".
type Card struct {
	Position  string `json:"position"`
	Fault     *fault `json:"your_fault,omitzero"`
	Due       string `json:"due,omitzero"`
	Successes int    `json:"successes"`
	LastTried string `json:"last_tried,omitzero"`
	Shown     string `json:"answer_shown,omitzero"`
}

type fault struct {
	Column engine.Column `json:"column"`
	Game   string        `json:"game_date"`
	Rank   int           `json:"rank"`
	Dragon bool          `json:"beat_the_dragon,omitzero"`
}

// CardOf shapes a card. One from the player's own game is first due on the day of that game.
func CardOf(c train.Card) Card {
	card := Card{Position: c.Position.String(), Due: date(c.Due), Successes: c.Successes, LastTried: date(c.Marked), Shown: date(c.Shown)}
	if c.Own() {
		card.Fault = &fault{c.Played, moment(c.Began), c.Rank + 1, c.Dragon}
		if played := train.DayOf(c.Began.UTC()); c.DueOn(played) {
			card.Due = date(played)
		}
	}
	return card
}
