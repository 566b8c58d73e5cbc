package views

import (
	"html/template"
	"reflect"
	"strings"
	"sync"
)

// mostRemembered bounds the memory that a memo takes.
const mostRemembered = 4096

// memo keeps the whole output of small templates, which are most of what a move's answer costs.
// A model should have few values: a message with parts in it must be a copy of one made once.
type memo[Model comparable] struct {
	templates *template.Template

	mu      sync.RWMutex
	outputs map[memoKey[Model]]string
}

type memoKey[Model comparable] struct {
	template string
	model    Model
}

// draw draws each model in turn, as the "template" action does.
func (m *memo[Model]) draw(name string, models ...Model) (template.HTML, error) {
	outputs := make([]string, len(models))
	m.mu.RLock()
	for i, model := range models {
		outputs[i] = m.outputs[memoKey[Model]{name, model}]
	}
	m.mu.RUnlock()
	for i, output := range outputs {
		if output != "" {
			continue
		}
		var drawn strings.Builder
		if err := m.templates.ExecuteTemplate(&drawn, name, models[i]); err != nil {
			return "", err
		}
		outputs[i] = drawn.String()
		m.keep(memoKey[Model]{name, models[i]}, outputs[i])
	}
	return template.HTML(strings.Join(outputs, "")), nil
}

func (m *memo[Model]) keep(key memoKey[Model], output string) {
	m.mu.Lock()
	defer m.mu.Unlock()
	if m.outputs == nil || len(m.outputs) >= mostRemembered {
		m.outputs = map[memoKey[Model]]string{}
	}
	m.outputs[key] = output
}

// memos is an edition's. A board has its own two, since a key of a known type is found several times as fast.
type memos struct {
	parts   memo[any]
	cells   memo[cell]
	columns memo[column]
}

// functions is the template functions that draw remembered output.
func (m *memos) functions(templates *template.Template) template.FuncMap {
	m.parts.templates, m.cells.templates, m.columns.templates = templates, templates, templates
	return template.FuncMap{
		"remembered":        func(name string, model any) (template.HTML, error) { return m.parts.draw(name, model) },
		"rememberedEach":    m.each,
		"rememberedAttrs":   m.attributes,
		"rememberedCells":   func(b board) (template.HTML, error) { return m.cells.draw("cell", b.Cells()...) },
		"rememberedColumns": func(b board) (template.HTML, error) { return m.columns.draw("column", b.Columns()...) },
	}
}

// each draws every model of a slice.
func (m *memos) each(name string, slice any) (template.HTML, error) {
	var models []any
	for _, model := range reflect.ValueOf(slice).Seq2() {
		models = append(models, model.Interface())
	}
	return m.parts.draw(name, models...)
}

// attributes draws a template of quoted attributes. Their values are escaped as text, so none may be an address or code.
func (m *memos) attributes(name string, model any) (template.HTMLAttr, error) {
	output, err := m.parts.draw(name, model)
	return template.HTMLAttr(output), err
}
