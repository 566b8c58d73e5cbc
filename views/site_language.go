package views

import (
	"cmp"
	"io"

	"fourinarow/engine/player"
	"fourinarow/views/i18n"
)

// AutomaticLanguage is the value of the field "language" that lets the browser choose.
const AutomaticLanguage = "auto"

const languageStyles = "css/languages.css"

func languageValue(s player.Settings) string { return cmp.Or(s.Language, AutomaticLanguage) }

var languageOptions = func() []option {
	options := []option{{AutomaticLanguage, i18n.Say("language.automatic")}}
	for _, locale := range i18n.Locales() {
		options = append(options, option{locale.Tag, i18n.Verbatim(locale.Name)})
	}
	return options
}()

func languageChoice(s player.Settings) choice {
	return choice{Name: "language", Legend: i18n.Say("language.name"), Checked: languageValue(s), Options: languageOptions}
}

// LanguageOf is the tag of the language in which an option is written, if that is not the page's.
func (c choice) LanguageOf(o option) string {
	if c.Name == "language" && o.Value != AutomaticLanguage {
		return o.Value
	}
	return ""
}

type languagePage struct {
	Choice choice
	Back   string
	Notice Notice
}

// Languages is the page that every other leads to for a change of language. A choice leads back to that address.
func Languages(settings player.Settings, back string, notice Notice) Page {
	return languagePage{languageChoice(settings), back, notice}
}

func (p languagePage) head() head {
	return head{
		template: "languages", Styles: []string{"css/site.css", languageStyles},
		Title: p.Choice.Legend, Section: "/language", Say: p.Notice.Message(),
	}
}

// RenderRenewal writes what follows a partial if the page around it is in another language,
// and holds a round that a reload would lose.
func (r *Renderer) RenderRenewal(w io.Writer) error {
	return r.templates.ExecuteTemplate(w, "renewal", nil)
}
