package review

import (
	"fourinarow/engine"
	"fourinarow/engine/fact"
)

// badMove is a move that is not best, beside the advice for its board.
type badMove struct {
	*variation
	advice fact.Reason
	worse  bool // the outcome is worse, not only its distance
}

// whyWorse is the first thing that a move allowed or missed that is true and that matters.
func whyWorse(cs cachedSolver, move Move) (fact.Reason, error) {
	m := badMove{newVariation(cs, move.Board, move.Column, move.After), move.Advice, move.LosesOutcome()}
	reason, err := m.first(m.missesWin, m.losesAtOnce, m.allowsAttack, m.missesAttack, m.losesWithin(quick), m.missesWithin(quick),
		m.wastesThreat, m.allowsThreat, m.missesThreat, m.allowsZugzwang, m.losesWithin(fact.Near), m.missesWithin(fact.Near),
		m.givesCell, m.missesSpoiler, m.missesHoldingThreat, m.leavesCentre, m.putsOff,
		func() finding { return finding{idea: fact.DeepFault} })
	if reason.Idea == fact.AllowedStacked && reason.Threats&^m.other.threats() == 0 {
		reason.Idea = fact.AllowedClimb
	}
	return reason, err
}

func (m badMove) missesWin() finding { return showing(fact.MissedWin, m.own, m.own.wins()) }

func (m badMove) losesAtOnce() finding {
	if open := m.other.wins() &^ m.disc; open != 0 {
		return showing(fact.MissedBlock, m.other, open)
	}
	return showing(fact.PlayedUnder, m.other, m.otherAfter.wins())
}

var allowing = map[fact.Idea]fact.Idea{
	fact.OpenThree: fact.AllowedOpenThree, fact.TwoThreats: fact.AllowedTwoThreats,
	fact.StackedNow: fact.AllowedStacked, fact.Run: fact.AllowedRun,
}

// allowsAttack finds a run for the opponent, unless the mover had a quicker one.
func (m badMove) allowsAttack() finding {
	refutation := m.line.Rest()
	if !isRun(m.otherAfter, refutation) || m.missesAttack().idea != "" && m.advice.Line.Len() < refutation.Len() {
		return finding{}
	}
	f := attack(m.otherAfter, refutation, 0)
	if f.idea = allowing[f.idea]; f.idea == fact.AllowedStacked {
		f.spot = f.threats
	}
	return f
}

var missing = map[fact.Idea]fact.Idea{
	fact.OpenThree: fact.MissedOpenThree, fact.TwoThreats: fact.MissedTwoThreats, fact.Run: fact.MissedRun,
	fact.StackedNow: fact.MissedStacked, fact.StackedLater: fact.MissedStacked, fact.Climbs: fact.MissedStacked,
}

func (m badMove) missesAttack() finding { return m.clue(missing[m.advice.Idea]) }

// clue marks only the discs that the advice builds on, so that the better move is left to find.
func (m badMove) clue(idea fact.Idea) finding {
	return finding{idea: idea, cells: m.advice.Cells & m.own.own}
}

var comingEnd = map[fact.EndingKind]fact.Idea{
	fact.ByDouble: fact.AllowedDoubleLater, fact.ByStacked: fact.AllowedStacked, fact.ByZugzwang: fact.AllowedZugzwang,
}

// losesWithin finds an ending that comes within that many of the opponent's discs.
func (m badMove) losesWithin(discs int) func() finding {
	return func() finding {
		if m.score >= 0 || m.score.Distance(m.board) > discs {
			return finding{}
		}
		f := finding{idea: comingEnd[m.ending.Kind], spot: m.ending.Threats, cells: m.ending.Cells, threats: m.ending.Threats}
		if m.ending.Kind == fact.ByZugzwang {
			f.spot = m.ending.Won.Set()
			if discs > quick && m.usedWithAdvice(m.ending.Winner)&f.spot != 0 {
				f.idea = fact.HastenedZugzwang
			}
		}
		return f
	}
}

var missedEnd = map[fact.EndingKind]fact.Idea{fact.ByDouble: fact.MissedDoubleLater, fact.ByStacked: fact.MissedStacked}

// missesWithin finds a win within that many discs that the move gave up.
func (m badMove) missesWithin(discs int) func() finding {
	return func() finding {
		if !m.worse || m.advice.Result != engine.Win(m.board.Turn()) || m.advice.Distance() > discs {
			return finding{}
		}
		ending, _ := m.advice.Line.Ending(m.board)
		if ending.Kind == fact.ByZugzwang {
			return showing(fact.MissedZugzwang, m.own, m.own.threats()&ending.Won.Set())
		}
		return finding{idea: missedEnd[ending.Kind], cells: ending.Cells & m.own.own}
	}
}

// wastesThreat finds a threat that the opponent can now block, and that the advice's line wins with or keeps.
func (m badMove) wastesThreat() finding {
	above := m.own.threats() & (m.disc << 1)
	if m.advice.Idea != fact.KeepsThreat && m.usedWithAdvice(m.board.Turn())&above == 0 {
		return finding{}
	}
	return showing(fact.WastedThreat, m.own, above)
}

