package views

import (
	"fourinarow/engine"
	"fourinarow/engine/fact"
	"fourinarow/engine/player"
)

// OpponentName is the opponent's animal.
func (r *Renderer) OpponentName(o engine.Opponent) string { return r.Text(characters[o].name) }

// HintText is the coach's sentence for a best move, with the seats called by their usual colours.
func (r *Renderer) HintText(reason fact.Reason) string {
	return r.Text(paletteOf(player.Settings{}).names().hint(reason))
}
