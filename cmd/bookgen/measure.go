package main

import (
	"cmp"
	"context"
	"errors"
	"flag"
	"fmt"
	"io"
	"math/rand/v2"
	"slices"

	"fourinarow/engine"
	"fourinarow/engine/solver"
	"fourinarow/engine/solver/book"
)

// measurement is what the commands that examine a book share.
type measurement struct {
	book   book.Book
	sample int
	random *rand.Rand
	report io.Writer
}

// newMeasurement adds the shared flags to a command's own, and parses them all.
func newMeasurement(flags *flag.FlagSet, args []string, report io.Writer) (measurement, error) {
	m := measurement{book: book.Embedded(), report: report}
	path := flags.String("book", "", "the `file` to examine, if not the built-in book")
	seed := flags.Uint64("seed", 1, "the `number` that chooses the sample")
	flags.IntVar(&m.sample, "sample", 3000, "how many `positions` to take")
	err := parse(flags, args)
	if err == nil && m.sample < 1 {
		err = errors.New("-sample must be at least 1")
	}
	if err == nil && *path != "" {
		m.book, err = readBook(*path)
	}
	m.random = rand.New(rand.NewPCG(*seed, 0))
	return m, err
}

// check proves a sample of the entries again, with no book. Each number of discs from
// -from up has an equal share. A test derives the scores below 8 discs from those at 8.
func check(ctx context.Context, args []string, report io.Writer) error {
	flags := flag.NewFlagSet("bookgen check", flag.ExitOnError)
	from := flags.Int("from", shipped.completeDiscs, "the fewest `discs` of an entry to check")
	m, err := newMeasurement(flags, args, report)
	if err != nil {
		return err
	}
	var byDiscs [book.Deepest + 1][]book.Position
	for position := range m.book.All() {
		if position.Count() >= *from {
			byDiscs[position.Count()] = append(byDiscs[position.Count()], position)
		}
	}
	levels := slices.DeleteFunc(byDiscs[:], func(level []book.Position) bool { return level == nil })
	if len(levels) == 0 {
		return errors.New("the book has no entry to check")
	}
	s := solver.New(solver.Options{NoBook: true})
	for _, level := range levels {
		m.random.Shuffle(len(level), func(i, j int) { level[i], level[j] = level[j], level[i] })
		sample := level[:min(len(level), (m.sample+len(levels)-1)/len(levels))]
		for _, position := range sample {
			if err := confirm(ctx, s, position, m.book.Bounds(position)); err != nil {
				return err
			}
		}
		fmt.Fprintf(report, "%d discs: %d of %d entries checked, all right\n", level[0].Count(), len(sample), len(level))
	}
	return nil
}

func confirm(ctx context.Context, s *solver.Solver, position book.Position, bounds book.Bounds) error {
	game, ok := position.Game()
	if !ok {
		return fmt.Errorf("no game leads to the entry %#x", position)
	}
	reached, err := s.AtLeast(ctx, game.Board(), solver.Score(bounds.Low))
	if err != nil {
		return err
	}
	passed, err := s.AtLeast(ctx, game.Board(), solver.Score(bounds.High+1))
	if err == nil && (!reached || passed) {
		return fmt.Errorf("the entry for %v is wrong: its score is not from %d to %d", game, bounds.Low, bounds.High)
	}
	return err
}

// The discs of the positions that slowest looks at. With fewer, every column is in the book.
const fewestDiscs, maxDiscs = 8, 14

// costed is a game, and the nodes that it takes to score its columns.
type costed struct {
	game  engine.Game
	nodes uint64
}

func costliestFirst(a, b costed) int { return cmp.Compare(b.nodes, a.nodes) }

// slowest reports the nodes that scoring every column takes: on random positions, and
// then on the worst that it can reach from the slowest of them by small changes.
func slowest(ctx context.Context, args []string, report io.Writer) error {
	flags := flag.NewFlagSet("bookgen slowest", flag.ExitOnError)
	limit := flags.Uint64("limit", 3_000_000, "count the positions that take more `nodes` than this")
	climb := flags.Int("climb", 300, "how many changed `positions` to try in the search for the worst")
	m, err := newMeasurement(flags, args, report)
	if err != nil {
		return err
	}
	leaders, err := m.survey(ctx, *limit)
	if err != nil {
		return err
	}
	worst, err := m.climb(ctx, leaders, *climb)
	if err == nil {
		fmt.Fprintf(report, "the worst found, with an empty table: %v, %d nodes\n", worst.game, worst.nodes)
	}
	return err
}

