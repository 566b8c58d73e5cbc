package views

import (
	"testing"

	"fourinarow/engine/player"
)

var _ = exhibit(func(*testing.T) map[string]Page {
	return map[string]Page{
		"history": History(Past{Entries: []player.Entry{{}}}),
	}
})
