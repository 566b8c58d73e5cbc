// Command release writes the licence notices of all that is built into the program, on any platform.
// Run it from the top of the checkout. Its folder also holds the Debian package's files and the container's.
package main

import (
	"bytes"
	"flag"
	"fmt"
	"log"
	"maps"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
)

func main() {
	output := flag.String("o", "NOTICES.txt", "the `file` to write")
	flag.Parse()
	text, err := notices(".")
	if err == nil {
		err = os.WriteFile(*output, text, 0o644)
	}
	if err != nil {
		log.Fatal(err)
	}
}

var noticeName = regexp.MustCompile(`(?i)^([a-z0-9]+-)?(licen[cs]e|copying|notice|patents)(-[\w-]+)?(\.(txt|md))?$`)

// notices fails if a dependency has no licence to give.
func notices(checkout string) ([]byte, error) {
	folders, err := dependencies(checkout)
	if err != nil {
		return nil, err
	}
	text := bytes.NewBufferString("This program includes the following software, each under its own licence.\n")
	for _, name := range slices.Sorted(maps.Keys(folders)) {
		before := text.Len()
		for _, folder := range slices.Compact(slices.Sorted(slices.Values(folders[name]))) {
			entries, err := os.ReadDir(folder)
			if err != nil {
				return nil, err
			}
			for _, entry := range entries {
				if entry.IsDir() || !noticeName.MatchString(entry.Name()) {
					continue
				}
				notice, err := os.ReadFile(filepath.Join(folder, entry.Name()))
				if err != nil {
					return nil, err
				}
				fmt.Fprintf(text, "\n===== %s: %s =====\n\n%s\n", name, entry.Name(), bytes.TrimSpace(notice))
			}
		}
		if text.Len() == before {
			return nil, fmt.Errorf("%s has no licence file", name)
		}
	}
	return text.Bytes(), nil
}

// dependencies gives the folders in which each may have notices: a module's own, and those down to each package that is used.
func dependencies(checkout string) (map[string][]string, error) {
	goroot, err := exec.Command("go", "env", "GOROOT").Output()
	if err != nil {
		return nil, err
	}
	folders := map[string][]string{"Go": {strings.TrimSpace(string(goroot))}, "Scripts for the browser": {filepath.Join(checkout, "static", "vendor")}}
	const format = `{{with .Module}}{{if not .Main}}{{.Path}} {{.Version}}{{"\t"}}{{.Dir}}{{"\t"}}{{$.Dir}}{{end}}{{end}}`
	for _, system := range []string{"linux", "darwin", "windows"} {
		for _, processor := range []string{"amd64", "arm64"} {
			list := exec.Command("go", "list", "-deps", "-f", format, "./cmd/fourinarow")
			list.Dir, list.Stderr = checkout, os.Stderr
			list.Env = append(os.Environ(), "CGO_ENABLED=0", "GOOS="+system, "GOARCH="+processor)
			packages, err := list.Output()
			if err != nil {
				return nil, err
			}
			for line := range strings.Lines(string(packages)) {
				fields := strings.Split(strings.TrimSpace(line), "\t")
				module, root, folder := fields[0], fields[1], fields[2]
				for ; len(folder) >= len(root); folder = filepath.Dir(folder) {
					folders[module] = append(folders[module], folder)
				}
			}
		}
	}
	return folders, nil
}
