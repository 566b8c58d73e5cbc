package main

import (
	"context"
	"fmt"
	"math/rand/v2"
	"slices"

	"fourinarow/engine"
	"fourinarow/engine/opponent/arena"
)

// standIn is a program that takes the place of a person. It knows the board's rules
// and shares no other code with the rungs.
type standIn struct {
	name string
	play arena.Player
}

// standIns lists them from the one that sees least.
func standIns() []standIn {
	all := []standIn{{"careless", careless}, {"random", arena.Random}}
	for discs := 2; discs <= 8; discs += 2 {
		all = append(all,
			standIn{fmt.Sprint("ahead-", discs), lookAhead(discs, false)},
			standIn{fmt.Sprint("centre-", discs), lookAhead(discs, true)})
	}
	return all
}

func luck(b engine.Board, seed uint64) *rand.Rand {
	return rand.New(rand.NewPCG(uint64(b.Occupied()), seed))
}

// careless sees two wins in three and two threats in five, and otherwise takes any column.
func careless(_ context.Context, b engine.Board, seed uint64) (engine.Column, error) {
	dice, cells := luck(b, seed), b.Playable()
	wins, blocks := cells&b.Threats(b.Turn()), cells&b.Threats(b.Turn().Other())
	if wins != 0 && dice.IntN(3) < 2 {
		cells = wins
	} else if blocks != 0 && dice.IntN(5) < 2 {
		cells = blocks
	}
	return slices.Collect(cells.All())[dice.IntN(cells.Len())].Column, nil
}

var fromTheCentre = []engine.Column{4, 3, 5, 2, 6, 1, 7}

// lookAhead sees every win and loss within so many discs, and judges nothing else. Among
// equal columns it takes any or, if it likes the centre, usually the most central.
func lookAhead(discs int, likesCentre bool) arena.Player {
	return func(_ context.Context, b engine.Board, seed uint64) (choice engine.Column, _ error) {
		dice, columns := luck(b, seed), slices.Clone(fromTheCentre)
		if !likesCentre || dice.IntN(5) == 0 {
			dice.Shuffle(len(columns), func(i, j int) { columns[i], columns[j] = columns[j], columns[i] })
		}
		best := -discs - 1
		for _, column := range columns {
			if next, err := b.Drop(column); err == nil {
				if value := -foresee(next, discs-1, -discs-1, -best); value > best {
					best, choice = value, column
				}
			}
		}
		return choice, nil
	}
}

// foresee is above 0 if the mover wins within so many discs, the more so the sooner, and below 0
// if the other seat does. It is exact only between floor and ceiling.
func foresee(b engine.Board, discs, floor, ceiling int) int {
	switch {
	case b.Winning() != 0:
		return -discs - 1
	case discs == 0 || b.Count() == engine.Cells:
		return 0
	case b.Threats(b.Turn())&b.Playable() != 0:
		return discs
	case discs == 1:
		return 0
	}
	for _, column := range fromTheCentre {
		if next, err := b.Drop(column); err == nil {
			if floor = max(floor, -foresee(next, discs-1, -ceiling, -floor)); floor >= ceiling {
				break
			}
		}
	}
	return floor
}
