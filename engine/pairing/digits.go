package pairing

import (
	"fmt"
	"strings"
	"unicode"

	"fourinarow/engine"
)

const (
	length   = 12
	possible = 1_000_000_000_000
)

// Digits is what a person types. It has no letters, so every keyboard has it and every language can say it.
type Digits string

// DigitsOf turns 64 random bits into digits.
func DigitsOf(random uint64) Digits { return Digits(fmt.Sprintf("%0*d", length, random%possible)) }

// Parse reads the digits of any script, and skips whatever stands between them except a letter.
func Parse(typed string) (Digits, error) {
	var digits []rune
	for _, r := range engine.PlainDigits(typed) {
		switch {
		case '0' <= r && r <= '9':
			digits = append(digits, r)
		case unicode.In(r, unicode.L, unicode.N) && !unicode.Is(unicode.Lm, r): // Arabic and Japanese keyboards' dashes are in Lm
			return "", ErrMalformed
		}
	}
	if len(digits) != length {
		return "", ErrMalformed
	}
	return Digits(digits), nil
}

// Spaced is the digits in threes.
func (d Digits) Spaced() string {
	var groups []string
	for rest := string(d); len(rest) >= 3; rest = rest[3:] {
		groups = append(groups, rest[:3])
	}
	return strings.Join(groups, " ")
}
