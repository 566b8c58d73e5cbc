package handlers

import (
	"net/http"
	"strconv"
	"strings"
	"sync"

	"github.com/klauspost/compress/gzhttp"
	"github.com/labstack/echo/v4"

	"fourinarow/static"
	"fourinarow/views"
)

// serveStatic serves another version's address too, uncached, for pages that were open during an upgrade.
func serveStatic(c echo.Context) (err error) {
	file, ok := static.Find(c.Param("hash"), c.Param("*"))
	if !ok {
		return echo.ErrNotFound
	}
	header := c.Response().Header()
	header.Del("Permissions-Policy") // much of these speaks only to pages, and a first visit has many files
	header.Del("X-Frame-Options")
	header.Set("Content-Security-Policy", "default-src 'self'; frame-ancestors 'none'")
	if file.Current {
		header.Set("Cache-Control", "max-age=31536000, immutable")
	}
	if c.Param("*") == "manifest.webmanifest" {
		if file, err = manifestIn(views.RendererFor(c.QueryParam("language")), file); err != nil {
			return err
		}
	}
	header.Set(gzhttp.HeaderNoCompression, "1") // the file was compressed once, if that helps
	content := file.Content
	if file.Gzipped != nil && acceptsGzip(c.Request()) {
		header.Set("Content-Encoding", "gzip")
		content = file.Gzipped
	}
	header.Set("Content-Length", strconv.Itoa(len(content)))
	return c.Blob(http.StatusOK, file.ContentType, content)
}

// manifests holds the static.File of each language, by its *views.Renderer.
var manifests sync.Map

func manifestIn(renderer *views.Renderer, shared static.File) (static.File, error) {
	if file, ok := manifests.Load(renderer); ok {
		return file.(static.File), nil
	}
	content, err := renderer.Manifest(shared.Content)
	if err != nil {
		return static.File{}, err
	}
	file := shared.WithContent(content)
	manifests.Store(renderer, file)
	return file, nil
}

// acceptsGzip reports whether Accept-Encoding names gzip with a weight above zero.
func acceptsGzip(r *http.Request) bool {
	for coding := range strings.SplitSeq(strings.ToLower(r.Header.Get("Accept-Encoding")), ",") {
		if name, weight, _ := strings.Cut(strings.ReplaceAll(coding, " ", ""), ";q="); name == "gzip" {
			q, err := strconv.ParseFloat(weight, 64)
			return err != nil || q > 0
		}
	}
	return false
}
