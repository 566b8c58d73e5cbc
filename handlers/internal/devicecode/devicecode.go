// Package devicecode makes and reads the secrets that sign a second browser in as a player: codes and recovery keys.
// Both are digits only, so every keyboard can type them and every language can say them.
//
// A code has 12 digits and works once, within ten minutes. Wrong ones are limited, which gives these odds of
// hitting a given code in its life:
//
//	from one IPv4 address or IPv6 /48:  30 + 1 in 10 s = 90 guesses        1 in 11 billion
//	from everybody together:            1,000 + 10 a second = 7,000        1 in 140 million
//
// A ticket is a code with a 96-bit signature. Only a QR code and the page that asks for confirmation give one
// out, so it is no guess, and works however many guesses strangers make. So does a key, whose 32 digits hold 106 bits.
package devicecode

import (
	"crypto/hmac"
	"errors"
	"fmt"
	"math/big"
	"strings"
	"unicode"

	"fourinarow/engine"
)

const (
	codeLength = 12
	keyLength  = 32
)

// ErrMalformed refuses text that is neither a code, a ticket nor a key.
var ErrMalformed = errors.New("a code is 12 digits, and a key 32")

// Kind is the form in which a secret came.
type Kind uint8

// The kinds of secret.
const (
	Code Kind = iota
	Ticket
	Key
)

// Signer gives 32 bytes that only the server can derive from a text.
type Signer func(format string, args ...any) []byte

// NewCode derives a code from a form's nonce, so a form that is sent twice makes one code.
func (sign Signer) NewCode(deviceID, nonce string) string {
	return digitsOf(sign("digits %s %s", deviceID, nonce), codeLength)
}

// NewKey is [Signer.NewCode] for a recovery key. The nonce is stored nowhere, so the database does not give the key away.
func (sign Signer) NewKey(deviceID, nonce string) string {
	return digitsOf(sign("key %s %s", deviceID, nonce), keyLength)
}

func digitsOf(random []byte, length int) string {
	all := fmt.Sprintf("%0*d", length, new(big.Int).SetBytes(random))
	return all[len(all)-length:]
}

// Ticket signs a code.
func (sign Signer) Ticket(code string) string {
	return fmt.Sprintf("%s.%x", code, sign("ticket %s", code)[:12])
}

// Read takes a ticket or the link that ends in one, or else the digits of any script, with anything but a letter between them.
func (sign Signer) Read(text string) (digits string, kind Kind, err error) {
	ticket := strings.TrimSpace(text[strings.LastIndexByte(text, '=')+1:])
	if code, _, _ := strings.Cut(ticket, "."); hmac.Equal([]byte(ticket), []byte(sign.Ticket(code))) {
		return code, Ticket, nil
	}
	var found []rune
	for _, r := range engine.PlainDigits(text) {
		switch {
		case '0' <= r && r <= '9':
			found = append(found, r)
		case unicode.In(r, unicode.L, unicode.N) && !unicode.Is(unicode.Lm, r): // Arabic and Japanese keyboards' dashes are in Lm
			return "", Code, ErrMalformed
		}
	}
	switch len(found) {
	case codeLength:
		return string(found), Code, nil
	case keyLength:
		return string(found), Key, nil
	default:
		return "", Code, ErrMalformed
	}
}
