package views

import (
	"fourinarow/engine/attempt"
	"fourinarow/views/i18n"
)

// resultKind is how a finished board is met, and the CSS class of its words.
type resultKind string

const (
	resultWin      resultKind = "win"
	resultFirstWin resultKind = "win first"
	resultLoss     resultKind = "loss"
	resultDraw     resultKind = "draw"
)

// Won reports whether there is something to celebrate.
func (k resultKind) Won() bool { return k == resultWin || k.First() }

// First reports whether the animal had not been beaten before.
func (k resultKind) First() bool { return k == resultFirstWin }

// result is empty while the game goes on. Between two players, every four in a row is a win.
func (g *gamePage) result() resultKind {
	a := g.Player.Attempt
	switch winner, won := a.Board().Result().Winner(); {
	case !a.Board().Over():
		return ""
	case !won:
		return resultDraw
	case a.Matchup.ComputerHas(winner):
		return resultLoss
	case g.Player.FirstWin():
		return resultFirstWin
	default:
		return resultWin
	}
}

// nextRound is a button that leads on from a finished board.
type nextRound struct {
	ID, Path, Key string
	Label, Name   i18n.Message // the name is of whom it brings, unless that goes without saying
	Face          string
	Main          bool
}

// nextRounds is Play again, and the main button if that is another.
func (g *gamePage) nextRounds() (again, main nextRound) {
	p := g.Player
	again = nextRound{ID: "again", Path: "/again", Key: "R", Label: i18n.Say("game.again")}
	switch next, climbs := p.NextUp(); {
	case p.ChoiceChanged():
		again.Name = contestName(p.Attempt.Matchup)
		main = nextRound{ID: "new-round", Path: "/new", Key: "n", Label: i18n.Say("game.new"), Name: g.next(), Face: faceIn(p.Resolve(p.Choice))}
	case climbs:
		main = nextRound{ID: "next-up", Path: "/next-up", Label: i18n.Say("game.next-up"), Name: rung{next}.Name(), Face: rung{next}.Face()}
	case p.OffersMatchMe():
		main = nextRound{ID: "offer", Path: "/match-me", Label: i18n.Say("matchup.offer"), Face: rung{p.MatchMe.Opponent()}.Face()}
	default:
		coming := p.Resolve(p.Attempt.Matchup)
		again.Main, again.Face = true, faceIn(coming)
		if coming.Mode == attempt.Computer && coming.Opponent() != p.Attempt.Matchup.Opponent() {
			again.Name = i18n.Say("versus.next").Part("Matchup", rung{coming.Opponent()}.Name())
		}
		return again, nextRound{}
	}
	main.Main = true
	return again, main
}

// faceIn is the animal's face, or none for two players.
func faceIn(m attempt.Matchup) string {
	if m.Mode == attempt.Local {
		return ""
	}
	return rung{m.Opponent()}.Face()
}

// contestName names a match-up without its side.
func contestName(m attempt.Matchup) i18n.Message {
	switch {
	case m.Mode == attempt.Local:
		return i18n.Say("matchup.local")
	case m.MatchMe:
		return i18n.Say("matchup.match-me")
	default:
		return rung{m.Opponent()}.Name()
	}
}

// reviewPath is the address of the review of the game on the board.
func (g *gamePage) reviewPath() string {
	entry, _ := g.Player.Entry()
	if entry.Latest.Len() > 0 {
		entry = entry.AtLatest()
	}
	if g.Saving == Saved && entry.Game == g.Board.game && g.Player.Attempt.Dropped {
		return entryPath(entry)
	}
	return roundReviewPath(g.Board.game, entry.Start, g.Player.Attempt.Matchup)
}

// ending says in one sentence how the game on the board was won.
func (g *gamePage) ending(a attempt.Attempt) i18n.Message {
	if a.Matchup.Mode == attempt.Local {
		return g.Board.names().ending(a.Game(), a.Start)
	}
	return g.Board.names().endingFor(a.Matchup.Side, a.Game(), a.Start)
}
