package views

import (
	"bytes"
	"io/fs"
	"maps"
	"os"
	"regexp"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/PuerkitoBio/goquery"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"fourinarow/engine/player"
	"fourinarow/views/i18n"
)

var exhibits []func(*testing.T) map[string]Page

// exhibit adds an area's pages, in each of their states, to the gallery. What a
// player typed must have no Latin letters there, or it would pass for English.
func exhibit(pages func(*testing.T) map[string]Page) bool { //nolint:unparam // the result lets a var declaration call it
	exhibits = append(exhibits, pages)
	return true
}

// gallery is every page of the site, in each of its states.
func gallery(t *testing.T) map[string]Page {
	all := map[string]Page{}
	for _, pages := range exhibits {
		maps.Copy(all, pages(t))
	}
	return all
}

func draw(t *testing.T, e *Renderer, page Page) *goquery.Document {
	t.Helper()
	var html bytes.Buffer
	require.NoError(t, e.Render(&html, page, player.System))
	if live, ok := page.(Live); ok {
		require.NoError(t, e.RenderPartial(&html, live))
	}
	return parse(t, html.String())
}

// parse reads what is in <noscript> as markup too.
func parse(t *testing.T, html string) *goquery.Document {
	t.Helper()
	document, err := goquery.NewDocumentFromReader(strings.NewReader(regexp.MustCompile(`</?noscript>`).ReplaceAllString(html, "")))
	require.NoError(t, err)
	return document
}

// disguise writes text in circled letters.
func disguise(text string) string {
	return regexp.MustCompile(`[A-Za-z]`).ReplaceAllStringFunc(text, func(letter string) string {
		return string('ⓐ' + rune(strings.ToLower(letter)[0]-'a'))
	})
}

// madeUpRenderer has English's messages, with no Latin letter left in them.
func madeUpRenderer(t *testing.T) *Renderer {
	folder, disguised := os.DirFS("i18n/en"), fstest.MapFS{}
	names, err := fs.Glob(folder, "*.toml")
	require.NoError(t, err)
	value, actionOrWord := regexp.MustCompile(`= "(?:[^"\\]|\\.)*"`), regexp.MustCompile(`{{.*?}}|\\u\w{4}|\\.|[A-Za-z]+`)
	for _, name := range names {
		content, err := fs.ReadFile(folder, name)
		require.NoError(t, err)
		disguised[name] = &fstest.MapFile{Data: value.ReplaceAllFunc(content, func(text []byte) []byte {
			return actionOrWord.ReplaceAllFunc(text, func(piece []byte) []byte {
				if piece[0] == '{' || piece[0] == '\\' {
					return piece
				}
				return []byte(disguise(string(piece)))
			})
		})}
	}
	language, err := i18n.Load("en", disguised)
	require.NoError(t, err)
	return newRenderer(i18n.Locale{Tag: "en"}, func() *i18n.Language { return language })
}

var wordyAttributes = []string{
	"aria-label", "aria-description", "aria-valuetext", "alt", "title", "placeholder", "label", "data-say", "data-pause",
}

// englishIn lists the Latin words that a player could read or hear, outside the prose that each language writes for itself
// and the languages' own names, and addresses.
func englishIn(document *goquery.Document) []string {
	document.Find("article.prose, body [lang], [translate=no]").Remove()
	texts := []string{document.Text(), document.Find("meta[name=description]").AttrOr("content", "")}
	for _, name := range wordyAttributes {
		texts = append(texts, document.Find("["+name+"]").Map(func(_ int, s *goquery.Selection) string { return s.AttrOr(name, "") })...)
	}
	return regexp.MustCompile(`[A-Za-z]{2,}`).FindAllString(strings.Join(texts, " "), -1)
}

func TestEveryPageTakesItsWordsFromTheCatalogue(t *testing.T) {
	madeUp := madeUpRenderer(t)
	for name, page := range gallery(t) {
		assert.Empty(t, englishIn(draw(t, madeUp, page)), name)
		assert.NotEmpty(t, englishIn(draw(t, English(), page)), "the check sees the English of %s", name)
	}
}

// This also reaches the branches that no page of the gallery takes.
func TestNoTemplateHoldsWordsOfItsOwn(t *testing.T) {
	names, err := fs.Glob(files, "templates/*.html")
	require.NoError(t, err)
	for _, name := range names {
		source, err := files.ReadFile(name)
		require.NoError(t, err)
		for definition := range strings.SplitSeq(string(source), "{{define ") {
			markup := regexp.MustCompile(`(?s)^".*?}}|{{.*?}}`).ReplaceAllString(definition, " ")
			if attributesOnly := regexp.MustCompile(`^\s*[\w-]+="`); attributesOnly.MatchString(markup) {
				markup = "<p " + markup + ">"
			}
			assert.Empty(t, englishIn(parse(t, markup)), name)
		}
	}
}
