package webtest

import (
	"fmt"
	"net/url"
	"strings"

	"github.com/PuerkitoBio/goquery"
)

// Form is what a button sends.
type Form struct {
	Method, Action string
	Fields         url.Values
	Target         string // what htmx swaps; empty if the page is loaded anew
}

// FormOf reads the form of a button on the page. Fields, given as "name=value", replace those of the page.
func FormOf(page, button *goquery.Selection, fields ...string) Form {
	form := button.Closest("form")
	if id, ok := button.Attr("form"); ok {
		form = page.Find("#" + id)
	}
	f := Form{
		Method: strings.ToUpper(form.AttrOr("method", "get")),
		Action: button.AttrOr("formaction", form.AttrOr("action", "")),
		Fields: url.Values{},
		Target: form.AttrOr("hx-target", ""),
	}
	for _, input := range form.Find("input:not([type=radio], [type=checkbox]), input[checked]").AddSelection(button).Filter("[name]").EachIter() {
		f.Fields.Add(input.AttrOr("name", ""), input.AttrOr("value", ""))
	}
	for _, area := range form.Find("textarea[name]").EachIter() {
		f.Fields.Add(area.AttrOr("name", ""), area.Text())
	}
	for _, list := range form.Find("select[name]").EachIter() {
		f.Fields.Add(list.AttrOr("name", ""), list.Find("option[selected]").AddSelection(list.Find("option")).AttrOr("value", ""))
	}
	for _, field := range fields {
		name, value, _ := strings.Cut(field, "=")
		f.Fields.Set(name, value)
	}
	return f
}

// Swap puts the target and the out-of-band parts of an answer in their places on the page, as htmx does.
func Swap(page, answer *goquery.Selection, target string) error {
	if n := answer.Find(target).Length(); n != 1 {
		return fmt.Errorf("the answer has %s %d times", target, n)
	}
	for _, part := range answer.Find(target + ", body > [hx-swap-oob], hx-partial > *").EachIter() {
		id := "#" + part.AttrOr("id", "")
		place := page.Find(id)
		if place.Length() != 1 {
			return fmt.Errorf("the page has %d places for %s", place.Length(), id)
		}
		place.ReplaceWithSelection(part)
	}
	return nil
}
