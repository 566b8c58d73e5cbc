// Package views turns the engine's values into HTML. A view model holds facts and
// messages, in no language, and a [Renderer] draws it in one.
package views

import (
	"embed"
	"html/template"
	"io"
	"io/fs"
	"path"
	"regexp"
	"strings"
	"sync"

	"fourinarow/engine/player"
	"fourinarow/static"
	"fourinarow/views/i18n"
)

// files holds the templates that every language shares, and a folder of prose for each language.
//
//go:embed templates
var files embed.FS

// Renderer is the site in one language: its templates, and the output that it caches.
// It is safe for concurrent use.
type Renderer struct {
	locale    i18n.Locale
	language  *i18n.Language
	templates *template.Template
	memo      memo
}

// renderers makes each language's when someone first reads it.
var renderers = func() map[string]func() *Renderer {
	all := map[string]func() *Renderer{}
	for _, locale := range i18n.Locales() {
		all[locale.Tag] = sync.OnceValue(func() *Renderer { return newRenderer(locale, locale.Language) })
	}
	return all
}()

// English is the renderer for every visitor who has no other.
func English() *Renderer { return renderers["en"]() }

// RendererFor is the renderer in the language with that tag, or else the English one.
func RendererFor(tag string) *Renderer {
	if renderer, ok := renderers[tag]; ok {
		return renderer()
	}
	return English()
}

var indentation = regexp.MustCompile(`\n\s+`)

// newRenderer panics if a template is broken. It asks for the language last, since another goroutine may be loading that.
func newRenderer(locale i18n.Locale, language func() *i18n.Language) *Renderer {
	r := &Renderer{locale: locale}
	r.templates = template.New("").Funcs(template.FuncMap{
		"asset": static.Path, "manifest": r.manifestAddress, "version": Version, "t": r.translate, "gap": r.gap,
		"cached": r.memo.render, "cachedAttrs": r.memo.renderAttrs, "cachedEach": r.memo.renderEach,
	})
	r.memo.templates = r.templates
	shared, _ := fs.Glob(files, "templates/*.html") // the patterns are valid
	prose, _ := fs.Glob(files, "templates/en/*.html")
	for _, name := range append(shared, prose...) {
		text, err := files.ReadFile(strings.Replace(name, "/en/", "/"+locale.Tag+"/", 1))
		if err != nil {
			text, _ = files.ReadFile(name) // prose that the language lacks is given in English
		}
		template.Must(r.templates.New(name).Parse(string(indentation.ReplaceAll(text, []byte("\n")))))
	}
	r.language = language()
	return r
}

// Tag is the BCP 47 tag of the renderer's language.
func (r *Renderer) Tag() string { return r.locale.Tag }

// direction is the one in which its language is written, as HTML names it.
func (r *Renderer) direction() string {
	if r.locale.RightToLeft {
		return "rtl"
	}
	return "ltr"
}

// Version names this program's styles and scripts. A page sends it with each request that htmx makes.
func Version() string {
	stylesheet, _ := static.Path("style.css") // it is embedded
	return path.Base(path.Dir(stylesheet))
}

// Text words a message that is sent by itself.
func (r *Renderer) Text(m i18n.Message) string { return r.language.Text(m) }

// Render writes a whole page.
func (r *Renderer) Render(w io.Writer, page Page, theme player.Theme) error {
	return r.RenderIn(w, page, Surroundings{Theme: theme})
}

// Surroundings is what a page's frame knows of the request.
type Surroundings struct {
	Theme  player.Theme
	Origin string // the site's scheme and host, for the preview of a link
	Room   string // the link of a room that the reader waits in, if any
}

// RenderIn is Render for a visitor's request.
func (r *Renderer) RenderIn(w io.Writer, page Page, around Surroundings) error {
	frame := layout{page.head(), r.Tag(), r.direction(), around.Theme, previewOf(page, around.Origin), around.Room}
	if err := r.templates.ExecuteTemplate(w, "top", frame); err != nil {
		return err
	}
	if err := r.templates.ExecuteTemplate(w, frame.template, page); err != nil {
		return err
	}
	return r.templates.ExecuteTemplate(w, "bottom", frame)
}

// RenderPartial writes what htmx swaps into a page that is already open.
func (r *Renderer) RenderPartial(w io.Writer, page Live) error {
	return r.templates.ExecuteTemplate(w, page.partial(), page)
}
