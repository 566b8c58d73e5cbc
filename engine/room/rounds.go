package room

import (
	"slices"
	"time"

	"fourinarow/engine"
	"fourinarow/engine/match"
	"fourinarow/engine/swiss"
)

// Game is a pairing, and the match in which it is played.
type Game struct {
	swiss.Game
	Round int
	Link  string // empty for a bye, and until the match is stored
}

// Seats is the two players, by seat.
func (g Game) Seats() [2]swiss.ID { return [2]swiss.ID{g.First, g.Second} }

// TotalRounds is how many the room will play with the players that it has.
func (r *Room) TotalRounds() int {
	if r.Round == 0 && len(r.Players()) < 2 {
		return r.Rounds
	}
	return max(swiss.Rounds(r.Rounds, len(r.Players())), r.Round)
}

// Current is the games of the latest round.
func (r *Room) Current() []Game {
	if first := slices.IndexFunc(r.Games, func(g Game) bool { return g.Round == r.Round }); first >= 0 {
		return r.Games[first:]
	}
	return nil
}

// GameOf is a player's game in the latest round, if they have one.
func (r *Room) GameOf(number swiss.ID) (Game, bool) {
	for _, g := range r.Current() {
		if number > 0 && (g.First == number || g.Second == number) {
			return g, true
		}
	}
	return Game{}, false
}

// InPlay counts the games that are not over.
func (r *Room) InPlay() (n int) {
	for _, g := range r.Current() {
		if g.Result == swiss.Unfinished {
			n++
		}
	}
	return n
}

func (r *Room) pairings() []swiss.Game {
	games := make([]swiss.Game, len(r.Games))
	for i, g := range r.Games {
		games[i] = g.Game
	}
	return games
}

// Table ranks those who are in the room.
func (r *Room) Table() []swiss.Row { return swiss.Table(r.Players(), r.pairings()) }

// CanStart is nil if the next round can start.
func (r *Room) CanStart() error {
	switch {
	case r.End != NotEnded:
		return ErrEnded
	case r.InPlay() > 0:
		return ErrInPlay
	case len(r.entrants(func(Member) bool { return true })) < 2:
		return ErrTooFew
	default:
		return nil
	}
}

func (r *Room) entrants(present func(Member) bool) (entrants []swiss.Entrant) {
	for _, m := range r.Members {
		if m.Status == Playing {
			entrants = append(entrants, swiss.Entrant{ID: m.Number, Present: present(m)})
		}
	}
	return entrants
}

// StartRound pairs the round after the one that the host's page showed, unless that has been done.
func (r *Room) StartRound(shown int, present func(Member) bool, seed uint64) error {
	if shown < r.Round {
		return nil
	}
	if err := r.CanStart(); err != nil {
		return err
	}
	r.Round++
	for _, g := range swiss.Pair(r.entrants(present), r.pairings(), seed) {
		r.Games = append(r.Games, Game{Game: g, Round: r.Round})
	}
	return nil
}

// NewMatch is the match for one of the games of the room with that link. Those made at one time share an even start.
func (r *Room) NewMatch(link string, g Game, now time.Time) match.Match {
	terms := match.Terms{Timer: r.Timer, EvenStart: r.EvenStart, Room: link}
	return match.Paired(r.Member(g.First).Player, r.Member(g.Second).Player, terms, now)
}

// Record counts a match that has ended. Whoever did not turn up for it sits out.
func (r *Room) Record(link string, m match.Match) {
	i := slices.IndexFunc(r.Games, func(g Game) bool { return g.Link == link && g.Result == swiss.Unfinished })
	if i < 0 {
		return
	}
	r.Games[i].Result = map[engine.Result]swiss.Result{
		engine.Win(engine.First): swiss.FirstWins, engine.Win(engine.Second): swiss.SecondWins,
		engine.Draw: swiss.Draw, engine.Unfinished: swiss.NeitherScores,
	}[m.Result]
	for seat, number := range r.Games[i].Seats() {
		if m.NoShow(engine.Seat(seat)) && r.Member(number).Status == Playing {
			r.Members[number-1].Status = SittingOut
		}
	}
	r.finishIfDone()
}

// Settle ends a game's match if the room no longer lets it go on: one of its players is out, or the room has ended.
func (r *Room) Settle(g Game, m *match.Match, now time.Time) {
	m.Advance(now)
	for seat, number := range g.Seats() {
		if !r.Member(number).In() {
			m.Forfeit(engine.Seat(seat), now)
		}
	}
	if r.End != NotEnded {
		m.CallOff(now)
	}
}

// Finish ends the room as it stands. Games in play count for nobody.
func (r *Room) Finish() {
	if r.End == NotEnded {
		r.End = Finished
	}
}

func (r *Room) finishIfDone() {
	if r.Round > 0 && r.Round >= r.TotalRounds() && r.InPlay() == 0 {
		r.Finish()
	}
}
