package diagnose

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"envsolve/internal/diagnose/catalog"
	"envsolve/internal/diagnose/evidence"
	"envsolve/internal/finding"
)

// pythonErrors reads exceptions, and the other errors that no message explains.
type pythonErrors struct{ diagnosis }

// standardLibrary is the table of Python's own modules and their members.
const standardLibrary = "python-library"

// missingModule judges "No module named". Python names the first part that it
// cannot find, so a dotted name means that the package is installed.
func (d pythonErrors) missingModule(h *evidence.Hit) {
	name := h.Values["missing"]
	if d.explained(h) || d.missingFromPython(h, name) {
		return
	}
	if found := wholeModule(h, name); found != "" {
		first, _, _ := strings.Cut(name, ".")
		if d.missingFromPython(h, found+"."+first) || d.missingFromPackage(h, found, first) {
			return
		}
	}
	if dot := strings.LastIndexByte(name, '.'); dot > 0 && !strings.Contains(h.After, "is not a package") {
		root, _, _ := strings.Cut(name, ".")
		// Python 2, which does not quote the name, gives all from the first missing part on.
		quoted := strings.HasPrefix(h.After, "'") || strings.Contains(h.Excerpt, "ModuleNotFoundError") || strings.Contains(h.Excerpt, "'"+name)
		listed := len(d.table(d.modules[root]).Runs(name[:dot], name[dot+1:]+catalog.Submodule)) > 0 && !strings.Contains(h.Excerpt, "ImportError")
		if (quoted || listed || d.Marks[root]) && d.missingFromPackage(h, name[:dot], name[dot+1:]) {
			return
		}
		if quoted {
			d.missingFromUnknown(h, name[:dot], name[dot+1:])
			return
		}
	}
	if d.distribution(name) == "" && h.Message.ID != "missing-module" { // a package's own words may give its title
		name = strings.ToLower(name)
	}
	if buildErrors(d).isolated(h, name) {
		return
	}
	fix := cmp.Or(d.bring(d.distribution(name)).String(),
		"if it is one of the project's ops, run \""+d.command("compile", ".")+"\" in the project's folder; otherwise install the package that the project names for it")
	d.ordinary = append(d.ordinary, remark{h.Place, name + " is not installed or not built, or is not on Python's path", fix})
}

// missingName judges "module has no attribute" and "cannot import name".
func (d pythonErrors) missingName(h *evidence.Hit) {
	module, name := h.Values["module"], h.Values["name"]
	if d.explained(h) || module == "" || strings.HasPrefix(module, ".") || module == "object" || module == "__main__" || strings.Contains(h.Excerpt, "partially initialized") {
		return
	}
	if !d.missingFromPython(h, module+"."+name) && !d.missingFromPackage(h, module, name) {
		d.missingFromUnknown(h, module, name)
	}
}

// missingFromUnknown hints at a module that may be an installed package or the
// program's own.
func (d pythonErrors) missingFromUnknown(h *evidence.Hit, module, name string) {
	root, _, _ := strings.Cut(module, ".")
	l := d.add(h, finding.DependencyMismatch,
		fmt.Sprintf("Python found %s, without %s in it. Either it is another release than the code was written for, or a file of that name hides the right one, or the name is misspelt.", module, name),
		fmt.Sprintf("Run \"python -c 'import %s as m; print(m)'\". If that is an installed package, install the release that the code names.", root))
	l.role, l.topic, l.local = catalog.Hint, root, true
	l.questions = d.nameQuestions(h, root, module, name)
}

// namesFor returns the entries of a table that would supply what a hit misses.
func namesFor(h *evidence.Hit, name string) []string {
	if h.Message.Reason == "missing-module" {
		return []string{name + catalog.Submodule}
	}
	return []string{name + catalog.Submodule, name}
}

func (d pythonErrors) missingFromPython(h *evidence.Hit, name string) bool {
	e := d.judge.Exports(standardLibrary, name)
	if !e.Varies() || slices.Contains(e.In, d.observed.Python) {
		return false
	}
	values := map[string]string{"name": name, "releases": finding.Releases(e.In, e.Releases), "caller": packageOf(h.Frame)}
	l := d.add(h, finding.PythonMismatch, d.fill("The code uses {name}, which Python has only in {releases}[[, and this is Python {python}]].", values),
		d.fill("Use one of those Pythons, or a release of[[ {caller}]][[!caller  the code]] that was made for yours.", values))
	d.cite(l, evidence.Python)
	nearest := e.In[len(e.In)-1]
	if nearest == e.Releases[len(e.Releases)-1] {
		nearest = e.In[0]
	}
	l.fix = d.newPython(nearest).Else(l.fix)
	if caller := d.distribution(packageOf(h.Frame)); caller != "" && d.m.Family(caller) == nil && e.In[len(e.In)-1] != e.Releases[len(e.Releases)-1] {
		l.fix = finding.Do(finding.Install, "--upgrade", caller).Else(l.fix)
	}
	return true
}

