package main

import (
	"fmt"
	"os"
	"strings"
	"time"

	"fourinarow/cmd/internal/process"
)

// These read /proc, so they fail on any system but Linux.

// cpuTime is what the server has used so far, the kernel's work for it included.
func cpuTime(server *process.Server) (time.Duration, error) {
	const userField, tick = 11, 10 * time.Millisecond // counted from the field after the name
	text, err := os.ReadFile(fmt.Sprintf("/proc/%d/stat", server.PID()))
	if err != nil {
		return 0, err
	}
	fields := strings.Fields(string(text[strings.LastIndex(string(text), ")")+1:]))
	var user, system int
	_, err = fmt.Sscan(strings.Join(fields[userField:], " "), &user, &system)
	return time.Duration(user+system) * tick, err
}

// The measures of memory.
const (
	resident     = "VmRSS:"
	peakResident = "VmHWM:"
)

func memory(server *process.Server, measure string) string {
	text, _ := os.ReadFile(fmt.Sprintf("/proc/%d/status", server.PID())) // without it there is no figure to scan
	_, figure, _ := strings.Cut(string(text), measure)
	var kilobytes float64
	if _, err := fmt.Sscan(figure, &kilobytes); err != nil {
		return "unknown on this system"
	}
	return fmt.Sprintf("%.1f MB", kilobytes*1024/1e6)
}
