package views

import (
	"slices"
	"strconv"

	"fourinarow/engine"
	"fourinarow/engine/fact"
	"fourinarow/engine/notation"
	"fourinarow/engine/review"
	"fourinarow/views/i18n"
)

// reviewSection is the menu's entry for a review.
const reviewSection = "/history"

type reviewPage struct {
	ReviewData
	stage
	Progress progress
	Examined bool // the story is found, though the move shown may still wait for its reason

	story   review.Story
	ending  fact.Ending // it has no kind unless the game was won by four in a row
	Moves   []reviewedMove
	Move    *reviewedMove   // the one that is looked at
	Moments []*reviewedMove // the most important first
	slip    *reviewedMove   // the one to learn from, if the first key moment is too obscure
	Verdict i18n.Message
	Aside   i18n.Message // beside the verdict: the grade of a move that has a title, or else what it cost
	Payoff  *storyStep   // how the better move wins
	Summary summary
}

// Review is the page that tells a game's story, and goes through it move by move.
func Review(d ReviewData) Page {
	p := &reviewPage{ReviewData: d, Progress: progress{Work: d.Work}}
	if p.story, p.Examined = d.Review.Story(d.Seat()); !p.Examined {
		p.Progress.Done, p.Progress.Total = d.Review.Progress()
		p.show(d.At)
		if animal := p.opponent(); animal != nil && p.Board.game.Board().Result() == engine.Win(p.Seat().Other()) {
			p.Headline = i18n.Say("game.animal-wins").Part("Name", animal.Name())
		}
		p.Detail, p.Say = i18n.Say("stage.after").Count(d.At), p.Progress.spoken()
		return p
	}
	p.ending, _ = fact.EndingOf(d.Entry.Game, d.Entry.Start)
	p.listMoves()
	switch p.Shown = p.Shown && p.Improvable(); {
	case p.Move == nil:
		p.wordStart()
	case p.Shown && p.Move.Explained():
		p.wordBetter()
	default:
		p.wordMove()
	}
	p.Board.offerThreats(d.Threats)
	p.Summary = p.summarise()
	p.Say = i18n.Sentences(p.Say, p.Message, p.Progress.spoken())
	return p
}

func (p *reviewPage) show(discs int) {
	p.stage = newStage(p.Entry.Game.Prefix(discs), p.Settings)
	p.Board.Buttons, p.Board.Ruled, p.Board.noLast = false, true, discs == p.Entry.Start
	p.Board.nameSeat(p.Seat().Other(), p.opponentName())
}

func (p *reviewPage) listMoves() {
	p.show(p.At)
	moves, seat, names := p.Review.Moves(), p.Seat(), p.Board.names()
	p.Moves = make([]reviewedMove, len(moves))
	for i, move := range moves {
		p.Moves[i] = reviewedMove{
			Move: move, Number: move.Index + 1, Disc: p.Board.colours[move.Seat],
			Own: move.Seat == seat, Current: move.Index+1 == p.At, opponent: names[seat.Other()],
		}
		if p.Moves[i].Current {
			p.Move = &p.Moves[i]
		}
	}
	for i, moment := range p.story.Moments {
		move := &p.Moves[moment.Index-moves[0].Index]
		move.Moment, move.told, p.Moments = i+1, true, append(p.Moments, move)
	}
	if slip := p.story.Slip; slip.Explained() {
		p.slip = &p.Moves[slip.Index-moves[0].Index]
		p.slip.told = true
	}
}

func (p *reviewPage) wordStart() {
	p.Verdict, p.Message = i18n.Say("review.start"), i18n.Say("review.step-help")
	if len(p.Moves) == 0 {
		p.Message = i18n.Say("review.empty")
	}
	p.Detail, p.Say = p.Verdict, i18n.Sentences(asSentence(p.Verdict), p.spokenHeadline())
}

func (p *reviewPage) wordMove() {
	if p.Forward {
		p.Board.falling = 1
	}
	p.Verdict, p.Aside = p.Move.Name(), p.Move.cost()
	if title := p.title(); !title.Empty() {
		p.Verdict, p.Aside = title, p.Move.Name()
	}
	p.word(p.Move.played(), p.Move.Reason)
	if p.Move.Moment > 0 {
		p.Message = i18n.Sentences(p.stakes(), p.Message, p.sequel())
	}
}

