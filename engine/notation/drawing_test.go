package notation

import (
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"fourinarow/engine"
)

// style is one way to draw a board. A # in left or right is the row's number.
type style struct {
	symbols                              string // empty, first seat, second seat; long ones have semicolons between them
	above, left, gap, right, next, below string
	byColumn                             bool
}

const (
	kaggleRule = "+---+---+---+---+---+---+---+\n"
	spacer     = "|   |   |   |   |   |   |   |\n"
)

var styles = map[string]style{
	"dots":              {symbols: ".XO", next: "\n"},
	"lower case, CRLF":  {symbols: ".xo", gap: " ", next: "\r\n", below: "\r\n1 2 3 4 5 6 7\r\n"},
	"digits":            {symbols: "012", gap: " ", next: "\n"},
	"digits, numbered":  {symbols: "012", above: "0 1 2 3 4 5 6\n", left: "# ", gap: " ", next: "\n"},
	"dashes":            {symbols: "-12", gap: " ", next: "\n"},
	"dashes, ruled":     {symbols: "-XO", next: "\n", below: "\n-------\n1234567"},
	"dots, ruled":       {symbols: ".XO", above: "-------\n", next: "\n", below: "\n-------"},
	"letters":           {symbols: "_RY", left: "# ", gap: " ", right: " #", next: "\n", below: "\n  a b c d e f g"},
	"titled":            {symbols: ".XO", above: "Game 12, in the park:\n```\n", next: "\n\n", below: "\n```"},
	"bars":              {symbols: " XO", above: " 1 2 3 4 5 6 7\n", left: "|", gap: "|", right: "|", next: "\n", below: "\n---------------"},
	"bars, numbered":    {symbols: " XO", left: "# | ", gap: " | ", right: " |", next: "\n"},
	"inner bars":        {symbols: " XO", gap: " | ", next: "\n"},
	"outer bars":        {symbols: " XO", left: "|", right: "|", next: "\n", below: "\n+-------+"},
	"outer bars, wide":  {symbols: " XO", left: "| ", gap: " ", right: " |", next: "\n"},
	"outer bars, tight": {symbols: " XO", left: "|", gap: " ", right: "|", next: "\n"},
	"outer bars, dots":  {symbols: ".XO", left: "| ", right: " |", next: "\n"},
	"box":               {symbols: " XO", above: "┌─┬─┬─┬─┬─┬─┬─┐\n", left: "│", gap: "│", right: "│", next: "\n", below: "\n└─┴─┴─┴─┴─┴─┴─┘"},
	"Markdown":          {symbols: " XO", above: "|1|2|3|4|5|6|7|\n|-|-|-|-|-|-|-|\n", left: "|", gap: "|", right: "|", next: "\n"},
	"spreadsheet":       {symbols: " XO", gap: "\t", next: "\n"},
	"emoji":             {symbols: "⚪🔴🟡", above: "1️⃣2️⃣3️⃣4️⃣5️⃣6️⃣7️⃣\n", gap: "\ufe0f", next: "\n"},
	"emoji, blue":       {symbols: "⚫🔴🔵", next: "\n"},
	"full width":        {symbols: "．ＸＯ", next: "\n"},
	"NumPy":             {symbols: "012", above: "[", left: "[", gap: ". ", right: ".]", next: "\n ", below: "]"},
	"nested list":       {symbols: " XO", above: "[", left: "['", gap: "', '", right: "']", next: ", ", below: "]"},
	"slashes":           {symbols: ".xo", next: "/"},
	"spaces for breaks": {symbols: ".XO", next: " "},
	"Kaggle's drawing":  {symbols: "012", above: kaggleRule, left: "| ", gap: " | ", right: " |\n", next: kaggleRule, below: kaggleRule},
	"Kaggle":            {symbols: "012", gap: ",", next: ","},
	"Kaggle's list":     {symbols: "012", above: "[", gap: ", ", next: ", ", below: "]"},
	"chat":              {symbols: "⚪🔴🟡", above: "Ann 12:30\nYour turn 🟡\n", next: "\n", below: "\n🔴 Ann\ngg 🟡🟡\nhttps://example.org/"},
	"quoted":            {symbols: ".XO", above: "Bob wrote:\n", left: "> > ", gap: " ", next: "\n", below: "\nOr so"},
	"framed":            {symbols: "⚫🔴🟡", above: "Connect\n🟦🟦🟦🟦🟦🟦🟦🟦🟦\n", left: "🟦", right: "🟦", next: "\n", below: "\n🟦🟦🟦🟦🟦🟦🟦🟦🟦"},
	"framed sides":      {symbols: "⚪🔴🟡", left: "🟦", gap: "🟦", right: "🟦", next: "\n"},
	"other colours":     {symbols: "⚪🟢🟣", next: "\n"},
	"red and black":     {symbols: "⚪🔴⚫", next: "\n"},
	"blue and yellow":   {symbols: "⬛🔵🟡", next: "\n"},
	"other letters":     {symbols: "EAB", next: "\n"},
	"shapes":            {symbols: " ●○", left: "│", gap: "│", right: "│", next: "\n"},
	"names":             {symbols: ":white_circle:;:red_circle:;:large_yellow_circle:", above: ":one::two::three::four::five::six::seven:\n", next: "\n"},
	"words on a row":    {symbols: "⚪🔴🟡", next: "\n", below: " **your turn** 🟡"},
	"other names":       {symbols: ":black_large_square:;:apple:;:lemon:", gap: " ", next: "\n"},
	"signs":             {symbols: "0;1;-1", gap: " ", next: "\n"},
	"signed floats":     {symbols: " 0; 1;-1", above: "array([", left: "[", gap: "., ", right: ".]", next: ",\n       ", below: "], dtype=float32)"},
	"signed list":       {symbols: "0;1;-1", above: "[", gap: ",", next: ",", below: "]"},
	"labelled":          {symbols: ".xo", above: "My board: ", next: "/"},
	"spacer rows":       {symbols: " XO", above: kaggleRule, left: spacer + "| ", gap: " | ", right: " |\n" + spacer, next: kaggleRule, below: kaggleRule},
	"spacers, unruled":  {symbols: ".XO", left: "| ", gap: " | ", right: " |\n", next: spacer},
	"UCI":               {symbols: "bxo", gap: ",", next: ",", byColumn: true},
	"UCI, with outcome": {symbols: "bxo", gap: ",", next: ",", below: ",draw", byColumn: true},
	"UCI, quoted":       {symbols: "BXO", above: `"`, gap: `";"`, next: `";"`, below: `";"Win"`, byColumn: true},
}

