package views

import (
	"net/url"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"fourinarow/engine/analysis"
	"fourinarow/engine/notation"
	"fourinarow/engine/player"
	"fourinarow/engine/review"
	"fourinarow/engine/solver"
	"fourinarow/views/i18n"
)

const emptyRows = "......./......./"

// unreadables has one text for each way to be refused.
var unreadables = map[string]string{
	"448":                                 "Move 3 is “8”, which is no column",
	"440":                                 "columns count from 1",
	"4444444":                             "Move 7 is “4”, but that column is full",
	"12121213":                            "Move 8 comes after the game has ended",
	"d2":                                  "lands in row 1",
	"4453 2":                              "followed by a score",
	"44 53 2":                             "all together",
	"c44":                                 "mixes two ways",
	"1. 4 4 3. 5":                         "has 3 where 2 should come",
	"1. 4 4 5":                            "Number 1 has 3 moves",
	"https://":                            "holds no game",
	emptyRows:                             "has 2 rows",
	strings.Repeat("4", 5000):             "the limit is 4 KB",
	strings.Repeat("0", 41):               "has 41 cells",
	emptyRows + emptyRows + "......./..x": "Row 6 from the top has 3 cells",
	emptyRows + emptyRows + "......./..ox?..":     "“?” is neither",
	emptyRows + emptyRows + "...o.../..xxo0.":     "both “x” and “0”",
	"was 44 or 45 better":                         "Both “44” and “45” could be the game",
	"Red: 4, Red: 5":                              "move 2 has the same colour",
	emptyRows + emptyRows + "x....../.......":     "column 1, row 2 has nothing under it",
	emptyRows + emptyRows + "......./yyy....":     "Gold has 3 discs more than Red",
	emptyRows + emptyRows + "oooo.../xxxx...":     "Both sides have four",
	emptyRows + emptyRows + "ooo..../xxxx..o":     "when “X” made four",
	emptyRows + emptyRows + "1....../2......":     "“1” moves first, but has no disc in the bottom row",
	emptyRows + "o....../o....../x....../x......": "by taking turns",
}

func TestEveryRefusalOfAPositionIsWorded(t *testing.T) {
	for text, want := range unreadables {
		_, err := notation.Read(text)
		words, err := i18n.English().Translate(unreadable(err, paletteOf(player.Settings{})))
		require.NoError(t, err)
		assert.Contains(t, words, want)
	}
}

var _ = exhibit(func(t *testing.T) map[string]Page {
	pages := map[string]Page{"analysis": Analysis(Position{Work: Working})}
	s := solver.New(solver.Options{TableBytes: 1 << 20})
	for _, query := range []string{
		"moves=4455&at=3", "moves=4412&main=4455", "moves=1212121", "moves=444444",
		"moves=45&start=2&first=1", "moves=44&start=2&first=yellow", "moves=4&start=1&first=red",
	} {
		values, err := url.ParseQuery(query)
		require.NoError(t, err)
		place, err := analysis.ReadQuery(values)
		require.NoError(t, err)
		at := Position{Game: place.Shown(), Place: place}
		if board := at.Game.Board(); !board.Over() {
			at.Columns, err = s.Columns(t.Context(), board)
			require.NoError(t, err)
		}
		if query == "moves=4455&at=3" {
			at.Advice, err = review.Advise(t.Context(), s, at.Game.Board())
			require.NoError(t, err)
		}
		pages["analysis of "+query] = Analysis(at)
	}
	for text := range unreadables {
		if _, err := notation.Read(text); !strings.ContainsAny(text, "dc") { // a quoted cell would pass for English
			pages["analysis refusing "+text] = Analysis(Position{Mistake: err})
		}
	}
	diagram, _ := notation.Diagram{First: notation.Red}.Drop(notation.Yellow, 4)
	diagram, _ = diagram.Drop(notation.Red, 4)
	_, unreachable := diagram.Position()
	pages["set-up"] = SetUp(Setup{Diagram: diagram, Changed: 4})
	pages["set-up refused"] = SetUp(Setup{Diagram: diagram, Tool: removing, Changed: 1, Mistake: unreachable})
	return pages
})
