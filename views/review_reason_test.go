package views

import (
	"os"
	"regexp"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"fourinarow/engine"
	"fourinarow/engine/fact"
	"fourinarow/engine/opponent/arena"
	"fourinarow/engine/player"
	"fourinarow/engine/review"
	"fourinarow/engine/solver"
	"fourinarow/views/i18n"
)

var redAndGold = paletteOf(player.Settings{})

func worded(t *testing.T, m i18n.Message) string {
	t.Helper()
	text, err := i18n.English().Translate(m)
	require.NoError(t, err)
	return text
}

func TestEachEndingIsToldToTheLoserTheWinnerAndBoth(t *testing.T) {
	names := redAndGold.names()
	for moves, want := range map[string]string{
		"12121232":                             "You could have won in column 1, but played elsewhere and Gold won.",
		"4626351":                              "Red could win in column 1 or 5, and you could not block both.",
		"4444443552512121173":                  "Red had two winning cells in column 3, one above the other, and you could not block both.",
		"442322445367644667527112216675553315": "Gold could win in column 1 or 5, and you could not block both.",
		"44444435251":                          "Red needed just one more disc, in column 1, and you did not block it.",
		lostByZugzwang:                         "You ran out of safe moves, and had to play under Gold’s winning cell in column 2.",
		"226474344311":                         "You played right under Gold’s winning cell in column 1, though another column was safe.",
	} {
		game, err := engine.Parse(moves)
		require.NoError(t, err)
		ending, _ := fact.EndingOf(game, 0)
		assert.Equal(t, want, worded(t, names.endingFor(ending.Winner.Other(), game, 0)))
		assert.NotRegexp(t, `(?i)\byou`, worded(t, names.ending(game, 0)))
		assert.NotContains(t, worded(t, names.endingFor(ending.Winner, game, 0)), worded(t, names[ending.Winner]))
		assert.NotEmpty(t, worded(t, habitFor(fact.Reason{Idea: endingFaults[ending.Kind]})))
	}
}

func TestAZugzwangIsToldWithItsSafeCellsAndItsRow(t *testing.T) {
	d := reviewedAt(t, lostByZugzwang, 14, 23)
	told := draw(t, English(), Review(d)).Find("#course").Text()
	assert.Contains(t, told, "Gold made the winning cell in column 2, row 4 at move 16.")
	assert.Contains(t, told, "There were 2 safe cells (•) left after move 24. They filled up in turns, and Gold got the last one. "+
		"As the board fills, even rows tend to go to Gold, who went second.")
	picture := draw(t, English(), Review(d)).Find("#course figure")
	assert.Contains(t, told, "By move 24, Gold had winning cells in columns 1, 2 and 6.")
	assert.Equal(t, []int{3, 3, 2}, []int{picture.Find(".outline").Length(), picture.Find(".barred").Length(), picture.Find(".safe").Length()})
	d.Side = "second"
	assert.NotContains(t, draw(t, English(), Review(d)).Find("#course li p").Text(), "Gold")

	told = draw(t, English(), Review(reviewedAt(t, lostByZugzwang, 20, 23))).Find("#course").Text()
	assert.NotContains(t, told, "made the winning cell", "the moves of a set position were never played")
}

func TestEveryIdeaIsWordedForBothPlayers(t *testing.T) {
	names := redAndGold.names()
	source, err := os.ReadFile("../engine/fact/ideas.go")
	require.NoError(t, err)
	ideas := regexp.MustCompile(`Idea = "(.+)"`).FindAllStringSubmatch(string(source), -1)
	require.Len(t, reasonSentences, len(ideas))
	for _, declared := range ideas {
		idea := fact.Idea(declared[1])
		r := fact.Reason{Idea: idea, Column: 3, Spot: engine.Cell{Column: 5, Row: 3}}
		if idea.Kind() == fact.Opening && !idea.IsFault() {
			r.Count = 1
		}
		assert.NotEmpty(t, worded(t, names.reason(r)), idea)
		assert.NotContains(t, worded(t, names.reasonAgainst(r)), "Gold", "%s calls the player by a colour", idea)
		if idea.IsFault() {
			assert.NotContains(t, worded(t, names.reason(r)), "Red", "%s calls the player by a colour", idea)
			assert.Equal(t, idea == fact.DeepFault, habitFor(r).Empty(), idea)
			continue
		}
		assert.NotRegexp(t, `(?i)\byou`, worded(t, names.reason(r)), "%s does not suit analysis", idea)
		assert.NotRegexp(t, `\d|marked|numbered`, worded(t, names.clue(r)), "the clue for %s gives the column away", idea)
		assert.Equal(t, idea == fact.TooDeep || idea == fact.JoinsFour, clueFor(idea) == clueFor(fact.TooDeep), idea)
	}
}

func TestSentencesThatWereOnceFalse(t *testing.T) {
	s := solver.New(solver.Options{TableBytes: 1 << 20})
	for moves, untrue := range map[string]string{
		"34":                "the most ways",
		"6334":              "the most ways",
		"4444451":           "Nearer the middle",
		"46443612766517115": "block again",
		"54247442651":       "many moves ahead",
	} {
		game, err := engine.Parse(moves)
		require.NoError(t, err)
		m, err := review.Judge(t.Context(), s, game.Prefix(game.Len()-1).Board(), game.Move(game.Len()-1))
		require.NoError(t, err)
		assert.NotContains(t, worded(t, redAndGold.names().reason(m.Reason)), untrue, moves)
	}
	lost, err := engine.Parse("4446446")
	require.NoError(t, err)
	hint, err := review.Advise(t.Context(), s, lost.Board())
	require.NoError(t, err)
	assert.Equal(t, engine.FirstWins, hint.Result)
	assert.NotContains(t, worded(t, redAndGold.names().hint(hint)), "strong")
}

// A reason is shown on the board before its move and on the one after it.
func TestWhatASentencePointsAtIsDrawn(t *testing.T) {
	s, pointers, ghosted := solver.New(solver.Options{TableBytes: 1 << 22}), 0, 0
	for seed := range uint64(16) {
		game, err := arena.Play(t.Context(), arena.Random, arena.Opponent(nil, engine.OnRung(4)), seed)
		require.NoError(t, err)
		for discs := 12; discs < game.Len(); discs++ {
			m, err := review.Judge(t.Context(), s, game.Prefix(discs).Board(), game.Move(discs))
			require.NoError(t, err)
			for r, shown := range map[fact.Reason]int{m.Advice: discs, m.Reason: discs + 1} {
				b := board{game: game.Prefix(shown), colours: redAndGold}
				b.explain(r)
				said := worded(t, i18n.Sentences(b.Coaching.Why, b.names().reasonAgainst(r)))
				require.NotContains(t, said, "numbered", "nobody is sent through a whole line for a reason")
				if strings.Contains(said, "marked line") {
					pointers++
					require.GreaterOrEqual(t, b.marked.Len(), 2, "%s: %s", game.Prefix(shown), said)
				}
				if r.Idea == fact.AllowedThreat {
					ghosted++
					first := r.Line.Rest()[:len(b.Coaching.Frames[0].Ghosts)]
					require.True(t, first.Boards(b.game.Board())[first.Len()].Threats(r.Owner()).Has(r.Spot), "the first step makes the threat")
				}
			}
		}
	}
	assert.Greater(t, min(pointers, ghosted), 3)
}
