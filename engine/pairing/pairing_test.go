package pairing

import (
	"math"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestDigitsAreReadAsPeopleTypeThem(t *testing.T) {
	for _, typed := range []string{
		"482019557301", " 482 019 557 301\n", "4820-1955-7301", "482–019—557−301", "482.019,557/301", "482\u00a0019\u202f557\u3000301",
		"４８２－０１９ー５５７。３０１", "٤٨٢ ٠١٩ـ٥٥٧،٣٠١", "۴۸۲ ۰۱۹ ۵۵۷ ۳۰۱", "\u2066482 019 557 301\u2069\u200f", "«482 ٠١٩ ５５７ 301»",
	} {
		digits, err := Parse(typed)
		require.NoError(t, err, typed)
		assert.Equal(t, Digits("482019557301"), digits, typed)
	}
	for _, typed := range []string{"", "48201955730", "4820195573011", "482O19557301", "a482019557301", "482019557301²", "\xff"} {
		_, err := Parse(typed)
		assert.ErrorIs(t, err, ErrMalformed, typed)
	}
}

func TestDigitsKeepTheirZeros(t *testing.T) {
	assert.Equal(t, "000 000 000 042", DigitsOf(42).Spaced())
	assert.Equal(t, "073 709 551 615", DigitsOf(math.MaxUint64).Spaced())
}

func TestACodeWorksOnceWithinItsLife(t *testing.T) {
	made := time.Unix(1_800_000_000, 0)
	last, late := made.Add(Life-time.Microsecond), made.Add(Life)
	owner, phone, tablet := Taker{"ann", "laptop"}, Taker{"new", "phone"}, Taker{"new", "tablet"}
	live := Code{Player: "ann", Made: made}
	used, cancelled := live, live
	cancelled.Cancelled = true
	require.NoError(t, used.Use(phone, last))
	assert.Equal(t, []State{Live, Expired, Used, Cancelled, Expired},
		[]State{live.State(last), live.State(late), used.State(late), cancelled.State(late), Code{}.State(made)})

	for name, c := range map[string]struct {
		code Code
		by   Taker
		at   time.Time
		want error
	}{
		"late":                       {live, phone, late, ErrExpired},
		"cancelled":                  {cancelled, phone, made, ErrCancelled},
		"by its owner":               {live, owner, made, ErrOwn},
		"by a second browser":        {used, tablet, last, ErrUsed},
		"again, the cookie received": {used, Taker{"ann", "phone now"}, last, ErrDone},
		"again, the answer lost":     {used, phone, late, nil},
	} {
		after := c.code
		assert.Equal(t, c.want, after.Use(c.by, c.at), name)
		assert.Equal(t, c.code, after, name)
	}
}
