package handlers

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"fourinarow/views"
)

// place taps columns of the board that is being set up, with that tool.
func (b *browser) place(tool, columns string) *browser {
	b.t.Helper()
	for _, column := range columns {
		b.press("Column "+string(column), "tool="+tool)
	}
	return b
}

func TestASetUpBoardKeepsItsColoursWhoeverOpened(t *testing.T) {
	inBothModes(t, func(t *testing.T, _ *site, b *browser) {
		b.open("/analysis").follow("Set up a board").place("red", "47").place("yellow", "45").place("remove", "71").revisit()
		assert.Equal(t, "remove", b.checked("tool"))
		assert.Contains(t, b.text(), "1 Red, 2 Gold")

		b.press("Done").analyses("544")
		assert.True(t, b.has("#cell41 .red") && b.has("#cell42 .gold") && b.has("#cell51 .gold"))
		assert.Contains(t, b.text(), "Red’s turn")
		assert.Contains(t, b.text(), "Gold has more discs")
		assert.False(t, b.offers("Back"))

		b.follow("Set up a board").place("red", "1").press("Done")
		assert.Contains(t, b.text(), "Gold’s turn")
		assert.Contains(t, b.press("Swap").text(), "Red’s turn")
		assert.True(t, b.has("#cell41 .red") && b.has("#cell11 .red"))
	})
}

func TestAnUnreachableSetUpIsRefusedAndKept(t *testing.T) {
	inBothModes(t, func(t *testing.T, _ *site, b *browser) {
		b.open("/analysis?moves=4453&at=2").follow("Set up a board").place("red", "4444")
		b.place("red", "4").expectNotice(views.ColumnFull)
		assert.Contains(t, b.press("Done").text(), "Red has 4 discs more than Gold")
		assert.Equal(t, 6, b.page.Find(".grid .disc").Length())
		assert.Equal(t, "/analysis?at=2&moves=4453", b.attr("#cancel", "href"))

		b.press("Clear").place("yellow", "4").place("red", "4").press("Done")
		assert.Contains(t, b.text(), "Red moves first, but has no disc in the bottom row")
		b.follow("Swap: Gold moved first").analyses("44")

		b.open("/analysis/setup?board=nonsense").expectNotice(views.NotUnderstood)
	})
}
