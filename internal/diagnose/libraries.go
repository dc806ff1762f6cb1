package diagnose

import (
	"cmp"
	"maps"
	"path"
	"slices"
	"strings"

	"envsolve/internal/diagnose/evidence"
	"envsolve/internal/finding"
	"envsolve/internal/pypkg/version"
)

// loaderErrors reads what loaders, linkers and compilers miss, and asks the judge.
type loaderErrors struct{ diagnosis }

// libraryName returns the file that a hit misses, or nothing if it names none.
func libraryName(h *evidence.Hit) string {
	if link := h.Values["link"]; link != "" {
		return "lib" + link + ".so"
	}
	name := h.Values["library"]
	name = strings.TrimRight(name[strings.LastIndexAny(name, `/\:{[`)+1:], ".}]")
	safe := strings.Trim(name, "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789._+-") == ""
	if !safe || len(name) > 100 || !strings.Contains(name, ".so") && !strings.HasSuffix(name, ".dll") {
		return ""
	}
	if stem, number, _ := strings.Cut(name, ".so."); strings.HasPrefix(stem, "libcudnn") && number != "" {
		return stem + ".so." + version.Major(number) // cuDNN tries its full version first
	}
	return name
}

// soname translates the name of one of CUDA's Windows libraries, as cudart64_101.dll.
func soname(name string) string {
	base, number, isCUDA := strings.Cut(strings.TrimSuffix(name, ".dll"), "64_")
	if !isCUDA || !strings.HasSuffix(name, ".dll") || !strings.HasPrefix(name, "cu") {
		return name
	}
	if n := len(number); n == 3 || n == 2 && number[0] != '1' {
		number = number[:n-1] + "." + number[n-1:]
	}
	return "lib" + base + ".so." + number
}

// missingLibrary judges a library that a loader or a linker did not find.
func (d loaderErrors) missingLibrary(h *evidence.Hit) {
	name := libraryName(h)
	// "Failed to load A with error: B: cannot open" misses only B.
	if name == "" || strings.HasSuffix(h.After, "with error:") || slices.ContainsFunc(d.Hits, func(other *evidence.Hit) bool {
		return other.Line == h.Line && libraryName(other) != name && strings.Contains(h.After, " "+libraryName(other)+": cannot open")
	}) {
		return
	}
	// The same line may match as fatal and as survived.
	var survived, fatal bool
	for _, other := range d.Hits {
		if other.Message.Reason == "library" && libraryName(other) == name {
			warns := other.Message.Survives || strings.Contains(other.Excerpt, "Warning:") || strings.Contains(other.Excerpt, "dlerror")
			survived, fatal = survived || warns, fatal || !warns && !d.survivedOn(other.Line)
		}
	}
	entry := d.judge.Entry(name)
	switch {
	case entry != nil && entry.Preloaded && h.Message.ID == "ldd-not-found":
		d.harmless = append(d.harmless, remark{Place: h.Place, text: "ldd does not find " + name + ", but importing the framework loads it"})
	case entry == nil && !strings.HasPrefix(name, "lib") && strings.HasSuffix(name, ".so"): // a plug-in, opened by its path
		d.ordinary = append(d.ordinary, remark{Place: h.Place, text: name + " has not been built, or is not where the program looks for it",
			fix: "in the project's folder, run " + d.command("compile", ".")})
	case entry != nil && entry.Optional && !fatal:
		d.harmless = append(d.harmless, remark{Place: h.Place, text: finding.Stem(name) + " is optional"})
	default:
		d.libraryLead(h, name).survives = survived && !fatal
	}
}

func (d loaderErrors) survivedOn(line int) bool {
	return slices.ContainsFunc(d.Hits, func(h *evidence.Hit) bool { return h.Line == line && h.Message.Survives })
}

// loaderSearch judges a search in the output of LD_DEBUG. Programs probe for
// many optional libraries, so only a failed search for one of NVIDIA's counts.
func (d loaderErrors) loaderSearch(h *evidence.Hit) {
	name := libraryName(h)
	if _, present := d.Present[name]; h.Unfound && !present && (d.judge.IsCUDA(name) || d.judge.IsDriver(name)) {
		d.libraryLead(h, name).survives = true
	}
}

func (d loaderErrors) libraryLead(h *evidence.Hit, name string) *lead {
	missing, opening := finding.MissingLibrary{Name: soname(name), AtLink: h.Values["link"] != ""}, ""
	entry, isCUDA := d.judge.Entry(name), d.judge.IsCUDA(missing.Name)
	if entry != nil {
		missing.Name = name
	} else if missing.Name != name {
		opening = name + " is Windows' name for " + missing.Name + ". "
	}
	for _, file := range slices.Sorted(maps.Keys(d.Present)) {
		sameCuDNN := finding.CUDACause(file) == finding.CuDNNMismatch && finding.CUDACause(missing.Name) == finding.CuDNNMismatch
		if finding.Stem(file) == finding.Stem(missing.Name) || sameCuDNN && strings.Contains(missing.Name, ".so.") {
			missing.Copies = append(missing.Copies, file)
		}
	}
	l := d.adopt(h, opening, d.judge.Library(missing))
	for _, file := range missing.Copies {
		l.places = append(l.places, d.Present[file])
	}
	if canRecur(l.cause) {
		l.topic = finding.Stem(name)
		if isCUDA || d.judge.IsDriver(name) {
			l.topic = evidence.CUDA
		}
	}
	if isCUDA && (entry == nil || entry.Optional) && !missing.AtLink && len(l.fix.Steps) == 0 {
		d.cureCUDALibrary(l, h, missing.Name)
	}
	if len(l.fix.Steps) == 0 {
		l.fix = d.libraryCommand(l, h, missing, entry).Else(l.fix)
	}
	switch {
	case entry != nil && entry.Preloaded && entry.Cause == finding.LibraryPath: // it hides whatever else is wrong with the extension
		l.follows = []finding.Cause{finding.CXX11ABI, finding.FrameworkMismatch}
	case isCUDA && finding.CUDACause(missing.Name) == finding.CuDNNMismatch:
		l.order = 2
		d.cite(l, evidence.CuDNN)
	case isCUDA:
		if finding.Stem(missing.Name) != "libcudart" {
			l.order = 1 // the runtime's name tells the release best
		}
		if h.Message.Survives {
			l.message += " Without it the GPU is not used."
		}
		d.cite(l, evidence.CUDA, evidence.NVCC)
	}
	return l
}

