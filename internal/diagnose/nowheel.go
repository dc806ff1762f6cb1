package diagnose

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"envsolve/internal/compat"
	"envsolve/internal/diagnose/catalog"
	"envsolve/internal/diagnose/evidence"
	"envsolve/internal/finding"
	"envsolve/internal/pypkg/version"
)

// builtFromSource judges the failed build of a package that is published as wheels.
// Few people mean to compile one: the installer found no wheel that fits, and
// whatever the compiler then says follows from that.
func (d installerErrors) builtFromSource(h *evidence.Hit) {
	folder, _, _ := strings.Cut(h.Values["built"], "==")
	if at := strings.LastIndexByte(folder, '_'); len(folder)-at > 30 { // pip's folders end in a hash
		folder = folder[:max(at, 0)]
	}
	name := version.Canonical(folder)
	all := d.published(version.Requirement{Name: name})
	if d.m.Family(name) != nil || len(all) == 0 || d.Marks["other-platform"] || d.Marks["own-checkout"] ||
		slices.ContainsFunc(d.leads, func(l *lead) bool { return l.topic == "no-wheel" }) {
		return
	}
	release, python := d.sourceRelease(name), d.observed.Python
	wheels := slices.DeleteFunc(slices.Clone(all), func(b compat.Build) bool { return release == "" || version.Compare(b.Version, release) != 0 })
	switch pythons := pythonsOf(wheels); {
	case len(pythons) > 0 && python != "" && !slices.Contains(pythons, python):
		d.noWheelForPython(h, name, release, pythons, all)
	case d.Marks["network"]:
	case len(d.leads) > 0:
		d.leads[0].fix = d.leads[0].fix.Else(onlyWheel(name))
	default:
		l := d.add(h, finding.PythonMismatch,
			d.fill("The installer compiled "+name+", which is published as wheels, and that failed. Either the release that was asked for has no wheel for this Python[[ ({python})]], or pip is too old to take it.", nil), "")
		l.fix, l.role, l.topic = onlyWheel(name), catalog.Symptom, "no-wheel"
		if len(pythons) > 0 && python == "" {
			l.message += fmt.Sprintf(" Those of %s are for Python %s.", release, finding.Releases(pythons, d.pythons()))
			l.fix = d.newPython(d.nearestPython(func(p string) bool { return slices.Contains(pythons, p) })).Else(l.fix)
		}
		d.ordinary = slices.DeleteFunc(d.ordinary, func(r remark) bool { return strings.Contains(r.Excerpt, "No module named") }) // a tool of that build
	}
}

func onlyWheel(name string) finding.Fix {
	return finding.Do(finding.Install, "--upgrade", "pip").Then(finding.Do(finding.Install, "--only-binary", name, name))
}

// noWheelForPython makes the lead for a release that has wheels for other Pythons
// only, and folds the build's own errors into it.
func (d installerErrors) noWheelForPython(h *evidence.Hit, name, release string, pythons []string, all []compat.Build) {
	for _, l := range d.leads {
		l.role, l.follows = cmp.Or(l.role, catalog.Symptom), append(slices.Clone(l.follows), finding.PythonMismatch)
	}
	python := d.observed.Python
	l := d.add(h, finding.PythonMismatch, fmt.Sprintf("%s %s has wheels for Python %s. Under Python %s the installer compiled it, and that failed.",
		name, release, finding.Releases(pythons, d.pythons()), python), "")
	l.fix, l.topic = d.newPython(d.nearestPython(func(p string) bool { return slices.Contains(pythons, p) })), "no-wheel"
	var offered []string
	for _, b := range all {
		if slices.Contains(b.Python, python) {
			offered = append(offered, b.Version)
		}
	}
	if len(offered) > 0 {
		other := finding.Do(finding.Install, name+"=="+nearestOffered(offered, version.Of(release)))
		other.Advice = "loosen the pin on " + name
		l.fix = l.fix.Else(other)
	}
	d.cite(l, evidence.Python)
}

// sourceRelease returns the release of a package whose source was last fetched, or nothing.
func (d installerErrors) sourceRelease(name string) (release string) {
	for _, h := range d.Of("source-release") {
		if r, err := version.ParseRequirement(h.Values["pinned"]); err == nil && r.Name == name {
			if pin, pinned := r.Spec.Exact(); pinned {
				release = pin.String()
			}
		} else if at := strings.LastIndexByte(h.Values["archive"], '-'); at > 0 && version.Canonical(h.Values["archive"][:at]) == name {
			release = h.Values["archive"][at+1:]
		}
	}
	return release
}
