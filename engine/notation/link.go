package notation

import (
	"cmp"
	"net/url"
	"regexp"
	"strconv"
	"strings"
)

var (
	linkField = regexp.MustCompile(`(?:^|[\s?&#]|&amp,)(moves|pos|start|first)=([^&#]*)`)
	// link runs from its start to a space, or to a word in a script that needs none.
	link = regexp.MustCompile(`(?i)(https?://|www\.|[^\s\p{Han}]*(/analysis|(moves|pos)=))[^\s\p{Han}。]*`)
)

// readLinks reads the game in the text's one link that has any. If none has, it reads what else the text holds.
func readLinks(text string) (p Position, err error) {
	var first string
	for _, at := range link.FindAllStringIndex(text, -1) {
		address := text[at[0]:at[1]]
		// A value runs on over spaces until a word comes, so that no move is dropped in silence.
		if rest, _, _ := strings.Cut(text[at[1]:], "\n"); !word.MatchString(rest) || spacedValue.MatchString(address) {
			address += rest
		}
		fields, hasGame := fieldsOf(address)
		if !hasGame {
			continue
		}
		next, err := readWritten(plain(cmp.Or(fields.Get("moves"), fields.Get("pos"))))
		switch next = next.within(fields); {
		case err != nil:
			return Position{}, err
		case first != "" && next != p:
			return Position{}, &Error{Fault: SeveralGames, Text: p.Game.String(), Other: next.Game.String()}
		}
		p, first = next, address
	}
	if first != "" {
		return p, nil
	}
	rest := link.ReplaceAllString(text, "\n")
	if p, err = readWritten(rest); p.Game.Len() == 0 && !scanDrawing(rest).certain() {
		return Position{}, &Error{Fault: LinkHasNoGame}
	}
	return p, err
}

// spacedValue matches an address that ends in one move, which more may follow after spaces.
var spacedValue = regexp.MustCompile(`(moves|pos)=(\w,?|\pL\d,?|\w+,)$`)

// fieldsOf takes the game from an address, and from this site's also where its set position ends.
func fieldsOf(address string) (fields url.Values, hasGame bool) {
	closing := ` <>()[]"!?,:.`
	if strings.Contains(address, "..") { // its last dots are cells
		closing = strings.TrimSuffix(closing, ".")
	}
	address, fields = strings.TrimRight(address, closing), url.Values{}
	for _, field := range linkField.FindAllStringSubmatch(strings.TrimLeft(address, `<("`), -1) {
		value, err := url.QueryUnescape(field[2])
		if err != nil {
			value = field[2] // its % is then named as the bad move
		}
		fields.Add(field[1], value)
	}
	return fields, fields.Has("moves") || fields.Has("pos") || strings.HasSuffix(address, "/analysis")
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
