package lesson

// Solved names one solved position of a lesson. It is stored, so it outlasts a change in the lesson's order.
type Solved struct {
	Lesson   Name
	Position string
}

// Progress is what a player has done of the course.
type Progress struct {
	Solved map[Solved]bool
	// Credited lessons are finished whatever is solved, such as those finished before positions were recorded.
	Credited map[Name]bool
}

// Unsolved lists a lesson's positions, counted from 1, that are yet to be solved. A finished lesson has none.
func (p Progress) Unsolved(name Name) (places []int) {
	l, _ := ByName(name)
	for i, e := range l.Exercises {
		if !p.Credited[name] && !p.Solved[Solved{name, e.Start.String()}] {
			places = append(places, i+1)
		}
	}
	return places
}

// Finished reports whether each of the lesson's positions is solved.
func (p Progress) Finished(name Name) bool { return len(p.Unsolved(name)) == 0 }

// Count is how many lessons are finished.
func (p Progress) Count() (n int) {
	for _, l := range course {
		if p.Finished(l.Name) {
			n++
		}
	}
	return n
}

// Next is the first lesson after that one, going round, that is not finished.
// After no name it is the first of all that is not.
func (p Progress) Next(after Name) (name Name, ok bool) {
	from := indexOf(after) + 1
	for i := range course {
		if name := course[(from+i)%len(course)].Name; name != after && !p.Finished(name) {
			return name, true
		}
	}
	return "", false
}
