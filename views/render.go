// Package views turns the engine's values into HTML: typed view models, the
// product's wording, and the templates that show them.
package views

import (
	"bytes"
	"embed"
	"html/template"
	"io"
	"io/fs"
	"regexp"
	"sync"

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
	partial() string
}

// RenderPartial writes what htmx swaps into a page that is already open.
func RenderPartial(w io.Writer, page Live) error {
	return templates.ExecuteTemplate(w, page.partial(), page)
}

// fragments renders a template once for each value of its view model, and then reuses
// the result, since templates are most of what a move costs. T must have few values.
type fragments[T comparable] struct {
	template string
	mu       sync.RWMutex
	rendered map[T]template.HTML
}

func newFragments[T comparable](name string) *fragments[T] {
	return &fragments[T]{template: name, rendered: map[T]template.HTML{}}
}

// render is the fragments of the models, joined.
func (f *fragments[T]) render(models ...T) (template.HTML, error) {
	var joined bytes.Buffer
	joined.Grow(64 * len(models))
	for _, model := range models {
		html, err := f.one(model)
		if err != nil || len(models) == 1 {
			return html, err
		}
		joined.WriteString(string(html))
	}
	return template.HTML(joined.String()), nil
}

func (f *fragments[T]) one(model T) (template.HTML, error) {
	f.mu.RLock()
	html, ok := f.rendered[model]
	f.mu.RUnlock()
	if ok {
		return html, nil
	}
	var out bytes.Buffer
	if err := templates.ExecuteTemplate(&out, f.template, model); err != nil {
		return "", err
	}
	html = template.HTML(out.String())
	f.mu.Lock()
	defer f.mu.Unlock()
	f.rendered[model] = html
	return html, nil
}
