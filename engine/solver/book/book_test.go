package book

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"fourinarow/engine"
)

func board(t *testing.T, moves string) engine.Board {
	t.Helper()
	game, err := engine.Parse(moves)
	require.NoError(t, err)
	return game.Board()
}

func TestFileFormat(t *testing.T) {
	file := Encode(map[Key]Entry{
		KeyOf(board(t, "44")): {Score: -2, OrMore: true},
		KeyOf(board(t, "1")):  {Score: -2},
	})
	assert.Equal(t, []byte{'4', 'R', 'B', '1', 0, 0, 0, 0b10_0, 0xfe, 0, 0, 0, 0b10_11_0_000, 62}, file)
}

func TestFindReadsWhatWasEncoded(t *testing.T) {
	games := map[string]Entry{
		"":             {Score: 1},
		"12":           {Score: -18},
		"4453":         {Score: 18},
		"445":          {Score: -18, OrMore: true},
		"111111777777": {Score: 18, OrMore: true},
	}
	entries := map[Key]Entry{}
	for moves, entry := range games {
		entries[KeyOf(board(t, moves))] = entry
	}
	b, err := Parse(Encode(entries))
	require.NoError(t, err)
	assert.Equal(t, entries, b.Entries())
	for moves, want := range games {
		for _, position := range []engine.Board{board(t, moves), board(t, moves).Mirror()} {
			entry, ok := b.Find(position)
			assert.True(t, ok, moves)
			assert.Equal(t, want, entry, moves)
		}
	}
	for _, moves := range []string{"4", "21", "222222111111", "1111117777774"} {
		_, ok := b.Find(board(t, moves))
		assert.False(t, ok, moves)
	}
}

func TestOnlyMirrorImagesShareAKey(t *testing.T) {
	owners := map[Key]engine.Board{}
	level := map[engine.Board]bool{{}: true}
	for range 8 {
		next := map[engine.Board]bool{}
		for b := range level {
			if owner, taken := owners[KeyOf(b)]; taken {
				require.Equal(t, owner, b.Mirror())
			}
			owners[KeyOf(b)] = b
			for cell := range b.Playable().All() {
				child, _ := b.Drop(cell.Column)
				next[child] = true
			}
		}
		level = next
	}
	assert.Len(t, owners, 1+4+25+121+568+2144+8231+27473)
}

func TestParseRefusesDamage(t *testing.T) {
	for _, file := range []string{"", "4RB2", "4RB1\x00\x00", "4RB1\x00\x00\x00\x09\x00\x00\x00\x00\x04\x00"} {
		_, err := Parse([]byte(file))
		assert.Error(t, err, "%q", file)
	}
}

func TestEmbeddedIsSoundAndSmall(t *testing.T) {
	parsed, err := Parse([]byte(embedded))
	require.NoError(t, err)
	assert.Equal(t, parsed.Len(), Embedded().Len())
	assert.LessOrEqual(t, len(embedded), 6_500_000)
}
