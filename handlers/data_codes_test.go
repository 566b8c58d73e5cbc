package handlers

import (
	"fmt"
	"image/png"
	"net/http"
	"net/http/cookiejar"
	"strings"
	"testing"
	"time"

	qr "github.com/piglig/go-qr"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"fourinarow/views"
)

const (
	wrongCode = "000 000 000 000"
	codeLife  = 10 * time.Minute
)

func (b *browser) getCode() string {
	b.t.Helper()
	return b.open("/data").press("Get a code").attr("[data-code]", "data-code")
}

func (b *browser) useCode(code string) *browser {
	b.t.Helper()
	return b.open("/data").press("Use code", "code="+code)
}

// scan reads the QR code that the page shows.
func (b *browser) scan() string {
	b.t.Helper()
	image, err := png.Decode(strings.NewReader(b.tab(b.attr("#live-code img", "src")).last.body))
	require.NoError(b.t, err)
	link, err := qr.Decode(image)
	require.NoError(b.t, err)
	return link
}

// copied is another browser with this one's cookies as they are now.
func (b *browser) copied() *browser {
	twin := *b
	twin.client.Jar, _ = cookiejar.New(nil) // it never fails
	for _, cookie := range b.client.Jar.Cookies(b.url) {
		cookie.Path = "/"
		twin.client.Jar.SetCookies(b.url, []*http.Cookie{cookie})
	}
	return &twin
}

// loseAnswer sends a form with the browser's cookies, and keeps nothing of the answer.
func (b *browser) loseAnswer(s submission) {
	lost := b.copied()
	lost.exchange(lost.request(b.t.Context(), s))
}

func TestACodeMakesANewBrowserTheSamePlayer(t *testing.T) {
	inBothModes(t, func(t *testing.T, s *site, b *browser) {
		code := b.twoPlayers("44").getCode()
		assert.Contains(t, b.text(), views.DeviceCode{Digits: code}.Spaced())
		s.restart()
		time.Sleep(codeLife - time.Second)

		arabic := strings.Map(func(r rune) rune { return r - '0' + '٠' }, code[6:])
		phone := s.browser(b.scripted).open("/").press("Save", "theme=dark")
		phone.useCode(" " + code[:6] + " – " + arabic).expectNotice(views.CodeAccepted)
		phone.follow("Play").press("Resume").drop("5").expect("445", "playing")
		b.open("/").press("Resume").drop("3").expect("4453", "playing")
		assert.Contains(t, b.open("/data").text(), "Your last code was used.")
		assert.False(t, b.has("[data-code]"))
		assert.NotContains(t, s.logged.String(), code)
	})
}

func TestTwoPlayersAreJoinedOnlyAfterAQuestion(t *testing.T) {
	inBothModes(t, func(t *testing.T, s *site, b *browser) {
		owner := s.browser(false).open("/").twoPlayers(firstWins).press("Play again").drop("77")
		code := owner.getCode()
		sibling := s.browser(false).useCode(b.twoPlayers(secondWins).press("Play again").drop(secondWins).press("Play again").drop("44").getCode())
		assert.False(t, s.writes(func() { b.useCode(code).reload() }))
		assert.Regexp(t, "other device 1 finished game .* this browser 2 finished games .* This browser’s round and settings stay.* will hold all of it", b.text())
		assert.Equal(t, map[string]int{"local-second": 2}, b.stats())

		confirm := b.form("Confirm")
		b.send(confirm).expectNotice(views.CodeAccepted).send(confirm).expectNotice(views.CodeAccepted)
		for _, each := range []*browser{b, sibling, owner} {
			assert.Equal(t, map[string]int{"local-first": 1, "local-second": 2}, each.stats())
			assert.Equal(t, 4, each.history().Length(), "the other round is listed too")
			each.open("/").expect("44", "paused")
		}

		owner.open("/data").press("Delete all")
		var left int
		require.NoError(t, s.database().QueryRow(`SELECT count(*) FROM players`).Scan(&left))
		assert.Zero(t, left, "nothing was left behind")
	})
}

