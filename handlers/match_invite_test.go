package handlers

import (
	"image/png"
	"net/http"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	qr "github.com/piglig/go-qr"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"fourinarow/engine/match"
	"fourinarow/views"
)

func (b *browser) openMatches() (statuses []string) {
	for _, link := range b.page.Find("li a[href^='/m/']").EachIter() {
		statuses = append(statuses, words(link))
	}
	return statuses
}

func TestInviteLeadsToTheLinkToShare(t *testing.T) {
	inBothModes(t, func(t *testing.T, s *site, host *browser) {
		host.press("Invite", "host=second").expect("", "playing")
		assert.Regexp(t, `^/m/[a-z2-7]{24}$`, host.url.Path)
		assert.Equal(t, siteURL+host.url.Path, host.attr("#share", "value"))
		assert.False(t, host.offers("Join"))
		host.drop("4").expect("", "playing").expectNotice(views.NoOpponent)

		guest := s.browser(host.scripted)
		assert.False(t, s.writes(func() { guest.open(host.url.Path) }), "a link preview must not take the seat")
		guest.press("Join").drop("4").expect("4", "playing")
	})
}

func TestARandomSeatIsEitherOne(t *testing.T) {
	onSite(t, Options{}, func(t *testing.T, s *site) {
		host, guestOpens := s.browser(false), map[bool]bool{}
		for round := 0; len(guestOpens) < 2; round++ {
			require.Less(t, round, 40)
			link := host.open("/").press("Invite", "host=random").url.Path
			guestOpens[s.browser(true).open(link).press("Join").offers("Column 4")] = true
		}
	})
}

func TestAnInviteSentTwiceMakesOneMatch(t *testing.T) {
	inBothModes(t, func(t *testing.T, s *site, host *browser) {
		form := host.form("Invite")
		link := host.send(form).url.Path
		assert.Equal(t, link, host.send(form).url.Path)
		assert.Len(t, host.open("/").openMatches(), 1)

		assert.NotEqual(t, link, host.press("Invite").url.Path)
		assert.NotEqual(t, link, s.browser(host.scripted).open("/").send(form).url.Path, "the same form from another player")
	})
}

func TestSimultaneousJoinsSeatExactlyOne(t *testing.T) {
	inBothModes(t, func(t *testing.T, s *site, host *browser) {
		link := host.press("Invite", "host=second").url.Path
		var guests []*browser
		for range 6 {
			guests = append(guests, s.browser(host.scripted).open(link))
		}
		var joins []func() *browser
		for _, guest := range guests {
			joins = append(joins, guest.start(t.Context(), guest.form("Join")))
		}
		seated := 0
		for _, finish := range joins {
			if guest := finish(); guest.offers("Column 4") {
				seated++
			} else {
				guest.expectNotice(views.SeatTaken)
			}
		}
		assert.Equal(t, 1, seated)
	})
}

func TestJoiningNeedsCookiesAndASeatOfOnesOwn(t *testing.T) {
	inBothModes(t, func(t *testing.T, s *site, host *browser) {
		guest := s.browser(host.scripted).open(host.press("Invite").url.Path)
		guest.client.Jar = nil
		assert.False(t, s.writes(func() {
			host.send(guest.form("Join", "nickname=Ada")).expectNotice(views.Seated)
			guest.press("Join").expectNotice(views.NeedsCookies)
		}))
	})
}

func TestAnInvitationExpiresAfterAWeek(t *testing.T) {
	onSite(t, Options{}, func(t *testing.T, s *site) {
		host, _ := s.match(s.browser(false).open("/"))
		joined := host.url.Path
		link := host.open("/").press("Invite").url.Path
		time.Sleep(match.InvitationTTL - time.Second)
		guest := s.browser(false).open(link)
		assert.Len(t, host.open("/").openMatches(), 2)

		time.Sleep(time.Second)
		synctest.Wait()
		assert.Equal(t, http.StatusNotFound, guest.press("Join").last.status)
		assert.Contains(t, guest.text(), "expired")
		assert.False(t, guest.offers("Join"))
		for _, path := range []string{link + "/qr.png", link + "/events", "/m/unknown"} {
			host.open(path).expectProblem(http.StatusNotFound)
		}
		assert.Len(t, host.open("/").openMatches(), 1)
		host.open(joined).drop("4").expect("4", "playing")
	})
}

func TestTheLinkAndItsQRCodeUseTheAddressThatFriendsCanReach(t *testing.T) {
	const home, public = "http://192.168.1.7:8080", "https://four.example"
	for _, c := range []struct {
		name            string
		options         Options
		visited, shared string
		warns           bool
	}{
		{"this machine only", Options{}, "http://127.0.0.1:8080", "http://127.0.0.1:8080", true},
		{"localhost", Options{}, "http://localhost:8080", "http://localhost:8080", true},
		{"home network from this machine", Options{NetworkURL: home}, "http://[::1]:8080", home, false},
		{"a name that works", Options{NetworkURL: home}, siteURL, siteURL, false},
		{"behind a proxy", Options{NetworkURL: home, PublicURL: public}, "http://127.0.0.1:8080", public, false},
	} {
		t.Run(c.name, func(t *testing.T) {
			onSite(t, c.options, func(t *testing.T, s *site) {
				host := s.browser(false).open(c.visited).press("Invite")
				link := c.shared + host.url.Path
				assert.Equal(t, link, host.attr("#share", "value"))
				assert.Equal(t, c.warns, strings.Contains(host.text(), "--addr :8080"))

				host.open(host.attr("img[alt*=QR]", "src"))
				assert.Equal(t, "image/png", host.last.header.Get("Content-Type"))
				code, err := png.Decode(strings.NewReader(host.last.body))
				require.NoError(t, err)
				scanned, err := qr.Decode(code)
				require.NoError(t, err)
				assert.Equal(t, link, scanned)
			})
		})
	}
}

func TestAHostWhoOpensDropsTheFirstDiscWhileWaiting(t *testing.T) {
	inBothModes(t, func(t *testing.T, s *site, host *browser) {
		assert.Contains(t, host.press("Invite", "host=first").text(), "You can drop your first disc now")
		assert.NotContains(t, words(host.page.Find("title")), "Your turn")
		assert.False(t, host.drop("4").expect("4", "playing").offers("Column 4"))
		assert.True(t, host.has("#share"))
		s.browser(host.scripted).open(host.url.Path).press("Join").drop("3").expect("43", "playing")
	})
}

func TestAnEvenStartIsPlayedFromBothSeatsAndReviewedFromThere(t *testing.T) {
	inBothModes(t, func(t *testing.T, s *site, host *browser) {
		start := host.press("Invite", "host=first", "start=even", "timer=3d").game("moves")
		require.Len(t, start, 4)
		guest := s.browser(host.scripted).open(host.url.Path)
		assert.Regexp(t, "Even start.*Three days a move", guest.text())
		alternate(host.update(), guest.press("Join"), "44")
		assert.Equal(t, "259200000", host.attr("#countdown", "data-left"))
		assert.Equal(t, "At most 72:00:00 left", words(parseHTML(t, host.page.Find(".under noscript").Text())))

		guest.press("Resign").press("Rematch")
		assert.Equal(t, "/review?moves="+start+"44&start=4", s.browser(false).open(host.url.Path).attr("#review", "href"))
		host.update().press("Rematch").expect(start, "playing")
		assert.True(t, guest.update().offers("Column 4"))
	})
}
