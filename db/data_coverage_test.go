package db

import (
	"database/sql"
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"fourinarow/engine"
	"fourinarow/engine/attempt"
	"fourinarow/engine/dragon"
	"fourinarow/engine/exercise"
	"fourinarow/engine/lesson"
	"fourinarow/engine/match"
	"fourinarow/engine/player"
	"fourinarow/engine/room"
	"fourinarow/engine/swiss"
	"fourinarow/engine/train"
)

// These tests take the tables and columns from the schema. A new one fails them until
// storeEverything fills it and the download, Delete and a join cover it, or it is excused here.

// impersonal tables hold nothing of any player.
var impersonal = []string{"secrets", "goose_db_version", "sqlite_sequence", "signed_out"}

// withheld columns are not in the download.
var withheld = map[string]string{
	"codes.digits":                  "it may still work",
	"codes.link":                    "it is a match's link",
	"rooms.code":                    "it may still work",
	"matches.room":                  "it is a room's link",
	"room_games.link":               "it is a match's link",
	"room_games.number":             "it only keeps the order",
	"devices.id":                    "it is part of a cookie",
	"recovery_keys.hash":            "it only serves to find the key",
	"rivals.number":                 "it only stands for the row in pages",
	"matches.version":               "it only counts changes",
	"push_subscriptions.endpoint":   "it reaches the browser",
	"push_subscriptions.p256dh":     "it is a key",
	"push_subscriptions.auth":       "it is a key",
	"push_subscriptions.not_before": "it is the push service's state",
	"push_queue.device":             "the queue only points at matches, until it is sent",
	"push_queue.link":               "likewise",
	"push_queue.version":            "likewise",
	"push_queue.due":                "likewise",
	"push_queue.attempts":           "likewise",
	"matches.due":                   "it follows from the rest",
	"shelves.shelf":                 "it follows from the match",
	"shelves.moved":                 "it follows from the match",
	"history.offline_id":            "it only tells a game that is sent twice",
}

// keepersOwn columns of `players` are not joined: the round, the settings, Match me and their bookkeeping stay the keeper's.
var keepersOwn = strings.Fields(`id revision resumes origin stats_resets stars_resets last_action
	began mode level side seed line cursor preset start dropped practice paused first_game first_practice active ticked
	hint_column hint_reason hint_cells hint_fact warning sitting_first sitting_second sitting_draws sitting_played
	next_mode next_level next_side next_match_me yellow_first theme sound no_shortcuts language warn sound_offered
	match_me match_reached match_direction match_turned match_practice_win step_why step_from step_to run_opponent run_wins run_losses`)

const (
	everybody = "EVERYTHINGSSECRETIDENTITY2"
	friend    = "THEFRIENDSSECRETIDENTITY22"
)

