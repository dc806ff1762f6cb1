package finding

import (
	"cmp"
	"fmt"
	"path"
	"slices"
	"strings"

	"envsolve/internal/elf/mangle"
	"envsolve/internal/pypkg/version"
)

// A Shortage is the symbols of one owner that one file lacks. They are judged
// together, because what they have in common tells a wrong release from a
// library that is not linked.
type Shortage struct {
	Owner   *Owner // nil when unknown
	Symbols []Symbol
	Object  string // the file that needs them, if known
	AtLink  bool   // a linker reported them

	// Provider is the owner's library that was searched. Holder is a library that
	// has the symbols and was not searched. A log seldom shows either.
	Provider, Holder string
}

// A Symbol is one that is missing.
type Symbol struct {
	Name    string // mangled or not
	Version string
	// Nearest is the same function as the installed library In has it, if that was read.
	Nearest mangle.Match
	In      string
}

// Symbols judges a shortage. It moves the most telling symbol to the front.
func (j *Judge) Symbols(s Shortage) Finding {
	library := path.Base(s.Symbols[0].In)
	if s.Owner != nil && s.Owner.Framework != "" {
		library = j.title(s.Owner.Framework)
	}
	standard, abi := s.first(mangle.Standard), s.first(mangle.StringABI)
	switch {
	case s.Holder != "":
		return j.notLinked(s, Exports{})
	case abi:
		f := wrongABI(cmp.Or(mangle.ABI(s.Symbols[0].Name), "0"), library)
		if at := slices.IndexFunc(s.Symbols, func(one Symbol) bool { return one.Nearest.Differs&mangle.Standard != 0 }); at >= 0 {
			f.Fix.Advice += " " + otherStandard(s.Symbols[at].Name)
		}
		return f
	case standard:
		return wrongStandard(s.Symbols[0].Name, library)
	case s.Owner != nil && s.Owner.Framework != "":
		return j.frameworkSymbols(s)
	case !j.Whole && s.stringABI() != "" && (s.Owner == nil || s.Owner.Cause != LibstdcxxTooOld):
		return onlyStrings(s)
	case s.Owner != nil:
		return j.librarySymbols(s)
	}
	return j.unknownSymbols(s)
}

// first moves to the front a symbol that differs from its nearest in a given
// way, and reports whether there is one.
func (s Shortage) first(way mangle.Difference) bool {
	at := slices.IndexFunc(s.Symbols, func(one Symbol) bool { return one.Nearest.Differs&way != 0 })
	if at > 0 {
		s.Symbols[0], s.Symbols[at] = s.Symbols[at], s.Symbols[0]
	}
	return at >= 0
}

func otherABI(abi string) string {
	if abi == "0" {
		return "1"
	}
	return "0"
}

func wrongABI(abi, library string) Finding {
	return errorOf(CXX11ABI, fmt.Sprintf("built with C++ ABI _GLIBCXX_USE_CXX11_ABI=%s, and %s with %s", abi, library, otherABI(abi)),
		"rebuild it against "+library+" with -D_GLIBCXX_USE_CXX11_ABI="+otherABI(abi))
}

// otherStandard returns the flag under which a symbol's std::string_view, or the
// like, becomes Abseil's, or the reverse.
func otherStandard(symbol string) string {
	if mangle.NeedsCXX17(symbol) {
		return "-std=c++14"
	}
	return "-std=c++17"
}

func wrongStandard(symbol, library string) Finding {
	message := "built with a C++ standard before C++17, and " + library + " as C++17 or later"
	if mangle.NeedsCXX17(symbol) {
		message = "built as C++17 or later, and " + library + " with an older C++ standard"
	}
	return errorOf(CXX11ABI, message, "rebuild it against "+library+" with "+otherStandard(symbol))
}

// stringABI returns the ABI that the symbols show, if they all can have to do with strings.
func (s Shortage) stringABI() (abi string) {
	for _, one := range s.Symbols {
		own := mangle.ABI(one.Name)
		if own == "" && !mayReturnString(one.Name) {
			return ""
		}
		abi = cmp.Or(abi, own)
	}
	return abi
}

// mayReturnString reports a function without parameters. Its name hides an old
// string that it returns, and no other cause leaves only such functions missing.
func mayReturnString(name string) bool {
	text := strings.TrimSuffix(mangle.Readable(name), " const")
	return strings.HasSuffix(text, "()") && !strings.Contains(text, "~")
}

// onlyStrings judges names that all have to do with std::string, of a library that was not read.
func onlyStrings(s Shortage) Finding {
	abi := s.stringABI()
	f := wrongABI(abi, "the library that defines them")
	f.Message = "every missing name has to do with std::string, so it was most likely " + f.Message
	f.Fix.Advice += `; if "nm -DC" shows that the two agree (names with __cxx11 are of ABI 1), the library is missing from the link line`
	// Any undefined function of the program's own looks like this.
	if s.Owner == nil && (abi == "1" || mangle.Namespace(s.Symbols[0].Name) == "") {
		f.Severity = Warning
	}
	return f
}

