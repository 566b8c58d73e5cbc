package review

import (
	"cmp"

	"fourinarow/engine"
	"fourinarow/engine/fact"
	"fourinarow/engine/solver"
)

// merit is the first reason for a best column that is true and that matters.
func merit(ask inquiry, b engine.Board, column engine.Column, score solver.Score) (fact.Reason, error) {
	p := newPlay(ask, b, column, score)
	return p.first(p.wins, p.blocks, p.doomed, p.attacks, p.stacks, p.prevents, p.threatens, p.spoils, p.waits, p.opens, p.deep)
}

func (p *play) wins() finding { return showing(fact.CompletesFour, p.own, p.own.wins()&p.disc) }

func (p *play) blocks() finding {
	if p.other.wins()&p.disc == 0 {
		return finding{}
	}
	idea, left := fact.BlocksFour, p.otherAfter.wins()
	if beside := left &^ (p.disc << 1); beside != 0 {
		idea, left = fact.BlocksOneOfTwo, beside
	} else if left != 0 {
		idea = fact.BlocksInVain
	}
	f := showing(idea, p.other, p.disc|left)
	f.spot = left
	return f
}

// doomed is for a best move that loses at once, as all the others do.
func (p *play) doomed() finding {
	if p.otherAfter.wins() == 0 {
		return finding{}
	}
	return showing(fact.Doomed, p.other, p.ending.Threats)
}

func (p *play) attacks() finding {
	if !isRun(p.own, p.line) {
		return finding{}
	}
	f := attack(p.own, p.line)
	f.spot = f.threats
	return f
}

// stacks finds two standing threats, one above the other, with which the line
// wins. The move makes one of them, or fills their column.
func (p *play) stacks() finding {
	pair := p.ending.Threats
	switch {
	case p.score <= 0 || p.ending.Kind != fact.ByStacked || pair&^p.ownAfter.stacks() != 0:
		return finding{}
	case pair&^p.own.stacks() != 0:
		return showing(fact.StackedLater, p.ownAfter, pair)
	case fact.Leftmost(pair).Column == p.line.Column(0):
		return showing(fact.Climbs, p.ownAfter, pair)
	default:
		return finding{}
	}
}

var stopping = map[fact.Idea]fact.Idea{
	fact.OpenThree: fact.StopsOpenThree, fact.TwoThreats: fact.StopsTwoThreats,
	fact.StackedNow: fact.StopsStacked, fact.Run: fact.StopsRun,
}

// prevents finds a run that the opponent has ready, and would have after some other
// column. A move that only puts it off by forcing a block does not prevent it.
func (p *play) prevents() finding {
	run := p.other.shortestRun(longestRun)
	if run == "" {
		return finding{}
	}
	length, within := (run.Len()+1)/2, longestRun
	if length == 2 {
		within = 2 // stopping a fork counts even if a longer run remains
	}
	left := p.otherAfter
	if forced := p.ownAfter.wins(); forced != 0 {
		left = left.after(fact.Leftmost(forced).Set()).swapped()
	}
	harmless := func(cell engine.Cell) bool { return p.own.after(cell.Set()).runWithin(length) == "" }
	if left.runWithin(within) != "" || all(p.own.safe(), harmless) || p.score < 0 && p.score.Distance(p.board) <= length {
		return finding{}
	}
	f := attack(p.other, run)
	f.idea = stopping[f.idea]
	return f
}

// threatens finds a new standing threat that the line wins with. In a draw the
// threat matters if every column that makes none loses.
func (p *play) threatens() finding {
	made := standingFrom(p.own, p.disc)
	switch {
	case made == 0 || p.score < 0:
		return finding{}
	case p.score > 0:
		return showing(fact.WinningThreat, p.ownAfter, p.chief(made))
	}
	var quiet engine.CellSet
	for cell := range p.own.safe().All() {
		if standingFrom(p.own, cell.Set()) == 0 {
			quiet |= cell.Set()
		}
	}
	if quiet == 0 || !all(quiet, func(cell engine.Cell) bool { return !p.reaches(cell, 0) }) {
		return finding{}
	}
	return showing(fact.HoldingThreat, p.ownAfter, fact.Leftmost(made).Set())
}

// standingFrom is the standing threats that a disc would make.
func standingFrom(s sides, disc engine.CellSet) engine.CellSet {
	after := s.after(disc).swapped()
	return after.threats() &^ s.threats() &^ after.playable()
}

// chief is the one of the threats that does most for the line's winner, if it uses any.
func (p *play) chief(threats engine.CellSet) engine.CellSet {
	return fact.Leftmost(cmp.Or(threats&p.ending.Won.Set(), threats&p.ending.Threats, threats&p.used)).Set()
}

// spoils finds a standing threat that the opponent would make in the move's cell. It matters
// if, after some worse column, the opponent wins with it by playing there.
func (p *play) spoils() finding {
	wanted := standingFrom(p.other, p.disc)
	if p.score < 0 {
		wanted &^= p.used
	}
	if wanted == 0 {
		return finding{}
	}
	for cell := range (p.own.safe() &^ p.disc).All() {
		if p.own.after(cell.Set()).swapped().wins() != 0 || p.reaches(cell, min(p.score, 0)) {
			continue
		}
		if reply := p.replyAfter(cell.Column); reply != nil && reply.used&wanted != 0 {
			return showing(fact.Spoiler, p.other.after(p.disc).swapped(), reply.chief(wanted))
		}
	}
	return finding{}
}

// replyAfter is the opponent's play in the move's cell after another column, if it
// wins, and sooner than the opponent does in the move's own line.
func (p *play) replyAfter(instead engine.Column) *play {
	if p.err != nil {
		return nil
	}
	column := p.line.Column(0)
	boards := fact.Line("").Then(instead).Then(column).Boards(p.board)
	var holds bool
	if holds, p.err = p.ask.atLeast(boards[2], min(p.score, 0)); holds || p.err != nil {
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

// opens counts the fours through the disc that the mover can still make, or that the opponent had begun.
func (p *play) opens() finding {
	if p.board.Count() >= openingDiscs {
		return finding{}
	}
	open, shut := finding{idea: fact.OpensLines}, finding{idea: fact.ShutsLines}
	for _, four := range foursThrough(fact.Leftmost(p.disc)) {
		if theirs := four & p.other.own; theirs == 0 {
			open.count++
			open.cells |= four & p.own.own
		} else if four&p.own.own == 0 {
			shut.count++
			shut.cells |= theirs
		}
	}
	if p.line.Column(0) == engine.Centre {
		open.idea = fact.TakesCentre
	} else if shut.count >= open.count {
		return shut
	}
	return open
}

// foursThrough is every four cells in a line that include this one.
func foursThrough(cell engine.Cell) (fours []engine.CellSet) {
	for _, step := range [...]engine.Cell{{Row: 1}, {Column: 1}, {Column: 1, Row: 1}, {Column: 1, Row: -1}} {
		for from := -3; from <= 0; from++ {
			var four engine.CellSet
			for n := from; n < from+4; n++ {
				four |= engine.Cell{Column: cell.Column + engine.Column(n)*step.Column, Row: cell.Row + n*step.Row}.Set()
			}
			if four.Len() == 4 {
				fours = append(fours, four)
			}
		}
	}
	return fours
}

func (p *play) deep() finding {
	boards := p.line.Boards(p.board)
	switch four := boards[len(boards)-1].Winning(); {
	case p.own.playable() == p.disc:
		return finding{idea: fact.OnlyColumn}
	case four&p.disc != 0:
		return finding{idea: fact.JoinsFour, cells: four}
	default:
		return finding{idea: fact.TooDeep}
	}
}
