package review

import (
	"fourinarow/engine"
	"fourinarow/engine/fact"
)

// slip is a move that is not best, beside the advice for its board.
type slip struct {
	*play
	advice fact.Reason
	worse  bool // the outcome is worse, not only its distance
}

// fault is the first thing that a move allowed or missed that is true and that matters.
func fault(ask inquiry, m Move) (fact.Reason, error) {
	s := slip{newPlay(ask, m.Board, m.Column, m.After), m.Advice, m.Label == Mistake}
	reason, err := s.first(s.missesWin, s.losesAtOnce, s.allowsAttack, s.missesAttack, s.losesSoon, s.wastesThreat,
		s.allowsThreat, s.missesThreat, s.allowsZugzwang, s.leavesCentre, s.leavesCell, s.putsOff,
		func() finding { return finding{idea: fact.DeepFault} })
	if reason.Idea == fact.AllowedStacked && reason.Threats&^s.other.threats() == 0 {
		reason.Idea = fact.AllowedClimb
	}
	return reason, err
}

func (s slip) missesWin() finding { return showing(fact.MissedWin, s.own, s.own.wins()) }

func (s slip) losesAtOnce() finding {
	if open := s.other.wins() &^ s.disc; open != 0 {
		return showing(fact.MissedBlock, s.other, open)
	}
	return showing(fact.PlayedUnder, s.other, s.otherAfter.wins())
}

var allowing = map[fact.Idea]fact.Idea{
	fact.OpenThree: fact.AllowedOpenThree, fact.TwoThreats: fact.AllowedTwoThreats,
	fact.StackedNow: fact.AllowedStacked, fact.Run: fact.AllowedRun,
}

// allowsAttack finds a run for the opponent, unless the mover had a quicker one.
func (s slip) allowsAttack() finding {
	refutation := s.line.Rest()
	if !isRun(s.otherAfter, refutation) || s.missesAttack().idea != "" && s.advice.Line.Len() < refutation.Len() {
		return finding{}
	}
	f := attack(s.otherAfter, refutation, 0)
	if f.idea = allowing[f.idea]; f.idea == fact.AllowedStacked {
		f.spot = f.threats
	}
	return f
}

var missing = map[fact.Idea]fact.Idea{
	fact.OpenThree: fact.MissedOpenThree, fact.TwoThreats: fact.MissedTwoThreats, fact.Run: fact.MissedRun,
	fact.StackedNow: fact.MissedStacked, fact.StackedLater: fact.MissedStacked, fact.Climbs: fact.MissedStacked,
}

func (s slip) missesAttack() finding { return s.clue(missing[s.advice.Idea]) }

// clue marks only the discs that the advice builds on, so that the better move is left to find.
func (s slip) clue(idea fact.Idea) finding {
	return finding{idea: idea, cells: s.advice.Cells & s.own.own}
}

var comingEnd = map[fact.EndingKind]fact.Idea{
	fact.ByDouble: fact.AllowedDoubleLater, fact.ByStacked: fact.AllowedStacked, fact.ByZugzwang: fact.AllowedZugzwang,
}

// losesSoon finds an ending that is near enough to count the moves to it.
func (s slip) losesSoon() finding {
	if s.score >= 0 || s.score.Distance(s.board) > quick {
		return finding{}
	}
	f := finding{idea: comingEnd[s.ending.Kind], spot: s.ending.Threats, cells: s.ending.Cells, threats: s.ending.Threats}
	if s.ending.Kind == fact.ByZugzwang {
		f.spot = s.ending.Won.Set()
	}
	return f
}

// wastesThreat finds a threat that the opponent can now block, and that the advice's line wins with or keeps.
func (s slip) wastesThreat() finding {
	above := s.own.threats() & (s.disc << 1)
	if s.advice.Idea != fact.KeepsThreat && s.usedWithAdvice(s.board.Turn())&above == 0 {
		return finding{}
	}
	return showing(fact.WastedThreat, s.own, above)
}

