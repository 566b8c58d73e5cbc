package views

import "fourinarow/views/i18n"

// youSection is the entry of the navigation under which the player's own pages stand.
const youSection = "/progress"

// youTab is one of those pages, in the row of tabs that each of them starts with.
type youTab struct {
	link
	Current bool
}

var youPages = []link{
	{youSection, i18n.Say("progress.name")},
	{"/history", i18n.Say("you.games")},
	{"/stats", i18n.Say("you.stats")},
	{"/data", i18n.Say("you.data")},
}

func youTabs(current string) []youTab {
	tabs := make([]youTab, len(youPages))
	for i, page := range youPages {
		tabs[i] = youTab{page, page.Href == current}
	}
	return tabs
}

var youStyles = []string{"css/site.css", "css/you.css", "css/thumbnail.css"}
