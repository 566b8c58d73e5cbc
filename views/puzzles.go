package views

import (
	"cmp"
	"slices"

	"fourinarow/engine"
	"fourinarow/engine/catalogue"
	"fourinarow/engine/player"
	"fourinarow/engine/puzzle"
)

// PuzzlePath is a puzzle's address.
func PuzzlePath(p puzzle.Puzzle) string { return "/puzzles/" + p.ID() }

type puzzlesPage struct {
	Daily    puzzle.Puzzle
	Solved   map[string]bool
	Settings player.Settings
}

// Puzzles is the page from which a puzzle is chosen.
func Puzzles(daily puzzle.Puzzle, solved map[string]bool, settings player.Settings) Page {
	return puzzlesPage{daily, solved, settings}
}

func (puzzlesPage) head() head {
	return head{template: "puzzles", Styles: []string{"css/site.css", "css/coach.css"}, Title: catalogue.Say("menu.puzzles"), Section: "/puzzles"}
}

// puzzleCard is a puzzle as a small board that leads to it.
type puzzleCard struct {
	Path        string
	Title, Task catalogue.Message
	Board       board
	Solved      bool
}

func newPuzzleCard(p puzzle.Puzzle, solved map[string]bool, settings player.Settings) puzzleCard {
	colours := paletteOf(settings)
	return puzzleCard{
		Path: PuzzlePath(p), Title: gradeTitle(p.Grade), Task: task(p, p.Start, colours),
		Board: board{game: p.Start, colours: colours}, Solved: solved[p.ID()],
	}
}

func gradeTitle(g puzzle.Grade) catalogue.Message {
	if g == puzzle.Save {
		return catalogue.Say("puzzles.grade-save")
	}
	return catalogue.Say("puzzles.grade-win").Count(int(g))
}

func task(p puzzle.Puzzle, attempt engine.Game, colours palette) catalogue.Message {
	disc := colours[p.Start.Board().Turn()]
	if p.Grade == puzzle.Save {
		return catalogue.Say("puzzles.task-save").Part("Colour", disc.Name())
	}
	return catalogue.Say("puzzles.task-win").Part("Colour", disc.Name()).Count(p.MovesLeft(attempt))
}

// Today is the puzzle of the day.
func (p puzzlesPage) Today() puzzleCard { return newPuzzleCard(p.Daily, p.Solved, p.Settings) }

type gradeCard struct {
	Path          string
	Title         catalogue.Message
	Solved, Total int
}

// Grades is the progress in each grade.
func (p puzzlesPage) Grades() []gradeCard {
	var cards []gradeCard
	for _, grade := range puzzle.Grades() {
		all := puzzle.ByGrade(grade)
		card := gradeCard{Path: nextPuzzle(all, p.Solved, ""), Title: gradeTitle(grade), Total: len(all)}
		for _, one := range all {
			if p.Solved[one.ID()] {
				card.Solved++
			}
		}
		cards = append(cards, card)
	}
	return cards
}

// nextPuzzle is the address of the first unsolved puzzle after the one with that id,
// going round. When all are solved it is simply the next.
func nextPuzzle(all []puzzle.Puzzle, solved map[string]bool, id string) string {
	from := 1 + slices.IndexFunc(all, func(p puzzle.Puzzle) bool { return p.ID() == id })
	for i := range all {
		if p := all[(from+i)%len(all)]; !solved[p.ID()] && p.ID() != id {
			return PuzzlePath(p)
		}
	}
	return PuzzlePath(all[from%len(all)])
}

// Findings is the puzzles found so far in a player's own games.
type Findings struct {
	Puzzles         []puzzle.Puzzle
	Work            Work
	Searched, Games int
	Solved          map[string]bool
	Settings        player.Settings
}

type mistakesPage struct{ Findings }

// Mistakes is the page that offers them.
func Mistakes(f Findings) Page { return mistakesPage{f} }

