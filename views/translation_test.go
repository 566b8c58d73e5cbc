package views

import (
	"io/fs"
	"path"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"fourinarow/engine/player"
	"fourinarow/views/i18n"
)

var _ = exhibit(func(*testing.T) map[string]Page {
	return map[string]Page{
		"languages":            Languages(player.Settings{Language: "zh"}, "/", ""),
		"languages, not saved": Languages(player.Settings{}, "/", NeedsCookies),
	}
})

// skeleton is what a page of prose has in every language: its boards, links, anchors, headings and keys.
func skeleton(t *testing.T, name string) []string {
	source, err := files.ReadFile(name)
	require.NoError(t, err)
	bones := regexp.MustCompile(`{{.*?}}|\b(?:id|href)="[^"]*"|<(?:h\d|figure|figcaption|li|dt)\b`).FindAllString(string(source), -1)
	return slices.DeleteFunc(bones, func(bone string) bool { return strings.HasPrefix(bone, "{{/*") })
}

func TestProseAgreesInBoardsLinksAndAnchors(t *testing.T) {
	originals, err := fs.Glob(files, "templates/en/*.html")
	require.NoError(t, err)
	require.NotEmpty(t, originals)
	for _, locale := range i18n.Locales()[1:] {
		t.Run(locale.Tag, func(t *testing.T) {
			for _, original := range originals {
				translation := path.Join("templates", locale.Tag, path.Base(original))
				assert.ElementsMatch(t, skeleton(t, original), skeleton(t, translation), translation)
			}
		})
	}
}

// phrases is every three Latin words in a row that a player could read or hear, the prose included.
func phrases(t *testing.T, e *Renderer, page Page) (found []string) {
	document := draw(t, e, page)
	document.Find("code, kbd, textarea, body [lang]").Remove()
	texts := []string{document.Text()}
	for _, name := range wordyAttributes {
		for _, element := range document.Find("[" + name + "]").EachIter() {
			texts = append(texts, element.AttrOr(name, ""))
		}
	}
	for _, run := range wordsInARow.FindAllString(strings.Join(texts, "\n"), -1) {
		words := strings.Fields(run)
		for i := range len(words) - 2 {
			found = append(found, strings.Join(words[i:i+3], " "))
		}
	}
	return found
}

var wordsInARow = regexp.MustCompile(`\b[A-Za-z]{2,}(?: [a-z]{2,}\b){2,}`)

func TestEveryPageIsDrawnInEveryLanguageWithNoEnglishLeft(t *testing.T) {
	pages, english := gallery(t), map[string]bool{}
	for _, page := range pages {
		for _, phrase := range phrases(t, English(), page) {
			english[phrase] = true
		}
	}
	require.Greater(t, len(english), 100, "the check sees English")
	for _, locale := range i18n.Locales()[1:] {
		t.Run(locale.Tag, func(t *testing.T) {
			left := map[string]string{}
			for name, page := range pages {
				for _, phrase := range phrases(t, RendererFor(locale.Tag), page) {
					if english[phrase] {
						left[phrase] = name
					}
				}
			}
			assert.Empty(t, left)
		})
	}
}
