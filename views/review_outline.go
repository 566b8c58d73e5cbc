package views

import (
	"math"
	"slices"

	"fourinarow/engine"
)

// outline is a four as it is drawn. It starts at the cell, and is turned clockwise by Angle degrees.
type outline struct {
	engine.Cell
	Disc   colour
	Angle  int
	Length float64 // from the centre of the first cell to that of the last
	Offset float64 // sideways, so that fours which overlap can be counted
}

func outlineOf(four engine.CellSet, disc colour) outline {
	cells := slices.Collect(four.All())
	across, up := float64(cells[3].Column-cells[0].Column), float64(cells[3].Row-cells[0].Row)
	return outline{
		Cell: cells[0], Disc: disc,
		Angle: -int(math.Round(math.Atan2(up, across) * 180 / math.Pi)), Length: math.Round(100*math.Hypot(across, up)) / 100,
	}
}

// Width is the length with both end cells whole.
func (o outline) Width() float64 { return o.Length + 1 }

// outline draws around a seat's four.
func (b *board) outline(four engine.CellSet, owner engine.Seat) {
	b.Coaching.Outlines = append(b.Coaching.Outlines, outlineOf(four, b.colours[owner]))
}

// traceOffsets is for the fours through one cell in one direction.
var traceOffsets = [...]float64{0, 0.27, -0.27, 0.4}

// trace draws a thin line through each of a seat's fours, which all share a cell.
func (b *board) trace(fours []engine.CellSet, owner engine.Seat) {
	parallel := map[int]int{}
	for _, four := range fours {
		o := outlineOf(four, b.colours[owner])
		o.Offset = traceOffsets[parallel[o.Angle]]
		parallel[o.Angle]++
		b.Coaching.Traces = append(b.Coaching.Traces, o)
	}
}
