package main

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strings"

	"envsolve/internal/compat"
	"envsolve/internal/diagnose/catalog"
	"envsolve/internal/pypkg/uv"
	"envsolve/internal/pypkg/version"
	"envsolve/internal/stack"
)

// withWheels returns a table with new lines for catalog.Wheels and catalog.Released.
// A package that is read from archives gets only the latter, since it installs without a wheel.
func withWheels(table string, p catalog.Package, pythons []compat.Python) (string, error) {
	ctx := context.Background()
	client, err := uv.Find(ctx, uv.Options{})
	if err != nil {
		return "", err
	}
	lines := slices.DeleteFunc(slices.Collect(strings.Lines(table)), func(line string) bool {
		return strings.HasPrefix(line, catalog.Wheels) || strings.HasPrefix(line, catalog.Released)
	})
	var releases []release
	for _, v := range strings.Fields(lines[0])[1:] {
		releases = append(releases, release{version: v})
	}
	days := slices.Repeat([]string{catalog.NoDay}, len(releases))
	for _, python := range pythons {
		if version.Compare(python.Version, uv.OldestPython) < 0 {
			continue
		}
		q := uv.Question{Python: python.Version, Glibc: stack.DefaultTarget().Glibc}
		have, err := client.Releases(ctx, q, p.Name)
		if err != nil {
			return "", err
		}
		if in := runs(releases, func(r release) bool { return slices.Contains(have, r.version) }); in != "" && !p.Archives {
			lines = append(lines, fmt.Sprintln(catalog.Wheels, in, python.Version))
		}
		for i, r := range releases {
			if days[i] != catalog.NoDay || !slices.Contains(have, r.version) {
				continue
			}
			q.Requirements, q.NoDeps, q.WheelsOnly = []string{p.Name + "==" + r.version}, true, true
			found, err := client.Resolve(ctx, q)
			if err != nil {
				return "", err
			}
			days[i] = cmp.Or(found[0].File().Uploaded, catalog.NoDay)
		}
	}
	return strings.Join(lines, "") + fmt.Sprintln(catalog.Released, strings.Join(days, " ")), nil
}
