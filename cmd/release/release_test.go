//go:build release

// These tests try what goreleaser has left in .dist. They need Linux, and root for the package and the container.
package main

import (
	"crypto/sha256"
	"debug/buildinfo"
	"fmt"
	"net"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"runtime"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"fourinarow/cmd/internal/process"
	"fourinarow/engine"
	"fourinarow/handlers/webtest"
)

func built(t *testing.T, pattern string) string {
	t.Helper()
	found, err := filepath.Glob(filepath.Join("../../.dist", pattern))
	require.NoError(t, err)
	require.Len(t, found, 1, "run goreleaser first")
	path, err := filepath.Abs(found[0])
	require.NoError(t, err)
	return path
}

func run(t *testing.T, name string, args ...string) string {
	t.Helper()
	cmd := exec.Command(name, args...)
	cmd.Stderr = t.Output()
	output, err := cmd.Output()
	require.NoError(t, err, "%s: %s", cmd, output)
	return strings.TrimSpace(string(output))
}

func needRoot(t *testing.T) {
	if os.Geteuid() != 0 {
		t.Skip("this needs root")
	}
}

// serve starts a server outside the checkout.
func serve(t *testing.T, name string, args ...string) *process.Server {
	t.Helper()
	cmd := exec.Command(name, args...)
	cmd.Dir = t.TempDir()
	server, err := process.Start(cmd)
	require.NoError(t, err)
	t.Cleanup(func() { _ = server.Stop() }) // buildah passes the signal on as a kill
	return server
}

func playAGame(t *testing.T, server *process.Server) {
	t.Helper()
	player := &webtest.Client{Site: server.URL(), Transport: &http.Transport{DisableKeepAlives: true}, Opponent: webtest.TwoPlayers}
	require.NoError(t, player.Get("/"))
	require.NoError(t, player.NewRound())
	for _, column := range "1212121" {
		require.NoError(t, player.Drop(engine.Column(column-'0')))
	}
	assert.Equal(t, "won", player.Board.State)
	assert.True(t, player.Board.Saved)
}

func TestEachPlatformHasAnArchiveAndAChecksum(t *testing.T) {
	checksums, err := os.ReadFile(built(t, "checksums.txt"))
	require.NoError(t, err)
	for _, system := range []string{"linux", "darwin", "windows"} {
		for _, processor := range []string{"amd64", "arm64"} {
			archive := built(t, "*_"+system+"_"+processor+".*[zp]")
			data, err := os.ReadFile(archive)
			require.NoError(t, err)
			assert.Contains(t, string(checksums), fmt.Sprintf("%x  %s\n", sha256.Sum256(data), filepath.Base(archive)))
		}
	}
}

func TestAnArchivePlaysAndHasTheNoticesOfAllThatIsInIt(t *testing.T) {
	folder := t.TempDir()
	run(t, "tar", "-xf", built(t, "*_linux_"+runtime.GOARCH+".tar.gz"), "-C", folder, "--strip-components=1")
	program := filepath.Join(folder, "fourinarow")
	assert.Regexp(t, `^fourinarow v\d+\.\d+\.\d+\S* \(commit [0-9a-f]{7}`, run(t, program, "--version"))
	assert.FileExists(t, filepath.Join(folder, "docs", "hosting.md"))
	playAGame(t, serve(t, program, "--addr", process.AnyLoopbackPort, "--db", "game.db"))

	notices, err := os.ReadFile(filepath.Join(folder, "NOTICES.txt"))
	require.NoError(t, err)
	info, err := buildinfo.ReadFile(program)
	require.NoError(t, err)
	want := []string{"Go: LICENSE", "Scripts for the browser: htmx-LICENSE.txt"}
	for _, module := range info.Deps {
		want = append(want, module.Path+" "+module.Version+": ")
	}
	require.Greater(t, len(want), 10)
	headings := strings.Join(regexp.MustCompile(`(?m)^===== .*`).FindAllString(string(notices), -1), "\n")
	for _, heading := range want {
		assert.Contains(t, headings, "===== "+heading)
	}
}

