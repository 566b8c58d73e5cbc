package handlers

import (
	"net/http"
	"strconv"
	"time"

	"fourinarow/views"
)

const historyPage = 20

func (a *learningArea) showHistory(r *request) error {
	page := views.Past{Settings: a.Viewer(r.ID).Settings, Now: a.Now()}
	before, paged := parseBegan(r.Form.Get("before"))
	entries, err := a.Store.Listed(r.ID, before, historyPage+1)
	if err != nil {
		return err
	}
	page.Entries, page.Older, page.Paged = entries[:min(len(entries), historyPage)], len(entries) > historyPage, paged
	for _, entry := range page.Entries {
		game, err := a.Store.LinkedGame(r.ID, entry)
		if err != nil {
			return err
		}
		page.Linked = append(page.Linked, views.LinkedGame(game))
	}
	return r.SendPage(http.StatusOK, views.History(page), page.Settings)
}

// parseBegan reads the microseconds that name a history entry, or gives the zero time.
func parseBegan(text string) (began time.Time, ok bool) {
	micros, err := strconv.ParseInt(text, 10, 64)
	if err != nil {
		return time.Time{}, false
	}
	return time.UnixMicro(micros), true
}
