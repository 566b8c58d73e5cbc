package i18n

import (
	"io/fs"
	"slices"
	"strings"
	"sync"

	"golang.org/x/text/language"
)

// Locale names a language that the catalogue holds, without loading it.
type Locale struct {
	Tag         string // its BCP 47 tag, which names its folder and is stored as a player's setting
	Name        string // in that language
	RightToLeft bool
}

// locales starts with English.
var locales = []Locale{
	{Tag: "en", Name: "English"},
	{Tag: "es", Name: "Español"},
	{Tag: "fr", Name: "Français"},
	{Tag: "de", Name: "Deutsch"},
	{Tag: "ru", Name: "Русский"},
	{Tag: "zh", Name: "简体中文"},
	{Tag: "ar", Name: "العربية", RightToLeft: true},
}

// Locales lists the languages, English first.
func Locales() []Locale { return slices.Clone(locales) }

// Supported reports whether the catalogue holds the language with that tag.
func Supported(tag string) bool { return localeIndex(tag) >= 0 }

func localeIndex(tag string) int {
	return slices.IndexFunc(locales, func(loc Locale) bool { return loc.Tag == tag })
}

// loaded has a place for each locale, which is filled when someone first reads that language.
var loaded = make([]struct {
	once     sync.Once
	language *Language
}, len(locales))

// Language loads the language, once. A locale that is none of [Locales] gives English.
func (loc Locale) Language() *Language {
	i := max(localeIndex(loc.Tag), 0)
	loaded[i].once.Do(func() {
		files, _ := fs.Sub(embedded, locales[i].Tag) // the name is valid
		l, err := Load(locales[i].Tag, files)
		if err != nil {
			panic("the embedded catalogue: " + err.Error())
		}
		l.rightToLeft, l.fallsBack = locales[i].RightToLeft, i > 0
		loaded[i].language = l
	})
	return loaded[i].language
}

// English is the language of the command line, and of every visitor who has no other.
func English() *Language { return locales[0].Language() }

// maxPreferences bounds the work that a header can ask for. Browsers send a handful.
const maxPreferences = 32

// Preferred is the tag of the supported language that an Accept-Language header ranks highest, or else English's.
//
// Only a language that the header names counts, in any region or script. [language.Matcher] would also
// answer one that people nearby may know, such as Russian to Ukrainian, which is not what they asked for.
func Preferred(header string) string {
	first, _, _ := strings.Cut(header, ",")
	if base, _, _ := strings.Cut(first, "-"); Supported(base) && !strings.Contains(first, ";") {
		return base // as most browsers put it, and every move sends it again
	}
	best, bestWeight, entries := locales[0].Tag, float32(0), 0
	for entry := range strings.SplitSeq(header, ",") { // one by one, so that a faulty entry spoils no other
		if entries++; entries > maxPreferences || bestWeight >= 1 {
			break
		}
		if len(entry) > 64 {
			continue
		}
		tags, weights, err := language.ParseAcceptLanguage(entry)
		if err != nil || len(tags) == 0 {
			continue
		}
		if base, _, _ := tags[0].Raw(); weights[0] > bestWeight && Supported(base.String()) {
			best, bestWeight = base.String(), weights[0]
		}
	}
	return best
}
