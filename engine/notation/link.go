package notation

import (
	"cmp"
	"net/url"
	"regexp"
	"strconv"
	"strings"
)

var (
	// A value runs on over spaces, so that nothing after the moves is dropped in silence.
	linkField = regexp.MustCompile(`(?:^|[?&#]|&amp,)(moves|pos|start|first)=([^&#]*)`)
	linkSign  = regexp.MustCompile(`(?i)https?://|www\.|/analysis|(moves|pos)=`)
)

func isLink(text string) bool { return linkSign.MatchString(text) }

// readLink takes the game from an address, and from this site's also where its set position ends.
func readLink(text string) (Position, error) {
	text = strings.TrimSpace(text)
	if !strings.Contains(text, "..") { // else its last dots are cells
		text = strings.TrimRight(text, ".")
	}
	text = strings.Trim(text, `<>()"`)
	fields := url.Values{}
	for _, field := range linkField.FindAllStringSubmatch(text, -1) {
		value, err := url.QueryUnescape(field[2])
		if err != nil {
			value = field[2] // its % is then named as the bad move
		}
		fields.Add(field[1], value)
	}
	if !fields.Has("moves") && !fields.Has("pos") && !strings.HasSuffix(text, "/analysis") {
		return Position{}, &Error{Fault: LinkHasNoGame}
	}
	p, err := readWritten(plain(cmp.Or(fields.Get("moves"), fields.Get("pos"))))
	if err != nil {
		return Position{}, err
	}
	return p.within(fields), nil
}

// ReadQuery reads the position in an address's query: any text in moves or pos, and for
// moves that begin with a set position, its length in start and its first side in first.
func ReadQuery(query url.Values) (Position, error) {
	p, err := Read(cmp.Or(query.Get("moves"), query.Get("pos")))
	if err != nil {
		return Position{}, err
	}
	return p.within(query), nil
}

func (p Position) within(query url.Values) Position {
	start, _ := strconv.Atoi(query.Get("start")) // none is 0
	p.Start = max(p.Start, min(start, p.Game.Len()))
	if first := Side(query.Get("first")); p.First == "" && p.Start > 0 && first.Valid() {
		p.First = first
	}
	return p
}

// Query is what [ReadQuery] reads as this position.
func (p Position) Query() url.Values {
	query := url.Values{}
	if p.Game.Len() > 0 {
		query.Set("moves", p.Game.String())
	}
	if p.Start > 0 {
		query.Set("start", strconv.Itoa(p.Start))
	}
	if p.First != "" {
		query.Set("first", string(p.First))
	}
	return query
}
