package finding

import (
	"cmp"
	"fmt"
	"path"
	"slices"
	"strings"

	"envsolve/internal/compat"
	"envsolve/internal/pypkg/version"
	"envsolve/internal/sys/shell"
)

// A MissingLibrary is a name that a loader or a linker did not find.
type MissingLibrary struct {
	Name   string
	AtLink bool
	// Copies are the files of the same stem that are known to exist. Their
	// folders are known where they are paths.
	Copies []string
	// Framework is the installed framework that the name should be a part of, and is not.
	Framework string
}

// Library judges a missing library.
func (j *Judge) Library(l MissingLibrary) Finding {
	name, entry := l.Name, j.Entry(l.Name)
	same := slices.IndexFunc(l.Copies, func(file string) bool { return path.Base(file) == name })
	versioned := slices.IndexFunc(l.Copies, func(file string) bool { return numberOf(file) != "" })
	ownPython := j.Python != "" && strings.HasPrefix(strings.Replace(name, "m.so", ".so", 1), "libpython"+j.Python+".so")
	switch {
	case l.Framework != "" && Matches(j.Of(l.Framework).GPULibraries, name):
		return errorOf(CUDAMismatch, "built for CUDA, and this "+j.title(l.Framework)+" is a build for the CPU", "rebuild it against "+j.title(l.Framework))
	case l.Framework != "":
		return errorOf(FrameworkMismatch, "built for another release, since "+j.title(l.Framework)+" has no "+name, "rebuild it against "+j.title(l.Framework))
	case same >= 0 && path.IsAbs(l.Copies[same]):
		dir := path.Dir(l.Copies[same])
		f := Finding{Cause: LibraryPath, Severity: Error, Message: name + " is installed in " + dir + ", where the loader does not look", Fix: AddToLibraryPath(dir)}
		if j.IsDriver(name) {
			f.Cause = DriverMissing
		}
		return f
	case ownPython && !j.Whole && entry != nil:
		return Finding{Cause: LibraryPath, Severity: Error, Message: name + " is the running Python's own library, and its lib folder is not searched",
			Fix: Do(Run, entry.Run).Else(Do(Run, "apt-get install -y libpython"+j.Python))}
	case ownPython:
		return j.notFound(l, name+" is the running Python's own library; either its lib folder is not searched, or that Python was built without it")
	case entry != nil && j.Whole:
		fill := strings.NewReplacer("{library}", name).Replace
		return errorOf(entry.Cause, fill(cmp.Or(entry.Absent, "{library} is not installed")), fill(cmp.Or(entry.Install, "install the package that holds {library}")))
	case entry != nil:
		fill := strings.NewReplacer("{library}", name, "{stem}", Stem(name)).Replace
		f := errorOf(entry.Cause, fill(entry.Text), fill(entry.Fix))
		if entry.Run != "" {
			f.Fix = Fix{Advice: fill(entry.If)}.Then(Do(Run, fill(entry.Run))).Else(f.Fix)
		}
		return f
	case strings.HasSuffix(name, ".so") && versioned >= 0:
		file := l.Copies[versioned]
		f := Finding{Cause: LibraryPath, Severity: Error, Fix: LinkBareName(file),
			Message: fmt.Sprintf("%s is wanted by that bare name, and only %s is installed", name, path.Base(file))}
		if !path.IsAbs(file) {
			f.Fix.Advice = "go to its folder"
		}
		return f
	case l.AtLink && strings.HasSuffix(name, ".so"):
		return errorOf(LibraryPath, "the linker finds no "+name+"; either its folder is not searched, or only the run-time package, without that link, is installed",
			find(name)+"; add its folder with -L or LIBRARY_PATH, or install the development package")
	case j.IsCUDA(name) && numberOf(name) != "":
		return j.cudaLibrary(l)
	case j.Whole:
		return j.notFound(l, name+" is not installed")
	}
	return j.notFound(l, name+" is either not installed under that name, or in a folder that the loader does not search")
}

func (j *Judge) notFound(l MissingLibrary, message string) Finding {
	for _, p := range j.m.Platform().SystemPackages {
		if slices.Contains(p.Sonames, l.Name) {
			return Finding{Cause: LibraryPath, Severity: Error, Message: message + "; it is in the system package " + p.Apt, Fix: InstallSystem(p)}
		}
	}
	if j.Whole {
		return errorOf(LibraryPath, message, "install the system package that holds "+l.Name)
	}
	return errorOf(LibraryPath, message, find(l.Name)+"; if it is there, add its folder to LD_LIBRARY_PATH, and if not, install it")
}

// InstallSystem returns the Fix that installs a system package.
func InstallSystem(p compat.SystemPackage) Fix {
	fix := Do(Run, shell.Join("apt-get", "install", "-y", p.Apt))
	if len(p.RPM) > 0 {
		fix = fix.Else(Do(Run, "dnf install -y "+shell.Join(p.RPM...)))
	}
	return fix
}

func find(name string) string { return `run "find / -name ` + shell.Join(name+"*") + ` 2>/dev/null"` }

// AddToLibraryPath returns the Fix that puts folders first on the loader's path.
func AddToLibraryPath(dirs ...string) Fix {
	return Do(Run, "export LD_LIBRARY_PATH="+shell.Join(strings.Join(dirs, ":"))+"${LD_LIBRARY_PATH:+:$LD_LIBRARY_PATH}")
}

// LinkBareName returns the Fix that gives libx.so.N the name libx.so too.
func LinkBareName(library string) Fix {
	return Do(Run, shell.Join("ln", "-s", path.Base(library), path.Join(path.Dir(library), Stem(library)+".so")))
}

