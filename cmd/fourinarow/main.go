// Command fourinarow serves the game, solves positions, rates bots, and backs up and restores its database.
package main

import (
	"cmp"
	"context"
	"fmt"
	"io"
	"os"
	"os/signal"
	"runtime"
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
	case "health":
		return health(ctx, args, stdout, stderr)
	case "help":
		return serve(ctx, []string{"--help"}, stdout, stderr)
	default:
		fmt.Fprintf(stderr, "fourinarow: there is no command %q: choose serve, solve, rate, backup, restore or health\n", command)
		return exitUsage
	}
}

// fail reports an error on one line.
func fail(stderr io.Writer, err error) int {
	fmt.Fprintln(stderr, "fourinarow:", strings.ReplaceAll(err.Error(), "\n", "; "))
	return exitFailure
}

// The release build sets this. Otherwise it comes, like the commit, from what the Go tool has recorded.
var releaseVersion string

// version is like "v3.0.0 (commit 1a2b3c4, go1.26.8)".
func version() string {
	name, commit, changed := "(devel)", "unknown", ""
	if info, ok := debug.ReadBuildInfo(); ok {
		name = cmp.Or(info.Main.Version, name)
		for _, setting := range info.Settings {
			if setting.Key == "vcs.revision" {
				commit = setting.Value
			} else if setting.Key == "vcs.modified" && setting.Value == "true" {
				changed = " with changes"
			}
		}
	}
	return fmt.Sprintf("%s (commit %.7s%s, %s)", cmp.Or(releaseVersion, name), commit, changed, runtime.Version())
}
