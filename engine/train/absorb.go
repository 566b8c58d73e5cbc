package train

// Absorb takes the better daily streak of two learners who turn out to be one person. The pace of training stays this one's.
func (l *Learner) Absorb(other Learner) {
	earlier, later := l.Daily, other.Daily
	if earlier.Last > later.Last {
		earlier, later = later, earlier
	}
	if earlier.Last+1 >= later.Last { // it is alive, and the later one's last day extends it
		later.Days = max(later.Days, earlier.Days+int(later.Last-earlier.Last))
	}
	later.Best = max(later.Best, earlier.Best, later.Days)
	l.Daily = later
}
