package webtest

import (
	"bytes"
	"fmt"
	"math/rand/v2"
	"strconv"

	"fourinarow/engine"
)

// TwoPlayers is the opponent that is not a level's name.
const TwoPlayers = "local"

// otherFields is the rest of the game's form, which every button sends.
const otherFields = "&side=first&host=random&timer=none&nickname=&invite=JJN5RPBJUFWW3NK7DDAPJLMSVU&colours=red&theme=system&sound=off&shortcuts=on"

// Board is what a page shows of the game.
type Board struct {
	Game  engine.Game
	State string
	Saved bool

	seen, shown, drawn, round, active string // the form's hidden fields
}

// Post presses a button of the game's form, whose own field may be given as "name=value".
func (c *Client) Post(path, field string) error { return c.Submit(path, c.Form(field)) }

// Form is the body that Post sends. The field comes first, so it overrides any of the same name.
func (c *Client) Form(field string) string {
	b, matchup := c.Board, "&mode=computer&level="+c.Opponent
	if c.Opponent == TwoPlayers {
		matchup = "&mode=local&level=normal"
	}
	form := "seen=" + b.seen + matchup + otherFields
	if b.drawn != "" { // a match's page has none of these
		form += "&shown=" + b.shown + "&drawn=" + b.drawn
		if !c.NoScript {
			form += "&active=" + b.active
		}
	}
	if b.round != "" {
		form += "&round=" + b.round
	}
	if field != "" {
		form = field + "&" + form
	}
	return form
}

func (c *Client) readBoard() (err error) {
	_, page, found := bytes.Cut(c.Body.Bytes(), []byte(`id="game"`))
	if !found {
		return nil
	}
	after := func(start string) string {
		_, rest, _ := bytes.Cut(page, []byte(start))
		value, _, _ := bytes.Cut(rest, []byte(`"`))
		return string(value)
	}
	c.Board = Board{State: after(`data-state="`), Saved: after(`data-saved="`) == "true", seen: after(`name="seen" value="`)}
	if c.Board.drawn = after(`name="drawn" value="`); c.Board.drawn != "" {
		c.Board.shown, c.Board.active = after(`name="shown" value="`), after(`data-ms="`)
	}
	if !c.Board.Saved {
		c.Board.round = after(`name="round" value="`)
	}
	c.Board.Game, err = engine.Parse(after(`data-moves="`))
	return err
}

// NewRound fails unless the answer is an empty board.
func (c *Client) NewRound() error {
	err := c.Post("/new", "")
	if err == nil && c.Board.Game.Len() > 0 {
		return fmt.Errorf("the answer shows the game %q, not a new one", c.Board.Game)
	}
	return err
}

// Drop fails unless the answer has that disc more, and at most the computer's reply after it.
func (c *Client) Drop(column engine.Column) error {
	want, err := c.Board.Game.Drop(column)
	if err != nil {
		return err
	}
	if err := c.Post("/play", "column="+strconv.Itoa(int(column))); err != nil {
		return err
	}
	got := c.Board.Game
	if c.Opponent != TwoPlayers && got.Len() == want.Len()+1 {
		got = got.Prefix(want.Len())
	}
	if got != want {
		return fmt.Errorf("the answer shows the game %q, not %q", c.Board.Game, want)
	}
	return nil
}

// RandomColumn is any column that has room. The game must not be over.
func RandomColumn(game engine.Game) engine.Column {
	for {
		if column := engine.Column(1 + rand.IntN(engine.Columns)); game.Board().Height(column) < engine.Rows {
			return column
		}
	}
}
