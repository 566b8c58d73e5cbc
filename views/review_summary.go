package views

import (
	"cmp"
	"slices"

	"fourinarow/engine"
	"fourinarow/engine/fact"
	"fourinarow/views/i18n"
)

// summary is the parts of a review's story that stay while its moves are stepped through.
type summary struct {
	Title    i18n.Message
	Opponent *rung
	Mood     mood            // the opponent's
	Sentence i18n.Message    // on how the game ended
	Ending   fact.EndingKind // if it was won by four in a row,
	Board    board           // with the position before the loser's last move

	Course []storyStep
	Habit  i18n.Message // the one thing to practise
	Lesson link

	Match     string // its address, if the game was played by link
	OtherSide link
}

func (p *reviewPage) result() engine.Result {
	return cmp.Or(p.Entry.Game.Board().Result(), p.Entry.Result)
}

func (p *reviewPage) won() bool { return p.result() == engine.Win(p.Seat()) }

func (p *reviewPage) lost() bool { return p.result() == engine.Win(p.Seat().Other()) }

func (p *reviewPage) summarise() summary {
	names, linked := p.Board.names(), p.Linked.summary(p.Entry)
	s := summary{Title: p.endingTitle(), Opponent: p.opponent(), Match: linked.Path, OtherSide: p.otherSide()}
	s.Mood = map[engine.Result]mood{engine.Win(p.Seat()): sad, engine.Win(p.Seat().Other()): glad}[p.result()]
	switch ending := p.ending; {
	case ending.Kind != "":
		s.Sentence = names.endingSentence(ending, audienceOf(ending, p.Seat()))
		s.Ending, s.Board = ending.Kind, board{game: p.Entry.Game.Prefix(p.Entry.Game.Len() - 2), colours: p.Board.colours, noLast: true}
		s.Board.mark(ending.Cells, ending.Threats, ending.Owner())
	case p.result() == engine.Draw:
		s.Sentence = p.winsLetGo()
	default:
		s.Sentence = cmp.Or(linked.Ending, p.unended())
	}
	s.Course = p.course()
	s.Habit, s.Lesson = p.practice()
	return s
}

func (p *reviewPage) endingTitle() i18n.Message {
	switch {
	case p.won():
		return i18n.Say("review.how-won")
	case p.lost():
		return i18n.Say("review.how-lost")
	case p.result() == engine.Draw:
		return i18n.Say("review.how-drawn")
	default:
		return i18n.Say("review.how-far")
	}
}

func (p *reviewPage) otherSide() link {
	other, seat := p.ReviewData, p.Seat().Other()
	other.Side, other.Against = seat.String(), nil
	return link{addressOf(other.Action(), other.Fields()), i18n.Say("review.other-side").Part("Colour", p.Board.names()[seat])}
}

// closeCall names the worst danger that the winner survived.
func (p *reviewPage) closeCall() i18n.Message {
	for _, m := range p.Moments {
		if p.won() && m.After < 0 {
			return i18n.Say("review.survived").Number("Move", m.Number).Part("Other", m.opponent)
		}
	}
	return i18n.Message{}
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
		return words.Count(len(moves)).Part("Moves", i18n.And(moves...)).Part("Colour", p.Board.names()[p.Seat().Other()])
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

// faultless says that every move of the player's was best, if it was.
func (p *reviewPage) faultless() i18n.Message {
	moved := slices.ContainsFunc(p.Moves, func(m reviewedMove) bool { return m.Own })
	erred := slices.ContainsFunc(p.Moves, func(m reviewedMove) bool { return m.Own && m.Grade != fact.Best })
	switch {
	case !moved || erred:
		return i18n.Message{}
	case p.lost() && p.Entry.Game.Board().Over():
		return i18n.Say("review.all-best-lost").Part("Colour", p.Board.names()[p.Seat().Other()])
	default:
		return i18n.Say("review.all-best")
	}
}
