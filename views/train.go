package views

import (
	"cmp"

	"fourinarow/engine"
	"fourinarow/engine/catalogue"
	"fourinarow/engine/lesson"
	"fourinarow/engine/pose"
	"fourinarow/engine/puzzle"
	"fourinarow/engine/train"
)

// TrainPath leads to a player's next position.
const TrainPath = "/train"

// TrainingPath is the address of a position in Train.
func TrainingPath(position engine.Game) string { return TrainPath + "/" + position.String() }

// TrainPathAfter leads to the position that follows that one.
func TrainPathAfter(position engine.Game) string { return TrainPath + "?after=" + position.String() }

// Training is the page of a position in Train.
func Training(posed Posed, m Meeting, games train.Games) Page {
	var f framing
	if p, ok := puzzle.ByID(posed.Start.String()); ok && !m.Card.Own() {
		f = m.framePuzzle(p, posed.Status)
		f.Place = catalogue.Say("train.name")
	} else {
		f = m.frameOwn(posed.Attempt)
	}
	if judged := games.Judged(); judged < len(games) {
		f.Notes = append(f.Notes, catalogue.Say("train.judged").Number("Done", judged).Number("Total", len(games)))
	}
	f.Title, f.Skips = catalogue.Say("train.name"), true
	f.Onward = link{TrainPathAfter(posed.Start), catalogue.Say("posed.next")}
	f.Links = append(f.Links, link{"/progress", catalogue.Say("progress.name")})
	return newPosedPage(posed, f)
}

func (m Meeting) frameOwn(a pose.Attempt) framing {
	f := framing{
		Task: catalogue.Say("train.own"), Place: catalogue.Say("train.own.place"),
		Ask:   catalogue.Say("train.own.ask").Number("Column", int(m.Card.Played)),
		Notes: []catalogue.Message{m.comesBack(a.Status)},
	}
	if name, ok := lesson.ForReason(cmp.Or(a.Answer, a.Move.Reason)); ok && a.Status != pose.Solved {
		f.Links = []link{{lessonPath(name), catalogue.Say("train.lesson").Part("Lesson", name.Title())}}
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
func (j judging) Say() catalogue.Message {
	if j.Unsaved {
		return catalogue.Say("train.unsaved")
	}
	return j.Progress().spoken()
}

type trainWaitingPage struct{ judging }

// TrainWaiting stands in for Train's first position until the latest game is judged.
func TrainWaiting(j Judged) Page { return trainWaitingPage{judging{j}} }

func (p trainWaitingPage) head() head {
	return head{
		template: "train-waiting", Styles: learnStyles, Title: catalogue.Say("train.name"), Section: learnSection,
		Refresh: p.Progress().refresh(TrainPath), Say: p.Say(),
	}
}
