package views

import (
	"crypto/rand"
	"html/template"
	"io"
	"strings"
	"sync"
)

// Templates are most of what a move costs, so the output of those that a move needs is reused.

// mostFragments bounds what one template's output can take of the memory.
const mostFragments = 2048

// fragments renders a template once for each value of its view model. T should have few values.
type fragments[T comparable] struct {
	template string
	mu       sync.RWMutex
	rendered map[T][]string // split at the blanks
}

func newFragments[T comparable](name string) *fragments[T] {
	return &fragments[T]{template: name, rendered: map[T][]string{}}
}

// render is the fragments of the models, joined.
func (f *fragments[T]) render(models ...T) (template.HTML, error) {
	var joined strings.Builder
	for i, model := range models {
		pieces, err := f.pieces(model)
		if err != nil {
			return "", err
		}
		if len(models) == 1 {
			return template.HTML(pieces[0]), nil
		}
		if i == 0 {
			joined.Grow(len(pieces[0]) * len(models))
		}
		joined.WriteString(pieces[0])
	}
	return template.HTML(joined.String()), nil
}

// blankMark and a letter stand in for a field. No other text holds the mark, and no escaping changes it.
var blankMark = rand.Text()

// fill writes the fragment of a model that has few values but for the fields that are listed.
// The template gets blanks in place of those, so it may only print them, as text or in a
// quoted attribute, or ask if they are empty. The model is left with the blanks.
func (f *fragments[T]) fill(w io.Writer, model *T, texts []*string, markup []*template.HTML) error {
	values := make([]string, 0, len(texts)+len(markup))
	blank := func(value string) string {
		if values = append(values, value); value == "" {
			return ""
		}
		return blankMark + string(rune('a'+len(values)-1))
	}
	for _, field := range texts {
		*field = blank(template.HTMLEscapeString(*field))
	}
	for _, field := range markup {
		*field = template.HTML(blank(string(*field)))
	}
	pieces, err := f.pieces(*model)
	write := func(text string) {
		if err == nil {
			_, err = io.WriteString(w, text)
		}
	}
	for i, piece := range pieces {
		if i > 0 {
			write(values[piece[0]-'a'])
			piece = piece[1:]
		}
		write(piece)
	}
	return err
}

func (f *fragments[T]) pieces(model T) ([]string, error) {
	f.mu.RLock()
	pieces, ok := f.rendered[model]
	f.mu.RUnlock()
	if ok {
		return pieces, nil
	}
	var out strings.Builder
	if err := templates.ExecuteTemplate(&out, f.template, model); err != nil {
		return nil, err
	}
	pieces = strings.Split(out.String(), blankMark)
	f.mu.Lock()
	defer f.mu.Unlock()
	if len(f.rendered) >= mostFragments {
		clear(f.rendered)
	}
	f.rendered[model] = pieces
	return pieces, nil
}
