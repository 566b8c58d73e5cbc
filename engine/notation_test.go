package engine

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

var spellings = map[string]string{
	"": "", "-": "", " \r\n": "",
	"4453": "4453", "4 4 5 3": "4453", "4,4,5,3": "4453", "4, 4, 5, 3": "4453", "4-4-5-3": "4453",
	"4\t4\t5\t3": "4453", "ddec": "4453", "D d E c": "4453", "\uFEFF4453\r\n": "4453", "4–4–5–3": "4453",
	"4 -4 -5 -3": "4453", "4-2": "42", "d, d, 5, 3": "4453",
	"d1d2d3": "444", "d1, d2, d3": "444", "D1 D2 E1 C1": "4453", "d 1 d 2": "44", "d1-d2-e1": "445", "d-1 d-2": "44",
}

func TestParseTakesWhatPeopleType(t *testing.T) {
	for text, want := range spellings {
		assert.Equal(t, want, mustParse(t, text).String(), "%q", text)
	}
}

func TestParseNamesTheBadMove(t *testing.T) {
	for text, want := range map[string]MoveError{
		"440":      {3, "0", ErrNoSuchColumn},
		"8":        {1, "8", ErrNoSuchColumn},
		"4 4 h":    {3, "h", ErrNoSuchColumn},
		"4444444":  {7, "4", ErrColumnFull},
		"12121213": {8, "3", ErrGameOver},
		"d1 d3":    {2, "d3", RowError{Cell{4, 2}}},
		"d4":       {1, "d4", RowError{Cell{4, 1}}},
		"d1 h1":    {2, "h", ErrNoSuchColumn},

		"d1d2d3d4d5d6d7": {7, "d7", ErrColumnFull},
	} {
		_, err := Parse(text)
		assert.Equal(t, &want, err, text)
	}
}

func TestParseNeverReadsAScoreAsMoves(t *testing.T) {
	for _, text := range []string{"4453 2", "4453 -2", "4453\t11", "7 2", "- 1", "4453 0\r\n",
		"4 4 5 3 -2", "4,4,5,3,-2", "4 4 5 3 -12", "d d e c –2", "d1 d2 −2", "4 4 5 3 +2", "-2"} {
		_, err := Parse(text)
		require.ErrorIs(t, err, ErrScoreField, text)
	}
	for _, text := range []string{"4453,2", "44 53 2", "ddec 2"} {
		_, err := Parse(text)
		require.Error(t, err, text)
	}
}

func TestParseRefusesMixedForms(t *testing.T) {
	for _, text := range []string{"c444442", "c4 44442", "4453e", "dd53", "d1 d2 5", "d1 d2 e", "d 1 d 2 e", "4 4 e1", "d11"} {
		_, err := Parse(text)
		require.ErrorIs(t, err, ErrMixedForms, text)
	}
}

func BenchmarkParseStoredGame(b *testing.B) {
	b.ReportAllocs()
	for b.Loop() {
		if _, err := Parse("4453444347553335575773227722"); err != nil {
			b.Fatal(err)
		}
	}
}

func FuzzParse(f *testing.F) {
	for text := range spellings {
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		game, err := Parse(text)
		if err != nil {
			require.Zero(t, game)
			return
		}
		var replayed Game
		for i := range game.Len() {
			replayed, err = replayed.Drop(game.Move(i))
			require.NoError(t, err)
		}
		require.Equal(t, replayed, game)
		require.Equal(t, game, mustParse(t, game.String()))
	})
}
