package engine

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"
)

// The reasons for which [Parse] refuses a text, besides those for which a board refuses a disc.
var (
	// ErrScoreField marks text such as "4453 2", whose last field may be a score and not a move.
	ErrScoreField = errors.New("this reads as a game followed by a score")
	// ErrMixedSpacing marks text such as "44 53 2".
	ErrMixedSpacing = errors.New("write the moves together (4453) or each by itself (4 4 5 3)")
	// ErrMixedForms marks text such as "c444442", which is part cells and part columns.
	ErrMixedForms = errors.New("write every move the same way: as a column (4453 or ddec) or as a cell (d1 d2 e1 c1)")
)

// RowError is a [MoveError]'s cause when a move names a cell in which its disc does not land.
type RowError struct {
	Landing Cell
}

func (e RowError) Error() string {
	return fmt.Sprintf("a disc in that column lands in row %d", e.Landing.Row)
}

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
// Text that starts with a letter and a digit is cells, such as "d1 d2 e1".
// Blank text and "-" are the empty board. The error is a *MoveError if one move is at fault.
//
// Package notation reads links, lists and boards as well.
func Parse(text string) (Game, error) {
	if game, ok := parseDigits(text); ok {
		return game, nil
	}
	text = strings.TrimFunc(text, isBlank)
	if endsInScore(text) || endsInSignedNumber(text) {
		return Game{}, ErrScoreField
	}
	groups := strings.FieldsFunc(text, isSeparator)
	written := []rune(strings.Join(groups, ""))
	if len(written) > 1 && isColumnLetter(written[0]) && isDigit(written[1]) {
		return parseCells(written)
	}
	game, err := parseColumns(written)
	switch {
	case err != nil:
		return Game{}, err
	case slices.ContainsFunc(groups, mixesLettersAndDigits):
		return Game{}, ErrMixedForms
	case len(groups) > 1 && len(groups) != len(written):
		return Game{}, ErrMixedSpacing
	}
	return game, nil
}

// parseDigits reads a game as [Game.String] writes it, and so as it is stored, without allocating.
func parseDigits(text string) (game Game, ok bool) {
	var board Board
	for i := range len(text) {
		var err error
		if board, err = board.Drop(Column(text[i]) - '0'); err != nil {
			return Game{}, false
		}
	}
	return Game{text, board}, true
}

func parseColumns(written []rune) (game Game, err error) {
	for i, move := range written {
		if game, err = game.Drop(columnOf(move)); err != nil {
			return Game{}, &MoveError{Number: i + 1, Text: string(move), Err: err}
		}
	}
	return game, nil
}

// parseCells checks the form of the whole text first: "c444442" is no misplaced c4.
func parseCells(written []rune) (game Game, err error) {
	for i, r := range written {
		switch {
		case !isDigit(r) && !isColumnLetter(r):
			return Game{}, &MoveError{Number: i/2 + 1, Text: string(r), Err: ErrNoSuchColumn}
		case isDigit(r) != (i%2 == 1), len(written)%2 == 1 && i == len(written)-1:
			return Game{}, ErrMixedForms
		}
	}
	for cell := range slices.Chunk(written, 2) {
		number := game.Len() + 1
		game, err = game.Drop(columnOf(cell[0]))
		if landing, _ := game.Last(); err == nil && landing.Row != int(cell[1]-'0') {
			err = RowError{landing}
		}
		if err != nil {
			return Game{}, &MoveError{Number: number, Text: string(cell), Err: err}
		}
	}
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

// endsInSignedNumber reports whether the last field is such as "-2", where no other move is set off by a dash.
func endsInSignedNumber(text string) bool {
	fields := strings.FieldsFunc(text, func(r rune) bool { return isBlank(r) || r == ',' })
	if len(fields) == 0 {
		return false
	}
	last, others := fields[len(fields)-1], strings.Join(fields[:len(fields)-1], "")
	sign, size := utf8.DecodeRuneInString(last)
	signed := sign == '+' || sign == '−' || isDash(sign) && !strings.ContainsFunc(others, isDash)
	return signed && isNumber(last[size:]) && len(last[size:]) <= 2
}

func mixesLettersAndDigits(text string) bool {
	return strings.ContainsFunc(text, isColumnLetter) && strings.ContainsFunc(text, isDigit)
}

func isNumber(text string) bool { return text != "" && strings.Trim(text, "0123456789") == "" }

func isBlank(r rune) bool { return unicode.IsSpace(r) || r == '\uFEFF' }

func isDash(r rune) bool { return unicode.Is(unicode.Pd, r) }

func isSeparator(r rune) bool { return isBlank(r) || r == ',' || isDash(r) }

func isDigit(r rune) bool { return '0' <= r && r <= '9' }

func isColumnLetter(r rune) bool { return 'a' <= r && r <= 'g' || 'A' <= r && r <= 'G' }

// columnOf gives an invalid column for a rune that names none.
func columnOf(r rune) Column {
	if isColumnLetter(r) {
		return Column(unicode.ToLower(r)-'a') + 1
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
