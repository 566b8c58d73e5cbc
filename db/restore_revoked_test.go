package db

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestARestoreUndoesNoDeletionAndNoSignOut(t *testing.T) {
	s, ctx := open(t, newPath(t)), t.Context()
	addDevice := func(player, device string) {
		require.NoError(t, s.SaveDevice(ctx, Device{ID: device, Player: player, Added: noon, Used: noon}, false))
	}
	for _, id := range []string{"ann", "bob"} {
		playRound(t, s, id, "4453", noon)
		addDevice(id, id+"'s phone")
	}
	backup := backupOf(t, s.file.Path)
	addDevice("ann", "ann's tablet")
	addDevice("ann", "ann's laptop")
	require.NoError(t, s.SignOutOthers(ctx, "ann's laptop", noon))
	_, err := s.DeletePlayer(ctx, "bob", noon)
	require.NoError(t, err)

	path := crash(t, s)
	for range 2 { // the second replaces a database that has never been opened
		_, err = Restore(ctx, path, backup)
		require.NoError(t, err)
	}
	s = open(t, path)
	assert.False(t, isStored(t, s, "bob"))
	for device, player := range map[string]string{"bob's phone": "bob", "ann's phone": "ann", "ann's tablet": "ann"} {
		_, err := s.Identify(player, device)
		require.ErrorIs(t, err, ErrSignedOut, device)
	}
	laptop, err := s.Identify("ann", "ann's laptop")
	require.NoError(t, err)
	assert.Equal(t, "4453", stored(t, s, laptop.Player).Attempt.Line.String())
	assert.Zero(t, answer[int](t, path, `SELECT count(*) FROM secrets WHERE name = 'revoked'`))
}
