// Package views turns the engine's values into HTML: typed view models, the
// product's wording, and the templates that show them.
package views

import (
	"embed"
	"html/template"
	"io"
	"io/fs"
	"regexp"

	"fourinarow/engine/player"
	"fourinarow/static"
)

//go:embed templates
var files embed.FS

// templates is parsed at start, so a broken one stops the program and not a player.
var templates = parse()

func parse() *template.Template {
	indentation := regexp.MustCompile(`\n\s+`)
	set := template.New("").Funcs(template.FuncMap{"asset": static.Path})
	names, _ := fs.Glob(files, "templates/*.html") // the pattern is valid
	for _, name := range names {
		text, _ := files.ReadFile(name) // it is embedded
		template.Must(set.New(name).Parse(string(indentation.ReplaceAll(text, []byte("\n")))))
	}
	return set
}

// Page is the content of a whole page.
type Page interface {
	head() head
}

// head is what the layout needs to know of a page.
type head struct {
	template string
	Title    string
	Section  string // the address of the menu entry that it belongs to
	Full     bool   // in the full-screen layout
	Refresh  string // where a browser with JavaScript off goes in a moment
	Say      string // for the live region
}

type layout struct {
	head
	Theme player.Theme
	Menu  []link
}

type link struct {
	Href, Text string
}

var menu = []link{
	{"/", "Play"}, {"/puzzles", "Puzzles"}, {"/analysis", "Analysis"}, {"/history", "History"},
	{"/stats", "Stats"}, {"/guide", "Guide"}, {"/faq", "FAQ"},
}

// Render writes a whole page.
func Render(w io.Writer, page Page, theme player.Theme) error {
	frame := layout{page.head(), theme, menu}
	if err := templates.ExecuteTemplate(w, "top", frame); err != nil {
		return err
	}
	if err := templates.ExecuteTemplate(w, frame.template, page); err != nil {
		return err
	}
	return templates.ExecuteTemplate(w, "bottom", frame)
}

// Live is a page whose changing part can be swapped in by itself.
type Live interface {
	Page
	renderPartial(io.Writer) error
}

// RenderPartial writes what htmx swaps into a page that is already open.
func RenderPartial(w io.Writer, page Live) error { return page.renderPartial(w) }
