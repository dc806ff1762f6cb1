package diagnose

import (
	"cmp"
	"path"
	"slices"
	"strings"

	"envsolve/internal/diagnose/catalog"
	"envsolve/internal/diagnose/evidence"
	"envsolve/internal/elf/mangle"
	"envsolve/internal/finding"
	"envsolve/internal/pypkg/version"
)

// A symbol is one name that a loader or a linker could not find.
type symbol struct {
	*evidence.Hit
	name    string // mangled or not, as the log has it
	version string
	object  string // the file that needs it; may be empty
	linked  bool   // a linker reported it
}

// missingSymbols hands the judge the symbols of each owner together.
func (d loaderErrors) missingSymbols(hits []*evidence.Hit) {
	var owners []*finding.Owner
	byOwner := map[*finding.Owner][]symbol{}
	for _, s := range readSymbols(slices.DeleteFunc(hits, d.explained)) {
		// The version of a linker's "log@GLIBC_2.29" says more than its name.
		if s.version != "" && (s.linked || s.version != "GLIBC_PRIVATE") {
			if f := d.judge.Version(finding.MissingVersion{User: "A library", Version: s.version}); isAboutSystem(f) {
				d.adoptVersion(s.Hit, f)
				continue
			}
		}
		owner := d.judge.Owner(s.name, func(family string) bool { return d.Marks[family] || d.frameworkOf(s.object) == family })
		if byOwner[owner] == nil {
			owners = append(owners, owner)
		}
		byOwner[owner] = append(byOwner[owner], s)
	}
	for _, owner := range owners {
		d.shortage(owner, byOwner[owner])
	}
}

func (d loaderErrors) shortage(owner *finding.Owner, symbols []symbol) {
	first := symbols[0]
	missing := finding.Shortage{Owner: owner, Object: first.object, AtLink: first.linked}
	for _, s := range symbols {
		missing.Symbols = append(missing.Symbols, finding.Symbol{Name: s.name, Version: s.version})
	}
	user := d.m.Family(d.familyOf(first.object))
	if d.judge.IsDriver(first.object) { // a search of the driver itself
		missing.Provider = first.object
	} else if owner != nil && owner.Unlinked != "" && user != nil && d.judge.Exports(owner.Exports, first.name).Varies() {
		missing.Provider = owner.Title // a published library links it, so this is a function that it lacks
	}
	l := d.adopt(first.Hit, needs(symbols)+": ", d.judge.Symbols(missing))
	for _, s := range symbols {
		l.places = append(l.places, s.Place)
	}
	// Python goes on after a plug-in that only warns.
	l.survives = !slices.ContainsFunc(symbols, func(s symbol) bool { return s.linked || !strings.Contains(s.Excerpt, "Warning:") })
	if name := d.culprit(first.Hit); strings.Contains(first.object, "-packages/") || first.object != "" && !d.realign(name).IsZero() {
		l.subject.Package = name
	}
	if canRecur(l.cause) {
		l.topic = strings.ToLower(cmp.Or(owner, &finding.Owner{Title: "symbols"}).Title)
	}
	switch {
	case owner == nil && first.version != "" && !first.linked: // the version names the library that should have it
		library := strings.ToLower(strings.TrimRight(strings.SplitN(first.version, "_", 2)[0], ".0123456789"))
		l.role, l.message = catalog.Symptom, sentence(needs(symbols)+" from "+library+", and the "+library+" that is loaded is another release or build than it was made with")
		l.fix = finding.Advise("Install both again from one source, such as conda-forge. If LD_LIBRARY_PATH is set, unset it first.")
	case owner == nil && !first.linked && packageOf(first.object) != "" && mangle.Namespace(first.name) == packageOf(first.object):
		l.role, l.message = catalog.Symptom, sentence(needs(symbols)+", a name of its own package, whose libraries are thus of two releases")
		l.fix = finding.Advise("Uninstall " + packageOf(first.object) + " and its libraries, with both pip and conda, and install one release with one of them.")
	case owner == nil && !first.linked && strings.Contains(first.object, ".cpython-") && packageOf(first.object) == "":
		l.message = sentence(l.message, "Objects that are left from an earlier build do that too")
		l.prefer(d.rebuildUnknown(first.object))
	case owner == nil:
	case l.cause == cmp.Or(owner.Unlinked, finding.LibraryPath):
		if strings.Contains(first.Excerpt, "load symbol") { // from a library that the program failed to open
			l.role, l.follows = catalog.Symptom, []finding.Cause{owner.Cause, finding.LibraryPath}
		}
	case owner.Framework != "":
		d.cureOp(l, owner.Framework, first)
	case l.cause == owner.Cause && mangle.Namespace(first.name) != "" && owner.Advice == "" && first.object == "":
		l.role = catalog.Symptom
	default:
		d.cite(l, owner.Exports)
		if l.cause == finding.LibstdcxxTooOld && !first.linked {
			l.prefer(d.newerLibstdcxx())
		}
		// NVIDIA's own libraries fit each other, and a framework those that it comes with.
		ofOneSet := d.judge.IsCUDA(path.Base(first.object)) || user != nil && user.IsFramework() && (l.cause == finding.CUDAMismatch || l.cause == finding.CuDNNMismatch)
		if ofOneSet && !first.linked && len(l.fix.Steps) == 0 && l.cause != finding.DriverTooOld {
			l.fix = finding.Do(finding.Run, "unset LD_LIBRARY_PATH").Else(l.fix)
		}
	}
}

