package db

import (
	"github.com/hashicorp/golang-lru/v2/simplelru"

	"fourinarow/engine/player"
)

const rememberedPlayers = 8192

// transaction is the writing connection, used for one transaction after another.
// It remembers the rows of recent players, since reading one costs more than writing a move.
type transaction struct {
	*queries
	players *simplelru.LRU[string, player.Player]
	// dataVersion changes when any other connection commits.
	dataVersion int64
}

func newTransaction(q *queries) *transaction {
	players, _ := simplelru.NewLRU[string, player.Player](rememberedPlayers, nil) // the size is positive
	return &transaction{queries: q, players: players}
}

func (tx *transaction) begin() error {
	if err := tx.exec(`BEGIN IMMEDIATE`); err != nil {
		return err
	}
	known := tx.dataVersion
	err := tx.row([]any{&tx.dataVersion}, `PRAGMA data_version`)
	if tx.dataVersion != known {
		tx.players.Purge()
	}
	return err
}

func (tx *transaction) commit() error { return tx.exec(`COMMIT`) }

func (tx *transaction) rollback() {
	_ = tx.exec(`ROLLBACK`) // fails if SQLite has rolled back already
	tx.players.Purge()
}
