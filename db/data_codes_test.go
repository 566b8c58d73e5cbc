package db

import (
	"fmt"
	"sync"
	"sync/atomic"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"fourinarow/engine"
	"fourinarow/engine/lesson"
	"fourinarow/engine/match"
	"fourinarow/engine/pairing"
	"fourinarow/engine/player"
)

func TestOneOfManyBrowsersAtOnceGetsACode(t *testing.T) {
	s := open(t, newPath(t))
	require.NoError(t, s.MakeCode(t.Context(), "ann", "1", noon))
	var (
		group sync.WaitGroup
		won   atomic.Int32
	)
	for i := range 16 {
		group.Go(func() {
			if id, err := s.UseCode(t.Context(), "1", pairing.Taker{Player: "new", Browser: fmt.Sprint(i)}, noon); id == "ann" {
				won.Add(1)
			} else {
				assert.ErrorIs(t, err, pairing.ErrUsed)
			}
		})
	}
	group.Wait()
	assert.EqualValues(t, 1, won.Load())
}

func TestAPlayerHasOneLiveCodeAndFewOthers(t *testing.T) {
	path := newPath(t)
	s := open(t, path)
	for i := range 2 * keptCodes {
		require.NoError(t, s.MakeCode(t.Context(), "ann", pairing.Digits(fmt.Sprint(i)), noon))
	}
	require.NoError(t, s.MakeCode(t.Context(), "bob", "9", noon), "digits that are taken")
	assert.Equal(t, keptCodes, answer[int](t, path, `SELECT count(*) FROM codes`))
	assert.Equal(t, "ann 9", answer[string](t, path, `SELECT group_concat(player || ' ' || digits) FROM codes WHERE NOT cancelled`))
}

func TestAnythingButSettingsIsProgress(t *testing.T) {
	s, ctx := open(t, newPath(t)), t.Context()
	playRound(t, s, "a disc", "4", noon)
	require.NoError(t, s.FinishLesson(ctx, "a lesson", lesson.All()[0].Name))
	require.NoError(t, s.SolvePuzzle(ctx, "a puzzle", "44"))
	require.NoError(t, s.Invite(ctx, Match{"link", match.New("a host", engine.First, noon)}))
	require.NoError(t, s.UpdateMatch(ctx, "link", func(m *match.Match) error { return m.Join("a guest", noon) }))
	update(t, s, "settings", func(p *player.Player) error {
		p.Settings.Language = "de"
		return nil
	})
	for id, want := range map[string]bool{"a disc": true, "a lesson": true, "a puzzle": true, "a host": true, "a guest": true, "settings": false, "nobody": false} {
		sum, err := s.Progress(id)
		require.NoError(t, err)
		assert.Equal(t, want, sum.Any, id)
	}
}
