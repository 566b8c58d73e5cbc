package review_test

import (
	"slices"

	"github.com/stretchr/testify/require"

	"fourinarow/engine"
	"fourinarow/engine/fact"
	"fourinarow/engine/review"
	"fourinarow/engine/solver"
)

// claim is a reason with its line played out.
type claim struct {
	checker
	fact.Reason
	board engine.Board
	other engine.Seat

	grids          []grid        // before each move, and after the last
	cells          []engine.Cell // of each move
	before, played grid
	disc           engine.Cell
}

// bearsOut reports whether the idea's sentence is true, and plays its part in the line.
func (s claim) bearsOut(advice fact.Reason) bool {
	me, other, spot := s.Seat, s.other, s.Spot
	switch s.Idea {
	case fact.CompletesFour:
		return s.before.threat(s.disc, me)
	case fact.BlocksFour:
		return s.before.threat(s.disc, other) && len(s.played.wins(other)) == 0
	case fact.BlocksOneOfTwo, fact.BlocksInVain:
		return s.before.threat(s.disc, other) && slices.Contains(s.played.wins(other), spot) && (spot == above(s.disc)) == (s.Idea == fact.BlocksInVain)
	case fact.OpenThree, fact.TwoThreats, fact.StackedNow, fact.Run:
		return s.attack(0) == s.Idea && s.allArise(me)
	case fact.StackedLater, fact.Climbs:
		stood := s.before.threat(spot, me) && s.before.threat(above(spot), me)
		return s.played.threat(spot, me) && s.played.threat(above(spot), me) && s.decides(spot, me) && s.decides(above(spot), me) &&
			stood == (s.Idea == fact.Climbs) && (!stood || spot.Column == s.Column)
	case fact.RunToThreat:
		return len(s.played.wins(me)) > 0 && !s.before.threat(spot, me) && s.decides(spot, me) && s.allArise(me)
	case fact.StopsOpenThree, fact.StopsTwoThreats, fact.StopsStacked:
		return s.stops(2)
	case fact.StopsRun:
		return s.stops(9) && !s.before.runs(other, 2)
	case fact.Sidesteps:
		return s.before.playable(spot) && s.before.with(spot, me).runs(other, 9) && !s.played.runs(other, 9) && s.worse(spot)
	case fact.WinningThreat:
		return s.makes(spot) && s.decides(spot, me)
	case fact.HoldingThreat:
		return s.makes(spot) && s.end().has(spot, other) && s.allOthers(func(c engine.Cell) bool { return s.worse(c) || s.wouldMake(c) })
	case fact.Spoiler, fact.EarlySpoiler:
		return s.spoils()
	case fact.Zugzwang:
		return s.before.threat(spot, me) && s.squeezes(spot, me)
	case fact.Rests:
		return s.before.threat(spot, me) && s.decides(spot, me) && above(s.disc) != spot
	case fact.HoldsOut:
		return s.before.threat(spot, other) && s.decides(spot, other) && len(s.played.wins(other)) == 0
	case fact.KeepsClear:
		return s.keepsFromUnder(other) && len(s.played.wins(other)) == 0
	case fact.KeepsThreat:
		return s.keepsFromUnder(me)
	case fact.TakesCentre:
		return s.Column == engine.Centre && s.opens() && s.allOthers(func(c engine.Cell) bool { return s.openTo(me, c) < s.Count })
	case fact.OpensLines:
		return s.opens()
	case fact.ShutsLines:
		return s.board.Count() < fromNinth && s.Count > 0 && s.Count == s.openTo(other, s.disc)-inFours(s.disc, s.before.empty)
	case fact.OnlyColumn:
		return len(where(s.before.playable)) == 1
	case fact.AnyColumn:
		return s.allOthers(func(c engine.Cell) bool { return s.after(s.board, c.Column) == s.own() })
	case fact.Doomed:
		return len(s.cells) == 2 && s.score(s.board).Distance(s.board) == 1
	case fact.JoinsFour:
		return s.Cells.Has(s.disc) && s.decides(spot, me)
	case fact.TooDeep:
		return len(s.before.wins(me))+len(s.before.wins(other)) == 0
	case fact.DeepFault:
		return s.Result != engine.Win(other) || s.Distance() > fact.Near
	}
	return s.faultHolds(advice)
}

