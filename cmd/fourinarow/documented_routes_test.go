package main_test

import (
	"net/http"
	"net/url"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// These tests hold the addresses, fields and markup that docs/routes.md offers to other programs.

func TestDocumentedAddressesAnswer(t *testing.T) {
	t.Parallel()
	r := upgraded(t, "release2")
	s := r.script("commuter")
	types := map[string]string{
		"/healthz": "text/plain", "/robots.txt": "text/plain", r.Matches["invitation"] + "/qr.png": "image/png",
		"/data/export": "application/json", "/sw.js": "text/javascript",
		// An installed app keeps these addresses, with the hash of the version that installed it.
		"/static/6943eadeae/icons/icon.svg": "image/svg+xml", "/static/6943eadeae/manifest.webmanifest": "application/manifest+json",
		r.Matches["live"] + "?refresh=off&seen=0.3": "text/html", "/m/" + strings.ToUpper(r.Matches["live"][3:]) + ".": "text/html",
	}
	for path := range strings.FieldsSeq(`/ /?full=1 /ladder /stats /stats/ /data /history /review?moves=1212121 /review?moves=1212121&start=2
		/review/12121272/try/7 /analysis /analysis/setup /lessons /lessons/open-three?at=2 /puzzles /puzzles/mine /puzzles/34444434335563653276
		/train /progress /friends /language /guide /faq /offline`) {
		types[path] = "text/html"
	}
	for path, contentType := range types {
		for _, method := range []string{http.MethodGet, http.MethodHead} {
			request, err := http.NewRequestWithContext(t.Context(), method, s.Site+path, nil)
			require.NoError(t, err)
			request.Header.Set("Cookie", s.Cookie)
			response, err := s.Do(request)
			require.NoError(t, err)
			require.NoError(t, response.Body.Close())
			assert.Equal(t, http.StatusOK, response.StatusCode, "%s %s", method, path)
			assert.Contains(t, response.Header.Get("Content-Type"), contentType, path)
		}
	}
	// An unsaved round is answered in place, so a browser may hold these addresses too.
	for path := range strings.FieldsSeq("/play /reply /undo /redo /restart /pause /resume /hint /analyse /new /again /play-from /choose /settings /end-sitting /invite") {
		s.get(path).shows("moves=3434")
	}
}

func TestDocumentedLinksKeepTheirMeaning(t *testing.T) {
	t.Parallel()
	s := upgraded(t, "release2").script("newcomer")
	for query, moves := range map[string]string{"moves=4453": "4453", "pos=4453": "4453", "moves=4453&at=2": "44", "moves=d+d+e": "445"} {
		s.get("/analysis?"+query).has(`[data-position="`+moves+`"]`, "html[lang=en][dir=ltr]")
	}

	const step = `[aria-current=step][data-move="3"][data-label]`
	for deadline := time.Now().Add(hangTimeout); s.get("/review?moves=1212121&at=3&wait=1").page.Find(step).Length() == 0; {
		require.True(t, time.Now().Before(deadline), "the review never showed move 3")
		time.Sleep(100 * time.Millisecond) // the review may be unfinished
	}
	s.has("[data-ending]")

	const own = "3533531337424222244442171111555566666" // not a shipped puzzle
	s.get("/puzzles/"+own).has("[data-puzzle=open]").post("/puzzles/"+own, "moves="+own, "column=6").has("[data-puzzle=solved]")
	require.NoError(t, s.Get("/data/export"))
	assert.Equal(t, []string{own}, decode[download](t, s.Body.Bytes()).Puzzles)

	const shipped = "41364544144673366113553"
	s.post("/puzzles/"+shipped, "moves="+shipped, "column=1").has("[data-puzzle=wrong]")
	s.post("/puzzles/"+shipped, "moves="+shipped, "column=5").has(`[data-puzzle=open][data-position^="` + shipped + `5"]`)
	s.post("/puzzles/"+shipped, "moves="+shipped, "reveal=1").has("[data-puzzle=shown]")
}

func TestDocumentedGameForms(t *testing.T) {
	t.Parallel()
	s := upgraded(t, "release2").script("").get("/")
	drop := func(columns string) *script {
		for _, column := range columns {
			s.post("/play", "column="+string(column))
		}
		return s
	}
	s.post("/new", "mode=local").shows("moves=", "state=playing", "practice=false", "saved=true", "first-result=")
	drop("1212121").shows("state=won", "first-result=first").has("[data-winning]", "[data-star=first-disc][data-earned=true]").offers("Play again")
	s.post("/again").shows("moves=")
	drop("445").post("/undo").shows("moves=44", "practice=true").offers("Undo", "Redo", "Restart", "Pause", "New round", "Hint", "Invite")
	s.post("/redo").shows("moves=445").post("/pause").shows("state=paused").offers("Resume").post("/resume").shows("state=playing")
	s.post("/play").shows("moves=445").post("/end-sitting").post("/analyse").has(`[data-position="445"]`)
	s.get("/").post("/restart").shows("moves=")

	for level, rung := range map[string]string{"easy": "3", "medium": "7", "normal": "7", "hard": "10", "perfect": "12", "rung-1": "1", "match": "4"} {
		s.post("/new", "mode=computer", "level="+level, "side=first").shows("moves=", "rung="+rung)
	}
	drop("4").post("/reply").shows("moves=4.")
	s.post("/choose", "mode=computer", "level=easy", "side=second").shows("moves=4.").post("/new").shows("moves=.", "rung=3")
	s.post("/match-me").post("/new").shows("rung=4")
	s.post("/start", "level=hard", "side=first").shows("moves=", "rung=10")
	s.post("/play-from", "moves=121212", "mode=computer", "level=normal", "side=first").shows("moves=121212", "rung=7", "practice=true")
	s.post("/hint").post("/hint").has("[data-reason]")

	s.post("/settings", "colours=yellow", "theme=light", "sound=on", "shortcuts=off", "language=fr").has("html[lang=fr]")
	s.post("/play", "toggle-sound=off")
	require.NoError(t, s.Get("/data/export"))
	assert.Subset(t, decode[struct{ Settings map[string]any }](t, s.Body.Bytes()).Settings,
		map[string]any{"colours": "yellow-red", "theme": "light", "sound": false, "shortcuts": false, "language": "fr"})
	s.post("/language", "language=ar", "back=/stats").has("html[lang=ar][dir=rtl]", "[data-stat=hard-best-streak]")
	s.get("/ladder").has("[data-stat=rung-1-wins]")

	s.post("/offline/games", "id=1", "moves=12121232", "age=1000", "active=500").get("/stats")
	assert.Equal(t, []string{"1", "1"}, []string{stat(s.page, "local-first"), stat(s.page, "local-second")})
	assert.Equal(t, "0", stat(s.post("/stats/reset", "what=stats").get("/stats").page, "local-first"))
	s.post("/stats/reset", "what=stars").get("/").shows("moves=121212").has("[data-star=first-disc][data-earned=false]")
	s.post("/stats/reset", "what=everything").get("/").shows("moves=")
}

func TestDocumentedMatchForms(t *testing.T) {
	t.Parallel()
	r := upgraded(t, "release2")
	host, guest := r.script("").get("/"), r.script("").get("/")
	link := func(s *script) string {
		t.Helper()
		address, err := url.Parse(s.page.Find("#share").AttrOr("value", ""))
		require.NoError(t, err)
		require.Regexp(t, `^/m/\w+$`, address.Path)
		return address.Path
	}
	invitation := []string{"host=second", "timer=1d", "nickname=Ada", "invite=any text"}
	m := link(host.post("/invite", invitation...).offers("Cancel"))
	assert.Equal(t, m, link(host.get("/").post("/invite", invitation...)), "sent twice")

	guest.get(m).says("Ada").offers("Join").post(m+"/join", "nickname=Bo").post(m, "column=4").shows("moves=4", "end=")
	host.get(m).says("Bo").post(m, "column=5").offers("Resign").post(m+"/resign").shows("moves=45", "end=resigned", "first-result=first")
	host.offers("Rematch", "End match").post(m + "/rematch").offers("Withdraw").post(m + "/withdraw").post(m + "/rematch")
	guest.get(m).offers("Decline").post(m + "/decline").post(m + "/read").get(m).post(m + "/rematch")
	host.get(m).post(m+"/rematch").shows("moves=", "state=playing").post(m + "/end").shows("end=ended")

	host.post("/friends", "nickname=Eve").offers("Challenge", "Forget")
	rival := "rival=" + host.page.Find("[name=rival]").AttrOr("value", "")
	host.post("/friends/challenge", rival, "invite=another")
	guest.get("/friends").says("Eve")
	assert.Zero(t, host.post("/friends/forget", rival).page.Find("[name=rival]").Length())
	m = link(host.post("/friends/invite", "host=random", "timer=none", "invite=a third"))
	host.post(m + "/cancel").get(m).shows("end=ended")
}

func TestDocumentedDataForms(t *testing.T) {
	t.Parallel()
	r := upgraded(t, "release2")
	owner := r.script("commuter").get("/data").offers("Get a code", "Use code").has("[name=code]")
	code := owner.post("/data/code").page.Find("[data-code]").AttrOr("data-code", "")
	other := r.script("").get("/data").post("/data", "code="+code).get("/").shows("moves=3434")
	other.post("/data/detach").get("/").shows("moves=")
	owner.get("/").shows("moves=3434").post("/data/delete").get("/").shows("moves=")
}
