package main_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// Nobody subscribes, so nothing is sent.
func TestNotificationsAreOfferedUnlessTheHostTurnsThemOff(t *testing.T) {
	t.Parallel()
	for flag, offered := range map[string]bool{"--no-push=false": true, "--no-push": false} {
		host := newVisitor(t, start(t, serving(t, newDatabase(t), flag)), "")
		require.NoError(t, host.Get("/"))
		_, hasKey := page(t, host, invite(t, host)).Find("#push").Attr("data-server-key")
		assert.Equal(t, offered, hasKey, flag)
	}
}
