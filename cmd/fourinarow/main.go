// Command fourinarow serves the game, solves positions, rates bots, and backs up and restores its database.
package main

import (
	"context"
	"fmt"
	"io"
	"os"
	"os/signal"
	"runtime/debug"
	"strings"
	"syscall"
)

// The exit statuses other than 0.
const (
	exitFailure = 1
	exitUsage   = 2
)

func main() {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	context.AfterFunc(ctx, stop) // so that a second signal ends the program at once
	os.Exit(run(ctx, os.Args[1:], os.Stdin, os.Stdout, os.Stderr))
}

func run(ctx context.Context, args []string, stdin io.Reader, stdout, stderr io.Writer) int {
	command := "serve"
	if len(args) > 0 && !strings.HasPrefix(args[0], "-") {
		command, args = args[0], args[1:]
	}
	switch command {
	case "serve":
		return serve(ctx, args, stdout, stderr)
	case "solve":
		return solve(ctx, args, stdin, stdout, stderr)
	case "rate":
		return rate(ctx, args, stdout, stderr)
	case "backup":
		return backup(ctx, args, stdout, stderr)
	case "restore":
		return restore(ctx, args, stdin, stdout, stderr)
	case "help":
		return serve(ctx, []string{"--help"}, stdout, stderr)
	default:
		fmt.Fprintf(stderr, "fourinarow: there is no command %q: choose serve, solve, rate, backup or restore\n", command)
		return exitUsage
	}
}

// fail reports an error on one line.
func fail(stderr io.Writer, err error) int {
	fmt.Fprintln(stderr, "fourinarow:", strings.ReplaceAll(err.Error(), "\n", "; "))
	return exitFailure
}

// version is what the Go tool recorded of the source: a tag, a commit, or "(devel)".
func version() string {
	if info, ok := debug.ReadBuildInfo(); ok && info.Main.Version != "" {
		return info.Main.Version + " " + info.GoVersion
	}
	return "(devel)"
}
