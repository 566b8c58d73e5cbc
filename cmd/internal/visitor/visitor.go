// Package visitor plays the game over HTTP with the requests that htmx sends,
// for tests and measurements.
package visitor

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"math/rand/v2"
	"net/http"
	"strconv"
	"strings"

	"github.com/klauspost/compress/gzip"

	"fourinarow/engine"
)

// TwoPlayers is the opponent that is not a level's name.
const TwoPlayers = "local"

// otherFields is the rest of the game's form, which every button sends.
const otherFields = "&side=first&host=random&invite=JJN5RPBJUFWW3NK7DDAPJLMSVU&colours=red&theme=system&sound=off&shortcuts=on"

// ErrUnanswered marks a request that got no whole answer. It may or may not have taken effect.
var ErrUnanswered = errors.New("no answer")

// Visitor is one browser with one page open.
type Visitor struct {
	Site      string // such as "http://127.0.0.1:8080"
	Transport http.RoundTripper
	Cookie    string // as "name=value"
	Opponent  string // of the next round: a level's name, or TwoPlayers
	NoGzip    bool   // does not accept compressed answers, as every browser does
	NoScript  bool   // posts plain forms, and follows their redirects

	// The last answer, and the last board in any answer.
	Header http.Header
	Body   bytes.Buffer
	Board  Board

	unzip  gzip.Reader
	packed bytes.Buffer
}

// Board is what a page shows of the game.
type Board struct {
	Game  engine.Game
	State string
	Saved bool

	seen, round string
	// Release 1's page has none of these.
	shown, drawn, active string
}

// Get loads a page.
func (v *Visitor) Get(path string) error {
	request, err := http.NewRequest(http.MethodGet, v.Site+path, nil)
	if err != nil {
		return err
	}
	return v.send(request)
}

// Post presses a button of the game's form, whose own field may be given as "name=value".
func (v *Visitor) Post(path, field string) error { return v.Submit(path, v.Form(field)) }

// Submit posts any form, given as its encoded fields.
func (v *Visitor) Submit(path, form string) error {
	request, err := http.NewRequest(http.MethodPost, v.Site+path, strings.NewReader(form))
	if err != nil {
		return err
	}
	request.Header = http.Header{
		"Content-Type":   {"application/x-www-form-urlencoded"},
		"Origin":         {v.Site},
		"Sec-Fetch-Site": {"same-origin"},
	}
	if !v.NoScript {
		request.Header["Hx-Request"] = []string{"true"}
	}
	return v.send(request)
}

// Form is the body that Post sends. The field comes first, so it overrides any of the same name.
func (v *Visitor) Form(field string) string {
	form := "seen=" + v.Board.seen + "&mode=computer&level=" + v.Opponent + otherFields
	if v.Opponent == TwoPlayers {
		form = "seen=" + v.Board.seen + "&mode=local&level=normal" + otherFields
	}
	if b := v.Board; b.shown != "" {
		form += "&shown=" + b.shown + "&drawn=" + b.drawn + "&timer=none&nickname="
		if !v.NoScript {
			form += "&active=" + b.active
		}
	}
	if v.Board.round != "" {
		form += "&round=" + v.Board.round
	}
	if field != "" {
		form = field + "&" + form
	}
	return form
}

func (v *Visitor) send(request *http.Request) error {
	if v.Cookie != "" {
		request.Header.Set("Cookie", v.Cookie)
	}
	request.Header.Set("Accept-Encoding", "gzip")
	if v.NoGzip {
		request.Header.Set("Accept-Encoding", "identity")
	}
	response, err := v.Transport.RoundTrip(request)
	if err != nil {
		return fmt.Errorf("%w: %w", ErrUnanswered, err)
	}
	defer response.Body.Close()
	if err := v.readBody(response); err != nil {
		return fmt.Errorf("%w: %w", ErrUnanswered, err)
	}
	v.Header = response.Header
	if cookie := v.Header.Get("Set-Cookie"); cookie != "" {
		v.Cookie, _, _ = strings.Cut(cookie, ";")
	}
	if response.StatusCode == http.StatusSeeOther {
		path, _, _ := strings.Cut(v.Header.Get("Location"), "#")
		return v.Get(path)
	}
	if response.StatusCode >= http.StatusMultipleChoices {
		return fmt.Errorf("%s %s: %s", request.Method, request.URL.Path, response.Status)
	}
	return v.readBoard()
}

func (v *Visitor) readBody(response *http.Response) error {
	var body io.Reader = response.Body
	if response.Header.Get("Content-Encoding") == "gzip" {
		v.packed.Reset()
		if _, err := v.packed.ReadFrom(body); err != nil {
			return err
		}
		if err := v.unzip.Reset(&v.packed); err != nil {
			return err
		}
		body = &v.unzip
	}
	v.Body.Reset()
	_, err := v.Body.ReadFrom(body)
	return err
}

// readBoard looks for text and builds no tree, which would cost more than the server spends on a move.
func (v *Visitor) readBoard() (err error) {
	_, page, found := bytes.Cut(v.Body.Bytes(), []byte(`id="game"`))
	if !found {
		return nil
	}
	after := func(start string) string {
		_, rest, _ := bytes.Cut(page, []byte(start))
		value, _, _ := bytes.Cut(rest, []byte(`"`))
		return string(value)
	}
	v.Board = Board{State: after(`data-state="`), Saved: after(`data-saved="`) == "true", seen: after(`name="seen" value="`)}
	if v.Board.drawn = after(`name="drawn" value="`); v.Board.drawn != "" {
		v.Board.shown, v.Board.active = after(`name="shown" value="`), after(`data-ms="`)
	}
	if !v.Board.Saved {
		v.Board.round = after(`name="round" value="`)
	}
	v.Board.Game, err = engine.Parse(after(`data-moves="`))
	return err
}

// NewRound fails unless the answer is an empty board.
func (v *Visitor) NewRound() error { return v.expect(v.Post("/new", ""), engine.Game{}) }

// Drop fails unless the answer has that disc more.
func (v *Visitor) Drop(column engine.Column) error {
	want, err := v.Board.Game.Drop(column)
	if err != nil {
		return err
	}
	return v.expect(v.Post("/play", "column="+strconv.Itoa(int(column))), want)
}

func (v *Visitor) expect(err error, want engine.Game) error {
	if err == nil && v.Board.Game != want {
		return fmt.Errorf("the answer shows the game %q, not %q", v.Board.Game, want)
	}
	return err
}

// RandomColumn is any column that has room. The game must not be over.
func RandomColumn(game engine.Game) engine.Column {
	for {
		if column := engine.Column(1 + rand.IntN(engine.Columns)); game.Board().Height(column) < engine.Rows {
			return column
		}
	}
}
