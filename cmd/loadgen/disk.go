package main

import (
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
)

const syncs = 100

// measureDisk reports the least that a commit waits for, which no tuning of the server changes.
func measureDisk(bed *testbed, out io.Writer) error {
	file, err := os.Create(filepath.Join(bed.scratch, "page"))
	if err != nil {
		return err
	}
	defer file.Close()
	var waits latencies
	for range syncs {
		err := waits.time(func() error {
			_, err := file.WriteAt(make([]byte, 4096), 0)
			return errors.Join(err, file.Sync())
		})
		if err != nil {
			return err
		}
	}
	fmt.Fprintf(out, "disk         writing and syncing a page: median %v, p99 %v\n", waits.percentile(50), waits.percentile(99))
	return nil
}
