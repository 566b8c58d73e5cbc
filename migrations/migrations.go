// Package migrations holds the database's schema as numbered steps.
// A released step is never edited: a change is a new file.
package migrations

import "embed"

// Files is the steps, in goose's format.
//
//go:embed *.sql
var Files embed.FS
