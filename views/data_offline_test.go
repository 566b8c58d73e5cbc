package views

import (
	"regexp"
	"strings"
	"testing"

	"github.com/PuerkitoBio/goquery"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"fourinarow/static"
)

var _ = exhibit(func(*testing.T) map[string]Page { return map[string]Page{"offline": Offline()} })

func TestTheOfflinePageHoldsTheLinesFromEndToEnd(t *testing.T) {
	lines := strings.Fields(render(t, Offline()).Find("#offline").AttrOr("data-lines", ""))
	assert.Len(t, lines, 69)
	assert.Subset(t, lines, []string{"11121314", "46566676", "11223344", "46556473"})
}

// The worker keeps only the files that the page names.
func TestTheOfflinePageNamesEveryModuleThatItsOwnImport(t *testing.T) {
	modules := render(t, Offline()).Find("link[rel=modulepreload], script[type=module]").Map(func(_ int, s *goquery.Selection) string {
		_, name, _ := strings.Cut(s.AttrOr("href", s.AttrOr("src", "")), "/js/")
		return name
	})
	require.Contains(t, modules, "offline.js")
	for _, name := range modules {
		file, ok := static.Find("", "js/"+name)
		require.True(t, ok, name)
		for _, imported := range regexp.MustCompile(`"\./([^"]+\.js)"`).FindAllSubmatch(file.Content, -1) {
			assert.Contains(t, modules, string(imported[1]), "%s imports it", name)
		}
	}
}