// givesClue reports whether a key moment with no cause is told by what its advice does,
// because its own reason is too deep to see, or is a distant threat that did not decide the game.
func (p *reviewPage) givesClue(m *reviewedMove) bool {
	if m.Moment == 0 || m.Caused() || m.Advice.Kind() == fact.Deep {
		return false
	}
	distant := slices.Contains([]fact.Idea{fact.AllowedThreat, fact.OpenedCell, fact.LeftCell}, m.Reason.Idea)
	return m.Reason.Idea == fact.DeepFault || distant && p.lost() && m.Grade != fact.Blunder && m.Reason.Threats&p.ending.Deciding() == 0
}

// title is the part that the move shown plays in the story, if any.
func (p *reviewPage) title() i18n.Message {
	switch m := p.Move; {
	case m.Number == p.story.WinningMove:
		return i18n.Say("review.winning-move")
	case m.Moment > 0 && p.won() && m.After < 0:
		return i18n.Say("review.close-call")
	case p.turnedAt(m):
		return i18n.Say("review.turning-point")
	case m.Moment > 0:
		return i18n.Say("review.moment")
	default:
		return i18n.Message{}
	}
}

// stakes says that the player was winning until the move shown, if they were.
func (p *reviewPage) stakes() i18n.Message {
	switch lead := p.story.Lead; {
	case lead.Until != p.Move.Number:
		return i18n.Message{}
	case lead.From == lead.Until:
		return i18n.Say("review.could-win-here")
	default:
		return i18n.Say("review.winning-since").Number("From", lead.From)
	}
}

// sequel says whether the game was in fact lost to the threats that the move shown allowed, unless that followed at once.
func (p *reviewPage) sequel() i18n.Message {
	switch r, ending := p.Move.Reason, p.ending; {
	case ending.Kind == "" || p.Move.Caused() || p.givesClue(p.Move):
		return i18n.Message{}
	case r.Threats == 0 || r.Owner() != ending.Winner || r.Seat == ending.Winner || p.At+1 == p.Entry.Game.Len():
		return i18n.Message{}
	case r.Threats&ending.Deciding() != 0:
		return i18n.Say("review.came-true")
	case r.Threats&ending.Cells != 0 || r.Spot.Column == ending.Won.Column:
		return i18n.Message{}
	case p.turnedAt(p.Move):
		return i18n.Say("review.turned-here").Part("Other", p.Move.opponent)
	default:
		return i18n.Say("review.went-otherwise")
	}
}

// wordBetter takes the move back and draws the advice.
func (p *reviewPage) wordBetter() {
	p.show(p.At - 1)
	move := p.Move
	columns := []i18n.Message{i18n.Numeral(int(move.Advice.Column))}
	for _, column := range move.Better {
		if column != move.Advice.Column && move.Moment == 0 { // a key moment's chances are those of one column
			columns = append(columns, i18n.Numeral(int(column)))
		}
	}
	p.Verdict = i18n.Say("review.better").Part("Columns", i18n.Or(columns...))
	p.word(i18n.Say("review.instead").Number("Column", int(move.Column)), move.Advice)
	if p.Payoff = p.payoff(); move.ownLine() && p.Payoff == nil && move.Before >= 0 {
		p.Message = i18n.Sentences(p.Message, p.Board.names().outlook(move.Advice))
	}
	if !move.Own || move.Caused() {
		return
	}
	if move.Before >= 0 && p.Payoff == nil { // in a lost position the advice need not be the longest defence
		p.Message = p.Board.names().hint(move.Advice)
	}
	switch fault, advice := move.Reason, move.Advice; {
	case fault.Idea == fact.PlayedUnder && advice.Idea != fact.KeepsClear:
		p.Message = i18n.Sentences(i18n.Say("review.stay-out").Number("Column", int(move.Column)), p.Message)
	case fault.Idea == fact.AllowedThreat && fault.Threats&advice.Threats == 0 && p.Payoff == nil && !p.givesClue(move): // the advice's reason is silent on that threat
		p.Message = i18n.Sentences(p.Message, inCell(i18n.Say("review.defused"), fault.Spot).Part("Other", move.opponent))
	}
}

