package handlers

import (
	"net/http"

	"github.com/labstack/echo/v4"
)

// route lists the areas. Each names its own addresses.
func (s *Server) route(e *echo.Echo) {
	r := router{e, s.gateway}
	s.game.route(r)
	s.matches.route(r)
	s.review.route(r)
	s.analysis.route(r)
	s.learning.route(r)
	s.stats.route(r)
	s.data.route(r)
	offlineArea{s.gateway}.route(r)
	s.site.route(r)
}

type router struct {
	echo    *echo.Echo
	gateway *gateway
}

// get serves a visitor's GET or HEAD, which must not write to the database.
func (r router) get(path string, h handler) { r.anonymous(path, r.gateway.visit(h)) }

// stream serves a visitor's GET that does not end, so it takes no HEAD.
func (r router) stream(path string, h handler) { r.echo.GET(path, r.gateway.visit(h)) }

func (r router) post(path string, h handler) { r.echo.POST(path, r.gateway.visit(h)) }

// anonymous serves a GET or HEAD that is the same for everyone, and sets no cookie.
func (r router) anonymous(path string, h echo.HandlerFunc) {
	r.echo.Match([]string{http.MethodGet, http.MethodHead}, path, h)
}
