// Package notation reads a position in any form in which people write one: moves,
// a link, or a drawing of the board. docs/cli.md lists the forms.
package notation

import (
	"regexp"
	"strings"
	"unicode"

	"golang.org/x/text/width"

	"fourinarow/engine"
)

// MaxBytes is the length of the longest text that [Read] takes.
const MaxBytes = 4 << 10

// Position is a game, and how much of it is only a way to reach a board.
type Position struct {
	Game engine.Game
	// Start counts the first moves that were found for a board. Nobody played them.
	Start int
	// First is the board's side that has the first seat, or empty if there was no board.
	First Side
}

// Read reads a position. Its error is one of [engine.Parse]'s, an [*Error] or an [*UnreachableError].
func Read(text string) (Position, error) {
	if len(text) > MaxBytes {
		return Position{}, &Error{Fault: TooLong}
	}
	text = quotation.ReplaceAllString(plain(text), "")
	if link.MatchString(text) {
		return readLinks(text)
	}
	return readWritten(text)
}

// readWritten tries a board before moves, which would take empty cells drawn as dashes for separators.
func readWritten(text string) (Position, error) {
	drawing := scanDrawing(text)
	if !drawing.certain() {
		if game, err := readAmongWords(text); err == nil || !drawing.likely() {
			return Position{Game: game}, err
		}
	}
	diagram, err := drawing.diagram()
	if err != nil {
		return Position{}, err
	}
	return diagram.Position()
}

var quotation = regexp.MustCompile(`(?m)^(?: *>)+ ?`)

var lineEnds = strings.NewReplacer("\r\n", "\n", "\r", "\n")

// plain gives one spelling to what keyboards and programs write in several, and drops what cannot be seen.
func plain(text string) string {
	return strings.Map(func(r rune) rune {
		switch {
		case r == '\n', r == '\t':
			return r
		case r == '\u2028', r == '\u2029':
			return '\n'
		case unicode.IsSpace(r):
			return ' '
		case unicode.In(r, unicode.Cf, unicode.Variation_Selector, unicode.Me): // Me is the key around an emoji digit
			return -1
		case strings.ContainsRune(";、،", r):
			return ','
		case strings.ContainsRune("'`‘’“”„", r):
			return '"'
		case strings.ContainsRune("│┃║¦", r):
			return '|'
		default:
			return r
		}
	}, engine.PlainDigits(width.Fold.String(lineEnds.Replace(text))))
}
