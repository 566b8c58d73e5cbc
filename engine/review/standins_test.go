package review_test

import (
	"cmp"
	"context"
	"math/rand/v2"

	"fourinarow/engine"
	"fourinarow/engine/opponent/arena"
)

// standIn plays in a person's place, against the rung that gives it an even game. None
// shares code with the rungs, which are what the coach estimates chances with.
type standIn struct {
	rung int
	play arena.Player
}

var standIns = []standIn{
	{4, rating(2, 40, searching(0, centrality))},
	{5, rating(1, 12, searching(1, centrality))},
	{6, rating(1, 12, searching(1, threats))},
	{6, rating(0, 1, sampling(8))},
	{7, rating(0, 5, searching(2, threats))},
	{8, rating(0, 4, searching(4, threats))},
}

// rating is the player who takes a win, else blocks a four, else drops the disc that leaves the board
// with the highest rate plus noise. In slips of 100 moves it does not look for a four to block.
func rating(slips, noise int, rate func(engine.Board, *rand.Rand) int) arena.Player {
	return func(_ context.Context, b engine.Board, seed uint64) (best engine.Column, _ error) {
		dice := rand.New(rand.NewPCG(seed, uint64(b.Occupied()+b.Discs(engine.First))))
		if dice.IntN(100) < slips {
			return anyOf(cmp.Or(b.Threats(b.Turn())&b.Playable(), b.Playable()), dice), nil
		}
		cells, highest := sensible(b), -2*won
		if cells.Len() == 1 {
			return anyOf(cells, dice), nil
		}
		for cell := range cells.All() {
			next, _ := b.Drop(cell.Column)
			if value := rate(next, dice)*8 + dice.IntN(8*noise); value > highest || best == 0 {
				best, highest = cell.Column, value
			}
		}
		return best, nil
	}
}

const won = 1000

// sensible is the wins, or else the blocks, or else the cells that are under no threat, or else any.
func sensible(b engine.Board) engine.CellSet {
	open, danger := b.Playable(), b.Threats(b.Turn().Other())
	return cmp.Or(open&b.Threats(b.Turn()), open&danger, open&^(danger>>1), open)
}

func anyOf(cells engine.CellSet, dice *rand.Rand) engine.Column {
	for range dice.IntN(cells.Len()) {
		cells &= cells - 1
	}
	for cell := range cells.All() {
		return cell.Column
	}
	return 0
}

// searching rates a board for the seat that has just moved, that many discs ahead.
func searching(depth int, value func(engine.Board, engine.Seat) int) func(engine.Board, *rand.Rand) int {
	return func(b engine.Board, _ *rand.Rand) int { return -lookAhead(b, depth, -won, won, value) }
}

// lookAhead is the board's value to the seat to move, by alpha-beta search.
func lookAhead(b engine.Board, depth, alpha, beta int, value func(engine.Board, engine.Seat) int) int {
	open := b.Playable()
	switch {
	case b.Winning() != 0:
		return -won
	case open&b.Threats(b.Turn()) != 0:
		return won
	case (open & b.Threats(b.Turn().Other())).Len() > 1:
		return -won
	case depth == 0 || open == 0:
		return value(b, b.Turn()) - value(b, b.Turn().Other())
	}
	for cell := range sensible(b).All() {
		next, _ := b.Drop(cell.Column)
		if alpha = max(alpha, -lookAhead(next, depth-1, -beta, -alpha, value)); alpha >= beta {
			break
		}
	}
	return alpha
}

// centrality prefers discs near the middle of the board.
func centrality(b engine.Board, seat engine.Seat) (value int) {
	for cell := range b.Discs(seat).All() {
		value += 2*int(min(cell.Column, 8-cell.Column)) + min(cell.Row, 7-cell.Row)
	}
	return value
}

// threats also counts threats, whatever their rows.
func threats(b engine.Board, seat engine.Seat) int {
	return centrality(b, seat) + 8*b.Threats(seat).Len()
}

// sampling rates a board by how many of some haphazard games the seat that has just moved wins from it.
func sampling(games int) func(engine.Board, *rand.Rand) int {
	return func(b engine.Board, dice *rand.Rand) (points int) {
		for range games {
			end := b
			for !end.Over() {
				end, _ = end.Drop(anyOf(sensible(end), dice))
			}
			points += halfPoints(end.Result(), b.Turn().Other())
		}
		return points
	}
}

func halfPoints(result engine.Result, seat engine.Seat) int {
	switch result {
	case engine.Win(seat):
		return 2
	case engine.Draw:
		return 1
	default:
		return 0
	}
}
