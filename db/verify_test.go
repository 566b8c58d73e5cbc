package db

import (
	"bytes"
	"os"
	"testing"

	"github.com/stretchr/testify/require"
)

func TestVerifyFindsDamageThatOpenCannot(t *testing.T) {
	path := newPath(t)
	s := open(t, path)
	playMatch(t, s, "the-link", "44", noon)
	require.NoError(t, Verify(t.Context(), path))
	require.NoError(t, s.Close())

	// This is the match's entry in an index.
	require.NoError(t, os.WriteFile(path, bytes.Replace(contents(t, path), []byte("annthe-link"), []byte("annthe-lynx"), 1), 0o600))
	open(t, path)
	require.ErrorContains(t, Verify(t.Context(), path), "it is damaged")
}