// releaseOf names the CUDA or cuDNN that a soname belongs to, or returns "".
func (j *Judge) releaseOf(soname string) string {
	if CUDACause(soname) == CuDNNMismatch {
		return "cuDNN " + version.Major(numberOf(soname))
	}
	if _, text := j.CUDAWith(soname); text != "" {
		return "CUDA " + text
	}
	return ""
}

// cudaLibrary judges a library of the toolkit or of cuDNN by the releases that have its name.
func (j *Judge) cudaLibrary(l MissingLibrary) Finding {
	name, cause, wanted := l.Name, CUDACause(l.Name), j.releaseOf(l.Name)
	series, _ := j.CUDAWith(name)
	installed, fits := "CUDA "+j.CUDA, slices.Contains(series, j.CUDA)
	if cause == CuDNNMismatch {
		installed, fits = "cuDNN "+j.CuDNN, version.Major(j.CuDNN) == version.Major(numberOf(name))
	}
	var others []string
	for _, file := range l.Copies {
		if numberOf(file) != "" {
			others = append(others, path.Base(file))
		}
	}
	if len(others) > 0 {
		installed, fits = List(others, 4), slices.ContainsFunc(others, func(file string) bool { return strings.HasPrefix(numberOf(file)+".", numberOf(name)+".") })
	}
	start, fix := name+" belongs to "+wanted, "install "+wanted+", or a build of the package for the release that you have"
	switch {
	case wanted == "":
		return j.notFound(l, name+" is a part of CUDA that the loader does not find")
	case fits && !j.Whole:
		return j.notFound(l, start+", which the log shows to be installed, so its folder is not on the loader's path")
	case !fits && !strings.HasSuffix(installed, " "):
		return errorOf(cause, start+", but what is installed is "+installed, fix+"; do not link one name to the other")
	case j.Whole:
		return errorOf(cause, start+", which is not installed", fix)
	}
	return errorOf(cause, start+"; either that release is not installed, or its folder is not on the loader's path",
		find(Stem(name)+".so")+"; if it lists "+name+", add that folder to LD_LIBRARY_PATH, and otherwise "+fix)
}

// A MissingVersion is a symbol version, such as GLIBC_2.34, that a library lacks.
type MissingVersion struct {
	User     string // what needs it, as the message is to call it
	Version  string
	Provider string // the library that was loaded, if known
	Newest   string // the provider's newest version of the same kind, if known
}

// Version judges a missing symbol version.
func (j *Judge) Version(v MissingVersion) Finding {
	kind, number, _ := strings.Cut(v.Version, "_")
	lacks := cmp.Or(v.Provider, "the library that it gets") + " lacks it"
	if v.Newest != "" {
		lacks = v.Provider + " ends at " + v.Newest
	}
	switch soname := cmp.Or(v.Provider, v.Version); {
	case v.Version == "GLIBC_PRIVATE":
		return errorOf(CompilerMismatch, "parts of two C libraries are mixed, most often the system's and those of conda's compiler",
			"build with one toolchain: set CC and CXX to the system's, or take every library from conda")
	case kind == "GLIBC":
		return j.OldGlibc(v.User, number)
	case slices.Contains([]string{"GLIBCXX", "CXXABI", "GCC", "GOMP"}, kind):
		return j.oldLibstdcxx(v, kind, number, lacks)
	case j.IsCUDA(soname):
		return errorOf(CUDACause(soname), v.User+" needs the symbol version "+v.Version+", and "+lacks,
			"install "+cmp.Or(j.releaseOf(v.Version), "the release that it was built with")+"; a link to another release cannot stand in for it")
	}
	return errorOf(DependencyMismatch, v.User+" needs the symbol version "+v.Version+", and "+lacks,
		"install the release of that library that it was built with, and remove links between releases")
}

// OldGlibc judges something that needs a newer glibc than it gets.
func (j *Judge) OldGlibc(user, needed string) Finding {
	var systems, distros []string
	for _, s := range j.m.Systems() {
		if version.Compare(s.Glibc, needed) >= 0 && !slices.Contains(distros, s.Distro) {
			systems, distros = append(systems, s.Distro+" "+s.Version), append(distros, s.Distro)
		}
	}
	return errorOf(GlibcTooOld, user+" needs glibc "+needed+", and the one that it gets"+aside(j.Glibc)+" is older",
		"build it on this machine, install an older release of it, or use a newer system"+aside(List(systems, 6))+"; do not replace the system's glibc")
}

func aside(text string) string {
	if text == "" {
		return ""
	}
	return " (" + text + ")"
}

func (j *Judge) oldLibstdcxx(v MissingVersion, kind, number, lacks string) Finding {
	since, gcc, spec := "", "a newer gcc", ""
	for _, row := range slices.Backward(j.m.Platform().GCC) {
		if own := map[string]string{"GLIBCXX": row.GLIBCXX, "CXXABI": row.CXXABI}[kind]; own != "" && version.Compare(own, number) >= 0 {
			since, gcc, spec = ", which came with gcc "+row.Version, "gcc "+row.Version+" or newer", ">="+row.Version
		}
	}
	f := errorOf(LibstdcxxTooOld, v.User+" needs "+v.Version+since+", and "+lacks,
		"put the run-time libraries of "+gcc+" first on LD_LIBRARY_PATH (conda-forge's libstdcxx-ng needs no root), or rebuild it with this system's gcc")
	if j.Conda || strings.Contains(v.Provider, "conda") || strings.Contains(v.Provider, "/envs/") {
		f.Fix = Do(Conda, "libstdcxx-ng"+spec, "libgcc-ng"+spec)
	}
	return f
}
