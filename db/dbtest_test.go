package db_test

import (
	"fourinarow/db"
	"fourinarow/db/dbtest"
)

func init() { db.Migrated = dbtest.New }
