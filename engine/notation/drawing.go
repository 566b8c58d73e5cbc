package notation

import (
	"cmp"
	"regexp"
	"slices"
	"strings"
	"unicode"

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
	label    = regexp.MustCompile(`(?m)^.*\pL{2}.*: `)
	// remark follows a row of shapes on its line.
	remark = regexp.MustCompile(`(?m)^(\p{So}[^\pL\n]{6,}?) \pP*\pL{3}.*$`)
	// matrix is a list of lists on one line or several, without the name of its type.
	matrix = regexp.MustCompile(`(?s)\[\s*\[.*\]\s*\]`)
	words  = regexp.MustCompile(`\pL{3}`)
)

func scanDrawing(text string) drawing {
	text = replaceNames(cmp.Or(matrix.FindString(text), text))
	text = label.ReplaceAllString(remark.ReplaceAllString(outcome.ReplaceAllString(text, ""), "$1"), "")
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
		isTitle := words.MatchString(line) && 2*countKnown(row) < len(row) && len(marksOf(row)) > 3
		if len(row) > 0 && !isBorder && !isTitle && !namesColumns(row) {
			d.rows = append(d.rows, row)
		}
	}
	d.dropText()
	d.dropFrame()
	d.dropRules()
	d.dropSpacers()
	d.dropRowNumbers()
	return d
}

func isNotRow(field string) bool { return len(symbolsOf(field)) != engine.Columns }

func namesColumns(row []rune) bool {
	return slices.Contains([]string{"1234567", "0123456", "abcdefg"}, strings.ToLower(strings.TrimSpace(string(row))))
}

// dropText drops the lines before and after a board. A line that is mostly in its marks stays, since it may be a faulty row.
func (d *drawing) dropText() {
	lengths := map[int]int{}
	for _, row := range d.rows {
		lengths[len(row)]++
	}
	// The board's lines are those of a length that many share. A frame or the rows' numbers add marks to the three.
	var marks []rune
	for _, row := range d.rows {
		if own := marksOf(row); len(row) >= engine.Columns && len(own) <= 5 && (lengths[len(row)] >= engine.Rows-1 || len(row) == engine.Cells) {
			marks = append(marks, own...)
		}
	}
	isText := func(row []rune) bool {
		shared := count(string(row), func(r rune) bool { return slices.Contains(marks, fold(r)) })
		return len(marks) > 0 && (shared < engine.Columns-2 || shared < len(row)*3/4)
	}
	needed := engine.Rows
	if lengths[engine.Cells] > 0 {
		needed = 1
	}
	for len(d.rows) > needed && isText(d.rows[0]) {
		d.rows = d.rows[1:]
	}
	for len(d.rows) > needed && isText(d.rows[len(d.rows)-1]) {
		d.rows = d.rows[:len(d.rows)-1]
	}
}

// dropFrame drops a symbol that starts or fills the last line, if a whole board is left without it.
func (d *drawing) dropFrame() {
	if len(d.rows) == 0 || d.checkShape() == nil {
		return
	}
	frame := d.rows[len(d.rows)-1][0]
	var inside drawing
	for _, row := range d.rows {
		if row = slices.DeleteFunc(slices.Clone(row), func(r rune) bool { return r == frame }); len(row) > 0 && !namesColumns(row) {
			inside.rows = append(inside.rows, row)
		}
	}
	if !isDisc(frame) && !strings.ContainsRune(" .0", frame) && len(inside.rows) == engine.Rows && inside.checkShape() == nil {
		*d = inside
	}
}

// dropSpacers drops the blank lines that make a table's cells tall. Empty rows look the same, and go back on top.
func (d *drawing) dropSpacers() {
	if len(d.rows) < 2*engine.Rows-1 {
		return
	}
	d.rows = slices.DeleteFunc(d.rows, func(row []rune) bool { return isBlank(string(row)) })
	for len(d.rows) < engine.Rows {
		d.rows = slices.Insert(d.rows, 0, []rune(strings.Repeat(" ", engine.Columns)))
	}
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
	return whole > 1 || d.checkShape() == nil && len(marksOf(slices.Concat(d.rows...))) <= 3
}

// likely reports whether a text that is not moves is better refused as a board.
func (d drawing) likely() bool {
	symbols := slices.Concat(d.rows...)
	known := countKnown(symbols)
	hasDiscs := strings.ContainsFunc(string(symbols), func(r rune) bool {
		return isDisc(r) && !unicode.IsDigit(r)
	})
	return 5*known >= 4*len(symbols) && (known >= engine.Cells/2 || hasDiscs && known >= engine.Columns)
}

func (d drawing) diagram() (Diagram, error) {
	symbols, cellAt := slices.Concat(d.rows...), fromTheTop
	if err := cmp.Or(checkMarks(symbols), d.checkShape()); err != nil { // a stray word would also spoil the shape
		return Diagram{}, err
	}
	if len(d.rows) == 1 && strings.Trim(string(symbols), "xobXOB") == "" {
		cellAt = upEachColumn
	}
	return diagramOf(symbols, cellAt), nil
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
