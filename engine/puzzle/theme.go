package puzzle

import (
	"context"
	"slices"

	"fourinarow/engine"
	"fourinarow/engine/exercise"
	"fourinarow/engine/fact"
	"fourinarow/engine/solver"
)

// Theme is the idea of a puzzle's answer. A long win by quiet moves has none.
// The names are stored, so they never change.
type Theme string

// The themes.
const (
	Double   Theme = "double"   // a short win that ends in two threats at once
	Stacked  Theme = "stacked"  // a short win that ends in one threat above another
	Forcing  Theme = "forcing"  // a win in 3 or more with a threat at every move
	Zugzwang Theme = "zugzwang" // a win that leaves the opponent no safe move
	Defence  Theme = "defence"  // the only move that saves the game
)

// Themes lists the themes, from the simplest.
func Themes() []Theme { return []Theme{Double, Stacked, Forcing, Zugzwang, Defence} }

// The depths of the shipped puzzles.
const (
	MinDepth  = int(shortestWin)
	EasyDepth = 3 // and less is easy
	MaxDepth  = int(longestWin)
)

// longestShortWin is the longest win that is named by its last move alone.
const longestShortWin = 4

// Traits is what a puzzle's answer is like.
type Traits struct {
	// Depth is how many discs one must see ahead: those of the win, or in a
	// save those of the slowest loss that a wrong column leads to.
	Depth int
	Theme Theme
}

// Traits is those of a shipped puzzle, and the zero value for any other.
func (p Puzzle) Traits() Traits { return shipped().traits[p] }

// ByTheme is the shipped puzzles of one theme, the easiest first.
func ByTheme(theme Theme) []Puzzle {
	puzzles := slices.DeleteFunc(All(), func(p Puzzle) bool { return p.Traits().Theme != theme })
	slices.SortStableFunc(puzzles, func(a, b Puzzle) int { return a.Traits().Depth - b.Traits().Depth })
	return puzzles
}

// FindTraits works out the traits of any puzzle from its answer.
func (p Puzzle) FindTraits(ctx context.Context, s *solver.Solver) (Traits, error) {
	if p.Grade == Save {
		return p.traitsOfSave(ctx, s)
	}
	won, err := exercise.PlayOut(ctx, s, p.Start)
	if err != nil {
		return Traits{}, err
	}
	traits := Traits{Depth: int(p.Grade)}
	switch ending, _ := fact.EndingOf(won, p.Start.Len()); {
	case ending.Kind == fact.ByZugzwang:
		traits.Theme = Zugzwang
	case p.Grade > shortestWin && threatensThroughout(won, p.Start.Len()):
		traits.Theme = Forcing
	case p.Grade > longestShortWin:
	case ending.Kind == fact.ByDouble:
		traits.Theme = Double
	case ending.Kind == fact.ByStacked:
		traits.Theme = Stacked
	}
	return traits, nil
}

func (p Puzzle) traitsOfSave(ctx context.Context, s *solver.Solver) (Traits, error) {
	b, traits := p.Start.Board(), Traits{MinDepth, Defence}
	columns, err := s.Columns(ctx, b)
	for _, column := range columns {
		if column.Score.Outcome() == solver.Loss {
			traits.Depth = max(traits.Depth, column.Score.Distance(b))
		}
	}
	return traits, err
}

// threatensThroughout reports whether each of the winner's moves from that index on leaves a playable threat.
func threatensThroughout(game engine.Game, start int) bool {
	for discs := start + 1; discs < game.Len(); discs += 2 {
		if b := game.Prefix(discs).Board(); b.Threats(b.Turn().Other())&b.Playable() == 0 {
			return false
		}
	}
	return true
}
