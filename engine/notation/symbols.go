package notation

import (
	"slices"
	"strings"
	"unicode"
)

// Side is one player's discs as a board shows them, before it is known who moved first.
type Side string

// The sides come in pairs. With equal counts X, One and Red move first.
const (
	X      Side = "x"
	O      Side = "o"
	One    Side = "1"
	Two    Side = "2"
	Red    Side = "red"
	Yellow Side = "yellow" // or whichever colour plays red
)

var pairs = [][2]Side{{X, O}, {One, Two}, {Red, Yellow}}

func (s Side) pair() [2]Side {
	for _, pair := range pairs {
		if slices.Contains(pair[:], s) {
			return pair
		}
	}
	return [2]Side{}
}

// Valid reports whether s is one of the six sides.
func (s Side) Valid() bool { return s.pair() != [2]Side{} }

// Other is the opposing side.
func (s Side) Other() Side {
	pair := s.pair()
	if s == pair[0] {
		return pair[1]
	}
	return pair[0]
}

const (
	emptySymbols  = " .·•-–—_*0b⚪⚫⬜⬛◻◼🟦🔘○◯"
	yellowSymbols = "🟡🟨🟠"
	blueDisc      = '🔵' // plays red, except beside yellow, where it is an empty cell
)

var discSymbols = map[rune]Side{
	'x': X, '×': X, 'х': X, '❌': X, 'o': O, 'о': O, '⭕': O, // the third and sixth are Cyrillic
	'1': One, '2': Two,
	'r': Red, '🔴': Red, '🟥': Red,
	'y': Yellow, '🟡': Yellow, '🟨': Yellow, '🟠': Yellow, blueDisc: Yellow,
}

// sideOf is the side whose disc a symbol is, or empty for an empty cell.
func sideOf(symbol rune) (side Side, known bool) {
	symbol = unicode.ToLower(symbol)
	side, known = discSymbols[symbol]
	return side, known || strings.ContainsRune(emptySymbols, symbol)
}

func countKnown(symbols []rune) (count int) {
	for _, symbol := range symbols {
		if _, known := sideOf(symbol); known {
			count++
		}
	}
	return count
}

// sidesOf reads every cell. It refuses two symbols with one meaning, because one of them
// is then a disc of some other kind, as the 0 in ". X 0" is.
func sidesOf(symbols []rune) ([]Side, error) {
	blueIsEmpty := strings.ContainsAny(string(symbols), yellowSymbols)
	sides, used := make([]Side, len(symbols)), map[Side]rune{}
	var firstDisc rune
	for i, symbol := range symbols {
		side, known := sideOf(symbol)
		switch {
		case !known:
			return nil, &Error{Fault: UnknownSymbol, Text: string(symbol)}
		case symbol == blueDisc && blueIsEmpty:
			side = ""
		case symbol == '_':
			symbol = ' ' // the floor of a drawn cell
		}
		if earlier, ok := used[side]; ok && unicode.ToLower(earlier) != unicode.ToLower(symbol) {
			return nil, &Error{Fault: MixedSymbols, Text: string(earlier), Other: string(symbol)}
		}
		if side != "" && firstDisc == 0 {
			firstDisc = symbol
		}
		if first, _ := sideOf(firstDisc); side != "" && side.pair() != first.pair() {
			return nil, &Error{Fault: MixedSymbols, Text: string(firstDisc), Other: string(symbol)}
		}
		sides[i], used[side] = side, symbol
	}
	return sides, nil
}
