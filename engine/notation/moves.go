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
	arrow        = regexp.MustCompile(`[-=–—]*>+|[→⇒➔➜➡]`)
	// result closes a game as in chess. Its 0 or its half cannot be a move.
	result = regexp.MustCompile(`[\s,]\(?(1 ?\p{Pd} ?0|0 ?\p{Pd} ?1|(1/2|½|0\.5) ?\p{Pd} ?(1/2|½|0\.5))\)?$`)
	// colourTag is a side's name on a move, as in "D_Red" or "red: 4".
	colourTag = regexp.MustCompile(`(?i)[_(]?(red|yellow)[_):]?`)
	// oneMove is a cell, a signed number for [engine.Parse] to refuse, or any other single character.
	oneMove = regexp.MustCompile(`[a-gA-G] ?\d|\s[-+−]\d+\s*$|[^\s,\p{Pd}]`)
)

// readMoves takes off the moves' colours, which must take turns, and reads the rest.
func readMoves(text string) (engine.Game, error) {
	tags := colourTag.FindAllStringSubmatch(text, -1)
	if len(tags) == 0 {
		return readUntagged(text)
	}
	game, err := readUntagged(colourTag.ReplaceAllString(text, " "))
	if err != nil || len(tags) != game.Len() {
		return readUntagged(text)
	}
	for i := 1; i < len(tags); i++ {
		if strings.EqualFold(tags[i][1], tags[i-1][1]) {
			return engine.Game{}, &Error{Fault: OutOfTurn, Place: i + 1}
		}
	}
	return game, nil
}

// readUntagged takes off quotes, arrows, a result, a list's brackets or the moves' numbers, and leaves the rest to [engine.Parse].
func readUntagged(text string) (engine.Game, error) {
	text = strings.TrimSpace(strings.ReplaceAll(text, `"`, ""))
	text = arrow.ReplaceAllString(result.ReplaceAllString(text, ""), ",")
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
