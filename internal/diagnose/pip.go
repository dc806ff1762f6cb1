package diagnose

import (
	"fmt"
	"path"
	"slices"
	"strings"

	"envsolve/internal/compat"
	"envsolve/internal/diagnose/catalog"
	"envsolve/internal/diagnose/evidence"
	"envsolve/internal/finding"
	"envsolve/internal/pypkg/version"
	"envsolve/internal/resolve"
	"envsolve/internal/stack"
)

// installerErrors reads what pip, uv and conda refuse.
type installerErrors struct{ diagnosis }

// unsupportedWheel reads the tags of a wheel that pip refused.
func (d installerErrors) unsupportedWheel(h *evidence.Hit) {
	file := path.Base(h.Values["wheel"])
	values := map[string]string{"wheel": file, "tagged": "", "needed": ""}
	if fields := strings.Split(strings.TrimSuffix(file, ".whl"), "-"); len(fields) >= 5 {
		values["tagged"] = evidence.Normalise(d.m, evidence.Python, strings.TrimPrefix(fields[len(fields)-3], "cp"))
		if numbers := strings.Split(fields[len(fields)-1], "_"); numbers[0] == "manylinux" && len(numbers) > 3 {
			values["needed"] = numbers[1] + "." + numbers[2]
		}
	}
	if values["tagged"] == "" || values["tagged"] != d.observed.Python {
		l := d.add(h, finding.PythonMismatch,
			d.fill("{wheel} is a wheel for[[ Python {tagged}]][[!tagged  another Python]], and pip runs under another[[ ({python})]], or on another platform.", values),
			"Install the wheel of the same release whose cp tag is your Python's; \"pip debug --verbose\" lists the tags that pip takes.")
		d.cite(l, evidence.Python)
		return
	}
	l := d.add(h, finding.GlibcTooOld,
		d.fill("{wheel} suits this Python, so its platform tag does not fit: the system's glibc is older[[ than {needed}]], pip is too old to know the tag, or this is another platform.", values),
		"Compare the wheel's name with the tags that \"pip debug --verbose\" lists.")
	l.fix = finding.Do(finding.Install, "--upgrade", "pip").Else(l.fix)
	if values["needed"] == "" {
		l.cause = finding.PythonMismatch
	} else if glibc := d.observed.Glibc; glibc != "" && version.Compare(glibc, values["needed"]) < 0 {
		l.fix = d.judge.OldGlibc(file, values["needed"]).Fix
	}
}

// noDistribution judges "No matching distribution", which pip says for every
// reason. The matrix knows which Pythons a release has wheels for, and the
// releases that pip offers instead tell which Python it runs under.
func (d installerErrors) noDistribution(h *evidence.Hit) {
	req, err := version.ParseRequirement(requested(h))
	hits := d.Of(h.Message.ID) // pip says it twice, first with what it offers
	if err != nil || d.Marks["network"] || d.Marks["pip-name-spelling"] || hits[slices.IndexFunc(hits, func(other *evidence.Hit) bool { return requested(other) == requested(h) })] != h {
		return
	}
	offered := strings.FieldsFunc(strings.Split(h.Values["offered"], ")")[0], func(r rune) bool { return r == ',' || r == ' ' })
	offered = slices.DeleteFunc(offered, func(v string) bool { return version.Of(v).IsZero() })
	if _, listed := h.Values["offered"]; listed && len(offered) == 0 && d.indexMayHaveFailed(h, req) {
		return
	}
	first := !slices.ContainsFunc(d.leads, func(l *lead) bool { return l.cause == finding.PythonMismatch })
	l := d.whyNoDistribution(h, req, offered)
	if l.cause == finding.PythonMismatch {
		d.cite(l, evidence.Python)
		if pythons := pythonsOf(d.published(req)); len(pythons) > 0 && l.role == catalog.Proof && !slices.Contains(pythons, d.observed.Python) {
			if python := d.nearestPython(func(p string) bool { return slices.Contains(pythons, p) }); python != "" {
				l.fix = d.newPython(python).Else(l.fix)
			}
		}
		if first && len(req.Spec) > 0 && d.m.Family(req.Name) != nil && !d.Marks["other-platform"] {
			request := stack.Request{Requirements: []string{req.String()}, Context: d.Known.Context}
			s, err := resolve.Solve(d.m, request)
			if err == nil && version.Compare(s.Python, d.settledPython()) > 0 && slices.Contains(pythonsOf(d.published(req)), d.settledPython()) {
				request.Python = d.settledPython()
				s, err = resolve.Solve(d.m, request)
			}
			if err == nil {
				l.fix = finding.Advise(fmt.Sprintf("Use Python %s, or a release for yours. To make the environment: envsolve install %s --prefix ./env", s.Python, s.Request))
			}
		}
	} else {
		l.topic = req.Name
	}
}

