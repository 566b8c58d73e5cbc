package handlers

import (
	"net/http"

	"github.com/labstack/echo/v4"

	"fourinarow/static"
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

func (a *siteArea) showFAQ(r *request) error {
	settings := a.Viewer(r.ID).Settings
	return r.SendPage(http.StatusOK, views.FAQ(settings), settings)
}

// serveStatic serves another version's address too, uncached, for pages that were open during an upgrade.
func serveStatic(c echo.Context) error {
	file, ok := static.Find(c.Param("hash"), c.Param("*"))
	if !ok {
		return echo.ErrNotFound
	}
	header := c.Response().Header()
	header.Del("Permissions-Policy") // much of these speaks only to pages, and a first visit has many files
	header.Del("X-Frame-Options")
	header.Set("Content-Security-Policy", "default-src 'self'; frame-ancestors 'none'")
	if c.Param("*") == "manifest.webmanifest" {
		var err error
		if file.Content, err = views.RendererFor(c.QueryParam("language")).Manifest(file.Content); err != nil {
			return err
		}
	}
	if file.Current {
		header.Set("Cache-Control", "max-age=31536000, immutable")
	}
	return c.Blob(http.StatusOK, file.ContentType, file.Content)
}

// serveRobots keeps crawlers from the endless pages that each cost a search.
func serveRobots(c echo.Context) error {
	return c.String(http.StatusOK, "User-agent: *\nDisallow: /analysis?\nDisallow: /review\nDisallow: /puzzles/\nDisallow: /m/\n")
}

func (a *siteArea) checkHealth(c echo.Context) error {
	if err := a.Store.Check(c.Request().Context()); err != nil {
		a.LogStorage(err)
		return c.String(http.StatusServiceUnavailable, "the database is unavailable\n")
	}
	return c.String(http.StatusOK, "ok\n")
}
