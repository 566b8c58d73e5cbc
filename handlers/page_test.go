package handlers

import (
	"strconv"
	"strings"
	"time"

	"github.com/PuerkitoBio/goquery"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"fourinarow/views"
)

func words(s *goquery.Selection) string { return strings.Join(strings.Fields(s.Text()), " ") }

// text is what the page shows, without what it only speaks.
func (b *browser) text() string {
	shown := b.page.Find("body").Clone()
	shown.Find("[role=status]").Remove()
	return words(shown)
}

func (b *browser) attr(selector, name string) string {
	b.t.Helper()
	value, ok := b.page.Find(selector).Attr(name)
	require.True(b.t, ok, "no %s with %s in: %s", selector, name, b.text())
	return value
}

// game is one of the game's data attributes.
func (b *browser) game(name string) string {
	b.t.Helper()
	return b.attr("#game", "data-"+name)
}

func (b *browser) has(selector string) bool { return b.page.Find(selector).Length() > 0 }

// offers reports whether the page has such a button, and has not disabled it.
func (b *browser) offers(label string) bool {
	return b.buttons(label).Not("[aria-disabled=true], [hidden]").Length() > 0
}

// follow opens the link whose text starts with the label.
func (b *browser) follow(label string) *browser {
	b.t.Helper()
	link := b.page.Find("main a").FilterFunction(func(_ int, a *goquery.Selection) bool { return strings.HasPrefix(words(a), label) })
	href, ok := link.Attr("href")
	require.True(b.t, ok, "no link %q in: %s", label, b.text())
	return b.open(href)
}

func (b *browser) expect(moves, state string) *browser {
	b.t.Helper()
	require.Equal(b.t, moves+" "+state, b.game("moves")+" "+b.game("state"), b.text())
	return b
}

func (b *browser) expectNotice(notice views.Notice) *browser {
	b.t.Helper()
	require.NotEmpty(b.t, notice.Text())
	assert.Contains(b.t, b.text(), notice.Text())
	return b
}

func (b *browser) checked(name string) string {
	b.t.Helper()
	return b.attr("input[checked][name="+name+"]", "value")
}

func (b *browser) clock() time.Duration {
	b.t.Helper()
	return time.Duration(b.number(b.attr("#clock", "data-ms"))) * time.Millisecond
}

func (b *browser) number(text string) int {
	b.t.Helper()
	n, err := strconv.Atoi(text)
	require.NoError(b.t, err)
	return n
}

// stars names those that this page shows as earned.
func (b *browser) stars() (earned []string) {
	b.t.Helper()
	require.Equal(b.t, 8, b.page.Find("[data-star]").Length())
	for _, star := range b.page.Find("[data-star][data-earned=true]").EachIter() {
		earned = append(earned, star.AttrOr("data-star", ""))
	}
	return earned
}

// stats is the numbers of the stats page that are not 0.
func (b *browser) stats() map[string]int {
	b.t.Helper()
	all := b.tab("/stats").page.Find("[data-stat]")
	require.Equal(b.t, 12*7+3, all.Length())
	stats := map[string]int{}
	for _, stat := range all.EachIter() {
		if n := b.number(words(stat)); n != 0 {
			stats[stat.AttrOr("data-stat", "")] = n
		}
	}
	return stats
}

// score is the running score beside the board: the first seat's wins, the second's, and draws.
func (b *browser) score() []string {
	return b.page.Find(".score dd").Map(func(_ int, n *goquery.Selection) string { return words(n) })
}

// history is the links of the history page.
func (b *browser) history() *goquery.Selection {
	return b.tab("/history").entries()
}

func (b *browser) entries() *goquery.Selection { return b.page.Find("a[href^='/history/']") }

// refresh is where the page goes by itself with JavaScript off, if anywhere.
func (b *browser) refresh() string {
	head := parseHTML(b.t, b.page.Find("head noscript").Text())
	_, address, _ := strings.Cut(head.Find("meta[http-equiv=refresh]").AttrOr("content", ""), "url=")
	return address
}

// twoPlayers starts a round at one screen, and plays those moves.
func (b *browser) twoPlayers(moves string) *browser {
	b.t.Helper()
	return b.press("New round", "mode=local").drop(moves)
}

// against starts a round against the level, and plays both sides' moves of the game.
func (s *site) against(b *browser, level, game string) *browser {
	b.t.Helper()
	s.computerFollows(game)
	b.press("New round", "mode=computer", "level="+level, "side=first")
	for i := 0; i < len(game); i += 2 {
		b.drop(game[i : i+1])
	}
	return b
}

// playFromLateGame starts a round from the analysis board.
func (b *browser) playFromLateGame(fields ...string) *browser {
	b.t.Helper()
	return b.open("/analysis?moves="+lateGame).press("Play from here", fields...)
}