func (j *Judge) unknownSymbols(s Shortage) Finding {
	switch library := s.Symbols[0].In; {
	case library != "":
		return errorOf(DependencyMismatch, "built for another release of "+path.Base(library), "rebuild it against "+library)
	case j.Whole:
		return errorOf(DependencyMismatch, "none of its libraries defines what it needs", "add the missing source file or library to its link line")
	}
	f := Finding{Cause: DependencyMismatch, Severity: Warning,
		Message: "the owner is not known; either a source file or a library was not linked in, or a library is another release than it was built with",
		Fix:     Advise(`find the library that should define it with "nm -DC", then rebuild from clean against the installed one`)}
	if s.AtLink {
		f.Cause = LibraryPath
	}
	return f
}

// librarySymbols tells whether a library that is no framework is of another release, or is not linked.
func (j *Judge) librarySymbols(s Shortage) Finding {
	owner, tag := s.Owner, s.Symbols[0].Version
	var exports Exports
	basic := false // some name is in every release, so no release would do
	for _, one := range s.Symbols {
		e := j.Exports(owner.Exports, one.Name)
		basic = basic || e.Everywhere()
		if !exports.Varies() {
			exports = e
		}
	}
	oldDriver := exports.Varies() && j.Driver != "" && version.Compare(j.Driver, j.Toolkit(exports.In[0]).Driver) < 0
	switch {
	case s.Provider != "" && owner.Cause != "":
		return j.otherRelease(s, exports)
	case s.AtLink && strings.Contains(tag, ".so.") && !exports.Varies(): // NVIDIA's versions are sonames
		return errorOf(LibraryPath, "that is in "+tag+", which one of its libraries links; either the linker does not search its folder, or only another major release is installed",
			find(tag)+"; if it is there, give its folder to the linker with -Wl,-rpath-link, and if not, install it")
	case j.Whole && len(owner.Libraries) > 0, owner.Cause == "", basic && (tag == "" || s.AtLink):
		return j.notLinked(s, Exports{})
	case owner.Unlinked != "" && !owner.Versioned && !oldDriver:
		return j.notLinked(s, exports)
	case exports.Varies(), !s.AtLink, tag != "", owner.Cause == LibstdcxxTooOld && len(s.Symbols) < 4:
		return j.otherRelease(s, exports)
	}
	return j.notLinked(s, exports)
}

func (j *Judge) notLinked(s Shortage, e Exports) Finding {
	owner := cmp.Or(s.Owner, &Owner{})
	title, link := owner.Title, owner.Link
	if s.Holder != "" {
		title, link = path.Base(s.Holder), "-L"+path.Dir(s.Holder)+" -l:"+path.Base(s.Holder)
		if owner.Framework != "" {
			link += " (" + owner.Link + ")"
		}
	}
	f := errorOf(cmp.Or(owner.Unlinked, LibraryPath), "it calls "+title+" without linking it", "link it with "+link+", after its own files")
	if !j.Whole && !s.AtLink && owner.Cause == "" && len(owner.Libraries) == 0 {
		f.Message += ", or the library that it gets at run time is another build, without that name"
		f.Fix = f.Fix.Else(Advise("put the folder of the one that it was linked with first on LD_LIBRARY_PATH"))
	}
	if owner.Unlinked != "" && e.Varies() {
		f.Message += "; a driver older than that of CUDA " + e.In[0] + " gives the same line"
		f.Fix.Advice += `; to tell which, look for the name in "nm -D" of the driver's library`
	}
	return f
}

func (j *Judge) otherRelease(s Shortage, e Exports) Finding {
	owner := s.Owner
	f := errorOf(owner.Cause, "built against another release of "+owner.Title+" than the one that is loaded",
		cmp.Or(owner.Advice, "use the release that it was built against, or rebuild it against the installed one"))
	switch {
	case e.Varies():
		f.Message += fmt.Sprintf("; of the releases from %s to %s, what it needs is only in %s", e.Releases[0], e.Releases[len(e.Releases)-1], Releases(e.In, e.Releases))
		f.Fix.Advice = "use one of those releases, or rebuild it against the installed one"
		if driver := j.Toolkit(e.In[0]).Driver; owner.Cause == DriverTooOld && driver != "" {
			f.Fix.Advice = "upgrade the driver to " + driver + " or later, or use a build for an older CUDA"
		}
	case s.Provider == "" && s.Object != "" && s.Symbols[0].Version == "":
		f.Message += ", or it does not link that library at all"
	}
	return f
}
