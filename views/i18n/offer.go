package i18n

import (
	"io/fs"
	"slices"
	"strings"
	"sync"

	"golang.org/x/text/language"
)

// Offer names a language that the catalogue holds, without loading it.
type Offer struct {
	Tag         string // its BCP 47 tag, which names its folder and is stored as a player's setting
	Name        string // in that language
	RightToLeft bool
}

// offers starts with English.
var offers = []Offer{
	{Tag: "en", Name: "English"},
	{Tag: "es", Name: "Español"},
	{Tag: "fr", Name: "Français"},
	{Tag: "de", Name: "Deutsch"},
	{Tag: "ru", Name: "Русский"},
	{Tag: "zh", Name: "简体中文"},
	{Tag: "ar", Name: "العربية", RightToLeft: true},
}

// Offers lists the languages, English first.
func Offers() []Offer { return slices.Clone(offers) }

// Offered reports whether the catalogue holds the language with that tag.
func Offered(tag string) bool { return place(tag) >= 0 }

func place(tag string) int {
	return slices.IndexFunc(offers, func(o Offer) bool { return o.Tag == tag })
}

// loaded has a place for each offer, which is filled when someone first reads that language.
var loaded = make([]struct {
	once     sync.Once
	language *Language
}, len(offers))

// Language loads the language, once. An offer that is none of [Offers] gives English.
func (o Offer) Language() *Language {
	i := max(place(o.Tag), 0)
	loaded[i].once.Do(func() {
		files, _ := fs.Sub(embedded, offers[i].Tag) // the name is valid
		l, err := Load(offers[i].Tag, files)
		if err != nil {
			panic("the embedded catalogue: " + err.Error())
		}
		l.rightToLeft, l.fallsBack = offers[i].RightToLeft, i > 0
		loaded[i].language = l
	})
	return loaded[i].language
}

// English is the language of the command line, and of every visitor who has no other.
func English() *Language { return offers[0].Language() }

// mostPreferences bounds the work that a header can ask for. Browsers send a handful.
const mostPreferences = 32

// Preferred is the tag of the offered language that an Accept-Language header ranks highest, or else English's.
//
// Only a language that the header names counts, in any region or script. [language.Matcher] would also
// answer one that people nearby may know, such as Russian to Ukrainian, which is not what they asked for.
func Preferred(header string) string {
	first, _, _ := strings.Cut(header, ",")
	if base, _, _ := strings.Cut(first, "-"); Offered(base) && !strings.Contains(first, ";") {
		return base // as most browsers put it, and every move sends it again
	}
	best, bestWeight, entries := offers[0].Tag, float32(0), 0
	for entry := range strings.SplitSeq(header, ",") { // one by one, so that a faulty entry spoils no other
		if entries++; entries > mostPreferences || bestWeight >= 1 {
			break
		}
		if len(entry) > 64 {
			continue
		}
		tags, weights, err := language.ParseAcceptLanguage(entry)
		if err != nil || len(tags) == 0 {
			continue
		}
		if base, _, _ := tags[0].Raw(); weights[0] > bestWeight && Offered(base.String()) {
			best, bestWeight = base.String(), weights[0]
		}
	}
	return best
}
