package i18n

import (
	"io/fs"
	"maps"
	"os"
	"path"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/BurntSushi/toml"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

var (
	keyInGo       = regexp.MustCompile(`\bSay\("([^"]+)"\)`)
	keyInTemplate = regexp.MustCompile(`[{(]-? ?t "([^"]+)"`)
	computedKey   = regexp.MustCompile(`i18n\.Say\((?:[^"]|"[^"]*"[^)])`)
)

// usedKeys maps each key that the program's source names to one file that does.
func usedKeys(t *testing.T) map[string]string {
	used, module := map[string]string{}, os.DirFS("../..")
	require.NoError(t, fs.WalkDir(module, ".", func(name string, _ fs.DirEntry, err error) error {
		pattern := map[string]*regexp.Regexp{".go": keyInGo, ".html": keyInTemplate}[path.Ext(name)]
		if err != nil || pattern == nil || strings.HasSuffix(name, "_test.go") {
			return err
		}
		source, err := fs.ReadFile(module, name)
		for _, found := range pattern.FindAllSubmatch(source, -1) {
			used[string(found[1])] = name
		}
		if name != "views/translate.go" { // which passes on the keys that templates name
			assert.Empty(t, string(computedKey.Find(source)), "%s computes a key", name)
		}
		return err
	}))
	return used
}

func TestEveryKeyIsDefinedOnceAndUsed(t *testing.T) {
	used, defined := usedKeys(t), map[string]string{}
	names, err := fs.Glob(embedded, "en/*.toml")
	require.NoError(t, err)
	for _, name := range names {
		var messages map[string]toml.Primitive
		_, err := toml.DecodeFS(embedded, name, &messages)
		require.NoError(t, err)
		for key := range messages {
			assert.Empty(t, defined[key], "%s defines %q again", name, key)
			assert.NotEmpty(t, used[key], "%s defines %q, which nothing uses", name, key)
			defined[key] = name
		}
	}
	for _, key := range slices.Sorted(maps.Keys(used)) {
		assert.NotEmpty(t, defined[key], "%s uses %q, which is not defined", used[key], key)
	}
}
