package diagnose

import (
	"cmp"
	"path"
	"regexp"
	"slices"
	"strings"

	"envsolve/internal/compat"
	"envsolve/internal/diagnose/catalog"
	"envsolve/internal/diagnose/evidence"
	"envsolve/internal/finding"
	"envsolve/internal/pypkg/version"
	"envsolve/internal/sys/shell"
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

// missingProgram judges a message that some known program or library is absent.
func (d buildErrors) missingProgram(h *evidence.Hit) {
	name := strings.ToLower(path.Base(h.Values["program"]))
	p := d.program(name)
	if p == nil || isDataFile(h) || d.explained(h) || !d.Marks["failure"] && !d.Marks["exception"] && !strings.Contains(h.Excerpt, "command not found") {
		return
	}
	l := d.add(h, finding.LibraryPath, finding.Shorten(name)+" is not installed, or not on PATH.", "")
	l.fix, l.topic, l.role = installProgram(p), p.Apt, catalog.Symptom
	line := strings.ToLower(h.Excerpt)
	stops := d.Marks["cmake-stopped"] || d.Marks["build-failed"] ||
		slices.ContainsFunc([]string{"error", "exception", "command not found", ": not found", "no such file"}, func(words string) bool { return strings.Contains(line, words) })
	l.survives = strings.Contains(line, "warn") || !stops
}

// isDataFile reports a missing file or folder that only shares a program's name.
func isDataFile(h *evidence.Hit) bool {
	folder, name := path.Split(h.Values["program"])
	if strings.Contains(name, ".so") {
		return false
	}
	opened := strings.Contains(h.Excerpt, "[Errno 2] No such file") && h.Frame != "" && !slices.Contains([]string{"subprocess.py", "os.py", "setup.py"}, path.Base(h.Frame))
	return opened || folder != "" && path.Base(folder) != "bin"
}

func (k *knowledge) program(name string) *catalog.Program {
	if at := slices.IndexFunc(k.catalog.Programs, func(p catalog.Program) bool { return slices.Contains(p.Names, name) }); at >= 0 {
		return &k.catalog.Programs[at]
	}
	return nil
}

func installProgram(p *catalog.Program) (fix finding.Fix) {
	if p.Run != "" {
		fix = finding.Do(finding.Run, p.Run)
	}
	return fix.Else(finding.Do(finding.Run, "apt-get install -y "+shell.Join(strings.Fields(p.Apt)...)))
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
