package views

import (
	"testing"

	"fourinarow/engine/player"
)

var _ = exhibit(func(*testing.T) map[string]Page {
	return map[string]Page{
		"stats": StatsOf(player.Player{}, "0", ""),
	}
})
