package finding

import (
	"slices"
	"strings"

	"envsolve/internal/pypkg/version"
)

// Exports says which releases of a library have one name.
type Exports struct {
	Releases []string // all that were read, oldest first
	In       []string // those that have the name
}

// Everywhere reports whether every release that was read has the name.
func (e Exports) Everywhere() bool { return len(e.In) > 0 && len(e.In) == len(e.Releases) }

// Varies reports whether some releases have the name and some do not.
func (e Exports) Varies() bool { return len(e.In) > 0 && len(e.In) < len(e.Releases) }

// Spec returns a specifier for the last run of the series that have the name. It
// is open at an end that the table does not reach beyond.
func (e Exports) Spec() string {
	all := runs(e.In, e.Releases)
	run := all[len(all)-1]
	var clauses []string
	if run[0] != e.Releases[0] {
		clauses = append(clauses, ">="+run[0])
	}
	if after := slices.Index(e.Releases, run[len(run)-1]) + 1; after < len(e.Releases) {
		clauses = append(clauses, "<"+e.Releases[after])
	}
	return strings.Join(clauses, ",")
}

// Exports looks a name up in a library's table, which matrix/messages/exports.sh
// writes: a "library" line, a "releases" line, then "in" lines that each hold a
// digit for every release and the names that those releases have.
func (j *Judge) Exports(library, name string) (e Exports) {
	switch library {
	case "":
		return e
	case "cudnn":
		return j.cudnnExports(name)
	}
	if j.exports == "" {
		j.exports = j.m.File("messages/exports.txt")
	}
	_, table, _ := strings.Cut(j.exports, "library "+library+"\n")
	table, _, _ = strings.Cut(table, "\n\n")
	for line := range strings.Lines(table) {
		key, rest, _ := strings.Cut(strings.TrimSpace(line), " ")
		switch {
		case key == "releases":
			e.Releases = strings.Fields(rest)
		case key == "in" && strings.Contains(rest, name) && strings.Contains(rest+" ", " "+name+" "):
			for i, release := range e.Releases {
				if i < len(rest) && rest[i] == '1' {
					e.In = append(e.In, release)
				}
			}
			return e
		}
	}
	return e
}

// cudnnExports reads cuDNN's history, which the matrix keeps by major release.
func (j *Judge) cudnnExports(name string) (e Exports) {
	entry := j.m.CuDNNSymbol(name)
	for _, c := range j.m.Platform().CuDNN {
		major := version.Major(c.Version)
		if slices.Contains(e.Releases, major) {
			continue
		}
		e.Releases = append(e.Releases, major)
		if entry != nil && version.Compare(major, entry.Added) >= 0 && (entry.Removed == "" || version.Compare(major, entry.Removed) < 0) {
			e.In = append(e.In, major)
		}
	}
	return e
}
