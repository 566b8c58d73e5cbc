package review

import (
	"cmp"

	"fourinarow/engine"
	"fourinarow/engine/fact"
	"fourinarow/engine/solver"
)

// standingFrom is the standing threats that a disc would make.
func standingFrom(s sides, disc engine.CellSet) engine.CellSet {
	after := s.after(disc).swapped()
	return after.threats() &^ s.threats() &^ after.playable()
}

// mainThreat is the one of the threats that does most for the line's winner, if it uses any.
func (v *variation) mainThreat(threats engine.CellSet) engine.CellSet {
	return fact.Leftmost(cmp.Or(threats&v.ending.Won.Set(), threats&v.ending.Threats, threats&v.used)).Set()
}

// threatens finds a new standing threat that the line wins with. One that the opponent
// only has to block matters if every column that makes none does worse.
func (v *variation) threatens() finding {
	made := standingFrom(v.own, v.disc)
	if v.score > 0 && made&v.used != 0 {
		return showing(fact.WinningThreat, v.ownAfter, v.mainThreat(made))
	}
	var quiet engine.CellSet
	for cell := range v.own.safe().All() {
		if standingFrom(v.own, cell.Set()) == 0 {
			quiet |= cell.Set()
		}
	}
	blocked := made & v.end.Discs(v.board.Turn().Other())
	if blocked == 0 || quiet == 0 || !all(quiet, func(cell engine.Cell) bool { return !v.reaches(cell, v.score) }) {
		return finding{}
	}
	return showing(fact.HoldingThreat, v.ownAfter, fact.Leftmost(blocked).Set())
}

// maxFollowed bounds the other columns whose lines are followed in search of a spoiled
// threat. Each costs a search, and a threat that few of them lead to is not the reason.
const maxFollowed = 2

// spoils finds a threat that the opponent would make with the move's cell. It matters if, after another column,
// the opponent does better by playing there, in a line that uses the threat.
func (v *variation) spoils() finding {
	wanted, anyway := standingFrom(v.other, v.disc), engine.CellSet(0)
	if v.score < 0 {
		anyway = v.used
	}
	if wanted == 0 && v.board.Count() < openingDiscs {
		return finding{}
	}
	followed := 0
	for _, column := range fromCentre {
		instead := v.own.landing(column) & v.own.safe() &^ v.disc
		if followed == maxFollowed || instead == 0 || v.own.after(instead).swapped().wins() != 0 {
			continue
		}
		reply := v.replyAfter(column)
		if reply == nil {
			continue
		}
		followed++
		threat := fact.Leftmost(wanted &^ anyway & reply.end.Discs(v.board.Turn())).Set()
		if reply.score > 0 {
			threat = cmp.Or(reply.mainThreat(wanted&^anyway), threat)
		}
		if f := showing(fact.Spoiler, v.other.after(v.disc).swapped(), threat); threat != 0 && f.cells&v.rival == 0 {
			return f
		}
		if f := reply.through(fact.EarlySpoiler, v.disc, v.board.Turn().Other()); f.idea != "" && f.threats&anyway == 0 && f.cells&v.rival == 0 {
			return f
		}
	}
	return finding{}
}

// replyAfter is the opponent's play in the move's cell after another column, if that leaves the mover worse off.
func (v *variation) replyAfter(instead engine.Column) *variation {
	if v.err != nil {
		return nil
	}
	column := v.line.Column(0)
	boards := fact.Line("").Then(instead).Then(column).Boards(v.board)
	var holds bool
	if holds, v.err = v.cs.atLeast(boards[2], v.score); holds || v.err != nil {
		return nil
	}
	var score solver.Score
	if score, v.err = v.cs.score(boards[2]); v.err != nil {
		return nil
	}
	reply := newVariation(v.cs, boards[1], column, -score)
	v.err = reply.err
	return reply
}

// through finds a threat that a seat makes later, with a disc in the cell, and wins the line with.
func (v *variation) through(idea fact.Idea, cell engine.CellSet, seat engine.Seat) finding {
	final := sides{own: v.end.Discs(seat)}
	var built engine.CellSet
	for threat := range (v.used &^ v.board.Threats(seat) &^ cell).All() {
		if v.ending.Winner == seat && final.lines(threat.Set())&cell != 0 {
			built |= threat.Set()
		}
	}
	f := showing(idea, final, v.mainThreat(built))
	for _, four := range fact.FoursThrough(cell) {
		if four&f.threats != 0 && four&^f.cells == 0 {
			f.cells = four // the threat may complete others too
			break
		}
	}
	return f
}

// waits finds a threat on the board that wins the line by zugzwang, or
// else threats that are all there is to know: any column not under one will do.
func (v *variation) waits() finding {
	won := v.ending.Won.Set()
	if v.ending.Kind == fact.ByZugzwang && v.score > 0 && v.own.threats()&won != 0 {
		return showing(fact.Zugzwang, v.own, won)
	}
	if v.ending.Kind == fact.ByZugzwang && v.score < 0 && v.other.threats()&won != 0 {
		return showing(fact.HoldsOut, v.other, won)
	}
	enough := min(v.score, 1)
	losing, wasting := v.own.playable()&^v.own.safe(), v.own.safe()&(v.own.threats()>>1)
	if decides := v.mainThreat(losing << 1); decides != 0 && v.score < 0 {
		return showing(fact.KeepsClear, v.other, decides)
	}
	if decides := v.mainThreat(wasting &^ v.disc << 1); decides != 0 && v.score > 0 && !v.reaches(fact.Leftmost(decides), v.score) {
		return showing(fact.KeepsThreat, v.own, decides)
	}
	if losing|wasting == 0 || wasting&v.disc != 0 ||
		!all(v.own.safe()&^wasting&^v.disc, func(cell engine.Cell) bool { return v.reaches(cell, enough) }) {
		return finding{}
	}
	if losing != 0 {
		return showing(fact.KeepsClear, v.other, losing<<1)
	}
	for cell := range wasting.All() {
		if !v.reaches(cell, enough) {
			return showing(fact.KeepsThreat, v.own, cell.Set()<<1)
		}
	}
	return finding{}
}

// rests finds a standing threat that decides the line. The mover's own matters
// if the win rests on it more than on this move: half the safe columns win.
func (v *variation) rests() finding {
	if v.score < 0 {
		return showing(fact.HoldsOut, v.other, v.mainThreat(v.other.threats()))
	}
	threat := v.mainThreat(v.own.threats() &^ (v.disc << 1))
	if threat == 0 {
		return finding{}
	}
	wins := 0
	for cell := range v.own.safe().All() {
		if v.reaches(cell, 1) {
			wins++
		}
	}
	if 2*wins < v.own.safe().Len() {
		return finding{}
	}
	return showing(fact.Rests, v.own, threat)
}
