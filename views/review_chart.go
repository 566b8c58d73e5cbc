package views

import (
	"math"

	"fourinarow/engine"
	"fourinarow/engine/review"
	"fourinarow/views/i18n"
)

// The chart's units: each disc has a slot, and the axis is at half the height.
const (
	slotWidth = 10
	axis      = 50
)

// chart has a bar for each position: up if the first seat wins with perfect play,
// down if the second does, and longer the nearer the win is.
type chart struct {
	palette
	Width int
	Bars  []bar
	Story []i18n.Message // the same in words
}

type bar struct {
	Discs        int
	X, Y, Height int
	Disc         colour
	Current      bool
}

func newChart(standings []review.Standing, colours palette, at int) chart {
	c := chart{palette: colours, Width: slotWidth * len(standings)}
	from := 0
	for i, s := range standings {
		b := bar{Discs: s.Discs, X: i * slotWidth, Y: axis - 2, Height: 4, Current: s.Discs == at}
		outlook := i18n.Say("review.chart.level")
		if winner, won := s.Result.Winner(); won {
			b.Disc, b.Y = colours[winner], axis
			b.Height = 10 + int(36*math.Pow(0.85, float64(s.Distance)))
			if winner == engine.First {
				b.Y -= b.Height
			}
			outlook = i18n.Say("review.chart.winning").Part("Colour", b.Disc.Name())
		}
		c.Bars = append(c.Bars, b)
		if i == len(standings)-1 || standings[i+1].Result != s.Result {
			c.Story = append(c.Story, span(standings[from].Discs, s.Discs).Part("Outlook", outlook))
			from = i + 1
		}
	}
	return c
}

func span(from, to int) i18n.Message {
	switch {
	case to == 0:
		return i18n.Say("review.chart.start")
	case from == to:
		return i18n.Say("review.chart.after").Number("To", to)
	case from == 0:
		return i18n.Say("review.chart.until").Number("To", to)
	default:
		return i18n.Say("review.chart.between").Number("From", from).Number("To", to)
	}
}
