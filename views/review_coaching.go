package views

import (
	"fmt"

	"fourinarow/engine"
	"fourinarow/engine/fact"
	"fourinarow/views/i18n"
)

// discsPerFrame is how many ghost discs one step of a line adds.
const discsPerFrame = 4

// maxFirstFrame is how many ghost discs may show at once to reach the threats that a sentence speaks of.
const maxFirstFrame = 7

// coaching is what the coach draws over a board. The template "coaching" steps through
// its line and shows its threats with radio buttons and CSS, so it needs no request and no script.
type coaching struct {
	names seatNames // of the seats that are not called by their colours

	Kind  fact.Kind
	Why   i18n.Message // the reason's sentence
	Marks []threatMark // the threats that it speaks of

	Outlines []outline     // around the fours that it speaks of, in place of their cells' rings
	Traces   []outline     // through the other fours that it counts
	Spot     []engine.Cell // the one cell of them that is ringed, if any
	Barred   []engine.Cell // where a disc would lose
	Safe     []engine.Cell // where it would not

	Line   fact.Line // from the position shown
	Frames []frame
	ID     string // differs with the position and the line, so that an update starts a new line afresh

	Offered bool // there is a switch for the threats on the board,
	Ticked  bool // which starts on
	Threats []threatMark
}

// Drawn reports whether there is anything to draw.
func (c coaching) Drawn() bool { return c.Offered || len(c.Marks)+len(c.Outlines)+len(c.Frames) > 0 }

// threatMark is a triangle in an odd row and a square in an even one.
type threatMark struct {
	engine.Cell
	Disc  colour
	Ahead bool // its line is still to be built
	Side  int  // -1 or 1 if it shares its cell with the other seat's
}

// Odd reports whether the mark is in row 1, 3 or 5.
func (m threatMark) Odd() bool { return fact.Serves(m.Row) == engine.First }

// Words is what a screen reader reads of the mark.
func (m threatMark) Words() i18n.Message {
	return i18n.Say("coaching.threat").Part("Colour", m.Disc.Name()).Number("Column", int(m.Column)).Number("Row", m.Row)
}

// frame is one step of a line.
type frame struct {
	Index, Previous, Next int // Next is 0 for the last
	Ghosts                []ghost
	Strokes               []stroke // through the four that ends the line
	Caption, Words        i18n.Message
}

// ghost is a disc of a line.
type ghost struct {
	engine.Cell
	Disc   colour
	Number int
}

// explain draws a reason and its line. The board shows the position before the reason's move, or the one after it.
func (b *board) explain(r fact.Reason) {
	if r == (fact.Reason{}) {
		return
	}
	c := &b.Coaching
	c.Kind, c.Why = r.Kind(), b.names().reason(r)
	if stopped := !r.Idea.IsFault() && (c.Kind == fact.Prevents || c.Kind == fact.Spoils); stopped {
		r.Threats = 0 // they never come to be, so their cells only have rings
	}
	b.mark(r.Cells, r.Threats, r.Owner())

	// At first, only as much of the line shows as the sentence needs.
	position, first := b.game.Board(), 1
	if position.Turn() != r.Seat {
		if r.Line = r.Line.Rest(); r.Owner() == r.Seat || !r.Idea.IsFault() {
			first = 0
		}
	}
	if span := r.Span(position); span <= maxFirstFrame {
		first = max(first, span)
	}
	if c.Kind == fact.Deep && first > 0 {
		first = discsPerFrame
	}
	b.drawLine(r.Line, first)
}

// mark rings cells, and draws a seat's threats in those that are empty.
func (b *board) mark(cells, threats engine.CellSet, owner engine.Seat) {
	threats &^= b.game.Board().Occupied()
	b.marked = cells
	for cell := range threats.All() {
		b.markThreat(&b.Coaching.Marks, cell, owner)
	}
}

// markThreat adds a mark to a list, and reports whether it is new. It may share its cell with one of the other seat's.
func (b *board) markThreat(marks *[]threatMark, cell engine.Cell, owner engine.Seat) bool {
	mark := threatMark{Cell: cell, Disc: b.colours[owner], Ahead: !b.game.Board().Threats(owner).Has(cell)}
	for i, other := range *marks {
		if other.Cell == cell && other.Disc == mark.Disc {
			return false
		} else if other.Cell == cell {
			mark.Side = 2*int(owner) - 1
			(*marks)[i].Side = -mark.Side
		}
	}
	*marks = append(*marks, mark)
	return true
}

// offerThreats adds the switch Show threats, which a form sends as the field "threats".
func (b *board) offerThreats(ticked bool) {
	b.Coaching.Offered, b.Coaching.Ticked = true, ticked
	for _, seat := range []engine.Seat{engine.First, engine.Second} {
		for cell := range b.game.Board().Threats(seat).All() {
			b.markThreat(&b.Coaching.Threats, cell, seat)
		}
	}
}

// drawLine starts with that many of the line's discs showing.
func (b *board) drawLine(line fact.Line, first int) {
	position, c := b.game.Board(), &b.Coaching
	cells := line.Cells(position)
	if len(cells) == 0 {
		return
	}
	c.Line, c.ID = line, fmt.Sprintf("line-%d-%s", position.Count(), line)
	for from, to := 0, first; from < len(cells); from, to = to, to+discsPerFrame {
		f := frame{Index: len(c.Frames), Previous: len(c.Frames) - 1, Next: len(c.Frames) + 1}
		var drops []i18n.Message
		for i := from; i < min(to, len(cells)); i++ {
			seat := (position.Count() + i) % 2
			g := ghost{cells[i], b.colours[seat], i + 1}
			f.Ghosts = append(f.Ghosts, g)
			drops = append(drops, i18n.Say("coaching.drop").Part("Colour", b.names()[seat]).Number("Column", int(g.Column)))
		}
		f.Caption = i18n.Say("coaching.discs").Number("Shown", to).Number("Total", len(cells))
		if to >= len(cells) {
			end := line.Boards(position)[len(cells)]
			f.Next, f.Strokes, f.Caption = 0, strokesOf(end), i18n.Say("coaching.drawn")
			if winner, won := end.Result().Winner(); won {
				f.Caption = i18n.Say("coaching.won").Part("Colour", b.names()[winner])
			}
		} else if f.Index == 0 {
			f.Caption = i18n.Say("coaching.start")
		}
		f.Words = dotted(i18n.List(drops...), f.Caption)
		c.Frames = append(c.Frames, f)
	}
}
