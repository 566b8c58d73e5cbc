package search

import (
	"math/bits"
	"math/rand/v2"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"fourinarow/engine"
)

// node is a position as search takes it.
type node struct {
	own, other, moves, dangers uint64
	discs                      int
}

// randomNodes is every position of that many games in which both sides drop safe discs at random.
func randomNodes(games int) []node {
	random := rand.New(rand.NewPCG(1, 2))
	var nodes []node
	for range games {
		for n := (node{moves: bottomRow}); n.moves != 0; {
			nodes = append(nodes, n)
			rest := n.moves
			for range random.IntN(bits.OnesCount64(rest)) {
				rest &= rest - 1
			}
			n = n.after(rest & -rest)
		}
	}
	return nodes
}

func (n node) after(move uint64) node {
	occupied := n.own | n.other | move
	threats := threatsOf(n.own|move, occupied)
	return node{n.other, n.own | move, safeMoves(occupied, threats), threats, n.discs + 1}
}

// minimax scores a node with no pruning beyond that of unsafe moves.
func minimax(n node, known map[node]int) int {
	score, ok := known[n]
	if !ok {
		score = -WinWith(n.discs + 2)
		for rest := n.moves; rest != 0; rest &= rest - 1 {
			score = max(score, -minimax(n.after(rest&-rest), known))
		}
		known[n] = score
	}
	return score
}

func TestExpandAgreesWithPortableGo(t *testing.T) {
	var fast, portable children
	for _, n := range randomNodes(1500) {
		decisive := fast.expand(n.own, n.other, n.moves, n.dangers, n.discs)
		portable.expandPortable(n.own, n.other, n.moves, n.dangers, n.discs)
		count := bits.OnesCount64(n.moves)
		require.Equal(t, portable.queue, fast.queue)
		require.Zero(t, decisive>>count)
		for i := range count {
			require.Equal(t, [...]uint64{portable.move[i], portable.threats[i], portable.replies[i]},
				[...]uint64{fast.move[i], fast.threats[i], fast.replies[i]})
			if fast.replies[i] == 0 || followUpScore(n.own|fast.move[i], n.other, fast.threats[i], n.discs+1) != -unbounded {
				require.NotZero(t, decisive>>i&1, "move %d of %+v", i, n)
			}
		}
	}
}

func TestFollowUpNeverPromisesTooMuch(t *testing.T) {
	known := map[node]int{}
	var promised [2][3]int // by seat: draws, wins at the last, earlier wins
	for _, n := range randomNodes(2000) {
		if n.discs < 30 {
			continue
		}
		if score := followUpScore(n.other, n.own, n.dangers, n.discs); score != -unbounded {
			require.GreaterOrEqual(t, -minimax(n, known), score, "%+v", n)
			promised[n.discs&1][min(score, 2)]++
		}
	}
	for _, counts := range promised {
		assert.NotContains(t, counts, 0, "the sample misses a kind of promise")
	}
}

func TestSharpMovesHoldEveryWinInTwo(t *testing.T) {
	wins := 0
	for _, n := range randomNodes(5000) {
		occupied := n.own | n.other
		sharp := sharpMoves(n.own, occupied, threatsOf(n.own, occupied))
		require.False(t, winsInTwo(n.own, n.other, n.moves&^sharp), "%+v", n)
		if winsInTwo(n.own, n.other, n.moves) {
			wins++
		}
	}
	assert.Greater(t, wins, 1000)
}

func TestProbeBoundsEveryTargetFromTheRightSide(t *testing.T) {
	game, err := engine.Parse("2252576253462244111563365343671351441")
	require.NoError(t, err)
	for discs := 26; discs <= game.Len(); discs++ {
		b := game.Prefix(discs).Board()
		low, high := Range(b)
		if low != high {
			own, other := fromEngine(b.Discs(b.Turn())), fromEngine(b.Discs(b.Turn().Other()))
			low = minimax(node{own: own, other: other, discs: discs,
				moves: safeMoves(own|other, threatsOf(other, own|other))}, map[node]int{})
		}
		for target := -unbounded; target <= unbounded; target++ {
			bound, _, err := Prober{Table: NewTable(0)}.Probe(t.Context(), b, target)
			require.NoError(t, err)
			if low >= target {
				assert.True(t, target <= bound && bound <= low, "%d discs, target %d: %d", discs, target, bound)
			} else {
				assert.True(t, low <= bound && bound < target, "%d discs, target %d: %d", discs, target, bound)
			}
		}
	}
}
