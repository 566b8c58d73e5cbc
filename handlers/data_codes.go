package handlers

import (
	"crypto/hmac"
	"errors"
	"fmt"
	"net/http"
	"net/netip"
	"strings"

	"fourinarow/engine/pairing"
	"fourinarow/handlers/internal/limit"
	"fourinarow/handlers/internal/web"
	"fourinarow/views"
	"fourinarow/views/i18n"
)

// A ticket is a code's digits with the server's signature. Only a QR code and the page that asks for
// confirmation give one out, so it is never a guess, and works however many guesses strangers make.

func (a *dataArea) ticket(digits pairing.Digits) string {
	return fmt.Sprintf("%s.%x", digits, a.Cookies.Sign("ticket %s", digits)[:12])
}

// readTicket takes a ticket, or the whole link that holds one.
func (a *dataArea) readTicket(text string) (digits pairing.Digits, ok bool) {
	if _, inLink, isLink := strings.Cut(text, views.TicketPath("")); isLink {
		text = inLink
	}
	text = strings.TrimSpace(text)
	unsigned, _, _ := strings.Cut(text, ".")
	return pairing.Digits(unsigned), hmac.Equal([]byte(text), []byte(a.ticket(pairing.Digits(unsigned))))
}

// showTicket is where a QR code leads. It looks up nothing that the server has not signed.
func (a *dataArea) showTicket(r *request) error {
	digits, signed := a.readTicket(r.Form.Get("code"))
	if !signed {
		return a.refuseCode(r, pairing.ErrWrong, "")
	}
	offer, err := a.findOffer(r, digits)
	if err != nil {
		return a.refuseCode(r, err, "")
	}
	r.markBrowser()
	return r.SendPage(http.StatusOK, views.ConfirmCode(offer), offer.Settings)
}

// useCode answers Use code and Confirm. A browser with progress must have been shown the warning.
func (a *dataArea) useCode(r *request) error {
	digits, err := a.readCode(r)
	var offer views.Offer
	if err == nil {
		offer, err = a.findOffer(r, digits)
	}
	if err == nil && offer.Here.Any && r.Form.Get("warned") != r.who() {
		return r.Leave(views.TicketPath(offer.Ticket))
	}
	var id string
	if err == nil {
		id, err = a.Store.UseCode(r.Ctx(), digits, r.taker(), a.Now())
	}
	if err == nil {
		err = r.SwitchPlayer(id)
	}
	if err == nil || errors.Is(err, pairing.ErrDone) || r.Form.Has("warned") {
		return a.startOver(r, views.CodeAccepted, err)
	}
	return a.refuseCode(r, err, r.Form.Get("code"))
}

// readCode counts typed digits as a guess, right or wrong.
func (a *dataArea) readCode(r *request) (pairing.Digits, error) {
	if r.Cookieless {
		return "", web.ErrNeedsCookies
	}
	if digits, signed := a.readTicket(r.Form.Get("code")); signed {
		return digits, nil
	}
	digits, err := pairing.Parse(r.Form.Get("code"))
	if err != nil {
		return "", err
	}
	// A network that is past its own limit takes nothing from what all share.
	if limited, over := errors.AsType[limit.Error](a.Limits.Guesses.Take(networkOf(r.RealIP()), a.Now())); over {
		return "", tooManyGuesses(i18n.Say("data.tries").Count(limited.Seconds()), limited)
	}
	if limited, over := errors.AsType[limit.Error](a.Limits.AllGuesses.Take("", a.Now())); over {
		return "", tooManyGuesses(i18n.Say("data.crowded"), limited)
	}
	return digits, nil
}

func tooManyGuesses(text i18n.Message, limited limit.Error) error {
	return web.Problem(http.StatusTooManyRequests, i18n.Say("problem.limit"), text, limited.Seconds())
}

// networkOf takes an IPv6 address for its whole /48, since one person can have that many for the asking.
func networkOf(ip string) string {
	if addr := limit.Client(ip); addr.Is6() {
		return netip.PrefixFrom(addr, 48).Masked().Addr().String()
	}
	return ip
}

// findOffer is what using the code would do, or why it would be refused.
func (a *dataArea) findOffer(r *request, digits pairing.Digits) (offer views.Offer, err error) {
	code, err := a.Store.Code(digits)
	if err == nil {
		err = code.Use(r.taker(), a.Now()) // on a copy
	}
	if err != nil {
		return offer, err
	}
	offer = views.Offer{Ticket: a.ticket(digits), Who: r.who(), Settings: a.Viewer(r.ID).Settings}
	if offer.Here, err = a.Store.Progress(r.ID); err == nil {
		offer.There, err = a.Store.Progress(code.Player)
	}
	return offer, err
}

// refuseCode answers in place, so that what was typed is kept without passing through an address.
func (a *dataArea) refuseCode(r *request, refusal error, typed string) error {
	status, why := http.StatusOK, i18n.Message{}
	if limited, ok := errors.AsType[web.ProblemError](refusal); ok && !r.HTMX() {
		status, why = limited.Status, limited.Text
		r.Response().Header().Set("Retry-After", fmt.Sprint(limited.RetryAfter))
		refusal = nil
	}
	notice, err := a.noticeFor(refusal, "")
	if err != nil {
		return err
	}
	page, err := a.describe(r)
	if err != nil {
		return err
	}
	if page.Notice = notice; r.Request().Method == http.MethodPost {
		if why.Empty() {
			why = notice.Message()
		}
		page.Notice, page.Typed, page.Refusal = "", strings.ToValidUTF8(typed, ""), why
	}
	return r.SendPage(status, views.Data(page), page.Player.Settings)
}