func (s claim) faultHolds(advice fact.Reason) bool {
	me, other, spot := s.Seat, s.other, s.Spot
	better, _ := s.follow(s.board, advice)
	switch s.Idea {
	case fact.MissedWin:
		return slices.Contains(s.before.wins(me), spot)
	case fact.MissedBlock:
		return slices.Contains(s.before.wins(other), spot) && s.disc != spot
	case fact.PlayedUnder:
		return spot == above(s.disc) && s.before.threat(spot, other)
	case fact.AllowedOpenThree:
		return s.attack(1) == fact.OpenThree && s.allArise(other)
	case fact.AllowedTwoThreats:
		return s.attack(1) == fact.TwoThreats && s.cells[1] == spot && s.allArise(other)
	case fact.AllowedRun:
		return s.attack(1) == fact.Run && s.cells[1] == spot && s.allArise(other)
	case fact.AllowedStacked, fact.AllowedClimb:
		stood := s.before.threat(spot, other) && s.before.threat(above(spot), other)
		return s.decides(spot, other) && s.decides(above(spot), other) && stood == (s.Idea == fact.AllowedClimb)
	case fact.PutOff:
		return len(s.played.wins(me)) == 1 && s.before.runs(other, 9) && s.grids[2].runsFrom(spot, other, 9)
	case fact.AllowedDoubleLater:
		return len(s.grids[len(s.cells)-2].wins(other)) > 1 && s.decides(spot, other)
	case fact.LeftCell:
		return s.cells[1] == spot && better.disc == spot && s.Cells.Has(spot) && s.decides(fact.Leftmost(s.Threats), other)
	case fact.AllowedThreat:
		return !s.played.threat(spot, other) && s.decides(spot, other) && !better.decides(spot, other)
	case fact.AllowedZugzwang:
		return s.squeezes(spot, other) && s.allArise(other) && (!better.squeezes(spot, other) || len(s.cells) <= 8)
	case fact.HastenedZugzwang:
		return s.squeezes(spot, other) && s.allArise(other) && better.decides(spot, other) && len(s.cells) < len(better.cells)
	case fact.WastedThreat:
		return spot == above(s.disc) && s.before.threat(spot, me) && s.cells[1] == spot && better.disc != s.disc
	case fact.MissedOpenThree:
		return better.attack(0) == fact.OpenThree
	case fact.MissedTwoThreats:
		return better.attack(0) == fact.TwoThreats
	case fact.MissedRun:
		return better.attack(0) == fact.Run
	case fact.MissedStacked:
		return len(where(func(c engine.Cell) bool { return better.decides(c, me) && better.decides(above(c), me) })) > 0
	case fact.MissedDoubleLater:
		return better.Result == engine.Win(me) && s.Result != engine.Win(me) && len(better.grids[len(better.cells)-2].wins(me)) > 1
	case fact.MissedHoldingThreat:
		return better.makes(advice.Spot) && better.end().has(advice.Spot, other) && len(where(s.makes)) == 0 && s.Cells.Len() >= 2
	case fact.MissedSpoiler:
		return s.cells[1] == better.disc && !s.played.threat(spot, other) && s.grids[2].threat(spot, other) && s.Cells.Has(better.disc)
	case fact.OpenedCell:
		return spot == above(s.disc) && s.cells[1] == spot && s.Cells.Has(spot) && s.decides(fact.Leftmost(s.Threats), other)
	case fact.MissedThreat:
		return better.makes(advice.Spot) && better.decides(advice.Spot, me) && !s.played.threat(advice.Spot, me) && s.Cells.Len() >= 2
	case fact.MissedZugzwang:
		return s.before.threat(spot, me) && better.squeezes(spot, me) && s.Result != engine.Win(me)
	case fact.LeftCentre:
		return s.middleIsBetter()
	}
	return false // an idea that has no check yet
}

func (s claim) end() grid { return s.grids[len(s.grids)-1] }

// attack names the run with which the line is won from that move on, if it is one.
func (s claim) attack(from int) fact.Idea {
	seat := s.Seat ^ engine.Seat(from)
	for i := from + 1; i < len(s.cells); i += 2 {
		if len(s.grids[i].wins(seat)) == 0 {
			return ""
		}
	}
	if s.Result != engine.Win(seat) || len(s.cells) < from+3 {
		return ""
	}
	g := s.grids[from+1]
	wins := g.wins(seat)
	for _, a := range wins {
		for _, b := range wins {
			between := where(func(c engine.Cell) bool {
				return a.Column < c.Column && c.Column < b.Column && 4*(c.Row-a.Row) == int(c.Column-a.Column)*(b.Row-a.Row) && g.has(c, seat)
			})
			if b.Column-a.Column == 4 && len(between) == 3 {
				return fact.OpenThree
			}
		}
	}
	switch {
	case len(wins) > 1:
		return fact.TwoThreats
	case g.threat(above(wins[0]), seat):
		return fact.StackedNow
	default:
		return fact.Run
	}
}

// allArise reports whether each marked threat is the seat's at some point of the line.
func (s claim) allArise(seat engine.Seat) bool {
	return len(where(func(c engine.Cell) bool { return s.Threats.Has(c) && !s.arises(c, seat) })) == 0
}

func (s claim) arises(c engine.Cell, seat engine.Seat) bool {
	return slices.ContainsFunc(s.grids, func(g grid) bool { return g.threat(c, seat) })
}

