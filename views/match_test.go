package views

import (
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"fourinarow/engine"
	"fourinarow/engine/match"
)

var _ = exhibit(func(t *testing.T) map[string]Page {
	invitation := match.New("host", engine.First, time.Time{})
	joined := invitation
	require.NoError(t, joined.Join("guest", time.Time{}))
	return map[string]Page{
		"invitation": Match(Visit{Match: invitation, Viewer: "host"}),
		"match":      Match(Visit{Match: joined, Viewer: "guest"}),
	}
})
