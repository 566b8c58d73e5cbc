package views

import (
	"slices"
	"strconv"
	"time"

	"fourinarow/engine/exercise"
	"fourinarow/engine/player"
	"fourinarow/engine/puzzle"
	"fourinarow/engine/train"
	"fourinarow/views/i18n"
)

// PuzzlePath is a puzzle's address.
func PuzzlePath(p puzzle.Puzzle) string { return "/puzzles/" + p.ID() }

// PuzzlePlace is a puzzle, and the way by which the player came to it.
type PuzzlePlace struct {
	puzzle.Puzzle
	ByTheme bool      // Next keeps to its theme, and not to its grade
	Opened  time.Time // as the puzzle of the day, if it is that
}

// Path is the address.
func (p PuzzlePlace) Path() string {
	path := PuzzlePath(p.Puzzle)
	if p.ByTheme {
		path = withQuery(path, "theme", string(p.Traits().Theme))
	}
	if !p.Opened.IsZero() {
		path = withQuery(path, "opened", strconv.FormatInt(p.Opened.Unix(), 10))
	}
	return path
}

// DailyPath is the address of the puzzle of the day, for a player who opens it now.
func DailyPath(now time.Time) string {
	return PuzzlePlace{Puzzle: train.DayOf(now).Puzzle(), Opened: now}.Path()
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
	return puzzlesPage{s, train.DayOf(s.Now).Puzzle(), s.Learner.Daily.SolvedToday(s.Now)}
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
func (p puzzlesPage) Today() puzzleCard {
	card := newPuzzleCard(p.Daily, p.DailySolved, p.Settings)
	card.Path = DailyPath(p.Now)
	return card
}

// Day is the player's date.
func (p puzzlesPage) Day() train.Day { return train.DayOf(p.Now) }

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
	one := series{link: link{PuzzlePlace{Puzzle: nextPuzzle(puzzles, s.Solved, ""), ByTheme: byTheme}.Path(), title}, Total: len(puzzles)}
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
func Puzzle(state ExerciseState, place PuzzlePlace, m PuzzleState) Page {
	f, others := m.puzzleOptions(place.Puzzle, state.Status), puzzle.ByGrade(place.Grade)
	if place.ByTheme {
		others, f.Place = puzzle.ByTheme(place.Traits().Theme), themeTitles[place.Traits().Theme]
	}
	f.Skip = PuzzlePlace{Puzzle: nextPuzzle(others, m.Solved, place.ID()), ByTheme: place.ByTheme}.Path()
	f.Onward = link{f.Skip, i18n.Say("puzzles.next")}
	f.Links = []link{{"/puzzles", i18n.Say("puzzles.all")}}
	if !place.Opened.IsZero() {
		f.Place, f.Replay = i18n.Say("puzzles.daily"), true
		if state.Status == exercise.Solved && m.Learner.Daily.Last == train.DayOf(place.Opened) {
			f.Notes = slices.Insert(f.Notes, 0, asSentence(daysInARow(m.Learner.Daily, m.Now)))
		}
	}
	return newExercisePage(state, f)
}

func (m PuzzleState) puzzleOptions(p puzzle.Puzzle, status exercise.Status) exerciseOptions {
	f, today := exerciseOptions{Title: i18n.Say("puzzles.one"), Ask: i18n.Say("puzzles.win.ask")}, train.DayOf(m.Now)
	if p.Grade == puzzle.Save {
		f.Task, f.Ask = puzzleTask(p), i18n.Say("puzzles.save.ask")
	}
	switch {
	case m.Card.Shown == today && !m.Solved[p.ID()]:
		f.Notes = append(f.Notes, i18n.Say("puzzles.seen"))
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
