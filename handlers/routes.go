package handlers

import (
	"net/http"

	"github.com/labstack/echo/v4"

	"fourinarow/engine/match"
	"fourinarow/handlers/internal/web"
	"fourinarow/views"
)

// route is the table of every address. docs/routes.md has their fields.
func (s *Server) route(e *echo.Echo) {
	r := router{e, s.Gateway, s.rooms}

	game := s.game
	r.get("/", game.showGame)
	r.command("/play", game.handle((*gameRequest).play))
	r.command("/reply", game.handle((*gameRequest).reply))
	r.command("/play-on", game.handle((*gameRequest).playOn))
	r.command("/undo", game.handle((*gameRequest).undo))
	r.command("/redo", game.handle((*gameRequest).redo))
	r.command("/restart", game.handle((*gameRequest).restart))
	r.command("/pause", game.handle((*gameRequest).pause))
	r.command("/resume", game.handle((*gameRequest).resume))
	r.command("/hint", game.handle((*gameRequest).hint))
	r.command("/analyse", game.handle((*gameRequest).analyse))
	r.command("/new", game.handle((*gameRequest).newRound))
	r.command("/again", game.handle((*gameRequest).playAgain))
	r.command("/next-up", game.handle((*gameRequest).nextUp))
	r.command("/match-me", game.handle((*gameRequest).matchMe))
	r.command("/start", game.handle((*gameRequest).start))
	r.command("/play-from", game.handle((*gameRequest).playFrom))
	r.command("/choose", game.handle((*gameRequest).choose))
	r.command("/settings", game.handle((*gameRequest).saveSettings))
	r.command("/end-sitting", game.handle((*gameRequest).endSitting))
	r.command("/invite", game.handle((*gameRequest).invite))

	matches := s.matches
	r.get("/m/:link", matches.showMatch)
	r.get("/m/:link/qr.png", matches.showQRCode)
	r.stream("/m/:link/events", matches.streamMatch)
	r.post("/m/:link", matches.playMatch)
	r.post("/m/:link/join", matches.joinMatch)
	r.post("/m/:link/cancel", matches.command(match.Cancel, views.InviteCancelled))
	r.post("/m/:link/resign", matches.command(match.Resign, ""))
	r.post("/m/:link/end", matches.command(match.End, ""))
	r.post("/m/:link/rematch", matches.command(match.Rematch, ""))
	r.post("/m/:link/withdraw", matches.command(match.Withdraw, ""))
	r.post("/m/:link/decline", matches.command(match.Decline, views.OfferDeclined))
	r.post("/m/:link/read", matches.dismissResult)
	r.post("/m/:link/open", matches.openResult)
	r.get("/friends", matches.showFriends)
	r.post("/friends", matches.rename)
	r.post("/friends/invite", matches.inviteFromFriends)
	r.post("/friends/challenge", matches.challenge)
	r.post("/friends/forget", matches.forget)
	r.post("/push", matches.subscribe)
	r.post("/push/off", matches.unsubscribe)

	rooms := s.rooms
	r.get("/rooms", rooms.showRooms)
	r.post("/rooms", rooms.openRoom)
	r.get("/rooms/call", rooms.answerCall)
	r.get("/join", rooms.showJoin)
	r.post("/join", rooms.joinByCode)
	r.get("/r/:link", rooms.showRoom)
	r.get("/r/:link/screen", rooms.showScreen)
	r.get("/r/:link/qr.png", rooms.showRoomQRCode)
	r.get("/r/:link/results.csv", rooms.sendResults)
	r.stream("/r/:link/events", rooms.streamRoom)
	r.post("/r/:link/join", rooms.joinByLink)
	r.post("/r/:link/back", rooms.comeBack)
	r.post("/r/:link/start", rooms.startRound)
	r.post("/r/:link/door", rooms.setDoor)
	r.post("/r/:link/rename", rooms.renameMember)
	r.post("/r/:link/remove", rooms.removeMember)
	r.post("/r/:link/draw", rooms.declareDraw)
	r.post("/r/:link/finish", rooms.finishRoom)
	r.post("/r/:link/delete", rooms.removeRoom)

	review := s.review
	r.get("/review", review.showReview(review.anyGame))
	r.get("/history/:began", review.showReview(review.ownGame))
	r.get("/history/:began/latest", review.showReview(review.latestGame))
	s.exercise(r, "/review/:game/try/:move", tryAgain(review.anyGame))
	s.exercise(r, "/history/:began/try/:move", tryAgain(review.ownGame))
	s.exercise(r, "/history/:began/latest/try/:move", tryAgain(review.latestGame))

	r.get("/analysis", s.analysis.showAnalysis)
	r.get("/analysis/setup", s.analysis.showSetup)

	learn := s.learning
	r.get("/lessons", learn.showLessons)
	s.exercise(r, "/lessons/:lesson", learn.findLesson)
	r.get("/puzzles", learn.showPuzzles)
	r.get("/puzzles/today", learn.openDaily)
	r.get("/puzzles/next", learn.openNextPuzzle)
	r.get("/puzzles/mine", func(r *request) error { return r.SeeOther(views.TrainPath, nil) })
	s.exercise(r, "/puzzles/:puzzle", learn.findPuzzle)
	r.get("/dragon", learn.showDragon)
	s.exercise(r, "/dragon/:stage", learn.findDragon)
	r.get("/train", learn.train)
	s.exercise(r, "/train/:position", learn.findTraining)

	r.get("/progress", learn.showProgress)
	r.get("/history", learn.showHistory)
	r.get("/ladder", s.stats.showStats)
	r.get("/stats", s.stats.showStats)
	r.post("/stats/reset", s.stats.reset)

	data := s.data
	r.get("/data", data.showData)
	r.post("/data", data.useCode)
	r.get("/data/export", data.export)
	r.get("/data/qr.png", data.showQRCode)
	r.post("/data/code", data.makeCode)
	r.post("/data/cancel", data.cancelCode)
	r.post("/data/key", data.makeKey)
	r.get("/data/key", func(r *request) error { return r.SeeOther("/data", nil) })
	r.post("/data/revoke", data.revokeKey)
	r.post("/data/sign-out", data.signOut)
	r.post("/data/detach", data.detach)
	r.post("/data/delete", data.delete)
	r.anonymous("/offline", s.offline.showBoard)
	r.anonymous("/sw.js", s.offline.serveWorker)
	r.get("/offline/result", s.offline.showResult)
	r.post("/offline/games", s.offline.receive)

	r.api("/solve", s.api.solve)
	r.api("/api/position", s.api.position)
	r.api("/api/reply", s.api.reply)
	r.api("/api/openapi.json", describeAPI)

	r.get("/guide", s.site.showGuide)
	r.get("/guide/teachers", s.site.showTeachers)
	r.get("/faq", s.site.showFAQ)
	r.get(languagePath, s.site.showLanguages)
	r.post(languagePath, s.site.chooseLanguage)
	r.anonymous("/static/:hash/*", serveStatic)
	r.anonymous("/board.png", serveBoardImage)
	r.anonymous("/robots.txt", serveRobots)
	r.anonymous("/healthz", s.site.checkHealth)
}

