package db

import (
	"bytes"
	"encoding/json"
	"fmt"
	"os"
	"testing"

	"github.com/stretchr/testify/require"
)

// The files in testdata/schema8 were written at that schema, and are never made again.
// The download holds every column, so it shows that a later version loses none.
func TestADatabaseOfSchema8OpensWhole(t *testing.T) {
	path := newPath(t)
	require.NoError(t, os.WriteFile(path, contents(t, "testdata/schema8/fourinarow.db"), 0o600))
	var file bytes.Buffer
	require.NoError(t, open(t, path).Export(t.Context(), &file, everybody, noon))
	var then, now any
	require.NoError(t, json.Unmarshal(contents(t, "testdata/schema8/download.json"), &then))
	require.NoError(t, json.Unmarshal(file.Bytes(), &now))
	requireKept(t, "download", then, now)
}

// requireKept allows an object to have gained fields, and nothing else to differ.
func requireKept(t *testing.T, place string, then, now any) {
	t.Helper()
	require.IsType(t, then, now, place)
	switch then := then.(type) {
	case map[string]any:
		for name, value := range then {
			requireKept(t, place+"."+name, value, now.(map[string]any)[name])
		}
	case []any:
		require.Len(t, now, len(then), place)
		for i, value := range then {
			requireKept(t, fmt.Sprintf("%s[%d]", place, i), value, now.([]any)[i])
		}
	default:
		require.Equal(t, then, now, place)
	}
}
