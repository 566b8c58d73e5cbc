// Package process runs a server as a child process, for tests and measurements.
package process

import (
	"bytes"
	"errors"
	"fmt"
	"net/netip"
	"os"
	"os/exec"
	"regexp"
	"sync"
	"syscall"
	"time"
)

// AnyLoopbackPort is the address to give a server.
const AnyLoopbackPort = "127.0.0.1:0"

const startTimeout = time.Minute

var addressLine = regexp.MustCompile(` (?:is at https?://|listens on )([\d.:\[\]]+)\n`)

// Server is a running program that serves HTTP on a loopback address.
type Server struct {
	Addr netip.AddrPort

	cmd    *exec.Cmd
	output output
	ended  chan struct{}
	err    error // set before ended is closed
}

// Start runs the command and waits for it to print a line that ends "is at http://ADDRESS" or "listens on ADDRESS".
// It refuses an address that is not a loopback one.
func Start(cmd *exec.Cmd) (*Server, error) {
	s := &Server{cmd: cmd, output: output{address: make(chan string, 1)}, ended: make(chan struct{})}
	cmd.Stdout, cmd.Stderr = &s.output, &s.output
	if err := cmd.Start(); err != nil {
		return nil, err
	}
	go func() {
		s.err = cmd.Wait()
		close(s.ended)
	}()
	var err error
	select {
	case address := <-s.output.address:
		if s.Addr, err = netip.ParseAddrPort(address); err == nil && s.Addr.Addr().IsLoopback() {
			return s, nil
		}
		err = fmt.Errorf("%s is not a loopback address", address)
	case <-s.ended:
		err = errors.New("it ended")
	case <-time.After(startTimeout):
		err = errors.New("it printed no address")
	}
	s.Kill()
	return nil, fmt.Errorf("the server did not start: %w: %s", err, s.Output())
}

// URL has no slash at its end.
func (s *Server) URL() string { return "http://" + s.Addr.String() }

// PID is the process's id.
func (s *Server) PID() int { return s.cmd.Process.Pid }

// Output is all that the program has printed so far, on both streams.
func (s *Server) Output() string {
	s.output.mu.Lock()
	defer s.output.mu.Unlock()
	return s.output.text.String()
}

// Kill ends the program with no warning, and waits for that.
func (s *Server) Kill() {
	_ = s.cmd.Process.Kill() // fails if it has ended already
	<-s.ended
}

// Stop asks the program to end, and gives its exit error. Windows cannot ask, so there it kills.
func (s *Server) Stop() error {
	if err := s.cmd.Process.Signal(syscall.SIGTERM); err != nil && !errors.Is(err, os.ErrProcessDone) {
		s.Kill()
		return nil
	}
	<-s.ended
	return s.err
}

// output keeps what is printed, and passes on the first address in it.
type output struct {
	mu        sync.Mutex
	text      bytes.Buffer
	address   chan string
	announced bool
}

func (o *output) Write(p []byte) (int, error) {
	o.mu.Lock()
	defer o.mu.Unlock()
	o.text.Write(p)
	if !o.announced {
		if found := addressLine.FindSubmatch(o.text.Bytes()); found != nil {
			o.announced = true
			o.address <- string(found[1])
		}
	}
	return len(p), nil
}

// LimitDescriptors has a shell lower the command's limit on open files, and then become the command.
func LimitDescriptors(cmd *exec.Cmd, limit int) {
	cmd.Args = append([]string{"sh", "-c", fmt.Sprintf(`ulimit -n %d && exec "$@"`, limit), "sh", cmd.Path}, cmd.Args[1:]...)
	cmd.Path = "/bin/sh"
}
