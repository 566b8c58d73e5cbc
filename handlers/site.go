package handlers

import (
	"net/http"

	"github.com/labstack/echo/v4"

	"fourinarow/views"
)

// siteArea serves the pages that only tell, and the files.
type siteArea struct {
	*services
}

func (a *siteArea) showGuide(r *request) error {
	settings := a.Viewer(r.ID).Settings
	return r.SendPage(http.StatusOK, views.Guide(settings), settings)
}

func (a *siteArea) showTeachers(r *request) error {
	return r.SendPage(http.StatusOK, views.Teachers(), a.Viewer(r.ID).Settings)
}

func (a *siteArea) showFAQ(r *request) error {
	settings := a.Viewer(r.ID).Settings
	return r.SendPage(http.StatusOK, views.FAQ(settings, a.host), settings)
}

// serveRobots lets a chat app fetch any page whose link unfolds. Those pages tell search engines not to list or follow them.
func serveRobots(c echo.Context) error {
	return c.String(http.StatusOK, "User-agent: *\nDisallow: /*/events\nDisallow: /*/try/\n")
}

func (a *siteArea) checkHealth(c echo.Context) error {
	if err := a.Store.Check(c.Request().Context()); err != nil {
		a.LogStorage(err)
		return c.String(http.StatusServiceUnavailable, "the database is unavailable\n")
	}
	return c.String(http.StatusOK, "ok\n")
}