// indexMayHaveFailed judges "from versions: none", and reports whether that may
// be the index's doing. pip prints just that when its index answers 500 or 403.
func (d installerErrors) indexMayHaveFailed(h *evidence.Hit, req version.Requirement) bool {
	builds := d.published(version.Requirement{Name: req.Name})
	pythons, running := pythonsOf(builds), d.observed.Python
	private := slices.ContainsFunc(d.Of("indexes"), func(shown *evidence.Hit) bool {
		return !slices.ContainsFunc(builds, func(b compat.Build) bool { return b.Index != "" && strings.Contains(shown.Values["urls"], b.Index) })
	})
	switch {
	case d.Marks["other-platform"], d.needsOtherPython(req):
		return false
	case slices.Contains(pythons, running):
		d.ordinary = append(d.ordinary, remark{Place: h.Place, text: fmt.Sprintf("pip saw no release of %s at all, although some are published for Python %s; "+
			"its index failed or lacks the package, or this is another platform, and \"pip install -vv\" shows which", req.Name, running)})
	case len(pythons) == 0, private && running == "":
		d.strange = append(d.strange, remark{Place: h.Place, text: fmt.Sprintf("pip saw no release of %s at all; "+
			"its index failed or lacks the package, or none is for this Python, and \"pip install -vv\" shows which", req.Name)})
	default:
		return false
	}
	return true
}

// requested returns the requirement that a hit names, without its marker and origin.
func requested(h *evidence.Hit) string {
	text, _, _ := strings.Cut(h.Values["requirement"], " (from")
	text, _, _ = strings.Cut(text, ";")
	return strings.TrimSpace(text)
}