func (m mistakesPage) head() head {
	return head{template: "mistakes", Styles: []string{"css/site.css", "css/coach.css"}, Title: catalogue.Say("puzzles.mistakes"), Section: "/puzzles", Refresh: m.Progress().refresh("/puzzles/mine")}
}

// Progress counts the games that have been searched.
func (m mistakesPage) Progress() progress { return progress{m.Work, m.Searched, m.Games} }

// Cards is the puzzles found so far.
func (m mistakesPage) Cards() []puzzleCard {
	cards := make([]puzzleCard, len(m.Puzzles))
	for i, p := range m.Puzzles {
		cards[i] = newPuzzleCard(p, m.Solved, m.Settings)
	}
	return cards
}

// Try is one step of an attempt at a puzzle.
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

type puzzlePage struct {
	Try
	stage
	Status string // "open", "wrong", "solved" or "shown"
}

// Puzzle is the page on which a puzzle is solved.
func Puzzle(t Try) Page {
	p := &puzzlePage{Try: t, Status: "open"}
	game, headline, sentence := t.Attempt, gradeTitle(t.Puzzle.Grade), ""
	switch {
	case t.Answer != nil:
		p.Status, game, headline, sentence = "shown", t.Answer.Game, catalogue.Say("puzzles.answer"), t.Answer.Sentence
	case t.Judgement == nil:
	case t.Judgement.Status == puzzle.Right:
		p.Attempt, game, sentence = t.Judgement.Game, t.Judgement.Game, t.Judgement.Sentence
	case t.Judgement.Status == puzzle.Solved:
		p.Status, game, headline, sentence = "solved", t.Judgement.Game, catalogue.Say("puzzles.cheer"), t.Judgement.Sentence
	default:
		p.Status, game, headline, sentence = "wrong", t.Judgement.Game, catalogue.Say("puzzles.wrong"), t.Judgement.Sentence
	}
	p.stage = newStage(game, t.Settings)
	p.Disc, p.Headline = p.Board.colours[t.Puzzle.Start.Board().Turn()], headline
	p.Board.open, p.Board.falling = p.Status == "open", game.Len()-t.Attempt.Len()
	p.Detail = catalogue.Say("puzzles.you-are").Part("Colour", p.Disc.Name())
	p.exclamation = catalogue.Say("puzzles.cheer")
	p.Cue = map[string]string{"solved": "win", "wrong": "loss"}[p.Status]
	message := catalogue.Verbatim(sentence)
	if p.Status == "open" {
		message = cmp.Or(message, task(t.Puzzle, p.Attempt, p.Board.colours))
	}
	p.Message = catalogue.Sentences(t.Notice.Message(), message)
	p.Say = catalogue.Sentences(p.spokenMoves(), p.spokenHeadline(), p.Message)
	return p
}

func (p *puzzlePage) head() head {
	return head{template: "puzzle", Styles: []string{"css/site.css", "css/coach.css"}, Title: p.Title(), Section: "/puzzles", Say: p.Say}
}

// Path is the puzzle's address.
func (p *puzzlePage) Path() string { return PuzzlePath(p.Puzzle) }

// Title is the grade.
func (p *puzzlePage) Title() catalogue.Message { return gradeTitle(p.Puzzle.Grade) }

// Task says what to find, from the start.
func (p *puzzlePage) Task() catalogue.Message { return task(p.Puzzle, p.Puzzle.Start, p.Board.colours) }

// Done reports whether the player has ever solved the puzzle.
func (p *puzzlePage) Done() bool { return p.Solved[p.Puzzle.ID()] }

// Next is the address of another puzzle of the same kind.
func (p *puzzlePage) Next() string {
	if p.Own {
		return "/puzzles/mine"
	}
	return nextPuzzle(puzzle.ByGrade(p.Puzzle.Grade), p.Solved, p.Puzzle.ID())
}

// Analysis is the address of the puzzle's start on the analysis board.
func (p *puzzlePage) Analysis() string { return AnalysisPath(p.Puzzle.Start) }
