package main_test

import (
	"net"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"fourinarow/cmd/internal/process"
)

func TestHelpAndVersionTouchNothing(t *testing.T) {
	t.Parallel()
	const serveHelp = `(?s)solve.*backup.*--addr address.*default 127\.0\.0\.1:8080.*--db file.*--rate-limit.*--trusted-proxy`
	for args, want := range map[string]string{
		"--help": serveHelp, "-h": serveHelp, "help": serveHelp, "serve --help": serveHelp,
		"backup --help":  `(?s)^Usage: fourinarow backup .*--db file`,
		"restore --help": `(?s)^Usage: fourinarow restore .*--db file`,
		"--version":      `^fourinarow \S+.*\n$`,
	} {
		cmd := program(t, strings.Fields(args)...)
		got := finish(t, cmd)
		assert.Equal(t, outcome{0, got.stdout, ""}, got, args)
		assert.Regexp(t, want, got.stdout)
		files, err := os.ReadDir(cmd.Dir)
		require.NoError(t, err)
		assert.Empty(t, files)
	}
}

func TestAMistakeInTheArgumentsIsNamed(t *testing.T) {
	t.Parallel()
	for args, want := range map[string]string{
		"play":                             `no command "play"`,
		"--port 80":                        "port",
		"--addr":                           "addr",
		"serve now":                        `unexpected argument "now"`,
		"--addr 8080":                      "like 127.0.0.1:8080",
		"--addr=":                          "like 127.0.0.1:8080",
		"--rate-limit lots":                "rate-limit",
		"--rate-limit -1":                  "--rate-limit must be",
		"--max-streams 0":                  "--max-streams must be",
		"--table-mb 0":                     "--table-mb must be",
		"--log-level loud":                 "log-level",
		"--public-url four.example":        "like https://four.example",
		"--public-url https://a.test/game": "a host name of its own",
		"--trusted-proxy nginx":            "like 127.0.0.1",
		"backup":                           "one file",
		"--metrics-addr 9090":              "with a colon",
		"--domain https://four.example":    "like four.example",
		"--contact \xff":                   "UTF-8",
		"--tls-cert cert.pem":              "go together",
		"--http-addr 127.0.0.1:0":          "needs --domain or --tls-cert",
		"--tls-cert c --tls-key k --public-url http://a.test": "must start with https",
		"--acme-directory 127.0.0.1":                          "must start with https",
		"restore":                                             "one backup",
		"backup a b":                                          "one file",
	} {
		assertFails(t, program(t, strings.Fields(args)...), 2, want)
	}
}

func TestAFirstStartNeedsNothingAndKeepsTheGameInTheDataFolder(t *testing.T) {
	t.Parallel()
	first := program(t, "--addr", process.AnyLoopbackPort)
	folder := map[string]string{"windows": ".", "darwin": "Library/Application Support"}[runtime.GOOS]
	if folder == "" {
		folder = ".local/share"
	}
	database := filepath.Join(first.Dir, folder, "fourinarow", "fourinarow.db")

	server := start(t, first)
	v := play(t, newVisitor(t, server, ""), "4453")
	require.NoError(t, v.Get("/healthz"))
	require.NoError(t, server.Stop())
	assert.Equal(t, "Four in a Row is at "+server.URL()+"\nIts database is "+database+"\n", server.Output(), "and no log")
	assertOwnerOnly(t, database)

	second := program(t, "serve", "--addr", process.AnyLoopbackPort) // from another folder
	second.Env = first.Env
	assert.Equal(t, "4453", storedGame(t, start(t, second), v.Cookie).String())
}

func TestTheDataFolderFollowsXDG(t *testing.T) {
	if runtime.GOOS == "windows" || runtime.GOOS == "darwin" {
		t.Skip("this system has its own data folder")
	}
	t.Parallel()
	cmd, folder := program(t, "--addr", process.AnyLoopbackPort), t.TempDir()
	cmd.Env = append(cmd.Env, "XDG_DATA_HOME="+folder)
	start(t, cmd)
	assert.FileExists(t, filepath.Join(folder, "fourinarow", "fourinarow.db"))
}

