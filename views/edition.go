// Package views turns the engine's values into HTML. A view model holds facts and
// messages, in no language, and an [Edition] draws it in one.
package views

import (
	"embed"
	"html/template"
	"io"
	"io/fs"
	"path"
	"regexp"
	"sync"

	"fourinarow/engine/catalogue"
	"fourinarow/engine/player"
	"fourinarow/static"
)

// files holds the templates that every language shares, and a folder of prose for each language.
//
//go:embed templates
var files embed.FS

// Edition is the site in one language: its templates, and the output that it remembers.
// It is safe for concurrent use.
type Edition struct {
	language  *catalogue.Language
	templates *template.Template
	memos     memos
}

var english = sync.OnceValue(func() *Edition { return newEdition(catalogue.English()) })

// English is the edition for every visitor who has no other.
func English() *Edition { return english() }

// newEdition panics if a template is broken.
func newEdition(language *catalogue.Language) *Edition {
	e := &Edition{language: language}
	e.templates = template.New("").Funcs(template.FuncMap{"asset": static.Path, "version": Version, "t": e.translate})
	e.templates.Funcs(e.memos.functions(e.templates))
	indentation := regexp.MustCompile(`\n\s+`)
	for _, folder := range []string{"templates", "templates/" + language.Tag()} {
		names, _ := fs.Glob(files, folder+"/*.html") // the pattern is valid
		for _, name := range names {
			text, _ := files.ReadFile(name) // it is embedded
			template.Must(e.templates.New(name).Parse(string(indentation.ReplaceAll(text, []byte("\n")))))
		}
	}
	return e
}

// Version names this program's styles and scripts. A page sends it with each request that htmx makes.
func Version() string {
	stylesheet, _ := static.Path("style.css") // it is embedded
	return path.Base(path.Dir(stylesheet))
}

// Text words a message that is sent by itself.
func (e *Edition) Text(m catalogue.Message) string { return e.language.Text(m) }

// Render writes a whole page.
func (e *Edition) Render(w io.Writer, page Page, theme player.Theme) error {
	frame := layout{page.head(), e.language.Tag(), theme, menu}
	if err := e.templates.ExecuteTemplate(w, "top", frame); err != nil {
		return err
	}
	if err := e.templates.ExecuteTemplate(w, frame.template, page); err != nil {
		return err
	}
	return e.templates.ExecuteTemplate(w, "bottom", frame)
}

// RenderPartial writes what htmx swaps into a page that is already open.
func (e *Edition) RenderPartial(w io.Writer, page Live) error {
	return e.templates.ExecuteTemplate(w, page.partial(), page)
}

// Render writes a whole page in English.
func Render(w io.Writer, page Page, theme player.Theme) error {
	return English().Render(w, page, theme)
}

// RenderPartial writes a page's partial in English.
func RenderPartial(w io.Writer, page Live) error { return English().RenderPartial(w, page) }
