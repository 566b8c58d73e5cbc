package db

import (
	"context"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"fourinarow/engine"
	"fourinarow/engine/attempt"
	"fourinarow/engine/exercise"
	"fourinarow/engine/lesson"
	"fourinarow/engine/player"
	"fourinarow/engine/puzzle"
	"fourinarow/engine/train"
)

var today = train.DayOf(noon)

// storeEntries gives "ada" these entries, a minute apart from noon on.
func storeEntries(t *testing.T, s *Store, entries ...player.Entry) []player.Entry {
	t.Helper()
	for i := range entries {
		entries[i].Began = noon.Add(time.Duration(i) * time.Minute)
	}
	require.NoError(t, s.writer.do(t.Context(), func(tx *transaction) error {
		if err := tx.ensurePlayer("ada"); err != nil {
			return err
		}
		return tx.archive("ada", entries)
	}))
	return entries
}

func loss(t *testing.T) player.Entry {
	return player.Entry{Game: game(t, "12121272"), Result: engine.SecondWins}
}

func saveFault(t *testing.T, s *Store, e player.Entry, positions ...string) {
	t.Helper()
	var cards []train.Card
	for rank, position := range positions {
		cards = append(cards, train.Card{Position: game(t, position), Played: 7, Began: e.Began, Rank: rank, Due: today})
	}
	found := train.Findings{Blunders: len(cards), Lessons: []lesson.Name{lesson.Blocking}}
	require.NoError(t, s.SaveFindings(t.Context(), "ada", e.Began, found, cards))
}

func recordOutcome(t *testing.T, s *Store, position engine.Game, status exercise.Status, at time.Time) {
	t.Helper()
	require.NoError(t, s.RecordOutcome(t.Context(), "ada", position, train.Event{Status: status, InTrain: true, At: at}))
}

func due(t *testing.T, s *Store, day train.Day) (positions []string) {
	t.Helper()
	q, err := s.Queue("ada", day)
	require.NoError(t, err)
	for _, card := range q.Due {
		positions = append(positions, card.Position.String())
	}
	return positions
}

func TestOwnFaultsAreDueBeforePuzzlesAndTheNewestFirst(t *testing.T) {
	s := open(t, newPath(t))
	games, failed := storeEntries(t, s, loss(t), loss(t)), puzzle.All()[0]
	recordOutcome(t, s, failed.Start, exercise.Wrong, noon.AddDate(0, 0, -1))
	saveFault(t, s, games[1], "2", "1")
	saveFault(t, s, games[0], "3", "2")
	assert.Equal(t, []string{"2", "1"}, due(t, s, today))
	count, err := s.DueCount("ada", today)
	require.NoError(t, err)
	assert.Equal(t, 4, count)

	recordOutcome(t, s, game(t, "2"), exercise.Solved, noon)
	recordOutcome(t, s, game(t, "1"), exercise.Wrong, noon)
	assert.Equal(t, []string{"3", failed.ID()}, due(t, s, today))
	assert.Equal(t, []string{"1", "3"}, due(t, s, today+1))
	solved, err := s.SolvedPuzzles("ada")
	require.NoError(t, err)
	assert.Empty(t, solved, "an own position is no puzzle")
}

func TestAGameIsJudgedOnceAndAFaultMadeAgainIsDueAgain(t *testing.T) {
	s := open(t, newPath(t))
	games := storeEntries(t, s, loss(t), loss(t))
	saveFault(t, s, games[0], "1")
	recordOutcome(t, s, game(t, "1"), exercise.Solved, noon)
	saveFault(t, s, games[0], "1", "2")
	assert.Empty(t, due(t, s, today))
	listed, err := s.Games("ada")
	require.NoError(t, err)
	assert.Equal(t, train.Games{
		{Entry: games[1]},
		{Entry: games[0], Judged: true, Findings: train.Findings{Blunders: 1, Lessons: []lesson.Name{lesson.Blocking}}},
	}, listed)

	saveFault(t, s, games[1], "1")
	assert.Equal(t, []string{"1"}, due(t, s, today))
}

