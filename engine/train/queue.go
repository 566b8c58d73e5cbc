package train

import (
	"cmp"
	"math/rand/v2"
	"time"

	"fourinarow/engine"
	"fourinarow/engine/puzzle"
)

// Queue is all that decides a player's next position.
type Queue struct {
	Learner
	// Due is the first of the cards that are due: the player's own before puzzles, the newest game's first.
	Due []Card
	// LastSeen is the day on which each puzzle was last marked, by its ID. It is 0 for one that is only known as solved.
	LastSeen map[string]Day
}

// Next is the position to set after the one just left, if there is one.
// Among new puzzles that suit equally, the seed chooses.
func (q Queue) Next(after *engine.Game, now time.Time, seed uint64) engine.Game {
	for _, card := range q.Due {
		if (after == nil || card.Position != *after) && q.runBefore(card, now) < maxRun {
			return card.Position
		}
	}
	left := *cmp.Or(after, new(engine.Game))
	byTheme := q.suitable(left, DayOf(now))
	var lots []puzzle.Theme // a theme has one, and another for each miss
	for _, theme := range append(puzzle.Themes(), "") {
		for i := 0; i <= q.Misses[theme] && len(byTheme[theme]) > 0; i++ {
			lots = append(lots, theme)
		}
	}
	random := rand.New(rand.NewPCG(seed, uint64(len(q.LastSeen))+uint64(left.Board().Occupied())))
	puzzles := byTheme[lots[random.IntN(len(lots))]]
	return puzzles[random.IntN(len(puzzles))].Start
}

// suitable is the puzzles nearest to the learner's level: new ones while there are any, then those not met today.
func (q Queue) suitable(after engine.Game, today Day) map[puzzle.Theme][]puzzle.Puzzle {
	const seenBefore, seenToday = 100, 200 // more than any two depths differ
	byTheme, least := map[puzzle.Theme][]puzzle.Puzzle{}, 2*seenToday
	for _, p := range puzzle.All() {
		traits := p.Traits()
		misfit := traits.Depth - puzzle.MinDepth - q.Level
		misfit = max(misfit, -misfit)
		if day, seen := q.LastSeen[p.ID()]; day == today {
			misfit += seenToday
		} else if seen {
			misfit += seenBefore
		}
		if misfit > least || p.Start == after {
			continue
		}
		if misfit < least {
			least = misfit
			clear(byTheme)
		}
		byTheme[traits.Theme] = append(byTheme[traits.Theme], p)
	}
	return byTheme
}
