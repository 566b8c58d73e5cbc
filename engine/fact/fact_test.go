package fact

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"fourinarow/engine"
	"fourinarow/views/i18n"
)

var colours = Names{i18n.Say("colour.red"), i18n.Say("colour.gold")}

func worded(t *testing.T, m i18n.Message) string {
	t.Helper()
	text, err := i18n.English().Word(m)
	require.NoError(t, err)
	return text
}

func endingOf(t *testing.T, moves string, start int) (Ending, bool) {
	t.Helper()
	game, err := engine.Parse(moves)
	require.NoError(t, err)
	return EndingOf(game, start)
}

func TestEachEndingIsToldToTheLoser(t *testing.T) {
	for moves, want := range map[string]struct {
		kind EndingKind
		told string
	}{
		"12121232":                     {ByMissedWin, "You could have won in column 1, but played elsewhere and Gold won."},
		"4626351":                      {ByDouble, "Red could win in column 1 or 5, and you could not block both."},
		"4444443552512121173":          {ByStacked, "Red had two winning cells in column 3, one above the other, and you could not block both."},
		"44444435251":                  {ByMissedBlock, "Red needed just one more disc, in column 1, and you did not block it."},
		"4453444347553335575773227722": {ByZugzwang, "You ran out of safe moves, and had to play under Gold’s winning cell in column 2."},
		"226474344311":                 {ByPlayingUnder, "You played right under Gold’s winning cell in column 1, though another column was safe."},
	} {
		ending, won := endingOf(t, moves, 0)
		require.True(t, won, moves)
		assert.Equal(t, want.kind, ending.Kind)
		assert.Equal(t, want.told, worded(t, ending.Message(colours, ToLoser)))
		assert.NotRegexp(t, `(?i)\byou`, worded(t, ending.Message(colours, ToBoth)))
		assert.NotContains(t, worded(t, ending.Message(colours, ToWinner)), worded(t, colours[ending.Winner]))
		assert.NotEmpty(t, worded(t, ending.Advice()))
	}
}

func TestTheStoryOfAZugzwangCountsTheSafeCells(t *testing.T) {
	const moves = "4453444347553335575773227722"
	ending, _ := endingOf(t, moves, 0)
	assert.Equal(t, "Gold got three in that line at move 16, and made it four in column 2, row 4. There were 2 safe cells left after move 24. "+
		"They filled up in turns, and Gold got the last one. As the board fills, even rows tend to go to Gold, who went second.",
		worded(t, ending.Story(colours, ToLoser)))
	assert.Contains(t, worded(t, ending.Story(colours, ToWinner)), "you got the last one")

	ending, _ = endingOf(t, moves, 20)
	assert.NotContains(t, worded(t, ending.Story(colours, ToLoser)), "got three", "the moves of a set position were never played")
}

func TestAnEndingNeedsAWinnerAndAMoveOfTheLosers(t *testing.T) {
	for moves, start := range map[string]int{"": 0, "121212": 0, "1212121": 6} {
		_, won := endingOf(t, moves, start)
		assert.False(t, won, moves)
	}
}

func TestEveryIdeaIsWordedForBothPlayers(t *testing.T) {
	for _, table := range []map[Idea]meaning{merits, faults} {
		for idea := range table {
			r := Reason{Idea: idea, Column: 3, Spot: engine.Cell{Column: 5, Row: 3}}
			if idea.Kind() == Opening && !idea.Faults() {
				r.Count = 1
			}
			assert.NotEmpty(t, worded(t, r.Message(colours)), idea)
			assert.NotContains(t, worded(t, r.MessageToOpponent(colours)), "Gold", "%s calls the player by a colour", idea)
			if !idea.Faults() {
				assert.NotRegexp(t, `(?i)\byou`, worded(t, r.Message(colours)), "%s does not suit analysis", idea)
			}
		}
	}
}

func TestTheStoredFormNeverChanges(t *testing.T) {
	const stored = "open-three 1 3251 2 2,1 0 810204080 800000080"
	var r Reason
	require.NoError(t, r.UnmarshalText([]byte(stored)))
	assert.Equal(t, Reason{
		Idea: OpenThree, Seat: engine.Second, Column: 3, Spot: engine.Cell{Column: 2, Row: 1},
		Cells: 0x810204080, Threats: 0x800000080, Line: "3251", Result: engine.SecondWins,
	}, r)
	text, err := r.MarshalText()
	require.NoError(t, err)
	assert.Equal(t, stored, string(text))

	for _, damaged := range []string{"open-three", "nonsense 1 3 2 2,1 0 0 0", "open-three 2 3 2 2,1 0 0 0", "open-three 1 38 2 2,1 0 0 0"} {
		require.Error(t, r.UnmarshalText([]byte(damaged)), damaged)
	}
	require.NoError(t, r.UnmarshalText(nil))
	assert.Zero(t, r)
}
