package finding

import (
	"cmp"
	"path"
	"slices"
	"strings"

	"envsolve/internal/compat"
	"envsolve/internal/elf/mangle"
	"envsolve/internal/pypkg/buildinfo"
)

// Loading is what the matrix knows of libraries: how each framework loads its
// own, and who owns each library and symbol. Its names are patterns for path.Match.
type Loading struct {
	Format     int         `yaml:"format"`
	Frameworks []Framework `yaml:"frameworks"`
	Libraries  []Library   `yaml:"libraries"`
	Owners     []Owner     `yaml:"owners"`

	GPUNeeds              []string `yaml:"gpu_needs"`
	CUDALibraries         []string `yaml:"cuda_libraries"`
	DriverLibraries       []string `yaml:"driver_libraries"`
	SystemLibraries       []string `yaml:"system_libraries"`
	OptionalLibraries     []string `yaml:"optional_libraries"`
	OptionalOps           []string `yaml:"optional_ops"`
	OptionalDistributions []string `yaml:"optional_distributions"`
}

// A Framework says what importing one loads, by paths from its site-packages,
// and which symbols are its own. docs/check.md describes the keys.
type Framework struct {
	Family        string   `yaml:"family"`
	Global        []string `yaml:"global"`
	Core          []string `yaml:"core"`
	AllGlobalWith string   `yaml:"all_global_with"`
	Preloads      []string `yaml:"preloads"`
	OpensCUDA     []string `yaml:"opens_cuda"`

	Libraries    []string `yaml:"libraries"`
	GPULibraries []string `yaml:"gpu_libraries"`
	Namespaces   []string `yaml:"namespaces"`
	Symbols      []string `yaml:"symbols"`
	Link         string   `yaml:"link"`
	Versioned    bool     `yaml:"versioned"`

	VersionHeader string             `yaml:"version_header"`
	VersionMacros []string           `yaml:"version_macros"`
	Records       []buildinfo.Record `yaml:"records"`
}

// A Library says what it means that a shared library is missing.
type Library struct {
	Names []string `yaml:"names"`
	// Optional is set for a plug-in that a framework only tries, and Preloaded
	// for one that importing the framework loads, so that ldd never finds it.
	Optional  bool  `yaml:"optional"`
	Preloaded bool  `yaml:"preloaded"`
	Cause     Cause `yaml:"cause"`
	// Text and Fix are for a log, which does not show whether it is installed.
	// Absent and Install are for when it is known not to be.
	// Run is a line of shell that comes before Fix, and If says when it applies.
	Text    string `yaml:"text"`
	Fix     string `yaml:"fix"`
	If      string `yaml:"if"`
	Run     string `yaml:"run"`
	Absent  string `yaml:"absent"`
	Install string `yaml:"install"`
	Source  string `yaml:"source"`
}

// An Owner is the library that exports a family of symbols.
type Owner struct {
	Names     []string `yaml:"names"` // C names and qualified C++ names
	Title     string   `yaml:"title"`
	Libraries []string `yaml:"libraries"`
	// Framework is its family in the matrix. Inside is a framework that holds a
	// copy of it, and answers for it where that framework is in use.
	Framework string `yaml:"-"`
	Inside    string `yaml:"inside"`
	// Exports names its table of exports, if it has one.
	Exports string `yaml:"exports"`

	// Cause applies when another release has the symbol, and Advice is its fix.
	// Versioned makes that the likelier reading of a failure to load.
	Cause     Cause  `yaml:"cause"`
	Advice    string `yaml:"advice"`
	Versioned bool   `yaml:"versioned"`
	// Unlinked applies when the library is not linked, and Link is what links it.
	Unlinked Cause  `yaml:"unlinked"`
	Link     string `yaml:"link"`

	Source string `yaml:"source"`
}

// ReadLoading merges the matrix's loading files. An overlay's entries come first,
// and so win.
func ReadLoading(m *compat.Matrix) (*Loading, error) {
	parts, err := m.Parts(compat.Loading)
	if err != nil {
		return nil, err
	}
	all := &Loading{}
	var frameworks []Owner
	for _, part := range slices.Backward(parts) {
		var l Loading
		if err := part.Decode(&l); err != nil {
			return nil, err
		}
		for _, f := range l.Frameworks {
			if family := m.Family(f.Family); family != nil && !slices.ContainsFunc(all.Frameworks, func(g Framework) bool { return g.Family == f.Family }) {
				all.Frameworks, frameworks = append(all.Frameworks, f), append(frameworks, f.owner(family.Label()))
			}
		}
		all.Libraries, all.Owners = append(all.Libraries, l.Libraries...), append(all.Owners, l.Owners...)
		for i, list := range l.lists() {
			*all.lists()[i] = append(*all.lists()[i], *list...)
		}
	}
	all.Owners = append(frameworks, all.Owners...)
	return all, nil
}

