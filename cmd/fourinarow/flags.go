package main

import (
	"errors"
	"flag"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"runtime"
	"strings"
)

// parseFlags reads each flag from its FOURINAROW_ variable and then from the arguments,
// in which flags may also follow operands. Unless ok, the command ends with the status.
func parseFlags(flags *flag.FlagSet, usage string, args []string, stdout, stderr io.Writer) (operands []string, status int, ok bool) {
	flags.SetOutput(io.Discard)
	err := readEnvironment(flags)
	for err == nil {
		if err = flags.Parse(args); err != nil || flags.NArg() == 0 {
			break
		}
		operands, args = append(operands, flags.Arg(0)), flags.Args()[1:]
	}
	switch {
	case errors.Is(err, flag.ErrHelp):
		fmt.Fprint(stdout, usage)
		flags.VisitAll(func(f *flag.Flag) { describeFlag(stdout, f) })
		return nil, 0, false
	case err != nil:
		return nil, misuse(stderr, err), false
	default:
		return operands, 0, true
	}
}

func misuse(stderr io.Writer, err error) int {
	fail(stderr, fmt.Errorf("%w (see --help)", err))
	return exitUsage
}

func readEnvironment(flags *flag.FlagSet) (err error) {
	flags.VisitAll(func(f *flag.Flag) {
		name := "FOURINAROW_" + strings.ToUpper(strings.ReplaceAll(f.Name, "-", "_"))
		// A FOURINAROW_VERSION is far likelier to name a release than to ask for --version.
		if value := os.Getenv(name); value != "" && f.Name != "version" && err == nil {
			if err = f.Value.Set(value); err != nil {
				err = fmt.Errorf("invalid value %q for %s: %w", value, name, err)
			}
		}
	})
	return err
}

func describeFlag(w io.Writer, f *flag.Flag) {
	operand, text := flag.UnquoteUsage(f)
	if f.DefValue != "" && f.DefValue != "false" {
		text += " (default " + f.DefValue + ")"
	}
	fmt.Fprintf(w, "  --%s\n        %s\n", strings.TrimSpace(f.Name+" "+operand), text)
}

// maxTableMB keeps a mistyped size from being taken for a real one.
const maxTableMB = 1 << 16

var errTableSize = fmt.Errorf("--table-mb must be from 1 to %d", maxTableMB)

func validTable(megabytes int) bool { return megabytes >= 1 && megabytes <= maxTableMB }

// databaseFlag defines --db, which defaults to a file in the user's data folder.
func databaseFlag(flags *flag.FlagSet) *string {
	path := ""
	if folder, err := dataFolder(); err == nil {
		path = filepath.Join(folder, "fourinarow", "fourinarow.db")
	}
	return flags.String("db", path, "the database `file`")
}

var errNoDatabase = errors.New("there is no folder to keep the database in: name a file with --db")

func dataFolder() (string, error) {
	switch runtime.GOOS {
	case "windows":
		return os.UserCacheDir() // LocalAppData, which unlike AppData does not roam
	case "darwin":
		return os.UserConfigDir() // Application Support
	}
	if folder := os.Getenv("XDG_DATA_HOME"); filepath.IsAbs(folder) {
		return folder, nil
	}
	home, err := os.UserHomeDir()
	return filepath.Join(home, ".local", "share"), err
}
