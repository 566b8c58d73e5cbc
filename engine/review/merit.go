package review

import (
	"fourinarow/engine"
	"fourinarow/engine/fact"
	"fourinarow/engine/solver"
)

// merit is the first reason for a best column that is true and that matters. The
// finders follow the order of the kinds, but for the last two, which say least about the move itself.
func merit(ask inquiry, b engine.Board, column engine.Column, score solver.Score) (fact.Reason, error) {
	p := newPlay(ask, b, column, score)
	return p.first(p.wins, p.blocks, p.doomed, p.attacks, p.stacks, p.prevents, p.threatens, p.forces,
		p.spoils, p.waits, p.opens, p.sidesteps, p.rests, p.deep)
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
	f := attack(p.own, p.line, 0)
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
	f := attack(p.other, run, p.disc)
	f.idea = stopping[f.idea]
	return f
}

// forces finds a run of playable threats whose last disc makes a standing one that the line wins with.
func (p *play) forces() finding {
	if p.score <= 0 {
		return finding{}
	}
	s, forced := p.own, engine.CellSet(0)
	for i := 0; i+1 < p.line.Len(); i += 2 {
		disc := s.landing(p.line.Column(i))
		defender := s.after(disc)
		if threat := p.chief(standingFrom(s, disc)); threat != 0 && i > 0 {
			f := showing(fact.RunToThreat, defender.swapped(), threat|forced)
			f.spot = threat
			return f
		}
		if defender.swapped().wins() == 0 {
			break
		}
		forced |= defender.swapped().wins()
		s = defender.after(defender.landing(p.line.Column(i + 1)))
	}
	return finding{}
}

// sidesteps finds a column that would give the opponent a run. It matters if that is all there
// is to know, or at least half of it: as many of the worse columns allow a run as do not.
func (p *play) sidesteps() finding {
	harmless := func(cell engine.Cell) bool { return p.own.after(cell.Set()).runWithin(longestRun) == "" }
	if !harmless(fact.Leftmost(p.disc)) || all(p.own.safe(), harmless) {
		return finding{}
	}
	var shown fact.Line
	var traps, others int
	for cell := range (p.own.safe() &^ p.disc).All() {
		if p.reaches(cell, p.score) {
			continue
		}
		if run := p.own.after(cell.Set()).shortestRun(longestRun); run == "" {
			others++
		} else if traps++; shown == "" || run.Len()+1 < shown.Len() {
			shown = fact.Line("").Then(cell.Column) + run
		}
	}
	if traps == 0 || traps < others {
		return finding{}
	}
	trap := p.own.landing(shown.Column(0))
	f := attack(p.own.after(trap), shown.Rest(), trap<<1)
	f.idea, f.spot = fact.Sidesteps, trap
	return f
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
	switch f := p.through(fact.JoinsFour, p.disc, p.board.Turn()); {
	case p.own.playable() == p.disc:
		return finding{idea: fact.OnlyColumn}
	case f.idea != "":
		return f
	default:
		return finding{idea: fact.TooDeep}
	}
}