func (d installerErrors) whyNoDistribution(h *evidence.Hit, req version.Requirement, offered []string) *lead {
	wanted := d.published(req)
	pythons, all := pythonsOf(wanted), pythonsOf(d.published(version.Requirement{Name: req.Name}))
	pin, pinned := req.Spec.Exact()
	wheels := fmt.Sprintf("%s has wheels for Python %s", req, finding.Releases(pythons, d.pythons()))
	fix := fmt.Sprintf("Use one of those Pythons, or a release for yours. \"%s\" gives a whole stack.", d.command("--require", req.String()))
	running := d.observed.Python
	if running == "" && len(offered) > 0 {
		running = finding.Releases(d.pythonsOffered(req.Name, offered, slices.DeleteFunc(all, func(p string) bool { return slices.Contains(pythons, p) })), d.pythons())
	}
	switch {
	case len(pythons) > 0 && running != "" && !slices.Contains(pythons, running) && (pin.Local() == "" || d.observed.Python != "" || strings.Contains(h.Values["offered"], "+")):
		if d.observed.Python == "" {
			return d.add(h, finding.PythonMismatch, fmt.Sprintf("%s, and the releases that pip offers are those for Python %s.", wheels, running), fix)
		}
		return d.add(h, finding.PythonMismatch, fmt.Sprintf("%s, and pip runs under Python %s.", wheels, running), fix)
	case d.needsOtherPython(req):
		return d.add(h, finding.PythonMismatch, fmt.Sprintf("pip passed over %s, because it requires another Python.", req),
			"Use the Python that pip's list of ignored versions names, or one of the releases that it offers.")
	case pinned && pin.Local() != "":
		l := d.add(h, finding.DependencyMismatch,
			fmt.Sprintf("A version with \"+%s\" is only on its makers' own index. Either pip was not given that index, or it has no such wheel for this Python.", pin.Local()),
			fmt.Sprintf("\"%s\" writes the requirement with its index.", d.command("--require", req.String(), "--format", "pip")))
		if fix := d.install(req.String()); len(fix.Steps[0].Options) > 0 || fix.Steps[0].Args[0] != req.String() {
			l.fix = fix.Else(l.fix)
		}
		return l
	case len(pythons) > 0 && d.observed.Python == "":
		return d.add(h, finding.PythonMismatch, wheels+" on "+stack.DefaultTarget().String()+". pip runs under another Python or platform, is too old, or cannot reach its index.",
			"Run \"pip --version\", which names its Python. "+fix)
	case len(pythons) == 0 && len(offered) > 0 && len(req.Spec) > 0:
		cause := finding.DependencyMismatch
		if pinned && (pin.Compare(version.Of(offered[0])) < 0 || pin.Compare(version.Of(offered[len(offered)-1])) > 0) {
			cause = finding.PythonMismatch
		}
		l := d.add(h, cause, fmt.Sprintf("pip offers %s from %s to %s, and none is %s. Either that release has no wheel for this Python, or the index does not have it.",
			req.Name, offered[0], offered[len(offered)-1], req.Spec), "Run \"pip index versions "+req.Name+" --ignore-requires-python\". If it lists the release, use the Python that it is for; if not, change the pin.")
		if pinned {
			l.fix = finding.Do(finding.Install, req.Name+"=="+nearestOffered(offered, pin)).Else(l.fix)
		}
		return l
	}
	l := d.add(h, finding.PythonMismatch, fmt.Sprintf("pip found no release of %s. Either it has none for this Python and platform, the name is wrong, or the index does not have it.", req),
		"Run \"pip install -v\" with that requirement: it says why each file was skipped.")
	if len(all) == 0 || len(pythons) > 0 {
		l.role = catalog.Hint
	}
	return l
}

// nearestOffered returns the first of pip's releases after a pin, or else the last.
func nearestOffered(offered []string, pin version.Version) string {
	for _, release := range offered {
		if version.Of(release).Compare(pin) > 0 {
			return release
		}
	}
	return offered[len(offered)-1]
}

// published returns the matrix's wheels that meet a requirement.
func (d installerErrors) published(req version.Requirement) []compat.Build {
	var found []compat.Build
	if f := d.m.Family(req.Name); f != nil {
		found = slices.DeleteFunc(slices.Clone(d.m.Builds(f.Name)), func(b compat.Build) bool { return b.Distribution != req.Name || b.Recipe != nil })
	} else if dependency := d.m.Dependency(req.Name); dependency != nil {
		for _, r := range dependency.Releases {
			found = append(found, compat.Build{Version: r.Version, Python: r.Python})
		}
	} else {
		found = slices.Clone(d.wheels[req.Name])
	}
	pin, pinned := req.Spec.Exact()
	return slices.DeleteFunc(found, func(b compat.Build) bool {
		if pinned {
			return pin.Compare(version.Of(b.Version)) != 0
		}
		return !req.Spec.Contains(version.Of(b.Version))
	})
}

func pythonsOf(builds []compat.Build) []string {
	var pythons []string
	for _, b := range builds {
		pythons = append(pythons, b.Python...)
	}
	slices.SortFunc(pythons, version.Compare)
	return slices.Compact(pythons)
}

func (d installerErrors) pythons() []string {
	var all []string
	for _, p := range d.m.Platform().Python {
		all = append(all, p.Version)
	}
	return all
}

