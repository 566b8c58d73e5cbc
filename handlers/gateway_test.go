package handlers

import (
	"bufio"
	"fmt"
	"net/http"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"fourinarow/views"
)

func TestAnAddressIsTakenAsPeopleAndOtherSitesWriteIt(t *testing.T) {
	onSite(t, Options{}, func(t *testing.T, s *site) {
		b := s.browser(false).open("/")
		link := b.press("Invite").url.Path
		for _, address := range []string{"/guide/", link + "/", "/?utm_source=a;b", "/?x=100%", "/stats?%zz", "/faq/?%=%%;"} {
			assert.Equal(t, http.StatusOK, b.open(address).last.status, address)
		}
		assert.Equal(t, 2, b.open("/analysis?x=100%&moves=4%34&y=;").page.Find(".grid .disc.red, .grid .disc.gold").Length())
		assert.Equal(t, http.StatusBadRequest, b.open("/analysis?moves=44%").last.status, "a parameter of ours is not dropped")
	})
}

func TestTwoServersOnOneHostKeepTheirOwnCookies(t *testing.T) {
	onSite(t, Options{}, func(t *testing.T, s *site) {
		one, other := s.browser(false), newSite(t, Options{}).browser(false)
		other.client.Jar = one.client.Jar
		one.open("/").twoPlayers("1")
		other.open("/").twoPlayers("7")
		one.open("/").expect("1", "paused")
		other.open("/").expect("7", "paused")
	})
}

func TestAPostWhoseBodyStallsIsNotAnsweredAsASuccess(t *testing.T) {
	onSite(t, Options{}, func(t *testing.T, s *site) {
		conn, err := s.network.transport("192.0.2.1").DialContext(t.Context(), "", "")
		require.NoError(t, err)
		defer conn.Close()
		fmt.Fprint(conn, "POST /play HTTP/1.1\r\nHost: four.test\r\nContent-Type: application/x-www-form-urlencoded\r\nContent-Length: 99\r\n\r\ncolumn=4")
		response, err := http.ReadResponse(bufio.NewReader(conn), nil)
		require.NoError(t, err)
		defer response.Body.Close()
		assert.Equal(t, http.StatusRequestTimeout, response.StatusCode)
	})
}

func TestATabOfAnotherVersionIsReloadedOnceItsMoveIsSaved(t *testing.T) {
	onSite(t, Options{}, func(t *testing.T, s *site) {
		b := s.browser(true).open("/").twoPlayers("")
		b.header.Set("HX-Current-URL", siteURL)
		assert.Equal(t, "true", b.drop("1").expect("1", "playing").last.header.Get("HX-Refresh"))
		b.header.Set("Page-Version", views.Version())
		assert.Empty(t, b.drop("2").last.header.Get("HX-Refresh"))

		b.header.Del("Page-Version")
		s.fillDisk()
		assert.Empty(t, b.drop("3").expectUnsaved(views.NotWritable).last.header.Get("HX-Refresh"), "that would lose the round")
	})
}
