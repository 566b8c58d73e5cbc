package notation

import (
	"fmt"
	"math/rand/v2"
	"net/url"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"fourinarow/engine"
)

func mustParse(t testing.TB, moves string) engine.Game {
	t.Helper()
	game, err := engine.Parse(moves)
	require.NoError(t, err)
	return game
}

// randomGame ends early only if every move wins, so that full boards are common.
func randomGame(random *rand.Rand, length int) (game engine.Game) {
	for game.Len() < length && !game.Board().Over() {
		next := game
		for _, i := range random.Perm(engine.Columns) {
			if dropped, err := game.Drop(engine.Column(i + 1)); err == nil {
				if next = dropped; next.Board().Winning() == 0 || next.Len() == length {
					break
				}
			}
		}
		game = next
	}
	return game
}

var spellingsOf4453 = []string{
	"4453", "d d e c", "d1d2e1c1", "D1, D2, E1, C1", "4;4;5;3", `"4453"`, "`4453`", "4\n4\r\n5\r3",
	"1. d1 d2 2. e1 c1", "1) 4 4 2) 5 3", "1.d1 d2\n2.e1 c1\n", "1. 44 2. 53", "1. 4 2. 4 3. 5 4. 3", "1. d1-d2, 2. e1-c1 3.",
	"[4, 4, 5, 3]", "[4 4 5 3]", "4.0,4.0,5.0,3.0", "(4,4,5,3)", "['d1', 'd2', 'e1', 'c1']", "[\n  4,\n  4,\n  5,\n  3\n]",
	"４４５３", "４，４，５，３", "ｄ１　ｄ２　ｅ１　ｃ１", "4、4、5、3", "٤٤٥٣", "\u200e44\u200b53\u00a0", "4️⃣4️⃣5️⃣3️⃣",
	"https://example.org/analysis?moves=4453", "https://connect4.gamesolver.org/en/?pos=4453", "connect4.gamesolver.org/?pos=4453",
	"<http://example.org/review?at=2&moves=4453#view>", "See https://example.org/?pos=4453.", "?moves=4%2C4%2C5%2C3",
	"/analysis?moves=d1+d2+e1+c1", "/analysis?moves=&pos=4453", "/review?at=1&amp;moves=4453", "pos=4453",
	"4 -> 4 -> 5 -> 3", "4→4→5→3", "Moves: 4453", "Game 12: 4 4 5 3", "4453 1-0", "1. d1 d2 2. e1 c1 ½-½", "> 4453", "Moves:\n1. d1 d2\n2. e1 c1\nYour turn",
	`["D_Red", "D_Yellow", "E_Red", "C_Yellow"]`, "Red: 4, Yellow: 4, Red: 5, Yellow: 3", "Moves = [4, 4, 5, 3]", "My game: d d e c", "Ходы: 4453", "棋谱4453怎么样",
	"[12:30] Ann: what do I play after 4453?", "4453 a great game", "I lost 2 games with 4 4 5 3 today.", "A bad start, 4453. Why?", "It went 4 -> 4 -> 5 -> 3 and then", "4453 🙂",
	"Look at https://example.org/?pos=4453 and tell me, in 2 words!", "[my game](https://example.org/analysis?moves=4453), a loss", "看https://example.org/?pos=4453这个",
	"?pos=4 4 5 3 what now", "Played on https://example.org/ as 4453",
}

func TestReadTakesMovesAsPeopleWriteThem(t *testing.T) {
	want := Position{Game: mustParse(t, "4453")}
	for _, text := range spellingsOf4453 {
		got, err := Read(text)
		require.NoError(t, err, text)
		assert.Equal(t, want, got, text)
	}
	for text, moves := range map[string]string{
		"": "", "-": "", "[]": "", "https://example.org/analysis": "", "https://example.org/?pos=": "",
		"1. d1 d2 2. e1": "445", "1) 4 2": "42", "[4 2]": "42", "1212121": "1212121", "1234567": "1234567", "bbb": "222", "1-2-1-2": "1212",
	} {
		got, err := Read(text)
		require.NoError(t, err, text)
		assert.Equal(t, Position{Game: mustParse(t, moves)}, got, text)
	}
}

