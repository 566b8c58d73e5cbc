package views

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"fourinarow/engine"
	"fourinarow/engine/review"
	"fourinarow/views/i18n"
)

// The chart's units: each position has a slot, and certainty is the whole height.
const (
	slotWidth   = 10
	chartHeight = 100
)

// chart draws one seat's chances as a line, with that seat's colour below it and the opponent's above.
type chart struct {
	Own, Other colour
	Width      int
	Line       string // the points of an SVG polyline
	Slots      []slot
	Words      i18n.Message
}

type slot struct {
	Discs, Left, X, Y int
	Moment, Current   bool
}

// newChart takes at least two points.
func newChart(points []review.Point, seat engine.Seat, colours palette, moments []*reviewedMove, at int) chart {
	c := chart{Own: colours[seat], Other: colours[seat.Other()], Width: slotWidth * len(points)}
	var line strings.Builder
	for i, point := range points {
		s := slot{
			Discs: point.Discs, Left: i * slotWidth, X: i*slotWidth + slotWidth/2, Y: int(chartHeight * (1 - point.For(seat))),
			Moment: slices.ContainsFunc(moments, func(m *reviewedMove) bool { return m.Number == point.Discs }), Current: point.Discs == at,
		}
		c.Slots = append(c.Slots, s)
		fmt.Fprintf(&line, "%d,%d ", s.X, s.Y)
	}
	c.Line = fmt.Sprintf("0,%d %s%d,%d", c.Slots[0].Y, &line, c.Width, c.Slots[len(points)-1].Y)
	peak := slices.MaxFunc(points[1:], func(a, b review.Point) int { return cmp.Compare(a.For(seat), b.For(seat)) })
	c.Words = i18n.Say("review.chart.peak").Number("Move", peak.Discs).Number("Percent", percent(peak.For(seat)))
	return c
}
