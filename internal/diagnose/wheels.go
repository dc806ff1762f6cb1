package diagnose

import (
	"slices"

	"envsolve/internal/finding"
	"envsolve/internal/pypkg/version"
)

// withWheels returns a fix that installs some requirements, in a new environment if
// the log's Python has no wheel for one of them. An old release of a compiled
// package seldom builds under a newer Python, and a new one refuses an older.
func (d *reading) withWheels(install finding.Fix, needs []string) finding.Fix {
	python := d.observed.Python
	for _, need := range needs {
		r, _ := version.ParseRequirement(need)
		table := d.table(r.Name)
		have := table.Pythons(r.Spec.String())
		if len(have) == 0 || slices.Contains(have, python) || !slices.Contains(table.Pythons(""), python) {
			continue
		}
		fix := d.newPython(d.nearestPython(func(p string) bool { return slices.Contains(have, p) }))
		for way := &fix; way != nil; way = way.Or {
			way.Steps = slices.Concat(way.Steps, install.Steps)
		}
		return fix
	}
	return install
}
