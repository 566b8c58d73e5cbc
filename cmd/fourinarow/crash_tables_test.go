//go:build long

package main_test

import (
	"context"
	"database/sql"
	"fmt"
	"testing"

	"github.com/stretchr/testify/require"

	"fourinarow/engine"
	"fourinarow/engine/lesson"
	"fourinarow/engine/puzzle"
	"fourinarow/engine/solver"
	"fourinarow/handlers/webtest"
	"fourinarow/views"
)

func count(t *testing.T, tables *sql.DB, query string, args ...any) (n int) {
	t.Helper()
	require.NoError(t, tables.QueryRow(query, args...).Scan(&n), query)
	return n
}

// checkTables wants nothing that belongs together to be half written.
func checkTables(t *testing.T, tables *sql.DB) {
	for broken, query := range map[string]string{
		"a row without its owner": `SELECT count(*) FROM pragma_foreign_key_check`,
		"a match that is not on its players' shelves": `SELECT count(*) FROM matches m
			WHERE 1 + joined != (SELECT count(*) FROM shelves s WHERE s.link = m.link AND s.moved = m.moved)`,
		"a game that is not in both histories": `SELECT count(*) FROM matches m
			WHERE 2 * (result != 0) != (SELECT count(*) FROM linked_games g WHERE g.link = m.link)`,
		"a game that is not in the rivals' score": `SELECT (SELECT total(wins + losses + draws) FROM rivals) != (SELECT count(*) FROM linked_games)`,
		"a solved puzzle without its card": `SELECT count(*) FROM solved_puzzles s
			WHERE NOT EXISTS (SELECT 1 FROM cards c JOIN learners USING (player) WHERE c.player = s.player AND position = puzzle)`,
		"a card from a game that is not judged": `SELECT count(*) FROM cards c
			WHERE played != 0 AND NOT EXISTS (SELECT 1 FROM judged_games j WHERE (j.player, j.began) = (c.player, c.began))`,
	} {
		require.Zero(t, count(t, tables, query), broken)
	}
}

// matchActor plays one timed match by link after another, each under new nicknames.
type matchActor struct {
	players  [2]*webtest.Client
	link     string        // of the match being played
	board    webtest.Board // as last answered, once it is joined
	finished int
}

func (p *matchActor) visit(site string) { p.players[0].Site, p.players[1].Site = site, site }

func (p *matchActor) act() (err error) {
	const game = "1212121"
	host, guest := p.players[0], p.players[1]
	switch discs := p.board.Game.Len(); {
	case p.link == "":
		if err = host.Submit("/invite", fmt.Sprintf("host=first&timer=1d&invite=%d&nickname=Ada%[1]d", p.finished)); err == nil {
			p.link = host.Header.Get("HX-Redirect")
		}
	case p.board.State == "":
		if err = guest.Submit(p.link+"/join", fmt.Sprint("nickname=Bo", p.finished)); err == nil {
			p.board = guest.Board
		}
	default:
		mover := p.players[discs%2]
		mover.Board = p.board
		if err = mover.Post(p.link, "column="+game[discs:discs+1]); err != nil {
			return err
		}
		if p.board = mover.Board; p.board.Game.String() != game[:discs+1] {
			return fmt.Errorf("disc %d of a match gave %q", discs+1, p.board.Game)
		}
		if p.board.Game.Board().Over() {
			p.link, p.board, p.finished = "", webtest.Board{}, p.finished+1
		}
	}
	return err
}

func (p *matchActor) check(t *testing.T, tables *sql.DB) {
	require.Equal(t, p.finished, count(t, tables, `SELECT count(*) FROM matches WHERE result != 0`))
	if p.board.State != "" {
		require.Equal(t, 1, count(t, tables, `SELECT count(*) FROM matches WHERE result = 0 AND game = ? AND timer != 0`, p.board.Game.String()))
		require.Equal(t, 2, count(t, tables, `SELECT count(*) FROM nicknames WHERE name IN ('Ada' || ?1, 'Bo' || ?1)`, p.finished))
	}
}

// lessonActor solves the lessons' positions and the puzzles that take one move, round and round.
type lessonActor struct {
	*webtest.Client
	solver *solver.Solver
	tasks  []posedTask
	solved int
}

type posedTask struct {
	path  string
	start engine.Game
}

func newLessonActor(v *webtest.Client) *lessonActor {
	p := &lessonActor{Client: v, solver: solver.New(solver.Options{TableBytes: 4 << 20})}
	for _, l := range lesson.All() {
		for i, e := range l.Exercises {
			if e.Moves <= 1 {
				p.tasks = append(p.tasks, posedTask{views.LessonPlace{Lesson: l, At: i + 1}.Path(), e.Start})
			}
		}
	}
	for _, save := range puzzle.ByGrade(puzzle.Save) {
		p.tasks = append(p.tasks, posedTask{"/puzzles/" + save.ID(), save.Start})
	}
	return p
}

func (p *lessonActor) visit(site string) { p.Site = site }

func (p *lessonActor) act() error {
	task := p.tasks[p.solved%len(p.tasks)]
	column, err := p.solver.Best(context.Background(), task.start.Board(), 1)
	if err == nil {
		err = p.Submit(task.path, fmt.Sprintf("moves=%s&column=%d", task.start, column))
	}
	if err == nil {
		p.solved++
	}
	return err
}

func (p *lessonActor) check(t *testing.T, tables *sql.DB) {
	require.Equal(t, min(p.solved, len(p.tasks)), count(t, tables, `SELECT count(*) + (SELECT count(*) FROM solved_exercises) FROM solved_puzzles`))
}
