package main

import (
	"bufio"
	"bytes"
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

// inputLine is a line that is not blank, or the reason why a file cannot be read further.
type inputLine struct {
	place string // such as "games.txt, line 3"
	text  string
	err   error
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

func scanLines(r io.Reader, prefix string, send func(inputLine) bool) {
	scanner := bufio.NewScanner(transform.NewReader(r, unicode.BOMOverride(transform.Nop)))
	scanner.Split(splitLines)
	number := 1
	place := func() string { return prefix + "line " + strconv.Itoa(number) }
	for ; scanner.Scan(); number++ {
		// Joining files leaves byte-order marks in the middle.
		text := strings.TrimSpace(strings.ReplaceAll(scanner.Text(), "\uFEFF", ""))
		blank := strings.Trim(text, ",; \t") == "" // a spreadsheet's empty row keeps its separators
		if !blank && !send(inputLine{place: place(), text: text}) {
			return
		}
	}
	if err := scanner.Err(); errors.Is(err, bufio.ErrTooLong) {
		send(inputLine{place: place(), err: errors.New("this is far too long for a game, so the rest of the file is skipped")})
	} else if err != nil {
		send(inputLine{place: place(), err: err})
	}
}

// splitLines also ends a line at a lone CR, which a game would take for a space between moves.
func splitLines(data []byte, atEOF bool) (advance int, line []byte, err error) {
	if end := bytes.IndexAny(data, "\r\n"); end >= 0 && end+1 < len(data) && data[end] == '\r' && data[end+1] != '\n' {
		return end + 1, data[:end], nil
	}
	return bufio.ScanLines(data, atEOF)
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
