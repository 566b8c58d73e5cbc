package views

import (
	"html/template"
	"io"
	"reflect"
	"strings"
	"sync"

	"fourinarow/engine"
)

// mostRemembered bounds the memory that a memo takes.
const mostRemembered = 4096

// memo keeps the whole output of small templates, which are most of what a move's answer costs.
// A model should have few values: a message with parts in it must be a copy of one made once.
type memo[Model comparable] struct {
	execute func(io.Writer, Model) error

	mu      sync.RWMutex
	outputs map[Model]string
}

// draw draws each model in turn, as the "template" action does.
func (m *memo[Model]) draw(models ...Model) (template.HTML, error) {
	outputs := make([]string, 0, engine.Cells) // which then stays on the stack
	m.mu.RLock()
	for _, model := range models {
		outputs = append(outputs, m.outputs[model])
	}
	m.mu.RUnlock()
	for i, output := range outputs {
		if output != "" {
			continue
		}
		var drawn strings.Builder
		if err := m.execute(&drawn, models[i]); err != nil {
			return "", err
		}
		outputs[i] = drawn.String()
		m.keep(models[i], outputs[i])
	}
	return template.HTML(strings.Join(outputs, "")), nil
}

func (m *memo[Model]) keep(model Model, output string) {
	m.mu.Lock()
	defer m.mu.Unlock()
	if m.outputs == nil || len(m.outputs) >= mostRemembered {
		m.outputs = map[Model]string{}
	}
	m.outputs[model] = output
}

// memos is an edition's. A board has its own two, since a key of a known type is found several times as fast.
type memos struct {
	parts   memo[namedModel]
	cells   memo[cell]
	columns memo[column]
}

// namedModel is any template's.
type namedModel struct {
	template string
	model    any
}

// functions is the template functions that draw remembered output.
func (m *memos) functions(templates *template.Template) template.FuncMap {
	m.parts.execute = func(w io.Writer, n namedModel) error { return templates.ExecuteTemplate(w, n.template, n.model) }
	m.cells.execute = func(w io.Writer, c cell) error { return templates.ExecuteTemplate(w, "cell", c) }
	m.columns.execute = func(w io.Writer, c column) error { return templates.ExecuteTemplate(w, "column", c) }
	return template.FuncMap{
		"remembered":        func(name string, model any) (template.HTML, error) { return m.parts.draw(namedModel{name, model}) },
		"rememberedEach":    m.each,
		"rememberedAttrs":   m.attributes,
		"rememberedCells":   func(b board) (template.HTML, error) { return m.cells.draw(b.Cells()...) },
		"rememberedColumns": func(b board) (template.HTML, error) { return m.columns.draw(b.Columns()...) },
	}
}

// each draws every model of a slice.
func (m *memos) each(name string, slice any) (template.HTML, error) {
	var models []namedModel
	for _, model := range reflect.ValueOf(slice).Seq2() {
		models = append(models, namedModel{name, model.Interface()})
	}
	return m.parts.draw(models...)
}

// attributes draws a template of quoted attributes. Their values are escaped as text, so none may be an address or code.
func (m *memos) attributes(name string, model any) (template.HTMLAttr, error) {
	output, err := m.parts.draw(namedModel{name, model})
	return template.HTMLAttr(output), err
}
