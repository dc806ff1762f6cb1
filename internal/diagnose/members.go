package diagnose

import (
	"cmp"
	"regexp"
	"slices"
	"strings"

	"envsolve/internal/diagnose/catalog"
	"envsolve/internal/diagnose/evidence"
	"envsolve/internal/finding"
	"envsolve/internal/pypkg/version"
)

// A member is a keyword that a function does not take, or an attribute that a
// class lacks. Python names the package of neither.
type member struct {
	owner, name string // as in a table
	// inherited reports whether it may come from an owner of another name: a base
	// class, or the same method of any class.
	inherited func(owner string) bool
	words     string
}

func memberOf(h *evidence.Hit) member {
	name := h.Values["name"]
	if function := h.Values["function"]; function != "" {
		method := catalog.Call(function[strings.LastIndexByte(function, '.')+1:])
		// Before Python 3.10 the message leaves out the class. Since then it names
		// the one that defines the method, and constructors need not agree.
		related := method == catalog.Call(function) || method != catalog.Call("__init__")
		return member{catalog.Call(function), name, func(o string) bool { return related && strings.HasSuffix(o, "."+method) }, "the keyword " + name + " of " + function}
	}
	class := h.Values["class"]
	class = class[strings.LastIndexByte(class, '.')+1:]
	own := class != "NoneType" && class != strings.ToLower(class) // Python's own types are in lower case
	return member{catalog.Class(class), name, func(o string) bool { return own && strings.HasSuffix(o, catalog.Class("")) }, class + "." + name}
}

// missingMember asks every table for a member, first those of the packages that
// the line of code names, that the log shows, and the frameworks'.
// Under another owner only a name of several words counts, or a
// keyword that a constructor had from the start, if the log does not say which it is.
func (d pythonErrors) missingMember(h *evidence.Hit) {
	if d.explained(h) {
		return
	}
	// Markdown takes the underscores of __init__ for emphasis.
	if class, eaten := strings.CutSuffix(h.Values["function"], "init"); eaten && (class == "" || strings.HasSuffix(class, ".")) {
		h.Values["function"] = class + "__init__"
	}
	m := memberOf(h)
	packages := slices.Clone(d.catalog.Packages)
	called := func(p catalog.Package) bool {
		return regexp.MustCompile(`\b(` + regexp.QuoteMeta(p.Root()) + `|` + regexp.QuoteMeta(cmp.Or(p.ImportedAs, p.Root())) + `)\.`).MatchString(h.Code)
	}
	rank := map[string]int{}
	for _, p := range packages {
		rank[p.Name] = slices.Index([]bool{called(p), d.shows(p), d.causeFor(p.Name) == finding.FrameworkMismatch, true}, true)
	}
	slices.SortStableFunc(packages, func(a, b catalog.Package) int { return rank[a.Name] - rank[b.Name] })
	for _, owner := range append([]string{m.owner}, constructorsIn(h)...) {
		for _, p := range packages {
			runs := d.table(p.Name).Runs(owner, m.name)
			if d.olderObject(h, p, runs) || d.memberLead(h, m, p, runs, d.shows(p)) {
				return
			}
		}
	}
	function, words := h.Values["function"], len(strings.FieldsFunc(m.name, func(r rune) bool { return r == '_' }))
	related := d.likeliest(func(p catalog.Package) bool {
		distinct, nameless := words > 2 || words > 1 && d.shows(p), function == "__init__" && len(constructorsIn(h)) == 0
		if !distinct && !nameless {
			return false
		}
		runs := d.table(p.Name).RunsOfAny(m.inherited, m.name)
		return len(runs) > 0 && (distinct || runs[0].First == "")
	})
	// Code meets a keyword that went far more often than one that is yet to come.
	isNew := func(p catalog.Package) bool { return d.table(p.Name).RunsOfAny(m.inherited, m.name)[0].Last == "" }
	if gone := slices.DeleteFunc(slices.Clone(related), isNew); function == "__init__" && len(gone) > 0 {
		related = gone
	}
	if len(related) == 0 {
		return
	}
	switch p, runs := related[0], d.table(related[0].Name).RunsOfAny(m.inherited, m.name); {
	case runs[0].First != "" && function != "" && function != "__init__" && (packageOf(h.Frame) == p.Root() || strings.Contains(function, ".")):
		d.staleOverride(h, p, runs[0].First)
	case areOne(related) && !d.olderObject(h, p, runs):
		d.memberLead(h, m, p, runs, false)
	}
}

