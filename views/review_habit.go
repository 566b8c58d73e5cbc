package views

import (
	"cmp"

	"fourinarow/engine"
	"fourinarow/engine/fact"
	"fourinarow/engine/lesson"
	"fourinarow/engine/review"
	"fourinarow/views/i18n"
)

// endingFaults is the fault that each ending warns of.
var endingFaults = map[fact.EndingKind]fact.Idea{
	fact.ByMissedWin: fact.MissedWin, fact.ByMissedBlock: fact.MissedBlock, fact.ByPlayingUnder: fact.PlayedUnder,
	fact.ByDouble: fact.AllowedTwoThreats, fact.ByStacked: fact.AllowedStacked, fact.ByZugzwang: fact.AllowedZugzwang,
}

// practice is the one thing to practise, and its lesson. Both follow from the first key moment or the slip in its place,
// unless that has no reason to learn from: then a loss's ending serves.
func (p *reviewPage) practice() (i18n.Message, link) {
	if len(p.Moments) > 0 {
		m := cmp.Or(p.slip, p.Moments[0])
		if habit, fault := p.habit(m); !habit.Empty() {
			return i18n.Sentences(i18n.Say("review.teaches").Number("Move", m.Number), habit), habitLesson(fault)
		}
	}
	if ending := p.ending; ending.Kind != "" && p.lost() {
		fault := fact.Reason{Idea: endingFaults[ending.Kind]}
		if ending.Kind == fact.ByZugzwang && len(p.Moments) > 0 && ending.Made() > p.Moments[0].Number { // there was nothing to count yet
			fault = fact.Reason{Idea: fact.AllowedThreat, Seat: p.Seat(), Spot: ending.Won.Cell}
		}
		return habitFor(fault), habitLesson(fault)
	}
	return i18n.Message{}, link{}
}

// habit would have led to the advice. The fault that comes with it chooses the lesson.
func (p *reviewPage) habit(m *reviewedMove) (i18n.Message, fact.Reason) {
	c := m.Cause
	fault := fact.Reason{Seat: m.Seat, Spot: c.Gap}
	switch blocks := c.Kind == review.LeftOpen || c.Kind == review.LeftOther; {
	case c.Busiest:
		return i18n.Say("habit.busiest"), fact.Reason{Idea: fact.LeftCell}
	case m.Advice.Column == engine.Centre && (blocks && c.Discs < 2 || c.Kind == review.NoCause && m.Advice.Kind() == fact.Opening):
		return i18n.Say("habit.middle"), fact.Reason{Idea: fact.LeftCentre}
	case c.Kind == review.NoCause:
		fault = p.faultToPractise(m)
	case c.Kind == review.Opened:
		fault.Idea = fact.PlayedUnder
	case c.Kind == review.Spoiled:
		fault.Idea = fact.WastedThreat
	case c.Kind == review.MissedThird:
		fault.Idea = fact.MissedThreat
	case c.Kind == review.BlockedLate:
		return i18n.Say("habit.block-early"), fact.Reason{Idea: fact.PlayedUnder}
	case m.gainsTime():
		return i18n.Say("habit.gain-time"), fact.Reason{Idea: fact.MissedRun}
	case c.Kind == review.MissedPlan, c.Kind == review.LostRace:
		return i18n.Say("habit.build"), fact.Reason{Idea: fact.MissedThreat}
	default:
		fault.Idea = fact.AllowedThreat
	}
	return habitFor(fault), fault
}

// habitLesson leads to the lesson that teaches a fault's habit, if one does.
func habitLesson(fault fact.Reason) link {
	name, ok := lesson.ForReason(fault)
	if !ok {
		return link{}
	}
	return link{lessonPath(name), i18n.Say("review.lesson").Part("Lesson", lessonTitle(name))}
}

