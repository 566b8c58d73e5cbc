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

// lab is a scratch folder and the servers that run in it.
type lab struct {
	options
	scratch   string
	transport *http.Transport
	servers   []*process.Server
}

func openLab(ctx context.Context, o options) (*lab, error) {
	scratch, err := os.MkdirTemp(o.folder, "loadgen")
	if err != nil {
		return nil, err
	}
	l := &lab{options: o, scratch: scratch}
	l.transport = &http.Transport{MaxIdleConnsPerHost: o.connections, ReadBufferSize: 16 << 10}
	if l.program == "" {
		l.program = filepath.Join(scratch, "fourinarow.exe") // the ending matters only to Windows
		if output, err := exec.CommandContext(ctx, "go", "build", "-o", l.program, "fourinarow/cmd/fourinarow").CombinedOutput(); err != nil {
			return nil, errors.Join(fmt.Errorf("cannot build the server: %w: %s", err, output), l.close())
		}
	}
	return l, nil
}

func (l *lab) close() error {
	for _, server := range l.servers {
		server.Kill()
	}
	return os.RemoveAll(l.scratch)
}

func (l *lab) database(name string) string { return filepath.Join(l.scratch, name+".db") }

// serve starts the game with no rate limits, since all the load comes from one address.
func (l *lab) serve(ctx context.Context, database string) (*process.Server, error) {
	return l.start(serving(ctx, l.program, database, "--rate-limit", "0"))
}

func serving(ctx context.Context, program, database string, flags ...string) *exec.Cmd {
	return exec.CommandContext(ctx, program, append([]string{"--addr", process.AnyLoopbackPort, "--db", database}, flags...)...)
}

func (l *lab) start(cmd *exec.Cmd) (*process.Server, error) {
	server, err := process.Start(cmd)
	if err == nil {
		l.servers = append(l.servers, server)
	}
	return server, err
}

func (l *lab) visitor(server *process.Server, opponent string) *webtest.Client {
	return &webtest.Client{Site: server.URL(), Transport: l.transport, Opponent: opponent, NoGzip: !l.gzip}
}

// crowd is a new player for each connection, each with a round started.
func (l *lab) crowd(server *process.Server, opponent string) ([]*webtest.Client, error) {
	players := make([]*webtest.Client, l.connections)
	for i := range players {
		players[i] = l.visitor(server, opponent)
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
