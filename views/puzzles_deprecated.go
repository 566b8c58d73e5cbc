package views

import (
	"fourinarow/engine"
	"fourinarow/engine/exercise"
	"fourinarow/engine/player"
	"fourinarow/engine/puzzle"
	"fourinarow/views/i18n"
)

// Puzzles is the page from which a puzzle is chosen.
//
// Deprecated: Use [PuzzleShelf], which also shows the days in a row.
func Puzzles(daily puzzle.Puzzle, solved map[string]bool, settings player.Settings) Page {
	return puzzlesPage{Shelf{Solved: solved, Settings: settings}, daily, solved[daily.ID()]}
}

// Findings is the puzzles found so far in a player's own games.
//
// Deprecated: Train poses a player's own positions; see [Training].
type Findings struct {
	Puzzles         []puzzle.Puzzle
	Work            Work
	Searched, Games int
	Solved          map[string]bool
	Settings        player.Settings
}

type mistakesPage struct{ Findings }

// Mistakes is the page that offers them.
//
// Deprecated: Use [TrainWaiting] and [Training].
func Mistakes(f Findings) Page { return mistakesPage{f} }

func (m mistakesPage) head() head {
	return head{
		template: "mistakes", Styles: learnStyles, Title: i18n.Say("puzzles.mistakes"), Section: learnSection,
		Refresh: m.Progress().refresh("/puzzles/mine"),
	}
}

// Progress counts the games that have been searched.
func (m mistakesPage) Progress() progress { return progress{m.Work, m.Searched, m.Games} }

// Cards is the puzzles found so far.
func (m mistakesPage) Cards() (cards []puzzleCard) {
	for _, p := range m.Puzzles {
		cards = append(cards, newPuzzleCard(p, m.Solved[p.ID()], m.Settings))
	}
	return cards
}

// Try is one step of an attempt at a puzzle.
//
// Deprecated: Use [Posed].
type Try struct {
	Puzzle    puzzle.Puzzle
	Own       bool        // it is not one of those that are shipped
	Attempt   engine.Game // before the move that was judged
	Judgement *puzzle.Judgement
	Answer    *puzzle.Answer
	Notice    Notice
	Solved    map[string]bool
	Settings  player.Settings
}

// Puzzle is the page on which a puzzle is solved.
//
// Deprecated: Use [PosedPuzzle], which gives the coach's reasons and lines.
func Puzzle(t Try) Page {
	a, sentence := exercise.Attempt{Task: t.Puzzle.Task(), Step: exercise.Step{Game: t.Attempt}, Game: t.Attempt, From: t.Attempt}, ""
	if j := t.Judgement; t.Answer != nil {
		a.Status, a.Step.Reveal, a.Game, sentence = exercise.Shown, true, t.Answer.Game, t.Answer.Sentence
	} else if j != nil {
		a.Status = map[puzzle.Status]exercise.Status{puzzle.Right: exercise.Open, puzzle.Solved: exercise.Solved, puzzle.Wrong: exercise.Wrong}[j.Status]
		a.Step.Column, a.Game, sentence = j.Game.Move(t.Attempt.Len()), j.Game, j.Sentence
		if j.Status == puzzle.Right {
			a.From = j.Game
		}
	}
	posed := Posed{Attempt: a, Path: PuzzlePath(t.Puzzle), Notice: t.Notice, Settings: t.Settings}
	f := Meeting{Shelf: Shelf{Solved: t.Solved}}.frameSeries(posed, t.Puzzle, false)
	if sentence != "" {
		f.Verdict = i18n.Verbatim(sentence)
	}
	if t.Own {
		f.Skip, f.Onward.Href = TrainPath, TrainPath
	}
	return newPosedPage(posed, f)
}