// usedWithAdvice is the threats with which a seat wins the advice's line, if it does.
func (s slip) usedWithAdvice(seat engine.Seat) engine.CellSet {
	if s.advice.Result != engine.Win(seat) {
		return 0
	}
	_, used := decisive(s.board, s.advice.Line)
	return used
}

// soon is how many discs the opponent may take to make a threat that a move is said to allow.
const soon = 3

// allowsThreat finds a standing threat that the opponent soon makes and wins with, and would not after the advice.
func (s slip) allowsThreat() finding {
	if s.score >= 0 {
		return finding{}
	}
	boards, anyway := s.line.Boards(s.board), s.usedWithAdvice(s.board.Turn().Other())
	for i := 2; i <= 2*soon && i < len(boards)-1; i += 2 {
		maker, disc := sidesOf(boards[i]).swapped(), boards[i].Occupied()&^boards[i-1].Occupied()
		made, pair := standingFrom(sidesOf(boards[i-1]), disc)&^anyway, s.ending.Threats
		if s.ending.Kind == fact.ByStacked && made&pair != 0 && pair&^maker.threats() == 0 {
			return showing(fact.AllowedStacked, maker, pair)
		}
		if threat := s.chief(made); threat != 0 {
			return showing(fact.AllowedThreat, maker, threat)
		}
	}
	return finding{}
}

func (s slip) missesThreat() finding {
	switch {
	case s.advice.Idea == fact.WinningThreat && s.advice.Threats&s.ownAfter.threats() == 0 && (s.worse || s.advice.Threats&s.used == 0):
		return s.clue(fact.MissedThreat)
	case s.advice.Idea == fact.Zugzwang && s.worse:
		return showing(fact.MissedZugzwang, s.own, s.advice.Threats)
	default:
		return finding{}
	}
}

// allowsZugzwang finds a threat on the board that now wins by zugzwang, and would not after the advice.
func (s slip) allowsZugzwang() finding {
	if s.score >= 0 || s.ending.Kind != fact.ByZugzwang {
		return finding{}
	}
	return showing(fact.AllowedZugzwang, s.other, s.other.threats()&s.ending.Won.Set()&^s.usedWithAdvice(s.board.Turn().Other()))
}

// leavesCentre finds an early disc that is further out than the advice's, and in fewer fours.
func (s slip) leavesCentre() finding {
	out := func(column engine.Column) engine.Column { return max(column-engine.Centre, engine.Centre-column) }
	better := fact.Leftmost(s.own.landing(s.advice.Column))
	if s.board.Count() >= openingDiscs || out(s.line.Column(0)) <= out(better.Column) ||
		len(foursThrough(fact.Leftmost(s.disc))) >= len(foursThrough(better)) {
		return finding{}
	}
	return finding{idea: fact.LeftCentre}
}

// leavesCell finds that the opponent takes the cell that the advice would have, and wins with a four through it.
func (s slip) leavesCell() finding {
	if s.score >= 0 || s.advice.Kind() != fact.Spoils || s.line.Column(1) != s.advice.Column {
		return finding{}
	}
	cell := s.own.landing(s.advice.Column)
	f := s.through(fact.LeftCell, cell, s.board.Turn().Other())
	f.spot = cell
	return f
}

// putsOff finds a move that only forces a block, and leaves the run that the advice stops.
func (s slip) putsOff() finding {
	forced := s.ownAfter.wins()
	if s.advice.Kind() != fact.Prevents || forced.Len() != 1 || s.other.runWithin(longestRun) == "" {
		return finding{}
	}
	left := s.otherAfter.after(forced).swapped()
	run := left.shortestRun(longestRun)
	if run.Len() < 3 {
		return finding{}
	}
	f := attack(left, run, 0)
	f.idea = fact.PutOff
	return f
}
