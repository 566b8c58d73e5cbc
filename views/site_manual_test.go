package views

import (
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"fourinarow/engine"
)

// example is a figure of the guide or the FAQ.
type example struct {
	engine.Board
	game   engine.Game
	marked engine.CellSet
	last   engine.Cell
}

// claims checks each figure against its caption, which is known by a few of its words.
var claims = map[string]func(*testing.T, example){
	"wins on a diagonal": func(t *testing.T, e example) {
		assert.Equal(t, engine.FirstWins, e.Result())
		line := e.Lines()[0]
		assert.True(t, line.From.Row != line.To.Row && line.From.Column != line.To.Column)
	},
	"can never grow": func(t *testing.T, e example) {
		assert.Equal(t, 3, (e.marked & e.Discs(engine.First)).Len())
		assert.True(t, e.marked.Has(e.last))
		through := slices.DeleteFunc(fours(0), func(line engine.CellSet) bool { return line&e.marked != e.marked })
		require.NotEmpty(t, through)
		for _, line := range through {
			assert.NotZero(t, line&e.Discs(engine.Second))
		}
	},
	"four diagonals": func(t *testing.T, e example) {
		own, count, missing := e.Discs(engine.First), 0, engine.CellSet(0)
		for _, line := range diagonals() {
			if (line&own).Len() == 2 && (line&e.marked).Len() == 2 {
				count, missing = count+1, missing|line&e.marked
			}
			if (line&own).Len() == 2 && line&e.Discs(engine.Second) == 0 {
				assert.NotZero(t, line&e.marked, "a half-built diagonal is left out")
			}
		}
		assert.Equal(t, []int{4, 4}, []int{own.Len(), count})
		assert.Equal(t, e.marked, missing&^e.Occupied())
	},
	"only winning first move": func(t *testing.T, e example) {
		assert.Equal(t, cellAt(int(engine.Centre), 1), e.Occupied())
	},
}

func TestEveryExampleShowsWhatItsCaptionClaims(t *testing.T) {
	figure := regexp.MustCompile(`(?s)\.Example "(\d*)" "([\d ]*)"}}.*?<figcaption>(.*?)</figcaption>`)
	var figures [][]string
	for _, name := range []string{"guide", "faq"} {
		source, err := files.ReadFile("templates/en/" + name + ".html")
		require.NoError(t, err)
		figures = append(figures, figure.FindAllStringSubmatch(string(source), -1)...)
	}
	require.Len(t, figures, len(claims))

	for caption, check := range claims {
		t.Run(caption, func(t *testing.T) {
			i := slices.IndexFunc(figures, func(f []string) bool { return strings.Contains(f[3], caption) })
			require.NotEqual(t, -1, i, "no figure has this caption")
			b, err := manual{}.Example(figures[i][1], figures[i][2])
			require.NoError(t, err)
			require.Len(t, strings.Fields(figures[i][2]), b.marked.Len(), "a mark is off the board")
			last, _ := b.game.Last()
			check(t, example{b.game.Board(), b.game, b.marked, last})
		})
	}
}

func cellAt(column, row int) engine.CellSet {
	return engine.Cell{Column: engine.Column(column), Row: row}.Set()
}

// fours is every line of four that rises by that many rows to a column.
func fours(slope int) (lines []engine.CellSet) {
	for column := 1; column <= engine.Columns; column++ {
		for row := 1; row <= engine.Rows; row++ {
			var line engine.CellSet
			for i := range 4 {
				line |= cellAt(column+i, row+i*slope)
			}
			if line.Len() == 4 {
				lines = append(lines, line)
			}
		}
	}
	return lines
}

func diagonals() []engine.CellSet { return slices.Concat(fours(1), fours(-1)) }
