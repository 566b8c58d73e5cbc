package views

import (
	"net/url"

	"fourinarow/engine"
	"fourinarow/engine/analysis"
	"fourinarow/engine/notation"
	"fourinarow/engine/player"
	"fourinarow/views/i18n"
)

const setupPath = "/analysis/setup"

// Tool is what a tap on a column does while a board is set up: "red", "yellow" or "remove". Anything else is red.
type Tool string

const removing Tool = "remove"

// Side is whose disc the tool places, unless it removes one.
func (t Tool) Side() (side notation.Side, places bool) {
	if notation.Side(t) == notation.Yellow {
		return notation.Yellow, true
	}
	return notation.Red, t != removing
}

// Setup is all that the page for setting up a board shows.
type Setup struct {
	Diagram notation.Diagram // of red and yellow
	Tool    Tool
	Changed engine.Column // where a disc has just been placed or removed, if anywhere
	Notice  Notice
	Mistake error // why no game reaches the board, once it is said to be done

	Kept     analysis.Place // where Cancel leads
	Settings player.Settings
}

// DiagramToSetUp is the board at a place, in the colours in which the analysis shows it.
func DiagramToSetUp(place analysis.Place, settings player.Settings) notation.Diagram {
	return notation.DiagramOf(place.Shown().Board(), paletteFor(settings, place.First).firstSide())
}

type setupPage struct {
	Setup
	stage
	Tools     []toolOption
	SwapOffer *swapOffer
}

type toolOption struct {
	Tool    Tool
	Disc    colour
	Label   i18n.Message
	Checked bool
}

// SetUp is the page on which discs of either colour are placed and removed, as when copying a real board.
func SetUp(s Setup) Page {
	p := &setupPage{Setup: s, stage: newStage(engine.Game{}, s.Settings)}
	colours := paletteFor(s.Settings, s.Diagram.First)
	side, places := s.Tool.Side()
	if p.Tool, p.Disc = removing, 0; places {
		p.Tool, p.Disc = Tool(side), colours.colourOf(side)
	}
	var counts []i18n.Message
	for _, side := range []notation.Side{notation.Red, notation.Yellow} {
		disc := colours.colourOf(side)
		p.Tools = append(p.Tools, toolOption{Tool(side), disc, disc.Name(), p.Tool == Tool(side)})
		counts = append(counts, i18n.Say("setup.count").Part("Colour", disc.Name()).Count(s.Diagram.Of(side).Len()))
	}
	p.Tools = append(p.Tools, toolOption{Tool: removing, Label: i18n.Say("setup.remove"), Checked: !places})
	label := i18n.Say("setup.column.remove")
	if places {
		label = i18n.Say("setup.column.place")
	}
	p.Board.colours, p.Board.placed = colours, &arrangement{discs: s.Diagram.Discs, preview: p.Disc, label: label}
	p.Headline, p.Detail = i18n.Say("setup.title"), i18n.List(counts...)
	p.Message, p.SwapOffer = i18n.Sentences(s.Notice.Message(), unreadable(s.Mistake, colours)), swapOfferFor(s.Mistake, colours)
	p.Say = i18n.Sentences(p.Message, p.spokenChange(), asSentence(p.Detail))
	return p
}

func (p *setupPage) spokenChange() i18n.Message {
	top := p.Diagram.Top(p.Changed)
	switch {
	case !p.Changed.Valid():
		return i18n.Message{}
	case p.Tool == removing:
		return i18n.Say("setup.removed").Number("Column", int(top.Column)).Number("Row", top.Row+1)
	default:
		return i18n.Say("stage.drops").Part("Colour", p.Disc.Name()).Number("Column", int(top.Column)).Number("Row", top.Row)
	}
}

func (p *setupPage) head() head {
	h := head{template: "setup", Styles: []string{"css/analysis.css"}, Title: p.Headline, Section: "/analysis"}
	if p.Changed.Valid() || !p.Message.Empty() {
		h.Say = p.Say
	}
	return h
}

// Path is the page's own address.
func (p *setupPage) Path() string {
	query := p.Fields()
	query.Set("tool", string(p.Tool))
	return pathWith(setupPath, query)
}

// Fields is the state that the form carries, but for the tool.
func (p *setupPage) Fields() url.Values {
	fields := url.Values{"board": {p.Diagram.String()}, "first": {string(p.Diagram.First)}}
	if kept := p.Kept.Query(); len(kept) > 0 {
		fields.Set("keep", kept.Encode())
	}
	return fields
}

// Cancel is the address of the analysis from which the player came.
func (p *setupPage) Cancel() string { return PlacePath(p.Kept) }
