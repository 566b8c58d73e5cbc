package handlers

import (
	"net/http"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"fourinarow/views"
)

// match has the host, who is on the game page, invite a guest. The host moves first.
func (s *site) match(host *browser) (first, second *browser) {
	host.t.Helper()
	return pair(host, s.browser(host.scripted))
}

func pair(host, guest *browser) (first, second *browser) {
	host.t.Helper()
	guest.open(host.press("Invite", "host=first").url.Path).press("Join")
	return host.update(), guest
}

// update brings a match's page up to date, as its event stream or its refreshing would.
func (b *browser) update() *browser {
	b.t.Helper()
	if b.scripted {
		return b.press("Update")
	}
	return b.reload()
}

// expectNoRefusal fails if the page says that an action came to nothing.
func (b *browser) expectNoRefusal() {
	b.t.Helper()
	require.Equal(b.t, http.StatusOK, b.last.status)
	for _, refusal := range refusals {
		if text := refusal.notice.Text(); text != "" {
			assert.NotContains(b.t, words(b.page.Find(".under, #outcome")), text)
		}
	}
}

func alternate(first, second *browser, moves string) {
	first.t.Helper()
	for _, column := range moves {
		first.drop(string(column))
		first, second = second.update(), first
	}
}

func TestAMatchAndARematchAcrossARestart(t *testing.T) {
	inBothModes(t, func(t *testing.T, s *site, b *browser) {
		host, guest := s.match(b)
		alternate(host, guest, firstWins[:4])
		s.restart()
		alternate(host, guest, firstWins[4:])
		assert.Contains(t, host.expect(firstWins, "won").text(), "You win")
		assert.Equal(t, 4, guest.expect(firstWins, "won").page.Find("[data-winning]").Length())
		assert.Equal(t, guest.tab("/history").attr("a[href^='/history/']", "href"), guest.attr("#review", "href"))
		assert.Equal(t, "/review?moves="+firstWins, s.browser(false).open(host.url.Path).attr("#review", "href"), "for a watcher")

		host.press("Rematch").press("Rematch").expect(firstWins, "won")
		assert.Contains(t, guest.update().text(), "wants a rematch")
		guest.press("Rematch").expect("", "playing")
		assert.False(t, host.update().offers("Column 1"), "the seats are swapped")
		assert.Equal(t, []string{"1", "0", "0"}, host.score(), "the score keeps its sides")

		alternate(guest, host, firstWins)
		assert.Equal(t, []string{"1", "1", "0"}, host.score())
	})
}

func TestAMoveOutOfTurnByAWatcherOrSentTwiceChangesNothing(t *testing.T) {
	inBothModes(t, func(t *testing.T, s *site, b *browser) {
		host, guest := s.match(b)
		watcher := s.browser(b.scripted).open(host.url.Path)
		for _, label := range []string{"Join", "Column 4", "Resign", "Rematch"} {
			assert.False(t, watcher.offers(label), label)
		}
		move := host.form("Column 4")
		assert.False(t, s.writes(func() {
			guest.drop("4").expectNotice(views.NotYourTurn)
			watcher.send(move).expectNotice(views.Watching)
			watcher.send(host.form("Resign")).expectNotice(views.Watching)
			host.press("Column 4", "column=9").expectNotice(views.NoSuchColumn)
		}))

		host.send(move).send(move).expect("4", "playing").expectNoRefusal()
		guest.update().drop("5")
		host.send(move).expect("45", "playing").expectNoRefusal()
		host.press("Column 1", "seen=0.0").expect("45", "playing").expectNotice(views.Stale)
		watcher.update().expect("45", "playing")
	})
}

func TestAMatchHasNoHelp(t *testing.T) {
	inBothModes(t, func(t *testing.T, s *site, b *browser) {
		host, guest := s.match(b)
		alternate(host, guest, "44")
		for _, label := range []string{"Undo", "Pause", "Hint", "Analyse", "Rematch"} {
			assert.Zero(t, host.buttons(label).Length(), label)
		}
		assert.False(t, host.has("a[href*='moves=']"))
	})
}

func TestResigningEndsThatGameOnly(t *testing.T) {
	inBothModes(t, func(t *testing.T, s *site, b *browser) {
		host, guest := s.match(b)
		assert.True(t, guest.buttons("Resign").Is("details:not([open]) *"), "it takes a second press")
		resignation := guest.form("Resign")
		host.drop("4")
		guest.send(resignation).send(resignation).expect("4", "won").expectNoRefusal()
		assert.Equal(t, "first", host.update().game("first-result"))
		assert.Equal(t, []string{"1", "0", "0"}, host.score())

		again := host.form("Rematch")
		host.send(again)
		guest.press("Rematch").send(resignation).expect("", "playing").expectNotice(views.Stale)
		host.send(again).expect("", "playing").expectNoRefusal()
	})
}