func (l *Loading) lists() []*[]string {
	return []*[]string{&l.GPUNeeds, &l.CUDALibraries, &l.DriverLibraries, &l.SystemLibraries, &l.OptionalLibraries, &l.OptionalOps, &l.OptionalDistributions}
}

func (f Framework) owner(title string) Owner {
	o := Owner{Names: slices.Clone(f.Symbols), Title: title, Libraries: f.Libraries, Framework: f.Family, Cause: FrameworkMismatch,
		Versioned: f.Versioned, Link: cmp.Or(f.Link, "the libraries of "+title)}
	for _, namespace := range f.Namespaces {
		o.Names = append(o.Names, namespace+"::*")
	}
	return o
}

// Of returns how a framework loads. It is empty for one that has no entry.
func (l *Loading) Of(family string) *Framework {
	if at := slices.IndexFunc(l.Frameworks, func(f Framework) bool { return f.Family == family }); at >= 0 {
		return &l.Frameworks[at]
	}
	return &Framework{Family: family}
}

// Entry returns what is known of a library, or nil.
func (l *Loading) Entry(library string) *Library {
	if at := slices.IndexFunc(l.Libraries, func(e Library) bool { return Matches(e.Names, library) }); at >= 0 {
		return &l.Libraries[at]
	}
	return nil
}

// IsCUDA reports whether a library is a part of the toolkit or of cuDNN.
func (l *Loading) IsCUDA(library string) bool { return Matches(l.CUDALibraries, library) }

// IsDriver reports whether a library comes with the NVIDIA driver.
func (l *Loading) IsDriver(library string) bool { return Matches(l.DriverLibraries, library) }

// IsSystem reports whether every system has a library.
func (l *Loading) IsSystem(library string) bool { return Matches(l.SystemLibraries, library) }

// Owner returns the owner of a symbol, mangled or not, or nil. inUse reports the
// frameworks that answer for the libraries inside them; it may be nil.
func (l *Loading) Owner(symbol string, inUse func(family string) bool) *Owner {
	name := mangle.Function(symbol)
	if name == symbol && strings.HasPrefix(name, "_Z") {
		name = outerName(name) + "::" // cut short, or spoilt
	}
	for _, kind := range []string{"typeinfo for ", "typeinfo name for ", "vtable for ", "VTT for ", "non-virtual thunk to ", "TLS init function for ", "guard variable for "} {
		name = strings.TrimPrefix(name, kind)
	}
	// A template's name may start with its return type.
	for _, name := range []string{name, name[strings.LastIndexByte(name, ' ')+1:]} {
		at := slices.IndexFunc(l.Owners, func(o Owner) bool { return Matches(o.Names, name) })
		if at < 0 {
			continue
		}
		if inside := l.Owners[at].Inside; inside != "" && inUse != nil && inUse(inside) {
			return cmp.Or(l.FrameworkOwner(inside), &l.Owners[at])
		}
		return &l.Owners[at]
	}
	return nil
}

// FrameworkOwner returns a framework as the owner of its symbols, or nil.
func (l *Loading) FrameworkOwner(family string) *Owner {
	if at := slices.IndexFunc(l.Owners, func(o Owner) bool { return o.Framework == family }); at >= 0 {
		return &l.Owners[at]
	}
	return nil
}

// outerName reads the first length-prefixed name of a symbol that does not demangle.
func outerName(mangled string) string {
	rest := strings.TrimLeft(mangled, "_ZNKTIVS")
	length := 0
	for ; rest != "" && '0' <= rest[0] && rest[0] <= '9' && length < len(rest); rest = rest[1:] {
		length = length*10 + int(rest[0]-'0')
	}
	return rest[:min(length, len(rest))]
}

// Matches reports whether the last element of a path fits any of the patterns.
func Matches(patterns []string, name string) bool {
	return slices.ContainsFunc(patterns, func(pattern string) bool {
		ok, _ := path.Match(pattern, path.Base(name)) // a bad pattern fits nothing
		return ok
	})
}

// Stem returns a library's name up to ".so": libcudnn for libcudnn.so.8.
func Stem(library string) string {
	stem, _, _ := strings.Cut(path.Base(library), ".so")
	return stem
}
