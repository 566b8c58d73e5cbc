package review

import (
	"slices"

	"fourinarow/engine"
	"fourinarow/views/i18n"
)

// Pattern is a well-known way to go wrong.
type Pattern uint8

// The patterns. Where several apply, the first is named.
const (
	NoPattern    Pattern = iota
	MissedWin            // a disc would have won at once
	MissedBlock          // the opponent's four was left open
	UnderThreat          // the disc lies directly under the opponent's winning cell
	OpenThree            // the opponent can make three in a line with both ends playable
	DoubleThreat         // the opponent can make two other threats that one disc cannot stop
	LeftCentre           // a mistake in the opening, where column 4 kept the outcome
)

// String is the pattern's name for a heading, such as "Missed block". It is empty for NoPattern.
func (p Pattern) String() string {
	return inEnglish([...]i18n.Message{
		MissedWin:    i18n.Say("plain.pattern.missed-win"),
		MissedBlock:  i18n.Say("plain.pattern.missed-block"),
		UnderThreat:  i18n.Say("plain.pattern.under-threat"),
		OpenThree:    i18n.Say("plain.pattern.open-three"),
		DoubleThreat: i18n.Say("plain.pattern.double-threat"),
		LeftCentre:   i18n.Say("plain.pattern.left-centre"),
	}[p])
}

// openingDiscs is the length of the opening: four discs each.
const openingDiscs = 8

// patternOf names what is wrong with a labelled move. A best move has no pattern
// whatever it looks like, since nothing else would have gone better.
func patternOf(m Move) (Pattern, engine.CellSet) {
	if m.Label == Best {
		return NoPattern, 0
	}
	before := sidesOf(m.Board)
	disc := landing(m.Board, m.Column)
	after := before.after(disc)
	if wins := before.wins(); wins != 0 {
		return MissedWin, before.lines(wins)
	}
	if open := before.swapped().wins() &^ disc; open != 0 {
		return MissedBlock, after.lines(open)
	}
	if above := after.wins(); above != 0 {
		return UnderThreat, after.lines(above)
	}
	if f, ok := after.fork(); ok {
		return f.pattern, f.cells
	}
	if m.Label == Mistake && m.Board.Count() < openingDiscs && slices.Contains(m.Better, engine.Centre) {
		return LeftCentre, landing(m.Board, engine.Centre)
	}
	return NoPattern, 0
}
