package handlers

import (
	"net/http"

	"github.com/labstack/echo/v4"

	"fourinarow/static"
	"fourinarow/views"
)

func (s *Server) showGuide(r *request) error {
	settings := s.viewer(r.id).Settings
	return sendPage(r, http.StatusOK, views.Guide(settings), settings)
}

func (s *Server) showFAQ(r *request) error {
	settings := s.viewer(r.id).Settings
	return sendPage(r, http.StatusOK, views.FAQ(settings), settings)
}

// serveStatic serves another version's address too, uncached, for pages that were open during an upgrade.
func serveStatic(c echo.Context) error {
	file, ok := static.Find(c.Param("hash"), c.Param("*"))
	if !ok {
		return echo.ErrNotFound
	}
	header := c.Response().Header()
	header.Del("Permissions-Policy") // these two speak only to pages, and a first visit has many files
	header.Del("X-Frame-Options")
	if file.Current {
		header.Set("Cache-Control", "public, max-age=31536000, immutable")
	}
	return c.Blob(http.StatusOK, file.ContentType, file.Content)
}

// serveRobots keeps crawlers from the endless pages that each cost a search.
func serveRobots(c echo.Context) error {
	return c.String(http.StatusOK, "User-agent: *\nDisallow: /analysis?\nDisallow: /review\nDisallow: /puzzles/\nDisallow: /m/\n")
}

func (s *Server) checkHealth(c echo.Context) error {
	if err := s.store.Check(c.Request().Context()); err != nil {
		s.logStorage(err)
		return c.String(http.StatusServiceUnavailable, "the database is unavailable\n")
	}
	return c.String(http.StatusOK, "ok\n")
}