// usedWithAdvice is the threats with which a seat wins the advice's line, if it does.
func (m badMove) usedWithAdvice(seat engine.Seat) engine.CellSet {
	if m.advice.Result != engine.Win(seat) {
		return 0
	}
	_, used := decisive(m.board, m.advice.Line)
	return used
}

// soon is how many discs the opponent may take to make a threat that a move is said to allow.
const soon = 3

// allowsThreat finds a standing threat that the opponent soon makes and wins with, and would not after the advice.
func (m badMove) allowsThreat() finding {
	if m.score >= 0 {
		return finding{}
	}
	boards, anyway := m.line.Boards(m.board), m.usedWithAdvice(m.board.Turn().Other())
	for i := 2; i <= 2*soon && i < len(boards)-1; i += 2 {
		maker, disc := sidesOf(boards[i]).swapped(), boards[i].Occupied()&^boards[i-1].Occupied()
		made, pair := standingFrom(sidesOf(boards[i-1]), disc)&^anyway, m.ending.Threats
		if m.ending.Kind == fact.ByStacked && made&pair != 0 && pair&^maker.threats() == 0 {
			return showing(fact.AllowedStacked, maker, pair)
		}
		if threat := m.mainThreat(made); threat != 0 {
			return showing(fact.AllowedThreat, maker, threat)
		}
	}
	return finding{}
}

func (m badMove) missesThreat() finding {
	switch {
	case m.advice.Idea == fact.WinningThreat && m.advice.Threats&m.ownAfter.threats() == 0 && (m.worse || m.advice.Threats&m.used == 0):
		return m.clue(fact.MissedThreat)
	case m.advice.Idea == fact.Zugzwang && m.worse:
		return showing(fact.MissedZugzwang, m.own, m.advice.Threats)
	default:
		return finding{}
	}
}

// allowsZugzwang finds a threat on the board that now wins by zugzwang, and would not after the advice.
func (m badMove) allowsZugzwang() finding {
	if m.score >= 0 || m.ending.Kind != fact.ByZugzwang {
		return finding{}
	}
	return showing(fact.AllowedZugzwang, m.other, m.other.threats()&m.ending.Won.Set()&^m.usedWithAdvice(m.board.Turn().Other()))
}

// leavesCentre finds an early disc where the rule of thumb helps: the middle column has more
// open fours, and every column that is nearer to it scores higher, the advice among them.
func (m badMove) leavesCentre() finding {
	centre := m.own.landing(engine.Centre)
	if m.board.Count() >= openingDiscs || m.own.openFours(centre) <= m.own.openFours(m.disc) {
		return finding{}
	}
	out := func(column engine.Column) engine.Column { return max(column-engine.Centre, engine.Centre-column) }
	better := func(cell engine.Cell) bool {
		return out(cell.Column) >= out(m.line.Column(0)) || m.reaches(cell, m.score+1)
	}
	if out(m.advice.Column) >= out(m.line.Column(0)) || !all(m.own.playable(), better) {
		return finding{}
	}
	return finding{idea: fact.LeftCentre}
}

// givesCell finds that the opponent's reply takes a cell that the advice would have kept from them,
// the advice's own or the one on top of the move, and wins with a four through it.
func (m badMove) givesCell() finding {
	if m.score >= 0 {
		return finding{}
	}
	var idea fact.Idea
	switch m.line.Column(1) {
	case m.advice.Column:
		idea = fact.LeftCell
	case m.line.Column(0):
		idea = fact.OpenedCell
	default:
		return finding{}
	}
	cell, other := m.otherAfter.landing(m.line.Column(1)), m.board.Turn().Other()
	f := m.through(idea, cell, other)
	if f.spot = cell; f.threats&m.usedWithAdvice(other) != 0 {
		return finding{}
	}
	return f
}

// missesSpoiler finds that the opponent's reply makes the very threat that the advice spoils.
func (m badMove) missesSpoiler() finding {
	if m.advice.Idea != fact.Spoiler || m.line.Len() < 2 || m.line.Column(1) != m.advice.Column {
		return finding{}
	}
	return showing(fact.MissedSpoiler, m.otherAfter.after(m.own.landing(m.advice.Column)).swapped(), m.advice.Threats&^m.disc)
}

// missesHoldingThreat finds that the advice makes a threat which has to be blocked, and the move makes none.
func (m badMove) missesHoldingThreat() finding {
	if m.advice.Idea != fact.HoldingThreat || m.ownAfter.threats()&^m.own.threats() != 0 {
		return finding{}
	}
	return m.clue(fact.MissedHoldingThreat)
}

// putsOff finds a move that only forces a block, and leaves the run that the advice stops.
func (m badMove) putsOff() finding {
	forced := m.ownAfter.wins()
	if m.advice.Kind() != fact.Prevents || forced.Len() != 1 || m.other.runWithin(maxRun) == "" {
		return finding{}
	}
	left := m.otherAfter.after(forced).swapped()
	run := left.shortestRun(maxRun)
	if run.Len() < 3 {
		return finding{}
	}
	f := attack(left, run, 0)
	f.idea = fact.PutOff
	return f
}
