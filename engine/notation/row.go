package notation

import (
	"regexp"
	"slices"
	"strings"

	"fourinarow/engine"
)

var (
	// number is a cell as a program prints it: "1", "-1", "0.", "2.0" or "1.00e+00".
	number      = regexp.MustCompile(`^([-−]?)(\d)(?:\.0*(?:e\+00)?)?$`)
	emojiName   = regexp.MustCompile(`<a?:(\w+):\d+>|:([a-zA-Z]\w*):`)
	punctuation = strings.NewReplacer(`" "`, "_", " ", "", "\t", "", ",", "", `"`, "", "|", "", "[", "", "]", "", "(", "", ")", "", "{", "", "}", "")
)

// symbolsOf is what a line has in its cells, and its row number if it has one.
func symbolsOf(line string) []rune {
	if symbols, ok := numbers(line); ok {
		return symbols
	}
	fields := strings.Split(line, "|")
	switch last := len(fields) - 1; {
	case last == engine.Columns-1 && fields[0] != "":
		return oneEach(fields) // bars between the cells only
	case last == 2:
		return slices.Concat(packed(fields[0]), framed(fields[1]), packed(fields[2]))
	case last > 2:
		return slices.Concat(packed(fields[0]), oneEach(fields[1:last]), packed(fields[last]))
	}
	if fields = strings.Split(line, "\t"); len(fields) == engine.Columns {
		return oneEach(fields) // copied from a spreadsheet
	}
	return packed(line)
}

// minusOne is the symbol of a cell that holds -1.
const minusOne = '⊖'

// numbers reads a row that is all numbers, each set off from the next.
func numbers(line string) (symbols []rune, ok bool) {
	for field := range strings.FieldsFuncSeq(line, func(r rune) bool { return strings.ContainsRune(" \t,|[](){}\"", r) }) {
		switch parts := number.FindStringSubmatch(field); {
		case parts == nil:
			return nil, false
		case parts[1] != "" && parts[2] == "1":
			symbols = append(symbols, minusOne)
		default:
			symbols = append(symbols, rune(parts[2][0]))
		}
	}
	return symbols, len(symbols) >= engine.Columns && strings.ContainsAny(line, ".-−")
}

// namedEmoji is the symbol for a name that holds one of these words.
var namedEmoji = map[string]rune{"red": '🔴', "yellow": '🟡', "blue": '🔵', "white": '⚪', "black": '⚫', "x": '❌', "o": '⭕'}

// replaceNames writes each emoji's name, such as :red_circle:, as one symbol. Names that differ get symbols that do.
func replaceNames(text string) string {
	symbols, taken := map[string]rune{}, map[rune]bool{}
	for i, name := range slices.Compact(slices.Sorted(slices.Values(emojiName.FindAllString(text, -1)))) {
		symbol := 'ⓐ' + rune(i)
		for part := range strings.FieldsFuncSeq(strings.ToLower(name), func(r rune) bool { return r == '_' || r == ':' }) {
			if known := namedEmoji[part]; known != 0 && !taken[known] {
				symbol = known
			}
		}
		symbols[name], taken[symbol] = symbol, true
	}
	return emojiName.ReplaceAllStringFunc(text, func(name string) string { return string(symbols[name]) })
}

func isBlank(text string) bool { return strings.TrimSpace(text) == "" }

// packed reads cells that all have a symbol.
func packed(text string) []rune { return []rune(punctuation.Replace(text)) }

// oneEach reads a cell from each field, of which a blank one is empty.
func oneEach(fields []string) (symbols []rune) {
	for _, field := range fields {
		if isBlank(field) {
			symbols = append(symbols, ' ')
		}
		symbols = append(symbols, packed(field)...)
	}
	return symbols
}

// framed reads a row with a bar at each end only. Its spaces are cells if it divides into seven equal parts.
func framed(text string) []rune {
	runes := []rune(text)
	width := (len(runes) + 1) / engine.Columns
	spare := len(runes) - width*engine.Columns
	if len(packed(text)) >= engine.Columns || width == 0 || spare > 1 || width == 1 && spare != 0 {
		return packed(text)
	}
	var fields []string
	for field := range slices.Chunk(runes, width) {
		fields = append(fields, string(field))
	}
	return slices.Concat(oneEach(fields[:engine.Columns]), packed(strings.Join(fields[engine.Columns:], "")))
}
