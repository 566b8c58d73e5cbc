package main

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"io"

	"fourinarow/db"
)

const restoreUsage = `Usage: fourinarow restore [flags] BACKUP

Checks BACKUP and puts a copy of it in the database's place, with the database's owner
and mode. Stop the server first. The old database is kept beside it for 14 days, and
players stay signed in. A BACKUP of - is standard input.

`

func restore(ctx context.Context, args []string, stdin io.Reader, stdout, stderr io.Writer) int {
	flags := flag.NewFlagSet("restore", flag.ContinueOnError)
	path := databaseFlag(flags)
	operands, status, ok := parseFlags(flags, restoreUsage, args, stdout, stderr)
	switch {
	case !ok:
		return status
	case len(operands) != 1:
		return misuse(stderr, errors.New("restore takes the name of one backup"))
	case *path == "":
		return fail(stderr, errNoDatabase)
	}
	var (
		source = operands[0]
		kept   string
		err    error
	)
	if source == "-" {
		source = "standard input"
		kept, err = db.RestoreFrom(ctx, *path, stdin)
	} else {
		kept, err = db.Restore(ctx, *path, source)
	}
	if err != nil {
		return fail(stderr, fmt.Errorf("cannot restore %s: %w", *path, err))
	}
	fmt.Fprintf(stdout, "Restored %s from %s\n", *path, source)
	announceKept(stdout, "the restore", kept)
	return 0
}

func announceKept(stdout io.Writer, event, kept string) {
	if kept != "" {
		fmt.Fprintf(stdout, "The database from before %s is kept for %.0f days as %s\n", event, db.KeepFor.Hours()/24, kept)
	}
}