// constructorsIn returns the constructors that a hit's line of code calls, if its
// message does not say whose __init__ failed.
func constructorsIn(h *evidence.Hit) (owners []string) {
	if h.Values["function"] != "__init__" {
		return nil
	}
	for _, call := range regexp.MustCompile(`\b([A-Z]\w+)\(`).FindAllStringSubmatch(h.Code, -1) {
		owners = append(owners, catalog.Call(call[1]+".__init__"))
	}
	return owners
}

// memberLead reports whether some releases of a package have a member that the
// installed one lacks, and makes the lead.
func (d pythonErrors) memberLead(h *evidence.Hit, m member, p catalog.Package, runs []catalog.Run, sure bool) bool {
	found := lead{message: "The code uses " + finding.Shorten(m.words) + ", which the installed " + p.Name + " lacks"}
	if !d.askFor(&found, p.Name, d.table(p.Name), runs) {
		return false
	}
	l := d.add(h, d.causeFor(p.Name), found.message, "Use a release of the calling code that was made for your "+p.Name+".")
	l.fix.Needs, l.subject, l.topic, l.local, l.role = found.fix.Needs, found.subject, p.Name, true, catalog.Symptom
	if !sure {
		l.role, l.message = catalog.Hint, l.message+" Or it is the program's own, of the same name."
	}
	return true
}

// staleOverride hints at a method that was written before a package began to pass it a keyword.
func (d pythonErrors) staleOverride(h *evidence.Hit, p catalog.Package, since string) {
	d.askForOlder(h, p, since, d.fill("{function} does not take {name}, which the method of that name in ", h.Values)+
		p.Name+" has from "+p.Series(since)+". It seems to override that one, and to be older.", d.fill("Add the parameter {name} to it.", h.Values))
}

// olderObject reports whether a package misses an attribute that it added itself,
// and makes the lead. The installed release then has it, and the object was
// pickled by an older one or is of a subclass that was written for that.
func (d pythonErrors) olderObject(h *evidence.Hit, p catalog.Package, runs []catalog.Run) bool {
	if h.Values["class"] == "" || len(runs) != 1 || runs[0].First == "" {
		return false
	}
	installed := d.Facts.Value(evidence.PackagePrefix + p.Name)
	if installed == "" && packageOf(h.Asker) != p.Root() || installed != "" && !version.In(installed, runs[0].Spec()) {
		return false
	}
	d.askForOlder(h, p, runs[0].First, p.Name+d.fill(" expects {name} of the {class}, as it does from ", h.Values)+p.Series(runs[0].First)+
		". The object seems to have been saved by an older release, or its class to have been written for one.", "Save the object again with the installed release, or use newer code for its class.")
	return true
}

// missingArgument judges a call that leaves out a parameter, or a class that
// leaves out an abstract method, which only some releases of a package have.
func (d pythonErrors) missingArgument(h *evidence.Hit) {
	if d.explained(h) {
		return
	}
	m := memberOf(h)
	everyones := strings.HasSuffix(m.owner, "__()") || strings.HasSuffix(m.owner, "forward()") // unrelated classes have these methods
	runs := func(p catalog.Package) []catalog.Run {
		if own := d.table(p.Name).Runs(m.owner, m.name); len(own) > 0 || !strings.Contains(m.name, "_") || everyones || !d.shows(p) {
			return own
		}
		return d.table(p.Name).RunsOfAny(m.inherited, m.name)
	}
	owners := d.likeliest(func(p catalog.Package) bool { return len(runs(p)) > 0 })
	if !areOne(owners) {
		return
	}
	p, run := owners[0], runs(owners[0])[0]
	installed, called := d.Facts.Value(evidence.PackagePrefix+p.Name), packageOf(h.Frame) == p.Root()
	switch {
	case run.Last != "" && called: // the package no longer passes it to the program's hook
		d.memberLead(h, m, p, runs(p), false)
	case run.First != "" && (installed == "" || version.In(installed, run.Spec())) && (!called || h.Values["class"] != ""):
		d.askForOlder(h, p, run.First, "The code leaves out "+finding.Shorten(m.name)+", which "+p.Name+" has from "+p.Series(run.First)+
			", so it seems to be older. Or the name is the program's own.", "Use a release of the code that was made for your "+p.Name+".")
	}
}

// askForOlder hints at the releases of a package before a series.
func (d pythonErrors) askForOlder(h *evidence.Hit, p catalog.Package, since, message, fix string) {
	l := d.add(h, d.causeFor(p.Name), message, fix)
	l.fix.Needs, l.subject.Package, l.topic, l.local, l.role = []string{p.Name + "<" + p.Series(since)}, p.Name, p.Name, true, catalog.Hint
}
