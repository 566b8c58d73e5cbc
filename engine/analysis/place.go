// Package analysis is where a player stands on the analysis board: a game, a step in it, and a variation.
package analysis

import (
	"net/url"
	"slices"
	"strconv"
	"strings"

	"fourinarow/engine"
	"fourinarow/engine/notation"
)

// Place is a comparable value, and its zero value is the empty board.
type Place struct {
	// Position's game is the one that Back and Forward step through.
	notation.Position
	// At counts the discs shown. It is never less than Start.
	At int
	// Main is the game that a variation left. It has no moves outside a variation.
	Main engine.Game
}

// Open shows a position's last move.
func Open(p notation.Position) Place { return Place{Position: p, At: p.Game.Len()} }

// ReadQuery reads an address's query: the fields of [notation.ReadQuery], whose errors it has, with at and main.
func ReadQuery(query url.Values) (Place, error) {
	position, err := notation.ReadQuery(query)
	if err != nil {
		return Place{}, err
	}
	p := Open(position)
	if at, err := strconv.Atoi(query.Get("at")); err == nil {
		p = p.Step(at)
	}
	if main, err := engine.Parse(query.Get("main")); err == nil && !begins(main, p.Game) && begins(main, p.Game.Prefix(p.Start)) {
		p.Main = main
	}
	return p, nil
}

// Query is what [ReadQuery] reads as this place.
func (p Place) Query() url.Values {
	query := p.Position.Query()
	if p.At < p.Game.Len() {
		query.Set("at", strconv.Itoa(p.At))
	}
	if p.InVariation() {
		query.Set("main", p.Main.String())
	}
	return query
}

// Text is the place as its field shows it: the game, or the board of a set position, whose moves are nobody's.
func (p Place) Text() string {
	if p.First == "" {
		return p.Game.String()
	}
	board := notation.DiagramOf(p.Game.Prefix(p.Start).Board(), p.First)
	return strings.ToUpper(strings.ReplaceAll(board.String(), "/", "\n"))
}

// Written reports whether a text is what [Place.Text] gave, whatever has become of its spaces and line ends.
func (p Place) Written(text string) bool {
	return slices.Equal(strings.Fields(text), strings.Fields(p.Text()))
}

// Shown is the game as far as the board shows it.
func (p Place) Shown() engine.Game { return p.Game.Prefix(p.At) }

// Step shows that many discs, or as near as the game and its set position allow.
func (p Place) Step(at int) Place {
	p.At = max(p.Start, min(at, p.Game.Len()))
	return p
}

// Drop plays a disc on the board shown. The game's own next move steps forward, a disc after
// its last extends it, and any other starts a variation. A refused disc changes nothing.
func (p Place) Drop(column engine.Column) (Place, error) {
	next, err := p.Shown().Drop(column)
	switch {
	case err != nil:
		return p, err
	case begins(p.Game, next):
	case begins(p.Main, next):
		p.Game, p.Main = p.Main, engine.Game{}
	case p.At < p.Game.Len() && !p.InVariation():
		p.Game, p.Main = next, p.Game
	default:
		p.Game = next
	}
	return p.Step(next.Len()), nil
}

// InVariation reports whether the game stepped through has left the main one.
func (p Place) InVariation() bool { return p.Main.Len() > 0 }

// Fork counts the moves that a variation shares with the main game.
func (p Place) Fork() int {
	shared := 0
	for shared < min(p.Game.Len(), p.Main.Len()) && p.Game.Move(shared) == p.Main.Move(shared) {
		shared++
	}
	return shared
}

// Return gives up a variation, and shows the main game where it was left.
func (p Place) Return() Place {
	if !p.InVariation() {
		return p
	}
	p.At, p.Game, p.Main = p.Fork(), p.Main, engine.Game{}
	return p
}

// Swap is the set position with the other side moving first. It is false unless that
// board is shown, has equal counts, and can be reached that way too.
func (p Place) Swap() (Place, bool) {
	if p.First == "" || p.At != p.Start || p.Start%2 == 1 {
		return p, false
	}
	swapped, err := notation.DiagramOf(p.Shown().Board(), p.First).Swap().Position()
	if err != nil {
		return p, false
	}
	return Open(swapped), true
}

func begins(game, opening engine.Game) bool {
	return strings.HasPrefix(game.String(), opening.String())
}
