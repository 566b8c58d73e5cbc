package notation

import (
	"cmp"
	"regexp"
	"slices"
	"strings"

	"fourinarow/engine"
)

// drawing is a text taken as a board: the symbols on each line that is not a border, a title or the columns' names.
type drawing struct {
	rows [][]rune
}

var (
	rowBreak = regexp.MustCompile(`/|\][ ,]*\[`)
	outcome  = regexp.MustCompile(`(?i)[\s,]"?(win|loss|draw)"?[\s,]*$`)
	border   = regexp.MustCompile(`^[-–—_=+|:*#~‾\s\x{2500}-\x{257F}]*$`)
	words    = regexp.MustCompile(`\pL{3}`)
)

func scanDrawing(text string) drawing {
	text = outcome.ReplaceAllString(text, "")
	if !strings.Contains(strings.TrimSpace(text), "\n") {
		text = rowBreak.ReplaceAllString(text, "\n")
		if fields := strings.Fields(text); len(fields) == engine.Rows && !slices.ContainsFunc(fields, isNotRow) {
			text = strings.Join(fields, "\n") // a one-line field has made spaces of the line ends
		}
	}
	var d drawing
	for line := range strings.SplitSeq(text, "\n") {
		row := symbolsOf(line)
		isBorder := border.MatchString(line) && (len(row) != engine.Columns || countKnown(row) != len(row))
		isTitle := words.MatchString(line) && 2*countKnown(row) < len(row)
		if len(row) > 0 && !isBorder && !isTitle && !namesColumns(row) {
			d.rows = append(d.rows, row)
		}
	}
	d.dropRules()
	d.dropRowNumbers()
	return d
}

func isNotRow(field string) bool { return len(symbolsOf(field)) != engine.Columns }

func namesColumns(row []rune) bool {
	return slices.Contains([]string{"1234567", "0123456", "abcdefg"}, strings.ToLower(strings.TrimSpace(string(row))))
}

// dropRules drops lines of seven dashes, where there are too many rows for them to be empty ones.
func (d *drawing) dropRules() {
	isRule := func(row []rune) bool { return strings.Trim(string(row), "-–—_") == "" }
	if others := slices.DeleteFunc(slices.Clone(d.rows), isRule); len(others) == engine.Rows {
		d.rows = others
	}
	if len(d.rows) > engine.Rows && isRule(d.rows[len(d.rows)-1]) {
		d.rows = d.rows[:len(d.rows)-1]
	}
	if len(d.rows) > engine.Rows && isRule(d.rows[0]) {
		d.rows = d.rows[1:]
	}
}

// dropRowNumbers drops a count that runs down either side.
func (d *drawing) dropRowNumbers() {
	counts := []string{"654321", "543210", "123456", "012345"}
	var left, right string
	for _, row := range d.rows {
		left, right = left+string(row[0]), right+string(row[len(row)-1])
	}
	for i := range d.rows {
		if slices.Contains(counts, left) {
			d.rows[i] = d.rows[i][1:]
		}
		if slices.Contains(counts, right) && len(d.rows[i]) > 0 {
			d.rows[i] = d.rows[i][:len(d.rows[i])-1]
		}
	}
}

// certain reports whether the text is a board even if it could be read as moves.
func (d drawing) certain() bool {
	whole := 0
	for _, row := range d.rows {
		if len(row) == engine.Columns && countKnown(row) == len(row) {
			whole++
		}
	}
	return whole > 1 || len(d.rows) == 1 && len(d.rows[0]) == engine.Cells && countKnown(d.rows[0]) == engine.Cells
}

// likely reports whether a text that is not moves is better refused as a board.
func (d drawing) likely() bool {
	symbols := slices.Concat(d.rows...)
	known := countKnown(symbols)
	hasDiscs := strings.ContainsFunc(string(symbols), func(r rune) bool {
		side, _ := sideOf(r)
		return side != "" && side != One && side != Two
	})
	return 5*known >= 4*len(symbols) && (known >= engine.Cells/2 || hasDiscs && known >= engine.Columns)
}

func (d drawing) diagram() (Diagram, error) {
	symbols, cellAt := slices.Concat(d.rows...), fromTheTop
	sides, err := sidesOf(symbols)
	if err = cmp.Or(err, d.checkShape()); err != nil { // a stray word would also spoil the shape
		return Diagram{}, err
	}
	if len(d.rows) == 1 && strings.Trim(string(symbols), "xobXOB") == "" {
		cellAt = upEachColumn
	}
	diagram := Diagram{First: X}
	for i, side := range sides {
		if side != "" {
			pair := side.pair()
			diagram.First = pair[0]
			diagram.Discs[slices.Index(pair[:], side)] |= cellAt(i).Set()
		}
	}
	return diagram, nil
}

func (d drawing) checkShape() error {
	switch oneLine := len(d.rows) == 1 && len(d.rows[0]) > 2*engine.Columns; {
	case oneLine && len(d.rows[0]) != engine.Cells:
		return &Error{Fault: CellCount, Count: len(d.rows[0])}
	case oneLine:
		return nil
	case len(d.rows) != engine.Rows:
		return &Error{Fault: RowCount, Count: len(d.rows)}
	}
	for i, row := range d.rows {
		if len(row) != engine.Columns {
			return &Error{Fault: RowLength, Place: i + 1, Count: len(row)}
		}
	}
	return nil
}

// fromTheTop is the order of a drawing, and of Kaggle's ConnectX.
func fromTheTop(i int) engine.Cell {
	return engine.Cell{Column: engine.Column(i%engine.Columns + 1), Row: engine.Rows - i/engine.Columns}
}

// upEachColumn is the order of the UCI data set.
func upEachColumn(i int) engine.Cell {
	return engine.Cell{Column: engine.Column(i/engine.Rows + 1), Row: i%engine.Rows + 1}
}
