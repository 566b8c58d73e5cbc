package main

import (
	"context"
	"io"
	"maps"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"fourinarow/engine"
	"fourinarow/engine/solver"
	"fourinarow/engine/solver/book"
)

func newSolver() *solver.Solver { return solver.New(solver.Options{TableBytes: 4 << 20, NoBook: true}) }

func board(t *testing.T, moves string) engine.Board {
	t.Helper()
	game, err := engine.Parse(moves)
	require.NoError(t, err)
	return game.Board()
}

// smallPlan starts where the first seat wins soon, so that it is quick.
func smallPlan(t *testing.T) plan {
	return plan{root: board(t, "414137374"), completeDiscs: 10, wideDiscs: 11, longPlies: 10, proofNodes: 200, maxBytes: 1 << 20}
}

func resumed(t *testing.T, checkpoint string) *generator {
	g := &generator{plan: smallPlan(t), threads: 2, checkpoint: checkpoint, saveEvery: time.Hour, progress: io.Discard}
	require.NoError(t, g.resume(4<<20))
	return g
}

func saved(t *testing.T, file []byte) string {
	path := filepath.Join(t.TempDir(), "book.bin")
	require.NoError(t, os.WriteFile(path, file, 0o600))
	return path
}

func TestFollowingCountsEachPositionOnceAndEveryGame(t *testing.T) {
	level, games := []reached{{engine.Board{}, 1}}, uint64(1)
	for _, positions := range []int{4, 25, 121, 568, 2144} {
		level, games = following(level), games*engine.Columns
		require.Len(t, level, positions)
		var sum uint64
		for _, r := range level {
			sum += r.games
		}
		require.Equal(t, games, sum)
	}
}

func TestLikelyShallowAndQuietPositionsComeFirst(t *testing.T) {
	for name, order := range map[string][]reached{
		"likely":  {{board(t, "123"), 4}, {board(t, "123"), 1}},
		"shallow": {{board(t, "17"), 1}, {board(t, "177"), 1}},
		"quiet":   {{board(t, "171771"), 1}, {board(t, "445533"), 1}},
	} {
		assert.Equal(t, order, byWorth([]reached{order[1], order[0]}), name)
	}
}

func TestActivityCountsDiscsAndLivePairs(t *testing.T) {
	assert.Equal(t, 3, activity(board(t, "1")))
	assert.Equal(t, 3+3+4+6, activity(board(t, "172")), "one line holds the pair")
}

// A book's progress is a count in this order, so the order must not change by accident.
func TestThePlansOrderIsPinned(t *testing.T) {
	var lengths []int
	var digest book.Position
	for stage := range (plan{completeDiscs: 3, wideDiscs: 6}).stages() {
		lengths = append(lengths, len(stage))
		for _, position := range stage {
			digest = digest*31 + position
		}
	}
	assert.Equal(t, []int{151, 10350 + 25718}, lengths)
	assert.Equal(t, book.Position(0xd2c1aa1154924ef6), digest)
}

func TestBuildAgreesWithTheSearch(t *testing.T) {
	g, s := resumed(t, filepath.Join(t.TempDir(), "new", "book.bin")), newSolver()
	var progress strings.Builder
	g.progress = &progress
	require.NoError(t, g.build(t.Context()))
	assert.Regexp(t, `\d+ of this stage's \d+ positions`, progress.String())
	built, err := readBook(g.checkpoint)
	require.NoError(t, err)

	planned := slices.Concat(slices.Collect(g.plan.stages())...)
	assert.Equal(t, len(planned), built.Progress())
	left := 0
	for _, position := range planned {
		game, _ := position.Game()
		score, err := s.Score(t.Context(), game.Board())
		require.NoError(t, err)
		if g.plan.wants(game.Board(), score) {
			require.Equal(t, book.Bounds{Low: int(score), High: int(score)}, built.Bounds(position), game)
		} else if built.Bounds(position) == book.Unknown() {
			left++
		}
	}
	assert.Positive(t, left, "cheap positions are left out")
	for position, bounds := range built.All() {
		require.NoError(t, confirm(t.Context(), s, position, bounds))
	}
}

func TestACostlySearchLeavesItsScoreAndItsCostlyBounds(t *testing.T) {
	g, s, costly := resumed(t, filepath.Join(t.TempDir(), "book.bin")), newSolver(), positionOf(board(t, "463277135512"))
	require.NoError(t, g.solve(t.Context(), costly))
	assert.True(t, g.known[costly].Exact())
	depths := map[int]bool{}
	for position, bounds := range g.known {
		depths[position.Count()] = true
		require.NoError(t, confirm(t.Context(), s, position, bounds))
	}
	assert.Equal(t, map[int]bool{12: true, 13: true, 14: true}, depths)
}

