package main

import (
	"context"
	"errors"
	"fmt"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"time"

	"fourinarow/cmd/internal/process"
	"fourinarow/handlers/webtest"
)

// testbed is a scratch folder and the servers that run in it.
type testbed struct {
	options
	scratch   string
	transport *http.Transport
	servers   []*process.Server
}

func newTestbed(ctx context.Context, o options) (*testbed, error) {
	scratch, err := os.MkdirTemp(o.folder, "loadgen")
	if err != nil {
		return nil, err
	}
	bed := &testbed{options: o, scratch: scratch}
	bed.transport = &http.Transport{MaxIdleConnsPerHost: o.connections, ReadBufferSize: 16 << 10}
	if bed.program == "" {
		bed.program = filepath.Join(scratch, "fourinarow.exe") // the ending matters only to Windows
		if output, err := exec.CommandContext(ctx, "go", "build", "-o", bed.program, "fourinarow/cmd/fourinarow").CombinedOutput(); err != nil {
			return nil, errors.Join(fmt.Errorf("cannot build the server: %w: %s", err, output), bed.close())
		}
	}
	return bed, nil
}

func (bed *testbed) close() error {
	for _, server := range bed.servers {
		server.Kill()
	}
	return os.RemoveAll(bed.scratch)
}

func (bed *testbed) database(name string) string { return filepath.Join(bed.scratch, name+".db") }

// serve starts the game with no rate limits, since all the load comes from one address.
func (bed *testbed) serve(ctx context.Context, database string) (*process.Server, error) {
	return bed.start(serveCommand(ctx, bed.program, database, "--rate-limit", "0"))
}

func serveCommand(ctx context.Context, program, database string, flags ...string) *exec.Cmd {
	return exec.CommandContext(ctx, program, append([]string{"--addr", process.AnyLoopbackPort, "--db", database}, flags...)...)
}

func (bed *testbed) start(cmd *exec.Cmd) (*process.Server, error) {
	server, err := process.Start(cmd)
	if err == nil {
		bed.servers = append(bed.servers, server)
	}
	return server, err
}

func (bed *testbed) client(server *process.Server, opponent string) *webtest.Client {
	return &webtest.Client{Site: server.URL(), Transport: bed.transport, Opponent: opponent, NoGzip: !bed.gzip}
}

// newPlayers is a new player for each connection, each with a round started.
func (bed *testbed) newPlayers(server *process.Server, opponent string) ([]*webtest.Client, error) {
	players := make([]*webtest.Client, bed.connections)
	for i := range players {
		players[i] = bed.client(server, opponent)
		if err := errors.Join(players[i].Get("/"), players[i].NewRound()); err != nil {
			return nil, err
		}
	}
	return players, nil
}

func timed(request func() error) (time.Duration, error) {
	start := time.Now()
	err := request()
	return time.Since(start), err
}
