package views

import (
	"bytes"
	"testing"
)

// BenchmarkDrop renders the answer to each disc of a game in turn.
func BenchmarkDrop(b *testing.B) {
	const moves = "34444434335563653276"
	var rounds []Round
	for discs := range len(moves) {
		round := played(b, moves[:discs+1])
		round.News.Discs = 1
		rounds = append(rounds, round)
	}
	var out bytes.Buffer
	for i := 0; b.Loop(); i++ {
		out.Reset()
		if err := RenderPartial(&out, Game(rounds[i%len(rounds)])); err != nil {
			b.Fatal(err)
		}
	}
}