// pythonsOffered returns the candidates whose oldest wheel of a package is of the
// series that pip offers first.
func (d installerErrors) pythonsOffered(name string, offered, candidates []string) []string {
	builds := d.published(version.Requirement{Name: name})
	return slices.DeleteFunc(candidates, func(python string) bool {
		oldest := slices.IndexFunc(builds, func(b compat.Build) bool { return slices.Contains(b.Python, python) })
		return oldest < 0 || version.Series(builds[oldest].Version) != version.Series(offered[0])
	})
}

// needsOtherPython reports whether pip ignored a fitting release for its Requires-Python.
func (d installerErrors) needsOtherPython(req version.Requirement) bool {
	for _, h := range d.Of("other-python-versions") {
		for entry := range strings.SplitSeq(h.Values["ignored"], ";") {
			first, _, _ := strings.Cut(strings.TrimSpace(entry), " ")
			if v := version.Of(first); !v.IsZero() && req.Spec.Contains(v) {
				return true
			}
		}
	}
	return false
}

// causeFor returns the cause of a wrong version of a package.
func (d *reading) causeFor(name string) finding.Cause {
	for _, f := range d.m.Families() {
		if f.IsFramework() && (slices.Contains(f.Distributions, name) || slices.Contains(f.Companions, name)) {
			return finding.FrameworkMismatch
		}
	}
	return finding.DependencyMismatch
}

// unmetRequirement judges "A requires B<2, but you have B 2.1".
func (d installerErrors) unmetRequirement(h *evidence.Hit) {
	name := version.Canonical(h.Values["package"])
	text, _, _ := strings.Cut(h.Values["required"], ";")
	req, err := version.ParseRequirement(text)
	if err != nil || req.Name != name {
		return
	}
	who := "An installed package"
	if before, _, found := strings.Cut(h.Excerpt, " "+h.Values["wanter"]+" "); found && !strings.Contains(h.Values["wanter"], "{") {
		who = before[strings.LastIndexByte(before, ' ')+1:] + " " + h.Values["wanter"]
	}
	l := d.add(h, d.causeFor(name), fmt.Sprintf("%s requires %s, and %s is installed.", who, req, h.Values["installed"]),
		"Install a release of the first that accepts what you have.")
	if f := d.m.Family(name); f != nil && f.IsFramework() { // others must move with it
		l.fix.Needs = []string{req.String()}
	} else {
		l.fix = finding.Do(finding.Install, req.String()).Else(l.fix)
	}
	if canRecur(l.cause) {
		l.topic = name
	}
}

// resolverConflict judges an installer's report that no set of versions fits.
func (d installerErrors) resolverConflict(h *evidence.Hit) {
	if d.Marks["network"] && !d.Marks["conflict-member"] {
		return // what an index withholds looks like a conflict
	}
	l := d.add(h, finding.DependencyMismatch, "The installer found no versions that meet all the requirements.",
		"Loosen one of the pins. \""+d.command("-r", "requirements.txt")+"\" names the nearest set that works.")
	l.role, l.topic = catalog.Symptom, "conflict"
	var members []string
	for _, member := range d.Of("conflict-member") {
		if req, err := version.ParseRequirement(member.Values["required"] + strings.TrimRight(member.After, " ")[:leadingClauses(member.After)]); err == nil && len(req.Spec) > 0 {
			members, l.places = append(members, req.String()), append(l.places, member.Place)
			l.cause = d.causeFor(req.Name)
		}
	}
	if len(members) > 1 {
		l.message = "The installer cannot meet these together: " + list(members) + "."
	}
}

// leadingClauses measures the ",<2" that goes on from a requirement's first clause.
func leadingClauses(text string) int {
	if !strings.HasPrefix(text, ",") || strings.HasPrefix(text, ", ") {
		return 0
	}
	return strings.IndexByte(text+" ", ' ')
}
