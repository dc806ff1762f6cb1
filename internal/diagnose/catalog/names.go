package catalog

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	"envsolve/internal/compat"
	"envsolve/internal/pypkg/version"
)

// A Package is a distribution that logs name, and that the matrix may lack.
type Package struct {
	Name   string `yaml:"name"`
	Module string `yaml:"module"` // when it is not the name
	// ImportedAs is the short name that programs give its module.
	ImportedAs string `yaml:"imported_as"`
	// NamesSince is the oldest release in its table of names, if it has one.
	NamesSince string `yaml:"names_since"`
	// NamesBy is how many numbers of a version make a series, of which the
	// table holds the last release. It is 2 by default.
	NamesBy int `yaml:"names_by"`
	// StubsSince is the series that began to declare its compiled names, which are older.
	StubsSince string `yaml:"stubs_since"`
	// Archives is set when some of those releases are published only as source.
	Archives bool `yaml:"archives"`
	// Aliases are the inner modules that the package shows under its own name.
	Aliases []string `yaml:"aliases"`
	// Copied are inner modules whose classes programs copy or extend.
	Copied []string `yaml:"copied"`
	// MovesWith are the families that most of its users have too, and that stop
	// working when it alone goes to another release.
	MovesWith []string `yaml:"moves_with"`
	// Pinned is set when projects often work with just one series of it.
	Pinned bool `yaml:"pinned"`
	// ForceBuild is the variable, as NAME=VALUE, without which its setup.py
	// downloads a wheel in place of compiling.
	ForceBuild string `yaml:"force_build"`
	// OffIndex is set when its makers do not publish it on the default index.
	OffIndex bool `yaml:"off_index"`
}

// Root returns the module that the package installs.
func (p Package) Root() string { return cmp.Or(p.Module, strings.ReplaceAll(p.Name, "-", "_")) }

// Public returns the name under which programs know a module of the package.
func (p Package) Public(module string) string {
	for _, alias := range p.Aliases {
		if rest, ok := strings.CutPrefix(module+".", alias+"."); ok {
			return strings.TrimSuffix(p.Root()+"."+rest, ".")
		}
	}
	return module
}

// SeriesParts returns NamesBy, or its default.
func (p Package) SeriesParts() int { return cmp.Or(p.NamesBy, 2) }

// Series returns the series of a release.
func (p Package) Series(release string) string {
	parts := strings.Split(release, ".")
	return strings.Join(parts[:min(len(parts), p.SeriesParts())], ".")
}

// Submodule follows the name of a module in its parent's line of a table.
const Submodule = "/"

// Wheels stands in place of a module, to look up the releases that have a Linux
// wheel for a Python.
const Wheels = "(wheels)"

// Released starts the line that gives the day of each release, or NoDay.
const (
	Released = "(released)"
	NoDay    = "-"
)

// Class returns what stands for a class in place of a module, to look up its members.
func Class(name string) string { return name + ":" }

// Call returns what stands for a function or a "Class.method" in place of a
// module, to look up its parameters.
func Call(name string) string { return name + "()" }

// NamesFile returns where in a matrix a distribution's table of names is. The
// first line lists the releases that were read. Each other line holds some owners
// (modules, classes or callables) joined by commas, runs of indexes into that
// list, and the names that they have in just those releases.
func NamesFile(distribution string) string {
	return compat.Messages + "/names/" + distribution + ".txt"
}

// A Table says which releases of a distribution have which names.
type Table struct {
	releases []string
	lines    string
}

// ReadTable returns a distribution's table, which is empty if it has none.
func ReadTable(m *compat.Matrix, distribution string) Table {
	head, lines, _ := strings.Cut(m.File(NamesFile(distribution)), "\n")
	return Table{strings.Fields(strings.TrimPrefix(head, "releases")), lines}
}

// Runs returns the releases in which an owner has one of the names, oldest first.
// It returns none when they all have it, or none does.
func (t Table) Runs(owner string, names ...string) []Run {
	return t.RunsOfAny(func(o string) bool { return o == owner }, names...)
}

