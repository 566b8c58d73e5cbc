package i18n

import (
	"strings"
	"testing"
	"testing/fstest"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestTheBrowsersPreferenceChooses(t *testing.T) {
	for header, want := range map[string]string{
		"":                                 "en",
		"de":                               "de",
		"DE-ch":                            "de",
		"es-419,es;q=0.9,en;q=0.8":         "es",
		"en-GB,en;q=0.9,de;q=0.8":          "en",
		"en;q=0.3, fr-CA ; q=0.7":          "fr",
		"ru,ar":                            "ru",
		"ar_EG":                            "ar",
		"zh-Hans-CN":                       "zh",
		"zh-TW,zh;q=0.9,en-US;q=0.8":       "zh",
		"pt-BR,pt;q=0.9":                   "en",
		"pt-BR,pt;q=0.9,es;q=0.8,en;q=0.7": "es",
		"uk":                               "en",
		"be,kk":                            "en",
		"ca":                               "en",
		"fa-IR":                            "en",
		"de;q=0":                           "en",
		"de;q=0,fr;q=0.1":                  "fr",
		"*":                                "en",
		"*,ru;q=0.5":                       "ru",
		"<script>;;q=,\x00":                "en",
		"not a language,de;q=x,fr;q=0.2":   "fr",
		"de," + strings.Repeat("xx,", 1e5): "de",
		strings.Repeat("pt,", 1e5) + "de":  "en",
		strings.Repeat("a-", 1e5) + "a,es": "es",
	} {
		assert.Equal(t, want, Preferred(header), "%.60q", header)
	}
}

func TestWhatALanguageLacksIsSaidInEnglish(t *testing.T) {
	empty, err := Load("de", fstest.MapFS{})
	require.NoError(t, err)
	empty.fallsBack = true
	assert.Equal(t, "Red", empty.Text(Say("colour.red")))
	assert.Same(t, English(), Locale{Tag: "pt"}.Language())
}

func BenchmarkPreferred(b *testing.B) {
	for b.Loop() {
		Preferred("de-DE,de;q=0.9,en-US;q=0.8,en;q=0.7")
	}
}

func TestNumbersHaveTheLanguagesOwnSeparators(t *testing.T) {
	for tag, want := range map[string]string{
		"en": "7 1.5 9999 12,345", "de": "7 1,5 9999 12.345", "fr": "7 1,5 9999 12\u00a0345", "ru": "7 1,5 9999 12\u00a0345", "ar": "7 1.5 9999 12,345",
	} {
		l := load(t, tag, `"figures" = "{{.A}} {{.B}} {{.C}} {{.D}}"`)
		assert.Equal(t, want, l.Text(Say("figures").Decimal("A", 7).Decimal("B", 1.5).Number("C", 9999).Number("D", 12345)), tag)
	}
}

func TestArabicIsolatesTextThatIsNotItsOwn(t *testing.T) {
	assert.Contains(t, Locale{Tag: "ar"}.Language().Text(Say("unreadable.unknown-symbol").Text("Text", "q!")), "\u2068q!\u2069")
	assert.NotContains(t, Locale{Tag: "de"}.Language().Text(Say("unreadable.unknown-symbol").Text("Text", "q!")), "\u2068")
}
