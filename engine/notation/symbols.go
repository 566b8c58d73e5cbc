package notation

import (
	"cmp"
	"maps"
	"slices"
	"strings"
	"unicode"

	"fourinarow/engine"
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

// emptySymbols usually stand for an empty cell, the likeliest first.
const emptySymbols = " .·•-–—*0b⬜⬛◻◼🟦🔘⚪⚫○◯"

// discSymbols is the marks that name their side. Of a board's two, the one that is listed first decides.
var discSymbols = []struct {
	side    Side
	symbols string
}{
	{Red, "r🔴🟥"}, {Yellow, "y🟡🟨"},
	{X, "x×х❌"}, {One, "1"}, {O, "oо⭕"}, {Two, "2" + string(minusOne)}, // the second х and о are Cyrillic
	{Yellow, "🟠🔵"}, {Red, "●⚫"},
}

// fold gives one spelling to a mark. An underscore is the floor of a drawn cell.
func fold(symbol rune) rune {
	if symbol == '_' {
		return ' '
	}
	return unicode.ToLower(symbol)
}

func isDisc(symbol rune) bool {
	_, named := sidesOf([]rune{fold(symbol)})
	return named
}

// isKnown reports whether boards are commonly drawn with the symbol.
func isKnown(symbol rune) bool {
	return isDisc(symbol) || strings.ContainsRune(emptySymbols, fold(symbol))
}

func countKnown(symbols []rune) int { return count(string(symbols), isKnown) }

// marksOf is the different symbols, the commonest first.
func marksOf(symbols []rune) []rune {
	counts := map[rune]int{}
	for _, symbol := range symbols {
		counts[fold(symbol)]++
	}
	return slices.SortedFunc(maps.Keys(counts), func(a, b rune) int { return cmp.Or(counts[b]-counts[a], int(a-b)) })
}

// sidesOf gives each of up to two marks a side. If neither names one, the lesser is red.
func sidesOf(marks []rune) (sides map[rune]Side, named bool) {
	give := func(chosen rune, side Side) map[rune]Side {
		sides := map[rune]Side{}
		for _, mark := range marks {
			sides[mark] = side.Other()
		}
		sides[chosen] = side
		return sides
	}
	for _, known := range discSymbols {
		if i := slices.IndexFunc(marks, func(r rune) bool { return strings.ContainsRune(known.symbols, r) }); i >= 0 {
			return give(marks[i], known.side), true
		}
	}
	if len(marks) == 0 {
		return nil, false
	}
	return give(slices.Min(marks), Red), false
}

// checkMarks refuses more marks than two sides and an empty cell need.
func checkMarks(symbols []rune) error {
	marks := marksOf(symbols)
	if len(marks) <= 3 {
		return nil
	}
	if i := slices.IndexFunc(symbols, func(r rune) bool { return !isKnown(r) }); i >= 0 && countKnown(marks) > 0 {
		return &Error{Fault: UnknownSymbol, Text: string(symbols[i])}
	}
	written := func(mark rune) string {
		return string(symbols[slices.IndexFunc(symbols, func(r rune) bool { return fold(r) == mark })])
	}
	return &Error{Fault: MixedSymbols, Text: written(marks[2]), Other: written(marks[3])}
}

// diagramOf reads 42 cells of up to three marks. The empty cell's is the one under which no disc
// floats and the sides have taken turns. If none does, it is the usual one, and the board is refused later.
func diagramOf(symbols []rune, cellAt func(int) engine.Cell) Diagram {
	read := func(empty rune) Diagram {
		sides, _ := sidesOf(slices.DeleteFunc(marksOf(symbols), func(r rune) bool { return r == empty }))
		diagram := Diagram{First: X}
		for i, symbol := range symbols {
			if side, isDisc := sides[fold(symbol)]; isDisc {
				pair := side.pair()
				diagram.First = pair[0]
				diagram.Discs[slices.Index(pair[:], side)] |= cellAt(i).Set()
			}
		}
		return diagram
	}
	empties := marksOf(symbols)
	if len(empties) == 2 {
		empties = append(empties, 0) // a full board
	}
	likelihood := func(mark rune) int {
		switch i := strings.IndexRune(emptySymbols, mark); {
		case i >= 0:
			return i
		case isDisc(mark):
			return len(emptySymbols) + 1
		default:
			return len(emptySymbols)
		}
	}
	slices.SortStableFunc(empties, func(a, b rune) int { return likelihood(a) - likelihood(b) })
	for _, empty := range empties {
		if diagram := read(empty); diagram.plausible() {
			return diagram
		}
	}
	return read(empties[0])
}