// passingUp is the fault of not following a piece of advice.
func passingUp(advice fact.Reason) fact.Idea {
	switch advice.Idea {
	case fact.TakesCentre:
		return fact.LeftCentre
	case fact.ShutsLines:
		return fact.MissedSpoiler
	case fact.StopsOpenThree:
		return fact.AllowedOpenThree
	case fact.StopsTwoThreats:
		return fact.AllowedTwoThreats
	case fact.StopsStacked:
		return fact.AllowedStacked
	case fact.RunToThreat:
		return fact.MissedThreat
	default:
		return map[fact.Kind]fact.Idea{
			fact.Stacked: fact.MissedStacked, fact.Forcing: fact.MissedRun, fact.Prevents: fact.AllowedRun,
			fact.Threat: fact.MissedThreat, fact.Spoils: fact.MissedSpoiler, fact.Waits: fact.MissedZugzwang,
		}[advice.Kind()]
	}
}

// faultToPractise is the fault of a move with no cause, in the terms in which a person could have avoided it.
// That of letting a threat be made serves only if the advice stops that threat.
func (p *reviewPage) faultToPractise(m *reviewedMove) fact.Reason {
	fault := m.Reason
	under := fault.Idea == fact.OpenedCell || fault.Idea == fact.AllowedThreat && fault.Line.Column(1) == fault.Column && fault.Span(m.Board) == 2
	switch {
	case under && !p.givesClue(m):
		fault.Idea = fact.PlayedUnder
	case p.givesClue(m), fault.Idea == fact.AllowedThreat && fault.Cells&m.Advice.Line.Cells(m.Board)[0].Set() == 0:
		fault.Idea, fault.Spot = passingUp(m.Advice), m.Advice.Spot
	case fault.Idea == fact.AllowedClimb: // the threats were stacked before this move
		return fact.Reason{}
	case fault.Idea == fact.PutOff:
		fault.Idea = fact.AllowedRun
	}
	return fault
}

// habitFor is what to look for next time so as to avoid a fault. A deep one has none.
func habitFor(fault fact.Reason) i18n.Message {
	if fault.Idea == fact.AllowedThreat && fact.Serves(fault.Spot.Row) == fault.Owner() {
		return bySeat(fault.Seat, i18n.Say("habit.stop-even"), i18n.Say("habit.stop-odd"))
	}
	if fault.Idea == fact.MissedThreat && fault.Spot.Row > 1 && fact.Serves(fault.Spot.Row) == fault.Seat {
		return bySeat(fault.Seat, i18n.Say("habit.make-odd"), i18n.Say("habit.make-even"))
	}
	switch fault.Idea {
	case fact.MissedWin:
		return i18n.Say("habit.win")
	case fact.MissedBlock:
		return i18n.Say("habit.block")
	case fact.PlayedUnder, fact.OpenedCell:
		return i18n.Say("habit.look-above")
	case fact.AllowedOpenThree:
		return i18n.Say("habit.open-three")
	case fact.AllowedTwoThreats, fact.AllowedDoubleLater:
		return i18n.Say("habit.double")
	case fact.AllowedStacked, fact.AllowedClimb:
		return i18n.Say("habit.stacked")
	case fact.AllowedRun, fact.PutOff:
		return i18n.Say("habit.run")
	case fact.LeftCell:
		return i18n.Say("habit.take-cell")
	case fact.AllowedThreat, fact.MissedSpoiler:
		return i18n.Say("habit.stop-three")
	case fact.AllowedZugzwang, fact.HastenedZugzwang, fact.MissedZugzwang:
		return i18n.Say("habit.count")
	case fact.WastedThreat:
		return i18n.Say("habit.keep-threat")
	case fact.MissedOpenThree, fact.MissedTwoThreats, fact.MissedDoubleLater, fact.MissedRun:
		return i18n.Say("habit.attack")
	case fact.MissedStacked:
		return i18n.Say("habit.stack")
	case fact.MissedThreat, fact.MissedHoldingThreat:
		return i18n.Say("habit.make-three")
	case fact.LeftCentre:
		return i18n.Say("habit.centre")
	default:
		return i18n.Message{}
	}
}
