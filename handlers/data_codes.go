package handlers

import (
	"cmp"
	"crypto/rand"
	"errors"
	"fmt"
	"net/http"
	"strings"

	"fourinarow/db"
	"fourinarow/handlers/internal/devicecode"
	"fourinarow/handlers/internal/limit"
	"fourinarow/handlers/internal/web"
	"fourinarow/views"
	"fourinarow/views/i18n"
)

var errKeyWrong = errors.New("there is no such recovery key")

func (a *dataArea) secrets() devicecode.Signer { return a.Cookies.Sign }

// makeCode gives the code the match that the form names, to which it then leads.
func (a *dataArea) makeCode(r *request) error {
	link, err := r.Form.Get("match"), r.ensureDevice()
	if err == nil && link != "" {
		if _, err = a.Store.Match(link); errors.Is(err, db.ErrNotFound) {
			link, err = "", nil
		}
	}
	if err == nil {
		err = a.Store.MakeCode(r.Ctx(), r.DeviceID(), a.secrets().NewCode(r.DeviceID(), cmp.Or(r.Form.Get("nonce"), rand.Text())), link, a.Now())
	}
	return a.leadToCode(r, err)
}

func (a *dataArea) cancelCode(r *request) error {
	made, ok := parseBegan(r.Form.Get("made"))
	err := r.samePlayer()
	if err == nil && !ok {
		err = errNotUnderstood
	}
	if err == nil {
		err = a.Store.CancelCode(r.Ctx(), r.ID, made, a.Now())
	}
	return a.leadToCode(r, err)
}

// leadToCode shows the player's code as it now stands, or else why nothing changed.
func (a *dataArea) leadToCode(r *request, err error) error {
	if err != nil {
		return a.leaveForData(r, "", err)
	}
	return r.SeeOther("/data", map[string]string{"watch": "0"})
}

func (a *dataArea) showQRCode(r *request) error {
	code, err := a.Store.LatestCode(r.ID)
	if err != nil {
		return err
	}
	if code.State(a.Now()) != db.CodeLive {
		return web.ErrNoPage
	}
	return r.SendQRCode(views.TicketPath(a.secrets().Ticket(code.Digits)))
}

// secret is a code or a recovery key, and where it leads.
type secret struct {
	digits string
	kind   devicecode.Kind
	owner  string
	link   string // of a match
}

// findSecret looks up the form's code or key. The error says why using it would change nothing.
func (a *dataArea) findSecret(r *request) (s secret, err error) {
	if s.digits, s.kind, err = a.secrets().Read(r.Form.Get("code")); err != nil {
		return s, err
	}
	var code db.Code
	lookUp := func() (wrong bool) {
		code, err = a.Store.Code(s.digits)
		return errors.Is(err, db.ErrCodeWrong)
	}
	switch s.kind {
	case devicecode.Key:
		if s.owner, err = a.Store.KeyOwner(s.digits); errors.Is(err, db.ErrCodeWrong) {
			err = errKeyWrong
		}
		return s, err
	case devicecode.Ticket:
		lookUp()
	case devicecode.Code:
		if limited := a.Limits.Guesses.Try(r.RealIP(), a.Now(), lookUp); limited != nil {
			return s, tooManyGuesses(limited)
		}
	}
	if s.owner, s.link = code.Player, code.Link; err != nil {
		return s, err
	}
	return s, code.Check(r.ID, a.Now())
}

func tooManyGuesses(err error) error {
	limited, _ := errors.AsType[limit.Error](err)
	text := i18n.Say("data.tries").Count(limited.Seconds())
	if errors.Is(err, limit.ErrCrowded) {
		text = i18n.Say("data.crowded")
	}
	return web.Problem(http.StatusTooManyRequests, i18n.Say("problem.limit"), text, limited.Seconds())
}

// showTicket is where a QR code leads. It looks up nothing that the server has not signed.
func (a *dataArea) showTicket(r *request) error {
	if _, kind, _ := a.secrets().Read(r.Form.Get("code")); kind != devicecode.Ticket {
		return a.refuseCode(r, db.ErrCodeWrong)
	}
	s, err := a.findSecret(r)
	if err != nil {
		return a.refuseCode(r, err)
	}
	return a.askFirst(r, s)
}

// askFirst shows what signing in would do.
func (a *dataArea) askFirst(r *request, s secret) error {
	here, hereErr := a.Store.Progress(r.ID)
	there, thereErr := a.Store.Progress(s.owner)
	if err := errors.Join(hereErr, thereErr); err != nil {
		return err
	}
	page := views.SignInData{
		Secret: s.digits, IsKey: s.kind == devicecode.Key, Who: r.who(), Settings: a.Viewer(r.ID).Settings,
		Here: views.PlayerSummary(here), There: views.PlayerSummary(there), HereKeeps: here.Outweighs(there),
	}
	if !page.IsKey {
		page.Secret = a.secrets().Ticket(s.digits)
	}
	return r.SendPage(http.StatusOK, views.ConfirmSignIn(page), page.Settings)
}

// useCode answers Use code and Confirm. A browser with progress must have been asked.
func (a *dataArea) useCode(r *request) error {
	if r.Cookieless {
		return a.refuseCode(r, web.ErrNeedsCookies)
	}
	s, err := a.findSecret(r)
	if err == nil && s.owner != r.ID {
		err = a.signIn(r, s)
	}
	switch done := err == nil || errors.Is(err, db.ErrCodeDone); {
	case errors.Is(err, db.ErrUnconfirmed) && s.kind == devicecode.Key:
		return a.askFirst(r, s) // a key lasts, so it must pass through no address
	case errors.Is(err, db.ErrUnconfirmed):
		return r.Leave(views.TicketPath(a.secrets().Ticket(s.digits)))
	case done && s.link != "":
		return r.Leave("/m/" + s.link)
	case done:
		return a.leaveForData(r, views.CodeAccepted, nil)
	case r.Form.Has("warned"):
		return a.leaveForData(r, "", err)
	default:
		return a.refuseCode(r, err)
	}
}

// signIn counts no new player, since a newcomer's row goes again at once.
func (a *dataArea) signIn(r *request, s secret) error {
	if err := r.SaveDevice(); err != nil {
		return err
	}
	use := a.Store.UseCode
	if s.kind == devicecode.Key {
		use = a.Store.UseKey
	}
	done, err := use(r.Ctx(), s.digits, db.SignIn{Device: r.DeviceID(), Confirmed: r.Form.Get("warned") == r.who(), Now: a.Now()})
	if err != nil {
		return err
	}
	a.EndSignedOutStreams(r.ID, s.owner)
	a.matches.live.Changed(done.Links...)
	r.SwitchPlayer(done.Player)
	return nil
}

// refuseCode answers in place, so that what was typed is kept without passing through an address.
func (a *dataArea) refuseCode(r *request, refusal error) error {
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
	page, err := a.accountData(r)
	if err != nil {
		return err
	}
	if page.Notice = notice; r.Request().Method == http.MethodPost {
		if why.Empty() {
			why = notice.Message()
		}
		page.Notice, page.Typed, page.Refusal = "", strings.ToValidUTF8(r.Form.Get("code"), ""), why
	}
	return r.SendPage(status, views.Data(page), page.Settings)
}