func TestTrainingOutlastsARestartAndGoesWithItsPlayer(t *testing.T) {
	path := newPath(t)
	s := open(t, path)
	games, daily := storeEntries(t, s, loss(t), loss(t)), train.DayOf(noon).Puzzle()
	saveFault(t, s, games[0], "1")
	recordOutcome(t, s, puzzle.ByTheme(puzzle.Stacked)[0].Start, exercise.Shown, noon)
	require.NoError(t, s.RecordOutcome(t.Context(), "ada", daily.Start, train.Event{Status: exercise.Solved, InTrain: true, At: noon}))
	require.NoError(t, s.FinishLesson(t.Context(), "ada", lesson.Seven))
	before, err := s.Queue("ada", today)
	require.NoError(t, err)
	assert.Equal(t, train.Streak{Last: today, Days: 1, Best: 1, Zone: noon.Location().String(), Effort: train.FirstTry}, before.Daily)
	assert.Equal(t, 1, before.Level)
	assert.Positive(t, before.Misses[puzzle.Stacked])
	assert.Len(t, before.LastSeen, 2)
	require.NoError(t, s.Close())

	s = open(t, path)
	after, err := s.Queue("ada", today)
	require.NoError(t, err)
	assert.Equal(t, before, after)
	finished, err := s.FinishedLessons("ada")
	require.NoError(t, err)
	assert.Equal(t, map[lesson.Name]bool{lesson.Seven: true}, finished)

	tables := []string{"players", "finished_lessons", "learners", "cards", "judged_games", "solved_puzzles"}
	rows := func(table string) int { return answer[int](t, path, "SELECT count(*) FROM "+table) }
	for _, table := range tables {
		require.Positive(t, rows(table), table)
	}
	_, err = s.DeletePlayer(t.Context(), "ada", noon)
	require.NoError(t, err)
	saveFault(t, s, games[1], "2") // judged meanwhile
	for _, table := range tables {
		assert.Zero(t, rows(table), table)
	}
}

func TestOnlyRealGamesAreJudgedOrListed(t *testing.T) {
	s := open(t, newPath(t))
	entries := []player.Entry{
		loss(t),
		{Game: game(t, "445523")},
		{Game: game(t, "1212121"), Result: engine.FirstWins, Linked: true},
		{Game: game(t, "1212121"), Result: engine.FirstWins, Matchup: attempt.Matchup{Mode: attempt.Local}},
		{Game: game(t, "4")},
		{Game: game(t, "4"), Matchup: attempt.Matchup{Side: engine.Second}},
		{Game: game(t, "121212"), Preset: true, Start: 6},
		{Linked: true, Result: engine.FirstWins},
	}
	entries = storeEntries(t, s, append(entries, make([]player.Entry, 2*train.Window)...)...)

	games, err := s.Games("ada")
	require.NoError(t, err)
	assert.Equal(t, train.Games{{Entry: entries[2]}, {Entry: entries[1]}, {Entry: entries[0]}}, games)
	listed, err := s.History("ada", HistoryQuery{Limit: 3})
	require.NoError(t, err)
	assert.Equal(t, []player.Entry{entries[7], entries[4], entries[3]}, listed)
	listed, err = s.History("ada", HistoryQuery{Before: entries[2].Began, Limit: 3})
	require.NoError(t, err)
	assert.Equal(t, []player.Entry{entries[1], entries[0]}, listed)
}

func TestOnlyTheLatestGamesAreRead(t *testing.T) {
	s := open(t, newPath(t))
	entries := make([]player.Entry, train.Window+1)
	for i := range entries {
		entries[i] = loss(t)
	}
	storeEntries(t, s, entries...)
	games, err := s.Games("ada")
	require.NoError(t, err)
	require.Len(t, games, train.Window)
	assert.Equal(t, entries[1], games[train.Window-1].Entry)
}

// SolvePuzzle is a small write for tests. It applies none of the rules of training.
func (s *Store) SolvePuzzle(ctx context.Context, id, puzzle string) error {
	return s.insertFor(ctx, insertSolved, id, puzzle)
}

// FinishLesson records a lesson as finished with none of its positions, as release 2 did.
func (s *Store) FinishLesson(ctx context.Context, id string, name lesson.Name) error {
	return s.insertFor(ctx, insertFinished, id, string(name))
}

func (s *Store) insertFor(ctx context.Context, insert, id, value string) error {
	return s.writer.do(ctx, func(tx *transaction) error {
		if err := tx.ensurePlayer(id); err != nil {
			return err
		}
		return tx.exec(insert, id, value)
	})
}

func TestALessonIsRecordedWithItsLastPositionAndAnOldOneStaysFinished(t *testing.T) {
	s := open(t, newPath(t))
	require.NoError(t, s.FinishLesson(t.Context(), "ada", lesson.Seven))
	l, _ := lesson.ByName(lesson.Zugzwang)
	for _, e := range l.Exercises {
		progress, err := s.LessonProgress("ada")
		require.NoError(t, err)
		assert.Equal(t, 1, progress.Count())
		require.NoError(t, s.SolveExercise(t.Context(), "ada", l.Name, e.Start.String()))
	}
	finished, err := s.FinishedLessons("ada")
	require.NoError(t, err)
	assert.Equal(t, map[lesson.Name]bool{lesson.Seven: true, lesson.Zugzwang: true}, finished)
}
