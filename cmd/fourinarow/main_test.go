package main

import (
	"os"
	"testing"
)

// TestMain lets a test run this binary as the program itself, in a process of its own.
func TestMain(m *testing.M) {
	if os.Getenv("RUN_AS_FOURINAROW") != "" {
		main()
	}
	os.Exit(m.Run())
}
