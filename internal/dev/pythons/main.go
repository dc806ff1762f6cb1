// Pythons writes matrix/messages/pythons.txt: for which Pythons each release of
// some compiled packages has a Linux wheel. It reads the wheels' names as pip lists
// them, for the packages that the file has and any that are given. From the
// repository's root:
//
//	go run ./internal/dev/pythons [DISTRIBUTION...]
package main

import (
	"context"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"envsolve/internal/diagnose/catalog"
	"envsolve/internal/harvest"
	"envsolve/internal/pypkg/version"
	"envsolve/internal/sys/atomicfile"
	"envsolve/matrix"
)

func main() {
	if err := run(context.Background(), os.Args[1:]); err != nil {
		fmt.Fprintln(os.Stderr, "pythons:", err)
		os.Exit(1)
	}
}

func run(ctx context.Context, more []string) error {
	m, err := matrix.Load()
	if err != nil {
		return err
	}
	pip, _, err := harvest.NewPip(ctx, "python3")
	if err != nil {
		return err
	}
	var known []string
	for _, p := range m.Platform().Python {
		known = append(known, p.Version)
	}
	names := slices.AppendSeq(more, maps.Keys(catalog.ReadWheels(m)))
	slices.Sort(names)
	var out strings.Builder
	for _, name := range slices.Compact(names) {
		wheels, err := pip.List(ctx, name)
		if err != nil {
			return err
		}
		out.WriteString(lines(name, wheels, known))
	}
	return atomicfile.Write(filepath.Join("matrix", catalog.WheelsFile), []byte(out.String()))
}

// lines words a distribution's final releases, oldest first, with a new line
// wherever the Pythons change.
func lines(name string, wheels []harvest.Wheel, known []string) string {
	pythons := map[string][]string{}
	for _, w := range wheels {
		if fit := w.Pythons(known); w.IsForLinux() && version.Of(w.Version).IsFinal() && len(fit) > 0 {
			pythons[w.Version] = append(pythons[w.Version], fit...)
		}
	}
	var text, last string
	for _, release := range slices.SortedFunc(maps.Keys(pythons), version.Compare) {
		slices.SortFunc(pythons[release], version.Compare)
		if list := strings.Join(slices.Compact(pythons[release]), ","); list != last {
			text, last = text+name+" "+list+"\n", list
		}
		text = strings.TrimSuffix(text, "\n") + " " + release + "\n"
	}
	return text
}
