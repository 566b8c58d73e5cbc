package views

import (
	"cmp"

	"fourinarow/engine"
	"fourinarow/views/i18n"
)

// board is the view model of the one template that draws every board.
type board struct {
	game    engine.Game
	colours palette
	falling int            // how many of the last discs are new to the page
	marked  engine.CellSet // cells that the text speaks of
	advised []engine.Column
	noLast  bool         // the last disc is not marked, since the position was set
	placed  *arrangement // drawn instead of the game

	Coaching coaching
	Rings    []engine.Cell // as marked, but drawn with the coaching and hidden with it

	staged  bool // it is the page's main board, which updates change
	Ruled   bool // the rows have their numbers beside them
	Buttons bool // the columns are buttons,
	open    bool // which take a disc now,
	retry   bool // in place of the last one
}

// arrangement is discs that no game need reach. Every column's button works, even a full one's.
type arrangement struct {
	discs   [2]engine.CellSet
	preview colour       // that a column shows, if any
	label   i18n.Message // of a column's button, which gives it the part Column
}

// boardRow is one row of the board's table.
type boardRow struct {
	Number int
	Cells  [engine.Columns]cell
}

// cell is one place in it.
type cell struct {
	Column, Row           int8
	Disc                  colour
	Last, Winning, Marked bool
	Fall                  int8 // its place among the discs that fall, from 1
	Named                 bool // has ids, so that a disc keeps falling through an update
}

// column is one column's button.
type column struct {
	Number  engine.Column
	Row     int // where a disc would land, or 0 if the column is full
	Disc    colour
	Advised bool
	Enabled bool
	label   i18n.Message // if it is not a drop's
}

// Words is what a screen reader reads of the cell.
func (c cell) Words() i18n.Message {
	words := []i18n.Message{cmp.Or(c.Disc.Name(), i18n.Say("board.empty"))}
	if c.Winning {
		words = append(words, i18n.Say("board.winning"))
	}
	if c.Last {
		words = append(words, i18n.Say("board.last"))
	}
	if c.Marked {
		words = append(words, i18n.Say("board.marked"))
	}
	return i18n.List(words...)
}

// Label is what a screen reader reads of the button.
func (c column) Label() i18n.Message {
	label := i18n.Say("board.lands")
	switch {
	case !c.label.Empty():
		label = c.label
	case c.Row == 0:
		label = i18n.Say("board.full")
	case c.Advised:
		label = i18n.Say("board.advised")
	}
	return label.Number("Column", int(c.Number)).Number("Row", c.Row)
}

func (b board) discs(seat engine.Seat) engine.CellSet {
	if b.placed != nil {
		return b.placed.discs[seat]
	}
	return b.game.Board().Discs(seat)
}

// played is the game whose last disc and winning lines are marked.
func (b board) played() engine.Game {
	if b.placed != nil {
		return engine.Game{}
	}
	return b.game
}

// Rows is the table's rows, from the top.
func (b board) Rows() []boardRow {
	var cells [engine.Cells]cell
	at := func(c engine.Cell) *cell { return &cells[(engine.Rows-c.Row)*engine.Columns+int(c.Column)-1] }
	winning := b.played().Board().Winning()
	for row := 1; row <= engine.Rows; row++ {
		for number := engine.Column(1); number.Valid(); number++ {
			c := engine.Cell{Column: number, Row: row}
			*at(c) = cell{Column: int8(number), Row: int8(row), Winning: winning.Has(c), Marked: b.marked.Has(c), Named: b.staged}
		}
	}
	for seat, disc := range b.colours {
		for c := range b.discs(engine.Seat(seat)).All() {
			at(c).Disc = disc
		}
	}
	if last, ok := b.played().Last(); ok && !b.noLast {
		at(last).Last = true
	}
	for i, c := range b.newDiscs() {
		at(c).Fall = int8(i + 1)
	}
	rows := make([]boardRow, engine.Rows)
	for i := range rows {
		rows[i] = boardRow{Number: engine.Rows - i, Cells: [engine.Columns]cell(cells[i*engine.Columns:])}
	}
	return rows
}

// newDiscs is the cells of the discs that fall, in order. A longer gap than one
// turn is not a move being made, so then none does.
func (b board) newDiscs() []engine.Cell {
	if b.falling < 1 || b.falling > min(2, b.game.Len()) {
		return nil
	}
	cells := make([]engine.Cell, b.falling)
	for i := range cells {
		cells[i], _ = b.game.Prefix(b.game.Len() - b.falling + i + 1).Last()
	}
	return cells
}

// Columns is the seven buttons.
func (b board) Columns() []column {
	var columns [engine.Columns]column
	if b.retry {
		b.game = b.game.Prefix(b.game.Len() - 1)
	}
	occupied := b.discs(engine.First) | b.discs(engine.Second)
	for i := range columns {
		c := &columns[i]
		c.Number = engine.Column(i + 1)
		for row := engine.Rows; row >= 1 && !occupied.Has(engine.Cell{Column: c.Number, Row: row}); row-- {
			c.Row = row
		}
		var preview colour
		if b.placed != nil {
			preview, c.Enabled, c.label = b.placed.preview, true, b.placed.label
		} else if b.open {
			preview, c.Enabled = b.colours[b.game.Board().Turn()], c.Row > 0
		}
		if c.Row > 0 {
			c.Disc = preview
		}
	}
	for _, number := range b.advised {
		columns[number-1].Advised = true
	}
	return columns[:]
}

// stroke is a winning line on a grid of one unit to a cell, whose centres are whole numbers.
type stroke struct {
	X1, Y1, X2, Y2 int
}

// Strokes is the lines to draw through the winning discs.
func (b board) Strokes() []stroke { return strokesOf(b.played().Board()) }

func strokesOf(position engine.Board) (strokes []stroke) {
	for _, line := range position.Lines() {
		strokes = append(strokes, stroke{int(line.From.Column), -line.From.Row, int(line.To.Column), -line.To.Row})
	}
	return strokes
}
