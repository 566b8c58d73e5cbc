package swiss

import (
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func meetings(games []Game, a, b ID) (n int) {
	for _, g := range games {
		if g.First == a && g.Second == b || g.First == b && g.Second == a {
			n++
		}
	}
	return n
}

// fewestRematches tries every pairing. The ID 0 is the bye, which only those allowed may take.
func fewestRematches(ids []ID, played []Game, mayRest func(ID) bool) int {
	if len(ids) == 0 {
		return 0
	}
	fewest := 1000
	for i, other := range ids[1:] {
		if ids[0] == 0 && !mayRest(other) {
			continue
		}
		n := fewestRematches(slices.Concat(ids[1:i+1], ids[i+2:]), played, mayRest)
		if ids[0] != 0 {
			n += meetings(played, ids[0], other)
		}
		fewest = min(fewest, n)
	}
	return fewest
}

func checkRound(t *testing.T, entrants []Entrant, played, round []Game) {
	t.Helper()
	var ids, paired []ID
	anyPresent := slices.ContainsFunc(entrants, func(e Entrant) bool { return e.Present })
	eligible, fewestByes := map[ID]bool{}, MaxRounds
	for _, e := range entrants {
		if ids = append(ids, e.ID); e.Present || !anyPresent {
			eligible[e.ID], fewestByes = true, min(fewestByes, meetings(played, e.ID, 0))
		}
	}
	mayRest := func(id ID) bool { return eligible[id] && meetings(played, id, 0) == fewestByes }
	if len(ids)%2 == 1 {
		ids = slices.Insert(ids, 0, 0)
	}
	rematches := 0
	for _, g := range round {
		if paired = append(paired, g.First, g.Second); g.Second == 0 {
			require.True(t, g.Result == Bye && mayRest(g.First), "the bye of %d", g.First)
		} else {
			rematches += meetings(played, g.First, g.Second)
		}
	}
	slices.Sort(paired)
	require.Equal(t, ids, paired, "everybody plays once")
	if len(ids) <= 10 {
		require.Equal(t, fewestRematches(ids, played, mayRest), rematches)
	} else if len(entrants) >= exactPlayers {
		require.Zero(t, rematches)
	}
}

func TestEveryRoundOfAnyRoomIsPairedFairly(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	results := []Result{FirstWins, FirstWins, SecondWins, SecondWins, Draw, NeitherScores}
	for trial := range 250 {
		size := 2 + trial
		if size > 100 {
			size = 2 + trial%9
		}
		var played []Game
		var all []ID
		arrives, leaves, awarded := map[ID]int{}, map[ID]int{}, Points(0)
		for id := ID(1); int(id) <= size; id++ {
			all, arrives[id], leaves[id] = append(all, id), max(random.IntN(30)-25, 0), 1+random.IntN(80)
		}
		for round := range MaxRounds {
			var entrants []Entrant
			for _, id := range all {
				if sitsOut := random.IntN(12) == 0; arrives[id] <= round && round < leaves[id] && !sitsOut {
					entrants = append(entrants, Entrant{id, random.IntN(5) > 0})
				}
			}
			games := Pair(entrants, played, uint64(trial))
			checkRound(t, entrants, played, games)
			for _, g := range games {
				if g.Result != Bye {
					g.Result = results[random.IntN(len(results))]
				}
				if played = append(played, g); g.Result != NeitherScores {
					awarded += 2
				}
			}
		}
		for _, row := range Table(all, played) {
			awarded -= row.Points
		}
		require.Zero(t, awarded)
	}
}

// tournament has all present in every round, and the lower number win.
func tournament(size, rounds int) (entrants []Entrant, played []Game) {
	for id := range size {
		entrants = append(entrants, Entrant{ID(id + 1), true})
	}
	for range rounds {
		for _, g := range Pair(entrants, played, 1) {
			if g.Result != Bye {
				if g.Result = FirstWins; g.Second < g.First {
					g.Result = SecondWins
				}
			}
			played = append(played, g)
		}
	}
	return entrants, played
}

func TestLikeScoresMeetAndSeatsAlternate(t *testing.T) {
	for _, size := range []int{8, 32} {
		entrants, played := tournament(size, 1)
		points, opened := pointsOf(played), map[ID]bool{}
		for _, g := range played {
			opened[g.First] = true
		}
		repeats := 0
		for _, g := range Pair(entrants, played, 1) {
			assert.Equal(t, points[g.First], points[g.Second])
			if opened[g.First] || !opened[g.Second] {
				repeats++
			}
		}
		firstWon := 0
		for _, g := range played {
			if g.Result == FirstWins {
				firstWon++
			}
		}
		// Each score group has a surplus of one seat, and no more repeat theirs.
		assert.Equal(t, max(2*firstWon-size/2, size/2-2*firstWon), repeats)
	}
}

func TestTiesGoByTheOpponentsPointsAndThenSharePlaces(t *testing.T) {
	games := []Game{{1, 2, FirstWins}, {3, 4, FirstWins}, {5, 6, Draw}, {2, 0, Bye}, {1, 3, Unfinished}}
	assert.Equal(t, []Row{{1, 1, 2, 2}, {2, 1, 2, 2}, {3, 3, 2, 0}, {5, 4, 1, 1}, {7, 5, 0, 0}}, Table([]ID{1, 2, 3, 5, 7}, games))
	assert.Equal(t, "1.5 2", Points(3).String()+" "+Points(4).String())
}

func TestThereAreNoMoreRoundsThanItTakesForAllToMeet(t *testing.T) {
	assert.Equal(t, []int{1, 3, 3, 5, 9}, []int{Rounds(5, 2), Rounds(5, 3), Rounds(5, 4), Rounds(5, 24), Rounds(20, 100)})
}

func BenchmarkPair100(b *testing.B) {
	entrants, played := tournament(100, MaxRounds-1)
	for b.Loop() {
		Pair(entrants, played, 1)
	}
}