// storeEverything gives a player rows in every table, in states in which each column matters.
func storeEverything(t *testing.T, s *Store) {
	t.Helper()
	s.writer.hurry(t)
	ctx, rung := t.Context(), attempt.Matchup{}.Against(engine.OnRung(5))
	playRound(t, s, everybody, "1212121", noon)
	for _, matchup := range []attempt.Matchup{{Level: engine.Hard}, rung, rung} {
		update(t, s, everybody, func(p *player.Player) error { return p.PlayFrom(game(t, "121212"), matchup, 1, noon) })
		update(t, s, everybody, func(p *player.Player) error { return p.Drop(p.Seen(), 1, noon) })
	}
	require.NoError(t, s.writer.do(ctx, func(tx *transaction) error {
		return tx.keepTakenBack(everybody, player.TakenBack{Game: game(t, "12123"), Began: noon})
	}))
	update(t, s, everybody, func(p *player.Player) error {
		a := &p.Attempt
		a.Cursor, a.Matchup, a.Hint = 6, attempt.Matchup{Level: engine.Hard}, attempt.Hint{Column: 1, Sentence: "It wins."}
		p.Choice, p.Settings.Language = attempt.Matchup{Level: engine.Perfect}, "de"
		p.MatchMe = player.MatchMe{Reached: engine.OnRung(6), Direction: 1}
		p.LastStep = player.RungChange{Why: player.Won, From: engine.OnRung(4), To: engine.OnRung(6)}
		p.Wins = [2]string{"1212121", "3434343"}
		p.Run = player.Run{Opponent: engine.OnRung(5), Wins: 2}
		return nil
	})

	phone := Device{ID: "secret-phone", Player: everybody, Added: noon, Used: noon}
	require.NoError(t, s.SaveDevice(ctx, phone, false))
	require.NoError(t, s.Subscribe(ctx, Subscription{phone.ID, "secret-endpoint", "secret-key", "secret-auth", "en", "https://four.example"}, noon))
	for i, people := range [][2]string{{everybody, friend}, {friend, everybody}} {
		link := fmt.Sprint("secret-link-", i)
		require.NoError(t, s.SetNickname(ctx, people[0], []string{"Ada", "Bo <3"}[i]))
		require.NoError(t, s.Invite(ctx, Match{link, match.Invite(people[0], engine.First, match.Terms{}, noon)}))
		require.NoError(t, s.UpdateMatch(ctx, link, func(m *match.Match) error { return m.Do(people[1], match.Command{Action: match.Join}, noon) }))
		require.NoError(t, s.UpdateMatch(ctx, link, func(m *match.Match) error {
			return m.Do(friend, match.Command{Action: match.Resign, Seen: m.Seen()}, noon)
		}))
	}
	require.NoError(t, s.Invite(ctx, Match{"secret-link-2", match.Invite(friend, engine.First, match.Terms{Challenged: everybody}, noon)}))
	require.NoError(t, s.Invite(ctx, Match{"secret-link-3", match.Invite(everybody, engine.First, match.Terms{}, noon)}))
	require.NoError(t, s.UpdateMatch(ctx, "secret-link-3", func(m *match.Match) error {
		err := m.Do(friend, match.Command{Action: match.Join}, noon)
		m.Game = game(t, "44")
		return err
	}))

	judged := history(t, s, everybody)[2].Began
	storeRoom(t, s)
	fault := train.Card{Position: game(t, "1212"), Played: 3, Began: judged, Due: 1}
	require.NoError(t, s.SaveFindings(ctx, everybody, judged, train.Findings{Blunders: 1, Lessons: []lesson.Name{lesson.All()[0].Name}}, []train.Card{fault}))
	require.NoError(t, s.FinishLesson(ctx, everybody, lesson.All()[0].Name))
	require.NoError(t, s.SolveExercise(ctx, everybody, lesson.Blocking, "43454"))
	require.NoError(t, s.RecordDragon(ctx, everybody, dragon.Game{Stage: 1, Seed: 2}, exercise.Attempt{Status: exercise.Solved}, noon))
	require.NoError(t, s.SetTimeZone(ctx, everybody, "Asia/Tokyo"))
	require.NoError(t, s.RecordOutcome(ctx, everybody, train.DayOf(noon).Puzzle().Start, train.Event{Status: exercise.Solved, At: noon}))
	require.NoError(t, s.SaveDevice(ctx, Device{ID: "secret-device", Player: everybody, Browser: "Firefox", System: "Android", Added: noon, Used: noon}, false))
	require.NoError(t, s.MakeCode(ctx, "secret-device", "111222333444", "", noon))
	require.NoError(t, s.writer.tx.exec(`UPDATE codes SET used = made`))
	require.NoError(t, s.MakeCode(ctx, "secret-device", "555666777888", "secret-link-0", noon.Add(time.Minute)))
	require.NoError(t, s.writer.tx.exec(`INSERT INTO recovery_keys VALUES (?1, x'01', ?2); INSERT INTO joined_players VALUES (?1, 8, ?2)`, everybody, noon.UnixMicro()))
}