func TestABrowserWithNoProgressTakesNoOtherAlong(t *testing.T) {
	onSite(t, Options{}, func(t *testing.T, s *site) {
		library, owner := s.browser(false), s.browser(false).open("/").twoPlayers(firstWins)
		stranger, key := s.browser(false).useCode(library.getCode()), library.getKey()
		assert.Equal(t, map[string]int{"local-first": 1}, library.useCode(owner.getCode()).stats())
		assert.Empty(t, stranger.stats())
		assert.Empty(t, s.browser(false).useCode(key).expectNotice(views.CodeAccepted).stats())
	})
}

func TestACodeLeadsToItsMatch(t *testing.T) {
	inBothModes(t, func(t *testing.T, s *site, b *browser) {
		host, _ := s.match(b)
		path := host.url.Path
		code := host.post("/data/code", "match="+strings.TrimPrefix(path, "/m/")).attr("[data-code]", "data-code")
		assert.Equal(t, path, host.attr("#to-match", "href"))
		second := s.browser(b.scripted).open("/data")
		use := second.form("Use code", "code="+code)
		assert.Equal(t, path, second.send(use).send(use).url.Path)
		second.drop("4").expect("4", "playing")

		assert.False(t, host.post("/data/code", "match=//elsewhere.example").has("#to-match"))
	})
}

func TestTheQRCodesLinkChangesNothingUntilItIsConfirmed(t *testing.T) {
	inBothModes(t, func(t *testing.T, s *site, b *browser) {
		code := b.twoPlayers(firstWins).getCode()
		link, phone := b.scan(), s.browser(b.scripted)
		assert.False(t, s.writes(func() { phone.open(link).reload() }))
		assert.Empty(t, phone.stats())
		assert.NotContains(t, phone.text(), "will hold all")

		phone.tab("/").drop("4")
		assert.Contains(t, phone.press("Confirm").text(), "will hold all", "progress made since the page was drawn")
		assert.Equal(t, map[string]int{"local-first": 1}, phone.press("Confirm").stats())

		s.browser(false).open(link).expectNotice(views.CodeUsed)
		assert.NotContains(t, s.logged.String(), code)
		b.open("/data/qr.png").expectProblem(http.StatusNotFound)

		b.getCode()
		s.browser(false).useCode(b.scan()).expectNotice(views.CodeAccepted)
	})
}

func TestAnAddressIsNoWayToGuess(t *testing.T) {
	inBothModes(t, func(_ *testing.T, s *site, b *browser) {
		code := b.getCode()
		for _, forged := range []string{code, code + ".", code + "." + strings.Repeat("0", 24)} {
			s.browser(false).open(views.TicketPath(forged)).expectNotice(views.CodeWrong)
		}
	})
}

func TestACodeThatCannotBeUsedSaysWhyAndChangesNothing(t *testing.T) {
	inBothModes(t, func(t *testing.T, s *site, b *browser) {
		owner := s.browser(b.scripted)
		expired := owner.getCode()
		time.Sleep(codeLife)
		assert.Contains(t, owner.reload().text(), "Your last code has expired.")
		used := owner.getCode()
		s.browser(false).useCode(used)
		replaced, cancelled := owner.getCode(), owner.getCode()
		assert.Contains(t, owner.press("Cancel").text(), "Your last code was cancelled.")
		own := b.twoPlayers(firstWins).getCode()

		for code, notice := range map[string]views.Notice{
			expired: views.CodeExpired, used: views.CodeUsed, replaced: views.CodeCancelled, cancelled: views.CodeCancelled,
			own: views.CodeOwn, wrongCode: views.CodeWrong, "123 456": views.CodeMalformed, markup: views.CodeMalformed,
		} {
			assert.False(t, s.writes(func() { b.useCode(code).expectNotice(notice) }), notice)
			assert.Equal(t, code, b.attr("#code[aria-invalid]", "value"))
		}
		assert.Equal(t, map[string]int{"local-first": 1}, b.stats())

		blocked := s.browser(b.scripted)
		blocked.client.Jar = nil
		blocked.useCode(own).expectNotice(views.NeedsCookies).press("Get a code").expectNotice(views.NeedsCookies)
		repair := s.fillDisk()
		newcomer := s.browser(b.scripted).useCode(own).expectNotice(views.NotSaved)
		repair()
		newcomer.press("Use code").expectNotice(views.CodeAccepted)
	})
}

