package engine

import (
	"strings"
	"unicode"
)

// PlainDigits writes the decimal digits of every script as 0-9, such as those of Arabic, Persian
// and Chinese keyboards. It leaves all else as it is.
func PlainDigits(text string) string {
	return strings.Map(func(r rune) rune {
		if r <= unicode.MaxASCII || !unicode.IsDigit(r) {
			return r
		}
		zero := r // Unicode keeps each script's digits in order, and some of these runs of ten adjoin
		for unicode.IsDigit(zero - 1) {
			zero--
		}
		return '0' + (r-zero)%10
	}, text)
}