func (s style) draw(board engine.Board) string {
	symbols := strings.Split(s.symbols, ";")
	if len(symbols) == 1 {
		symbols = strings.Split(s.symbols, "")
	}
	var lines []string
	for line := range engine.Rows {
		var cells []string
		for place := range engine.Columns {
			cell := engine.Cell{Column: engine.Column(place + 1), Row: engine.Rows - line}
			if n := line*engine.Columns + place; s.byColumn {
				cell = engine.Cell{Column: engine.Column(n/engine.Rows + 1), Row: n%engine.Rows + 1}
			}
			cells = append(cells, symbols[(board.Discs(engine.First)&cell.Set()).Len()+2*(board.Discs(engine.Second)&cell.Set()).Len()])
		}
		lines = append(lines, strings.ReplaceAll(s.left+strings.Join(cells, s.gap)+s.right, "#", fmt.Sprint(engine.Rows-line)))
	}
	return s.above + strings.Join(lines, s.next) + s.below
}

// rows is a board of which only the lowest rows are given.
func rows(lowest ...string) string {
	return strings.Repeat(".......\n", engine.Rows-len(lowest)) + strings.Join(lowest, "\n")
}

func TestEveryStyleOfBoardComesBack(t *testing.T) {
	for name, style := range styles {
		random := rand.New(rand.NewPCG(2, 2))
		for i := range 2 * (engine.Cells + 1) {
			board := randomGame(random, i/2).Board()
			text := style.draw(board)
			got, err := Read(text)
			require.NoError(t, err, "%s\n%s", name, text)
			require.Equal(t, board, got.Game.Board(), "%s\n%s", name, text)
			require.Equal(t, board.Count(), got.Start, "%s\n%s", name, text)
		}
	}
}

