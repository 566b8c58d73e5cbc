package db

// transaction is the writing connection, used for one transaction after another.
type transaction struct{ *queries }

func (tx *transaction) begin() error { return tx.exec(`BEGIN IMMEDIATE`) }

func (tx *transaction) commit() error { return tx.exec(`COMMIT`) }

func (tx *transaction) rollback() {
	_ = tx.exec(`ROLLBACK`) // fails if SQLite has rolled back already
}
