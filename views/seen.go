package views

import (
	"fmt"

	"fourinarow/engine/player"
)

// seenFormat is the field "seen" of the game's form. Tabs stay open across an upgrade, so it never changes.
const seenFormat = "%d.%d.%d.%t"

func writeSeen(s player.Seen) string {
	return fmt.Sprintf(seenFormat, s.Revision, s.Resumes, s.Discs, s.Paused)
}

// ReadSeen is what a game's page says that it showed. Any other text is a page that is out of date.
func ReadSeen(text string) (s player.Seen) {
	if _, err := fmt.Sscanf(text, seenFormat, &s.Revision, &s.Resumes, &s.Discs, &s.Paused); err != nil {
		return player.Seen{Revision: -1}
	}
	return s
}