func TestWithNoHomeTheDatabaseMustBeNamed(t *testing.T) {
	t.Parallel()
	cmd := program(t, "--addr", process.AnyLoopbackPort)
	cmd.Env = append(cmd.Env, "HOME=", "LocalAppData=")
	assertFails(t, cmd, 1, "name a file with --db")
}

func TestVariablesSetFlagsAndArgumentsWin(t *testing.T) {
	t.Parallel()
	cmd := program(t, "--db", "argument.db")
	cmd.Env = append(cmd.Env, "FOURINAROW_ADDR="+process.AnyLoopbackPort, "FOURINAROW_DB=variable.db",
		"FOURINAROW_RATE_LIMIT=1", "FOURINAROW_PUBLIC_URL=https://Four.example/", "FOURINAROW_VERSION=1.2")
	v := newVisitor(t, start(t, cmd), "")
	assert.FileExists(t, filepath.Join(cmd.Dir, "argument.db"))
	assert.NoFileExists(t, filepath.Join(cmd.Dir, "variable.db"))

	match := invite(t, v)
	assert.Equal(t, "https://four.example"+match, page(t, v, match).Find("#share").AttrOr("value", ""))
	var err error
	for i := 0; i < 100 && err == nil; i++ {
		err = v.Post("/resume", "")
	}
	require.ErrorContains(t, err, "429")

	cmd = program(t)
	cmd.Env = append(cmd.Env, "FOURINAROW_RATE_LIMIT=lots")
	assertFails(t, cmd, 2, "FOURINAROW_RATE_LIMIT", "lots")
}

func TestATakenPortIsOneLineAndMakesNoDatabase(t *testing.T) {
	t.Parallel()
	taken, err := net.Listen("tcp", process.AnyLoopbackPort)
	require.NoError(t, err)
	defer taken.Close()
	database := newDatabase(t)
	assertFails(t, program(t, "--addr", taken.Addr().String(), "--db", database), 1, taken.Addr().String(), "--addr")
	assert.NoFileExists(t, database)
}

func TestAnUnusableDatabaseIsOneLine(t *testing.T) {
	t.Parallel()
	notes := filepath.Join(t.TempDir(), "notes.txt")
	require.NoError(t, os.WriteFile(notes, []byte("my shopping list\n"), 0o600))
	for _, database := range []string{notes, filepath.Dir(notes), filepath.Join(notes, "game.db")} {
		assertFails(t, serving(t, database), 1, "cannot use the database "+database)
	}
	text, err := os.ReadFile(notes)
	require.NoError(t, err)
	assert.Equal(t, "my shopping list\n", string(text))
}

func TestTheDebugLogNamesRoutesAndNoSecret(t *testing.T) {
	t.Parallel()
	server := start(t, serving(t, newDatabase(t), "--log-level", "debug"))
	v := newVisitor(t, server, "")
	match := invite(t, v)
	require.NoError(t, v.Get(match))
	require.Error(t, v.Get(match+"/nothing"))
	require.NoError(t, server.Stop())

	assert.Contains(t, server.Output(), "level=DEBUG msg=request method=POST route=/invite status=204")
	assert.NotContains(t, server.Output(), strings.TrimPrefix(match, "/m/"))
	assert.NotContains(t, server.Output(), v.Cookie[len(v.Cookie)-20:])
}

func TestTheFAQNamesTheHost(t *testing.T) {
	t.Parallel()
	server := start(t, serving(t, newDatabase(t), "--contact", "admin@four.example"))
	faq := page(t, newVisitor(t, server, ""), "/faq")
	assert.Equal(t, "admin@four.example", faq.Find(`#contact + p a[href="mailto:admin@four.example"]`).Text())
	assert.NotContains(t, faq.Text(), "keeps the last seven")
}
