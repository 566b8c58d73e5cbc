package match_test

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"fourinarow/engine/match"
)

const family = "👨\u200d👩\u200d👧\u200d👦"

func TestANicknameIsOneLineOfText(t *testing.T) {
	for typed, want := range map[string]string{
		"  Ada\u00a0 Lovelace\t":   "Ada Lovelace",
		"two\r\nlines\u2028here":   "two lines here",
		`<b>"Ada" & 'co'</b>`:      `<b>"Ada" & 'co'</b>`,
		"\u202eadA\u2069\u200f":    "adA",
		"A\x00d\xffa\u200b":        "Ada",
		"Zoe\u0308":                "Zoë",
		"می\u200cخواهم":            "می\u200cخواهم",
		" \u200d\u3164\u2800 ":     "",
		strings.Repeat(family, 24): strings.Repeat(family, 24),
		strings.Repeat("界", 24):    strings.Repeat("界", 24),
	} {
		name, err := match.Nickname(typed)
		require.NoError(t, err, "%q", typed)
		assert.Equal(t, want, name)
	}
}

func TestALongNicknameIsRefused(t *testing.T) {
	for _, typed := range []string{strings.Repeat("a", 25), strings.Repeat(family, 25), "a" + strings.Repeat("\u0301", 600)} {
		_, err := match.Nickname(typed)
		assert.ErrorIs(t, err, match.ErrLongNickname)
	}
}

func TestANicknameIsMeasuredAsItIsStored(t *testing.T) {
	// This mark is stored as two, so the name doubles in length.
	_, err := match.Nickname("x" + strings.Repeat("\u0344", 400))
	require.ErrorIs(t, err, match.ErrLongNickname)

	for _, typed := range []string{"x" + strings.Repeat("\u0344", 100), "a" + strings.Repeat("\u0301", 40), strings.Repeat("\ufb2c", 24)} {
		name, err := match.Nickname(typed)
		require.NoError(t, err)
		again, err := match.Nickname(name)
		require.NoError(t, err, "what is stored can be sent again")
		assert.Equal(t, name, again)
	}
}
