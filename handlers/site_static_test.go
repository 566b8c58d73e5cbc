package handlers

import (
	"compress/gzip"
	"io"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"fourinarow/static"
)

func TestStaticFilesAreSentAsTheyWereCompressedOnce(t *testing.T) {
	onSite(t, Options{}, func(t *testing.T, s *site) {
		b := s.browser(false)
		get := func(path, accepted string) answer {
			b.header.Set("Accept-Encoding", accepted)
			got := b.open(path).last
			assert.Contains(t, got.header.Values("Vary"), "Accept-Encoding")
			assert.NotContains(t, got.header, "No-Gzip-Compression")
			return got
		}
		style, _ := static.Find("", "style.css")
		for accepted, gzipped := range map[string]bool{
			"gzip": true, "br, GZIP; q=0.5": true, "identity": false, "br": false, "gzip;q=0, br": false, "gzip; q=0.000": false,
		} {
			want, encoding := style.Content, ""
			if gzipped {
				want, encoding = style.Gzipped, "gzip"
			}
			got := get("/static/any/style.css", accepted)
			assert.Equal(t, encoding, got.header.Get("Content-Encoding"), accepted)
			assert.Equal(t, string(want), got.body, accepted)
		}

		for path, part := range map[string]string{
			"style.css": string(style.Content), "manifest.webmanifest?language=de": `"lang":"de"`, "manifest.webmanifest?language=ar": `"lang":"ar"`,
		} {
			reader, err := gzip.NewReader(strings.NewReader(get("/static/any/"+path, "gzip").body))
			require.NoError(t, err)
			content, err := io.ReadAll(reader)
			require.NoError(t, err)
			assert.Contains(t, string(content), part)
		}
	})
}
