package web

import (
	"crypto/hmac"
	"crypto/sha256"
	"errors"
	"fmt"
	"net/http"

	"github.com/gorilla/securecookie"
	"github.com/gorilla/sessions"
	"github.com/labstack/echo/v4"
)

// The cookie is a stored format: its names, and that it signs nothing but the id, never change.
const (
	// firstCookie is release 1's name for it, which is still read.
	firstCookie = "fourinarow"
	idKey       = "id"
	// CookieMaxAge, in seconds, is the most that browsers allow. Each visit renews it.
	CookieMaxAge = 400 * 24 * 60 * 60
)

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

// Read gives no id for a cookie that is missing or not ours: that is a new visitor.
func (c Cookies) Read(r *http.Request) (id string, missing bool) {
	missing = true
	for _, name := range []string{c.Name, firstCookie} {
		session, err := c.store.New(r, name)
		if id, _ = session.Values[idKey].(string); id != "" {
			return id, false
		}
		missing = missing && err == nil
	}
	return "", missing
}

func (c Cookies) write(ctx echo.Context, id string) error {
	options := *c.store.Options
	options.Secure = ctx.Scheme() == "https"
	session := sessions.NewSession(c.store, c.Name)
	session.Options, session.Values[idKey] = &options, id
	return c.store.Save(ctx.Request(), ctx.Response(), session)
}

// dropFirst removes release 1's cookie, unless it belongs to another server on this host.
func (c Cookies) dropFirst(ctx echo.Context) {
	if session, _ := c.store.New(ctx.Request(), firstCookie); session.Values[idKey] != nil {
		ctx.SetCookie(&http.Cookie{Name: firstCookie, Path: "/", MaxAge: -1, Secure: ctx.Scheme() == "https"})
	}
}

// Sign gives 32 bytes that only this server can derive from the text. Its first word names their purpose.
func (c Cookies) Sign(format string, args ...any) []byte {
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

// EncodeField signs a value for a hidden field of that name.
func (c Cookies) EncodeField(name string, value any) (string, error) {
	return c.fields.Encode(name, value)
}

// DecodeField reads into value what EncodeField has signed.
func (c Cookies) DecodeField(name, token string, value any) error {
	return c.fields.Decode(name, token, value)
}