func TestReadRefusesMovesWithTheCause(t *testing.T) {
	for text, want := range map[string]error{
		"c444442":                           engine.ErrMixedForms,
		"1. d1 d2 2. 5 3":                   engine.ErrMixedForms,
		"44 53 2":                           engine.ErrMixedSpacing,
		"[44, 53]":                          engine.ErrMixedSpacing,
		"4453 2":                            engine.ErrScoreField,
		"4 4 5 3 -2":                        engine.ErrScoreField,
		"４　４　５　３　－２":                        engine.ErrScoreField,
		"[4, 4, 5, 3, -2]":                  engine.ErrScoreField,
		"1. 4 4 2. 5 -2":                    engine.ErrScoreField,
		"1. 4 4 2. 5 3 -2":                  engine.ErrScoreField,
		"/?pos=4453 -2":                     engine.ErrScoreField,
		"44443554218":                       &engine.MoveError{Number: 11, Text: "8", Err: engine.ErrNoSuchColumn},
		"4²":                                &engine.MoveError{Number: 2, Text: "²", Err: engine.ErrNoSuchColumn},
		"?pos=44%":                          &engine.MoveError{Number: 3, Text: "%", Err: engine.ErrNoSuchColumn},
		"hello":                             &engine.MoveError{Number: 1, Text: "h", Err: engine.ErrNoSuchColumn},
		"12121213":                          &engine.MoveError{Number: 8, Text: "3", Err: engine.ErrGameOver},
		"1. d1 d3":                          &engine.MoveError{Number: 2, Text: "d3", Err: engine.RowError{Landing: engine.Cell{Column: 4, Row: 2}}},
		"1. 4 4 3. 5 3":                     &Error{Fault: MoveNumber, Place: 2, Text: "3"},
		"1. 4 4 2. 5 3. 3 3":                &Error{Fault: MovesInTurn, Place: 2, Count: 1},
		"Was 4453 or 4454 better":           &Error{Fault: SeveralGames, Text: "4453", Other: "4454"},
		"/?pos=44 or /?pos=45":              &Error{Fault: SeveralGames, Text: "44", Other: "45"},
		"Mine: 4 4\nYours: 5 3":             &Error{Fault: SeveralGames, Text: "4 4", Other: "5 3"},
		`["D_Red", "D_Yellow", "E_Yellow"]`: &Error{Fault: OutOfTurn, Place: 3},
		"4 4 5 3 a great game":              engine.ErrMixedForms,
		"Moves: 4453 -2":                    engine.ErrScoreField,
		"Moves: 44x53":                      &engine.MoveError{Number: 3, Text: "x", Err: engine.ErrNoSuchColumn},
		"Moves: 4 4 h":                      &engine.MoveError{Number: 3, Text: "h", Err: engine.ErrNoSuchColumn},
		"I have 3 cats":                     &engine.MoveError{Number: 1, Text: "I", Err: engine.ErrNoSuchColumn},
		"1. 4 4 5":                          &Error{Fault: MovesInTurn, Place: 1, Count: 3},
		"https://example.org/":              &Error{Fault: LinkHasNoGame},
		"/page?repos=4453":                  &Error{Fault: LinkHasNoGame},
	} {
		got, err := Read(text)
		assert.Equal(t, want, err, text)
		assert.Zero(t, got, text)
	}
}

func TestAZeroIsToldFromOtherBadColumns(t *testing.T) {
	for text, want := range map[string]bool{"330": true, "[3, 3, 0]": true, "1. 0 3": true, "338": false, "4453 0": false, "d0": false} {
		_, err := Read(text)
		require.Error(t, err, text)
		assert.Equal(t, want, CountsFromZero(err), text)
	}
}

func TestReadStopsAtFourKilobytes(t *testing.T) {
	text := "4453" + strings.Repeat(" ", 4092)
	_, err := Read(text)
	require.NoError(t, err)
	_, err = Read(text + " ")
	assert.Equal(t, &Error{Fault: TooLong}, err)
}

func TestALinkKeepsItsSetPosition(t *testing.T) {
	want := Position{Game: mustParse(t, "4453"), Start: 3, First: Yellow}
	got, err := Read("https://example.org/analysis?" + want.Query().Encode())
	require.NoError(t, err)
	assert.Equal(t, want, got)

	for query, want := range map[string]Position{
		"pos=44&start=9&first=green": {Game: mustParse(t, "44"), Start: 2},
		"moves=44&start=-1&first=o":  {Game: mustParse(t, "44")},
	} {
		values, err := url.ParseQuery(query)
		require.NoError(t, err)
		got, err := ReadQuery(values)
		require.NoError(t, err)
		assert.Equal(t, want, got, query)
	}
}

func TestEveryFormOfMovesComesBack(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	for range 300 {
		game := randomGame(random, 1+random.IntN(engine.Cells))
		var columns, cells []string
		var numberedCells, numberedColumns, wide string
		for i := range game.Len() {
			cell, _ := game.Prefix(i + 1).Last()
			columns = append(columns, fmt.Sprint(cell.Column))
			cells = append(cells, fmt.Sprintf("%c%d", 'a'+cell.Column-1, cell.Row))
			if i%2 == 0 {
				numberedCells += fmt.Sprintf("%d. ", i/2+1)
				numberedColumns += fmt.Sprintf("\n%d) ", i/2+1)
			}
			numberedCells, numberedColumns = numberedCells+cells[i]+" ", numberedColumns+columns[i]+" "
			wide += string('０' + rune(cell.Column))
		}
		for _, text := range []string{
			game.String(), strings.Join(columns, "-"), "[" + strings.Join(columns, ", ") + "]", wide, numberedCells, numberedColumns,
			strings.Join(cells, ""), strings.ToUpper(strings.Join(cells, ", ")), "https://example.org/?pos=" + game.String(),
		} {
			got, err := Read(text)
			require.NoError(t, err, text)
			require.Equal(t, Position{Game: game}, got, text)
		}
	}
}

func FuzzRead(f *testing.F) {
	for _, text := range spellingsOf4453 {
		f.Add(text)
	}
	for _, style := range styles {
		f.Add(style.draw(mustParse(f, "44535").Board()))
	}
	f.Fuzz(func(t *testing.T, text string) {
		p, err := Read(text)
		if err != nil {
			require.Zero(t, p)
			require.NotEmpty(t, err.Error())
			return
		}
		again, err := ReadQuery(p.Query())
		require.NoError(t, err)
		require.Equal(t, p, again)

		drawn, err := Read(DiagramOf(p.Game.Board(), X).String())
		require.NoError(t, err)
		require.Equal(t, p.Game.Board(), drawn.Game.Board())

		if game, err := engine.Parse(text); err == nil && !strings.ContainsAny(text, "-–—") { // dashes may be empty cells
			require.Equal(t, Position{Game: game}, p)
		}
	})
}
