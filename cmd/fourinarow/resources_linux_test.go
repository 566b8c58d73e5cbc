package main_test

import (
	"os"
	"os/exec"
	"path/filepath"
	"syscall"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// underLimit has a shell set one of its limits, and then become the command.
func underLimit(limit string, cmd *exec.Cmd) *exec.Cmd {
	cmd.Args = append([]string{"sh", "-c", `ulimit ` + limit + ` && exec "$@"`, "sh", cmd.Path}, cmd.Args[1:]...)
	cmd.Path = "/bin/sh"
	return cmd
}

func TestATableThatCannotBeHadFailsAtTheStart(t *testing.T) {
	t.Parallel()
	const oneGigabyte = "-d 1048576"
	database := newDatabase(t)
	assertFails(t, underLimit(oneGigabyte, serving(t, database, "--table-mb", "1500")), 1, "--table-mb 1500 is too much")
	assertFails(t, underLimit(oneGigabyte, program(t, "solve", "--table-mb", "1500")), 1, "--table-mb 1500 is too much")
	assert.NoFileExists(t, database)
	start(t, underLimit(oneGigabyte, serving(t, database)))
}

func TestADiskErrorPointsToDiskSpace(t *testing.T) {
	t.Parallel()
	database, copied := newDatabase(t), newDatabase(t)
	require.NoError(t, start(t, serving(t, database)).Stop())
	for _, cmd := range []*exec.Cmd{serving(t, database), serving(t, newDatabase(t)), program(t, "backup", "--db", database, copied)} {
		assertFails(t, underLimit("-f 8", cmd), 1, "disk I/O error", "check that the disk has free space")
	}
	assert.NoFileExists(t, copied)
	start(t, serving(t, database))
}

func TestRootRestoresAServicesDatabaseAsTheServices(t *testing.T) {
	t.Parallel()
	const service = 4321
	database, copied, newHost := newDatabase(t), newDatabase(t), newDatabase(t)
	require.NoError(t, start(t, serving(t, database)).Stop())
	if os.Chown(database, service, service) != nil {
		t.Skip("only root can give a file away")
	}
	require.NoError(t, os.Chown(filepath.Dir(newHost), service, service))
	require.Zero(t, finish(t, program(t, "backup", "--db", database, copied)).status)
	for _, path := range []string{database, newHost} {
		require.Zero(t, finish(t, program(t, "restore", "--db", path, copied)).status)
		files, err := filepath.Glob(path + "*")
		require.NoError(t, err)
		require.Contains(t, files, path)
		for _, file := range files {
			info, err := os.Stat(file)
			require.NoError(t, err)
			owner := info.Sys().(*syscall.Stat_t)
			assert.Equal(t, []uint32{service, service}, []uint32{owner.Uid, owner.Gid}, file)
		}
	}
}
