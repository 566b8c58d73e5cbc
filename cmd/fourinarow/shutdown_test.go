//go:build long

package main_test

import (
	"io"
	"net/http"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestStoppingDuringASlowDownloadIsNoFailure(t *testing.T) {
	t.Parallel()
	database := newDatabase(t)
	server := start(t, serving(t, database))
	v := play(t, newVisitor(t, server, ""), "1212121")
	other := otherProgram(t, database)
	_, err := other.Exec(`CREATE TEMP TABLE more AS
			WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < 100000) SELECT history.* FROM history, n;
		UPDATE more SET began = rowid;
		INSERT INTO history SELECT * FROM more`) // more than the system's buffers hold
	require.NoError(t, err)
	require.NoError(t, other.Close())

	request, err := http.NewRequest(http.MethodGet, v.Site+"/data/export", nil)
	require.NoError(t, err)
	request.Header = http.Header{"Cookie": {v.Cookie}, "Accept-Encoding": {"identity"}}
	response, err := v.Transport.RoundTrip(request)
	require.NoError(t, err)
	defer response.Body.Close()
	require.Equal(t, http.StatusOK, response.StatusCode)

	require.NoError(t, server.Stop(), server.Output())
	assert.NotContains(t, server.Output(), "level=")
	_, err = io.Copy(io.Discard, response.Body)
	assert.Error(t, err, "the browser must not take half a file for the whole")
}