func TestTheDataSetsKeepTheirOwnOrders(t *testing.T) {
	for text, moves := range map[string]string{
		"b,b,b,b,b,b,b,b,b,b,b,b,x,o,b,b,b,b,x,o,x,o,x,o,b,b,b,b,b,b,b,b,b,b,b,b,b,b,b,b,b,b,win": "44444433",
		strings.Repeat("0,", 28) + "0,2,0,0,0,0,0,0,1,0,0,0,0,1":                                  "227",
	} {
		got, err := Read(text)
		require.NoError(t, err)
		assert.Equal(t, mustParse(t, moves).Board(), got.Game.Board())
	}
}

func TestTheSideWithMoreDiscsMovedFirst(t *testing.T) {
	for text, want := range map[string]struct {
		moves string
		first Side
	}{
		rows("...O..."):            {"4", O},
		rows("...XO.."):            {"45", X},
		rows("...0X.."):            {"54", X},
		rows("...○●.."):            {"54", Red},
		rows("...21.."):            {"54", One},
		rows("...🟡🔴.."):            {"54", Red},
		rows("...🟡...", "...🔴🟡.."): {"544", Yellow},

		strings.ReplaceAll(rows("...🔴🟡.."), ".", "🔵"): {"45", Red},
	} {
		got, err := Read(text)
		require.NoError(t, err, text)
		assert.Equal(t, Position{mustParse(t, want.moves), len(want.moves), want.first}, got, text)
	}
}

func TestABadDrawingIsRefusedWithTheCause(t *testing.T) {
	for text, want := range map[string]Error{
		"...XO..":                                          {Fault: RowCount, Count: 1},
		"- - - 2 - - -\n- - - 1 - - -":                     {Fault: RowCount, Count: 2},
		".......\n" + rows("...X..."):                      {Fault: RowCount, Count: 7},
		rows("...X..", "...XO.."):                          {Fault: RowLength, Place: 5, Count: 6},
		strings.Repeat("00000000\n", 6):                    {Fault: RowLength, Place: 1, Count: 8},
		strings.Repeat("|.|.|.|.|.|\n", 6):                 {Fault: RowLength, Place: 1, Count: 5},
		strings.Repeat("b,", 40) + "x,win":                 {Fault: CellCount, Count: 41},
		strings.Repeat("0,", 42) + "1":                     {Fault: CellCount, Count: 43},
		rows("..OXZ.."):                                    {Fault: UnknownSymbol, Text: "Z"},
		rows("...O...", "..XXO0."):                         {Fault: MixedSymbols, Text: "X", Other: "0"},
		strings.Repeat("⚪", 39) + "🔴🟡⚫":                    {Fault: MixedSymbols, Text: "🔴", Other: "🟡"},
		strings.Repeat(".........\n", 5) + "....X....":     {Fault: RowLength, Place: 1, Count: 9},
		"Your turn\n" + rows("...X.."):                     {Fault: RowLength, Place: 6, Count: 6},
		rows("...X...") + "\nand then\n" + rows("...XO.."): {Fault: RowCount, Count: 12},
		strings.Repeat("b,", 41) + "null":                  {Fault: UnknownSymbol, Text: "n"},
	} {
		_, err := Read(text)
		assert.Equal(t, &want, err, text)
	}
}

func TestADiagramTakesAnyDiscOnTopAndGivesItBack(t *testing.T) {
	d, err := ReadDiagram(rows("...r...", "...r..y"))
	require.NoError(t, err)
	d, err = d.Lift(7).Lift(7).Drop(Yellow, 4)
	require.NoError(t, err)
	assert.Equal(t, "......./......./......./...y.../...r.../...r...", d.String())
	assert.Equal(t, d.String(), d.Swap().String())

	for range 3 {
		d, _ = d.Drop(Red, 4)
	}
	_, err = d.Drop(Red, 4)
	require.ErrorIs(t, err, engine.ErrColumnFull)
	_, err = d.Drop(Red, 8)
	require.ErrorIs(t, err, engine.ErrNoSuchColumn)
}