// exercise serves a position to solve: a GET shows it, and a POST saves a step.
func (s *Server) exercise(r router, path string, find func(*request) (exercisePage, error)) {
	r.get(path, s.showExercise(find))
	r.post(path, s.tryExercise(find))
}

type router struct {
	echo    *echo.Echo
	gateway *web.Gateway
	rooms   *roomArea
}

func (r router) visit(h handler) echo.HandlerFunc {
	return r.gateway.Visit(func(visit *web.Request) error { return h(&request{visit}) })
}

// get serves a visitor's GET or HEAD, which must not write to the database.
func (r router) get(path string, h handler) { r.anonymous(path, r.visit(r.rooms.callBack(h))) }

// stream serves a visitor's GET that does not end, so it takes no HEAD.
func (r router) stream(path string, h handler) { r.echo.GET(path, r.visit(h)) }

func (r router) post(path string, h handler) { r.echo.POST(path, r.visit(savingZone(h))) }

// command serves a POST of the game's form. An unsaved round is answered in place, so a browser may GET the address later.
func (r router) command(path string, h handler) {
	r.post(path, h)
	r.anonymous(path, func(c echo.Context) error { return c.Redirect(http.StatusSeeOther, "/") })
}

// api serves JSON to any origin.
func (r router) api(path string, h apiHandler) {
	r.anonymous(path, h.serve)
	r.echo.OPTIONS(path, allowAnyOrigin)
}

// anonymous serves a GET or HEAD that is the same for everyone, and sets no cookie.
func (r router) anonymous(path string, h echo.HandlerFunc) {
	r.echo.Match([]string{http.MethodGet, http.MethodHead}, path, h)
}
