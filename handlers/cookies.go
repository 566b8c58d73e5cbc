package handlers

import (
	"crypto/hmac"
	"crypto/sha256"
	"errors"
	"fmt"
	"net/http"

	"github.com/gorilla/securecookie"
	"github.com/gorilla/sessions"
	"github.com/labstack/echo/v4"

	"fourinarow/engine/player"
	"fourinarow/views"
)

// The cookie is a stored format: its names, and that it signs nothing but the id, never change.
const (
	// firstCookie is release 1's name for it, which is still read.
	firstCookie = "fourinarow"
	idKey       = "id"
	// cookieLife, in seconds, is the most that browsers allow. Each visit renews it.
	cookieLife = 400 * 24 * 60 * 60
)

// cookies signs what browsers hold: the session cookie, and rounds that cannot be saved.
type cookies struct {
	// name is the database's own: cookies ignore ports, so two servers on one host share a jar.
	name   string
	key    []byte
	store  *sessions.CookieStore
	rounds *securecookie.SecureCookie
}

func newCookies(key []byte) cookies {
	// The codecs set no age of their own: only the browser ever expires a player.
	codec := securecookie.New(key, nil).MaxAge(0).SetSerializer(idSerializer{})
	digest := sha256.Sum256(key)
	return cookies{
		name: fmt.Sprintf("%s-%x", firstCookie, digest[:4]),
		key:  key,
		store: &sessions.CookieStore{
			Codecs:  []securecookie.Codec{codec},
			Options: &sessions.Options{Path: "/", MaxAge: cookieLife, HttpOnly: true, SameSite: http.SameSiteLaxMode},
		},
		rounds: securecookie.New(key, nil).MaxAge(0).MaxLength(8 << 10).SetSerializer(securecookie.JSONEncoder{}),
	}
}

// read gives no id for a cookie that is missing or not ours: that is a new visitor.
func (c cookies) read(r *http.Request) (id string, missing bool) {
	missing = true
	for _, name := range []string{c.name, firstCookie} {
		session, err := c.store.New(r, name)
		if id, _ = session.Values[idKey].(string); id != "" {
			return id, false
		}
		missing = missing && err == nil
	}
	return "", missing
}

func (c cookies) write(ctx echo.Context, id string) error {
	options := *c.store.Options
	options.Secure = ctx.Scheme() == "https"
	session := sessions.NewSession(c.store, c.name)
	session.Options, session.Values[idKey] = &options, id
	return c.store.Save(ctx.Request(), ctx.Response(), session)
}

// dropFirst removes release 1's cookie, unless it belongs to another server on this host.
func (c cookies) dropFirst(ctx echo.Context) {
	if session, _ := c.store.New(ctx.Request(), firstCookie); session.Values[idKey] != nil {
		ctx.SetCookie(&http.Cookie{Name: firstCookie, Path: "/", MaxAge: -1, Secure: ctx.Scheme() == "https"})
	}
}

// sign gives 32 bytes that only this server can derive from the text. Its first word names their purpose.
func (c cookies) sign(format string, args ...any) []byte {
	mac := hmac.New(sha256.New, c.key)
	fmt.Fprintf(mac, format, args...)
	return mac.Sum(nil)
}

// idSerializer writes a session as its id alone, which is far cheaper to read than gob.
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

// unsavedRound travels in a hidden field. It is never merged back into the database.
type unsavedRound struct {
	Player player.Player
	Why    views.Saving
}

func (c cookies) signRound(round unsavedRound) (string, error) {
	return c.rounds.Encode("round", round)
}

func (c cookies) readRound(token string) (round unsavedRound, err error) {
	err = c.rounds.Decode("round", token, &round)
	return round, err
}
