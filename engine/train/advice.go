package train

import (
	"time"

	"fourinarow/engine/dragon"
	"fourinarow/engine/lesson"
)

// Advice is what a player should do next.
type Advice struct {
	Kind  AdviceKind
	Fault // names the lesson to take, if there is one
	Stage dragon.Stage
}

// AdviceKind is a kind of next step.
type AdviceKind uint8

// The kinds, from the most pressing.
const (
	MendFault  AdviceKind = iota // take the lesson that fits the commonest fault
	Repeat                       // positions are due in Train, or a new game may hold some
	NextLesson                   // go on with the course
	SolveDaily
	NextStage // of Beat the Dragon
	PlayOn
)

// Standing is all that advice rests on.
type Standing struct {
	Learner
	Games   Games
	Lessons lesson.Progress
	Dragon  dragon.Record
	Due     int // cards, up to MaxDue
}

// Advise gives the most pressing step that is open.
func (s Standing) Advise(now time.Time) Advice {
	faults := s.Games.Faults()
	next, unfinished := s.Lessons.Next("")
	stage, unpassed := s.Dragon.Current()
	switch {
	case len(faults) > 0 && !s.Lessons.Finished(faults[0].Lesson):
		return Advice{Kind: MendFault, Fault: faults[0]}
	case s.Due > 0 || len(s.Games) > 0 && !s.Games[0].Judged:
		return Advice{Kind: Repeat}
	case unfinished:
		return Advice{Kind: NextLesson, Fault: Fault{Lesson: next}}
	case !s.Daily.SolvedToday(now):
		return Advice{Kind: SolveDaily}
	case unpassed:
		return Advice{Kind: NextStage, Stage: stage}
	default:
		return Advice{Kind: PlayOn}
	}
}
