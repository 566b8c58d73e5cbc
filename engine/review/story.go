package review

import (
	"slices"

	"fourinarow/engine"
	"fourinarow/engine/fact"
	"fourinarow/engine/internal/bitboard"
)

// Story is what one seat has to learn from a game. Its moves are given by their numbers, counted from 1; 0 is none.
type Story struct {
	// Moments is up to three explained moves, the most important first: those that cost the most chances, preferring a blunder
	// and a reason that can be seen. A game that the seat neither won nor drew has one, unless its every move was best.
	Moments []Move
	// Final is set if the first moment gave up a win or a draw that the seat never had again, or was its last move.
	Final bool

	Lead  Lead
	Cause Cause
	// WinningMove is the one that won the game, if the seat did.
	WinningMove int
}

// Lead is a run of the seat's moves, each made in a won position, of which the last let the win go.
type Lead struct{ From, Until int }

// Cause is the loser's faulty move that let the winning four be built.
type Cause struct {
	Move int
	// Block is a right column that would have taken a cell of the four. If it is 0,
	// the move lay directly under such a cell, which the winner took at once.
	Block engine.Column
}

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
	regained := slices.ContainsFunc(own, func(m Move) bool { return m.Index > first.Index && m.Before.Outcome() >= first.Before.Outcome() })
	s.Final, s.Lead = !regained, lead(own, first, chart)
	if won {
		s.Cause, err = e.cause(game, own, first, ending)
	}
	return s, err
}

// winningMove is the one that made the last of the ending's threats, or the first after it from which the win never slipped.
func winningMove(game engine.Game, own []Move, ending fact.Ending) int {
	threats := ending.Won.Set()
	if ending.Kind == fact.ByDouble || ending.Kind == fact.ByStacked {
		threats = ending.Threats
	}
	number := game.Len()
	for _, m := range slices.Backward(own[:len(own)-1]) {
		if m.After <= 0 || threats&^game.Prefix(m.Index+1).Board().Threats(m.Seat) != 0 {
			break
		}
		number = m.Index + 1
	}
	return number
}

// lead is the one that ends at the first moment, or else the last.
func lead(own []Move, first Move, chart []Point) (found Lead) {
	from, peak := 0, Chances(0)
	for _, m := range own {
		if m.Before <= 0 {
			continue
		}
		if from == 0 {
			from, peak = m.Index+1, 0
		}
		peak = max(peak, chart[m.Index-chart[0].Discs].For(m.Seat))
		if m.Index == first.Index {
			peak = max(peak, first.AdviceChances)
		}
		if m.After <= 0 {
			if peak >= minLead && found.Until != first.Index+1 {
				found = Lead{from, m.Index + 1}
			}
			from = 0
		}
	}
	return found
}

// cause is the first moment if the board bears that out, or else the latest move of which it does.
// The endings in which the loser's last move says it all have none.
func (e estimator) cause(game engine.Game, own []Move, first Move, ending fact.Ending) (Cause, error) {
	if ending.Kind != fact.ByDouble && ending.Kind != fact.ByStacked && ending.Kind != fact.ByZugzwang {
		return Cause{}, nil
	}
	var needed engine.CellSet // the discs without which the winner would have no four
	for cell := range (game.Board().Winning() &^ ending.Won.Set()).All() {
		if bitboard.Lined(uint64(game.Board().Winning()&^cell.Set())) == 0 {
			needed |= cell.Set()
		}
	}
	if landing(first.Board, first.Advice.Column)&needed != 0 {
		return Cause{first.Index + 1, first.Advice.Column}, nil
	}
	faults := slices.DeleteFunc(slices.Clone(own), func(m Move) bool { return !m.LosesOutcome() && m.Grade != fact.Blunder })
	for _, m := range slices.Backward(append(faults, first)) {
		if next := m.Index + 1; next < game.Len() && game.Move(next) == m.Column && landing(m.Board, m.Column)<<1&needed != 0 {
			return Cause{Move: m.Index + 1}, nil
		}
		for cell := range (needed & m.Board.Playable()).All() {
			if right, err := e.reaches(m.Board, cell.Column, minRightScore(m)); right || err != nil {
				return Cause{m.Index + 1, cell.Column}, err
			}
		}
	}
	return Cause{}, nil
}
