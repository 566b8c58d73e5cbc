package notation

import (
	"regexp"
	"slices"
	"strings"

	"fourinarow/engine"
)

var (
	// floats is a row as NumPy or a spreadsheet prints it: "[0. 1. 2.]" or "0.0,1.0,2.0".
	floats      = regexp.MustCompile(`^[\s\[]*(?:[012]\.0*[\s,\]]+)+[012]\.0*[\s,\]]*$`)
	fraction    = regexp.MustCompile(`\.0*`)
	punctuation = strings.NewReplacer(`" "`, "_", " ", "", "\t", "", ",", "", `"`, "", "|", "", "[", "", "]", "", "(", "", ")", "", "{", "", "}", "")
)

// symbolsOf is what a line has in its cells, and its row number if it has one.
func symbolsOf(line string) []rune {
	if floats.MatchString(line) {
		line = fraction.ReplaceAllString(line, "")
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
