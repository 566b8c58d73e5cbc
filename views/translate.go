package views

import (
	"fmt"
	"reflect"

	"fourinarow/views/i18n"
)

// gap is the template function that parts two sentences, which not every language does with a space.
func (r *Renderer) gap() (string, error) {
	return r.language.Translate(i18n.Say("join.sentences").Text("First", "").Text("Second", ""))
}

// translate is the template function "t". It takes a message, or a key followed by
// the name and value of each part. A number named Count chooses the plural form.
func (r *Renderer) translate(what any, parts ...any) (string, error) {
	m, ok := what.(i18n.Message)
	if key, isKey := what.(string); isKey {
		m, ok = i18n.Say(key), true
	}
	if !ok || len(parts)%2 != 0 {
		return "", fmt.Errorf("cannot word %v with the parts %v", what, parts)
	}
	for i := 0; i < len(parts); i += 2 {
		name := fmt.Sprint(parts[i])
		switch value := parts[i+1].(type) {
		case i18n.Message:
			m = m.Part(name, value)
		case string:
			m = m.Text(name, value)
		default:
			number := reflect.ValueOf(value)
			switch {
			case !number.CanInt():
				return "", fmt.Errorf("the part %s of %v is a %T", name, what, value)
			case name == "Count":
				m = m.Count(int(number.Int()))
			default:
				m = m.Number(name, int(number.Int()))
			}
		}
	}
	return r.language.Translate(m)
}
