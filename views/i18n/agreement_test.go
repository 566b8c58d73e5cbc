package i18n

import (
	"io/fs"
	"maps"
	"path"
	"regexp"
	"slices"
	"testing"

	"github.com/BurntSushi/toml"
	goi18n "github.com/nicksnyder/go-i18n/v2/i18n"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"golang.org/x/text/language"
)

// entry is a message as its file has it: a text for each plural form, or one under the name "".
type entry struct {
	file  string
	forms map[string]string
}

func (e entry) counts() bool { _, single := e.forms[""]; return !single }

var (
	action    = regexp.MustCompile(`{{.*?}}`)
	namedPart = regexp.MustCompile(`^{{\.\w+}}$`)
)

func partsIn(texts ...string) []string {
	var parts []string
	for _, text := range texts {
		parts = append(parts, action.FindAllString(text, -1)...)
	}
	slices.Sort(parts)
	return slices.Compact(parts)
}

func entriesOf(t *testing.T, tag string) map[string]entry {
	entries := map[string]entry{}
	names, err := fs.Glob(embedded, tag+"/*.toml")
	require.NoError(t, err)
	for _, name := range names {
		var messages map[string]any
		_, err := toml.DecodeFS(embedded, name, &messages)
		require.NoError(t, err, name)
		for key, message := range messages {
			assert.NotContains(t, entries, key, "%s defines it again", name)
			forms, plural := message.(map[string]any)
			if !plural {
				forms = map[string]any{"": message}
			}
			entries[key] = entry{path.Base(name), map[string]string{}}
			for form, text := range forms {
				require.IsType(t, "", text, "%s: %s", name, key)
				entries[key].forms[form] = text.(string)
			}
		}
	}
	return entries
}

// pluralForms asks go-i18n for a language's forms in CLDR, each with how many of some whole numbers take it.
func pluralForms(tag string) map[string]int {
	localizer := goi18n.NewLocalizer(goi18n.NewBundle(language.Make(tag)), tag)
	names := &goi18n.Message{ID: "form", Zero: "zero", One: "one", Two: "two", Few: "few", Many: "many", Other: "other"}
	forms := map[string]int{"other": 0}
	for n := range 200 {
		forms[localizer.MustLocalize(&goi18n.LocalizeConfig{DefaultMessage: names, PluralCount: n})]++
		if n > 1 {
			forms[localizer.MustLocalize(&goi18n.LocalizeConfig{DefaultMessage: names, PluralCount: n * 1e6})]++
		}
	}
	return forms
}

func TestEveryFolderIsSupported(t *testing.T) {
	folders, err := fs.ReadDir(embedded, ".")
	require.NoError(t, err)
	for _, folder := range folders {
		assert.True(t, Supported(folder.Name()), folder.Name())
	}
}

func TestLanguagesAgreeInKeysPartsAndPluralForms(t *testing.T) {
	english := entriesOf(t, "en")
	for _, locale := range locales {
		t.Run(locale.Tag, func(t *testing.T) {
			entries, forms := entriesOf(t, locale.Tag), pluralForms(locale.Tag)
			var missing []string
			for _, key := range slices.Sorted(maps.Keys(english)) {
				original := english[key]
				if translation, ok := entries[key]; ok {
					assert.Equal(t, original.file, translation.file, "the file of %s", key)
					assertAgrees(t, key, original, translation, forms)
				} else {
					missing = append(missing, key)
				}
				delete(entries, key)
			}
			assert.Empty(t, missing, "keys that are not translated")
			assert.Empty(t, slices.Sorted(maps.Keys(entries)), "keys that English lacks")
		})
	}
}

// assertAgrees lets a form leave out Count if only one number takes it, as with the Arabic dual.
func assertAgrees(t *testing.T, key string, original, translation entry, forms map[string]int) {
	t.Helper()
	const count = "{{.Count}}"
	wantForms := []string{""}
	if original.counts() {
		wantForms = slices.Sorted(maps.Keys(forms))
	}
	assert.Equal(t, wantForms, slices.Sorted(maps.Keys(translation.forms)), "the plural forms of %s", key)
	want := partsIn(slices.Collect(maps.Values(original.forms))...)
	for form, text := range translation.forms {
		assert.NotEmpty(t, text, "%s %s", key, form)
		if forms[form] == 1 && slices.Contains(want, count) {
			text += count
		}
		parts := partsIn(text)
		assert.Equal(t, want, parts, "the parts of %s %s", key, form)
		for _, part := range parts {
			assert.Regexp(t, namedPart, part, "%s holds more than a named part", key)
		}
	}
}
