package views

import (
	"fmt"
	"strings"

	"fourinarow/engine"
	"fourinarow/engine/player"
)

// stage is a board with its turn indicator above and its message below.
type stage struct {
	Sound, Shortcuts bool

	Disc     colour // beside the headline; none after a draw
	Headline string
	Detail   string
	Board    board
	Message  string
	Say      string // for the live region
	Cue      string // the sounds that follow the last disc's landing
}

// newStage shows a game with the colour to move, or else the winner's.
func newStage(game engine.Game, settings player.Settings) stage {
	s := stage{Sound: settings.Sound, Shortcuts: !settings.NoShortcuts}
	s.Board = board{game: game, colours: paletteOf(settings), staged: true, Buttons: true}
	s.conclude(game.Board().Result())
	return s
}

// conclude words a result, or else the turn, for people who have no seat of their own.
func (s *stage) conclude(result engine.Result) {
	switch winner, won := result.Winner(); {
	case won:
		s.Disc = s.Board.colours[winner]
		s.Headline = s.Disc.String() + " wins!"
	case result == engine.Draw:
		s.Disc, s.Headline = 0, "A draw"
	default:
		s.Disc = s.Board.colours[s.Board.game.Board().Turn()]
		s.Headline = s.Disc.String() + "’s turn"
	}
}

// address rewords the headline for the person in one seat.
func (s *stage) address(seat engine.Seat, result engine.Result, theirTurn, theirWin string) {
	switch {
	case result == engine.Win(seat):
		s.Headline = "You win!"
	case result == engine.Win(seat.Other()):
		s.Headline = theirWin
	case result == engine.Draw:
	case s.Board.game.Board().Turn() == seat:
		s.Headline = "Your turn"
	default:
		s.Headline = theirTurn
	}
}

// endCue names the sound of a result; lost tells whether the listener is the loser.
func endCue(result engine.Result, lost bool) string {
	switch {
	case result == engine.Unfinished:
		return ""
	case result == engine.Draw:
		return "draw"
	case lost:
		return "loss"
	default:
		return "win"
	}
}

// spokenMoves is a sentence for each disc that falls.
func (s stage) spokenMoves() string {
	var said []string
	for _, c := range s.Board.newDiscs() {
		seat := engine.First
		if s.Board.game.Board().Discs(engine.Second).Has(c) {
			seat = engine.Second
		}
		said = append(said, fmt.Sprintf("%s drops in column %d, row %d.", s.Board.colours[seat], c.Column, c.Row))
	}
	return strings.Join(said, " ")
}

// spokenHeadline is the headline as a sentence.
func (s stage) spokenHeadline() string {
	if strings.HasSuffix(s.Headline, "!") {
		return s.Headline
	}
	return s.Headline + "."
}

// Played is the game on the board.
func (s stage) Played() string { return s.Board.game.String() }

// gameState is the stable name of a state in which nothing else is going on.
func gameState(result engine.Result) string {
	switch result {
	case engine.Unfinished:
		return "playing"
	case engine.Draw:
		return "drawn"
	default:
		return "won"
	}
}