// missingFromPackage reports a name that code expects of an installed package. It
// is sure when one installed package asks another, and less so when a program
// asks, since that may be a slip.
func (d pythonErrors) missingFromPackage(h *evidence.Hit, module, name string) bool {
	root, _, _ := strings.Cut(module, ".")
	if strings.HasPrefix(module, "google.protobuf") {
		root = "google.protobuf"
	}
	for _, p := range d.catalog.Packages {
		if public := p.Public(module); public != module {
			module, root = public, p.Root()
		}
	}
	distribution, caller := d.modules[root], packageOf(cmp.Or(h.Asker, h.Frame))
	imports := h.Message.Reason == "missing-module" || strings.Contains(h.Excerpt, "cannot import")
	if caller == root && len(d.table(distribution).Runs(module, name, name+catalog.Submodule)) > 0 && !imports {
		caller = "" // a module's __getattr__ raises for whoever asked
	}
	if strings.HasPrefix(strings.TrimLeft(h.After, "' "), "(unknown location") && module == root && distribution != "" && len(d.table(distribution).Runs(module, name)) == 0 {
		caller = root // a folder without its __init__.py
	}
	if distribution == "" && !d.Marks[root] && (caller == "" || caller == root) {
		return false
	}
	distribution = cmp.Or(distribution, root)
	values := map[string]string{
		"module": module, "name": name, "package": distribution, "caller": caller,
		"version": d.Facts.Value(evidence.PackagePrefix + distribution),
	}
	text := "[[{caller}]][[!caller The code]] uses {module}.{name}, which the installed {package}[[ {version}]] does not have, so it was written for another release."
	fix := "Install the {package} that[[ {caller}]][[!caller  the code]] was released with, or a release of it that was made for yours."
	if caller == root {
		text = "{package} cannot find its own {module}.{name}, so files of two releases are mixed, or a package that it extends is of another release."
		fix = "Uninstall {package} under all its names, delete what is left of its folder, and install one release; \"{envsolve} check\" shows what disagrees."
	}
	l := d.add(h, d.causeFor(distribution), d.fill(text, values), d.fill(fix, values))
	table := d.table(distribution)
	runs := table.Runs(module, namesFor(h, name)...)
	unloaded := !imports && table.Knows(module+"."+name) && len(table.Runs(module, name+catalog.Submodule)) == 0
	if p := d.listed(distribution); unloaded || len(runs) == 1 && runs[0].Last == "" && module == root && p.Series(runs[0].First) == p.StubsSince {
		runs = nil
	}
	dated := caller != root && d.askFor(l, distribution, table, runs)
	switch {
	case caller == root:
		l.fix = d.reinstall(root).Else(l.fix)
		if d.distribution(root) == "" {
			l.questions = d.nameQuestions(h, root, module, name)
		}
	case unloaded:
		l.message = d.fill("{module}.{name} is a module, and the installed {package}[[ {version}]] does not load it unasked, as another release may have.", values)
		l.fix = finding.Advise(d.fill(`Add "import {module}.{name}" to the code.`, values)).Else(showModule(root)).Else(d.reinstall(root))
	case !dated:
		l.fix = d.upgradeCaller(caller, root).Else(l.fix)
		d.askByDate(l, distribution, caller)
		l.questions = d.nameQuestions(h, root, module, name)
	case strings.Contains(l.fix.Needs[0], "<="):
		needs := l.fix.Needs
		l.fix = d.upgradeCaller(caller, "").Else(l.fix)
		l.fix.Needs = needs
	default:
		d.holdBackCaller(l, caller, distribution, runs)
	}
	l.role, l.local = catalog.Symptom, true
	if canRecur(l.cause) {
		l.topic = distribution
	}
	mayBeSlip := !imports && h.Frame != "" && !strings.HasPrefix(name, "_") || !d.Marks[root] && d.modules[root] == "" || strings.Contains(h.After, "Did you mean")
	switch {
	case dated:
	case caller == "" && mayBeSlip:
		l.role, l.message = catalog.Hint, l.message+" Or the name is misspelt."
	case caller == root && d.modules[root] == "":
		l.role, l.message = catalog.Hint, l.message+" Or its compiled part failed to load."
	}
	d.cite(l, evidence.PackagePrefix+distribution)
	return true
}
