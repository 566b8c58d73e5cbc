package handlers

import (
	"net/http"
	"net/url"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"fourinarow/views"
)

func TestATabThatWasOpenedEarlierKeepsTheNickname(t *testing.T) {
	inBothModes(t, func(t *testing.T, s *site, ada *browser) {
		link := s.browser(true).open("/").press("Invite").url.Path
		friends, invitation := ada.tab("/friends"), ada.tab(link)
		ada.tab("/friends").press("Save nickname", "nickname=Ada")
		ada.press("Invite")
		friends.press("Invite")
		invitation.press("Join")
		assert.Equal(t, "Ada", ada.open("/friends").attr("#nickname", "value"))
	})
}

func TestNoTextFromAnAddressIsShownBesideTheLinks(t *testing.T) {
	onSite(t, Options{}, func(t *testing.T, s *site) {
		const guess = "guessedtext"
		ada := s.browser(false).open("/")
		link := ada.press("Invite").url.Path
		othersDraft := s.browser(false).open("/friends").press("Invite", "nickname="+strings.Repeat(guess, 3)).url.Query().Get("draft")
		require.NotEmpty(t, othersDraft)
		for _, path := range []string{"/", "/friends", link} {
			for _, field := range []string{"nickname", "host", "timer", "start", "notice", "confirm", "seen"} {
				assert.NotContains(t, ada.open(path+"?"+field+"="+guess).last.body, guess, path, field)
			}
			for _, query := range []string{"matches=7.0." + guess, "rivals=1.1" + guess, "draft=" + othersDraft} {
				assert.NotContains(t, ada.open(path+"?"+query).last.body, guess, path, query)
			}
		}
	})
}

func TestAVeryLongNicknameTravelsInNoAddress(t *testing.T) {
	onSite(t, Options{}, func(t *testing.T, s *site) {
		long, link := strings.Repeat("棋", 400), s.browser(false).open("/").press("Invite").url.Path
		for _, c := range [][2]string{{"/", "Invite"}, {"/", "Column 4"}, {"/friends", "Save nickname"}, {link, "Join"}} {
			b := s.browser(false).open(c[0]).press(c[1], "nickname="+long)
			assert.Less(t, len(b.url.String()), 200, c)
			assert.Equal(t, long, b.attr("#nickname", "value"), c)
		}
	})
}

func TestEnterInTheNicknameSavesIt(t *testing.T) {
	onSite(t, Options{}, func(t *testing.T, s *site) {
		b := s.browser(false).open("/friends")
		first := b.page.Find("#nickname").Closest("form").Find("button").First()
		b.press(first.AttrOr("aria-label", words(first)), "nickname=Ada").expectNotice(views.NicknameSaved)
		assert.Empty(t, b.openMatches())
	})
}

func TestANewNicknameReachesOpenPagesAndSendsNoSecondChallenge(t *testing.T) {
	onSite(t, Options{}, func(t *testing.T, s *site) {
		ada, bo := s.adaAndBo(s.browser(true), "none")
		cutOff := bo.tab(bo.url.Path)
		bos, watchers := bo.listen(), s.browser(true).open(ada.url.Path).listen()
		link := ada.open("/friends").press("Challenge").url.Path
		assert.Equal(t, link, ada.open("/friends").press("Challenge", "nickname=Lady Ada").url.Path)
		for _, events := range []*feed{bos, watchers, cutOff.listen()} {
			assert.Contains(t, events.next().text(), "Lady Ada’s turn")
		}
	})
}

func TestAGuestWithNoNicknameIsCountedAsNewOnlyOnce(t *testing.T) {
	onSite(t, Options{RateLimit: 2}, func(t *testing.T, s *site) {
		host, guest := s.browserAt("192.0.2.7"), s.browserAt("192.0.2.8")
		for range 8 { // twice as many as the new players that one address may have
			guest.open(host.open("/").press("Invite").url.Path).send(submission{
				method: http.MethodPost, action: guest.url.Path + "/join", fields: url.Values{},
			})
			require.Equal(t, http.StatusOK, guest.last.status)
			assert.True(t, guest.offers("Resign"))
		}
	})
}
