package views

import (
	"bytes"
	"testing"
)

// BenchmarkDrop renders the answer to each request of a two players' game in turn, New round included.
func BenchmarkDrop(b *testing.B) {
	const moves = "775756346113665765344" // the last disc wins
	rounds := []Round{played(b, "")}
	rounds[0].News = News{Notice: RoundStarted, Panels: true}
	for discs := range len(moves) {
		round := played(b, moves[:discs+1])
		round.News = News{Discs: 1, ToolsShown: Game(rounds[discs]).(*gamePage).toolsTag()}
		rounds = append(rounds, round)
	}
	var out bytes.Buffer
	for i := 0; b.Loop(); i++ {
		out.Reset()
		if err := English().RenderPartial(&out, Game(rounds[i%len(rounds)])); err != nil {
			b.Fatal(err)
		}
	}
}
