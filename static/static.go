package static

import (
	"bytes"
	"compress/gzip"
	"crypto/sha256"
	"embed"
	"fmt"
	"io/fs"
	"path"
	"strings"
	"sync"

	"github.com/tdewolff/minify/v2"
	"github.com/tdewolff/minify/v2/css"
	"github.com/tdewolff/minify/v2/js"
	"github.com/tdewolff/minify/v2/json"
)

//go:embed css js vendor icons manifest.webmanifest
var embedded embed.FS

// stylesheet is the name under which the files in css/base are served as one, in the order of their names.
const stylesheet = "style.css"

var (
	// files gives each file as it is served. That is worked out once, when first asked for.
	files, version = load()

	// The system's table of types is not used: on Windows it can call a script plain text.
	contentTypes = map[string]string{
		".css":         "text/css; charset=utf-8",
		".js":          "text/javascript; charset=utf-8",
		".svg":         "image/svg+xml",
		".png":         "image/png",
		".txt":         "text/plain; charset=utf-8",
		".webmanifest": "application/manifest+json",
	}

	minifiers = map[string]minify.Minifier{
		".css":         &css.Minifier{},
		".js":          &js.Minifier{Version: 2021}, // it brings in no syntax that Safari 16 lacks
		".webmanifest": &json.Minifier{},
	}
)

func load() (files map[string]func() File, version string) {
	sources, hash := map[string]string{}, sha256.New()
	err := fs.WalkDir(embedded, ".", func(name string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		content, err := embedded.ReadFile(name)
		fmt.Fprintf(hash, "%s %d %s", name, len(content), content)
		if path.Dir(name) == "css/base" {
			name = stylesheet
		}
		sources[name] += string(content)
		return err
	})
	if err != nil {
		panic(err) // embedded files can always be read
	}
	files = map[string]func() File{}
	for name, source := range sources {
		files[name] = sync.OnceValue(func() File {
			return File{ContentType: contentTypes[path.Ext(name)]}.WithContent(minified(name, source))
		})
	}
	return files, fmt.Sprintf("%x", hash.Sum(nil)[:5])
}

// minified leaves other people's files as they came, and any that it cannot parse.
func minified(name, source string) []byte {
	minifier := minifiers[path.Ext(name)]
	if minifier == nil || path.Dir(name) == "vendor" {
		return []byte(source)
	}
	var small bytes.Buffer
	if err := minifier.Minify(minify.New(), &small, strings.NewReader(source), nil); err != nil {
		return []byte(source)
	}
	return small.Bytes()
}

// Path is a file's address. It holds a hash of all the files, so it can be cached for
// good, and a module can still import its neighbours by their plain names.
func Path(name string) (string, error) {
	if files[name] == nil {
		return "", fmt.Errorf("no static file is called %s", name)
	}
	return "/static/" + version + "/" + name, nil
}

// File is one static file.
type File struct {
	Content     []byte
	Gzipped     []byte // nil if compression would not make it smaller
	ContentType string
	Current     bool // the address had this version's hash
}

// Find looks up the two parts of an address that follow /static/.
func Find(hash, name string) (file File, ok bool) {
	get, ok := files[name]
	if !ok {
		return File{}, false
	}
	file = get()
	file.Current = hash == version
	return file, true
}

// WithContent is the file with other content, which it compresses as far as gzip can. Keep the result, since that is slow.
func (f File) WithContent(content []byte) File {
	f.Content, f.Gzipped = content, nil
	var packed bytes.Buffer
	writer, _ := gzip.NewWriterLevel(&packed, gzip.BestCompression) // the level is valid
	if _, err := writer.Write(content); err == nil && writer.Close() == nil && packed.Len() < len(content) {
		f.Gzipped = packed.Bytes()
	}
	return f
}
