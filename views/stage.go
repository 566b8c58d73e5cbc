package views

import (
	"fourinarow/engine"
	"fourinarow/engine/player"
	"fourinarow/views/i18n"
)

// stage is a board with its turn indicator above and its message below.
type stage struct {
	Sound, Shortcuts bool

	Disc     colour // beside the headline; none after a draw
	Headline i18n.Message
	Detail   i18n.Message
	Board    board
	Message  i18n.Message
	Say      i18n.Message // for the live region
	Cue      string       // the sounds that follow the last disc's landing

	exclamation i18n.Message // a headline that needs no full stop to be spoken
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
		s.exclaim(i18n.Say("stage.wins").Part("Colour", s.Disc.Name()))
	case result == engine.Draw:
		s.Disc, s.Headline = 0, i18n.Say("stage.draw")
	default:
		s.Disc = s.Board.colours[s.Board.game.Board().Turn()]
		s.Headline = i18n.Say("stage.turn").Part("Colour", s.Disc.Name())
	}
}

func (s *stage) exclaim(headline i18n.Message) { s.Headline, s.exclamation = headline, headline }

// address rewords the headline for the person in one seat.
func (s *stage) address(seat engine.Seat, result engine.Result, theirTurn, theirWin i18n.Message) {
	switch {
	case result == engine.Win(seat):
		s.exclaim(i18n.Say("stage.you-win"))
	case result == engine.Win(seat.Other()):
		s.Headline = theirWin
	case result == engine.Draw:
	case s.Board.game.Board().Turn() == seat:
		s.Headline = i18n.Say("stage.your-turn")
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
func (s stage) spokenMoves() i18n.Message {
	var said []i18n.Message
	for _, c := range s.Board.newDiscs() {
		seat := engine.First
		if s.Board.game.Board().Discs(engine.Second).Has(c) {
			seat = engine.Second
		}
		said = append(said, spokenDrop(s.Board.colours[seat], c))
	}
	return i18n.Sentences(said...)
}

func spokenDrop(disc colour, c engine.Cell) i18n.Message {
	return i18n.Say("stage.drops").Part("Colour", disc.Name()).Number("Column", int(c.Column)).Number("Row", c.Row)
}

// spokenHeadline is the headline as a sentence.
func (s stage) spokenHeadline() i18n.Message {
	if s.Headline == s.exclamation {
		return s.Headline
	}
	return asSentence(s.Headline)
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
