package static

import (
	"fmt"
	"path"
	"strings"

	"github.com/evanw/esbuild/pkg/api"
)

// mainModule is served with all that it imports, which saves a first visit ten requests, three deep.
const mainModule = "js/app.js"

// oldestBrowser keeps the minifier from bringing in newer syntax.
var oldestBrowser = []api.Engine{{Name: api.EngineSafari, Version: "16.0"}}

// minified is a file as it is served. Only our own styles and scripts are changed.
func minified(name string, sources map[string]string) ([]byte, error) {
	loader, ours := map[string]api.Loader{".css": api.LoaderCSS, ".js": api.LoaderJS}[path.Ext(name)]
	if !ours || path.Dir(name) == "vendor" {
		return []byte(sources[name]), nil
	}
	embed := func(build api.PluginBuild) {
		build.OnResolve(api.OnResolveOptions{Filter: "."}, func(file api.OnResolveArgs) (api.OnResolveResult, error) {
			switch {
			case file.Kind == api.ResolveEntryPoint:
				return api.OnResolveResult{Path: name, Namespace: "static"}, nil
			case name == mainModule:
				return api.OnResolveResult{Path: path.Join("js", file.Path), Namespace: "static"}, nil
			case strings.Contains(sources[mainModule], `export * from "`+file.Path+`"`):
				// A page's own module shares the copy that is already running.
				return api.OnResolveResult{Path: "./" + path.Base(mainModule), External: true}, nil
			default:
				return api.OnResolveResult{Path: file.Path, External: true}, nil
			}
		})
		build.OnLoad(api.OnLoadOptions{Filter: "."}, func(file api.OnLoadArgs) (api.OnLoadResult, error) {
			source, ok := sources[file.Path]
			if !ok {
				return api.OnLoadResult{}, fmt.Errorf("no static file is called %s", file.Path)
			}
			return api.OnLoadResult{Contents: &source, Loader: loader}, nil
		})
	}
	result := api.Build(api.BuildOptions{
		EntryPoints: []string{name}, Plugins: []api.Plugin{{Name: "embedded", Setup: embed}},
		Bundle: true, Format: api.FormatESModule, Engines: oldestBrowser, Charset: api.CharsetUTF8,
		MinifyWhitespace: true, MinifyIdentifiers: true, MinifySyntax: true,
	})
	if len(result.Errors) > 0 {
		return nil, fmt.Errorf("%s: %s", name, result.Errors[0].Text)
	}
	return result.OutputFiles[0].Contents, nil
}
