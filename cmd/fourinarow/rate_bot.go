package main

import (
	"bufio"
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"strconv"
	"strings"
	"sync"
	"time"

	"fourinarow/engine"
)

// exitGrace is how long a bot has to end by itself, once its input or its output has closed.
const exitGrace = 500 * time.Millisecond

// botProcess is the user's program, which answers a line with a line.
type botProcess struct {
	cmd     *exec.Cmd
	timeout time.Duration
	input   io.WriteCloser
	output  *os.File
	lines   chan string   // closed at the end of the output
	exited  chan struct{} // closed once cmd.ProcessState is set
	stopped chan struct{}
}

func startBot(command []string, timeout time.Duration, stderr io.Writer) (*botProcess, error) {
	cmd := exec.Command(command[0], command[1:]...)
	input, err := cmd.StdinPipe()
	if err != nil {
		return nil, err
	}
	// With cmd.StdoutPipe, Wait would close the pipe before its last line was read.
	output, childOutput, err := os.Pipe()
	if err != nil {
		return nil, err
	}
	defer childOutput.Close()
	cmd.Stdout, cmd.Stderr, cmd.WaitDelay = childOutput, stderr, exitGrace
	ownProcessGroup(cmd)
	if err := cmd.Start(); err != nil {
		output.Close()
		return nil, fmt.Errorf("the program cannot be started: %w", err)
	}
	b := &botProcess{cmd, timeout, input, output, make(chan string), make(chan struct{}), make(chan struct{})}
	go func() {
		defer close(b.exited)
		_ = cmd.Wait() // ProcessState says how it ended
	}()
	go func() {
		defer close(b.lines)
		for scanner := bufio.NewScanner(output); scanner.Scan(); {
			select {
			case b.lines <- strings.TrimSpace(scanner.Text()):
			case <-b.stopped:
				return
			}
		}
	}()
	return b, nil
}

// move asks for a column. Its error names the position.
func (b *botProcess) move(ctx context.Context, game engine.Game) (engine.Column, error) {
	position := cmp.Or(game.String(), "-")
	answer, err := b.ask(ctx, position)
	if err != nil {
		return 0, fmt.Errorf("at %s, the program %w", position, err)
	}
	number, err := strconv.Atoi(answer)
	switch _, refused := game.Drop(engine.Column(number)); {
	case err != nil:
		return 0, fmt.Errorf("at %s, the program printed %.60q, not a column: send anything else to standard error", position, answer)
	case number < 1 || number > engine.Columns:
		return 0, fmt.Errorf("at %s, the program played column %d, but columns are 1 to 7", position, number)
	case refused != nil:
		return 0, fmt.Errorf("at %s, the program played column %d, which is full", position, number)
	}
	return engine.Column(number), nil
}

// ask gives the next line that is not blank.
func (b *botProcess) ask(ctx context.Context, question string) (string, error) {
	var late <-chan time.Time
	if b.timeout > 0 {
		late = time.After(b.timeout)
	}
	// A program that does not read would fill the pipe. One that has gone is noticed by its output.
	written := make(chan struct{})
	go func() {
		defer close(written)
		fmt.Fprintln(b.input, question)
	}()
	for lines := chan string(nil); ; {
		select {
		case <-written:
			written, lines = nil, b.lines
		case line, open := <-lines:
			if !open {
				return "", b.whyGone()
			} else if line != "" {
				return line, nil
			}
		case <-late:
			return "", fmt.Errorf("gave no answer in %v: see that it ends the line and flushes its output, or raise --timeout", b.timeout)
		case <-ctx.Done():
			return "", ctx.Err()
		}
	}
}

func (b *botProcess) whyGone() error {
	select {
	case <-b.exited:
		return fmt.Errorf("ended (%v): it must answer line after line until its input closes", b.cmd.ProcessState)
	case <-time.After(2 * exitGrace):
		return errors.New("closed its output, or printed a line that is far too long")
	}
}

// stop lets the program end by itself, and then kills it and whatever it has started.
func (b *botProcess) stop() {
	close(b.stopped)
	b.input.Close()
	select {
	case <-b.exited:
	case <-time.After(exitGrace):
	}
	killProcessGroup(b.cmd.Process)
	<-b.exited
	b.output.Close()
}

// lockedWriter lets two goroutines share a writer.
type lockedWriter struct {
	mu sync.Mutex
	w  io.Writer
}

func (l *lockedWriter) Write(p []byte) (int, error) {
	l.mu.Lock()
	defer l.mu.Unlock()
	return l.w.Write(p)
}
