package main_test

import (
	"net/url"
	"strings"
	"testing"

	"github.com/PuerkitoBio/goquery"
	"github.com/stretchr/testify/require"

	"fourinarow/handlers/webtest"
)

// script uses the site as docs/routes.md tells a program to: it posts only the fields that it names, and reads the stable markup.
type script struct {
	*webtest.Client
	t    *testing.T
	page *goquery.Document // the last answer
}

// script has that player's cookie, or none if the name is empty.
func (r *release) script(name string) *script {
	r.t.Helper()
	v := newVisitor(r.t, r.server, "")
	if name != "" {
		v = r.browser(name)
	}
	v.NoScript = true
	return &script{Client: v, t: r.t}
}

func (s *script) get(path string) *script {
	s.t.Helper()
	s.page = page(s.t, s.Client, path)
	return s
}

// post sends fields, given as "name=value", with the hidden ones that say what the last answer showed.
func (s *script) post(path string, fields ...string) *script {
	s.t.Helper()
	form := url.Values{}
	for _, hidden := range []string{"seen", "shown", "round"} {
		if value, ok := s.page.Find("#game [name=" + hidden + "]").Attr("value"); ok {
			form.Set(hidden, value)
		}
	}
	for _, field := range fields {
		name, value, _ := strings.Cut(field, "=")
		form.Set(name, value)
	}
	require.NoError(s.t, s.Submit(path, form.Encode()))
	s.page = lastPage(s.t, s.Client)
	return s
}

// shows wants attributes of #game, given as "name=pattern" without their "data-".
func (s *script) shows(attributes ...string) *script {
	s.t.Helper()
	for _, attribute := range attributes {
		name, pattern, _ := strings.Cut(attribute, "=")
		require.Regexp(s.t, "^"+pattern+"$", s.page.Find("#game").AttrOr("data-"+name, "missing"), "data-%s", name)
	}
	return s
}

func (s *script) has(selectors ...string) *script {
	s.t.Helper()
	for _, selector := range selectors {
		require.NotZero(s.t, s.page.Find(selector).Length(), "the page has no %s", selector)
	}
	return s
}

func (s *script) says(text string) *script {
	s.t.Helper()
	require.Contains(s.t, s.page.Text(), text)
	return s
}

// offers wants a control with each of those names.
func (s *script) offers(names ...string) *script {
	s.t.Helper()
	for _, name := range names {
		s.has(`button[aria-label^="` + name + `"], button:matches(^\s*` + name + `), a:matches(^\s*` + name + `)`)
	}
	return s
}
