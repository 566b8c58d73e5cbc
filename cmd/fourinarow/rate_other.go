//go:build !unix

package main

import (
	"os"
	"os/exec"
	"strconv"
)

func ownProcessGroup(*exec.Cmd) {}

// killProcessGroup has Windows end the tree of processes. Both calls fail if the program has ended.
func killProcessGroup(leader *os.Process) {
	_ = exec.Command("taskkill", "/T", "/F", "/PID", strconv.Itoa(leader.Pid)).Run()
	_ = leader.Kill()
}
