package devicecode

import (
	"crypto/sha256"
	"fmt"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

var sign = Signer(func(format string, args ...any) []byte {
	digest := sha256.Sum256(fmt.Appendf(nil, format, args...))
	return digest[:]
})

func TestDigitsAreReadAsPeopleTypeThem(t *testing.T) {
	for _, typed := range []string{
		"482019557301", " 482 019 557 301\n", "4820-1955-7301", "482–019—557−301", "482.019,557/301", "482\u00a0019\u202f557\u3000301",
		"４８２－０１９ー５５７。３０１", "٤٨٢ ٠١٩ـ٥٥٧،٣٠١", "۴۸۲ ۰۱۹ ۵۵۷ ۳۰۱", "\u2066482 019 557 301\u2069\u200f", "«482 ٠١٩ ５５７ 301»",
	} {
		digits, kind, err := sign.Read(typed)
		require.NoError(t, err, typed)
		assert.Equal(t, []any{"482019557301", Code}, []any{digits, kind}, typed)
	}
	for _, typed := range []string{"", "48201955730", "4820195573011", "482O19557301", "a482019557301", "482019557301²", "\xff", sign.Ticket("1") + "0"} {
		_, _, err := sign.Read(typed)
		assert.ErrorIs(t, err, ErrMalformed, typed)
	}
}

func TestWhatIsMadeIsReadBackAsItsKind(t *testing.T) {
	code, key := sign.NewCode("device", "nonce"), sign.NewKey("device", "nonce")
	for text, want := range map[string][]any{
		code: {code, Code}, key: {key, Key},
		sign.Ticket(code): {code, Ticket}, " https://four.example/data?code=" + sign.Ticket(code) + "\n": {code, Ticket},
	} {
		digits, kind, err := sign.Read(text)
		require.NoError(t, err, text)
		assert.Equal(t, want, []any{digits, kind})
	}
	assert.NotContains(t, key, code)
	assert.NotEqual(t, key, sign.NewKey("device", "another"))
	assert.Equal(t, "000000000042", digitsOf([]byte{42}, codeLength))
}
