package db

import (
	"errors"
	"fmt"
	"time"

	"fourinarow/engine"
	"fourinarow/engine/match"
	"fourinarow/engine/player"
)

// join is two players becoming one.
type join struct {
	keeper, other string // the keeper's id stays, with their round and settings
	now           time.Time
	links         []string // of the matches that have changed
}

// join gives the keeper everything of the other player, whose own row then goes. Any failure rolls back the transaction.
func (tx *transaction) join(j *join) error {
	for _, step := range []func(*transaction, *join) error{
		(*transaction).mergePlayers, (*transaction).mergeTables, (*transaction).separateDates, (*transaction).moveRows,
	} {
		if err := step(tx, j); errors.Is(err, ErrUnavailable) {
			return err
		} else if err != nil {
			return fmt.Errorf("%w: joining two players: %w", ErrUnavailable, err)
		}
	}
	return nil
}

// mergePlayers sums the players' own rows, and puts the other's round in the history.
func (tx *transaction) mergePlayers(j *join) error {
	if err := errors.Join(tx.ensurePlayer(j.keeper), tx.ensurePlayer(j.other)); err != nil {
		return err
	}
	before, _, keeperErr := tx.player(j.keeper)
	other, _, otherErr := tx.player(j.other)
	if err := errors.Join(keeperErr, otherErr); err != nil {
		return err
	}
	if entry, ok := other.Entry(); ok && entry.Result == engine.Unfinished {
		if err := tx.archive(j.other, []player.Entry{entry}); err != nil {
			return err
		}
	}
	keeper := before
	keeper.Absorb(other)
	if err := tx.savePlayer(j.keeper, before, keeper, true); err != nil {
		return err
	}
	return tx.noteOrigin(j.keeper, other, j.now)
}

// noteOrigin lets the offline games that a browser has played as another player count for this one.
func (tx *transaction) noteOrigin(id string, former player.Player, now time.Time) error {
	if former.Revision == 0 { // no page has named its origin
		return nil
	}
	return tx.exec(`INSERT OR IGNORE INTO joined_players VALUES (?, ?, ?)`, id, bits{&former.Slate.Origin}, toMicros(now))
}

func (tx *transaction) mergeTables(j *join) error {
	// Until the commit, since a game and the rows that refer to it move one after the other.
	err := tx.exec(`PRAGMA defer_foreign_keys = ON`)
	for _, table := range playerTables {
		if err == nil && table.merge != nil {
			err = table.merge(tx, j)
		}
	}
	return err
}

// separateDates shifts those of the other player's games whose date names a game or the round of the keeper.
// Every game between the two is such a one.
func (tx *transaction) separateDates(j *join) error {
	const taken = `SELECT began FROM history WHERE player = ?2 AND (
		began = (SELECT began FROM players WHERE id = ?1) OR began IN (SELECT began FROM history WHERE player = ?1))`
	const free = `WITH RECURSIVE earlier(date) AS (
			SELECT ?3 UNION ALL SELECT date - 1 FROM earlier
			WHERE EXISTS (SELECT 1 FROM history WHERE player IN (?1, ?2) AND began = date)
			OR date = (SELECT began FROM players WHERE id = ?1)
		) SELECT min(date) FROM earlier`
	dates, err := list(tx.queries, func(date *int64) []any { return []any{date} }, taken, j.keeper, j.other)
	for i := 0; i < len(dates) && err == nil; i++ {
		var shifted int64
		err = tx.row([]any{&shifted}, free, j.keeper, j.other, dates[i])
		for _, table := range playerTables {
			if err == nil && table.dated {
				err = tx.exec(`UPDATE `+table.name+` SET began = ? WHERE player = ? AND began = ?`, shifted, j.other, dates[i])
			}
		}
	}
	return err
}

// moveRows leaves behind the rows whose key the keeper has too. They go with the other player's own row.
func (tx *transaction) moveRows(j *join) error {
	for _, table := range playerTables {
		if table.indirect {
			continue
		}
		if err := tx.exec(`UPDATE OR IGNORE `+table.name+` SET player = ? WHERE player = ?`, j.keeper, j.other); err != nil {
			return err
		}
	}
	if err := tx.revoke(j.other, false); err != nil {
		return err
	}
	return tx.exec(`DELETE FROM players WHERE id = ?`, j.other)
}

func (tx *transaction) mergeMatches(j *join) error {
	links, err := tx.changeMatches(func(m *match.Match) { m.Substitute(j.other, j.keeper, j.now) },
		selectMatch+` WHERE link IN (SELECT link FROM shelves WHERE player = ?)`, j.other)
	j.links = append(j.links, links...)
	return err
}

// mergeRivals sums the scores against a common rival, on both sides. Whoever has forgotten one of the two has forgotten both.
func (tx *transaction) mergeRivals(j *join) error {
	const sum = ` ON CONFLICT (rival, player) DO UPDATE SET wins = wins + excluded.wins, losses = losses + excluded.losses,
		draws = draws + excluded.draws, played = max(played, excluded.played), forgotten = max(forgotten, excluded.forgotten)`
	const insert = `INSERT INTO rivals (player, rival, wins, losses, draws, played, forgotten) `
	for _, statement := range []string{
		`UPDATE OR IGNORE rivals SET rival = ?1 WHERE rival = ?2 AND player != ?1`, // in place, since open pages hold the rows' numbers
		insert + `SELECT ?1, rival, wins, losses, draws, played, forgotten FROM rivals WHERE player = ?2 AND rival != ?1` + sum,
		insert + `SELECT player, ?1, wins, losses, draws, played, forgotten FROM rivals WHERE rival = ?2 AND player != ?1` + sum,
	} {
		if err := tx.exec(statement, j.keeper, j.other); err != nil {
			return err
		}
	}
	return tx.exec(`DELETE FROM rivals WHERE player = ?1 OR rival = ?1`, j.other)
}

func (tx *transaction) mergeLearners(j *join) error {
	// A keeper who has never trained takes the other's row as it is.
	if err := tx.exec(`UPDATE OR IGNORE learners SET player = ? WHERE player = ?`, j.keeper, j.other); err != nil {
		return err
	}
	if err := tx.row([]any{new(int)}, `SELECT 1 FROM learners WHERE player = ?`, j.other); err != nil {
		return orAbsent(err)
	}
	keeper, keeperErr := tx.learner(j.keeper)
	other, otherErr := tx.learner(j.other)
	if err := errors.Join(keeperErr, otherErr); err != nil {
		return err
	}
	keeper.Absorb(other)
	return tx.exec(replaceLearner, append(learnerFields(&keeper), j.keeper)...)
}

// mergeCodes ends both players' live codes, which were made to give away less than they now would.
func (tx *transaction) mergeCodes(j *join) error {
	return errors.Join(tx.cancelLiveCode(j.keeper, j.now), tx.cancelLiveCode(j.other, j.now))
}