// cureOp puts first the commands that fit an op to its framework.
func (d loaderErrors) cureOp(l *lead, framework string, s symbol) {
	installed, family := d.installed(framework).Name, l.subject.Package
	d.cite(l, evidence.PackagePrefix+installed)
	l.secondBest = len(l.fix.Needs) > 0
	var fix finding.Fix
	switch {
	case family == framework && packageOf(s.object) != "":
		d.frameworkAgainstItself(l, family, s.object)
	case family != "" && family != framework:
		l.solve, l.also = true, []string{framework, family}
		if fix = d.realign(family); fix.IsZero() && installed == "" {
			l.secondBest = false // nobody rebuilds a wheel that has no source archive
		} else if l.cause == finding.CXX11ABI {
			fix.Steps = d.forceBuild(family).Then(fix).Steps
		}
	case s.object == "" && installed == "":
		l.fix.Needs = nil
	case strings.Contains(s.object, ".so") && !s.linked && (l.cause == finding.FrameworkMismatch || packageOf(s.object) != ""):
		fix = d.rebuildUnknown(s.object)
	}
	l.prefer(fix)
}

// frameworkAgainstItself judges one of a framework's own libraries that misses a
// symbol of the framework. No rebuild and no other release cures that.
func (d loaderErrors) frameworkAgainstItself(l *lead, family, file string) {
	folder := file[:strings.Index(file, "-packages/")] + "-packages/" + packageOf(file)
	l.cause = finding.FrameworkMismatch
	l.message = sentence(l.message, "That file is in the framework's own folder, so files of two installations are mixed")
	again := family
	if p := d.installed(family); version.Of(p.Version).Parts() > 2 {
		again = p.Name + "==" + p.Version
	}
	l.fix = finding.Do(finding.Run, "unset LD_LIBRARY_PATH").Then(finding.Do(finding.Remove, version.Name(again)))
	l.fix = finding.Fix{Advice: "delete the folder " + finding.Shorten(folder), Steps: l.fix.Then(d.install(again)).Steps}
}

// unnamedSymbol hints at a known op whose line was cut before the symbol.
func (d loaderErrors) unnamedSymbol(h *evidence.Hit) {
	if name := d.culprit(h); !d.explained(h) && d.isCompiledExtension(name) {
		l := d.add(h, finding.FrameworkMismatch, name+" misses a symbol, which the line does not show. Most often it was built for another release of its framework.", "Run this again on the whole line.")
		l.role = catalog.Hint
		l.prefer(d.realign(name))
	}
}