// survey solves the sample with one table, as solve does a file, and returns its slowest few.
func (m measurement) survey(ctx context.Context, limit uint64) ([]costed, error) {
	const leaders = 8
	s := solver.New(solver.Options{Book: m.book})
	var all []costed
	for discs := fewestDiscs; discs <= maxDiscs; discs++ {
		level, over, before := make([]costed, (m.sample+maxDiscs-discs)/(maxDiscs-fewestDiscs+1)), 0, s.Nodes()
		for i := range level {
			var err error
			if level[i], err = cost(ctx, s, m.randomGame(discs)); err != nil {
				return nil, err
			} else if level[i].nodes > limit {
				over++
			}
		}
		if len(level) > 0 {
			most := slices.MinFunc(level, costliestFirst)
			fmt.Fprintf(m.report, "%d discs: %d positions, %d nodes on average, %d over %d, at most %d (%v)\n",
				discs, len(level), (s.Nodes()-before)/uint64(len(level)), over, limit, most.nodes, most.game)
		}
		all = append(all, level...)
	}
	slices.SortStableFunc(all, costliestFirst)
	return all[:min(leaders, len(all))], nil
}

// climb measures the leaders again, each with an empty table, and then that many games
// like them. A slower game takes the place of the fastest leader.
func (m measurement) climb(ctx context.Context, leaders []costed, tries int) (worst costed, err error) {
	alone := func(game engine.Game) (costed, error) {
		return cost(ctx, solver.New(solver.Options{Book: m.book}), game)
	}
	tried := map[book.Position]bool{}
	for i, leader := range leaders {
		tried[positionOf(leader.game.Board())] = true
		if leaders[i], err = alone(leader.game); err != nil {
			return worst, err
		}
	}
	slices.SortStableFunc(leaders, costliestFirst)
	for range tries {
		game := leaders[m.random.IntN(len(leaders))].game
		for tried[positionOf(game.Board())] {
			game = m.changed(game)
		}
		tried[positionOf(game.Board())] = true
		found, err := alone(game)
		if err != nil {
			return worst, err
		}
		if last := &leaders[len(leaders)-1]; found.nodes > last.nodes {
			*last = found
			slices.SortStableFunc(leaders, costliestFirst)
		}
	}
	return leaders[0], nil
}

func cost(ctx context.Context, s *solver.Solver, game engine.Game) (costed, error) {
	before := s.Nodes()
	_, err := s.Columns(ctx, game.Board())
	return costed{game, s.Nodes() - before}, err
}

// randomGame is an unfinished game of that many discs, each in any column.
func (m measurement) randomGame(discs int) engine.Game {
	for {
		columns := make([]engine.Column, discs)
		for i := range columns {
			columns[i] = m.randomColumn()
		}
		if game, ok := unfinished(columns); ok {
			return game
		}
	}
}

// changed is the game with one move replaced, added or taken out, or with two exchanged.
func (m measurement) changed(game engine.Game) engine.Game {
	for {
		columns := make([]engine.Column, game.Len())
		for i := range columns {
			columns[i] = game.Move(i)
		}
		switch i, j := m.random.IntN(len(columns)), m.random.IntN(len(columns)); m.random.IntN(4) {
		case 0:
			columns[i] = m.randomColumn()
		case 1:
			columns = append(columns, m.randomColumn())
		case 2:
			columns = slices.Delete(columns, i, i+1)
		default:
			columns[i], columns[j] = columns[j], columns[i]
		}
		if next, ok := unfinished(columns); ok && fewestDiscs <= next.Len() && next.Len() <= maxDiscs {
			return next
		}
	}
}

func (m measurement) randomColumn() engine.Column {
	return engine.Column(1 + m.random.IntN(engine.Columns))
}

func unfinished(columns []engine.Column) (game engine.Game, ok bool) {
	for _, column := range columns {
		var err error
		if game, err = game.Drop(column); err != nil {
			return game, false
		}
	}
	return game, !game.Board().Over()
}