// decides reports whether the seat wins the line and the threat helps: it wins, or
// leaves the loser no safe last move, or is playable in the last run of forced moves.
func (s claim) decides(c engine.Cell, seat engine.Seat) bool {
	if s.Result != engine.Win(seat) || len(s.cells) < 2 {
		return false
	}
	i := len(s.cells) - 2
	wins := s.grids[i].wins(seat)
	if g := s.grids[i]; c == s.cells[i+1] || g.threat(c, seat) && g.playable(below(c)) && (len(wins) == 0 || slices.Equal(wins, []engine.Cell{below(c)})) {
		return true
	}
	for ; i >= 0 && len(s.grids[i].wins(seat)) > 0; i -= 2 {
		if slices.Contains(s.grids[i].wins(seat), c) {
			return true
		}
	}
	return false
}

// squeezes reports whether the seat wins in that cell because the loser has no safe move.
func (s claim) squeezes(c engine.Cell, seat engine.Seat) bool {
	if !s.decides(c, seat) || s.cells[len(s.cells)-1] != c {
		return false
	}
	g := s.grids[len(s.cells)-2]
	return len(g.wins(seat)) == 0 && len(where(func(open engine.Cell) bool { return g.playable(open) && !g.threat(above(open), seat) })) == 0
}

// makes reports whether the move makes that standing threat.
func (s claim) makes(c engine.Cell) bool {
	return !s.before.threat(c, s.Seat) && s.played.threat(c, s.Seat) && !s.played.playable(c)
}

func (s claim) wouldMake(disc engine.Cell) bool {
	s.played = s.before.with(disc, s.Seat)
	return len(where(s.makes)) > 0
}

func (s claim) worse(c engine.Cell) bool { return s.after(s.board, c.Column) < s.own() }

func (s claim) others() []engine.Cell {
	return where(func(c engine.Cell) bool { return s.before.playable(c) && c != s.disc })
}

func (s claim) allOthers(test func(engine.Cell) bool) bool {
	return !slices.ContainsFunc(s.others(), func(c engine.Cell) bool { return !test(c) })
}

// stops reports whether the opponent has a run from the spot, keeps one after a worse move, and has none after this.
func (s claim) stops(discs int) bool {
	keeps := func(c engine.Cell) bool { return s.before.with(c, s.Seat).runs(s.other, discs) && s.worse(c) }
	left := s.played
	if len(left.wins(s.Seat)) > 0 {
		left = s.grids[2]
	}
	return s.before.runsFrom(s.Spot, s.other, discs) && !left.runs(s.other, discs) && slices.ContainsFunc(s.others(), keeps)
}

// spoils looks for another column after which the opponent does better in the move's cell, by using the threat.
func (s claim) spoils() bool {
	if !s.Cells.Has(s.disc) || s.before.threat(s.Spot, s.other) || s.decides(s.Spot, s.other) ||
		s.Idea == fact.Spoiler && !s.before.with(s.disc, s.other).threat(s.Spot, s.other) {
		return false
	}
	return slices.ContainsFunc(s.others(), func(c engine.Cell) bool {
		if s.after(s.board, c.Column, s.Column) >= s.own() {
			return false
		}
		b, _ := s.board.Drop(c.Column)
		move, err := review.Judge(s.t.Context(), s.solver, b, s.Column)
		require.NoError(s.t, err)
		reply, fault := s.follow(b, move.Reason)
		return fault == "" && (reply.decides(s.Spot, s.other) || reply.arises(s.Spot, s.other) && reply.end().has(s.Spot, s.Seat))
	})
}

// keepsFromUnder reports whether a column lies directly under the seat's threat and is worse. Either the
// threat decides the line, or every column that is under no threat keeps the outcome.
func (s claim) keepsFromUnder(seat engine.Seat) bool {
	under := below(s.Spot)
	will := func(c engine.Cell) bool {
		return s.before.threat(above(c), s.Seat) || s.before.threat(above(c), s.other) || s.after(s.board, c.Column) >= min(s.own(), 1)
	}
	return s.before.threat(s.Spot, seat) && s.before.playable(under) && s.worse(under) && (s.decides(s.Spot, seat) || s.allOthers(will))
}

// openTo counts the fours through a cell that the seat could make before the move.
func (s claim) openTo(seat engine.Seat, cell engine.Cell) int {
	return inFours(cell, func(c engine.Cell) bool { return !s.before.has(c, seat.Other()) })
}

func (s claim) opens() bool {
	return s.board.Count() < fromNinth && s.Count > 0 && s.Count == s.openTo(s.Seat, s.disc)
}

// middleIsBetter reports whether the middle column has more ways to make four, and every nearer column scores higher.
func (s claim) middleIsBetter() bool {
	out := func(c engine.Cell) int { return int(max(c.Column-4, 4-c.Column)) }
	middle, err := s.board.Landing(4)
	return err == nil && s.board.Count() < fromNinth && s.openTo(s.Seat, middle) > s.openTo(s.Seat, s.disc) &&
		s.allOthers(func(c engine.Cell) bool { return out(c) >= out(s.disc) || s.after(s.board, c.Column) > s.own() })
}

// own is the move's score.
func (s claim) own() solver.Score { return s.after(s.board, s.Column) }
