package views

import (
	"html/template"
	"reflect"
	"strings"
	"sync"
)

// maxMemoEntries bounds the memory that a memo takes. A full one starts again.
const maxMemoEntries = 4096

// memo caches the output of small templates, such as a cell, which are most of what a move's answer costs.
// A model must be comparable, and should have few values.
type memo struct {
	templates *template.Template

	mu      sync.RWMutex
	outputs map[memoKey]template.HTML
}

type memoKey struct {
	template string
	model    any
}

// render is the template function "cached", which writes what the "template" action would.
func (m *memo) render(name string, model any) (template.HTML, error) {
	key := memoKey{name, model}
	m.mu.RLock()
	output, ok := m.outputs[key]
	m.mu.RUnlock()
	if ok {
		return output, nil
	}

	var html strings.Builder
	if err := m.templates.ExecuteTemplate(&html, name, model); err != nil {
		return "", err
	}
	output = template.HTML(html.String())

	m.mu.Lock()
	defer m.mu.Unlock()
	if m.outputs == nil || len(m.outputs) >= maxMemoEntries {
		m.outputs = map[memoKey]template.HTML{}
	}
	m.outputs[key] = output
	return output, nil
}

// renderAttrs is the template function "cachedAttrs", for a template of attributes whose values are all quoted.
func (m *memo) renderAttrs(name string, model any) (template.HTMLAttr, error) {
	output, err := m.render(name, model)
	return template.HTMLAttr(output), err
}

// renderEach is the template function "cachedEach", which renders every model of a slice or an array.
func (m *memo) renderEach(name string, models any) (template.HTML, error) {
	slice := reflect.ValueOf(models)
	outputs := make([]string, slice.Len())
	for i := range outputs {
		output, err := m.render(name, slice.Index(i).Interface())
		if err != nil {
			return "", err
		}
		outputs[i] = string(output)
	}
	return template.HTML(strings.Join(outputs, "")), nil
}