// storeRoom has the player host a room that the friend is in, with a result from each seat.
func storeRoom(t *testing.T, s *Store) {
	require.NoError(t, s.OpenRoom(t.Context(), "secret-room", everybody, room.Terms{Timer: match.FifteenSeconds, Rounds: 3}, noon))
	_, err := s.UpdateRoom(t.Context(), "secret-room", noon, func(r *room.Room) error {
		r.Round, r.Games = 1, []room.Game{{Game: swiss.Game{First: 1, Result: swiss.Bye}, Round: 1}, {Game: swiss.Game{First: 2, Second: 1, Result: swiss.Bye}, Round: 1}}
		return errors.Join(r.Join(everybody, "Ada in class"), r.Join(friend, "Bo in class"))
	})
	require.NoError(t, err)
}

// schema is another program's view of the tables that hold players' data.
type schema struct {
	*sql.DB
	t *testing.T
}

func schemaOf(t *testing.T, path string) schema {
	s := schema{meddle(t, path), t}
	s.SetMaxOpenConns(1)
	s.run(`PRAGMA synchronous = OFF`)
	return s
}

func (s schema) run(script string) {
	_, err := s.Exec(script)
	require.NoError(s.t, err)
}

func (s schema) words(query string, args ...any) []string {
	var text sql.NullString
	require.NoError(s.t, s.QueryRow(query, args...).Scan(&text))
	return strings.Fields(text.String)
}

func (s schema) tables() []string {
	all := s.words(`SELECT group_concat(name, ' ') FROM sqlite_schema WHERE type = 'table'`)
	return slices.DeleteFunc(all, func(table string) bool { return slices.Contains(impersonal, table) })
}

func (s schema) columns(table string) []string {
	return s.words(`SELECT group_concat(name, ' ') FROM pragma_table_info(?)`, table)
}

func (s schema) holds(table, condition string, args ...any) bool {
	return len(s.words(`SELECT max('yes') FROM `+table+` WHERE `+condition, args...)) > 0
}

// names reports whether the id is anywhere in the table.
func (s schema) names(table, id string) bool {
	return s.holds(table, `instr(concat(`+strings.Join(s.columns(table), ", ")+`), ?)`, id)
}

// otherValues are tried in turn. Some will not suit a column, or its index.
var otherValues = []string{
	`iif(? = 0, 1, 0)`, `? + 1000000000`, `? || '3'`, `substr(?, 1, 3)`, `'123'`, `'{"easy-wins":9}'`, `'["other"]'`, `'1 0 0 0 0'`, `'3 0 0 0 0'`,
	`'` + string(openThree.Idea) + ` 1 326 2 2,1 2 4000 80'`,
}

// notDownloaded lists the columns to which no change shows in the download.
func notDownloaded(s *Store, tables schema) (missing []string) {
	download := func() (string, error) {
		var file strings.Builder
		err := s.Export(tables.t.Context(), &file, everybody, noon)
		return file.String(), err
	}
	before, err := download()
	require.NoError(tables.t, err)
	for _, table := range tables.tables() {
		tables.run(`CREATE TEMP TABLE kept AS SELECT * FROM ` + table)
		for _, column := range tables.columns(table) {
			shows := func(value string) bool {
				defer tables.run(fmt.Sprintf(`DELETE FROM %s; INSERT INTO %[1]s SELECT * FROM kept`, table))
				if _, err := tables.Exec(fmt.Sprintf(`UPDATE %s SET %s = %s`, table, column, strings.ReplaceAll(value, "?", column))); err != nil {
					return false
				}
				after, err := download()
				return err == nil && after != before
			}
			if name := table + "." + column; withheld[name] == "" && !slices.ContainsFunc(otherValues, shows) {
				missing = append(missing, name)
			}
		}
		tables.run(`DROP TABLE kept`)
	}
	return missing
}

