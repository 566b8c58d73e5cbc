package db

import (
	"fmt"
	"io"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// allowedScans are the steps of a query plan that read everything, each with the reason why that stays cheap.
var allowedScans = map[string]string{
	"SCAN secrets": "it has a few rows",
	"SCAN matches USING INDEX running_timers": "the index holds only the matches whose timer runs, and each is wanted",
}

// harmlessScan is one of rows that the statement itself has made.
var harmlessScan = regexp.MustCompile(`^SCAN (\(subquery-\d+\)|(\d+ )?CONSTANT ROWS?|\d+-ROW VALUES CLAUSE|\w+ VIRTUAL TABLE)`)

func planOf(s *Store, statement string) ([]string, error) {
	return list(s.reads, func(step *string) []any { return []any{new(int), new(int), new(int), step} },
		`EXPLAIN QUERY PLAN `+statement, make([]any, strings.Count(statement, "?"))...)
}

// scans is the steps of a plan that read a whole table or index.
func scans(plan []string) (found []string) {
	for _, step := range plan {
		name, scan := strings.CutPrefix(step, "SCAN ")
		made := slices.Contains(plan, "MATERIALIZE "+name) || slices.Contains(plan, "CO-ROUTINE "+name)
		if scan && !made && !harmlessScan.MatchString(step) && allowedScans[step] == "" || strings.Contains(step, "AUTOMATIC") {
			found = append(found, step)
		}
	}
	return found
}

// statementsOf is what the store has run, but for what a test ran through it to fill a table.
func statementsOf(s *Store) (statements []string) {
	for _, script := range slices.Concat(s.reads.Prepared(), s.writer.tx.Prepared()) {
		for statement := range strings.SplitSeq(script, ";") {
			if dataStatement.MatchString(statement) && !strings.Contains(testSources(), statement) {
				statements = append(statements, statement)
			}
		}
	}
	return statements
}

var testSources = sync.OnceValue(func() (all string) {
	names, _ := filepath.Glob("*_test.go") // the pattern is valid
	for _, name := range names {
		source, _ := os.ReadFile(name) // if it cannot be read, its statements are checked too
		all += string(source)
	}
	return all
})

var dataStatement = regexp.MustCompile(`^\s*(SELECT|WITH|INSERT|REPLACE|UPDATE|DELETE)\b`)

var explained sync.Map // by their text

// assertNoScans ends every test that opens a store, so any statement that a test runs is checked.
func assertNoScans(t *testing.T, s *Store) {
	for _, statement := range statementsOf(s) {
		if _, done := explained.Load(statement); done {
			continue
		}
		if plan, err := planOf(s, statement); err == nil { // the test may have closed or damaged the database
			explained.Store(statement, true)
			assert.Empty(t, scans(plan), "add an index, or a reason to allowedScans, for: %s", statement)
		}
	}
}

func TestNoStatementScansATableThatGrows(t *testing.T) {
	s, tables := withEverything(t, "")
	require.NoError(t, s.Export(t.Context(), io.Discard, everybody, noon))
	joinPlayers(t, s, friend, everybody)
	_, err := s.DeletePlayer(t.Context(), friend, noon)
	require.NoError(t, err)

	var steps []string
	for _, statement := range statementsOf(s) {
		plan, err := planOf(s, statement)
		require.NoError(t, err, statement)
		assert.Empty(t, scans(plan), statement)
		steps = append(steps, plan...)
	}
	for _, table := range tables.tables() {
		assert.Contains(t, strings.Join(steps, "\n"), "SEARCH "+table+" ", "no statement here reads it")

		whole, err := planOf(s, `SELECT * FROM `+table)
		require.NoError(t, err)
		assert.NotEmpty(t, scans(whole), "the check sees a scan of %s", table)

		// Deleting a row looks for those that refer to it.
		for _, columns := range tables.words(`SELECT group_concat(columns, ' ')
			FROM (SELECT group_concat("from") AS columns FROM pragma_foreign_key_list(?) GROUP BY id)`, table) {
			lookup := fmt.Sprintf(`SELECT 1 FROM %s WHERE (%s) = (%s)`, table, columns, slots(columns))
			plan, err := planOf(s, lookup)
			require.NoError(t, err)
			assert.Empty(t, scans(plan), lookup)
		}
	}
}
