package sqlite

import (
	"os"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"
)

// Taking its own log from a database would lose answered moves, so that must never happen, however the log ends.
func TestADatabasesOwnLogIsNeverForeign(t *testing.T) {
	c := newCounters(t)
	other, err := Connect(c.path, "_pragma=synchronous(OFF)")
	require.NoError(t, err)
	defer other.Close()
	require.NoError(t, second(c.Conn.ExecContext(t.Context(), `PRAGMA synchronous = OFF; PRAGMA wal_autocheckpoint = 20`)))
	crashed := filepath.Join(t.TempDir(), "crashed.db")

	steps := []func() error{
		func() error { return c.increment("ann") },
		func() error {
			return c.exec(t.Context(), `REPLACE INTO counters VALUES ('large', 0, randomblob(20000))`)
		},
		func() error { return c.exec(t.Context(), `DELETE FROM counters WHERE name = 'large'`) },
		func() error { return c.Vacuum(t.Context(), `DELETE FROM counters WHERE name = 'ann'`) },
		func() error { return second(other.Exec(`REPLACE INTO counters VALUES ('other', 0, randomblob(9000))`)) },
		func() error { return second(other.Exec(`PRAGMA wal_checkpoint(PASSIVE)`)) },
	}
	rapid.Check(t, func(t *rapid.T) {
		for _, step := range rapid.SliceOfN(rapid.IntRange(0, len(steps)-1), 1, 4).Draw(t, "steps") {
			require.NoError(t, steps[step]())
		}
		var database, log []byte
		require.NoError(t, c.Do(t.Context(), func() (err error) { // so that no truncation comes between
			if database, err = os.ReadFile(c.path); err == nil {
				log, err = os.ReadFile(c.path + "-wal")
			}
			return err
		}))
		require.NoError(t, os.WriteFile(crashed, database, 0o600))
		log = append(log, make([]byte, rapid.IntRange(0, 5000).Draw(t, "torn"))...)
		require.NoError(t, os.WriteFile(crashed+"-wal", log, 0o600))
		foreign, err := HasForeignLog(crashed)
		require.NoError(t, err)
		require.False(t, foreign)
	})
}

func second[T any](_ T, err error) error { return err }

func TestOnlyACommitThatChangesSomethingIsStamped(t *testing.T) {
	c := newCounters(t)
	require.NoError(t, c.increment("ann"))
	require.NoError(t, c.exec(t.Context(), `DELETE FROM counters WHERE name = 'nobody'`))
	require.NoError(t, c.increment("ann"))

	stamps, _, err := readStamps(c.path + "-wal")
	require.NoError(t, err)
	require.Len(t, stamps, 3, "the table and two changes")
	assert.Equal(t, stamps[1]&0xffff, stamps[2]>>16)
}
