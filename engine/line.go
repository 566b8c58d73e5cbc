package engine

// Line is an unbroken run of four or more discs of one seat, given by its two ends.
type Line struct {
	From, To Cell
}

// Lines is every completed line, each at its full length.
func (b Board) Lines() []Line {
	var lines []Line
	lit := b.Winning()
	for from := range lit.All() {
		for _, step := range [...]Cell{{0, 1}, {1, 0}, {1, 1}, {1, -1}} {
			along := func(n int) Cell { return Cell{from.Column + Column(n)*step.Column, from.Row + n*step.Row} }
			length := 1
			for lit.Has(along(length)) {
				length++
			}
			if length >= 4 && !lit.Has(along(-1)) {
				lines = append(lines, Line{from, along(length - 1)})
			}
		}
	}
	return lines
}
