package views

import (
	"strings"

	"fourinarow/engine/notation"
	"fourinarow/engine/player"
	"fourinarow/views/i18n"
)

// paletteFor keeps the colours of a board that was copied in colour, whichever of them moved first.
func paletteFor(settings player.Settings, first notation.Side) palette {
	colours := paletteOf(settings)
	if isColoured(first) && colours.firstSide() != first {
		return palette{colours.Second(), colours.First()}
	}
	return colours
}

func isColoured(side notation.Side) bool { return side == notation.Red || side == notation.Yellow }

// firstSide is the side whose colour opens.
func (p palette) firstSide() notation.Side {
	if p.First() == red {
		return notation.Red
	}
	return notation.Yellow
}

// colourOf is the colour of [notation.Red] or [notation.Yellow].
func (p palette) colourOf(side notation.Side) colour {
	if side == p.firstSide() {
		return p.First()
	}
	return p.Second()
}

// nameOf calls a side by its colour, or else by the symbol with which it was written.
func (p palette) nameOf(side notation.Side) i18n.Message {
	if isColoured(side) {
		return p.colourOf(side).Name()
	}
	return i18n.Say("analysis.symbol").Text("Symbol", strings.ToUpper(string(side)))
}
