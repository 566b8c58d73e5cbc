package review

import (
	"fourinarow/engine"
	"fourinarow/engine/fact"
	"fourinarow/engine/solver"
)

// whyBest is the first reason for a best or advised column that is true and that matters. The
// finders follow the order of the kinds, but for the last two, which say least about the move itself.
func whyBest(cs cachedSolver, b engine.Board, column engine.Column, score solver.Score) (fact.Reason, error) {
	return newVariation(cs, b, column, score).whyBest()
}

func (v *variation) whyBest() (fact.Reason, error) {
	return v.first(v.wins, v.blocks, v.doomed, v.attacks, v.stacks, v.prevents, v.threatens, v.forces,
		v.spoils, v.waits, v.opens, v.sidesteps, v.rests, v.deep)
}

func (v *variation) wins() finding { return showing(fact.CompletesFour, v.own, v.own.wins()&v.disc) }

func (v *variation) blocks() finding {
	if v.other.wins()&v.disc == 0 {
		return finding{}
	}
	idea, left := fact.BlocksFour, v.otherAfter.wins()
	if beside := left &^ (v.disc << 1); beside != 0 {
		idea, left = fact.BlocksOneOfTwo, beside
	} else if left != 0 {
		idea = fact.BlocksInVain
	}
	f := showing(idea, v.other, v.disc|left)
	f.spot = left
	return f
}

// doomed is for a best move that loses at once, as all the others do.
func (v *variation) doomed() finding {
	if v.otherAfter.wins() == 0 {
		return finding{}
	}
	return showing(fact.Doomed, v.other, v.ending.Threats)
}

func (v *variation) attacks() finding {
	if !isRun(v.own, v.line) {
		return finding{}
	}
	f := attack(v.own, v.line, 0)
	if climb := v.stacks(); f.idea == fact.StackedNow && climb.idea == fact.Climbs {
		return climb // the two threats were there already
	}
	f.spot = f.threats
	return f
}

// stacks finds two standing threats, one above the other, with which the line
// wins. The move makes one of them, or fills their column.
func (v *variation) stacks() finding {
	pair := v.ending.Threats
	switch {
	case v.score <= 0 || v.ending.Kind != fact.ByStacked || pair&^v.ownAfter.stacks() != 0:
		return finding{}
	case pair&^v.own.stacks() != 0:
		return showing(fact.StackedLater, v.ownAfter, pair)
	case fact.Leftmost(pair).Column == v.line.Column(0):
		return showing(fact.Climbs, v.ownAfter, pair)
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
func (v *variation) prevents() finding {
	run := v.other.shortestRun(maxRun)
	if run == "" {
		return finding{}
	}
	length, within := (run.Len()+1)/2, maxRun
	if length == 2 {
		within = 2 // stopping a fork counts even if a longer run remains
	}
	left := v.otherAfter
	if forced := v.ownAfter.wins(); forced != 0 {
		left = left.after(fact.Leftmost(forced).Set()).swapped()
	}
	harmless := func(cell engine.Cell) bool { return v.own.after(cell.Set()).runWithin(length) == "" }
	if left.runWithin(within) != "" || all(v.own.safe(), harmless) || v.score < 0 && v.score.Distance(v.board) <= length {
		return finding{}
	}
	f := attack(v.other, run, v.disc)
	f.idea = stopping[f.idea]
	return f
}

// forces finds a run of playable threats whose last disc makes a standing one that the line wins with.
func (v *variation) forces() finding {
	if v.score <= 0 {
		return finding{}
	}
	s, forced := v.own, engine.CellSet(0)
	for i := 0; i+1 < v.line.Len(); i += 2 {
		disc := s.landing(v.line.Column(i))
		defender := s.after(disc)
		if threat := v.mainThreat(standingFrom(s, disc)); threat != 0 && i > 0 {
			f := showing(fact.RunToThreat, defender.swapped(), threat|forced)
			f.spot = threat
			return f
		}
		if defender.swapped().wins() == 0 {
			break
		}
		forced |= defender.swapped().wins()
		s = defender.after(defender.landing(v.line.Column(i + 1)))
	}
	return finding{}
}

// sidesteps finds a column that would give the opponent a run. It matters if that is all there
// is to know, or at least half of it: as many of the worse columns allow a run as do not.
func (v *variation) sidesteps() finding {
	harmless := func(cell engine.Cell) bool { return v.own.after(cell.Set()).runWithin(maxRun) == "" }
	if !harmless(fact.Leftmost(v.disc)) || all(v.own.safe(), harmless) {
		return finding{}
	}
	var shown fact.Line
	var traps, others int
	for cell := range (v.own.safe() &^ v.disc).All() {
		if v.reaches(cell, v.score) {
			continue
		}
		if run := v.own.after(cell.Set()).shortestRun(maxRun); run == "" {
			others++
		} else if traps++; shown == "" || run.Len()+1 < shown.Len() {
			shown = fact.Line("").Then(cell.Column) + run
		}
	}
	if traps == 0 || traps < others {
		return finding{}
	}
	trap := v.own.landing(shown.Column(0))
	f := attack(v.own.after(trap), shown.Rest(), trap<<1)
	f.idea, f.spot = fact.Sidesteps, trap
	return f
}

// openingDiscs is the length of the opening: four discs each.
const openingDiscs = 8

// opens counts the fours through the disc that the mover can still make, or that the opponent had begun.
func (v *variation) opens() finding {
	if v.board.Count() >= openingDiscs {
		return finding{}
	}
	open, shut := finding{idea: fact.OpensLines}, finding{idea: fact.ShutsLines}
	for _, four := range fact.FoursThrough(v.disc) {
		if four&v.other.own == 0 {
			open.count++
			open.cells |= four & v.own.own
		}
	}
	for _, four := range fact.Blocked(v.board, v.line.Column(0)) {
		shut.count++
		shut.cells |= four & v.other.own
	}
	fewer := func(cell engine.Cell) bool { return v.own.openFours(cell.Set()) < open.count }
	switch {
	case open.count+shut.count == 0:
		return finding{}
	case v.line.Column(0) == engine.Centre && open.count > 0 && all(v.own.playable()&^v.disc, fewer):
		open.idea = fact.TakesCentre
	case shut.count >= open.count:
		return shut
	case v.rival != 0 && v.own.openFours(v.rival) >= open.count:
		return finding{}
	}
	return open
}

func (v *variation) deep() finding {
	switch f := v.through(fact.JoinsFour, v.disc, v.board.Turn()); {
	case v.own.playable() == v.disc:
		return finding{idea: fact.OnlyColumn}
	case all(v.own.playable(), func(cell engine.Cell) bool { return v.reaches(cell, v.score) }):
		return finding{idea: fact.AnyColumn}
	case f.idea != "":
		return f
	default:
		return finding{idea: fact.TooDeep}
	}
}
