package engine

import (
	"errors"
	"fmt"
	"strings"
	"unicode"
)

// ErrScoreField marks text such as "4453 2", whose last field may be a score and not a move.
var ErrScoreField = errors.New("this reads as a game followed by a score")

var errMixedSpacing = errors.New("write the moves together (4453) or each by itself (4 4 5 3)")

// MoveError names the move at which a written game goes wrong.
type MoveError struct {
	Number int    // counted from 1
	Text   string // as it was written
	Err    error
}

func (e *MoveError) Error() string {
	return fmt.Sprintf("move %d (%q): %v", e.Number, e.Text, e.Err)
}

func (e *MoveError) Unwrap() error { return e.Err }

// Parse reads a game as people type or save it. Columns are 1-7 or a-g in either
// case, written together or each by itself between white space, commas or dashes.
// Blank text and "-" are the empty board. The error is a *MoveError if one move is at fault.
func Parse(text string) (Game, error) {
	text = strings.TrimFunc(text, isBlank)
	if endsInScore(text) {
		return Game{}, ErrScoreField
	}
	groups := strings.FieldsFunc(text, isSeparator)
	written := []rune(strings.Join(groups, ""))
	var game Game
	for i, move := range written {
		board, err := game.board.Drop(columnOf(move))
		if err != nil {
			return Game{}, &MoveError{Number: i + 1, Text: string(move), Err: err}
		}
		game.board, written[i] = board, '0'+rune(columnOf(move))
	}
	if len(groups) > 1 && len(groups) != len(written) {
		return Game{}, errMixedSpacing
	}
	game.moves = string(written)
	return game, nil
}

// endsInScore reports whether text is a run of digits, white space, and a number.
// "4 2" is among them: it is two moves, but also a one-move game and its score.
func endsInScore(text string) bool {
	fields := strings.FieldsFunc(text, isBlank)
	if len(fields) != 2 {
		return false
	}
	score := strings.TrimPrefix(fields[1], "-")
	return (fields[0] == "-" || isNumber(fields[0])) && isNumber(score) && len(score) <= 2
}

func isNumber(text string) bool { return text != "" && strings.Trim(text, "0123456789") == "" }

func isBlank(r rune) bool { return unicode.IsSpace(r) || r == '\uFEFF' }

func isSeparator(r rune) bool { return isBlank(r) || r == ',' || unicode.Is(unicode.Pd, r) }

// columnOf gives an invalid column for a rune that names none.
func columnOf(r rune) Column {
	if letter := unicode.ToLower(r); 'a' <= letter && letter <= 'g' {
		return Column(letter-'a') + 1
	}
	return Column(r - '0')
}

// MarshalText writes the game as String does.
func (g Game) MarshalText() ([]byte, error) { return []byte(g.moves), nil }

// UnmarshalText reads the game as Parse does.
func (g *Game) UnmarshalText(text []byte) (err error) {
	*g, err = Parse(string(text))
	return err
}
