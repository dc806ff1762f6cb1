package diagnose

import (
	"cmp"
	"path"
	"regexp"
	"slices"
	"strings"

	"envsolve/internal/diagnose/catalog"
	"envsolve/internal/diagnose/evidence"
	"envsolve/internal/finding"
	"envsolve/internal/pypkg/version"
)

// exception sorts the Python exceptions that no message explains: those whose
// form or words point to a version, ordinary bugs, and the unrecognised rest.
func (d pythonErrors) exception(h *evidence.Hit) {
	kind := h.Values["type"]
	kind = kind[strings.LastIndexByte(kind, '.')+1:]
	if d.explained(h) || !strings.Contains(h.Excerpt, kind+"Error:") && !strings.Contains(h.Excerpt, kind+"Exception:") {
		return
	}
	inPackage, detail := packageOf(h.Frame), h.Values["detail"]
	inProgram := isProgram(h.Frame)
	switch {
	case kind == "Syntax" && d.otherSyntax(h):
	case kind == "Syntax" && inPackage != "":
		l := d.add(h, finding.PythonMismatch,
			d.fill("This Python[[ ({python})]] cannot parse the installed {package}, which was written for another.", map[string]string{"package": inPackage}),
			"Use a newer Python, or an older release of that package.")
		d.cite(l, evidence.Python)
	case kind == "Name" && d.guardedImport(h):
	case kind == "Name" && (inPackage != "" || strings.Contains(detail, "'_C'")): // published code finds its names, unless an import that it guards has failed
		d.strange = append(d.strange, remark{Place: h.Place})
	case strings.Contains(h.Frame, "/transformers_modules/") && slices.Contains([]string{"Attribute", "Type", "Key", "Index"}, kind):
		d.remoteCode(h)
	case d.mayBeEnvironment(h, kind):
		d.strange = append(d.strange, remark{Place: h.Place})
	case isAlwaysOrdinary(kind):
		d.ordinary = append(d.ordinary, remark{Place: h.Place, text: "the program raised " + kind + "Error"})
	case d.complaint(h, catalog.Symptom), (kind == "Import" || kind == "ModuleNotFound") && d.askedToInstall(h):
	case isInterfaceChange(kind, detail):
		d.interfaceChange(h, inPackage)
	case inProgram && !aboutGPUs(detail) && slices.Contains([]string{"Key", "Value", "Type", "Attribute", "Assertion", "Syntax", "UnicodeDecode", "NotImplemented"}, kind):
		d.ordinary = append(d.ordinary, remark{Place: h.Place, text: "the program's own code raised " + kind + "Error"})
	default:
		d.strange = append(d.strange, remark{Place: h.Place})
	}
}

// guardedImport hints at an undefined name that starts with a compiled package's
// module, and reports whether it is one. Programs import those inside a try.
func (d pythonErrors) guardedImport(h *evidence.Hit) bool {
	_, name, _ := strings.Cut(h.Values["detail"], "name '")
	name, _, _ = strings.Cut(name, "'")
	f := d.m.Family(d.familyOf("-packages/" + name))
	if f == nil || !f.IsExtension() || d.modules[name] != "" {
		return false
	}
	l := d.add(h, finding.DependencyMismatch, finding.Shorten(name)+" seems to come from "+f.Name+
		", whose import the program let fail. Either that is not installed, does not load, or is a release without the name.",
		"Import that name by hand, which shows why it fails.")
	l.fix, l.role, l.topic = d.bring(f.Name).Else(l.fix), catalog.Hint, f.Name
	return true
}

// isProgram reports a frame of the user's own code: not a package, Python's
// library, or a script that builds a package.
func isProgram(frame string) bool {
	return frame != "" && packageOf(frame) == "" && !strings.Contains(frame, "/lib/python") && path.Base(frame) != "setup.py"
}

// mayBeEnvironment reports an exception of a kind that is most often a bug, but
// not where this one comes from: published code seldom misses its own files or variables.
func (d pythonErrors) mayBeEnvironment(h *evidence.Hit, kind string) bool {
	detail := h.Values["detail"]
	switch kind {
	case "Syntax":
		return !isSlip(detail) && h.Code != "" && version.Compare(cmp.Or(d.observed.Python, "0"), d.settledPython()) < 0 && !strings.Contains(detail, "Perhaps")
	case "FileNotFound":
		return packageOf(detail) != "" || slices.Contains([]string{"subprocess.py", "setup.py"}, path.Base(h.Frame)) ||
			regexp.MustCompile(`\.(so|dll|pyd|dylib)\b|\bnvcc\b`).MatchString(detail)
	case "UnboundLocal", "Recursion", "Index":
		return !isProgram(h.Frame)
	}
	return false
}

func isAlwaysOrdinary(kind string) bool {
	return slices.Contains([]string{
		"Name", "UnboundLocal", "ZeroDivision", "FileNotFound", "FileExists", "IsADirectory", "NotADirectory",
		"Permission", "Indentation", "Recursion", "Index", "JSONDecode",
	}, kind)
}

// isInterfaceChange reports a call or an attribute that does not fit what it meets.
func isInterfaceChange(kind, detail string) bool {
	switch kind {
	case "Type":
		return strings.Contains(detail, "unexpected keyword argument") || strings.Contains(detail, "positional argument") ||
			strings.Contains(detail, "multiple values for") || strings.Contains(detail, "incompatible function arguments")
	case "Attribute":
		class, _, found := strings.Cut(strings.TrimPrefix(detail, "'"), "' object has no attribute")
		// Python's own types are in lower case, and Python 2 does not name a module.
		return found && class != "NoneType" && (class != strings.ToLower(class) || class == "module") || strings.HasPrefix(detail, "type object ")
	}
	return false
}

func (d pythonErrors) interfaceChange(h *evidence.Hit, caller string) {
	who := cmp.Or(caller, "the program")
	l := d.add(h, finding.DependencyMismatch,
		"A call in "+who+" does not fit what it calls. Either that comes from another release than "+who+" was written for, or the program made a mistake.",
		"Run \"pip check\", and compare the version of the package that is called with the one that "+who+" names.")
	l.fix = d.upgradeCaller(caller, "").Else(l.fix)
	l.role, l.topic, l.local = catalog.Hint, who, true
	l.questions = d.memberQuestions(h.Line)
}

// remoteCode hints at a model's own code, which transformers fetched and runs,
// when that fails as code does that was written for another release.
func (d pythonErrors) remoteCode(h *evidence.Hit) {
	l := d.add(h, finding.DependencyMismatch,
		"The model's own code failed. Most often it was written for an older transformers than the installed one.",
		`Install the transformers that "transformers_version" names in the model's config.json.`)
	l.role, l.topic, l.local = catalog.Hint, "transformers", true
}