// RunsOfAny is Runs for one of the owners that pass a test: the first to have a
// name, as a base class is, and of several the first to lose it.
func (t Table) RunsOfAny(isOwner func(string) bool, names ...string) []Run {
	byOwner := map[string][]bool{}
	for line := range strings.Lines(t.lines) {
		if !slices.ContainsFunc(names, func(name string) bool { return strings.Contains(line, name) }) {
			continue
		}
		fields := strings.Fields(line)
		if len(fields) < 3 || !slices.ContainsFunc(fields[2:], func(name string) bool { return slices.Contains(names, name) }) {
			continue
		}
		for owner := range strings.SplitSeq(fields[0], ",") {
			if isOwner(owner) {
				byOwner[owner] = t.mark(byOwner[owner], fields[1])
			}
		}
	}
	var first []Run
	for _, owner := range slices.Sorted(maps.Keys(byOwner)) {
		if runs := t.runs(byOwner[owner]); len(runs) > 0 && (first == nil || runs[0].compare(first[0]) < 0) {
			first = runs
		}
	}
	return first
}

// mark sets in has, which may be nil, the releases that a line lists as "0-3,7-7".
func (t Table) mark(has []bool, runs string) []bool {
	if has == nil {
		has = make([]bool, len(t.releases))
	}
	for run := range strings.SplitSeq(runs, ",") {
		var first, last uint
		_, _ = fmt.Sscanf(run, "%d-%d", &first, &last) // a damaged line names fewer releases
		for i := first; i <= last && i < uint(len(has)); i++ {
			has[i] = true
		}
	}
	return has
}

func (t Table) runs(has []bool) []Run {
	if !slices.Contains(has, false) {
		return nil
	}
	var runs []Run
	for i, release := range t.releases {
		switch {
		case !has[i]:
			continue
		case i == 0:
			runs = append(runs, Run{})
		case !has[i-1]:
			runs = append(runs, Run{First: release})
		}
		if i+1 < len(has) && !has[i+1] {
			runs[len(runs)-1].Last = release
		}
	}
	return runs
}

// NextMajor returns the first major number in the table after a release's, or nothing.
func (t Table) NextMajor(release string) string {
	for _, later := range t.releases {
		if major := version.Major(later); version.Compare(major, release) > 0 {
			return major
		}
	}
	return ""
}

// Knows reports whether a table has a line for a module.
func (t Table) Knows(module string) bool {
	for line := range strings.Lines(t.lines) {
		if owners, _, _ := strings.Cut(line, " "); strings.Contains(","+owners+",", ","+module+",") {
			return true
		}
	}
	return false
}

// Pythons returns those for which a release that meets a specifier has a wheel.
func (t Table) Pythons(spec string) (pythons []string) {
	for line := range strings.Lines(t.lines) {
		if !strings.HasPrefix(line, Wheels) {
			continue
		}
		fields := append(strings.Fields(line), "", "")
		for i, has := range t.mark(nil, fields[1]) {
			if has && version.In(t.releases[i], spec) {
				pythons = append(pythons, fields[2])
				break
			}
		}
	}
	return pythons
}

// days returns the day of each release, or none if the table lacks them.
func (t Table) days() []string {
	_, rest, _ := strings.Cut(t.lines, Released)
	line, _, _ := strings.Cut(rest, "\n")
	if days := strings.Fields(line); len(days) == len(t.releases) {
		return days
	}
	return nil
}

// Before returns the release that precedes one of the table's, or nothing.
func (t Table) Before(release string) string {
	if at := slices.Index(t.releases, release); at > 0 {
		return t.releases[at-1]
	}
	return ""
}

// Day returns the day on which the last release of a release's series came out, or nothing.
func (t Table) Day(release string) string {
	for i, day := range t.days() {
		if release != "" && day != NoDay && version.Series(t.releases[i]) == version.Series(release) {
			return day
		}
	}
	return ""
}

// Current returns the highest release that was out on a day, or nothing.
func (t Table) Current(day string) string {
	for i, released := range slices.Backward(t.days()) {
		if released != NoDay && released <= day {
			return t.releases[i]
		}
	}
	return ""
}

// A Run is a stretch of releases. An end is empty where the table ends.
type Run struct{ First, Last string }

func (r Run) compare(other Run) int {
	const never = "999999"
	return cmp.Or(version.Compare(cmp.Or(r.First, "0"), cmp.Or(other.First, "0")), version.Compare(cmp.Or(r.Last, never), cmp.Or(other.Last, never)))
}

// Spec returns r as a PEP 440 specifier.
func (r Run) Spec() string {
	switch {
	case r.First == "":
		return "<=" + r.Last
	case r.Last == "":
		return ">=" + r.First
	case r.First == r.Last:
		return "==" + r.Last
	}
	return ">=" + r.First + ",<=" + r.Last
}

// String words r.
func (r Run) String() string {
	switch {
	case r.First == "":
		return "up to " + r.Last
	case r.Last == "":
		return "from " + r.First
	case r.First == r.Last:
		return r.Last
	}
	return "from " + r.First + " to " + r.Last
}
