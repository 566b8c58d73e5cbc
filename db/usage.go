package db

import (
	"context"
	"os"
)

// Size is the bytes that the database and its log take on the disk.
func (s *Store) Size() (bytes int64) {
	for _, suffix := range []string{"", "-wal"} {
		if info, err := os.Stat(s.file.Path + suffix); err == nil {
			bytes += info.Size()
		}
	}
	return bytes
}

// GameCounts is how many games have reached their first result.
type GameCounts struct{ Computer, TwoPlayers, ByLink int64 }

// countGames counts on the writer's connection alone, and stores nothing. Triggers see
// every way in which a game ends, and do not count a transaction that is rolled back.
var countGames = []string{
	`CREATE TEMP TABLE IF NOT EXISTS game_counts AS SELECT 0 AS computer, 0 AS two_players, 0 AS by_link`,
	`CREATE TEMP TRIGGER IF NOT EXISTS count_round AFTER INSERT ON main.history WHEN NEW.result != 0 AND NOT NEW.linked
	 BEGIN UPDATE game_counts SET computer = computer + (NEW.mode = 0), two_players = two_players + (NEW.mode = 1); END`,
	`CREATE TEMP TRIGGER IF NOT EXISTS count_match AFTER UPDATE OF result ON main.matches WHEN OLD.result = 0 AND NEW.result != 0
	 BEGIN UPDATE game_counts SET by_link = by_link + 1; END`,
}

// CountGames counts the games that have ended since it was first called.
func (s *Store) CountGames(ctx context.Context) (counts GameCounts, err error) {
	err = s.writer.do(ctx, func(tx *transaction) error {
		for _, statement := range countGames {
			if err := tx.exec(statement); err != nil {
				return err
			}
		}
		return tx.row([]any{&counts.Computer, &counts.TwoPlayers, &counts.ByLink}, `SELECT * FROM game_counts`)
	})
	return counts, err
}