func (p *reviewPage) word(headline i18n.Message, reason fact.Reason) {
	p.Disc, p.Headline = p.Move.Disc, headline
	p.Detail = i18n.Say("review.move-of").Number("Move", p.Move.Number).Number("Total", p.Entry.Game.Len())
	switch {
	case p.Move.Caused():
		p.Message = p.explainCause()
	case p.givesClue(p.Move) && !p.Shown:
		p.Board.Coaching.Kind = p.Move.Advice.Kind()
		p.Board.drawLine(reason.Line.Rest(), 0)
		p.Message = i18n.Sentences(i18n.Say("review.with-clue"), p.Board.names().clue(p.Move.Advice))
	case p.Move.Own:
		p.Board.explain(reason)
		p.Message = p.Board.Coaching.Why
	default:
		p.Board.explain(reason)
		p.Message = p.Board.names().reasonAgainst(reason)
	}
	p.markStanding()
	p.Say = i18n.Sentences(asSentence(p.Detail), p.spokenHeadline(), asSentence(dotted(p.Verdict, p.Aside)))
}

func (p *reviewPage) head() head {
	h := head{
		template: "review", Styles: []string{"css/coach.css", "css/review.css"},
		Title: i18n.Say("review.name"), Section: reviewSection, Refresh: p.Progress.refresh(p.Path()),
	}
	if p.Asked {
		h.Say = p.Say
	}
	return h
}

// Placed reports whether the step is settled. Unless one was asked for, that waits for the story.
func (p *reviewPage) Placed() bool { return p.Asked || p.Examined }

// Path is the page's own address.
func (p *reviewPage) Path() string {
	fields := p.Fields()
	if p.Threats {
		fields.Set("threats", "1")
	}
	if p.Shown {
		fields.Set("show", strconv.Itoa(p.At))
	} else if p.Placed() {
		fields.Set("at", strconv.Itoa(p.At))
	}
	return addressOf(p.Action(), fields)
}

// Improvable reports whether there was a better move than the one shown.
func (p *reviewPage) Improvable() bool { return p.Move != nil && p.Move.Grade != fact.Best }

// Key explains what is drawn on the board.
func (p *reviewPage) Key() i18n.Message {
	var key []i18n.Message
	if slices.ContainsFunc(p.Board.Coaching.Marks, func(m threatMark) bool { return m.Ahead }) {
		key = append(key, i18n.Say("review.key.threat-ahead"))
	} else if len(p.Board.Coaching.Marks) > 0 {
		key = append(key, i18n.Say("review.key.threat"))
	}
	if frames := p.Board.Coaching.Frames; len(frames) > 0 && len(frames[0].Ghosts) > 0 && (!p.Shown || len(frames[0].Ghosts) > 1) {
		key = append(key, i18n.Say("review.key.ghost"))
	}
	return i18n.Sentences(key...)
}

// Previous is the step before this one.
func (p *reviewPage) Previous() int { return max(p.At-1, p.Entry.Start) }

// Next is the step after this one.
func (p *reviewPage) Next() int { return min(p.At+1, p.Entry.Game.Len()) }

// NextMoment is the key moment after the one shown, if there is one.
func (p *reviewPage) NextMoment() *reviewedMove {
	if i := slices.Index(p.Moments, p.Move); 0 <= i && i+1 < len(p.Moments) {
		return p.Moments[i+1]
	}
	return nil
}

// Analysis is the address of this step on the analysis board.
func (p *reviewPage) Analysis() string {
	query := notation.Position{Game: p.Entry.Game, Start: p.Entry.Start, First: p.First}.Query()
	if discs := p.Board.game.Len(); discs < p.Entry.Game.Len() {
		query.Set("at", strconv.Itoa(discs))
	}
	return addressOf("/analysis", query)
}

// Chart shows the player's chances after each disc.
func (p *reviewPage) Chart() chart {
	return newChart(p.Review.Chart(), p.Seat(), p.Board.colours, p.Moments, p.At)
}
