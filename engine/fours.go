package engine

// Fours is the 69 sets of four cells that win.
func Fours() []CellSet {
	var fours []CellSet
	for i := range Cells {
		from := Cell{Column(i/Rows + 1), i%Rows + 1}
		for _, step := range [...]Cell{{0, 1}, {1, 0}, {1, 1}, {1, -1}} {
			var four CellSet
			for n := range 4 {
				four |= Cell{from.Column + Column(n)*step.Column, from.Row + n*step.Row}.Set()
			}
			if four.Len() == 4 {
				fours = append(fours, four)
			}
		}
	}
	return fours
}