// readSymbols leaves one symbol for each name. Several templates may match one
// line, of which one also names the object.
func readSymbols(hits []*evidence.Hit) []symbol {
	var symbols []symbol
	at := map[string]int{}
	for _, h := range hits {
		s := symbol{Hit: h, object: h.Values["object"], linked: h.Message.Reason == "link-symbol"}
		s.name = strings.TrimLeft(h.Values["symbol"], "`'\" ")
		if _, tag, found := strings.Cut(s.name, "@"); found {
			s.version = finding.Shorten(strings.TrimLeft(tag[:strings.IndexAny(tag+"'", "'`\" ")], "@"))
		} else if _, tag, found := strings.Cut(h.After, "version "); found {
			s.version = finding.Shorten(tag)
		}
		if end := strings.IndexAny(s.name, "'`\"@"); end >= 0 {
			s.name = s.name[:end]
		}
		s.name = strings.TrimRight(s.name, " .]")
		if strings.HasPrefix(s.name, "__Z") {
			s.name = s.name[1:] // as macOS spells it
		} else if len(s.name) > 8 && mangle.Readable("_"+s.name) != "_"+s.name {
			s.name = "_" + s.name // Markdown took the underscore for emphasis
		}
		if end := strings.LastIndexByte(h.After, ')'); !s.linked && strings.HasPrefix(h.After, "(") && end > 0 { // a demangled name goes on
			s.name += h.After[:end+1]
			if strings.HasPrefix(h.After[end+1:], " const") {
				s.name += " const"
			}
		}
		if i, repeated := at[s.name]; repeated {
			symbols[i].object, symbols[i].linked = cmp.Or(symbols[i].object, s.object), symbols[i].linked || s.linked
		} else if s.name != "" {
			at[s.name], symbols = len(symbols), append(symbols, s)
		}
	}
	return symbols
}

// needs words the start of a finding: "ops.so needs f and g".
func needs(symbols []symbol) string {
	var names []string
	for _, s := range symbols {
		name := finding.Shorten(mangle.Readable(s.name))
		if len(symbols) > 1 {
			name = finding.Shorten(mangle.Function(s.name))
		}
		if !slices.Contains(names, name) {
			names = append(names, name)
		}
	}
	who := "A library"
	if first := symbols[0]; strings.Contains(first.object, ".so") {
		who = finding.Shorten(path.Base(first.object))
	} else if first.linked {
		who = "The program being linked"
	}
	return who + " needs " + list(names)
}

// undeclared judges a name that a compiler did not find in a library's headers.
func (d loaderErrors) undeclared(h *evidence.Hit) {
	name := h.Values["name"]
	owner := d.judge.Owner(name, nil)
	if d.explained(h) || owner == nil || owner.Cause == "" || strings.Contains(name, "::") && owner.Framework == "" {
		return
	}
	e := d.judge.Exports(cmp.Or(owner.Exports, owner.Framework+headersTable), name)
	if declared := (lead{message: "The source uses " + name}); owner.Framework != "" && d.askForDeclared(&declared, owner.Framework, e) {
		d.add(h, owner.Cause, declared.message, "").fix = declared.fix
		return
	}
	if e.Everywhere() && !strings.Contains(h.Excerpt, "arguments") {
		return // a missing #include
	}
	cause, title := owner.Cause, owner.Title
	if cause == finding.DriverTooOld { // the driver's headers come with the toolkit
		cause, title = finding.CUDAMismatch, "CUDA"
	}
	values := map[string]string{"name": name, "owner": title, "releases": ""}
	if e.Varies() {
		values["releases"] = finding.Releases(e.In, e.Releases)
	}
	l := d.add(h, cause,
		d.fill("The source uses {name}, which these headers of {owner} do not declare that way, so it was written for another release[[: it is in {releases}]].", values),
		d.fill("Compile against the release of {owner} that the package's documentation names, or use a release of the package made for yours.", values))
	if !e.Varies() {
		l.role = catalog.Symptom
	}
	if canRecur(cause) {
		l.topic = strings.ToLower(owner.Title)
	}
}
