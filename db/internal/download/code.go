package download

import "time"

// Code is a row of "codes". It has no digits, since they may still work.
type Code struct {
	Made  string `json:"made"`
	State string `json:"state"`
	Used  string `json:"used,omitzero"`
}

// CodeOf shapes a code for another device.
func CodeOf(made, used time.Time, state string) Code { return Code{moment(made), state, moment(used)} }
