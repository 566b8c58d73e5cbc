//go:build long

package main_test

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"regexp"
	"strconv"
	"strings"
	"sync"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"fourinarow/cmd/internal/process"
	"fourinarow/db"
	"fourinarow/engine"
	"fourinarow/handlers/webtest"
)

func TestNothingIsLostOrDoubledWhenTheServerIsKilled(t *testing.T) {
	t.Parallel()
	const kills = 20
	database := newDatabase(t)
	restart := func() *process.Server { return start(t, serving(t, database, "--rate-limit", "0")) }
	server := restart()
	players := make([]*gameActor, 12)
	for i := range players {
		v := newVisitor(t, server, "")
		v.Opponent = []string{webtest.TwoPlayers, "easy"}[i%2]
		players[i] = &gameActor{Client: play(t, v, ""), results: map[engine.Result]int{}, stars: map[string]int{}}
	}
	friends := &matchActor{players: [2]*webtest.Client{play(t, newVisitor(t, server, ""), ""), play(t, newVisitor(t, server, ""), "")}}
	learner := newLessonActor(play(t, newVisitor(t, server, ""), ""))
	mover := &codeActor{home: play(t, newVisitor(t, server, ""), ""), away: newVisitor(t, server, "")}
	var actors []actor
	for _, w := range players {
		actors = append(actors, w)
	}
	actors = append(actors, friends, learner, mover)

	for kill := range kills {
		playUntilKilled(t, server, actors)
		server = restart()
		require.NoError(t, db.Verify(t.Context(), database))
		tables := otherProgram(t, database)
		checkTables(t, tables)
		for _, w := range players {
			w.checkBoard(t, server)
		}
		for _, a := range actors {
			a.visit(server.URL())
			require.NoError(t, a.act(), "the unanswered request, sent again")
		}
		for _, w := range players {
			w.checkRecord(t, server)
		}
		friends.check(t, tables)
		learner.check(t, tables)
		mover.check(t, tables)
		require.NoError(t, tables.Close())
		// This has a player's games judged, which goes on until the next kill.
		require.NoError(t, newVisitor(t, server, players[1+2*(kill%6)].Cookie).Get("/progress?wait=1"))
	}
	for _, w := range players {
		assert.NotEmpty(t, w.results)
	}
	assert.NotZero(t, friends.finished)
	for _, table := range []string{"judged_games", "finished_lessons", "learners", "cards", "codes"} {
		assert.NotZero(t, count(t, otherProgram(t, database), `SELECT count(*) FROM `+table), table)
	}
}

// actor makes one request after another. If one has had no answer, the next is that again.
type actor interface {
	visit(site string)
	act() error
}

// playUntilKilled kills the server in the midst of play, once the first actor has had some answers.
func playUntilKilled(t *testing.T, server *process.Server, actors []actor) {
	var group sync.WaitGroup
	for i, w := range actors {
		group.Go(func() {
			err, untilKill := w.act(), 5+rand.IntN(20)
			for ; err == nil; untilKill-- {
				if i == 0 && untilKill == 0 {
					group.Go(server.Kill)
				}
				err = w.act()
			}
			if !errors.Is(err, webtest.ErrUnanswered) {
				t.Error(err)
				server.Kill()
			}
		})
	}
	group.Wait()
}

// gameActor plays whole games, and remembers all that the server has told it.
type gameActor struct {
	*webtest.Client
	column  engine.Column // of a drop that has had no answer yet
	results map[engine.Result]int
	stars   map[string]int // how often each was announced
}

var cheer = regexp.MustCompile(`New stars?: ([^.]+)\.</p>`)

func (w *gameActor) visit(site string) { w.Site = site }

func (w *gameActor) act() (err error) {
	before, announces := w.Board, true
	switch before.State {
	case "playing":
		if w.column == 0 {
			w.column = webtest.RandomColumn(before.Game)
		}
		err = w.Drop(w.column)
	case "thinking":
		if err = w.Post("/reply", ""); err == nil && !extends(w.Board.Game, before.Game) {
			err = fmt.Errorf("the reply to %q gave %q", before.Game, w.Board.Game)
		}
		announces = false // it repeats the drop's news
	default:
		err = w.NewRound()
	}
	if err != nil {
		return err
	}
	if w.column = 0; !w.Board.Saved {
		return errors.New("the round is not saved")
	}
	if result := w.Board.Game.Board().Result(); result != engine.Unfinished {
		w.results[result]++
	}
	if found := cheer.FindSubmatch(w.Body.Bytes()); found != nil && announces {
		for title := range strings.SplitSeq(string(found[1]), ", ") {
			w.stars[title]++
		}
	}
	return nil
}

func extends(game, by engine.Game) bool {
	return game.Len() == by.Len()+1 && game.Prefix(by.Len()) == by
}

// checkBoard wants the last answered board, or the one that the unanswered request leads to, with any quick reply.
func (w *gameActor) checkBoard(t *testing.T, server *process.Server) {
	answered, stored := w.Board.Game, storedGame(t, server, w.Cookie)
	replied := w.Opponent != webtest.TwoPlayers && w.column != 0 && stored.Len() == answered.Len()+2 && extends(stored.Prefix(answered.Len()+1), answered)
	applied := extends(stored, answered) || replied || answered.Board().Over() && stored.Len() == 0
	require.True(t, stored == answered || applied, "%q was answered, and %q is stored", answered, stored)
}

// checkRecord wants each result once in the stats and once in the history, and each star announced once and kept.
func (w *gameActor) checkRecord(t *testing.T, server *process.Server) {
	tab := newVisitor(t, server, w.Cookie)
	stats, games := page(t, tab, "/stats"), 0
	names := map[engine.Result]string{engine.FirstWins: "easy-wins", engine.SecondWins: "easy-losses", engine.Draw: "easy-draws"}
	if w.Opponent == webtest.TwoPlayers {
		names = map[engine.Result]string{engine.FirstWins: "local-first", engine.SecondWins: "local-second", engine.Draw: "local-draws"}
	}
	for result, name := range names {
		require.Equal(t, strconv.Itoa(w.results[result]), stat(stats, name), name)
		games += w.results[result]
	}

	earned := stats.Find(`[data-earned="true"] strong`).Text()
	for title, times := range w.stars {
		require.Equal(t, 1, times, title)
		require.Contains(t, earned, title)
	}

	listed := 0
	for path := "/history"; path != ""; {
		history := page(t, tab, path)
		listed += history.Find(`a[href^="/history/"]`).Length()
		path = history.Find(`a[rel="next"]`).AttrOr("href", "")
	}
	require.Equal(t, games, listed)
}
