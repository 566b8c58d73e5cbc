package static

import (
	"io/fs"
	"path"
	"regexp"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// ban is something that no file of a kind may hold.
type ban struct{ advice, pattern, example string }

// Safari 16.0 is the oldest browser that the game runs in. MDN's tables say when it gained each feature.
var (
	newerStyles = []ban{
		{"light-dark() needs Safari 17.5: write var(--light, A) var(--dark, B)", `light-dark\(`, "a{color:light-dark(red,tan)}"},
		{"color-mix() needs Safari 16.2: use a token", `color-mix\(`, "a{color:color-mix(in srgb,red,tan)}"},
		{"relative colours need Safari 18", `\(from\s`, "a{color:rgb(from red r g 0)}"},
		{"nesting needs Safari 16.5", `&|(?:^|[{};])\s*[^@{};\s][^{};]*\{[^{}]*\{`, "a{color:red;b{color:tan}}"},
		{"ranges need Safari 16.4: write min-width or max-width", `@media[^{]*[<>]`, "@media (width < 3rem){}"},
		{"the scripting query needs Safari 17: use noscript.css", `\(scripting`, "@media (scripting: none){}"},
		{"popovers need Safari 17: use <details data-sheet>", `popover`, ":popover-open{}"},
		{"these selectors need Safari 16.4 or later", `:(?:dir\(|user-(?:in)?valid|open\b|:details-content)`, "a:dir(rtl){}"},
		{"these rules need Safari 16.4 or later", `@(?:property|scope|starting-style|counter-style)|@container[^{]*style\(`, "@scope{}"},
		{"these units need Safari 16.4 or later", `\d(?:r?lh|r?cap|rch|rex)\b`, "a{height:1lh}"},
		{"these functions are missing from browsers as old as Safari 16", `\b(?:sqrt|pow|round|mod|abs|anchor|linear)\(`, "a{top:round(1px,2px)}"},
		{"these properties need Safari 17.4 or later", `[{;\s](?:field-sizing|position-anchor|transition-behavior|content-visibility):`, "a{field-sizing:content}"},
		{"Safari reads only a line in text-decoration: use its longhands", `text-decoration:\s*[\w-]+\s+[^\s}]`, "a{text-decoration:underline 2px}"},
	}
	strayStyles = []ban{
		{"use a logical property", `(?:margin|padding|border)-(?:left|right)|[{;\s](?:left|right):|(?:text-align|float):\s*(?:left|right)`, "a{margin-left:0}"},
		{"use margin-inline or padding-inline", `(?:margin|padding|inset):(?:\s*[\w.%-]+(?:\([\w-]+\))?\s){3}\s*[\w.%-]+(?:\([\w-]+\))?\s*[;}]`, "a{margin:0 1px 0 auto}"},
		{"take the size from a --text token", `font(?:-size)?:[^;}]*\d(?:rem|px)`, "a{font-size:1.1rem}"},
		{"take the radius from a --radius token", `radius:[^;}]*\drem`, "a{border-radius:1rem}"},
	}
	newerScripts = []ban{
		{"userActivation needs Safari 16.4: follow it with ?.", `userActivation\.`, "navigator.userActivation.isActive"},
		{"an iPhone has no requestFullscreen: call it with ?.", `requestFullscreen\(`, "root.requestFullscreen()"},
		{"lookbehind needs Safari 16.4", `\(\?<[=!]`, "/(?<=a)b/"},
		{"static blocks need Safari 16.4", `\bstatic\s*\{`, "class A { static {} }"},
		{"FormData takes a submitter from Safari 16.4", `new FormData\([\w.]+,`, "new FormData(form, button)"},
		{
			"these need Safari 16.4 or later",
			`\.(?:checkVisibility|(?:show|hide|toggle)Popover|withResolvers|groupBy|fromAsync|canParse|union|intersection)\(|AbortSignal\.any|requestIdleCallback|scrollend`,
			"Promise.withResolvers()",
		},
	}

	// exempt is the block comments, and the rules for browsers that have shown what they support.
	exempt = regexp.MustCompile(`(?s)/\*.*?\*/|@supports [^n][^{]*\{(?:[^{}]*\{[^{}]*\})*[^{}]*\}`)
)

// sources is the files of a folder and those below it, without what is exempt.
func sources(t *testing.T, folder string) map[string]string {
	t.Helper()
	found := map[string]string{}
	require.NoError(t, fs.WalkDir(embedded, folder, func(name string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		content, err := embedded.ReadFile(name)
		found[name] = exempt.ReplaceAllString(string(content), "")
		return err
	}))
	require.NotEmpty(t, found)
	return found
}

func forbid(t *testing.T, folder string, bans []ban) {
	t.Helper()
	for _, b := range bans {
		pattern := regexp.MustCompile(b.pattern)
		require.Regexp(t, pattern, b.example)
		for name, source := range sources(t, folder) {
			if found := pattern.FindString(source); found != "" {
				t.Errorf("%s has %q: %s", name, found, b.advice)
			}
		}
	}
}

func TestNothingIsNewerThanSafari16(t *testing.T) {
	forbid(t, "css", newerStyles)
	forbid(t, "js", newerScripts)

	for name, source := range sources(t, "css") {
		for _, property := range []string{"mask", "mask-image", "user-select", "backdrop-filter", "hyphens"} {
			assert.Equal(t, strings.Count(source, " "+property+":"), strings.Count(source, "-webkit-"+property+":"),
				"%s must give %s with and without -webkit-", name, property)
		}
	}
}

func TestStylesKeepToTokensLayersAndLogicalProperties(t *testing.T) {
	forbid(t, "css", strayStyles)

	var all string
	for name, source := range sources(t, "css") {
		assert.Regexp(t, `^\s*@layer `, source, "%s would override every layer", name)
		all += source
	}
	for _, use := range regexp.MustCompile(`var\((--[\w-]+)\)`).FindAllStringSubmatch(all, -1) {
		if !strings.Contains(all, use[1]+":") {
			t.Errorf("%s is used and never set", use[1])
		}
	}
}

func TestStylesAndScriptsAreServedMinified(t *testing.T) {
	for name := range files {
		if path.Dir(name) == "vendor" || path.Ext(name) != ".css" && path.Ext(name) != ".js" {
			continue
		}
		file, ok := Find(version, name)
		require.True(t, ok)
		assert.NotContains(t, string(file.Content), "\n  ", name)
		assert.NotContains(t, string(file.Content), "/* ", name)
	}
}

func TestEveryImportNamesAModule(t *testing.T) {
	imports := regexp.MustCompile(`"\./([^"]+\.js)"`)
	modules := sources(t, "js")
	require.Regexp(t, imports, modules["js/app.js"])
	for name, source := range modules {
		for _, imported := range imports.FindAllStringSubmatch(source, -1) {
			assert.NotEmpty(t, modules["js/"+imported[1]], "%s imports %s", name, imported[1])
		}
	}
}

func TestBaseStylesAreServedAsOneAndOthersAlone(t *testing.T) {
	style, _ := Find(version, stylesheet)
	assert.Regexp(t, `^@layer theme,`, string(style.Content), "the order of the layers comes first")
	assert.Contains(t, string(style.Content), "--dark: ;", "an empty value keeps its space")
	assert.Contains(t, string(style.Content), ".board{")
	assert.NotContains(t, string(style.Content), ".prose{")

	site, _ := Find(version, "css/site.css")
	assert.Contains(t, string(site.Content), ".prose{")
	_, err := Path("css/base/1-theme.css")
	assert.Error(t, err)
}
