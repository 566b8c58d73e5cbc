package download

import (
	"time"

	"fourinarow/engine/pairing"
)

// Code is a row of "codes". It has no digits, since they may still work.
type Code struct {
	Made  string        `json:"made"`
	State pairing.State `json:"state"`
	Used  string        `json:"used,omitzero"`
}

// CodeOf shapes a code as it stands at that moment.
func CodeOf(c pairing.Code, now time.Time) Code {
	return Code{moment(c.Made), c.State(now), moment(c.Used)}
}
