package views

import (
	"cmp"
	"slices"

	"fourinarow/engine"
	"fourinarow/engine/attempt"
	"fourinarow/engine/fact"
	"fourinarow/engine/lesson"
	"fourinarow/views/i18n"
)

// summary is what a review says of the whole game.
type summary struct {
	Title  i18n.Message
	Ending fact.EndingKind // if the game was won by four in a row,
	Board  board           // with the position before the loser's last move
	Story  []i18n.Message
	Advice i18n.Message
	Lesson link
	// LastSlip is the number of the loser's last move that was not best, unless that is a key moment.
	LastSlip int

	About     i18n.Message // who played, if that is known
	Match     string       // its address, if the game was played by link
	Figures   i18n.Message
	Faultless i18n.Message // stands in for the key moments, if there are none
	OtherSide link
}

func (p *reviewPage) summarise() summary {
	seat, colours := p.Seat(), p.Board.colours
	s := summary{Figures: p.figures(), About: p.about()}
	other := p.Study
	other.Side = seat.Other().String()
	s.OtherSide = link{addressOf(other.Action(), other.Fields()), i18n.Say("review.other-side").Part("Colour", colours[seat.Other()].Name())}

	result, linked := cmp.Or(p.Entry.Game.Board().Result(), p.Entry.Result), p.Linked.summary(p.Entry)
	s.Title, s.Match = endingTitle(result, seat), linked.Path
	var fits lesson.Name
	switch ending, won := fact.EndingOf(p.Entry.Game, p.Entry.Start); {
	case won && ending.Winner == seat:
		s.tell(ending, p.Entry.Game, colours, toWinner)
	case won:
		s.tell(ending, p.Entry.Game, colours, toLoser)
		s.Advice, s.LastSlip = endingAdvice[ending.Kind], p.lastSlip()
		fits, _ = lesson.ForEnding(ending)
	case result == engine.Draw:
		s.Story = []i18n.Message{p.winsLetGo()}
	default:
		s.Story = []i18n.Message{cmp.Or(linked.Ending, p.unended())}
	}
	if len(p.Moments) > 0 {
		// A quick fault's lesson is nearer the mark than the ending's. An opening's is further from it.
		if own, ok := lesson.ForReason(p.Moments[0].Reason); ok && (fits == "" || p.Moments[0].Grade == fact.Blunder) {
			fits = own
		}
	}
	if fits != "" {
		s.Lesson = link{lessonPath(fits), i18n.Say("review.lesson").Part("Lesson", lessonTitle(fits))}
	}
	s.Faultless = p.faultless(result == engine.Win(seat.Other()))
	return s
}

func endingTitle(result engine.Result, seat engine.Seat) i18n.Message {
	switch result {
	case engine.Win(seat):
		return i18n.Say("review.how-won")
	case engine.Win(seat.Other()):
		return i18n.Say("review.how-lost")
	case engine.Draw:
		return i18n.Say("review.how-drawn")
	default:
		return i18n.Say("review.how-far")
	}
}

func (s *summary) tell(ending fact.Ending, game engine.Game, colours palette, to audience) {
	s.Ending, s.Board = ending.Kind, board{game: game.Prefix(game.Len() - 2), colours: colours, noLast: true}
	s.Board.mark(ending.Cells, ending.Threats, ending.Owner())
	s.Story = []i18n.Message{colours.names().endingSentence(ending, to), colours.names().endingDetail(ending, to)}
}

func (p *reviewPage) lastSlip() int {
	for _, m := range slices.Backward(p.Moves) {
		if m.Moment > 0 {
			break
		}
		if m.Own && m.Grade != fact.Best {
			return m.Number
		}
	}
	return 0
}

// winsLetGo is the story of a draw.
func (p *reviewPage) winsLetGo() i18n.Message {
	var own, theirs []i18n.Message
	for _, m := range p.Moves {
		if m.Before > 0 && m.After <= 0 && m.Own {
			own = append(own, i18n.Numeral(m.Number))
		} else if m.Before > 0 && m.After <= 0 {
			theirs = append(theirs, i18n.Numeral(m.Number))
		}
	}
	list := func(words i18n.Message, moves []i18n.Message) i18n.Message {
		if moves == nil {
			return i18n.Message{}
		}
		return words.Count(len(moves)).Part("Moves", i18n.And(moves...)).Part("Colour", p.Board.colours[p.Seat().Other()].Name())
	}
	letGo := i18n.Sentences(list(i18n.Say("review.you-let-go"), own), list(i18n.Say("review.they-let-go"), theirs))
	return cmp.Or(letGo, i18n.Say("review.none-let-go"))
}

// unended is the story of a game that has no ending of its own.
func (p *reviewPage) unended() i18n.Message {
	if p.Entry.Game.Board().Over() {
		return i18n.Say("review.decided-before")
	}
	return i18n.Say("review.unfinished")
}

// tally counts the player's moves, the best ones and the blunders.
func (p *reviewPage) tally() (moves, best, blunders int) {
	grades := map[fact.Grade]int{}
	for _, m := range p.Moves {
		if m.Own {
			moves++
			grades[m.Grade]++
		}
	}
	return moves, grades[fact.Best], grades[fact.Blunder]
}

func (p *reviewPage) figures() i18n.Message {
	moves, best, blunders := p.tally()
	if moves == 0 {
		return i18n.Message{}
	}
	share := i18n.Say("review.best-share").Count(moves).Number("Best", best).Number("Percent", (200*best+moves)/(2*moves))
	if blunders == 0 {
		return i18n.Sentences(share, i18n.Say("review.no-blunders"))
	}
	return i18n.Sentences(share, i18n.Say("review.blunders").Count(blunders))
}

func (p *reviewPage) faultless(lost bool) i18n.Message {
	switch moves, best, _ := p.tally(); {
	case moves == 0 || len(p.Moments) > 0:
		return i18n.Message{}
	case best < moves:
		return i18n.Say("review.no-mistakes")
	case lost && p.Entry.Game.Board().Over():
		return i18n.Say("review.all-best-lost").Part("Colour", p.Board.colours[p.Seat().Other()].Name())
	default:
		return i18n.Say("review.all-best")
	}
}

func (p *reviewPage) about() i18n.Message {
	you := i18n.Say("review.you-are").Part("Colour", p.Board.colours[p.Seat()].Name())
	switch {
	case !p.Owned || p.Seat() != p.Entry.Matchup.Side && (p.Entry.Linked || p.Entry.Matchup.Mode == attempt.Computer):
		return you
	case p.Entry.Linked:
		return dotted(you, p.Linked.summary(p.Entry).Against)
	case p.Entry.Matchup.Mode == attempt.Local:
		return dotted(you, matchupName(p.Entry.Matchup))
	default:
		return dotted(you, i18n.Say("review.against").Part("Opponent", opponentName(p.Entry.Matchup)))
	}
}
