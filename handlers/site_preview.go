package handlers

import (
	"bytes"
	"net/http"

	"github.com/labstack/echo/v4"

	"fourinarow/engine"
	"fourinarow/views"
)

// serveBoardImage is the picture with which a link unfolds in a chat app. Its address says all that it shows, so anybody may cache it.
func serveBoardImage(c echo.Context) error {
	game, err := engine.Parse(c.QueryParam("moves"))
	if err != nil {
		return echo.ErrNotFound
	}
	var image bytes.Buffer
	if err := views.WriteBoardPNG(&image, game.Board(), c.QueryParam("colours") == "yellow"); err != nil {
		return err
	}
	c.Response().Header().Set("Cache-Control", "public, max-age=2592000, immutable")
	c.Response().Header().Set("Cross-Origin-Resource-Policy", "cross-origin")
	return c.Blob(http.StatusOK, "image/png", image.Bytes())
}
