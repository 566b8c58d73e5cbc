package i18n

import (
	"slices"
	"unique"
)

// Message is something to say, in no language yet. The zero value says nothing.
//
// Its methods return a copy with one more named part. Messages that are built alike are equal.
type Message struct {
	key   string
	parts unique.Handle[part] // the last that was added, if any
}

// part is a link in a list.
type part struct {
	name    string
	text    string
	message Message // worded in place of the text, unless it is empty
	numeric bool    // the number is written in its place
	counts  bool    // the number also chooses the plural form
	number  float64
	earlier Message // as it was without this part
}

// Say is the message with that key. The key must be a literal, so that a test can find it.
func Say(key string) Message { return Message{key: key} }

// Empty reports whether the message says nothing.
func (m Message) Empty() bool { return m.key == "" }

// Count chooses the plural form, and is the part named Count.
func (m Message) Count(n int) Message {
	return m.with(part{name: "Count", numeric: true, counts: true, number: float64(n)})
}

// Number adds a number that chooses no plural form, such as a column.
func (m Message) Number(name string, n int) Message { return m.Decimal(name, float64(n)) }

// Decimal adds a number that is written to one decimal place, unless it is whole.
func (m Message) Decimal(name string, n float64) Message {
	return m.with(part{name: name, numeric: true, number: n})
}

// Text adds a part that is the same in every language, such as a nickname.
// A language that runs right to left isolates it, so that it keeps its own direction.
func (m Message) Text(name, text string) Message { return m.with(part{name: name, text: text}) }

// Part adds a part that is itself worded, such as a colour.
func (m Message) Part(name string, message Message) Message {
	return m.with(part{name: name, message: message})
}

func (m Message) with(p part) Message {
	p.earlier = m
	return Message{m.key, unique.Make(p)}
}

// plain reports whether the message has no parts.
func (m Message) plain() bool { return m == Say(m.key) }

// Sentences says one sentence after another.
func Sentences(all ...Message) Message {
	return join(Say("join.sentences"), Say("join.sentences"), all)
}

// List is "a, b, c".
func List(all ...Message) Message { return join(Say("join.list"), Say("join.list"), all) }

// Or is "a, b or c".
func Or(all ...Message) Message { return join(Say("join.list"), Say("join.or"), all) }

// And is "a, b and c".
func And(all ...Message) Message { return join(Say("join.list"), Say("join.and"), all) }

// Verbatim is text that no language changes, where a message is wanted.
func Verbatim(text string) Message {
	if text == "" {
		return Message{}
	}
	return Say("verbatim").Text("Text", text)
}

// Numeral is a number by itself, for a list.
func Numeral(n int) Message { return Say("verbatim").Number("Text", n) }

// join leaves out the messages that are empty.
func join(between, beforeLast Message, all []Message) (joined Message) {
	joiner := beforeLast
	for _, m := range slices.Backward(all) {
		switch {
		case m.Empty():
		case joined.Empty():
			joined = m
		default:
			joined, joiner = joiner.Part("First", m).Part("Second", joined), between
		}
	}
	return joined
}
