package main

import (
	"fmt"
	"runtime"

	"github.com/KimMachineGun/automemlimit/memlimit"

	"fourinarow/handlers"
)

const (
	// spareConnections is how many may be open beside the event streams.
	spareConnections = 4000
	// reservedDescriptors is several times what the database, the listeners and the runtime need.
	reservedDescriptors = 64
	// reservedMB is about what the program needs beside the solver's table.
	reservedMB = 32
)

// checkTableMemory fails if the solver's table cannot be had. Go would end the program at the first search.
func checkTableMemory(megabytes int) error {
	for _, limit := range []memlimit.Provider{memlimit.FromCgroup, memlimit.FromSystem} {
		if bytes, err := limit(); err == nil && uint64(megabytes+reservedMB) > bytes>>20 {
			return fmt.Errorf("--table-mb %d is too much for the %d MB of memory here: choose less", megabytes, bytes>>20)
		}
	}
	if err := tryMemory((megabytes + reservedMB) << 20); err != nil {
		return fmt.Errorf("--table-mb %d is too much for the memory that this process may have: choose less (%w)", megabytes, err)
	}
	return nil
}

// fitConnections caps connections so that descriptors never run out, and streams so that they never take every connection.
func fitConnections(options *handlers.Options, descriptors int) {
	room := max(descriptors-reservedDescriptors, descriptors/2)
	if streams := room - min(room/2, spareConnections); streams < options.MaxStreams {
		options.MaxStreams = streams
		options.Logger.Info("few descriptors: raise ulimit -n for more players", "connections", room, "streams", streams)
	}
	options.MaxConnections = min(room, options.MaxStreams+spareConnections)
}

// addSpareThreads lets Go run more threads than there are cores, and returns the number of cores. While searches
// hold all its threads, Go looks at the network only every 10 ms, whereas the system wakes a spare thread at once.
// One more is the database's: while that waits for the disk, the moves that it has just saved are queued behind it.
func addSpareThreads() (cores int) {
	cores = runtime.GOMAXPROCS(0)
	runtime.GOMAXPROCS(cores + (cores+1)/2 + 1)
	return cores
}
