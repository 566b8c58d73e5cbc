package handlers

import (
	"encoding/json"
	"net/http"
	"net/url"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"fourinarow/views"
	"fourinarow/views/i18n"
)

func said(tag, key string) string { return views.RendererFor(tag).Text(i18n.Say(key)) }

func (b *browser) preferring(header string) *browser {
	b.header.Set("Accept-Language", header)
	return b
}

// click presses a button by its id, which is the same in every language. A scripted page names its language, as htmx does.
func (b *browser) click(id string, fields ...string) *browser {
	b.t.Helper()
	b.page.Find("#"+id).SetAttr("aria-label", id)
	s := b.form(id, fields...)
	tab := *b
	tab.header = b.header.Clone()
	if b.scripted {
		tab.header.Set("HX-Current-URL", b.url.String())
		tab.header.Set("Page-Version", views.Version())
		tab.header.Set("Page-Language", b.page.AttrOr("lang", ""))
	}
	return b.show(s, b.exchange(tab.request(b.t.Context(), s)))
}

func (b *browser) expectLanguage(tag string) *browser {
	b.t.Helper()
	assert.Equal(b.t, tag, b.page.AttrOr("lang", ""))
	assert.Equal(b.t, tag, b.last.header.Get("Content-Language"))
	assert.Contains(b.t, b.last.header.Values("Vary"), "Accept-Language")
	assert.Equal(b.t, said(tag, "site.name"), words(b.page.Find(".brand")))
	return b
}

func TestEveryPageFollowsTheBrowserUntilALanguageIsChosen(t *testing.T) {
	s := newSite(t, Options{})
	b := s.browser(false).preferring("pt-BR,ar-EG;q=0.8,en;q=0.5")
	paths := []string{
		"/", "/stats", "/ladder", "/guide", "/faq", "/history", "/friends", "/lessons", "/puzzles", "/progress",
		"/analysis?moves=48", "/analysis/setup", "/language", "/nowhere", "/m/nothing",
	}
	for _, path := range paths {
		assert.Equal(t, "rtl", b.open(path).expectLanguage("ar").page.AttrOr("dir", ""), path)
		assert.True(t, b.has(`.masthead a[href="/language"]`), path)
	}
	assert.Equal(t, "auto", b.open("/").checked("language"))

	b.click("save-settings", "language=de")
	s.restart()
	for _, path := range paths {
		assert.Equal(t, "ltr", b.open(path).expectLanguage("de").page.AttrOr("dir", ""), path)
	}
	b.open("/").click("save-settings", "language=auto").expectLanguage("ar")
}

func TestAChangeOfLanguageChangesTheWholePageAndKeepsTheRound(t *testing.T) {
	inBothModes(t, func(t *testing.T, _ *site, b *browser) {
		b.twoPlayers("44").click("save-settings", "language=de").expectLanguage("de")
		assert.Equal(t, []string{"44", "de"}, []string{b.game("moves"), b.checked("language")})

		assert.Equal(t, b.scripted, b.has("details[open] #language-de[autofocus]"), "a page that is loaded anew keeps the player's place")

		b.click("save-settings", "language=klingon")
		assert.Contains(t, b.text(), said("de", "notice.not-understood"))
		assert.Equal(t, "de", b.reload().checked("language"))
	})
}

func TestWithJavaScriptOffAnyButtonSavesTheLanguage(t *testing.T) {
	b := newSite(t, Options{}).browser(false).open("/").twoPlayers("4")
	old := b.tab("/")
	b.click("c5", "language=ar", "column=٥").expectLanguage("ar").expect("45", "playing")
	old.click("save-settings").expectLanguage("ar") // it reverts nothing
}

func TestATabInTheOldLanguageIsLoadedAnew(t *testing.T) {
	b := newSite(t, Options{}).browser(true).open("/").twoPlayers("4")
	assert.Empty(t, b.click("c4").last.header.Get("HX-Refresh"))
	b.tab("/").click("save-settings", "language=de")
	assert.Equal(t, "true", b.click("sync").last.header.Get("HX-Refresh"))
}

func TestAnUnsavedRoundKeepsItsLanguage(t *testing.T) {
	inBothModes(t, func(t *testing.T, _ *site, b *browser) {
		b.client.Jar = nil
		b.twoPlayers("4").click("save-settings", "language=de")
		if b.scripted { // the page is told to send its form by itself
			assert.Contains(t, b.last.body, `data-module="renewal"`)
			assert.Empty(t, b.last.header.Get("HX-Refresh")+b.last.header.Get("HX-Redirect"))
			b.scripted = false
			b.click("sync")
		}
		b.expectLanguage("de").click("c5").expectLanguage("de").expect("45", "playing")
	})
}

