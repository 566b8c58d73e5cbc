package views

import (
	"bytes"
	"fmt"
	"go/ast"
	"go/parser"
	"go/token"
	"path"
	"path/filepath"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/PuerkitoBio/goquery"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"fourinarow/engine"
	"fourinarow/engine/attempt"
	"fourinarow/engine/player"
	"fourinarow/static"
	"fourinarow/views/i18n"
)

func render(t *testing.T, page Page) *goquery.Document {
	t.Helper()
	var html bytes.Buffer
	require.NoError(t, English().Render(&html, page, player.System))
	document, err := goquery.NewDocumentFromReader(&html)
	require.NoError(t, err)
	return document
}

// played is a round of two players after those moves.
func played(t testing.TB, moves string) Round {
	t.Helper()
	p := player.New(1)
	require.NoError(t, p.NewRound(p.Seen(), attempt.Matchup{Mode: attempt.Local}, 1, time.Time{}))
	for _, column := range moves {
		require.NoError(t, p.Drop(p.Seen(), engine.Column(column-'0'), time.Time{}))
	}
	return Round{Player: p}
}

func TestTheBoardReadsAsATable(t *testing.T) {
	round := played(t, "1212121")
	for yellow, colours := range map[bool][]any{false: {"Red", "Gold"}, true: {"Yellow", "Red"}} {
		round.Player.Settings.YellowFirst = yellow
		rows := render(t, Game(round)).Find("#game tbody tr").Map(func(_ int, row *goquery.Selection) string {
			return strings.Join(row.Children().Slice(0, 3).Map(func(_ int, c *goquery.Selection) string { return c.Text() }), "|")
		})
		assert.Equal(t, fmt.Sprintf(`Row 6|empty|empty
Row 5|empty|empty
Row 4|%[1]s, winning, last disc|empty
Row 3|%[1]s, winning|%[2]s
Row 2|%[1]s, winning|%[2]s
Row 1|%[1]s, winning|%[2]s`, colours...), strings.Join(rows, "\n"))
	}
}

func TestAColumnSaysWhereItsDiscWouldLand(t *testing.T) {
	page := render(t, Game(played(t, "4444445")))
	column := func(n string) *goquery.Selection { return page.Find("button[name=column][value='" + n + "']") }
	assert.Contains(t, column("5").AttrOr("aria-label", ""), "row 2")
	assert.Equal(t, 1, column("5").Find(".disc.gold").Length(), "the preview")
	assert.Contains(t, column("4").AttrOr("aria-label", ""), "full")
	assert.Zero(t, column("4").Find(".disc").Length())
	assert.Zero(t, render(t, Game(played(t, "1212121"))).Find("button[name=column] .disc").Length())
}

func TestOnlyNewDiscsFallAndAreSpoken(t *testing.T) {
	round := played(t, "445")
	for news, falling := range map[int]int{-1: 0, 0: 0, 1: 1, 2: 2, 3: 0} {
		round.News.Discs = news
		game := render(t, Game(round)).Find("#game")
		assert.Equal(t, falling, game.Find("[data-fall]").Length(), news)
		assert.Equal(t, falling > 0, strings.Contains(game.AttrOr("data-say", ""), "column 5, row 1"), news)
	}
}

func TestEveryReferenceInAPageLeadsSomewhere(t *testing.T) {
	for name, page := range gallery(t) {
		document, ids := render(t, page), map[string]bool{}
		assert.Equal(t, 1, document.Find("h1").Length(), name)
		for _, element := range document.Find("[id]").EachIter() {
			id := element.AttrOr("id", "")
			assert.False(t, ids[id], "%s has #%s twice", name, id)
			ids[id] = true
		}
		for _, attribute := range []string{"for", "form", "aria-labelledby", "aria-describedby", "popovertarget", "data-opens", "data-checks", "data-submit"} {
			for _, element := range document.Find("[" + attribute + "]").Not("[form='']").EachIter() {
				assert.Contains(t, ids, element.AttrOr(attribute, ""), name)
			}
		}
		for _, link := range document.Find("a[href^='#']").EachIter() {
			assert.Contains(t, ids, link.AttrOr("href", "")[1:], name)
		}
		for _, icon := range document.Find("use").EachIter() {
			address, id, _ := strings.Cut(icon.AttrOr("href", ""), "#")
			sprite, _ := static.Find("", "icons/"+path.Base(address))
			assert.Contains(t, string(sprite.Content), `id="`+id+`"`, name)
		}
	}
}

func TestEveryNoticeHasItsOwnWords(t *testing.T) {
	names, err := filepath.Glob("*.go")
	require.NoError(t, err)
	said := map[i18n.Message]bool{}
	for _, name := range names {
		source, err := parser.ParseFile(token.NewFileSet(), name, nil, 0)
		require.NoError(t, err)
		for node := range ast.Preorder(source) {
			if constant, ok := node.(*ast.ValueSpec); ok && fmt.Sprint(constant.Type) == "Notice" && constant.Values != nil {
				code, err := strconv.Unquote(constant.Values[0].(*ast.BasicLit).Value)
				require.NoError(t, err)
				words := Notice(code).spoken()
				assert.NotEmpty(t, words, code)
				assert.False(t, said[words], code)
				said[words] = true
			}
		}
	}
	listed := 0
	for _, table := range noticeTables {
		listed += len(table)
	}
	assert.Len(t, said, listed)
	assert.Empty(t, Notice("typed into the address").spoken())
}

func TestAgoUsesTheLargestWholeUnit(t *testing.T) {
	const day = 24 * time.Hour
	for age, text := range map[time.Duration]string{
		-time.Hour: "just now", 59 * time.Second: "just now", time.Minute: "1 minute ago", 150 * time.Minute: "2 hours ago",
		6 * day: "6 days ago", 7 * day: "1 week ago", 61 * day: "2 months ago", 800 * day: "2 years ago",
	} {
		assert.Equal(t, text, English().Text(ago(time.Time{}, time.Time{}.Add(age))))
	}
}

func TestClockText(t *testing.T) {
	for elapsed, text := range map[time.Duration]string{
		0:                              "0:00",
		time.Minute - time.Millisecond: "0:59",
		time.Hour - time.Second:        "59:59",
		time.Hour + 4*time.Minute + 7*time.Second: "1:04:07",
	} {
		assert.Equal(t, text, clockText(elapsed))
	}
}
