package diagnose

import (
	"cmp"
	"slices"
	"strings"
	"time"

	"envsolve/internal/diagnose/catalog"
	"envsolve/internal/diagnose/evidence"
	"envsolve/internal/finding"
	"envsolve/internal/pypkg/version"
	"envsolve/internal/sys/shell"
)

// askFor adds to a lead the releases of a distribution that have a name, and
// reports whether there are any. It says nothing when the installed release has
// the name, since the cause is then another.
func (d *reading) askFor(l *lead, distribution string, table catalog.Table, runs []catalog.Run) bool {
	installed := d.Facts.Value(evidence.PackagePrefix + distribution)
	if len(runs) == 0 || installed != "" && slices.ContainsFunc(runs, func(r catalog.Run) bool { return version.In(installed, r.Spec()) }) {
		return false
	}
	// A name that went and came back is more often wanted as it first was.
	run := runs[0]
	for _, later := range runs[1:] {
		if later.Last != "" && (installed == "" || version.Compare(later.Last, installed) < 0) {
			run = later
		}
	}
	need := distribution + run.Spec()
	if major := table.NextMajor(run.First); run.Last == "" && major != "" {
		need += ",<" + major // which drops other names
	}
	l.message = sentence(l.message, "It is in "+distribution+" "+run.String())
	l.fix.Needs, l.subject.Package = []string{need}, distribution
	return true
}

// askByDate gives a lead the release of a distribution that was current when its
// caller came out, if the matrix has that day.
func (d *reading) askByDate(l *lead, distribution, caller string) {
	family := d.m.Family(d.modules[caller])
	if family == nil || !d.matters(evidence.PackagePrefix+distribution) {
		return
	}
	release := d.installed(family.Name).Version
	for _, b := range d.builds(family.Name, release) {
		if release != "" && len(b.Released) == len(time.DateOnly) {
			l.message = sentence(l.message, family.Label()+" "+release+" came out on "+b.Released)
			line := shell.Join("uv", "pip", "install", "--exclude-newer", b.Released, "--reinstall-package", distribution, distribution)
			l.fix = finding.Do(finding.Run, line).Else(l.fix)
			return
		}
	}
}

// holdBackCaller adds the other way out for a known package that is too new for
// the one that it calls: its own release of the time. That comes first when
// projects pin the called one, so that moving it would break them.
func (d *reading) holdBackCaller(l *lead, caller, called string, runs []catalog.Run) {
	name, table := d.distribution(caller), d.table(called)
	day := cmp.Or(table.Day(d.Facts.Value(evidence.PackagePrefix+called)), table.Day(table.Before(runs[len(runs)-1].First)))
	release := d.table(name).Current(day)
	installed := d.Facts.Value(evidence.PackagePrefix + name)
	if release == "" || d.m.Family(name) != nil || installed != "" && version.Compare(installed, release) <= 0 {
		return
	}
	needs := l.fix.Needs
	l.fix = finding.Do(finding.Install, name+"<="+release).Else(l.fix)
	l.fix.Needs, l.secondBest = needs, d.listed(called).Pinned
}

// table returns a distribution's table of names, which it reads once.
func (d *reading) table(distribution string) catalog.Table {
	t, read := d.tables[distribution]
	if !read {
		t = catalog.ReadTable(d.m, distribution)
		d.tables[distribution] = t
	}
	return t
}

// missingModel judges a name that a model's files ask of a package. The line has
// other causes too, so it counts only when some releases have that name.
func (d pythonErrors) missingModel(h *evidence.Hit) {
	module, name := h.Values["module"], h.Values["name"]
	root, _, _ := strings.Cut(module, ".")
	owner, found := d.modules[root], lead{message: "The model needs " + finding.Shorten(name) + ", which the installed " + root + " lacks"}
	runs := d.table(owner).Runs(module, name, name+catalog.Submodule)
	if packageOf(h.Frame) != root && h.Frame != "" || len(runs) == 0 || runs[len(runs)-1].Last != "" || !d.askFor(&found, owner, d.table(owner), runs) {
		return
	}
	l := d.add(h, finding.DependencyMismatch, found.message, "Use a model that is as old as your "+owner+".")
	l.fix.Needs, l.subject, l.topic, l.role = found.fix.Needs, found.subject, owner, catalog.Symptom
}

// takenName judges a package that registers a name which another has since taken for itself.
func (d pythonErrors) takenName(h *evidence.Hit) {
	module, name := h.Values["module"], h.Values["name"]
	root, _, _ := strings.Cut(module, ".")
	owner := cmp.Or(d.modules[root], root)
	l := d.add(h, finding.DependencyMismatch, "A package registers "+finding.Shorten(name)+", which the installed "+owner+" has itself, so it was written for an older one.",
		"Upgrade the package that the traceback shows to register it.")
	if runs := d.table(owner).Runs(module, name+catalog.Submodule); len(runs) > 0 && runs[0].First != "" {
		l.fix.Needs = []string{owner + "<" + version.Series(runs[0].First)}
	}
	l.topic = owner
}

// removed judges an exception which says that something went in a release. That
// is of the package that it names, or else of the one that raised it.
func (d pythonErrors) removed(h *evidence.Hit) {
	release, named := h.Values["release"], h.Values["owner"]
	name := cmp.Or(d.installable(named), d.distribution(strings.ToLower(named)))
	if named == "" || named == "version" || named == "release" {
		name = d.distribution(packageOf(h.Frame))
	}
	raised := slices.ContainsFunc(d.Of("exception"), func(e *evidence.Hit) bool { return e.Line == h.Line })
	if d.explained(h) || !raised || name == "" || version.Of(release).Parts() < 2 {
		return
	}
	l := d.add(h, d.causeFor(name), "The code uses what "+name+" removed in "+release+", so it was written for an older release.", "Change the code as the message says.")
	l.fix.Needs, l.subject.Package, l.topic, l.local, l.role = []string{name + "<" + version.Of(release).String()}, name, name, true, catalog.Symptom
}