// libraryCommand returns a command for a library that the judge has only advice on, or nothing.
func (d loaderErrors) libraryCommand(l *lead, h *evidence.Hit, missing finding.MissingLibrary, entry *finding.Library) finding.Fix {
	switch name := missing.Name; {
	case d.Marks["other-platform"]:
	case entry != nil && entry.Cause == finding.FrameworkMismatch:
		return d.realign(cmp.Or(d.onlyOp(), d.culprit(h)))
	case strings.HasSuffix(name, ".so") && d.judge.IsCUDA(name) && len(missing.Copies) == 0: // wheels and run-time images hold it only with a number
		find := `find "$(python -c 'import sys; print(sys.prefix)')" /usr/local/cuda/ /usr/lib -name '` + name + `.*' -print -quit 2>/dev/null`
		return finding.Do(finding.Run, `mkdir -p cuda-links && ln -sf "$(`+find+`)" cuda-links/`+name).Then(finding.Do(finding.Run,
			`export LIBRARY_PATH="$PWD/cuda-links${LIBRARY_PATH:+:$LIBRARY_PATH}" LD_LIBRARY_PATH="$PWD/cuda-links${LD_LIBRARY_PATH:+:$LD_LIBRARY_PATH}"`))
	case l.cause == finding.LibraryPath && len(missing.Copies) == 0:
		if p := d.program(strings.ToLower(name)); p != nil {
			return installProgram(p)
		}
	}
	return finding.Fix{}
}

// onlyOp returns the one compiled extension that the log's paths show, or nothing.
// A traceback that loads one by path ends in ctypes, not in its package.
func (d loaderErrors) onlyOp() string {
	if ops := slices.DeleteFunc(d.families(), func(name string) bool { return !d.isCompiledExtension(name) }); len(ops) == 1 {
		return ops[0]
	}
	return ""
}

// symbolVersion judges "version `GLIBC_2.32' not found".
func (d loaderErrors) symbolVersion(h *evidence.Hit) {
	missing := finding.MissingVersion{User: "A library", Version: h.Values["needed"], Provider: finding.Shorten(h.Values["provider"])}
	toldBetter := missing.Provider == "" && slices.ContainsFunc(d.Hits, func(other *evidence.Hit) bool {
		return other.Values["needed"] == missing.Version && other.Values["provider"] != ""
	})
	if fields := strings.Fields(strings.Trim(h.After, " ()")); len(fields) > 0 && strings.Contains(fields[len(fields)-1], ".so") {
		missing.User = finding.Shorten(path.Base(fields[len(fields)-1]))
	}
	if toldBetter || !strings.Contains(missing.Version, "_") && !strings.Contains(missing.Version, ".so") {
		return
	}
	if f := d.judge.Version(missing); !d.explained(h) || isAboutSystem(f) && strings.Contains(h.Excerpt, "not defined") {
		d.adoptVersion(h, f)
	}
}

func isAboutSystem(f finding.Finding) bool {
	return f.Cause == finding.GlibcTooOld || f.Cause == finding.LibstdcxxTooOld || f.Cause == finding.CompilerMismatch
}

func (d loaderErrors) adoptVersion(h *evidence.Hit, f finding.Finding) {
	switch l := d.adopt(h, "", f); {
	case f.Cause == finding.GlibcTooOld:
		d.cite(l, evidence.Glibc)
		h.Values["object"] = strings.Trim(h.After[strings.LastIndexByte(h.After, ' ')+1:], "()")
		if f := d.m.Family(d.culprit(h)); d.compiles(f) {
			l.prefer(d.forceBuild(f.Name).Then(d.rebuild(f.Name)))
		}
	case d.judge.IsCUDA(h.Values["needed"]): // NVIDIA's versions are sonames
		d.cureCUDALibrary(l, h, h.Values["needed"])
	case f.Cause == finding.LibstdcxxTooOld && len(f.Fix.Steps) == 0:
		l.prefer(d.newerLibstdcxx())
	}
}

// newerLibstdcxx returns the fix that loads conda-forge's libstdc++ before the system's.
func (d loaderErrors) newerLibstdcxx() finding.Fix {
	if d.Marks["conda"] {
		return finding.Do(finding.Conda, "libstdcxx-ng").Then(finding.Do(finding.Run, `export LD_PRELOAD="$CONDA_PREFIX/lib/libstdc++.so.6"`))
	}
	return finding.Do(finding.Run, "conda create -y -p ./gcc-libs -c conda-forge libstdcxx-ng").Then(finding.Do(finding.Run, `export LD_PRELOAD="$PWD/gcc-libs/lib/libstdc++.so.6"`))
}
