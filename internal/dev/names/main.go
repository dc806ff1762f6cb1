// Names writes the tables in matrix/messages/names: which releases of a Python
// package have which modules, and which names in them. It reads the source in
// the wheels or archives, which uv fetches, and runs none of it. From the repository's root:
//
//	go run ./internal/dev/names [-wheels] [DISTRIBUTION...]
//
// With -wheels it renews only which Pythons the releases in each table have wheels for.
package main

import (
	"flag"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"envsolve/internal/diagnose/catalog"
	"envsolve/internal/diagnose/pynames"
	"envsolve/internal/sys/atomicfile"
	"envsolve/matrix"
)

func main() {
	onlyWheels := flag.Bool("wheels", false, "renew only the Pythons of each release")
	flag.Parse()
	if err := run(flag.Args(), *onlyWheels); err != nil {
		fmt.Fprintln(os.Stderr, "names:", err)
		os.Exit(1)
	}
}

func run(only []string, onlyWheels bool) error {
	m, err := matrix.Load()
	if err != nil {
		return err
	}
	c, err := catalog.Load(m)
	if err != nil {
		return err
	}
	for _, p := range c.Packages {
		if p.NamesSince == "" || len(only) > 0 && !slices.Contains(only, p.Name) {
			continue
		}
		text := m.File(catalog.NamesFile(p.Name))
		if !onlyWheels {
			releases, err := readReleases(p)
			if err != nil {
				return err
			}
			text = table(releases)
		}
		if text, err = withWheels(text, p, m.Platform().Python); err != nil {
			return err
		}
		if err := atomicfile.Write(filepath.Join("matrix", catalog.NamesFile(p.Name)), []byte(text)); err != nil {
			return err
		}
	}
	return nil
}

// A release holds the names in each of its modules.
type release struct {
	version string
	modules map[string]pynames.Set
}

// publish moves the modules that a package shows under other names to those.
func (r *release) publish(p catalog.Package) {
	for _, module := range slices.Sorted(maps.Keys(r.modules)) {
		public := p.Public(module)
		if public == module {
			continue
		}
		if r.modules[public] == nil {
			r.modules[public] = r.modules[module]
		} else if !strings.HasPrefix(module, p.Root()+".") { // the package's own folder only forwards to this one
			maps.Copy(r.modules[public], r.modules[module])
		}
		delete(r.modules, module)
	}
}
