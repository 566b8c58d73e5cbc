package review

import (
	"slices"

	"fourinarow/engine"
	"fourinarow/engine/fact"
)

// Story is what one seat has to learn from a game. Its moves are given by their numbers, counted from 1; 0 is none.
type Story struct {
	// Moments is up to three explained moves, the most important first: those that cost the most chances, preferring a blunder
	// and a reason that can be seen. A game that the seat neither won nor drew has one, unless its every move was best.
	Moments []Move
	// LaterSlip is the seat's last move that gave up a win or a draw for a loss, if that came after the first moment.
	LaterSlip int

	Lead Lead
	// Slip stands in for a first moment whose cause is obscure: the costliest other move that has a clear one.
	// It is explained, unless there is none.
	Slip Move
	// LastBlock is the seat's last chance after the first moment to block a four that decided the game.
	LastBlock LastBlock

	// WinningMove is the one that won the game, if the seat did.
	WinningMove int
}

// Lead is a run of the seat's moves, each made in a won position, of which the last let the win go.
type Lead struct{ From, Until int }

// minLead is the chances that a won position must have given at some point to count as a lead between people.
const minLead Chances = 0.6

// story takes every move of the review and its chart.
func (e estimator) story(game engine.Game, moves []Move, chart []Point, seat engine.Seat) (s Story, err error) {
	if len(moves) == 0 {
		return s, nil
	}
	own := slices.DeleteFunc(slices.Clone(moves), func(m Move) bool { return m.Seat != seat })
	if s.Moments, err = e.keyMoments(own, game.Board().Result()); err != nil {
		return Story{}, err
	}
	ending, won := fact.EndingOf(game, moves[0].Index)
	if won && ending.Winner == seat {
		s.WinningMove = winningMove(game, own, ending)
		return s, nil
	}
	if len(s.Moments) == 0 {
		return s, nil
	}
	first := s.Moments[0]
	for _, m := range own {
		if m.Index > first.Index && m.Before >= 0 && m.After < 0 {
			s.LaterSlip = m.Index + 1
		}
	}
	s.Lead = lead(own, first, chart)
	if e.lostBy(seat) && !e.selfEvident(first) && first.Cause.clarity(first) == obscure {
		if s.Slip, err = e.clearSlip(own, s); err != nil {
			return Story{}, err
		}
	}
	s.LastBlock, err = e.lastBlock(own[slices.IndexFunc(own, func(m Move) bool { return m.Index == first.Index })+1:])
	return s, err
}

// clearSlip is a key moment with a cause that shows, or else the later slip if that has one.
// Failing that, it is the move with the most to gain by stopping a four that decided the game.
func (e estimator) clearSlip(own []Move, s Story) (Move, error) {
	moments := s.Moments
	if i := slices.IndexFunc(own, func(m Move) bool { return m.Index+1 == s.LaterSlip }); i >= 0 {
		later, err := e.explain(own[i])
		if err != nil {
			return Move{}, err
		}
		moments = append(slices.Clip(moments), later)
	}
	if i := slices.IndexFunc(moments, func(m Move) bool { return m.Cause.clarity(m) != obscure }); i >= 0 {
		return moments[i], nil
	}
	var stops []ranked[Move]
	for _, m := range own {
		if m.Grade == fact.Best || slices.ContainsFunc(s.Moments, func(moment Move) bool { return moment.Index == m.Index }) {
			continue
		}
		columns, err := e.alternatives(m)
		if err != nil {
			return Move{}, err
		}
		played, err := e.chancesAfter(m.Board, m.Column, rough)
		if err != nil {
			return Move{}, err
		}
		for _, column := range columns {
			if m.Advice.Column = column.item; e.leftOpen(m).Kind != NoCause || e.opened(m).Kind != NoCause {
				stops = append(stops, ranked[Move]{m, column.value - played})
			}
		}
	}
	for _, stop := range top(stops, 2) {
		m := stop.item
		var err error
		if m.Chances, err = e.chancesAfter(m.Board, m.Column, precise); err != nil {
			return Move{}, err
		}
		option, err := e.advising(m, m.Advice.Column)
		if m = option.item; err != nil || m.Cause.Kind != NoCause && (m.LosesOutcome() || m.AdviceChances > m.Chances) {
			return m, err
		}
	}
	return Move{}, nil
}

// LastBlock is a move at which the loser could have taken a cell of a deciding four, before it had three discs.
type LastBlock struct {
	Move   int  // 0 if there was none
	InVain bool // every such block would have lost too
}

// lastBlock looks among some moves of the loser's.
func (e estimator) lastBlock(moves []Move) (LastBlock, error) {
	for _, m := range slices.Backward(moves) {
		var blocks []engine.Column
		for _, four := range e.ending.Deciders() {
			for cell := range (four.Four & m.Board.Playable()).All() {
				if m.Index < four.Made && e.ending.Deciding().Has(four.Cell) {
					blocks = append(blocks, cell.Column)
				}
			}
		}
		if blocks != nil {
			holding, err := e.reaching(m.Board, blocks, 0, 1)
			return LastBlock{Move: m.Index + 1, InVain: holding == nil}, err
		}
	}
	return LastBlock{}, nil
}

// winningMove is the one that made the last of the deciding threats, or the first after it from which the win never slipped.
func winningMove(game engine.Game, own []Move, ending fact.Ending) int {
	number := game.Len()
	for _, m := range slices.Backward(own[:len(own)-1]) {
		if m.After <= 0 || ending.Deciding()&^game.Prefix(m.Index+1).Board().Threats(m.Seat) != 0 {
			break
		}
		number = m.Index + 1
	}
	return number
}

// lead is the one that ends at the first moment, or else the last that mattered. The first seat's win
// in theory is no lead, so one that ends in the opening counts only as the first moment's, with the chances to match.
func lead(own []Move, first Move, chart []Point) (found Lead) {
	from, peak := 0, Chances(0)
	for _, m := range own {
		if m.Before <= 0 {
			continue
		}
		if from == 0 {
			from, peak = m.Index+1, 0
		}
		if peak = max(peak, chart[m.Index-chart[0].Discs].For(m.Seat)); m.After > 0 {
			continue
		}
		switch late := m.Index >= openingDiscs; {
		case m.Index == first.Index && (late || first.AdviceChances >= minLead):
			return Lead{from, m.Index + 1}
		case late && (peak >= minLead || m.Before.Distance(m.Board) <= fact.Near):
			found = Lead{from, m.Index + 1}
		}
		from = 0
	}
	return found
}
