package main

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"regexp"
	"strconv"
	"strings"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"fourinarow/engine"
	"fourinarow/engine/notation"
	"fourinarow/engine/solver"
)

// inputLine is a line, or the reason why a file cannot be read further.
type inputLine struct {
	place  string // such as "games.txt, line 3"
	number int
	text   string
	err    error
}

// readLines reads the files in turn; "-" or none at all is standard input. It has a
// goroutine of its own, because a read from a terminal cannot be interrupted.
func readLines(ctx context.Context, files []string, stdin io.Reader) <-chan inputLine {
	if len(files) == 0 {
		files = []string{"-"}
	}
	lines := make(chan inputLine, 256)
	send := func(line inputLine) bool {
		select {
		case lines <- line:
			return true
		case <-ctx.Done():
			return false
		}
	}
	go func() {
		defer close(lines)
		for _, name := range files {
			if name == "-" {
				scanLines(stdin, "", send)
			} else if file, err := os.Open(name); err != nil {
				send(inputLine{place: name, err: explainOpenError(name, err)})
			} else {
				scanLines(file, name+", ", send)
				file.Close()
			}
		}
	}()
	return lines
}

func explainOpenError(name string, err error) error {
	if _, notGame := engine.Parse(name); notGame == nil && errors.Is(err, fs.ErrNotExist) {
		return fmt.Errorf("there is no such file; to solve this game, run: echo %s | fourinarow solve", name)
	}
	return errors.Unwrap(err) // the place already names the file
}

// blank is also true of a spreadsheet's empty row, which keeps its separators.
func (l inputLine) blank() bool { return l.err == nil && strings.Trim(l.text, ",; \t") == "" }

// maxLineBytes is how much of a line is kept: enough for notation.Read to refuse it as too long.
const maxLineBytes = 2 * notation.MaxBytes

// scanLines sends each line as soon as it has ended, since a caller may wait for its answer before it writes more.
// A lone CR ends a line too, which a game would take for a space between moves.
func scanLines(r io.Reader, prefix string, send func(inputLine) bool) {
	input := bufio.NewReader(r)
	// The decoder waits for three bytes, so it gets only a text that may start with a byte-order mark.
	if first, _ := input.Peek(1); len(first) == 1 && first[0] >= 0xEF {
		input = bufio.NewReader(transform.NewReader(input, unicode.BOMOverride(transform.Nop)))
	}
	var (
		text   []byte
		number int
		last   byte
	)
	end := func(err error) bool {
		number++
		// Joining files leaves byte-order marks in the middle.
		line := inputLine{prefix + "line " + strconv.Itoa(number), number, strings.TrimSpace(strings.ReplaceAll(string(text), "\uFEFF", "")), err}
		if len(text) == maxLineBytes {
			line.text, line.err = "", &notation.Error{Fault: notation.TooLong}
		}
		text = text[:0]
		return send(line)
	}
	for {
		c, err := input.ReadByte()
		switch {
		case errors.Is(err, io.EOF):
			if len(text) > 0 {
				end(nil)
			}
			return
		case err != nil:
			end(err)
			return
		case c == '\n' && last == '\r':
		case c == '\n' || c == '\r':
			if !end(nil) {
				return
			}
		case len(text) < maxLineBytes:
			text = append(text, c)
		}
		last = c
	}
}

var gameAndScore = regexp.MustCompile(`^(.*[^\pZ\s,])[\pZ\s,]+([-+]?\d{1,2})$`)

// parseLine reads a position, followed by its expected score if withScore.
func parseLine(text string, withScore bool) (game engine.Game, expected solver.Score, err error) {
	if withScore {
		fields := gameAndScore.FindStringSubmatch(text)
		if fields == nil {
			return game, 0, errors.New("--check needs a game and then its score, such as 4453 -2")
		}
		score, _ := strconv.Atoi(fields[2]) // the pattern admits only numbers
		text, expected = fields[1], solver.Score(score)
	}
	position, err := notation.Read(text)
	unread, _ := errors.AsType[*notation.Error](err)
	switch {
	case errors.Is(err, engine.ErrScoreField):
		err = explainScoreField(text, withScore, err)
	case notation.CountsFromZero(err):
		err = fmt.Errorf("%w: they count from 1, so add 1 to each if yours count from 0", err)
	case unread != nil && unread.Fault == notation.RowCount:
		err = fmt.Errorf("%w: write the whole board on one line, with / between its rows", err)
	}
	return position.Game, expected, err
}

func explainScoreField(text string, withScore bool, err error) error {
	var remedies []string
	if !withScore {
		remedies = append(remedies, "use --check to compare the score")
	}
	joined := strings.Join(strings.Fields(text), "")
	if game, err := engine.Parse(joined); err == nil && game.String() == joined {
		remedies = append(remedies, "write "+joined+" if these are all moves")
	}
	if remedies == nil {
		return errors.New("--check needs a game and then only one score")
	}
	return fmt.Errorf("%w: %s", err, strings.Join(remedies, ", or "))
}
