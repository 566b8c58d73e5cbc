package views

import (
	"cmp"
	"slices"

	"fourinarow/engine"
	"fourinarow/engine/exercise"
	"fourinarow/engine/lesson"
	"fourinarow/engine/puzzle"
	"fourinarow/engine/train"
	"fourinarow/views/i18n"
)

// TrainPath leads to a player's next position.
const TrainPath = "/train"

// TrainingPath is the address of a position in Train.
func TrainingPath(position engine.Game) string { return TrainPath + "/" + positionName(position) }

// positionName is the moves, or "-" for none, which an address can hold.
func positionName(position engine.Game) string { return cmp.Or(position.String(), "-") }

// TrainPathAfter leads to the position that follows that one.
func TrainPathAfter(position engine.Game) string {
	return TrainPath + "?after=" + positionName(position)
}

// Training is the page of a position in Train.
func Training(state ExerciseState, m PuzzleState, games train.Games) Page {
	var f exerciseOptions
	p, isPuzzle := puzzle.ByID(state.Start.String())
	switch {
	case m.Card.Own():
		f = m.ownOptions(state.Attempt)
	case isPuzzle:
		f = m.puzzleOptions(p, state.Status)
		f.Place = i18n.Say("train.name")
	default:
		f = m.openingOptions(state.Attempt)
	}
	if judged := games.Judged(); judged < len(games) {
		f.Notes = append(f.Notes, i18n.Say("train.judged").Number("Done", judged).Number("Total", len(games)))
	}
	f.Title, f.Skips = i18n.Say("train.name"), true
	f.Onward = link{TrainPathAfter(state.Start), i18n.Say("exercise.next")}
	f.Links = append(f.Links, link{"/progress", i18n.Say("progress.name")})
	return newExercisePage(state, f)
}

func (m PuzzleState) ownOptions(a exercise.Attempt) exerciseOptions {
	f := exerciseOptions{
		Task: i18n.Say("train.own"), Place: i18n.Say("train.own.place"),
		Ask:   i18n.Say("train.own.ask").Number("Column", int(m.Card.Played)),
		Notes: []i18n.Message{m.comesBack(a.Status)},
	}
	if m.Card.Dragon {
		f.Task, f.Place = i18n.Say("dragon.go-on"), i18n.Say("dragon.name")
	}
	if name, ok := lesson.ForReason(cmp.Or(a.Answer, a.Move.Reason)); ok && a.Status != exercise.Solved {
		f.Links = []link{{lessonPath(name), i18n.Say("train.lesson").Part("Lesson", lessonTitle(name))}}
	}
	return f
}

// openingOptions gives a position of the lessons on openings that lesson's words.
func (m PuzzleState) openingOptions(a exercise.Attempt) exerciseOptions {
	name, _, _ := lesson.Opening(a.Start)
	l, _ := lesson.ByName(name)
	words := lessonTexts[name].exercises[slices.IndexFunc(l.Exercises, func(e lesson.Exercise) bool { return e.Start == a.Start })]
	f := exerciseOptions{
		Task: lessonTitle(name), Place: i18n.Say("train.name"), Ask: words.ask, Early: true,
		Notes: []i18n.Message{m.comesBack(a.Status)},
	}
	if a.Status == exercise.Solved || a.Status == exercise.Shown {
		f.Verdict = words.praise
	}
	return f
}

// Judged is how far the background job has got with a player's games.
type Judged struct {
	Games   train.Games
	Work    Work
	Unsaved bool // it is Busy because the database takes no writes
}

type judging struct{ Judged }

// Progress counts the games.
func (j judging) Progress() progress { return progress{j.Work, j.Games.Judged(), len(j.Games)} }

// Say is the reason for which the work has stopped, if it has.
func (j judging) Say() i18n.Message {
	if j.Unsaved {
		return i18n.Say("train.unsaved")
	}
	return j.Progress().spoken()
}

type trainWaitingPage struct{ judging }

// TrainWaiting stands in for Train's first position until the latest game is judged.
func TrainWaiting(j Judged) Page { return trainWaitingPage{judging{j}} }

func (p trainWaitingPage) head() head {
	return head{
		template: "train-waiting", Styles: learnStyles, Title: i18n.Say("train.name"), Section: learnSection,
		Refresh: p.Progress().refresh(TrainPath), Say: p.Say(),
	}
}
