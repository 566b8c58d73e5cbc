package review

import (
	"slices"

	"fourinarow/engine"
	"fourinarow/engine/fact"
)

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
