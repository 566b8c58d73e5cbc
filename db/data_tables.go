package db

// playerTable says how the download, Delete and the joining of two players treat a table.
//
// Most tables need only a name and a download: they have a column
// `player TEXT NOT NULL REFERENCES players ON DELETE CASCADE`, so Delete takes their rows, and a join
// moves them to the keeper unless the keeper has a row with the same key.
type playerTable struct {
	name string

	// field is the name of the table's list in the download, and download a query of a player's id that gives
	// one JSON object for each of a few rows. Tables that need Go or paging are in [Store.Export] instead.
	field, download string

	// key is set if a player can have thousands of rows. Delete then takes a few at a time, by this column.
	key string
	// dated means that the column `began` names a game of the history, whose date a join may shift.
	dated bool
	// merge runs before a join moves any row, to settle what both players have.
	merge func(*transaction, *join) error
	// indirect means that there is no column `player` for a join to change.
	indirect bool
	// notProgress means that a row alone is no reason to ask before a code is used.
	notProgress bool
}

// playerTables is every table that holds anything of a player, but for `players` itself.
// TestTheDownloadDeleteAndJoinCoverTheWholeSchema holds it to the schema.
var playerTables = []playerTable{
	{name: "matches", indirect: true, merge: (*transaction).mergeMatches},
	{name: "shelves", notProgress: true},
	{name: "rivals", merge: (*transaction).mergeRivals},
	{name: "nicknames", notProgress: true},
	{name: "rooms", indirect: true, merge: (*transaction).mergeRooms, field: "rooms",
		download: `SELECT json_object('you_host', json(iif(host = ?1, 'true', 'false')), 'seconds_a_move', CASE timer WHEN 1 THEN 15 WHEN 2 THEN 60 END,
			'rounds', rounds, 'even_start', json(iif(even_start, 'true', 'false')), 'rounds_started', round, 'door', iif(door_closed, 'closed', 'open'),
			'ending', CASE ending WHEN 1 THEN 'finished' WHEN 2 THEN 'host-left' END, 'last_used', ` + utcTime("used") + `,
			'your_name', name, 'your_status', CASE status WHEN 0 THEN 'playing' WHEN 1 THEN 'sitting-out' WHEN 2 THEN 'removed' END,
			'your_games', (SELECT json_group_array(json_object('round', g.round, 'seat', iif(first = m.number, 'first', 'second'), 'result', result))
				FROM room_games g WHERE g.room = rooms.link AND m.number IN (first, second)))
		FROM rooms LEFT JOIN room_members m ON m.room = link AND player = ?1
		WHERE link IN (SELECT link FROM rooms WHERE host = ?1 UNION SELECT room FROM room_members WHERE player = ?1) ORDER BY used`},
	{name: "room_members"},
	{name: "room_games", indirect: true, notProgress: true},

	{name: "history", key: "began", dated: true, merge: mergeWith(`UPDATE history SET offline_id = NULL
		WHERE player = ?2 AND offline_id IN (SELECT offline_id FROM history WHERE player = ?1 AND offline_id IS NOT NULL)`)},
	{name: "linked_games", dated: true},
	{name: "judged_games", dated: true},
	{name: "taken_back", dated: true, field: "taken_back",
		download: `SELECT json_object('moves', game, 'round_began', ` + utcTime("began") + `) FROM taken_back WHERE player = ? ORDER BY began, game`},

	{name: "solved_puzzles", key: "puzzle"},
	{name: "finished_lessons"},
	{name: "solved_exercises", field: "lesson_positions_solved",
		download: `SELECT json_object('lesson', lesson, 'position', position) FROM solved_exercises WHERE player = ?`},
	// Where both have played a game, a win with no slip stands.
	{name: "dragon_games", field: "dragon_games",
		download: `SELECT json_object('stage', stage, 'seed', seed, 'result', iif(clean, 'won', 'slipped')) FROM dragon_games WHERE player = ?`,
		merge:    mergeWith(`REPLACE INTO dragon_games SELECT ?1, stage, seed, clean FROM dragon_games WHERE player = ?2 AND clean`)},
	{name: "time_zones", notProgress: true, field: "time_zones", download: `SELECT json_object('zone', zone) FROM time_zones WHERE player = ?`},
	{name: "learners", merge: (*transaction).mergeLearners},
	// The card from the later game stands, or else the one that was tried later.
	{name: "cards", key: "position", dated: true, merge: mergeWith(`DELETE FROM cards WHERE player = ?1 AND position IN (
		SELECT position FROM cards other JOIN cards own USING (position)
		WHERE other.player = ?2 AND own.player = ?1 AND (other.began, other.marked) > (own.began, own.marked))`)},

	{name: "codes", notProgress: true, merge: (*transaction).mergeCodes},
	{name: "devices", notProgress: true, field: "devices", download: `SELECT json_object('browser', browser, 'system', system,
		'added', ` + utcTime("added") + `, 'last_used', ` + utcTime("used") + `) FROM devices WHERE player = ? ORDER BY added`},
	{name: "push_subscriptions", indirect: true, notProgress: true, merge: (*transaction).mergeSubscriptions, field: "notifications",
		download: `SELECT json_object('browser', browser, 'language', language, 'site', origin, 'turned_on', ` + utcTime("push_subscriptions.added") + `)
		FROM devices JOIN push_subscriptions ON device = devices.id WHERE player = ? ORDER BY push_subscriptions.added`},
	{name: "push_queue", indirect: true, notProgress: true},
	{name: "recovery_keys", notProgress: true, field: "recovery_keys",
		download: `SELECT json_object('made', ` + utcTime("made") + `) FROM recovery_keys WHERE player = ?`},
	{name: "joined_players", notProgress: true, field: "joined_players",
		download: `SELECT json_object('first_seed', printf('%x', origin), 'joined', ` + utcTime("joined") + `) FROM joined_players WHERE player = ?`},
}

// mergeWith is a merge of one statement, in which ?1 is the keeper's id and ?2 the other player's.
func mergeWith(statement string) func(*transaction, *join) error {
	return func(tx *transaction, j *join) error { return tx.exec(statement, j.keeper, j.other) }
}

// utcTime is SQL for a column of microseconds as the download writes a time, or NULL for never.
func utcTime(column string) string {
	return `strftime('%Y-%m-%dT%H:%M:%SZ', nullif(` + column + `, 0) / 1000000, 'unixepoch')`
}
