package diagnose

import (
	"slices"
	"strings"

	"envsolve/internal/compat"
	"envsolve/internal/diagnose/catalog"
	"envsolve/internal/diagnose/evidence"
	"envsolve/internal/finding"
	"envsolve/internal/pypkg/version"
)

// missingHeader judges a header that a compiler did not find.
func (d buildErrors) missingHeader(h *evidence.Hit) {
	header := h.Values["header"]
	at := slices.IndexFunc(d.catalog.Headers, func(p catalog.Header) bool {
		return slices.ContainsFunc(p.Prefixes, func(prefix string) bool { return strings.HasPrefix(header, prefix) })
	})
	switch {
	case d.explained(h):
	case at >= 0:
		d.knownHeader(h, d.catalog.Headers[at])
	default:
		l := d.add(h, finding.LibraryPath,
			d.fill("The compiler finds no {header}. Either a submodule was not cloned, its development package is not installed, or its folder is not searched.", h.Values),
			d.fill(`Run "find / -name {header|base|quote} 2>/dev/null". If it is there, add its folder with -I or CPATH.`, h.Values))
		l.fix, l.role, l.topic = submodules().Else(l.fix), catalog.Hint, "header"
	}
}

func submodules() finding.Fix {
	fix := finding.Do(finding.Run, "git submodule update --init --recursive")
	fix.Advice = "if the project has a file .gitmodules"
	return fix
}

func (d buildErrors) knownHeader(h *evidence.Hit, p catalog.Header) {
	header := finding.Shorten(h.Values["header"])
	search := finding.Fix{}
	if p.Folder != "" {
		search = finding.Do(finding.Run, `export CPATH="`+p.Folder+`${CPATH:+:$CPATH}"`)
	}
	if p.Apt != "" {
		l := d.add(h, finding.LibraryPath, "The compiler finds no "+header+", which is in the system package "+p.Apt+".", "")
		l.fix, l.topic = finding.InstallSystem(compat.SystemPackage{Apt: p.Apt}).Then(search), p.Apt
		return
	}
	e := d.judge.Exports(p.Package+headersTable, header)
	l := d.add(h, d.causeFor(p.Package), "The source includes "+header, "")
	// Without the folder, a source stops at its first header, which nearly every release has.
	current := len(e.In) > 0 && len(e.In) >= len(e.Releases)-1 && d.installed(p.Package).Version == "" && !d.Marks[p.Package]
	switch {
	case !current && d.askForDeclared(l, p.Package, e):
	case len(e.In) > 0 || len(e.Releases) == 0:
		l.cause, l.fix, l.topic = finding.LibraryPath, search, p.Package
		l.message = "The compiler finds no " + header + ". It comes with " + p.Package + ", whose include folder the build does not name, or names wrongly."
		if len(e.In) > 0 && d.installed(p.Package).Version == "" {
			l.message += " Or that is a release before " + e.In[0] + "."
		}
	default:
		l.message += ". Either the installed " + p.Package + " is a release without it, or its include folder is not passed to the compiler."
		l.fix, l.role = finding.Advise("Build against the release that the package's documentation names.").Else(search), catalog.Symptom
	}
}

// headersTable follows a framework's name in that of its table of headers and macros.
const headersTable = "-headers"

// askForDeclared adds to a lead the series of a framework that have a header or a
// name, and reports whether the installed one may be outside them.
func (d *reading) askForDeclared(l *lead, family string, e finding.Exports) bool {
	if !e.Varies() || slices.Contains(e.In, version.Series(d.installed(family).Version)) {
		return false
	}
	l.message += ", which " + d.m.Family(family).Label() + " has only in " + finding.Releases(e.In, e.Releases) + "."
	l.fix = finding.Advise("Use a release or a fork of the package that was ported to your " + d.m.Family(family).Label() + ".")
	l.fix.Needs = []string{family + e.Spec()}
	return true
}
