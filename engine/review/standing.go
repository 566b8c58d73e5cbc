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

// chief is the one of the threats that does most for the line's winner, if it uses any.
func (p *play) chief(threats engine.CellSet) engine.CellSet {
	return fact.Leftmost(cmp.Or(threats&p.ending.Won.Set(), threats&p.ending.Threats, threats&p.used)).Set()
}

// threatens finds a new standing threat that the line wins with. One that the opponent
// only has to block matters if every column that makes none does worse.
func (p *play) threatens() finding {
	made := standingFrom(p.own, p.disc)
	if p.score > 0 && made&p.used != 0 {
		return showing(fact.WinningThreat, p.ownAfter, p.chief(made))
	}
	var quiet engine.CellSet
	for cell := range p.own.safe().All() {
		if standingFrom(p.own, cell.Set()) == 0 {
			quiet |= cell.Set()
		}
	}
	blocked := made & p.end.Discs(p.board.Turn().Other())
	if blocked == 0 || quiet == 0 || !all(quiet, func(cell engine.Cell) bool { return !p.reaches(cell, p.score) }) {
		return finding{}
	}
	return showing(fact.HoldingThreat, p.ownAfter, fact.Leftmost(blocked).Set())
}

// mostFollowed bounds the other columns whose lines are followed in search of a spoiled
// threat. Each costs a search, and a threat that few of them lead to is not the reason.
const mostFollowed = 2

// spoils finds a threat that the opponent would make with the move's cell. It matters if, after another column,
// the opponent does better by playing there, in a line that uses the threat.
func (p *play) spoils() finding {
	wanted, anyway := standingFrom(p.other, p.disc), engine.CellSet(0)
	if p.score < 0 {
		anyway = p.used
	}
	if wanted == 0 && p.board.Count() < openingDiscs {
		return finding{}
	}
	followed := 0
	for _, column := range fromCentre {
		instead := p.own.landing(column) & p.own.safe() &^ p.disc
		if followed == mostFollowed || instead == 0 || p.own.after(instead).swapped().wins() != 0 {
			continue
		}
		reply := p.replyAfter(column)
		if reply == nil {
			continue
		}
		followed++
		threat := fact.Leftmost(wanted &^ anyway & reply.end.Discs(p.board.Turn())).Set()
		if reply.score > 0 {
			threat = cmp.Or(reply.chief(wanted&^anyway), threat)
		}
		if threat != 0 {
			return showing(fact.Spoiler, p.other.after(p.disc).swapped(), threat)
		}
		if f := reply.through(fact.EarlySpoiler, p.disc, p.board.Turn().Other()); f.idea != "" && f.threats&anyway == 0 {
			return f
		}
	}
	return finding{}
}

// replyAfter is the opponent's play in the move's cell after another column, if that leaves the mover worse off.
func (p *play) replyAfter(instead engine.Column) *play {
	if p.err != nil {
		return nil
	}
	column := p.line.Column(0)
	boards := fact.Line("").Then(instead).Then(column).Boards(p.board)
	var holds bool
	if holds, p.err = p.ask.atLeast(boards[2], p.score); holds || p.err != nil {
		return nil
	}
	var score solver.Score
	if score, p.err = p.ask.score(boards[2]); p.err != nil {
		return nil
	}
	reply := newPlay(p.ask, boards[1], column, -score)
	p.err = reply.err
	return reply
}

// through finds a threat that a seat makes later, with a disc in the cell, and wins the line with.
func (p *play) through(idea fact.Idea, cell engine.CellSet, seat engine.Seat) finding {
	final := sides{own: p.end.Discs(seat)}
	var built engine.CellSet
	for threat := range (p.used &^ p.board.Threats(seat) &^ cell).All() {
		if p.ending.Winner == seat && final.lines(threat.Set())&cell != 0 {
			built |= threat.Set()
		}
	}
	f := showing(idea, final, p.chief(built))
	for _, four := range foursThrough(fact.Leftmost(cell)) {
		if four&f.threats != 0 && four&^f.cells == 0 {
			f.cells = four // the threat may complete others too
			break
		}
	}
	return f
}

// waits finds a threat on the board that wins the line by zugzwang, or
// else threats that are all there is to know: any column not under one will do.
func (p *play) waits() finding {
	won := p.ending.Won.Set()
	if p.ending.Kind == fact.ByZugzwang && p.score > 0 && p.own.threats()&won != 0 {
		return showing(fact.Zugzwang, p.own, won)
	}
	if p.ending.Kind == fact.ByZugzwang && p.score < 0 && p.other.threats()&won != 0 {
		return showing(fact.HoldsOut, p.other, won)
	}
	enough := min(p.score, 1)
	losing, wasting := p.own.playable()&^p.own.safe(), p.own.safe()&(p.own.threats()>>1)
	if decides := p.chief(losing << 1); decides != 0 && p.score < 0 {
		return showing(fact.KeepsClear, p.other, decides)
	}
	if decides := p.chief(wasting &^ p.disc << 1); decides != 0 && p.score > 0 && !p.reaches(fact.Leftmost(decides), p.score) {
		return showing(fact.KeepsThreat, p.own, decides)
	}
	if losing|wasting == 0 || wasting&p.disc != 0 ||
		!all(p.own.safe()&^wasting&^p.disc, func(cell engine.Cell) bool { return p.reaches(cell, enough) }) {
		return finding{}
	}
	if losing != 0 {
		return showing(fact.KeepsClear, p.other, losing<<1)
	}
	for cell := range wasting.All() {
		if !p.reaches(cell, enough) {
			return showing(fact.KeepsThreat, p.own, cell.Set()<<1)
		}
	}
	return finding{}
}

// rests finds a standing threat that decides the line. The mover's own matters
// if the win rests on it more than on this move: half the safe columns win.
func (p *play) rests() finding {
	if p.score < 0 {
		return showing(fact.HoldsOut, p.other, p.chief(p.other.threats()))
	}
	threat := p.chief(p.own.threats() &^ (p.disc << 1))
	if threat == 0 {
		return finding{}
	}
	wins := 0
	for cell := range p.own.safe().All() {
		if p.reaches(cell, 1) {
			wins++
		}
	}
	if 2*wins < p.own.safe().Len() {
		return finding{}
	}
	return showing(fact.Rests, p.own, threat)
}
