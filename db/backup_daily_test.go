package db

import (
	"os"
	"path/filepath"
	"slices"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestDailyBackupsKeepTheLastSevenAndNothingOfOthers(t *testing.T) {
	s, folder := open(t, newPath(t)), filepath.Join(t.TempDir(), "new", "backups")
	backUp := func(s *Store, day int) []string {
		latest, err := s.BackupDaily(t.Context(), folder, noon.AddDate(0, 0, day))
		require.NoError(t, err)
		assert.False(t, latest.IsZero())
		return filesBeside(t, filepath.Join(folder, "any"))
	}
	playRound(t, s, "ann", "4453", noon)
	first := backUp(s, 0)
	require.Len(t, first, 1)
	assert.Regexp(t, `^fourinarow-2027-01-15-[0-9a-f]{6}\.db$`, first[0])
	assertMode(t, 0o700, folder)
	assertMode(t, 0o600, filepath.Join(folder, first[0]))
	playRound(t, s, "ann", "12", noon)
	assert.Equal(t, first, backUp(s, 0))
	assert.Equal(t, "4453", annsGame(t, backupOf(t, filepath.Join(folder, first[0]))), "a day has one copy")

	others := []string{"fourinarow-2020-01-01.db", first[0] + ".keep", "notes.partial-1"}
	for _, name := range append(others, first[0]+".partial-1") {
		require.NoError(t, os.WriteFile(filepath.Join(folder, name), nil, 0o600))
		require.NoError(t, os.Chtimes(filepath.Join(folder, name), time.Time{}, noon.AddDate(0, 0, -1)))
	}
	others = slices.DeleteFunc(backUp(open(t, newPath(t)), -30), func(name string) bool { return name == first[0] || name == first[0]+".partial-1" })
	require.Len(t, others, 4, "with another database's copy")

	var days []string
	for day := range 9 {
		files := backUp(s, 1+day)
		require.Subset(t, files, others)
		days = slices.DeleteFunc(files, func(name string) bool { return slices.Contains(others, name) })
	}
	require.Len(t, days, DailyBackups)
	assert.Contains(t, days[0], "2027-01-18")
	assert.Contains(t, days[6], "2027-01-24")
	assert.Contains(t, backUp(s, 0), first[0], "the clock has been put back")
}

func TestAFailedDailyBackupRemovesNoCopy(t *testing.T) {
	path, folder := usedDatabase(t, "1212121"), t.TempDir()
	s := open(t, path)
	var latest time.Time
	for day := range DailyBackups {
		var err error
		latest, err = s.BackupDaily(t.Context(), folder, noon.AddDate(0, 0, day))
		require.NoError(t, err)
	}
	require.NoError(t, s.Close())
	overwriteRootPage(t, path, "history")
	before := filesBeside(t, filepath.Join(folder, "any"))

	still, err := open(t, path).BackupDaily(t.Context(), folder, noon.AddDate(0, 1, 0))
	require.ErrorContains(t, err, "it is damaged")
	assert.Equal(t, latest, still)
	assert.Equal(t, before, filesBeside(t, filepath.Join(folder, "any")))
}
