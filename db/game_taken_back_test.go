package db

import (
	"fmt"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"fourinarow/engine/player"
)

func TestOnlyThePlayersLatestDiscsTakenBackAreKept(t *testing.T) {
	s := open(t, newPath(t))
	var want []player.TakenBack
	require.NoError(t, s.writer.do(t.Context(), func(tx *transaction) error {
		require.NoError(t, tx.ensurePlayer("ann"))
		require.NoError(t, tx.ensurePlayer("bob"))
		require.NoError(t, tx.keepTakenBack("bob", player.TakenBack{Game: game(t, "111"), Began: noon}))
		for i := range maxTakenBack + 2 {
			disc := player.TakenBack{Game: game(t, fmt.Sprintf("%d%d%d", 1+i/49, 1+i/7%7, 1+i%7)), Began: noon.Add(time.Duration(i) * time.Second)}
			want = append([]player.TakenBack{disc}, want...)
			require.NoError(t, tx.keepTakenBack("ann", disc))
		}
		return nil
	}))
	kept, err := s.TakenBack("ann")
	require.NoError(t, err)
	assert.Equal(t, want[:maxTakenBack], kept)
	kept, err = s.TakenBack("bob")
	require.NoError(t, err)
	assert.Len(t, kept, 1)
}
