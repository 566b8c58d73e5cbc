package views

import (
	"cmp"
	"strconv"

	"fourinarow/engine"
	"fourinarow/engine/exercise"
	"fourinarow/engine/fact"
	"fourinarow/engine/player"
	"fourinarow/engine/puzzle"
	"fourinarow/views/i18n"
)

// learnSection is the menu's entry for every page about learning.
const learnSection = "/lessons"

// learnStyles is the same for all those pages, since one's view may be swapped into another.
var learnStyles = []string{"css/site.css", "css/coach.css", "css/learn.css"}

// ExerciseState is a position to solve, after one step.
type ExerciseState struct {
	exercise.Attempt
	Path     string // at which the task begins
	Notice   Notice
	Settings player.Settings
}

// AttemptPath is the address that shows an attempt at the task that begins at path.
func AttemptPath(path string, a exercise.Attempt) string {
	if a.Step.Game != a.Start {
		path = withQuery(path, "moves", a.Step.Game.String())
	}
	switch {
	case a.Step.Reveal:
		return withQuery(path, "reveal", "1")
	case a.Step.Column != 0:
		return withQuery(path, "column", strconv.Itoa(int(a.Step.Column)))
	default:
		return path
	}
}

// exerciseOptions is what sets a lesson, a puzzle, Beat the Dragon, Train and a review's Try again apart.
type exerciseOptions struct {
	Title    i18n.Message // of the page
	Section  string       // of the menu, if it is not learning
	Task     i18n.Message // the headline while a move is to be found, if it is not "Win in 3"
	Place    i18n.Message // such as "2 of 4"
	Pips     []pip        // show the player's place at a glance
	Ask      i18n.Message // under the board before the first move, if the headline is not enough
	Cheer    i18n.Message // the headline once it is solved, if it is a special one
	Verdict  i18n.Message // on the step, if the coach's is not to be given
	Reminder i18n.Message // follows the refutation of a wrong move
	Opponent *rung        // if the defender has a name
	// Early means that a wrong move is told only its result unless it loses soon, since deep reasons belong
	// to other lessons, and rules of thumb fail in the openings.
	Early bool

	Idea  i18n.Message // stays in view
	Notes []i18n.Message
	Share *sharedResult

	Onward link   // once it is solved
	Skip   string // the address of a link that skips it, if there is one
	Skips  bool   // or else Skip is a button, since skipping is recorded
	Replay bool   // after the answer is shown, the way on is to play it
	Links  []link
}

// pip is one of a row of dots.
type pip struct{ Done, Current bool }

// pips is a row in which the first few are done.
func pips(done, total int) []pip {
	row := make([]pip, total)
	for i := range done {
		row[i].Done = true
	}
	return row
}

type exercisePage struct {
	ExerciseState
	exerciseOptions
	stage
}

func newExercisePage(state ExerciseState, f exerciseOptions) *exercisePage {
	p := &exercisePage{ExerciseState: state, exerciseOptions: f, stage: newStage(state.Game, state.Settings)}
	p.Disc = p.Board.colours[p.Start.Board().Turn()]
	p.Detail = dotted(f.Place, i18n.Say("exercise.you-are").Part("Colour", p.Disc.Name()))
	p.Board.open, p.Board.retry = p.Playable(), p.Status == exercise.Wrong
	p.Board.falling = p.Game.Len() - p.Step.Game.Len()
	if f.Opponent != nil {
		p.Board.nameSeat(p.Start.Board().Turn().Other(), characters[f.Opponent.Opponent].name)
	}
	p.Message = i18n.Sentences(p.noticeMessage(), cmp.Or(f.Verdict, p.judge()), p.stronger())
	p.Say = i18n.Sentences(p.spokenMoves(), p.spokenHeadline(), p.Message)
	return p
}

// judge sets the headline, the sound and the line to draw, and gives the message.
func (p *exercisePage) judge() i18n.Message {
	switch p.Status {
	case exercise.Wrong:
		p.Headline, p.Cue = i18n.Say("exercise.wrong"), "loss"
		return i18n.Sentences(p.refutation(), p.Reminder)
	case exercise.Shown:
		p.Headline = i18n.Say("exercise.answer")
		return p.answer()
	case exercise.Solved:
		p.Cue = "win"
		p.exclaim(cmp.Or(p.Cheer, i18n.Say("exercise.solved")))
		return p.success()
	}
	left := p.MovesLeft(p.Game)
	p.Headline = cmp.Or(p.Task, winIn(left))
	if p.Game == p.Start {
		return p.Ask
	}
	defence, _ := p.Game.Last()
	right := i18n.Say("exercise.right").Part("Colour", p.Board.names()[p.Start.Board().Turn().Other()]).Number("Column", int(defence.Column))
	if p.Task.Empty() || p.Goal == exercise.KeepWin {
		return right
	}
	return i18n.Sentences(right, i18n.Say("exercise.moves-left").Count(left))
}

