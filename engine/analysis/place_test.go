package analysis

import (
	"math/rand/v2"
	"net/url"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"fourinarow/engine"
)

func place(t *testing.T, query string) Place {
	t.Helper()
	values, err := url.ParseQuery(query)
	require.NoError(t, err)
	p, err := ReadQuery(values)
	require.NoError(t, err)
	return p
}

func TestWhereADropLeads(t *testing.T) {
	for from, want := range map[string]string{
		"":                          "moves=5",
		"moves=44":                  "moves=445",
		"moves=4453&at=2":           "at=3&moves=4453",
		"moves=4453&at=3":           "main=4453&moves=4455",
		"moves=441&main=4453":       "main=4453&moves=4415",
		"moves=4412&main=4453&at=1": "main=4453&moves=45",
		"moves=4412&main=4453&at=2": "at=3&moves=4453",
	} {
		got, err := place(t, from).Drop(5)
		require.NoError(t, err)
		assert.Equal(t, want, got.Query().Encode(), from)
	}
	full := place(t, "moves=4444441&at=6")
	got, err := full.Drop(4)
	require.ErrorIs(t, err, engine.ErrColumnFull)
	assert.Equal(t, full, got)
}

func TestAPlaceStaysWithinItsGame(t *testing.T) {
	for query, want := range map[string]string{
		"moves=4453&at=99":           "moves=4453",
		"moves=4453&at=x":            "moves=4453",
		"moves=4453&at=-1":           "at=0&moves=4453",
		"moves=4453&at=0&start=2":    "at=2&moves=4453&start=2",
		"moves=44&main=4453":         "moves=44",
		"moves=4453&start=2&main=12": "moves=4453&start=2",
	} {
		assert.Equal(t, want, place(t, query).Query().Encode(), query)
	}
}

func TestReturnShowsTheMainGameAtTheFork(t *testing.T) {
	assert.Equal(t, place(t, "moves=4453&at=2"), place(t, "moves=44123&main=4453").Return())
}

func TestOnlyASetPositionWithEqualCountsSwaps(t *testing.T) {
	swapped, ok := place(t, "moves=45&start=2&first=x").Swap()
	assert.True(t, ok)
	assert.Equal(t, place(t, "moves=54&start=2&first=o"), swapped)

	for _, query := range []string{"moves=45", "moves=451&start=3&first=x", "moves=4511&start=2&first=x", "moves=44&start=2&first=x"} {
		_, ok := place(t, query).Swap()
		assert.False(t, ok, query)
	}
}

func TestTheAddressHoldsEveryPlace(t *testing.T) {
	random := rand.New(rand.NewPCG(5, 5))
	for range 100 {
		p := place(t, "moves=44536&start=2&first=red")
		for range 40 {
			switch random.IntN(8) {
			case 0:
				p = p.Return()
			case 1, 2:
				p = p.Step(random.IntN(p.Game.Len() + 1))
			default:
				p, _ = p.Drop(engine.Column(1 + random.IntN(engine.Columns)))
			}
			require.Equal(t, p, place(t, p.Query().Encode()))
			require.Equal(t, "44536", p.Return().Game.Prefix(5).String(), "the game is never cut short")
		}
	}
}
