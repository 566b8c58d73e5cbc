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
	// Slip stands in for a first moment whose cause is obscure: another move that has a clear one.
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
	if e.lostBy(seat.Other()) {
		s.WinningMove = winningMove(game, own, e.ending)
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