// notDeleted lists the tables that still name the player after Delete, or keep anything once the friend has gone too.
func notDeleted(s *Store, tables schema) (missing []string) {
	t := tables.t
	for _, table := range tables.tables() {
		require.True(t, tables.holds(table, "true"), "storeEverything leaves %s empty", table)
	}
	_, err := s.DeletePlayer(t.Context(), everybody, noon)
	require.NoError(t, err)
	for _, table := range tables.tables() {
		if tables.names(table, everybody) {
			missing = append(missing, table)
		}
	}
	_, err = s.DeletePlayer(t.Context(), friend, noon)
	require.NoError(t, err)
	for _, table := range tables.tables() {
		if tables.holds(table, "true") && !slices.Contains(missing, table) {
			missing = append(missing, table)
		}
	}
	return missing
}

// notJoined gives everything to a newcomer. It lists the tables that lose rows or still name
// the player, and the columns of `players` whose value does not arrive.
func notJoined(s *Store, tables schema) (missing []string) {
	const keeper = "THEKEEPERSSECRETIDENTITY22"
	count := func(table string) (n int) {
		require.NoError(tables.t, tables.QueryRow(`SELECT count(*) FROM `+table).Scan(&n))
		return n
	}
	require.NoError(tables.t, s.writer.do(tables.t.Context(), func(tx *transaction) error { return tx.ensurePlayer(keeper) }))
	tables.run(`CREATE TEMP TABLE was AS SELECT * FROM players`)
	before := map[string]int{"players": -1}
	for _, table := range tables.tables() {
		before[table] += count(table)
	}
	joinPlayers(tables.t, s, keeper, everybody)
	for _, table := range tables.tables() {
		if count(table) < before[table] || tables.names(table, everybody) {
			missing = append(missing, table)
		}
	}
	for _, column := range tables.columns("players") {
		arrived := fmt.Sprintf(`id = ?1 AND %s = (SELECT %[1]s FROM was WHERE id = ?2) AND %[1]s != (SELECT %[1]s FROM was WHERE id = ?1)`, column)
		if !slices.Contains(keepersOwn, column) && !tables.holds("players", arrived, keeper, everybody) {
			missing = append(missing, "players."+column)
		}
	}
	return missing
}

// withEverything opens a database that storeEverything has filled, and then runs a script on it.
func withEverything(t *testing.T, script string) (*Store, schema) {
	path := newPath(t)
	s := open(t, path)
	storeEverything(t, s)
	tables := schemaOf(t, path)
	tables.run(script)
	return s, tables
}

func TestTheDownloadDeleteAndJoinCoverTheWholeSchema(t *testing.T) {
	s, tables := withEverything(t, "")
	listed := []string{"players"}
	for _, table := range playerTables {
		listed = append(listed, table.name)
	}
	assert.ElementsMatch(t, tables.tables(), listed, "playerTables")
	assert.Empty(t, notDownloaded(s, tables), "columns that the download lacks")
	assert.Empty(t, notDeleted(s, tables), "tables that Delete leaves")
	assert.Empty(t, notJoined(withEverything(t, "")), "tables and columns that a join loses")
}

func TestATableOrColumnThatIsNotCoveredIsFound(t *testing.T) {
	const additions = `ALTER TABLE players ADD COLUMN mood INTEGER NOT NULL DEFAULT 0;
		CREATE TABLE diaries (author TEXT); INSERT INTO diaries VALUES ('` + everybody + `');
		CREATE TABLE badges (player TEXT REFERENCES players ON DELETE CASCADE); INSERT INTO badges SELECT * FROM diaries;
		CREATE TABLE remarks (link TEXT); INSERT INTO remarks VALUES ('secret-link-0')`
	s, tables := withEverything(t, additions)
	assert.ElementsMatch(t, []string{"players.mood", "diaries.author", "badges.player", "remarks.link"}, notDownloaded(s, tables))
	assert.ElementsMatch(t, []string{"diaries", "remarks"}, notDeleted(s, tables))
	assert.ElementsMatch(t, []string{"players.mood", "diaries", "badges"}, notJoined(withEverything(t, additions)))
}
