package main_test

import (
	"net/http"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// release1OwnPuzzle is not among the shipped ones. Column 6 solves it.
const release1OwnPuzzle = "3533531337424222244442171111555566666"

func TestRelease1sAddressesStillAnswer(t *testing.T) {
	t.Parallel()
	u := upgraded(t)
	tab, old := u.tab("loser"), release1Page(t, "first-visit")
	types := map[string]string{
		"/healthz": "text/plain", "/robots.txt": "text/plain", u.Matches["invitation"] + "/qr.png": "image/png",
		old.Find("link[rel=icon]").AttrOr("href", ""):     "image/svg+xml",
		old.Find("link[rel=manifest]").AttrOr("href", ""): "application/manifest+json",
	}
	for _, path := range []string{
		"/", "/?full=1", "/stats", "/guide", "/faq", "/history", "/analysis", "/review?moves=1212121", "/review?moves=1212121&start=2",
		"/puzzles", "/puzzles/mine", "/puzzles/34444434335563653276", u.Matches["live"], u.Matches["live"] + "?refresh=off&seen=0.3",
	} {
		types[path] = "text/html"
	}
	for path, contentType := range types {
		for _, method := range []string{http.MethodGet, http.MethodHead} {
			tab.send(tab.request(method, path, ""))
			assert.Contains(t, tab.response.Header.Get("Content-Type"), contentType, path)
		}
	}
	// An unsaved round is answered in place, so a browser may hold these addresses too.
	for path := range strings.FieldsSeq("/play /reply /undo /redo /restart /pause /resume /hint /analyse /new /again /play-from /choose /settings /end-sitting /invite") {
		tab.open(path).shows("moves=14147414")
	}
}

func TestRelease1sLinksKeepTheirMeaning(t *testing.T) {
	t.Parallel()
	tab := upgraded(t).tab("newcomer")
	tab.open("/analysis?moves=4453").analyses("4453")
	tab.open("/analysis?pos=4453").analyses("4453")
	tab.open("/analysis?moves=4453&at=2").analyses("44")

	const step = `[aria-current=step][value="3"], [aria-current=step][data-move="3"]`
	for deadline := time.Now().Add(patience); tab.open("/review?moves=1212121&at=3&wait=1").page.Find(step).Length() == 0; {
		require.True(t, time.Now().Before(deadline), "the review never showed move 3")
		time.Sleep(100 * time.Millisecond) // the review may be unfinished
	}

	tab.page = tab.send(tab.request(http.MethodPost, "/puzzles/"+release1OwnPuzzle, "moves="+release1OwnPuzzle+"&column=6"))
	tab.has("[data-puzzle=solved]")
	solved, err := tab.stored().SolvedPuzzles(tab.id)
	require.NoError(t, err)
	assert.Equal(t, map[string]bool{release1OwnPuzzle: true}, solved)
}
