package views

import (
	"errors"
	"fmt"
	"html/template"
	"io"
	"strconv"

	"fourinarow/engine"
	"fourinarow/engine/player"
)

// liveGame is the view model of all that a move can change on the game's page.
// A field with many values must be listed in renderPartial.
type liveGame struct {
	State                              string
	FirstResult                        engine.Result
	Theme                              player.Theme
	Sound, Shortcuts                   bool
	Running, Thinking, HeldUp          bool
	Disc                               colour
	Headline, Detail, Cue, Cheer, Next string
	Controls                           controls

	Played, Seen, Token, Say, Message, Milliseconds, Clock, Review string

	Board struct {
		Buttons                 bool
		Cells, Strokes, Columns template.HTML
	}
	Sitting template.HTML
}

var (
	liveFragments  = newFragments[liveGame]("game-update")
	scoreFragments = newFragments[score]("score")
)

// Live is the part of the page that htmx swaps.
func (g *gamePage) Live() (*liveGame, error) {
	a, seen := &g.Player.Attempt, g.Player.Seen()
	elapsed := a.Elapsed(g.Now)
	live := &liveGame{
		State: g.State, FirstResult: a.First.Result(), Theme: g.Player.Settings.Theme, Sound: g.Sound, Shortcuts: g.Shortcuts,
		Running: a.Running(), Thinking: a.Thinking(), HeldUp: g.News.Notice == ReplyHeldUp,
		Disc: g.Disc, Headline: g.Headline, Detail: g.Detail, Cue: g.Cue, Next: g.next(), Controls: g.controls,

		Played: g.Played(), Token: g.Token, Say: g.Say, Message: g.Message,
		Seen:         fmt.Sprintf("%d.%d.%d.%t", seen.Revision, seen.Resumes, seen.Discs, seen.Paused),
		Milliseconds: strconv.FormatInt(elapsed.Milliseconds(), 10), Clock: clockText(elapsed),
	}
	if g.News.Notice.Text() == "" {
		live.Cheer = g.Cheer
	}
	if g.controls.Over {
		live.Review = g.review()
	}
	var errs [4]error
	live.Board.Buttons = g.Board.Buttons
	live.Board.Cells, errs[0] = g.Board.Cells()
	live.Board.Strokes, errs[1] = g.Board.Strokes()
	live.Board.Columns, errs[2] = g.Board.Columns()
	if sitting := g.sitting(); sitting != nil {
		live.Sitting, errs[3] = scoreFragments.render(*sitting)
	}
	return live, errors.Join(errs[:]...)
}

func (g *gamePage) renderPartial(w io.Writer) error {
	live, err := g.Live()
	if err != nil {
		return err
	}
	err = liveFragments.fill(w, live,
		[]*string{&live.Played, &live.Seen, &live.Token, &live.Say, &live.Message, &live.Milliseconds, &live.Clock, &live.Review},
		[]*template.HTML{&live.Board.Cells, &live.Board.Strokes, &live.Board.Columns, &live.Sitting})
	if err != nil || g.Cheer == "" && !g.News.Panels {
		return err
	}
	return templates.ExecuteTemplate(w, "game-panels", g)
}
