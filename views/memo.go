package views

import (
	"html/template"
	"reflect"
	"strings"
	"sync"
	"sync/atomic"
)

// mostRemembered bounds the memory that a memo takes.
const mostRemembered = 4096

// memo keeps the whole output of small templates, which are most of what a move's answer costs.
// A model must be comparable, and should have few values: it holds no message that has parts.
type memo struct {
	templates *template.Template
	outputs   sync.Map // of template.HTML, by memoKey
	size      atomic.Int64
}

type memoKey struct {
	template string
	model    any
}

// one is the template function "remembered", which draws as the "template" action does.
func (m *memo) one(name string, model any) (template.HTML, error) {
	key := memoKey{name, model}
	if output, ok := m.outputs.Load(key); ok {
		return output.(template.HTML), nil
	}
	var drawn strings.Builder
	if err := m.templates.ExecuteTemplate(&drawn, name, model); err != nil {
		return "", err
	}
	if m.size.Add(1) > mostRemembered {
		m.size.Store(1)
		m.outputs.Clear()
	}
	output := template.HTML(drawn.String())
	m.outputs.Store(key, output)
	return output, nil
}

// each is the template function "rememberedEach", which does so for every model of a slice.
func (m *memo) each(name string, models any) (template.HTML, error) {
	slice := reflect.ValueOf(models)
	outputs := make([]string, slice.Len())
	for i := range outputs {
		output, err := m.one(name, slice.Index(i).Interface())
		if err != nil {
			return "", err
		}
		outputs[i] = string(output)
	}
	return template.HTML(strings.Join(outputs, "")), nil
}
