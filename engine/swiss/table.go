// Package swiss pairs the rounds of a tournament by the Swiss system, and ranks its players.
package swiss

import (
	"cmp"
	"slices"
	"strconv"
)

// ID is a player's number in the tournament, from 1.
type ID int

// Result is how a game counts. The values are stored, so they never change.
type Result string

// The results.
const (
	Unfinished    Result = ""
	FirstWins     Result = "first"
	SecondWins    Result = "second"
	Draw          Result = "draw"
	NeitherScores Result = "neither"
	Bye           Result = "bye" // a point for First, who had nobody to play
)

// Game is one pairing. A bye has no Second.
type Game struct {
	First, Second ID
	Result        Result
}

// Points counts halves, so that a draw is a whole number.
type Points int

// String is such as "2" or "1.5".
func (p Points) String() string { return strconv.FormatFloat(float64(p)/2, 'f', -1, 64) }

// Points is what one of the game's players gets from it.
func (g Game) Points(player ID) Points {
	switch {
	case g.Result == Draw:
		return 1
	case player == g.First && (g.Result == FirstWins || g.Result == Bye), player == g.Second && g.Result == SecondWins:
		return 2
	default:
		return 0
	}
}

func pointsOf(games []Game) map[ID]Points {
	points := map[ID]Points{}
	for _, g := range games {
		points[g.First] += g.Points(g.First)
		points[g.Second] += g.Points(g.Second)
	}
	return points
}

// Row is a player's line in the table.
type Row struct {
	Player ID
	Place  int // from 1, and shared by rows that nothing tells apart
	Points Points
	// Opponents is the sum of the points of those met in finished games, whether or not they are still in the table.
	Opponents Points
}

// Table ranks the players by their points, and then by their opponents'. Equal rows keep the players' order.
func Table(players []ID, games []Game) []Row {
	points, opponents := pointsOf(games), map[ID]Points{}
	for _, g := range games {
		if g.Result != Unfinished && g.Result != Bye {
			opponents[g.First] += points[g.Second]
			opponents[g.Second] += points[g.First]
		}
	}
	rows := make([]Row, len(players))
	for i, player := range players {
		rows[i] = Row{Player: player, Points: points[player], Opponents: opponents[player]}
	}
	order := func(a, b Row) int {
		return cmp.Or(cmp.Compare(b.Points, a.Points), cmp.Compare(b.Opponents, a.Opponents))
	}
	slices.SortStableFunc(rows, order)
	for i := range rows {
		if rows[i].Place = i + 1; i > 0 && order(rows[i-1], rows[i]) == 0 {
			rows[i].Place = rows[i-1].Place
		}
	}
	return rows
}

// MaxRounds is the longest tournament.
const MaxRounds = 9

// Rounds is how many of those wanted are played: never more than it takes for all the players to meet.
func Rounds(wanted, players int) int { return min(wanted, MaxRounds, max(players-1+players%2, 1)) }
