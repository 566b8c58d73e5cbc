package engine

import (
	"fmt"
	"slices"
	"strconv"

	"fourinarow/engine/internal/ladder"
)

// Opponent is one of the computer's players, each on a rung of the ladder. The values run
// from 0 to Rungs-1. They are stored, so they never change; they are not in order of strength.
type Opponent uint8

// The levels are the four opponents that have a second name.
const (
	Easy Opponent = iota
	Normal
	Hard
	Perfect
)

// Rungs is how many opponents there are.
const Rungs = len(ladder.Rungs)

var levelNames = [...]string{Easy: "easy", Normal: "normal", Hard: "hard", Perfect: "perfect"}

// Levels lists the four levels, from the weakest.
func Levels() []Opponent { return []Opponent{Easy, Normal, Hard, Perfect} }

// Ladder lists every opponent, from the weakest.
func Ladder() []Opponent {
	all := make([]Opponent, Rungs)
	for i, rung := range ladder.Rungs {
		all[i] = Opponent(rung.ID)
	}
	return all
}

// OnRung is the opponent on that rung, counted from 1. Past either end it is the one at that end.
func OnRung(rung int) Opponent { return Opponent(ladder.Rungs[min(max(rung, 1), Rungs)-1].ID) }

// Rung is the opponent's place on the ladder, counted from 1, or 0 if there is no such opponent.
func (o Opponent) Rung() int {
	return 1 + slices.IndexFunc(ladder.Rungs[:], func(rung ladder.Rung) bool { return rung.ID == uint8(o) })
}

// IsLevel reports whether the opponent is one of the four levels.
func (o Opponent) IsLevel() bool { return o <= Perfect }

// String is a level's own name, and "rung-5" and so on for the others. ParseOpponent reads it.
func (o Opponent) String() string {
	if o.IsLevel() {
		return levelNames[o]
	}
	return rungName(o.Rung())
}

func rungName(rung int) string { return "rung-" + strconv.Itoa(rung) }

// ParseOpponent reads "easy", "normal" (or "medium"), "hard", "perfect", or "rung-1" to "rung-12".
func ParseOpponent(name string) (Opponent, error) {
	if name == "medium" {
		return Normal, nil
	}
	for i, o := range Ladder() {
		if name == o.String() || name == rungName(i+1) {
			return o, nil
		}
	}
	return Normal, fmt.Errorf("no level is called %q: choose easy, normal, hard or perfect, or rung-1 to %s", name, rungName(Rungs))
}
