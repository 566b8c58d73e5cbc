//go:build !unix

package main

import "math"

// descriptors has no limit here that a server could reach.
func descriptors() int { return math.MaxInt32 }

// tryMemory has no limit to find here but the machine's memory.
func tryMemory(int) error { return nil }
