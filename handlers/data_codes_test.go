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

	"fourinarow/engine/pairing"
	"fourinarow/handlers/internal/limit"
	"fourinarow/views"
)

const wrongCode = "000 000 000 000"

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

// loseAnswer sends a form with the browser's cookies, and keeps nothing of the answer.
func (b *browser) loseAnswer(s submission) {
	lost := *b
	lost.client.Jar, _ = cookiejar.New(nil) // it never fails
	lost.client.Jar.SetCookies(b.url, b.client.Jar.Cookies(b.url))
	lost.exchange(lost.request(b.t.Context(), s))
}

func TestACodeMakesANewBrowserTheSamePlayer(t *testing.T) {
	inBothModes(t, func(t *testing.T, s *site, b *browser) {
		code := b.twoPlayers("44").getCode()
		assert.Contains(t, b.text(), pairing.Digits(code).Spaced())
		s.restart()
		time.Sleep(pairing.Life - time.Second)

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

func TestProgressIsLeftBehindOnlyAfterAWarning(t *testing.T) {
	inBothModes(t, func(t *testing.T, s *site, b *browser) {
		code := s.browser(false).open("/").twoPlayers(firstWins).getCode()
		sibling := s.browser(false).useCode(b.twoPlayers(secondWins).press("Play again").drop(secondWins).getCode())
		assert.False(t, s.writes(func() { b.useCode(code).reload() }))
		assert.Regexp(t, "other device 1 finished game .* this browser 2 finished games .* left behind, not merged", b.text())
		assert.Equal(t, map[string]int{"local-second": 2}, b.stats())

		b.press("Confirm").expectNotice(views.CodeAccepted)
		assert.Equal(t, map[string]int{"local-first": 1}, b.stats())
		assert.Equal(t, map[string]int{"local-second": 2}, sibling.stats())
		sibling.useCode(code).expectNotice(views.CodeUsed)
	})
}

func TestTheQRCodesLinkChangesNothingUntilItIsConfirmed(t *testing.T) {
	inBothModes(t, func(t *testing.T, s *site, b *browser) {
		code := b.twoPlayers(firstWins).getCode()
		link, phone := b.scan(), s.browser(b.scripted)
		assert.False(t, s.writes(func() { phone.open(link).reload() }))
		assert.Empty(t, phone.stats())
		assert.NotContains(t, phone.text(), "left behind")

		phone.tab("/").drop("4")
		assert.Contains(t, phone.press("Confirm").text(), "left behind", "progress made since the page was drawn")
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
		time.Sleep(pairing.Life)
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
			assert.Empty(t, tab.stats())
			time.Sleep(pairing.Life)
			tab.send(sent).expectNotice(views.CodeAccepted).send(sent).expectNotice(views.CodeDone)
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

func TestTypedCodesAreLimitedWithoutLockingOthersOut(t *testing.T) {
	onSite(t, Options{RateLimit: 100}, func(t *testing.T, s *site) {
		owner := s.browser(false)
		// exhaust has a network guess until it is refused, each time from another of its addresses.
		exhaust := func(network int) (guesses int) {
			for ; ; guesses++ {
				if s.Limits.Guesses.Take(networkOf(fmt.Sprintf("2001:db8:%x:%x::1", network, guesses)), s.Now()) != nil {
					return guesses
				}
			}
		}
		assert.Equal(t, 30, exhaust(1))
		code := owner.getCode()
		stranger := s.browserAt("2001:db8:1:ffff::1").open("/data")
		shared := func() float64 { return s.Limits.AllGuesses.Tokens("", s.Now()) }
		s.browserAt("192.0.2.2").useCode(wrongCode).expectNotice(views.CodeWrong)
		for range 3 {
			assert.Contains(t, stranger.press("Use code", "code="+code).text(), "from your network, so nothing changed. Try again in 10 seconds")
			assert.Equal(t, []any{http.StatusTooManyRequests, "10"}, []any{stranger.last.status, stranger.last.header.Get("Retry-After")})
		}
		assert.InDelta(t, 999, shared(), 0, "what its own limit refuses costs the others nothing")
		time.Sleep(10 * time.Second)
		stranger.press("Use code").expectNotice(views.CodeAccepted)

		code = owner.getCode()
		for shared() >= 1 {
			require.NoError(t, s.Limits.AllGuesses.Take("", s.Now()))
		}
		phone := s.browserAt("192.0.2.3").useCode(code)
		assert.Contains(t, phone.text(), "Too many codes are being tried on this server")
		phone.open(owner.scan()).press("Confirm").expectNotice(views.CodeAccepted)
	})
}

// docs/data.md works the odds out from these.
func TestTheGuessesThatFitInACodesLife(t *testing.T) {
	limits, start := limit.NewRates(1_000_000), time.Now()
	for want, limiter := range map[int]*limit.Limiter{90: limits.Guesses, 7000: limits.AllGuesses} {
		guesses := 0
		for elapsed := time.Duration(0); elapsed <= pairing.Life; elapsed += time.Second {
			for limiter.Take("", start.Add(elapsed)) == nil {
				guesses++
			}
		}
		assert.InDelta(t, want, guesses, 1)
	}
}
