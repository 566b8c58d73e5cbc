package match

import (
	"errors"
	"strings"
	"unicode"

	"github.com/rivo/uniseg"
	"golang.org/x/text/unicode/norm"
)

const (
	// LongestNickname counts characters as a reader does: an emoji or an accented letter is one.
	LongestNickname = 24
	// nicknameBytes is room for that many of the longest emoji, but not for endless accents.
	nicknameBytes = 1024
)

// ErrLongNickname refuses a nickname of more than [LongestNickname] characters.
var ErrLongNickname = errors.New("the nickname is too long")

// Nickname is what was typed as one line of text, without control characters or the marks
// that could reorder the words around it. It is empty if nothing of it would show.
func Nickname(typed string) (string, error) {
	name := strings.Join(strings.Fields(strings.Map(keepText, strings.ToValidUTF8(typed, ""))), " ")
	if !strings.ContainsFunc(name, visible) {
		return "", nil
	}
	if len(name) > nicknameBytes || uniseg.GraphemeClusterCount(name) > LongestNickname {
		return "", ErrLongNickname
	}
	return norm.NFC.String(name), nil
}

// keepText spares the joiners, which emoji and some scripts need.
func keepText(r rune) rune {
	switch {
	case unicode.IsSpace(r):
		return ' '
	case unicode.In(r, unicode.Cc, unicode.Bidi_Control), r == '\u200b', r == '\ufeff':
		return -1
	default:
		return r
	}
}

func visible(r rune) bool {
	const blankBraille = '\u2800'
	return r != blankBraille && !unicode.In(r, unicode.Z, unicode.M, unicode.Cf, unicode.Other_Default_Ignorable_Code_Point)
}
