package sqlite

import (
	"bytes"
	"log"
	"os"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestALogThatAReaderPinsIsReportedAndThenEmptied(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		c := newCounters(t)
		var logged bytes.Buffer
		log.SetOutput(&logged) // where the default logger writes
		defer log.SetOutput(os.Stderr)
		release := c.hold(`SELECT * FROM counters`)
		require.NoError(t, c.exec(t.Context(), `INSERT INTO counters VALUES ('large', 0, zeroblob(?))`, maxWALSize))

		time.Sleep(2 * warnAfter * walCheckDelay)
		require.NoError(t, c.increment("ann"))
		assert.Equal(t, 1, strings.Count(logged.String(), "another program keeps a transaction open"))
		assert.Greater(t, c.wal.size(), int64(maxWALSize))

		release()
		time.Sleep(2 * walCheckDelay)
		assert.Zero(t, c.wal.size())

		var timeout int64
		require.NoError(t, c.Tx.Row([]any{&timeout}, `PRAGMA busy_timeout`))
		assert.Equal(t, busyTimeout.Milliseconds(), timeout, "jobs wait for a lock as long as before")
	})
}
