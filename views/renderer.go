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

// Edition is the site in one language: its templates, and the output that it remembers.
// It is safe for concurrent use.
type Edition struct {
	offer     i18n.Offer
	language  *i18n.Language
	templates *template.Template
	memo      memo
}

// editions makes each language's when someone first reads it.
var editions = func() map[string]func() *Edition {
	all := map[string]func() *Edition{}
	for _, offer := range i18n.Offers() {
		all[offer.Tag] = sync.OnceValue(func() *Edition { return newEdition(offer, offer.Language) })
	}
	return all
}()

// English is the edition for every visitor who has no other.
func English() *Edition { return editions["en"]() }

// EditionIn is the edition in the language with that tag, or else the English one.
func EditionIn(tag string) *Edition {
	if edition, ok := editions[tag]; ok {
		return edition()
	}
	return English()
}

var indentation = regexp.MustCompile(`\n\s+`)

// newEdition panics if a template is broken. It asks for the language last, since another goroutine may be loading that.
func newEdition(offer i18n.Offer, language func() *i18n.Language) *Edition {
	e := &Edition{offer: offer}
	e.templates = template.New("").Funcs(template.FuncMap{
		"asset": static.Path, "manifest": e.manifestAddress, "version": Version, "t": e.translate, "gap": e.gap,
		"remembered": e.memo.render, "rememberedEach": e.memo.renderEach,
	})
	e.memo.templates = e.templates
	shared, _ := fs.Glob(files, "templates/*.html") // the patterns are valid
	prose, _ := fs.Glob(files, "templates/en/*.html")
	for _, name := range append(shared, prose...) {
		text, err := files.ReadFile(strings.Replace(name, "/en/", "/"+offer.Tag+"/", 1))
		if err != nil {
			text, _ = files.ReadFile(name) // prose that the language lacks is given in English
		}
		template.Must(e.templates.New(name).Parse(string(indentation.ReplaceAll(text, []byte("\n")))))
	}
	e.language = language()
	return e
}

// Tag is the BCP 47 tag of the edition's language.
func (e *Edition) Tag() string { return e.offer.Tag }

// direction is the one in which its language is written, as HTML names it.
func (e *Edition) direction() string {
	if e.offer.RightToLeft {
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
func (e *Edition) Text(m i18n.Message) string { return e.language.Text(m) }

// Render writes a whole page.
func (e *Edition) Render(w io.Writer, page Page, theme player.Theme) error {
	frame := layout{page.head(), e.Tag(), e.direction(), theme, menu}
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