func TestAMatchIsListedAndLeavesEachPlayersOwnGameAlone(t *testing.T) {
	inBothModes(t, func(t *testing.T, s *site, b *browser) {
		host, guest := pair(b.twoPlayers("7"), s.browser(b.scripted).open("/").twoPlayers("6"))
		for _, path := range []string{"/", "/friends"} {
			assert.Regexp(t, `Your turn`, host.tab(path).openMatches())
			assert.Regexp(t, `Your friend’s turn`, guest.tab(path).openMatches())
		}
		watcher := s.browser(b.scripted).open(host.url.Path)
		alternate(host, guest, "4343434")

		assert.Regexp(t, `^Win.*friend`, words(host.history()))
		assert.Regexp(t, `^Loss.*friend`, words(guest.history()))
		assert.Zero(t, watcher.history().Length())
		guest.open("/friends").press("Dismiss")
		for player, own := range map[*browser]string{host: "7", guest: "6"} {
			assert.Empty(t, player.open("/").expect(own, "paused").openMatches())
			assert.Equal(t, []string{"first-disc"}, player.stars())
			assert.Empty(t, player.stats())
		}
	})
}

func TestAPlayerWhoDeletesEverythingResignsAndLeaves(t *testing.T) {
	inBothModes(t, func(t *testing.T, s *site, b *browser) {
		host, guest := s.match(b)
		host.drop("4")
		guest.tab("/stats").press("Delete all my data")
		assert.Contains(t, host.update().expect("4", "won").text(), "has left")
		assert.False(t, host.offers("Rematch"))
		guest.drop("4").expectNotice(views.Watching)
		assert.Zero(t, guest.history().Length())
	})
}

func TestWithJavaScriptOffTheWaitingSideRefreshesItself(t *testing.T) {
	onSite(t, Options{}, func(t *testing.T, s *site) {
		host, guest := s.match(s.browser(false).open("/"))
		assert.Empty(t, host.refresh(), "a player must not be interrupted while choosing")
		assert.Contains(t, words(host.page.Find("title")), "Your turn")
		assert.NotContains(t, words(guest.page.Find("title")), "Your turn")

		host.drop("4")
		require.NotEmpty(t, guest.refresh())
		assert.NotContains(t, guest.refresh(), "#", "an address that differs only in its fragment is not loaded")
		assert.Empty(t, guest.open(guest.refresh()).expect("4", "playing").refresh())

		assert.Contains(t, host.last.body, `?refresh=off"`)
		assert.Empty(t, host.open(host.url.Path+"?refresh=off").refresh())
		guest.drop("5")
		assert.Empty(t, host.reload().drop("4").expect("454", "playing").refresh(), "it stays off")
	})
}

func TestTheSoundSwitchOfAMatchIsThePlayersSetting(t *testing.T) {
	inBothModes(t, func(t *testing.T, s *site, b *browser) {
		host, guest := s.match(b)
		assert.Equal(t, "true", guest.press("Sound").game("sound"))
		assert.Equal(t, "on", guest.open("/").checked("sound"))
		assert.Equal(t, "false", host.update().game("sound"))
	})
}

func TestAMatchMoveThatCannotBeSavedIsRefused(t *testing.T) {
	inBothModes(t, func(_ *testing.T, s *site, b *browser) {
		host, _ := s.match(b)
		repair := s.fillDisk()
		host.drop("4").expect("", "playing").expectNotice(views.NotSaved)
		repair()
		host.drop("4").expect("4", "playing")
	})
}

func TestNoActionOnAnUnknownMatchWrites(t *testing.T) {
	onSite(t, Options{}, func(t *testing.T, s *site) {
		b := s.browser(false).open("/")
		for _, route := range s.routes(http.MethodPost) {
			if path, ok := strings.CutPrefix(route, "/m/:link"); ok {
				assert.False(t, s.writes(func() {
					b.post("/m/unknown"+path, "column=4&seen=0.0").expectProblem(http.StatusNotFound)
					b.post("/m/unknown"+path, "toggle-sound=on").expectProblem(http.StatusNotFound)
				}), route)
			}
		}
	})
}
