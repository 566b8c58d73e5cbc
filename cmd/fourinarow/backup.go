package main

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"io"

	"fourinarow/db"
)

const backupUsage = `Usage: fourinarow backup [flags] FILE

Checks the database and copies it to FILE, which must not exist yet. The copy is
consistent even while the game is being served, and only its owner can read it. To
restore it, stop the server and start it with --db FILE. Players stay signed in.

`

func backup(ctx context.Context, args []string, stdout, stderr io.Writer) int {
	flags := flag.NewFlagSet("backup", flag.ContinueOnError)
	path := databaseFlag(flags)
	operands, status, ok := parseFlags(flags, backupUsage, args, stdout, stderr)
	switch {
	case !ok:
		return status
	case len(operands) != 1:
		return misuse(stderr, errors.New("backup takes the name of one file to write"))
	case *path == "":
		return fail(stderr, errNoDatabase)
	}
	err := db.Verify(ctx, *path) // so that a damaged copy never takes the place of good ones
	if err == nil {
		err = db.Backup(ctx, *path, operands[0])
	}
	if err != nil {
		return fail(stderr, fmt.Errorf("cannot back up %s: %w", *path, err))
	}
	fmt.Fprintf(stdout, "Copied %s to %s\n", *path, operands[0])
	return 0
}
