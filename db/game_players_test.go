package db

import (
	"errors"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"fourinarow/engine/attempt"
	"fourinarow/engine/player"
)

func TestEveryFieldOfAPlayerIsStored(t *testing.T) {
	s := open(t, newPath(t))
	eachField(t, func(t *testing.T, name string, want player.Player) {
		for _, next := range []player.Player{want, {}, want} { // inserted, then updated both ways
			update(t, s, name, func(p *player.Player) error {
				*p = next
				return nil
			})
			next.Unsaved = false // a player who is stored is not
			assert.Equal(t, next, stored(t, s, name))
		}
	})
}

func TestAPlayerSurvivesReopening(t *testing.T) {
	path := newPath(t)
	s := open(t, path)
	playRound(t, s, "ann", "1212121", noon)
	want, key := stored(t, s, "ann"), s.CookieKey()
	require.NoError(t, s.Close())

	s = open(t, path)
	assert.Equal(t, want, stored(t, s, "ann"))
	assert.Equal(t, key, s.CookieKey())
	assert.Len(t, key, 32)
	assert.NotEqual(t, key, open(t, newPath(t)).CookieKey())
}

func TestReadingStoresNobody(t *testing.T) {
	path := newPath(t)
	p, found, err := open(t, path).Player("ann")
	require.NoError(t, err)
	assert.False(t, found)
	assert.Equal(t, player.New(p.Attempt.Seed), p)
	assert.Zero(t, answer[int](t, path, `SELECT count(*) FROM players`))
}

func TestAChangeIsToldWhetherThePlayerIsStored(t *testing.T) {
	s := open(t, newPath(t))
	for _, want := range []bool{false, true} {
		_, err := s.UpdatePlayer(t.Context(), "ann", func(_ *player.Player, found bool) error {
			assert.Equal(t, want, found)
			return nil
		})
		require.NoError(t, err)
	}
}

func TestARefusedChangeWritesNothing(t *testing.T) {
	s, refusal := open(t, newPath(t)), errors.New("no")
	playRound(t, s, "ann", "44", noon)
	want := stored(t, s, "ann")
	for _, id := range []string{"ann", "newcomer"} {
		_, err := s.UpdatePlayer(t.Context(), id, func(p *player.Player, _ bool) error {
			p.Revision = 99
			return refusal
		})
		assert.Same(t, refusal, err)
	}
	assert.Equal(t, want, stored(t, s, "ann"))
	assert.Equal(t, want, update(t, s, "ann", func(*player.Player) error { return nil }))
	assert.False(t, isStored(t, s, "newcomer"))
}

func TestAnUpdateSeesWhatAnotherProcessWrote(t *testing.T) {
	path := newPath(t)
	s := open(t, path)
	playRound(t, s, "ann", "4", noon)
	execute(t, path, `UPDATE players SET revision = 100`)
	p, err := s.UpdatePlayer(t.Context(), "ann", bump)
	require.NoError(t, err)
	assert.Equal(t, 101, p.Revision)
}

func TestDeletingAPlayerLeavesNoRowOfTheirs(t *testing.T) {
	path := newPath(t)
	s := open(t, path)
	for _, id := range []string{"ann", "bob"} {
		playRound(t, s, id, "1212121", noon)
		require.NoError(t, s.SolvePuzzle(t.Context(), id, "4453"))
	}
	_, err := s.DeletePlayer(t.Context(), "ann", noon)
	require.NoError(t, err)

	assert.Equal(t, "bob,bob,bob", answer[string](t, path, `SELECT group_concat(id) FROM (
		SELECT id FROM players UNION ALL SELECT player FROM history UNION ALL SELECT player FROM solved_puzzles)`))
}

func TestSolvedPuzzlesAreASetForEachPlayer(t *testing.T) {
	s := open(t, newPath(t))
	for _, puzzle := range []string{"44", "4453", "44"} {
		require.NoError(t, s.SolvePuzzle(t.Context(), "ann", puzzle))
	}
	for id, want := range map[string]map[string]bool{"ann": {"44": true, "4453": true}, "bob": {}} {
		solved, err := s.SolvedPuzzles(id)
		require.NoError(t, err)
		assert.Equal(t, want, solved)
	}
}

func TestADamagedRowTroublesOnlyItsPlayer(t *testing.T) {
	for _, damage := range []string{`line = '1111111'`, `stats = '{'`, `level = 256`} {
		t.Run(damage, func(t *testing.T) {
			path := newPath(t)
			s := open(t, path)
			playRound(t, s, "ann", "4", noon)
			execute(t, path, `UPDATE players SET `+damage)

			_, _, err := s.Player("ann")
			require.ErrorIs(t, err, ErrUnavailable)
			_, err = s.UpdatePlayer(t.Context(), "ann", bump)
			require.ErrorIs(t, err, ErrUnavailable)
			playRound(t, s, "bob", "4", noon)
			assert.NoError(t, s.Check(t.Context()))
		})
	}
}

func TestAHintIsStoredAsAFactAndASentenceAsItIs(t *testing.T) {
	store := open(t, newPath(t))
	for sentence, hint := range map[string]attempt.Hint{"": attempt.HintOf(openThree), "Column 4 draws.": {Column: 4, Sentence: "Column 4 draws."}} {
		_, err := store.UpdatePlayer(t.Context(), "ada", func(p *player.Player, _ bool) error { return p.Advise(p.Seen(), hint, time.Unix(1, 0)) })
		require.NoError(t, err)
		p, _, err := store.Player("ada")
		require.NoError(t, err)
		assert.Equal(t, hint, p.Attempt.Hint)
		var stored string
		require.NoError(t, store.reads.row([]any{&stored}, `SELECT hint_reason FROM players WHERE id = 'ada'`))
		assert.Equal(t, sentence, stored)
	}
}
