package views

import (
	"cmp"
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
	Origin   string // starts a link that is shared
	Settings player.Settings
}

type puzzlesPage struct{ PuzzlesData }

// Puzzles is the page from which a puzzle is chosen.
func Puzzles(d PuzzlesData) Page { return puzzlesPage{d} }

func (puzzlesPage) head() head {
	return head{template: "puzzles", Styles: learnStyles, Title: i18n.Say("menu.puzzles"), Section: learnSection}
}

// dailyCard is the puzzle of the day as a small board.
type dailyCard struct {
	Path        string
	Title, Turn i18n.Message
	Board       board
	Solved      bool
}

// Today is the puzzle of the day.
func (p puzzlesPage) Today() dailyCard {
	daily, colours := p.Day().Puzzle(), paletteOf(p.Settings)
	return dailyCard{
		Path: DailyPath(p.Now), Title: puzzleTask(daily), Board: board{game: daily.Start, colours: colours},
		Turn:   i18n.Say("exercise.you-are").Part("Colour", colours[daily.Start.Board().Turn()].Name()),
		Solved: p.Learner.Daily.SolvedToday(p.Now),
	}
}

// sharedResult is a line of text and a link, neither of which gives the answer away.
type sharedResult struct {
	Text i18n.Message
	URL  string
}

// Result is how the latest puzzle of the day went, and leads to that puzzle.
func (p puzzlesPage) Result() *sharedResult { return p.resultOf(p.Learner.Daily.Last.Puzzle()) }

func (d PuzzlesData) resultOf(p puzzle.Puzzle) *sharedResult {
	streak := d.Learner.Daily
	result := cmp.Or(map[train.Effort]i18n.Message{
		train.FirstTry: i18n.Say("puzzles.result.first-try"), train.AfterAnswer: i18n.Say("puzzles.result.after-answer"),
	}[streak.Effort], i18n.Say("puzzles.result.solved"))
	heading := dotted(dotted(i18n.Say("site.name"), i18n.Say("puzzles.result.day").Text("Day", streak.Last.String())), puzzleTask(p))
	return &sharedResult{dotted(dotted(heading, result), daysInARow(streak, d.Now)), d.Origin + PuzzlePath(p)}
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

// puzzleKind is an option of the filter: a theme, a length of win, or all puzzles.
type puzzleKind struct {
	Value   string
	Title   i18n.Message
	puzzles []puzzle.Puzzle
	byTheme bool

	Solved, Total int
}

// puzzleKinds starts with all puzzles. The saves are a theme, and so not a length too.
func puzzleKinds(solved map[string]bool) []puzzleKind {
	kinds := []puzzleKind{{Title: i18n.Say("puzzles.all"), puzzles: puzzle.All()}}
	for _, theme := range puzzle.Themes() {
		kinds = append(kinds, puzzleKind{Value: string(theme), Title: themeTitles[theme], puzzles: puzzle.ByTheme(theme), byTheme: true})
	}
	for _, grade := range puzzle.Grades() {
		if grade != puzzle.Save {
			kinds = append(kinds, puzzleKind{Value: grade.String(), Title: winIn(int(grade)), puzzles: puzzle.ByGrade(grade)})
		}
	}
	for i, kind := range kinds {
		kinds[i].Total = len(kind.puzzles)
		for _, p := range kind.puzzles {
			if solved[p.ID()] {
				kinds[i].Solved++
			}
		}
	}
	return kinds
}

// Kinds is the options of the filter.
func (p puzzlesPage) Kinds() []puzzleKind { return puzzleKinds(p.Solved) }

// NextPuzzlePath is the address of the first unsolved puzzle of a kind, or of all if there is no such kind.
func NextPuzzlePath(kind string, solved map[string]bool) string {
	kinds := puzzleKinds(nil)
	chosen := kinds[max(0, slices.IndexFunc(kinds, func(k puzzleKind) bool { return k.Value == kind }))]
	return PuzzlePlace{Puzzle: nextPuzzle(chosen.puzzles, solved, ""), ByTheme: chosen.byTheme}.Path()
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
		m.addDaily(&f, place, state.Status)
	}
	return newExercisePage(state, f)
}

// addDaily is for the puzzle of the day, which counts towards the days in a row even after its answer is shown.
func (m PuzzleState) addDaily(f *exerciseOptions, place PuzzlePlace, status exercise.Status) {
	streak, day := m.Learner.Daily, train.DayOf(place.Opened)
	f.Place, f.Replay = i18n.Say("puzzles.daily"), true
	switch {
	case status == exercise.Solved && streak.Last == day:
		f.Cheer, f.Share = cmp.Or(daysInARow(streak, m.Now), f.Cheer), m.resultOf(place.Puzzle)
	case streak.Last < day && m.Card.Shown >= day:
		f.Notes = []i18n.Message{i18n.Say("puzzles.still-counts")}
	}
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

// comesBack says when Train will ask the position again, once today's outcome is stored.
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

// daysInARow is nothing if there are none.
func daysInARow(s train.Streak, now time.Time) i18n.Message {
	if days := s.At(now); days > 0 {
		return i18n.Say("puzzles.days").Count(days)
	}
	return i18n.Message{}
}
