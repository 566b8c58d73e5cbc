package notation

import (
	"regexp"
	"strconv"
	"strings"

	"fourinarow/engine"
)

var (
	list       = regexp.MustCompile(`(?s)^(?:\[(.*)\]|\((.*)\)|\{(.*)\})$`)
	moveNumber = regexp.MustCompile(`(?:^|[\s,])(\d+)[.)]`)
	// zeroFraction is a column as a spreadsheet may write it: "4.0".
	zeroFraction = regexp.MustCompile(`(\d)\.0+(\s*[,\t\]]|$)`)
	// oneMove is a cell, a signed number for [engine.Parse] to refuse, or any other single character.
	oneMove = regexp.MustCompile(`[a-gA-G] ?\d|\s[-+−]\d+\s*$|[^\s,\p{Pd}]`)
)

// readMoves takes off quotes, a list's brackets or the moves' numbers, and leaves the rest to [engine.Parse].
func readMoves(text string) (engine.Game, error) {
	text = strings.TrimSpace(strings.ReplaceAll(text, `"`, ""))
	text = zeroFraction.ReplaceAllString(text, "$1$2")
	if inner := list.FindStringSubmatch(text); inner != nil {
		// Commas, since "4 2" alone would be a game and its score.
		return engine.Parse(strings.Join(strings.Fields(inner[1]+inner[2]+inner[3]), ","))
	}
	if strings.HasPrefix(text, "1.") || strings.HasPrefix(text, "1)") {
		return readNumbered(text)
	}
	return engine.Parse(text)
}

// readNumbered insists on a steady count, because a move left out would give every later disc to the wrong side.
func readNumbered(text string) (engine.Game, error) {
	numbers, turns := moveNumber.FindAllStringSubmatch(text, -1), moveNumber.Split(text, -1)[1:]
	var moves []string
	var each int
	for i, turn := range turns {
		if numbers[i][1] != strconv.Itoa(i+1) {
			return engine.Game{}, &Error{Fault: MoveNumber, Place: i + 1, Text: numbers[i][1]}
		}
		found := oneMove.FindAllString(turn, -1)
		moves = append(moves, found...)
		if i == 0 {
			each = min(max(len(found), 1), 2)
		}
		if cutShort := i > 0 && i == len(turns)-1 && len(found) < each; len(found) != each && !cutShort {
			if _, err := engine.Parse(strings.Join(moves, ",")); err != nil {
				return engine.Game{}, err // a stray character is the likelier cause
			}
			return engine.Game{}, &Error{Fault: MovesInTurn, Place: i + 1, Count: len(found)}
		}
	}
	return engine.Parse(strings.Join(moves, ","))
}
