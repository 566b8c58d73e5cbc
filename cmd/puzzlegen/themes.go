package main

import (
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"

	"fourinarow/engine"
	"fourinarow/engine/opponent/arena"
	"fourinarow/engine/puzzle"
	"fourinarow/engine/solver"
)

// easyShare is how many of a theme's quota there are to each easy puzzle.
const easyShare = 4

// themed is the shipped puzzles and those that have been added to them.
type themed struct {
	solver      *solver.Solver
	quota       int
	lines       map[puzzle.Grade][]string
	total, easy map[puzzle.Theme]int
	seen        map[engine.Board]bool
}

// writeThemed lists the shipped puzzles with their traits, and as many more as give each theme its quota.
// It drops none, so that addresses and solved marks stay valid.
func writeThemed(ctx context.Context, text *strings.Builder, quota int, seed uint64) error {
	t := themed{
		solver.New(solver.Options{}), quota, map[puzzle.Grade][]string{},
		map[puzzle.Theme]int{}, map[puzzle.Theme]int{}, map[engine.Board]bool{},
	}
	for _, p := range puzzle.All() {
		traits, err := p.FindTraits(ctx, t.solver)
		if err != nil {
			return err
		}
		t.add(p, traits)
	}
	seeds := rand.New(rand.NewPCG(seed, 1)) // other games than those of generate
	for slices.ContainsFunc(puzzle.Themes(), func(theme puzzle.Theme) bool { return t.wants(puzzle.Traits{Theme: theme}) }) {
		game, err := arena.Play(ctx, casual, casual, seeds.Uint64())
		if err == nil {
			err = t.takeFrom(ctx, game)
		}
		if err != nil {
			return err
		}
	}
	for _, grade := range puzzle.Grades() {
		for _, line := range t.lines[grade] {
			fmt.Fprintln(text, line)
		}
	}
	return nil
}

func (t themed) add(p puzzle.Puzzle, traits puzzle.Traits) {
	t.lines[p.Grade] = append(t.lines[p.Grade], strings.TrimSpace(fmt.Sprintf("%v %d %s", p, traits.Depth, traits.Theme)))
	t.seen[p.Start.Board()], t.seen[p.Start.Board().Mirror()] = true, true
	t.total[traits.Theme]++
	if traits.Depth <= puzzle.EasyDepth {
		t.easy[traits.Theme]++
	}
}

func (t themed) wants(traits puzzle.Traits) bool {
	return traits.Theme != "" && traits.Depth <= longestPenalty &&
		(t.total[traits.Theme] < t.quota || traits.Depth <= puzzle.EasyDepth && t.easy[traits.Theme] < t.quota/easyShare)
}

// takeFrom adds the game's last position that is wanted, if it has one.
func (t themed) takeFrom(ctx context.Context, game engine.Game) error {
	for discs := game.Len() - 1; discs >= fewestDiscs; discs-- {
		p, err := puzzle.FromPosition(ctx, t.solver, game.Prefix(discs))
		if errors.Is(err, puzzle.ErrNoPuzzle) || t.seen[p.Start.Board()] {
			continue
		} else if err != nil {
			return err
		}
		traits, err := p.FindTraits(ctx, t.solver)
		if err != nil {
			return err
		}
		if t.wants(traits) && choices(p.Start.Board()) >= choicesNeeded(traits.Theme) {
			t.add(p, traits)
			break
		}
	}
	return nil
}

// choicesNeeded is lower for a zugzwang, which comes when few columns are left.
func choicesNeeded(theme puzzle.Theme) int {
	if theme == puzzle.Zugzwang {
		return 2
	}
	return fewestChoices
}
