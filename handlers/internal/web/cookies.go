package web

import (
	"crypto/hmac"
	"crypto/sha256"
	"errors"
	"fmt"
	"net/http"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/gorilla/securecookie"
	"github.com/gorilla/sessions"
	"github.com/labstack/echo/v4"
)

// The cookie is a stored format. It signs "PLAYER.DEVICE.ISSUED": two random ids, and the time in seconds since 1970.
// One of release 1 or 2 signs the player's id alone.
const (
	// firstCookie is release 1's name for it, which is still read.
	firstCookie = "fourinarow"
	idKey       = "id"
	// CookieMaxAge, in seconds, is the most that browsers allow.
	CookieMaxAge = 400 * 24 * 60 * 60
	// signedOutCookie has offline-store.js erase the browser's storage, and then this cookie.
	// Clear-Site-Data would do so only over https.
	signedOutCookie = "fourinarow-signed-out"
)

// session is what the cookie holds.
type session struct {
	player, device string
	issued         time.Time
}

// Cookies signs what browsers hold: the session cookie, and rounds that cannot be saved.
type Cookies struct {
	// Name is the database's own: cookies ignore ports, so two servers on one host share a jar.
	Name   string
	key    []byte
	store  *sessions.CookieStore
	fields *securecookie.SecureCookie
}

// NewCookies signs with the key of a database.
func NewCookies(key []byte) Cookies {
	// The codecs set no age of their own: only the browser ever expires a player.
	codec := securecookie.New(key, nil).MaxAge(0).SetSerializer(idSerializer{})
	digest := sha256.Sum256(key)
	return Cookies{
		Name: fmt.Sprintf("%s-%x", firstCookie, digest[:4]),
		key:  key,
		store: &sessions.CookieStore{
			Codecs:  []securecookie.Codec{codec},
			Options: &sessions.Options{Path: "/", MaxAge: CookieMaxAge, HttpOnly: true, SameSite: http.SameSiteLaxMode},
		},
		fields: securecookie.New(key, nil).MaxAge(0).MaxLength(8 << 10).SetSerializer(securecookie.JSONEncoder{}),
	}
}

// read finds the cookie missing, foreign or unchecked.
func (c Cookies) read(r *http.Request) (s session, state cookieState) {
	for _, name := range []string{c.Name, firstCookie} {
		stored, err := c.store.New(r, name)
		if text, _ := stored.Values[idKey].(string); text != "" {
			var rest, issued string
			s.player, rest, _ = strings.Cut(text, ".")
			s.device, issued, _ = strings.Cut(rest, ".")
			seconds, _ := strconv.ParseInt(issued, 10, 64) // a legacy cookie has none
			s.issued = time.Unix(seconds, 0)
			return s, unchecked
		} else if err != nil {
			state = foreign
		}
	}
	return s, state
}

// write also removes release 1's cookie, unless that belongs to another server on this host.
func (c Cookies) write(ctx echo.Context, s session) error {
	options := *c.store.Options
	options.Secure = ctx.Scheme() == "https"
	header := ctx.Response().Header() // a request that swaps its cookie may go on to sign it out
	header[echo.HeaderSetCookie] = slices.DeleteFunc(header[echo.HeaderSetCookie], func(line string) bool { return strings.HasPrefix(line, c.Name+"=") })
	if first, _ := c.store.New(ctx.Request(), firstCookie); first.Values[idKey] != nil {
		ctx.SetCookie(&http.Cookie{Name: firstCookie, Path: "/", MaxAge: -1, Secure: options.Secure})
	}
	stored := sessions.NewSession(c.store, c.Name)
	stored.Options, stored.Values[idKey] = &options, fmt.Sprintf("%s.%s.%d", s.player, s.device, s.issued.Unix())
	return c.store.Save(ctx.Request(), ctx.Response(), stored)
}

func (Cookies) markSignedOut(ctx echo.Context) {
	ctx.SetCookie(&http.Cookie{
		Name: signedOutCookie, Value: "true", Path: "/", MaxAge: CookieMaxAge, Secure: ctx.Scheme() == "https", SameSite: http.SameSiteLaxMode,
	})
}

// Sign gives 32 bytes that only this server can derive from the text. Its first word names their purpose.
func (c Cookies) Sign(format string, args ...any) []byte {
	mac := hmac.New(sha256.New, c.key)
	fmt.Fprintf(mac, format, args...)
	return mac.Sum(nil)
}

// idSerializer writes a session as one string, which is far cheaper to read than gob.
type idSerializer struct{}

var errNotASession = errors.New("not a session")

func (idSerializer) Serialize(src any) ([]byte, error) {
	values, _ := src.(map[any]any)
	id, ok := values[idKey].(string)
	if !ok {
		return nil, errNotASession
	}
	return []byte(id), nil
}

func (idSerializer) Deserialize(src []byte, dst any) error {
	values, ok := dst.(*map[any]any)
	if !ok {
		return errNotASession
	}
	(*values)[idKey] = string(src)
	return nil
}

// EncodeField signs a value for a hidden field of that name.
func (c Cookies) EncodeField(name string, value any) (string, error) {
	return c.fields.Encode(name, value)
}

// DecodeField reads into value what EncodeField has signed.
func (c Cookies) DecodeField(name, token string, value any) error {
	return c.fields.Decode(name, token, value)
}
