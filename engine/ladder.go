package engine

import (
	"fmt"
	"slices"
	"strconv"

	"fourinarow/engine/internal/ladder"
)

// Opponent is one of the computer's players, each on a rung of the ladder. Four of them
// are the levels. The values are stored, so they never change; they are not in order of strength.
type Opponent uint8

// Ladder lists every opponent, from the weakest.
func Ladder() []Opponent {
	all := make([]Opponent, len(ladder.Rungs))
	for i, rung := range ladder.Rungs {
		all[i] = Opponent(rung.ID)
	}
	return all
}

// OnRung is the opponent on that rung, counted from 1. Past either end it is the one at that end.
func OnRung(rung int) Opponent {
	return Opponent(ladder.Rungs[min(max(rung, 1), len(ladder.Rungs))-1].ID)
}

// Rung is the opponent's place on the ladder, counted from 1, or 0 if there is no such opponent.
func (o Opponent) Rung() int {
	return 1 + slices.IndexFunc(ladder.Rungs[:], func(rung ladder.Rung) bool { return rung.ID == uint8(o) })
}

// Opponent is the one that plays as the level.
func (l Level) Opponent() Opponent { return Opponent(l) }

// Level is the level that the opponent is. If it is none, that is the
// strongest level below it, or else Easy.
func (o Opponent) Level() (level Level, is bool) {
	for _, l := range Levels() {
		if l.Opponent().Rung() <= o.Rung() {
			level = l
		}
	}
	return level, level.Opponent() == o
}

// String is a level's own name, and "rung-5" and so on for the others. ParseOpponent reads it.
func (o Opponent) String() string {
	if level, is := o.Level(); is {
		return level.String()
	}
	return rungName(o.Rung())
}

func rungName(rung int) string { return "rung-" + strconv.Itoa(rung) }

// ParseOpponent reads "rung-1" to "rung-12", or what ParseLevel does.
func ParseOpponent(name string) (Opponent, error) {
	if level, err := ParseLevel(name); err == nil {
		return level.Opponent(), nil
	}
	for i, o := range Ladder() {
		if name == rungName(i+1) {
			return o, nil
		}
	}
	return Normal.Opponent(), fmt.Errorf("no level is called %q: choose easy, normal, hard or perfect, or rung-1 to %s", name, rungName(len(ladder.Rungs)))
}
