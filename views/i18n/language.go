package i18n

import (
	"cmp"
	"embed"
	"fmt"
	"io/fs"
	"sync"

	"github.com/BurntSushi/toml"
	goi18n "github.com/nicksnyder/go-i18n/v2/i18n"
	"github.com/nicksnyder/go-i18n/v2/i18n/template"
	"golang.org/x/text/language"
	"golang.org/x/text/message"
)

//go:embed */*.toml
var embedded embed.FS

// strict makes a part that was not given an error.
var strict = &template.TextParser{Option: "missingkey=error"}

// Language words messages. It is safe for concurrent use.
type Language struct {
	tag         language.Tag
	localizer   *goi18n.Localizer
	plurals     map[string]bool // the keys with more than one form, which alone can be asked for a form
	numbers     *message.Printer
	rightToLeft bool
	fallsBack   bool     // to English, for a message that it cannot word
	plain       sync.Map // the text of each message without parts that has been worded, by its key
}

// Load reads a language from the TOML files at the top of a folder. Its tag, such as "en", decides the plural rules.
func Load(tag string, files fs.FS) (*Language, error) {
	parsed, err := language.Parse(tag)
	if err != nil {
		return nil, err
	}
	bundle, plurals := goi18n.NewBundle(parsed), map[string]bool{}
	names, _ := fs.Glob(files, "*.toml") // the pattern is valid
	for _, name := range names {
		content, err := fs.ReadFile(files, name)
		var messages []*goi18n.Message
		if err == nil {
			messages, err = bundle.ParseMessageBytes(parsed, content, toml.Unmarshal)
		}
		if err != nil {
			return nil, fmt.Errorf("%s: %w", name, err)
		}
		for _, m := range messages {
			if cmp.Or(m.Zero, m.One, m.Two, m.Few, m.Many) != "" {
				plurals[m.ID] = true
			}
		}
	}
	return &Language{tag: parsed, localizer: goi18n.NewLocalizer(bundle, tag), plurals: plurals, numbers: numberPrinter(parsed)}, nil
}

// Tag is the language's BCP 47 tag.
func (l *Language) Tag() string { return l.tag.String() }

// Translate fails if the language lacks the message, or the message lacks a part.
// A language of [Locales] says in English what it lacks.
func (l *Language) Translate(m Message) (string, error) {
	if m.Empty() {
		return "", nil
	}
	if !m.plain() {
		return l.localize(m)
	}
	if text, ok := l.plain.Load(m.key); ok {
		return text.(string), nil
	}
	text, err := l.localize(m)
	if err == nil {
		l.plain.Store(m.key, text)
	}
	return text, err
}

// Text is Translate for a caller that cannot fail. A message that cannot be worded gives its key.
func (l *Language) Text(m Message) string {
	text, err := l.Translate(m)
	if err != nil {
		return m.key
	}
	return text
}

func (l *Language) localize(m Message) (text string, err error) {
	parts := map[string]string{}
	config := goi18n.LocalizeConfig{MessageID: m.key, TemplateData: parts, TemplateParser: strict}
	for rest := m; !rest.plain(); {
		p := rest.parts.Value()
		rest = p.earlier
		if p.counts && l.plurals[m.key] {
			config.PluralCount = int(p.number)
		}
		if parts[p.name], err = l.write(p); err != nil {
			return "", err
		}
	}
	if text, err = l.localizer.Localize(&config); err != nil && l.fallsBack {
		return English().localize(m)
	}
	if err != nil {
		return "", fmt.Errorf("wording %s: %w", m.key, err)
	}
	return text, nil
}

func (l *Language) write(p part) (string, error) {
	switch {
	case p.numeric:
		return l.numeral(p.number), nil
	case !p.message.Empty():
		return l.Translate(p.message)
	case l.rightToLeft && p.text != "":
		return "\u2068" + p.text + "\u2069", nil
	default:
		return p.text, nil
	}
}