func TestACodeWhoseAnswerIsLostCanBeSentAgain(t *testing.T) {
	inBothModes(t, func(t *testing.T, s *site, b *browser) {
		owner := s.browser(false).open("/").twoPlayers(firstWins)
		newcomer := s.browser(b.scripted).open("/data")
		for tab, form := range map[*browser]func() submission{
			newcomer: func() submission { return newcomer.form("Use code", "code="+owner.getCode()) },
			b:        func() submission { return b.drop("4").useCode(owner.getCode()).form("Confirm") },
		} {
			sent := form()
			tab.loseAnswer(sent)
			time.Sleep(codeLife)
			tab.send(sent).expectNotice(views.CodeAccepted)
			assert.False(t, tab.has(".refused, [aria-invalid]"))
			assert.Equal(t, map[string]int{"local-first": 1}, tab.stats())
			tab.press("Detach").send(sent).expectNotice(views.CodeUsed)
		}
	})
}

func TestGettingAndCancellingACodeHappenOnce(t *testing.T) {
	inBothModes(t, func(t *testing.T, _ *site, b *browser) {
		shown := func() string { return b.page.Find("[data-code]").AttrOr("data-code", "none") }
		get := b.open("/data").form("Get a code")
		b.send(get)
		first, cancel := shown(), b.form("Cancel")
		b.send(get)
		assert.Equal(t, first, shown())
		b.send(cancel).send(cancel).send(get)
		assert.Equal(t, "none", shown())

		second := b.getCode()
		b.send(cancel).send(get)
		assert.Equal(t, second, shown())
		assert.NotEqual(t, first, second)
	})
}

func TestOnlyWrongCodesAreLimitedAndTheyLockNobodyOut(t *testing.T) {
	onSite(t, Options{RateLimit: 100}, func(t *testing.T, s *site) {
		owner, school := s.browser(false), "2001:db8:1::1"
		guess := func(ip string) error { return s.Limits.Guesses.Try(ip, s.Now(), func() bool { return true }) }
		for range 29 {
			require.NoError(t, guess(school))
		}
		for range 3 {
			s.browserAt(school).useCode(owner.getCode()).expectNotice(views.CodeAccepted)
		}
		code, pupil := owner.getCode(), s.browserAt("2001:db8:1:ffff::1")
		pupil.useCode(wrongCode).expectNotice(views.CodeWrong)
		assert.Contains(t, pupil.useCode(code).text(), "from your network, so nothing changed. Try again in 10 seconds")
		assert.Equal(t, []any{http.StatusTooManyRequests, "10"}, []any{pupil.last.status, pupil.last.header.Get("Retry-After")})
		time.Sleep(10 * time.Second)
		pupil.press("Use code").expectNotice(views.CodeAccepted)

		code, key := owner.getCode(), owner.tab("/").getKey()
		for network := 2; guess(fmt.Sprintf("2001:db8:%x::1", network)) == nil; {
			network++
		}
		phone := s.browserAt("192.0.2.3").useCode(code)
		assert.Contains(t, phone.text(), "Too many codes are being tried on this server")
		phone.open(owner.scan()).press("Confirm").expectNotice(views.CodeAccepted)
		s.browserAt(school).useCode(key).expectNotice(views.CodeAccepted)
	})
}
