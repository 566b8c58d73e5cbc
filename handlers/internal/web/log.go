package web

import (
	"errors"

	"fourinarow/db"
)

const howToRestore = "stop the server, run fourinarow restore --db FILE BACKUP, and start the server again"

// LogStorage logs a failure of the database, each kind at most once a minute, so that a full disk does not fill the log too.
func (g *Gateway) LogStorage(err error) {
	switch {
	case errors.Is(err, db.ErrBusy):
		g.lockLog.Do(func() {
			g.Log.Warn("another program holds the database's lock, so moves are refused until it lets go", "error", err)
		})
	case errors.Is(err, db.ErrDamaged):
		g.damageLog.Do(func() { g.Log.Error("the database is damaged", "error", err, "remedy", howToRestore) })
	default:
		g.failureLog.Do(func() { g.Log.Error("the database failed", "error", err) })
	}
}
