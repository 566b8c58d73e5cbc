package review_test

import "fourinarow/engine"

// grid is a slow board that shares no arithmetic with the engine's, for checking the coach.
// It lets either seat move at any time.
type grid [engine.Columns + 1][engine.Rows + 1]struct {
	filled bool
	seat   engine.Seat
}

func gridOf(b engine.Board) (g grid) {
	for _, seat := range []engine.Seat{engine.First, engine.Second} {
		for cell := range b.Discs(seat).All() {
			g = g.with(cell, seat)
		}
	}
	return g
}

func (g grid) with(c engine.Cell, seat engine.Seat) grid {
	g[c.Column][c.Row].filled, g[c.Column][c.Row].seat = true, seat
	return g
}

func onBoard(c engine.Cell) bool { return c.Column.Valid() && 1 <= c.Row && c.Row <= engine.Rows }

func above(c engine.Cell) engine.Cell { return engine.Cell{Column: c.Column, Row: c.Row + 1} }

func below(c engine.Cell) engine.Cell { return engine.Cell{Column: c.Column, Row: c.Row - 1} }

func (g grid) empty(c engine.Cell) bool { return onBoard(c) && !g[c.Column][c.Row].filled }

func (g grid) has(c engine.Cell, seat engine.Seat) bool {
	return onBoard(c) && !g.empty(c) && g[c.Column][c.Row].seat == seat
}

func (g grid) playable(c engine.Cell) bool { return g.empty(c) && !g.empty(below(c)) }

// where lists the cells that pass the test.
func where(test func(engine.Cell) bool) (cells []engine.Cell) {
	for i := range engine.Cells {
		if c := (engine.Cell{Column: engine.Column(i/engine.Rows + 1), Row: i%engine.Rows + 1}); test(c) {
			cells = append(cells, c)
		}
	}
	return cells
}

// inFours counts the fours through a cell whose other three cells pass the test.
func inFours(c engine.Cell, test func(engine.Cell) bool) (count int) {
	for _, step := range [][2]int{{0, 1}, {1, 0}, {1, 1}, {1, -1}} {
		for place := range 4 {
			passed := 0
			for i := range 4 {
				other := engine.Cell{Column: c.Column + engine.Column((i-place)*step[0]), Row: c.Row + (i-place)*step[1]}
				if i != place && onBoard(other) && test(other) {
					passed++
				}
			}
			count += passed / 3
		}
	}
	return count
}

func (g grid) threat(c engine.Cell, seat engine.Seat) bool {
	return g.empty(c) && inFours(c, func(other engine.Cell) bool { return g.has(other, seat) }) > 0
}

// wins is the seat's playable threats.
func (g grid) wins(seat engine.Seat) []engine.Cell {
	return where(func(c engine.Cell) bool { return g.playable(c) && g.threat(c, seat) })
}

// runs reports whether the seat, if it moves now, wins within that many discs, leaving a threat to block each time.
func (g grid) runs(seat engine.Seat, discs int) bool {
	if len(g.wins(seat)) > 0 {
		return true
	}
	return len(where(func(c engine.Cell) bool { return g.playable(c) && g.runsFrom(c, seat, discs) })) > 0
}

func (g grid) runsFrom(c engine.Cell, seat engine.Seat, discs int) bool {
	if discs < 2 {
		return false
	}
	next := g.with(c, seat)
	threats := next.wins(seat)
	return len(threats) > 0 && len(next.wins(seat.Other())) == 0 && next.with(threats[0], seat.Other()).runs(seat, discs-1)
}