// The package goes into a root of its own, so the test leaves this machine as it was.
func TestThePackageInstallsAndPlays(t *testing.T) {
	needRoot(t)
	root := t.TempDir()
	dpkg := []string{"--root", root, "--force-script-chrootless", "--log", os.DevNull}
	t.Setenv("PATH", withoutSystemd(t)+":"+os.Getenv("PATH"))
	run(t, "dpkg", append(dpkg, "--install", built(t, "*_"+runtime.GOARCH+".deb"))...)
	unit := filepath.Join(root, "usr/lib/systemd/system/fourinarow.service")
	run(t, "systemd-analyze", "security", "--offline=true", "--threshold=20", unit) // of 100
	playAGame(t, serve(t, filepath.Join(root, "usr/bin/fourinarow"), "--addr", process.AnyLoopbackPort, "--db", "game.db"))

	run(t, "dpkg", append(dpkg, "--purge", "fourinarow")...)
	assert.NoFileExists(t, unit)
}

// withoutSystemd holds a stand-in for each program by which the package's scripts would reach this machine's services.
func withoutSystemd(t *testing.T) (folder string) {
	folder = t.TempDir()
	for _, name := range []string{"systemctl", "deb-systemd-helper", "deb-systemd-invoke"} {
		require.NoError(t, os.Symlink("/bin/true", filepath.Join(folder, name)))
	}
	return folder
}

// The build stage is this machine's Go in an empty image, so the test needs no registry.
func TestTheContainerPlaysAsAUser(t *testing.T) {
	needRoot(t)
	storage := t.TempDir()
	options := []string{"--root", filepath.Join(storage, "root"), "--runroot", filepath.Join(storage, "run"), "--storage-driver", "vfs"}
	buildah := func(args ...string) string { return run(t, "buildah", append(options, args...)...) }
	t.Setenv("BUILDAH_ISOLATION", "chroot")
	t.Setenv("BUILDAH_FORMAT", "docker") // the other has no health checks

	builder := buildah("from", "scratch")
	buildah("config", "--env", "PATH=/usr/local/go/bin", "--env", "GOROOT=/usr/local/go", "--env", "GOMODCACHE=/mod", "--env", "GOCACHE=/cache",
		"--env", "GOPATH=/gopath", "--env", "GOPROXY=off", "--env", "TMPDIR=/cache", builder)
	buildah("commit", builder, "go")
	run(t, "go", "mod", "download")
	buildah("build", "--pull-never", "--build-arg", "GO_IMAGE=localhost/go",
		"--volume", run(t, "go", "env", "GOROOT")+":/usr/local/go:ro", "--volume", run(t, "go", "env", "GOMODCACHE")+":/mod",
		"--volume", run(t, "go", "env", "GOCACHE")+":/cache", "--file", "Containerfile", "--tag", "game", "../..")
	assert.Equal(t, "65532:65532 map[/data:{}] [CMD /fourinarow health]", buildah("inspect", "--type", "image", "--format",
		"{{with .Docker.Config}}{{.User}} {{.Volumes}} {{.Healthcheck.Test}}{{end}}", "game"))

	free, err := net.Listen("tcp", process.AnyLoopbackPort)
	require.NoError(t, err)
	require.NoError(t, free.Close())
	container := buildah("from", "--pull-never", "game")
	inside := []string{"run", "--env", "FOURINAROW_ADDR=" + free.Addr().String(), "--env", "FOURINAROW_BACKUPS=/data/backups", container, "/fourinarow"}
	server := serve(t, "buildah", append(options, inside...)...)
	playAGame(t, server)
	assert.Equal(t, "ok", buildah(append(inside, "health")...))
	assert.Contains(t, buildah(append(inside, "backup", "-")...), "1212121")
	assert.NotContains(t, server.Output(), "level=")
}
