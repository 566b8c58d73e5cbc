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

	// This is the match's row in a list, which then differs from its entry in an index.
	require.NoError(t, os.WriteFile(path, bytes.ReplaceAll(contents(t, path), []byte("the-linkann"), []byte("the-lynxann")), 0o600))
	open(t, path)
	require.ErrorContains(t, Verify(t.Context(), path), "it is damaged")
}
