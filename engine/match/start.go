package match

import (
	"math/rand/v2"

	"fourinarow/engine"
)

// EvenStartDiscs is the number of discs in an even start.
const EvenStartDiscs = 4

// evenStarts is every position of four discs that is drawn and has at least three columns that
// keep the draw, with mirror images counted once. A test has the solver derive the list.
var evenStarts = [...]string{
	"1122", "1132", "1213", "1217", "1237", "1257", "1263", "1267", "1273", "1354", "1771", "2111",
	"2113", "2131", "2133", "2167", "2257", "2755", "3133", "3154", "3252", "3345", "3663",
}

// Start is how many discs of each game are a set position.
func (m Match) Start() int {
	if m.Terms.EvenStart {
		return EvenStartDiscs
	}
	return 0
}

// drawStart is a new position for the current round to begin from. The time of the invitation seeds
// the order, in which no start comes again until all have been played.
func (m Match) drawStart() (game engine.Game) {
	if !m.Terms.EvenStart {
		return game
	}
	random := rand.New(rand.NewPCG(uint64(m.Created.UnixMicro()), 0))
	index := random.Perm(len(evenStarts))[m.Round/2%len(evenStarts)]
	mirrored := random.Uint64()>>index&1 == 1
	for _, digit := range evenStarts[index] {
		column := engine.Column(digit - '0')
		if mirrored {
			column = engine.Columns + 1 - column
		}
		game, _ = game.Drop(column) // four discs fill no column
	}
	return game
}

// nextRound sets up the next game. Each start is played from both seats before another is drawn.
func (m *Match) nextRound() {
	m.Round, m.Result, m.End, m.Offers = m.Round+1, engine.Unfinished, NotEnded, 0
	if m.Round%2 == 1 {
		m.Game = m.Game.Prefix(m.Start())
	} else {
		m.Game = m.drawStart()
	}
}
