package views

import (
	"cmp"
	"net/url"
	"strings"

	"fourinarow/engine"
	"fourinarow/engine/match"
	"fourinarow/engine/train"
	"fourinarow/views/i18n"
)

// preview is how a link to a page unfolds in a chat app. It is the same for every reader, and gives no answer away.
type preview struct {
	Title, Text i18n.Message
	// Unlisted keeps search engines from a page that is private, or is one of endlessly many that each cost a search.
	Unlisted bool

	game    engine.Game
	colours palette
	origin  string
}

// previewer is a page whose link unfolds.
type previewer interface {
	preview() preview
}

// previewOf is nil for any other page.
func previewOf(page Page, origin string) *preview {
	unfolding, ok := page.(previewer)
	if !ok {
		return nil
	}
	p := unfolding.preview()
	p.Title, p.Text, p.origin = dotted(p.Title, i18n.Say("site.name")), cmp.Or(p.Text, i18n.Say("site.description")), origin
	return &p
}

// Image is the address of the board's picture.
func (p *preview) Image() string {
	query := url.Values{"moves": {p.game.String()}}
	if p.colours.First() == yellow {
		query.Set("colours", yellow.String())
	}
	return p.origin + "/board.png?" + query.Encode()
}

// Size is the picture's width and height.
func (*preview) Size() [2]int { return [2]int{previewWidth, previewHeight} }

func (p *matchPage) preview() preview {
	m := p.Match
	shown := preview{Title: i18n.Say("match.name"), Unlisted: true, game: m.Game, colours: p.Board.colours}
	switch host := m.Host(); {
	case m.Joined():
		both := watchedPeople(m, p.Names)
		shown.Title = i18n.Say("preview.versus").Part("First", both[host].name).Part("Second", both[host.Other()].name)
	case m.Can("", match.Join):
		shown.Title = person{name: nickname(p.Names[host])}.about(i18n.Say("match.invited.friend"), i18n.Say("match.invited.named"))
		shown.Text = i18n.Sentences(i18n.Say("match.share-text"), timerSentence(m.Terms.Timer))
	}
	return shown
}

func (p *analysisPage) preview() preview {
	game := p.Board.game
	return preview{Title: i18n.Say("preview.position"), Unlisted: game.Len() > 0, game: game, colours: p.Board.colours}
}

func (p *reviewPage) preview() preview {
	return preview{Title: i18n.Say("preview.review"), Unlisted: true, game: p.Board.game, colours: p.Board.colours}
}

// preview shows the start, whatever has been tried since. A puzzle's own title may name the idea that solves it.
func (p *exercisePage) preview() preview {
	shown := taskPreview(p.Start, p.Board.colours)
	if strings.HasPrefix(p.Path, "/lessons/") {
		shown.Title = p.Title
	} else {
		shown.Unlisted = true
	}
	return shown
}

func (p puzzlesPage) preview() preview {
	return taskPreview(train.DayOf(p.Now).Puzzle().Start, paletteOf(p.Settings))
}

func taskPreview(start engine.Game, colours palette) preview {
	text := i18n.Say("preview.puzzle.text").Part("Colour", colours[start.Board().Turn()].Name())
	return preview{Title: i18n.Say("preview.puzzle"), Text: text, game: start, colours: colours}
}
