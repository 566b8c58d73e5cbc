package handlers

import (
	"net/http"
	"strconv"
	"time"

	"github.com/labstack/echo/v4"

	"fourinarow/db"
	"fourinarow/views"
)

const historyPage = 20

func (a *learningArea) showHistory(r *request) error {
	page := views.HistoryData{Filter: views.ReadFilter(r.Form), Settings: a.Viewer(r.ID).Settings, Now: a.localNow(r)}
	query := db.HistoryQuery{Filter: page.Filter, Limit: historyPage + 1}
	if query.Before, _ = parseBegan(r.Form.Get("before")); query.Before.IsZero() {
		query.After, _ = parseBegan(r.Form.Get("after"))
	}
	if err := a.readHistory(r.ID, query, &page); err != nil {
		return err
	}
	for _, entry := range page.Entries {
		game, err := a.Store.LinkedGame(r.ID, entry)
		if err != nil {
			return err
		}
		page.Linked = append(page.Linked, views.LinkedGame(game))
	}
	return r.SendPage(http.StatusOK, views.History(page), page.Settings)
}

// readHistory fills in the page's entries. A page that would be empty, or would reach the newest game, is the first page.
func (a *learningArea) readHistory(id string, query db.HistoryQuery, page *views.HistoryData) error {
	entries, err := a.Store.History(id, query)
	more, backwards, forwards := len(entries) > historyPage, !query.After.IsZero(), !query.Before.IsZero()
	switch {
	case err != nil:
		return err
	case backwards && !more, forwards && len(entries) == 0:
		query.Before, query.After = time.Time{}, time.Time{}
		return a.readHistory(id, query, page)
	case backwards:
		page.Entries, page.Newer, page.Older = entries[1:], true, true
	default:
		page.Entries, page.Newer, page.Older = entries[:min(len(entries), historyPage)], forwards, more
	}
	return nil
}

// latestGame is the game with which an attempt in the visitor's own history was last finished again.
func (a *reviewArea) latestGame(r *request) (views.ReviewData, error) {
	began, _ := parseBegan(r.Param("began"))
	entry, err := a.Store.Entry(r.ID, began)
	if err != nil {
		return views.ReviewData{}, err
	}
	if entry.Latest.Len() == 0 {
		return views.ReviewData{}, echo.ErrNotFound
	}
	return a.prepare(r, views.ReviewData{Entry: entry.AtLatest(), Owned: true}), nil
}

// parseBegan reads the microseconds that name a history entry, or gives the zero time.
func parseBegan(text string) (began time.Time, ok bool) {
	micros, err := strconv.ParseInt(text, 10, 64)
	if err != nil {
		return time.Time{}, false
	}
	return time.UnixMicro(micros), true
}