func TestTheLanguagePageLeadsBack(t *testing.T) {
	s := newSite(t, Options{})
	b := s.browser(false).preferring("ar").open("/faq")
	b.header.Set("Referer", siteURL+"/analysis?moves=48")
	b.open("/language").click("choose-de").expectLanguage("de")
	assert.Equal(t, "/analysis?moves=48", b.url.RequestURI())

	b.open("/language").click("choose-de", "language=xx").expectLanguage("de")
	assert.Contains(t, b.text(), said("de", "notice.not-understood"))
	b.client.Jar = nil
	assert.Contains(t, b.click("choose-en").text(), said("ar", "notice.needs-cookies"))

	for address, want := range map[string]string{
		"/m/abc?refresh=off": "/m/abc?refresh=off", "": "/", "guide": "/", "//other.test/a": "/", "///other.test": "/",
		"https://other.test/a": "/", `/\other.test`: "/%5Cother.test", "/\t/other.test": "/", "javascript:x": "/",
	} {
		assert.Equal(t, want, onThisSite(address), address)
	}
}

func TestARefusalIsInTheLanguageOfThePageThatShowsIt(t *testing.T) {
	b := newSite(t, Options{}).browser(true).preferring("ar").open("/").click("save-settings", "language=de")
	refused := submission{method: http.MethodPost, action: "/nowhere", fields: url.Values{}, target: "#game"}
	assert.Equal(t, said("de", "problem.missing.text"), b.send(refused).last.body)
	b.header.Set("Page-Language", "en")
	assert.Equal(t, said("en", "problem.missing.text"), b.send(refused).last.body)
	assert.Equal(t, "en", b.last.header.Get("Content-Language"))
}

func TestAWriteThatIsLimitedIsRefusedInTheChosenLanguage(t *testing.T) {
	onSite(t, Options{RateLimit: 1}, func(t *testing.T, s *site) {
		b := s.browser(false).open("/language").click("choose-ru")
		for range 100 {
			if b.send(submission{method: http.MethodPost, action: "/play"}).last.status == http.StatusTooManyRequests {
				break
			}
		}
		assert.Equal(t, said("ru", "problem.limit"), words(b.expectLanguage("ru").page.Find("h1")))
	})
}

func TestEachPageOfAMatchGetsItsOwnLanguageLive(t *testing.T) {
	onSite(t, Options{}, func(t *testing.T, s *site) {
		host := s.browser(true).open("/").press("Invite", "host=first")
		host.tab("/language").click("choose-de")
		guest := s.browser(true).preferring("ar").open(host.url.Path).click("join")
		watcher := s.browser(true).open(host.url.Path)
		feeds := map[string]*feed{"de": host.reload().listen(), "ar": guest.listen(), "en": watcher.listen()}

		guest.tab(host.url.Path).click("resign")
		for tag, f := range feeds {
			assert.Equal(t, tag, f.header.Get("Content-Language"))
			assert.Equal(t, said(tag, "game.name"), f.next().expect("", "won").attr("#game", "aria-label"))
		}
	})
}

func TestAnEndingNamesAFriendWithNoNicknameByColour(t *testing.T) {
	onSite(t, Options{}, func(t *testing.T, s *site) {
		host := s.browser(false).open("/").press("Invite", "host=first")
		guest := s.browser(false).open(host.url.Path).press("Join")
		for range 3 {
			host.reload().drop("1")
			guest.reload().drop("2")
		}
		host.reload().drop("1")
		assert.Contains(t, guest.reload().text(), "Red needed just one more disc")
	})
}

func TestEachLanguageHasItsManifest(t *testing.T) {
	s := newSite(t, Options{})
	for tag, direction := range map[string]string{"en": "ltr", "de": "ltr", "ar": "rtl"} {
		b := s.browser(false).preferring(tag).open("/faq")
		var manifest struct {
			Name, Description, Lang, Dir, Scope string
			Icons                               []struct{ Src string }
		}
		require.NoError(t, json.Unmarshal([]byte(s.browser(false).open(b.attr("link[rel=manifest]", "href")).last.body), &manifest))
		assert.Equal(t, []string{said(tag, "site.name"), said(tag, "site.description"), tag, direction, "/"},
			[]string{manifest.Name, manifest.Description, manifest.Lang, manifest.Dir, manifest.Scope})
		assert.NotEmpty(t, manifest.Icons)
	}
}
