package views

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"fourinarow/views/i18n"
)

func TestCachedOutputIsWhatTheTemplateWouldWrite(t *testing.T) {
	e := newRenderer(i18n.Locales()[0], i18n.English)
	cells := Game(played(t, "1212121")).(*gamePage).Board.Rows()[5].Cells
	var want strings.Builder
	for _, c := range cells {
		require.NoError(t, e.templates.ExecuteTemplate(&want, "cell", c))
	}
	for range 2 {
		output, err := e.memo.renderEach("cell", cells)
		require.NoError(t, err)
		assert.Equal(t, want.String(), string(output))
		assert.Len(t, e.memo.outputs, len(cells))
	}
}

// A model that held a pointer or the time would be new each time.
func TestDrawingAPageAgainCachesNothingNew(t *testing.T) {
	e := newRenderer(i18n.Locales()[0], i18n.English)
	drawAll := func() int {
		for _, page := range gallery(t) {
			draw(t, e, page)
		}
		return len(e.memo.outputs)
	}
	first := drawAll()
	assert.Equal(t, first, drawAll())
}

func TestAMemoTakesBoundedMemory(t *testing.T) {
	e := newRenderer(i18n.Locales()[0], i18n.English)
	for row := range maxMemoEntries + 1 {
		_, err := e.memo.render("row-head", row)
		require.NoError(t, err)
	}
	assert.LessOrEqual(t, len(e.memo.outputs), maxMemoEntries)
}

func TestEachLanguageCachesItsOwnOutput(t *testing.T) {
	page, madeUp := Game(played(t, "44")), madeUpRenderer(t)
	for range 2 {
		assert.Equal(t, "empty", draw(t, English(), page).Find("#cell11").First().Text())
		assert.Equal(t, disguise("empty"), draw(t, madeUp, page).Find("#cell11").First().Text())
	}
}
