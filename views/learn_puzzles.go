package views

import (
	"slices"
	"time"

	"fourinarow/engine/exercise"
	"fourinarow/engine/player"
	"fourinarow/engine/puzzle"
	"fourinarow/engine/train"
	"fourinarow/views/i18n"
)

// PuzzlePath is a puzzle's address.
func PuzzlePath(p puzzle.Puzzle) string { return "/puzzles/" + p.ID() }

// PuzzlePathIn is a puzzle's address, from which Next keeps to its theme or else to its grade.
func PuzzlePathIn(p puzzle.Puzzle, byTheme bool) string {
	if byTheme {
		return withQuery(PuzzlePath(p), "theme", string(p.Traits().Theme))
	}
	return PuzzlePath(p)
}

// PuzzlesData is what a player has done of the puzzles.
type PuzzlesData struct {
	Solved   map[string]bool
	Learner  train.Learner
	Now      time.Time
	Settings player.Settings
}

type puzzlesPage struct {
	PuzzlesData
	Daily       puzzle.Puzzle
	DailySolved bool
}

// Puzzles is the page from which a puzzle is chosen.
func Puzzles(s PuzzlesData) Page {
	return puzzlesPage{s, puzzle.Daily(s.Now.UTC()), s.Learner.Daily.Last == train.DayOf(s.Now)}
}

func (puzzlesPage) head() head {
	return head{template: "puzzles", Styles: learnStyles, Title: i18n.Say("menu.puzzles"), Section: learnSection}
}

// puzzleCard is a puzzle as a small board that leads to it.
type puzzleCard struct {
	Path        string
	Title, Turn i18n.Message
	Board       board
	Solved      bool
}

func newPuzzleCard(p puzzle.Puzzle, solved bool, settings player.Settings) puzzleCard {
	colours := paletteOf(settings)
	return puzzleCard{
		Path: PuzzlePath(p), Title: puzzleTask(p), Board: board{game: p.Start, colours: colours}, Solved: solved,
		Turn: i18n.Say("exercise.you-are").Part("Colour", colours[p.Start.Board().Turn()].Name()),
	}
}

// Today is the puzzle of the day.
func (p puzzlesPage) Today() puzzleCard { return newPuzzleCard(p.Daily, p.DailySolved, p.Settings) }

// Days is the run of daily puzzles, if there is one.
func (p puzzlesPage) Days() i18n.Message { return daysInARow(p.Learner.Daily, p.Now) }

// puzzleTask is short enough for a phone's headline.
func puzzleTask(p puzzle.Puzzle) i18n.Message {
	if p.Grade == puzzle.Save {
		return i18n.Say("puzzles.save")
	}
	return winIn(int(p.Grade))
}

func winIn(moves int) i18n.Message { return i18n.Say("puzzle.grade.win").Count(moves) }

var themeTitles = map[puzzle.Theme]i18n.Message{
	puzzle.Double:   i18n.Say("puzzle.theme.double"),
	puzzle.Stacked:  i18n.Say("puzzle.theme.stacked"),
	puzzle.Forcing:  i18n.Say("puzzle.theme.forcing"),
	puzzle.Zugzwang: i18n.Say("puzzle.theme.zugzwang"),
	puzzle.Defence:  i18n.Say("puzzle.theme.defence"),
}

// series is the progress in one theme or grade.
type series struct {
	link
	Solved, Total int
}

// Themes is the progress in each theme.
func (p puzzlesPage) Themes() (all []series) {
	for _, theme := range puzzle.Themes() {
		all = append(all, p.series(themeTitles[theme], puzzle.ByTheme(theme), true))
	}
	return all
}

// Grades is the progress in each length of win. The saves are a theme.
func (p puzzlesPage) Grades() (all []series) {
	for _, grade := range puzzle.Grades() {
		if grade != puzzle.Save {
			all = append(all, p.series(winIn(int(grade)), puzzle.ByGrade(grade), false))
		}
	}
	return all
}

func (s PuzzlesData) series(title i18n.Message, puzzles []puzzle.Puzzle, byTheme bool) series {
	one := series{link: link{PuzzlePathIn(nextPuzzle(puzzles, s.Solved, ""), byTheme), title}, Total: len(puzzles)}
	for _, p := range puzzles {
		if s.Solved[p.ID()] {
			one.Solved++
		}
	}
	return one
}

// nextPuzzle is the first unsolved puzzle after the one with that id, going round.
// When all are solved it is simply the next.
func nextPuzzle(all []puzzle.Puzzle, solved map[string]bool, id string) puzzle.Puzzle {
	from := 1 + slices.IndexFunc(all, func(p puzzle.Puzzle) bool { return p.ID() == id })
	for i := range all {
		if p := all[(from+i)%len(all)]; !solved[p.ID()] && p.ID() != id {
			return p
		}
	}
	return all[from%len(all)]
}

// PuzzleState is what is stored about a player and one position.
type PuzzleState struct {
	PuzzlesData
	Card train.Card
}

// Puzzle is the page on which a puzzle is solved.
func Puzzle(state ExerciseState, p puzzle.Puzzle, byTheme bool, m PuzzleState) Page {
	return newExercisePage(state, m.seriesOptions(state, p, byTheme))
}

func (m PuzzleState) seriesOptions(state ExerciseState, p puzzle.Puzzle, byTheme bool) exerciseOptions {
	f, others := m.puzzleOptions(p, state.Status), puzzle.ByGrade(p.Grade)
	if byTheme {
		others, f.Place = puzzle.ByTheme(p.Traits().Theme), themeTitles[p.Traits().Theme]
	}
	f.Skip = PuzzlePathIn(nextPuzzle(others, m.Solved, p.ID()), byTheme)
	f.Onward = link{f.Skip, i18n.Say("puzzles.next")}
	f.Links = []link{{"/puzzles", i18n.Say("puzzles.all")}}
	return f
}

func (m PuzzleState) puzzleOptions(p puzzle.Puzzle, status exercise.Status) exerciseOptions {
	f, today := exerciseOptions{Title: i18n.Say("puzzles.one"), Ask: i18n.Say("puzzles.win.ask")}, train.DayOf(m.Now)
	if p.Grade == puzzle.Save {
		f.Task, f.Ask = puzzleTask(p), i18n.Say("puzzles.save.ask")
	}
	switch {
	case m.Card.Shown == today && !m.Solved[p.ID()]:
		f.Notes = append(f.Notes, i18n.Say("puzzles.seen"))
	case status == exercise.Solved && m.Learner.Daily.Last == today && p == puzzle.Daily(m.Now.UTC()):
		f.Notes = append(f.Notes, asSentence(daysInARow(m.Learner.Daily, m.Now)))
	case status == exercise.Open && m.Solved[p.ID()]:
		f.Notes = append(f.Notes, i18n.Say("puzzles.solved-before"))
	}
	f.Notes = append(f.Notes, m.comesBack(status))
	return f
}

// comesBack says when Train will pose the position again, once today's outcome is stored.
func (m PuzzleState) comesBack(status exercise.Status) i18n.Message {
	switch today := train.DayOf(m.Now); {
	case status == exercise.Open || m.Card.Marked != today || m.Card.Due <= today:
		return i18n.Message{}
	case m.Card.Due == today+1:
		return i18n.Say("train.back-tomorrow")
	default:
		return i18n.Say("train.back-in").Count(int(m.Card.Due - today))
	}
}
