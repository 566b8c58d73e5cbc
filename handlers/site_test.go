package handlers

import (
	"bytes"
	"context"
	"database/sql"
	"errors"
	"fmt"
	"log/slog"
	"net/http"
	"strings"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"fourinarow/db"
	"fourinarow/db/dbtest"
	"fourinarow/engine"
	"fourinarow/engine/solver"
)

// Games that the tests share.
const (
	firstWins  = "1212121"
	secondWins = "12121232"
	drawn      = "257771314744647214154617633623313656555222"
	// In lateGame the first seat wins in 3 with column 6, and loses with 1, 3 or 5.
	// It is solved at once, with or without an opening book.
	lateGame = "4224764474437772223275655666"
)

// site is a server with a real database, on a network in memory.
type site struct {
	*Server
	t       testing.TB
	options Options
	path    string
	network *network
	web     *http.Server
	logged  lockedBuffer
}

// onSite runs a test in parallel with others, and on virtual time: sleeping costs nothing,
// no search runs out of time on a busy machine, and a goroutine that is left behind fails the test.
func onSite(t *testing.T, options Options, test func(*testing.T, *site)) {
	t.Helper()
	if _, already := parallelTests.LoadOrStore(t, true); !already {
		t.Parallel()
	}
	onSiteAlone(t, options, test)
}

// parallelTests lets a test use several sites, since Parallel may be called only once.
var parallelTests sync.Map

// onSiteAlone is onSite for a test that measures the whole process, as by counting goroutines.
func onSiteAlone(t *testing.T, options Options, test func(*testing.T, *site)) {
	t.Helper()
	synctest.Test(t, func(t *testing.T) { test(t, newSite(t, options)) })
}

// inBothModes runs a test with a browser on the game page, with JavaScript on and then off.
func inBothModes(t *testing.T, test func(*testing.T, *site, *browser)) {
	t.Helper()
	for name, scripted := range map[string]bool{"htmx": true, "plain": false} {
		t.Run(name, func(t *testing.T) {
			onSite(t, Options{}, func(t *testing.T, s *site) { test(t, s, s.browser(scripted).open("/")) })
		})
	}
}

func newSite(t testing.TB, options Options) *site {
	t.Helper()
	s := &site{t: t, options: options, path: dbtest.New(t), network: &network{}}
	if s.options.TableBytes == 0 {
		s.options.TableBytes = 1 << 20
	}
	s.options.Logger = slog.New(slog.NewTextHandler(&s.logged, &slog.HandlerOptions{Level: slog.LevelDebug}))
	s.start()
	t.Cleanup(func() {
		s.stop()
		assert.NotRegexp(t, `msg="(a \w+ failed|http: )`, s.logged.String())
	})
	return s
}

func (s *site) start() {
	store, err := db.Open(context.Background(), s.path)
	require.NoError(s.t, err)
	s.Server, err = New(store, s.options)
	require.NoError(s.t, err)
	web := &http.Server{Handler: s.Server, ReadTimeout: 10 * time.Second, WriteTimeout: 30 * time.Second}
	web.ErrorLog = slog.NewLogLogger(s.options.Logger.Handler(), slog.LevelError)
	web.RegisterOnShutdown(s.CloseStreams)
	listener := s.network.listen()
	go func(site *Server) { _ = site.Serve(web, listener) }(s.Server) // it always ends with an error
	s.web = web
}

func (s *site) stop() {
	err := s.web.Shutdown(context.Background())
	s.Close()
	assert.NoError(s.t, errors.Join(err, s.Store.Close()))
}

func (s *site) restart() {
	s.stop()
	s.start()
}

// computerFollows makes the computer play its moves of that game, whatever the player does.
func (s *site) computerFollows(game string) {
	s.game.opponent = func(_ context.Context, _ *solver.Solver, _ engine.Opponent, b engine.Board, _ uint64) (engine.Column, error) {
		return engine.Column(game[b.Count()] - '0'), nil
	}
}

// database is a connection of the test's own.
func (s *site) database() *sql.DB {
	pool, err := sql.Open("sqlite", s.path)
	require.NoError(s.t, err)
	pool.SetMaxOpenConns(1)
	s.t.Cleanup(func() { pool.Close() })
	return pool
}

// fillDisk makes every write fail, and leaves reading as it is.
func (s *site) fillDisk() (repair func()) {
	var tables, create, drop string
	pool := s.database()
	require.NoError(s.t, pool.QueryRow(`SELECT group_concat(name, ' ') FROM sqlite_schema WHERE type = 'table' AND name NOT LIKE 'sqlite%'`).Scan(&tables))
	for table := range strings.FieldsSeq(tables) {
		for _, write := range []string{"INSERT", "UPDATE", "DELETE"} {
			create += fmt.Sprintf("CREATE TRIGGER %s_%s BEFORE %[2]s ON %[1]s BEGIN SELECT RAISE(FAIL, 'disk full'); END;", table, write)
			drop += fmt.Sprintf("DROP TRIGGER %s_%s;", table, write)
		}
	}
	run := func(statements string) {
		_, err := pool.Exec(statements)
		require.NoError(s.t, err)
	}
	run("BEGIN;" + create + "COMMIT")
	return func() { run("BEGIN;" + drop + "COMMIT") }
}

// writes reports whether the server changes the database during the action.
func (s *site) writes(action func()) bool {
	pool := s.database()
	version := func() (n int) {
		require.NoError(s.t, pool.QueryRow("PRAGMA data_version").Scan(&n))
		return n
	}
	before := version()
	action()
	return version() != before
}

type lockedBuffer struct {
	mu     sync.Mutex
	buffer bytes.Buffer
}

func (b *lockedBuffer) Write(p []byte) (int, error) {
	b.mu.Lock()
	defer b.mu.Unlock()
	return b.buffer.Write(p)
}

func (b *lockedBuffer) String() string {
	b.mu.Lock()
	defer b.mu.Unlock()
	return b.buffer.String()
}

func (b *lockedBuffer) reset() {
	b.mu.Lock()
	defer b.mu.Unlock()
	b.buffer.Reset()
}
