package views

import (
	"slices"

	"fourinarow/engine/catalogue"
	"fourinarow/engine/player"
)

// Page is the content of a whole page.
type Page interface {
	head() head
}

// Live is a page whose changing part can be swapped in by itself.
type Live interface {
	Page
	partial() string // the name of that part's template
}

// head is what the layout needs to know of a page.
type head struct {
	template  string
	Title     catalogue.Message
	Section   string   // the address of the menu entry that it belongs to
	Styles    []string // its own sheets, such as "css/site.css"
	Full      bool     // in the full-screen layout
	Refresh   string   // where a browser with JavaScript off goes in a moment
	RefreshIn int      // after that many seconds, or 2 if it is 0
	// Say is what has just happened, if an action led to the page. It starts the
	// title, since a live region does not speak what it holds when it loads.
	Say catalogue.Message
}

type layout struct {
	head
	Language  string
	Direction string
	Theme     player.Theme
	Menu      []link
}

// Tab is the document's title.
func (h head) Tab() catalogue.Message { return tabTitle(h.Say, h.Title) }

func tabTitle(news, page catalogue.Message) catalogue.Message {
	return dotted(news, dotted(page, catalogue.Say("site.name")))
}

type link struct {
	Href string
	Text catalogue.Message
}

var menu = []link{
	{"/", catalogue.Say("menu.play")},
	{"/ladder", catalogue.Say("menu.ladder")},
	{"/lessons", catalogue.Say("menu.learn")},
	{"/friends", catalogue.Say("menu.friends")},
	{"/analysis", catalogue.Say("menu.analysis")},
	{"/history", catalogue.Say("menu.history")},
	{"/stats", catalogue.Say("menu.stats")},
	{"/data", catalogue.Say("menu.data")},
	{"/guide", catalogue.Say("menu.guide")},
}

// Sheets is the page's own styles, and those of its language.
func (l layout) Sheets() []string {
	if l.Language == "en" || slices.Contains(l.Styles, languageStyles) {
		return l.Styles
	}
	return append(slices.Clip(l.Styles), languageStyles)
}
