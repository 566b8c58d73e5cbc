package handlers

import (
	"net/http"

	"github.com/labstack/echo/v4"
)

// route lists every address. No GET writes to the database.
func (s *Server) route(e *echo.Echo) {
	read := []string{http.MethodGet, http.MethodHead}
	get := func(path string, h handler) { e.Match(read, path, s.visit(h)) }
	post := func(path string, h handler) { e.POST(path, s.visit(h)) }

	get("/", s.showGame)
	for path, c := range map[string]command{
		"/play":        (*turn).play,
		"/reply":       (*turn).reply,
		"/undo":        (*turn).undo,
		"/redo":        (*turn).redo,
		"/restart":     (*turn).restart,
		"/pause":       (*turn).pause,
		"/resume":      (*turn).resume,
		"/hint":        (*turn).hint,
		"/analyse":     (*turn).analyse,
		"/new":         (*turn).newRound,
		"/again":       (*turn).playAgain,
		"/play-from":   (*turn).playFrom,
		"/choose":      (*turn).choose,
		"/settings":    (*turn).saveSettings,
		"/end-sitting": (*turn).endSitting,
		"/invite":      (*turn).invite,
	} {
		post(path, s.takeTurn(c))
		// An unsaved round is answered in place, so a browser may come back to these.
		e.Match(read, path, func(c echo.Context) error { return c.Redirect(http.StatusSeeOther, "/") })
	}

	get("/stats", s.showStats)
	post("/stats/reset", s.reset)
	get("/guide", s.showGuide)
	get("/faq", s.showFAQ)

	get("/history", s.showHistory)
	get("/history/:began", s.reviewEntry)
	get("/review", s.reviewGame)
	get("/analysis", s.showAnalysis)
	get("/puzzles", s.showPuzzles)
	get("/puzzles/mine", s.showMistakes)
	get("/puzzles/:puzzle", s.showPuzzle)
	post("/puzzles/:puzzle", s.tryPuzzle)

	get("/m/:link", s.showMatch)
	get("/m/:link/qr.png", s.showQRCode)
	e.GET("/m/:link/events", s.visit(s.streamMatch))
	post("/m/:link", s.playMatch)
	post("/m/:link/join", s.joinMatch)
	post("/m/:link/resign", s.resignMatch)
	post("/m/:link/rematch", s.rematch)

	e.Match(read, "/static/:hash/*", serveStatic)
	e.Match(read, "/robots.txt", serveRobots)
	e.Match(read, "/healthz", s.checkHealth)
}
