package notation

import (
	"errors"
	"regexp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"fourinarow/engine"
)

var (
	// word is two letters, one of them no column's, or one character of a script that has no spaces.
	word      = regexp.MustCompile(`\pL[^\PLa-gA-G]|[^\PLa-gA-G]\pL|\p{Han}|\p{So}`)
	timestamp = regexp.MustCompile(`\b\d{1,2}:\d\d(:\d\d)?\b|\b\d{1,4}[/.]\d{1,2}[/.]\d{2,4}\b|\b\d{4}-\d\d-\d\d\b`)
	// phraseEnd parts a label from what it names, and one line or sentence from the next.
	phraseEnd     = regexp.MustCompile(`[:=!?。\n]|\pL{2}\.(\s|$)`)
	columnLetters = regexp.MustCompile(`^(?:\PL*[a-gA-G]){2,}\PL*$`)
	token         = regexp.MustCompile(`[\p{Han}\p{So}]+|[^\s\p{Han}\p{So}]+`)
)

// candidate is a run of moves among words.
type candidate struct {
	text string
	// alone means that no word shares its phrase, as after a label's colon.
	alone bool
}

// findMoves is the one game that words surround, or false if there are no words or no game.
// If one run of moves stands alone, numbers within the sentences around it do not count.
func findMoves(text string) (moves string, found bool, err error) {
	if !word.MatchString(text) {
		return "", false, nil
	}
	all := candidates(timestamp.ReplaceAllString(text, ":"))
	if slices.ContainsFunc(all, func(c candidate) bool { return c.alone }) {
		all = slices.DeleteFunc(all, func(c candidate) bool { return !c.alone })
	}
	switch all = slices.Compact(all); len(all) {
	case 0:
		return "", false, nil
	case 1:
		return all[0].text, true, nil
	default:
		return "", false, &Error{Fault: SeveralGames, Text: all[0].text, Other: all[1].text}
	}
}

func candidates(text string) (all []candidate) {
	text = phraseEnd.ReplaceAllStringFunc(text, func(end string) string {
		if end == "\n" {
			return end
		}
		return strings.TrimRight(end, ":=!?。. \t\n") + "\x00"
	})
	for sentence := range strings.SplitSeq(text, "\x00") {
		continues := false // the line before was all moves
		for line := range strings.SplitSeq(sentence, "\n") {
			runs := runsIn(token.FindAllString(line, -1))
			whole := len(runs) == 1 && runs[0].alone
			if whole && continues {
				all[len(all)-1].text += "\n" + runs[0].text
			} else {
				all = append(all, runs...)
			}
			continues = whole
		}
	}
	for i, c := range all {
		all[i].text = strings.TrimRight(strings.TrimLeft(c.text, ", "), "., ")
	}
	return all
}

// runsIn lists the runs of moves in a phrase. Among words, one move or letters alone are more likely words too.
func runsIn(tokens []string) (runs []candidate) {
	if !slices.ContainsFunc(tokens, isWord) {
		if text := strings.Join(tokens, " "); strings.ContainsFunc(text, unicode.IsDigit) || columnLetters.MatchString(text) {
			return []candidate{{text, true}}
		}
		return nil
	}
	for from := 0; from < len(tokens); from++ {
		to := from
		for to < len(tokens) && isMoves(tokens[to]) {
			to++
		}
		if to == from {
			continue
		}
		// Beside moves that are written one by one, a lone letter may be one too, so it is not dropped.
		if !slices.ContainsFunc(tokens[from:to], isLong) && to-from > 1 && to < len(tokens) && !isLong(tokens[to]) && !isWord(tokens[to]) {
			to++
		}
		if text := strings.Join(tokens[from:to], " "); count(text, unicode.IsDigit) > 1 {
			runs = append(runs, candidate{text: text})
		}
		from = to
	}
	return runs
}

func isWord(token string) bool { return word.MatchString(token) && !isMoves(token) }

// isMoves reports whether a token is at least half digits, or an arrow or a dash between moves.
func isMoves(token string) bool {
	digits, letters := count(token, unicode.IsDigit), count(token, unicode.IsLetter)
	return digits > 0 && digits >= letters || arrow.MatchString(token) && letters == 0 || token == "-"
}

func isLong(token string) bool { return utf8.RuneCountInString(strings.Trim(token, ",.")) > 1 }

func count(text string, is func(rune) bool) (n int) {
	for _, r := range text {
		if is(r) {
			n++
		}
	}
	return n
}

// readAmongWords reads moves, or else the game that words surround.
func readAmongWords(text string) (engine.Game, error) {
	game, err := readMoves(text)
	if _, named := errors.AsType[*Error](err); err == nil || named && colourTag.MatchString(text) {
		return game, err
	}
	moves, found, several := findMoves(text)
	switch {
	case several != nil:
		return game, several
	case !found:
		return game, err
	case strayLetter.MatchString(moves):
		return game, engine.ErrMixedForms
	default:
		return readMoves(moves)
	}
}

// strayLetter matches digits that end in a letter, which may be a column or the start of a sentence.
var strayLetter = regexp.MustCompile(`^[\d\s,]+ [a-gA-G]$`)
