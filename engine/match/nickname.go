package match

import (
	"errors"
	"strings"
	"unicode"

	"github.com/rivo/uniseg"
	"golang.org/x/text/unicode/norm"
)

const (
	// MaxNickname counts characters as a reader does: an emoji or an accented letter is one.
	MaxNickname = 24
	// maxNicknameBytes is room for that many of the longest emoji, but not for endless accents.
	maxNicknameBytes = 1024
)

// ErrLongNickname refuses a nickname of more than [MaxNickname] characters.
var ErrLongNickname = errors.New("the nickname is too long")

// Nickname is what was typed as one line of text, without control characters or the marks
// that could reorder the words around it. It is empty if nothing of it would show.
func Nickname(typed string) (string, error) {
	name := strings.Join(strings.Fields(strings.Map(keepText, strings.ToValidUTF8(typed, ""))), " ")
	if !strings.ContainsFunc(name, visible) {
		return "", nil
	}
	name = norm.NFC.String(name) // which may lengthen it
	if len(name) > maxNicknameBytes || uniseg.GraphemeClusterCount(name) > MaxNickname {
		return "", ErrLongNickname
	}
	return name, nil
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
