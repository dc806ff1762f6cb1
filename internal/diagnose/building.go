package diagnose

import (
	"cmp"
	"regexp"
	"strings"

	"envsolve/internal/diagnose/catalog"
	"envsolve/internal/diagnose/evidence"
	"envsolve/internal/finding"
	"envsolve/internal/pypkg/version"
)

// buildErrors reads what stops a package from being built.
type buildErrors struct{ diagnosis }

// isolated judges a module that a build's own script cannot import, and reports
// whether the log is of such a build. Installers build in an environment of
// their own, which holds only what the package declares.
func (d buildErrors) isolated(h *evidence.Hit, module string) bool {
	needed := d.distribution(module)
	if !d.Marks["isolated-build"] || needed == "" {
		return false
	}
	l := d.add(h, finding.DependencyMismatch,
		"The package imports "+module+" while it builds, and the installer builds it in isolation, where "+needed+" is absent even if you have it.", "")
	l.topic, l.fix = "isolation", finding.Do(finding.Install, needed, "setuptools", "wheel")
	if built := d.building(h); built != "" {
		l.fix = l.fix.Then(finding.Do(finding.Install, "--no-build-isolation", built))
	} else {
		l.fix = finding.Advise("Run \"" + l.fix.String() + "\", then your install command again with --no-build-isolation.")
	}
	return true
}

// building returns what the installer last began to work on before a line, as
// pip takes it, or nothing.
func (d buildErrors) building(h *evidence.Hit) (what string) {
	for _, named := range d.Of("being-built") {
		text := strings.TrimPrefix(named.Values["built"], "file://")
		if r, err := version.ParseRequirement(text); err != nil && !strings.HasPrefix(text, "git+") && !strings.HasPrefix(text, "/") && !strings.HasPrefix(text, "./") ||
			strings.HasSuffix(text, ".whl") || r.Name == "dependencies" {
			continue
		}
		if named.Line <= h.Line {
			what = text
		}
	}
	return what
}

// originOfFirstError judges a compile error by whose file or names it is about. It
// counts only for the first, when nothing more exact explains that.
func (d buildErrors) originOfFirstError(h *evidence.Hit) {
	if first, failed := d.firstError(); failed && first.Line == h.Line && !d.explained(h) {
		d.fromMessage(h)
	}
}

// errorAboutFramework hints at a build whose first error speaks of a framework's names.
func (d buildErrors) errorAboutFramework() {
	first := cmp.Or(d.Of("compile-error")...)
	if first == nil || d.explained(first) {
		return
	}
	for _, name := range regexp.MustCompile(`\w+(::\w+)*`).FindAllString(first.Values["detail"], -1) {
		if owner := d.judge.Owner(name, nil); owner != nil && owner.Framework != "" {
			l := d.add(first, owner.Cause, "The build stops at "+finding.Shorten(name)+", a name of "+owner.Title+". In published code, that means that it was written for another release.",
				`"`+d.command("install", ".")+`" makes an environment of the project's own date, and builds it there.`)
			l.role = catalog.Hint
			return
		}
	}
}

// firstError returns the compiler's first error, from which the rest often follow.
func (d buildErrors) firstError() (remark, bool) {
	first := cmp.Or(d.Of("compile-error")...)
	if first == nil {
		return remark{}, false
	}
	return remark{Place: first.Place, text: "the build failed at this, its first error; \"" + d.command("compile", "DIR", "--env", "ENV") + "\" corrects stale flags"}, true
}
