package views

import (
	"testing"
)

var _ = exhibit(func(*testing.T) map[string]Page {
	return map[string]Page{
		"analysis": Analysis(Position{Work: Working}),
	}
})