// answer leaves out how the line ends if that is beyond any puzzle, unless there is nothing else to say.
func (p *exercisePage) answer() i18n.Message {
	if p.Board.explain(p.Answer); p.Answer.Kind() == fact.Deep || p.Answer.Distance() <= puzzle.MaxDepth {
		return p.Board.names().hint(p.Answer)
	}
	return p.Board.Coaching.Why
}

// refutation is the fault, and what it comes to where that is near or the fault alone would say too little.
func (p *exercisePage) refutation() i18n.Message {
	r := p.Move.Reason
	resultOnly := p.Early && (r.Result == engine.Draw || r.Distance() > puzzle.MaxDepth)
	if resultOnly {
		r = fact.Reason{Idea: fact.DeepFault, Seat: r.Seat, Column: r.Column, Line: r.Line, Result: r.Result}
	}
	p.Board.explain(r)
	why, deep := p.Board.Coaching.Why, r.Kind() == fact.Deep
	if resultOnly {
		why = i18n.Message{}
	}
	switch {
	case r.Idea == fact.MissedWin || r.Line.Len() <= 2 && r.Result != engine.Draw:
		return why
	case p.Move.After > 0 && p.Goal == exercise.Win:
		slow := i18n.Say("exercise.too-slow").Number("Column", int(p.Step.Column)).Count(p.MovesLeft(p.From))
		if deep {
			return slow
		}
		return i18n.Sentences(slow, why)
	case p.Move.After == 0:
		return i18n.Sentences(why, i18n.Say("exercise.only-draws"))
	case p.Move.After < 0 && r.Distance() <= puzzle.MaxDepth:
		other := p.Board.names()[r.Seat.Other()]
		return i18n.Sentences(why, i18n.Say("exercise.loses").Part("Colour", other).Count(r.Distance()))
	case p.Move.After < 0 && p.Move.Before > 0:
		return i18n.Sentences(i18n.Say("exercise.slips").Number("Column", int(p.Step.Column)), why)
	case p.Move.After < 0 && p.Move.Before == 0:
		return i18n.Sentences(i18n.Say("exercise.loses-later").Number("Column", int(p.Step.Column)), why)
	case resultOnly:
		return i18n.Say("exercise.loses-sooner").Number("Column", int(p.Step.Column))
	default:
		return why
	}
}

func (p *exercisePage) success() i18n.Message {
	switch ending := p.Board.names().endingFor(p.Start.Board().Turn(), p.Game, p.Start.Len()); {
	case !ending.Empty():
		return ending
	case p.Move.Grade == fact.Best:
		p.Board.explain(p.Move.Reason)
		return p.Board.Coaching.Why
	case p.Goal == exercise.Win: // in one move, which has no story
		return i18n.Message{}
	case p.Passes:
		return i18n.Say("exercise.passes").Number("Column", int(p.Step.Column))
	default:
		return i18n.Say("exercise.sound").Number("Column", int(p.Step.Column)).Number("Best", int(p.Move.Advice.Column))
	}
}

// stronger shows the better column after a move that merely passes.
func (p *exercisePage) stronger() i18n.Message {
	if !p.Passes {
		return i18n.Message{}
	}
	p.Board.advised = []engine.Column{p.Move.Advice.Column}
	return i18n.Say("exercise.stronger").Number("Best", int(p.Move.Advice.Column))
}

// noticeMessage rewords the notices that say "nothing changed", since the board here has.
func (p *exercisePage) noticeMessage() i18n.Message {
	switch p.Notice {
	case NotSaved:
		return i18n.Say("exercise.not-saved")
	case DatabaseBusy:
		return i18n.Say("exercise.database-busy")
	case NeedsCookies:
		return i18n.Say("exercise.no-cookies")
	default:
		return p.Notice.Message()
	}
}

func (p *exercisePage) head() head {
	h := head{template: "exercise", Styles: learnStyles, Title: p.Title, Section: cmp.Or(p.Section, learnSection)}
	if p.Step != p.Begin().Step || p.Notice != "" {
		h.Say = p.Say
	}
	return h
}

// Address is where a reload finds this state.
func (p *exercisePage) Address() string {
	if p.Unsaved() {
		return withQuery(AttemptPath(p.Path, p.Attempt), "notice", string(p.Notice))
	}
	return AttemptPath(p.Path, p.Attempt)
}

// Is reports whether the attempt has the status of that name.
func (p *exercisePage) Is(status string) bool { return p.Status.String() == status }

// Playable reports whether the board takes a disc. After a wrong move, that is the next try.
func (p *exercisePage) Playable() bool {
	return p.Status == exercise.Open || p.Status == exercise.Wrong || p.Status == exercise.Shown && p.Replay
}

// Unsaved reports whether a success waits to be saved.
func (p *exercisePage) Unsaved() bool {
	return p.Status == exercise.Solved && (p.Notice == NotSaved || p.Notice == DatabaseBusy)
}

// Analysis is the address of the task's start on the analysis board.
func (p *exercisePage) Analysis() string { return AnalysisPath(p.Start) }
