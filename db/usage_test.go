package db

import (
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"fourinarow/engine/attempt"
	"fourinarow/engine/player"
)

func TestEachFinishedGameIsCountedOnce(t *testing.T) {
	s := open(t, newPath(t))
	count := func() GameCounts {
		counts, err := s.CountGames(t.Context())
		require.NoError(t, err)
		return counts
	}
	require.Zero(t, count())
	playRound(t, s, "eve", "44", noon) // and is given up
	playRound(t, s, "eve", "1212121", noon)
	update(t, s, "eve", func(p *player.Player) error { return p.Undo(p.Seen(), noon) })
	update(t, s, "eve", func(p *player.Player) error { return p.Drop(p.Seen(), 1, noon) })
	assert.Equal(t, GameCounts{TwoPlayers: 1}, count())

	_, err := s.DeletePlayer(t.Context(), "eve", noon)
	require.NoError(t, err)
	require.NoError(t, s.Maintain(t.Context(), time.Now().Add(24*time.Hour)))
	update(t, s, "bob", func(p *player.Player) error { return p.PlayFrom(game(t, "121212"), attempt.Matchup{}, 1, noon) })
	update(t, s, "bob", func(p *player.Player) error { return p.Drop(p.Seen(), 1, noon) })
	playMatch(t, s, "link", "1212121", noon)
	assert.Equal(t, GameCounts{Computer: 1, TwoPlayers: 1, ByLink: 1}, count())
}
