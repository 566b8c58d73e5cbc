//go:build !unix

package main

import "math"

// descriptors has no limit here that a server could reach.
func descriptors() int { return math.MaxInt32 }
