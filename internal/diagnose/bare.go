package diagnose

import (
	"regexp"
	"slices"
	"strings"

	"envsolve/internal/diagnose/catalog"
	"envsolve/internal/diagnose/evidence"
)

// This file finds the module that a message leaves out, as those of Python 2 and
// of Python 3 before 3.7 do.

// bareName judges "cannot import name X" and "'module' object has no attribute X".
func (d pythonErrors) bareName(h *evidence.Hit) {
	name := h.Values["name"]
	if d.explained(h) || strings.HasPrefix(strings.TrimLeft(h.After, "' "), "from") {
		return
	}
	switch module := d.moduleInCode(h, name); {
	case module == "":
		d.nameInAnyTable(h, name)
	case !d.missingFromPython(h, module+"."+name) && !d.missingFromPackage(h, module, name):
		d.missingFromUnknown(h, module, name)
	}
}

// moduleInCode returns the module of which a hit's line of code asks a name, or nothing.
func (d pythonErrors) moduleInCode(h *evidence.Hit, name string) string {
	if from := regexp.MustCompile(`^from (\.*)([\w.]*) import `).FindStringSubmatch(h.Code); from != nil {
		if from[1] == "" {
			return from[2]
		}
		_, file, installed := strings.Cut(h.Frame, "-packages/")
		if folders := strings.Split(file, "/"); installed && len(folders) > len(from[1]) && folders[0] == packageOf(h.Frame) {
			return strings.TrimSuffix(strings.Join(folders[:len(folders)-len(from[1])], ".")+"."+from[2], ".")
		}
		return ""
	}
	for _, path := range regexp.MustCompile(`[\w.]+`).FindAllString(h.Code, -1) {
		module, _, asks := strings.Cut(path+".", "."+name+".")
		root, _, _ := strings.Cut(module, ".")
		if at := slices.IndexFunc(d.catalog.Packages, func(p catalog.Package) bool { return p.ImportedAs == root }); asks && at >= 0 && root != "" {
			return d.catalog.Packages[at].Root() + module[len(root):]
		}
		if asks && (d.modules[root] != "" || d.judge.Exports(standardLibrary, module+"."+name).Varies()) {
			return module
		}
	}
	return ""
}

// nameInAnyTable hints at the one package in which a name comes or goes, among
// those that the log shows or else among all. A name of one word may be anybody's.
func (d pythonErrors) nameInAnyTable(h *evidence.Hit, name string) {
	if !regexp.MustCompile(`[a-zA-Z0-9]_[a-zA-Z]|[a-z][A-Z]`).MatchString(name) {
		return
	}
	isModule := func(owner string) bool {
		return !strings.HasSuffix(owner, catalog.Class("")) && !strings.HasSuffix(owner, catalog.Call(""))
	}
	runs := func(p catalog.Package) []catalog.Run {
		return d.table(p.Name).RunsOfAny(isModule, name, name+catalog.Submodule)
	}
	if owners := d.likeliest(func(p catalog.Package) bool { return len(runs(p)) > 0 }); areOne(owners) {
		d.memberLead(h, member{words: name}, owners[0], runs(owners[0]), false)
	}
}

// likeliest returns the packages that pass a test and that the log shows, or else all that pass.
func (d *reading) likeliest(passes func(catalog.Package) bool) []catalog.Package {
	all := slices.DeleteFunc(slices.Clone(d.catalog.Packages), func(p catalog.Package) bool { return !passes(p) })
	if slices.ContainsFunc(all, d.shows) {
		return slices.DeleteFunc(all, func(p catalog.Package) bool { return !d.shows(p) })
	}
	return all
}

// shows reports whether the log has a path or a version of a package.
func (d *reading) shows(p catalog.Package) bool {
	return d.Marks[p.Root()] || len(d.Facts[evidence.PackagePrefix+p.Name]) > 0
}

// areOne reports whether some packages are one under several names, as lightning is pytorch-lightning.
func areOne(packages []catalog.Package) bool {
	return len(packages) > 0 && !slices.ContainsFunc(packages, func(p catalog.Package) bool { return !strings.HasSuffix(packages[0].Name, p.Name) })
}

// wholeModule completes Python 2's name of a missing module, which starts at the
// first part that is missing, from the line of code. It returns the parts that were found.
func wholeModule(h *evidence.Hit, name string) (found string) {
	if words := strings.Fields(h.Code); len(words) > 1 && (words[0] == "from" || words[0] == "import") && !strings.HasPrefix(words[1], ".") {
		if found, ok := strings.CutSuffix(words[1], "."+name); ok {
			return found
		}
	}
	return ""
}
