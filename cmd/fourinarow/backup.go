package main

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"io"
	"os"

	"github.com/mattn/go-isatty"

	"fourinarow/db"
)

const backupUsage = `Usage: fourinarow backup [flags] FILE

Checks the database and copies it to FILE, which must not exist yet. The copy is
consistent even while the game is being served, and only its owner can read it. A FILE
of - is standard output. To put a copy back, stop the server and run fourinarow restore.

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
	var err error
	if target := operands[0]; target != "-" {
		if err = db.Backup(ctx, *path, target); err == nil {
			fmt.Fprintf(stdout, "Copied %s to %s\n", *path, target)
		}
	} else if isTerminal(stdout) {
		return misuse(stderr, errors.New("backup - writes the database to standard output: send that to a file or a pipe"))
	} else {
		err = db.BackupTo(ctx, *path, stdout)
	}
	if err != nil {
		return fail(stderr, fmt.Errorf("cannot back up %s: %w", *path, err))
	}
	return 0
}

func isTerminal(w io.Writer) bool {
	file, ok := w.(*os.File)
	return ok && isatty.IsTerminal(file.Fd())
}
