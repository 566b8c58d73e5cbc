// Package webtest is the HTTP client of the tests and of cmd/loadgen. It sends what a browser would, through htmx or
// as plain forms.
//
// [FormOf] and [Swap] work on a parsed page, for tests of what a page offers. The client's own methods
// play the game by its documented fields and parse nothing, which would cost more than the server spends on a move.
package webtest

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"net/http"
	"net/url"
	"strings"

	"github.com/klauspost/compress/gzip"
)

// ErrUnanswered marks a request that got no whole answer. It may or may not have taken effect.
var ErrUnanswered = errors.New("no answer")

// Client is one browser with one page open.
type Client struct {
	Site      string // such as "http://127.0.0.1:8080"
	Transport http.RoundTripper
	Jar       http.CookieJar // if nil, Get, Post and Submit keep the player's cookie in Cookie
	Cookie    string         // as "name=value"
	Opponent  string         // of the next round: a level's name, or TwoPlayers
	NoGzip    bool           // does not accept compressed answers, as every browser does
	NoScript  bool           // posts plain forms

	// The last answer to Get, Post or Submit, and the last board in any of them.
	Header http.Header
	Body   bytes.Buffer
	Board  Board

	unzip  gzip.Reader
	packed bytes.Buffer
}

// NewRequest is a GET, or the POST of an encoded form from a page of the same site.
func NewRequest(ctx context.Context, method string, address *url.URL, form string, htmx bool) (*http.Request, error) {
	request, err := http.NewRequestWithContext(ctx, method, address.String(), strings.NewReader(form))
	if err != nil {
		return nil, err
	}
	if method == http.MethodPost {
		request.Header.Set("Content-Type", "application/x-www-form-urlencoded")
		request.Header.Set("Origin", address.Scheme+"://"+address.Host)
	}
	if htmx {
		request.Header.Set("HX-Request", "true")
	}
	return request, nil
}

// Do sends a request and follows its redirects. It leaves the client as it is, so calls may overlap.
func (c *Client) Do(request *http.Request) (*http.Response, error) {
	return (&http.Client{Transport: c.Transport, Jar: c.Jar}).Do(request)
}

// Get loads a page. It fails unless the status is a success.
func (c *Client) Get(path string) error { return c.send(http.MethodGet, path, "") }

// Submit posts any form, given as its encoded fields. It fails unless the status is a success.
func (c *Client) Submit(path, form string) error { return c.send(http.MethodPost, path, form) }

func (c *Client) send(method, path, form string) error {
	address, err := url.Parse(c.Site + path)
	if err != nil {
		return err
	}
	request, err := NewRequest(context.Background(), method, address, form, method == http.MethodPost && !c.NoScript)
	if err != nil {
		return err
	}
	request.Header.Set("Accept-Encoding", "gzip")
	if c.NoGzip {
		request.Header.Set("Accept-Encoding", "identity")
	}
	client := http.Client{Transport: c.Transport, Jar: c.Jar}
	if c.Jar == nil {
		client.Jar = playerCookie{&c.Cookie}
	}
	response, err := client.Do(request)
	if err != nil {
		return fmt.Errorf("%w: %w", ErrUnanswered, err)
	}
	defer response.Body.Close()
	if err := c.readBody(response); err != nil {
		return fmt.Errorf("%w: %w", ErrUnanswered, err)
	}
	c.Header = response.Header
	if response.StatusCode >= http.StatusMultipleChoices {
		return fmt.Errorf("%s %s: %s", response.Request.Method, response.Request.URL.Path, response.Status)
	}
	return c.readBoard()
}

func (c *Client) readBody(response *http.Response) error {
	var body io.Reader = response.Body
	if response.Header.Get("Content-Encoding") == "gzip" {
		c.packed.Reset()
		if _, err := c.packed.ReadFrom(body); err != nil {
			return err
		}
		if err := c.unzip.Reset(&c.packed); err != nil {
			return err
		}
		body = &c.unzip
	}
	c.Body.Reset()
	_, err := c.Body.ReadFrom(body)
	return err
}

// playerCookie is a jar for the one cookie that is valid on the whole site. Being a string, it can go from client to client.
type playerCookie struct{ text *string }

func (p playerCookie) SetCookies(_ *url.URL, cookies []*http.Cookie) {
	for _, cookie := range cookies {
		if cookie.Path == "/" && cookie.MaxAge >= 0 {
			*p.text = cookie.Name + "=" + cookie.Value
		}
	}
}

func (p playerCookie) Cookies(*url.URL) []*http.Cookie {
	cookies, _ := http.ParseCookie(*p.text) // there is none in an empty text
	return cookies
}
