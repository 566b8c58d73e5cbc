package handlers

import (
	"image/png"
	"net/http"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"fourinarow/engine/puzzle"
	"fourinarow/views"
)

func (b *browser) openGraph(property string) string {
	return b.attr("meta[property='og:"+property+"']", "content")
}

func TestLinksUnfoldWithATitleAndAPictureOfTheBoard(t *testing.T) {
	onSite(t, Options{PublicURL: "https://four.example"}, func(t *testing.T, s *site) {
		invitation := s.browser(true).open("/").press("Save", "colours=yellow").press("Invite", "host=first", "nickname=<Cy>").drop("4").url.Path
		ada, bo := s.adaAndBo(s.browser(true), "none")
		alternate(ada, bo, "43")
		task := puzzle.Daily(1)
		robots := s.browser(false).open("/robots.txt").last.body
		for path, want := range map[string][2]string{
			invitation:                           {"<Cy> invites you", "colours=yellow&moves=4"},
			ada.url.Path:                         {"Ada against Bo", "moves=43"},
			"/analysis?moves=" + lateGame:        {"A position to analyse", "moves=" + lateGame},
			"/review?moves=" + firstWins:         {"A game, move by move", "moves="},
			views.PuzzlePath(task) + "?reveal=1": {"A puzzle", "moves=" + task.Start.String() + "$"},
		} {
			chatApp := s.browser(false)
			assert.False(t, s.writes(func() { chatApp.open(path) }))
			assert.Equal(t, want[0]+" · Four in a Row", chatApp.openGraph("title"))
			assert.Regexp(t, `^https://four\.example/board\.png\?`+want[1], chatApp.openGraph("image"))
			assert.Contains(t, chatApp.attr("meta[name=robots]", "content"), "noindex", path)
			assert.NotContains(t, robots, "Disallow: "+path[:3])

			image := s.browser(false).open(strings.TrimPrefix(chatApp.openGraph("image"), "https://four.example")).last
			_, err := png.Decode(strings.NewReader(image.body))
			require.NoError(t, err)
			assert.Contains(t, image.header.Get("Cache-Control"), "public")
			assert.Empty(t, image.header.Get("Set-Cookie"))
		}
		assert.False(t, s.browser(false).open("/analysis").has("meta[name=robots]"))
		s.browser(false).open("/board.png?moves=48").expectProblem(http.StatusNotFound)
	})
}
