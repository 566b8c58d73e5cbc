package swiss

import (
	"cmp"
	"math"
	"math/bits"
	"math/rand/v2"
	"slices"
)

// Entrant is a player who takes part in the next round.
type Entrant struct {
	ID      ID
	Present bool // only one who is there gets a bye, if anybody is
}

// player is an entrant with their history.
type player struct {
	Entrant
	points Points
	byes   int
	met    map[ID]int
	// firsts is how many more games they have had in the first seat than in the second,
	// and last is 1 or -1 for the seat of the latest.
	firsts, last int
}

// claimToOpen is positive for a player whose turn it is to have the first seat, and negative for the second.
func (p *player) claimToOpen() int { return -2*p.firsts - p.last }

// The parts of a pairing's cost. Each outweighs any sum of the later ones.
const (
	rematchCost = 1 << 40
	pointsCost  = 1 << 16 // times the square of the difference
)

func cost(a, b *player) int64 {
	gap, clash := int64(a.points-b.points), max(a.claimToOpen()*b.claimToOpen(), 0)
	return int64(a.met[b.ID])*rematchCost + gap*gap*pointsCost + int64(clash)
}

// exactPlayers is how many are paired by trying every way. With more left, each has met fewer than half of
// the others, so by Dirac's theorem they can be paired with no rematch, whichever pair was taken before.
const exactPlayers = 2 * MaxRounds

// Pair gives the next round's games, the leaders' first and any bye last. It has as few rematches as
// there can be, and then like scores meet and seats alternate. The seed decides between equals.
// The games played are in the order of their rounds, of which there are fewer than [MaxRounds].
func Pair(entrants []Entrant, played []Game, seed uint64) []Game {
	players := rank(entrants, played, seed)
	if len(players)%2 == 0 {
		games, _ := pairAll(players)
		return games
	}
	var best []Game
	fewest := int64(math.MaxInt64)
	for _, i := range byeCandidates(players) {
		games, total := pairAll(slices.Delete(slices.Clone(players), i, i+1))
		if rematches := total / rematchCost; rematches < fewest {
			best, fewest = slices.Concat(games, []Game{{First: players[i].ID, Result: Bye}}), rematches
		}
		if fewest == 0 {
			break
		}
	}
	return best
}

// rank orders the entrants by their points.
func rank(entrants []Entrant, played []Game, seed uint64) []*player {
	points, byID := pointsOf(played), map[ID]*player{}
	players := make([]*player, len(entrants))
	for i, e := range entrants {
		players[i] = &player{Entrant: e, points: points[e.ID], met: map[ID]int{}}
		byID[e.ID] = players[i]
	}
	record := func(id, opponent ID, seat int) {
		switch p := byID[id]; {
		case p == nil:
		case opponent == 0:
			p.byes++
		default:
			p.met[opponent]++
			p.firsts, p.last = p.firsts+seat, seat
		}
	}
	for _, g := range played {
		record(g.First, g.Second, 1)
		record(g.Second, g.First, -1)
	}
	rand.New(rand.NewPCG(seed, uint64(len(played)))).Shuffle(len(players), func(i, j int) { players[i], players[j] = players[j], players[i] })
	slices.SortStableFunc(players, func(a, b *player) int { return cmp.Compare(b.points, a.points) })
	return players
}

// byeCandidates indexes those who are present with the fewest byes, from the bottom of the ranking.
func byeCandidates(players []*player) (candidates []int) {
	debt := func(p *player) int {
		if p.Present {
			return p.byes
		}
		return p.byes + MaxRounds
	}
	least := debt(slices.MinFunc(players, func(a, b *player) int { return debt(a) - debt(b) }))
	for i, p := range slices.Backward(players) {
		if debt(p) == least {
			candidates = append(candidates, i)
		}
	}
	return candidates
}

// pairAll pairs an even number of players: from the top while many are left, and the rest at the least total cost.
func pairAll(players []*player) (games []Game, total int64) {
	left := slices.Clone(players)
	for len(left) > exactPlayers {
		top := left[0]
		partner := slices.MinFunc(left[1:], func(a, b *player) int { return cmp.Compare(cost(top, a), cost(top, b)) })
		games, total = append(games, seat(top, partner)), total+cost(top, partner)
		left = slices.DeleteFunc(left[1:], func(p *player) bool { return p == partner })
	}

	// For each set of players, as bits: its least cost, and the partner of its first.
	type choice struct {
		cost    int64
		partner int
	}
	known := map[uint]choice{0: {}}
	var solve func(set uint) choice
	solve = func(set uint) choice {
		best, ok := known[set]
		if ok {
			return best
		}
		best.cost = math.MaxInt64
		first, rest := left[bits.TrailingZeros(set)], set&(set-1)
		for others := rest; others != 0; others &= others - 1 {
			i := bits.TrailingZeros(others)
			if c := cost(first, left[i]) + solve(rest&^(1<<i)).cost; c < best.cost {
				best = choice{c, i}
			}
		}
		known[set] = best
		return best
	}
	set := uint(1)<<len(left) - 1
	for total += solve(set).cost; set != 0; {
		partner := known[set].partner
		games = append(games, seat(left[bits.TrailingZeros(set)], left[partner]))
		set = set & (set - 1) &^ (1 << partner)
	}
	return games, total
}

// seat gives the first seat to whoever has had it less, or less lately, and else to the lower ranked.
func seat(higher, lower *player) Game {
	if higher.claimToOpen() > lower.claimToOpen() {
		return Game{First: higher.ID, Second: lower.ID}
	}
	return Game{First: lower.ID, Second: higher.ID}
}
