package views

import (
	"slices"

	"fourinarow/engine/player"
	"fourinarow/views/i18n"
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
	Title     i18n.Message
	Section   string   // the address of the part of the site that it belongs to
	Styles    []string // its own sheets, such as "css/site.css"
	Full      bool     // in the full-screen layout
	Refresh   string   // where a browser with JavaScript off goes in a moment
	RefreshIn int      // after that many seconds, or 2 if it is 0
	// Say is what has just happened, if an action led to the page. It starts the
	// title, since a live region does not speak what it holds when it loads.
	Say i18n.Message
}

type layout struct {
	head
	Language  string
	Direction string
	Theme     player.Theme
	Preview   *preview
	room      string
}

// RoomCall is the address of the room that the reader waits in, unless this is one of the rooms' own pages.
func (l layout) RoomCall() string {
	if l.room == "" || l.Section == roomSection {
		return ""
	}
	return RoomPath(l.room)
}

// AwaitsCall reports whether the page, with JavaScript off, reloads to learn of the room's next round.
// Those do that have nothing to type into, and whose address holds the place.
func (l layout) AwaitsCall() bool {
	return l.RoomCall() != "" && l.Refresh == "" && slices.Contains([]string{"/lessons", "/puzzles", "/train", "/history"}, l.Section)
}

// Tab is the document's title.
func (h head) Tab() i18n.Message { return tabTitle(h.Say, h.Title) }

func tabTitle(news, page i18n.Message) i18n.Message {
	return dotted(news, dotted(page, i18n.Say("site.name")))
}

type link struct {
	Href string
	Text i18n.Message
}

// place is one of the four in the masthead.
type place struct {
	link
	Icon     string
	sections []string // those that belong to it, besides its own address
}

var places = []place{
	{link{"/", i18n.Say("menu.play")}, "board", nil},
	{link{"/lessons", i18n.Say("menu.learn")}, "learn", []string{"/puzzles", "/train", "/analysis", "/guide", "/faq"}},
	{link{"/friends", i18n.Say("menu.friends")}, "local", []string{roomSection}},
	{link{"/progress", i18n.Say("menu.you")}, "you", []string{"/history", "/stats", "/ladder", "/data"}},
}

// Places is the site's navigation.
func (layout) Places() []place { return places }

// Holds reports whether a page of that section is in this place.
func (p place) Holds(section string) bool {
	return section == p.Href || slices.Contains(p.sections, section)
}

// Sheets is the page's own styles, and those of its language.
func (l layout) Sheets() []string {
	if l.Language == "en" || slices.Contains(l.Styles, languageStyles) {
		return l.Styles
	}
	return append(slices.Clip(l.Styles), languageStyles)
}
