//go:build browser

package browser

import (
	"testing"

	"github.com/stretchr/testify/assert"
)

// tour brings pages into real states in one language, and checks each.
type tour struct {
	site     *site
	language string
}

// tourParts together reach every kind of page. A new page or state joins the part for its area.
var tourParts = map[string]func(tour){
	"game": tourGame, "friends": tourFriends, "review": tourReview, "learning": tourLearning, "data": tourData,
	"rooms": tourRooms, "site": tourSite,
}

// German has the longest words, and Arabic runs from the right.
func TestEveryPageFitsAndMeetsWCAG(t *testing.T) {
	t.Parallel()
	for name, part := range tourParts {
		for _, language := range []string{"en", "de", "ar"} {
			t.Run(name+"/"+language, func(t *testing.T) { part(tour{newSite(t), language}) })
		}
	}
}

func (t tour) visitor() *tab { return t.site.reader(t.language) }

// check wants no word cut off on a phone. axe-core is slow, so the languages share
// its work: English has the light theme on a desktop, and Arabic the dark one on the smallest phone.
func (t tour) check(p *tab, name string) {
	p.t.Helper()
	p.reads(t.language)
	p.settle()
	assert.Empty(p.t, p.wordsCutOff(), name)
	switch t.language {
	case "en":
		p.resize(320, 568)
		assert.True(p.t, eval[bool](p, noSidewaysScroll), "%s scrolls sideways", name)
		p.meetsWCAG(name, "light", 1366, 768)
	case "ar":
		p.holds(`document.dir === "rtl" && $$(".board").every(b => getComputedStyle(b).direction === "ltr")`)
		p.meetsWCAG(name, "dark", 320, 568)
	default:
		return
	}
	p.resize(360, 640)
}

// pages checks each address once its searches are done, with all that it folds away on show.
func (t tour) pages(p *tab, paths ...string) {
	p.t.Helper()
	for _, path := range paths {
		p.open(path).wait(`!$("#progress")`)
		p.openDetails()
		t.check(p, path)
	}
}

func (p *tab) openDetails() { p.run(`$$("details:not([data-sheet])").forEach(d => d.open = true)`) }

func tourGame(t tour) {
	p := t.visitor().open("/")
	p.wait(`!$('[data-auto="0"]')`)
	p.holds("%s && %s && %s", inView(".board"), inView("#new-round"), leftOf("#c1", "#c7"))
	p.holds(`$(".masthead").offsetHeight < 56`)
	p.openDetails()
	t.check(p, "a first visit")
	for _, sheet := range []string{"#theme-dark", "#stars", "#mode-local"} {
		p.reveal(sheet)
		t.check(p, "the sheet with "+sheet)
	}
	p.closeSheets()
	p.tolerate(unreachable...)
	t.site.losing.Store(&loss{field: "column"})
	p.press("4")
	t.check(p, "the banner")
	p.click("[data-dismiss]")
	p.twoPlayers().press("121212h")
	t.check(p, "a hint")
	p.press("p")
	t.check(p, "a pause")
	p.press("p1")
	t.check(p, "a win")

	p.click("#review")
	p.wait(`$(".chart")`)
	t.check(p, "a review")
	t.pages(p, "/", "/stats", "/ladder", "/history")
}

func tourReview(t tour) {
	p := t.visitor()
	p.tolerate("status of 400")
	t.pages(p, "/analysis?moves="+lateGame[:14], "/analysis?moves="+lateGame, "/analysis?moves=48", "/analysis/setup",
		"/review?moves=4453444347553335575773227722&start=18&show=23&threats=1",
		"/review?moves="+lateGame+"&start=14&at=17", "/review?moves="+lateGame+"&start=14&try=15")
}

func tourRooms(t tour) {
	host, first, second := t.visitor(), t.visitor(), t.visitor()
	t.pages(host, "/guide/teachers", "/rooms")
	host.click("#timer-none")
	host.click("#open-room")
	host.wait(`$("[data-room-code]")`)
	room, code := eval[string](host, `location.pathname`), eval[string](host, `$("#view").dataset.roomCode`)

	first.open("/join").name(widestNickname)
	first.run(`$("#code").value = "1"`)
	first.click("#join")
	first.wait(`$("#outcome")`)
	t.check(first, "a code that is refused")
	first.run(`$("#code").value = %q`, code)
	first.click("#join")
	first.wait(`$("#standings")`)
	t.check(second.open(room), "a room's door")
	second.name("عدى")
	second.click("#join")
	second.wait(`$("#standings")`)
	t.check(second, "a pupil who waits")
	t.check(second.open("/puzzles"), "the way back to a room")
	t.pages(host, room+"/screen", room+eval[string](host.open(room), `$("#standings a").search`), room)

	host.click("#start-round")
	first.wait(`$("#game")`)
	second.wait(`$("#game")`)
	t.check(first, "a room's game")
	host.wait(`$("#games")`)
	t.check(host, "a round in play")
	t.check(host.open(room+"/screen"), "a round on the big screen")

	first.click("#resign")
	first.wait(`$("#game").dataset.end`)
	t.check(first, "a room's game that is over")
	host.wait(`$("#podium")`) // two players have only one round
	t.check(host, "the podium on the big screen")
	t.pages(host, room, room+"?ask=remove", "/rooms")
}

func tourSite(t tour) {
	p := t.visitor()
	p.tolerate("status of 404")
	t.pages(p, "/guide", "/faq", "/language", "/friends", "/nowhere")
}
