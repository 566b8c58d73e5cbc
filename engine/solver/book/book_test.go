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

func TestOnlyMirrorImagesShareAPosition(t *testing.T) {
	owners := map[Position]engine.Board{}
	level := map[engine.Board]bool{{}: true}
	for range 8 {
		next := map[engine.Board]bool{}
		for b := range level {
			if owner, taken := owners[position(b)]; taken {
				require.Equal(t, owner, b.Mirror())
			}
			owners[position(b)] = b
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
	for _, file := range []string{"", "4RB2", "4RB1\x00\x00"} {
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