func TestAStoppedBuildGoesOnFromItsCheckpoint(t *testing.T) {
	checkpoint := filepath.Join(t.TempDir(), "book.bin")
	first := resumed(t, checkpoint)
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	first.progress = cancelOnWrite(cancel)
	require.ErrorContains(t, first.build(ctx), "the next run goes on from")

	second := resumed(t, checkpoint)
	assert.NotEmpty(t, second.known)
	assert.Equal(t, first.known, second.known)
	assert.Equal(t, first.done, second.done)
	require.NoError(t, second.build(t.Context()))
	assert.Greater(t, second.done, first.done)
	assert.Greater(t, len(second.known), len(first.known))

	third := resumed(t, checkpoint)
	require.NoError(t, third.build(t.Context()))
	assert.Zero(t, third.solver.Nodes(), "finished work was searched again")
}

// cancelOnWrite stops a build at its first report of progress.
type cancelOnWrite context.CancelFunc

func (cancel cancelOnWrite) Write(text []byte) (int, error) {
	cancel()
	return len(text), nil
}

func TestBuildGoesOnFromABookOfAnotherPlan(t *testing.T) {
	elsewhere := board(t, "4")
	g := resumed(t, saved(t, book.Pack(map[book.Position]book.Bounds{positionOf(elsewhere): {Low: -1, High: -1}}, 0)))
	require.NoError(t, g.build(t.Context()))
	built, err := readBook(g.checkpoint)
	require.NoError(t, err)
	assert.Equal(t, book.Bounds{Low: -1, High: -1}, built.Bounds(positionOf(elsewhere)))
	assert.True(t, built.Bounds(positionOf(g.plan.root)).Exact())
}

func TestAFullBookLosesItsDeepestAndShortestGamesFirst(t *testing.T) {
	known, level := map[book.Position]book.Bounds{}, []reached{{}}
	for range 4 {
		level = following(level)
		for i, r := range level {
			known[positionOf(r.board)] = book.Bounds{Low: -i % 2 * 9, High: -i % 2 * 9}
		}
	}
	all := maps.Clone(known)
	p := plan{completeDiscs: 2, maxBytes: len(book.Pack(all, 0)) - 200}
	assert.LessOrEqual(t, len(p.pack(known, 0)), p.maxBytes)
	for position, bounds := range all {
		if position.Count() < 4 || bounds.Low == 0 {
			require.Contains(t, known, position)
		}
	}
	p.maxBytes = 0
	p.pack(known, 0)
	assert.Len(t, known, 4+25, "the complete part stays")
}

func TestCheckFindsAWrongEntry(t *testing.T) {
	position := positionOf(board(t, "11111144553")) // its score is -15
	for bounds, right := range map[book.Bounds]bool{
		{Low: -15, High: -15}: true, {Low: -15, High: 22}: true, {Low: -22, High: -3}: true,
		{Low: -14, High: 22}: false, {Low: -22, High: -16}: false, {Low: 0, High: 0}: false,
	} {
		var report strings.Builder
		file := saved(t, book.Pack(map[book.Position]book.Bounds{position: bounds}, 0))
		if err := run(t.Context(), []string{"check", "-book", file}, &report); right {
			require.NoError(t, err)
			assert.Equal(t, "11 discs: 1 of 1 entries checked, all right\n", report.String())
		} else {
			require.ErrorContains(t, err, "is wrong", bounds)
		}
	}
}

func TestSlowestReportsWhatTheSolverTakes(t *testing.T) {
	var report strings.Builder
	require.NoError(t, run(t.Context(), []string{"slowest", "-sample", "7", "-climb", "2", "-seed", "5"}, &report))
	lines := strings.Split(strings.TrimSpace(report.String()), "\n")
	require.Len(t, lines, 8)
	assert.Regexp(t, `^14 discs: 1 positions, \d+ nodes on average, 0 over 3000000, at most \d+ \(\d{14}\)$`, lines[6])

	found := regexp.MustCompile(`table: (\d+), (\d+) nodes`).FindStringSubmatch(lines[7])
	require.NotNil(t, found)
	s := solver.New(solver.Options{})
	_, err := s.Columns(t.Context(), board(t, found[1]))
	require.NoError(t, err)
	assert.Equal(t, strconv.FormatUint(s.Nodes(), 10), found[2])
}

func TestRunRefusesBadInput(t *testing.T) {
	damaged := saved(t, []byte("4RB1abc"))
	for message, args := range map[string][]string{
		"-threads must":            {"-threads", "0"},
		"-table-mb must":           {"-table-mb", "-5"},
		"unexpected argument":      {"8"},
		"not a whole opening book": {"-checkpoint", damaged},
		damaged:                    {"slowest", "-book", damaged},
		"-sample must":             {"check", "-sample", "0"},
		"no entry to check":        {"check", "-book", saved(t, book.Pack(nil, 0))},
	} {
		assert.ErrorContains(t, run(t.Context(), args, io.Discard), message)
	}
}
