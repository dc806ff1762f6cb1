package diagnose

import (
	"cmp"
	"slices"
	"strings"

	"envsolve/internal/compat"
	"envsolve/internal/diagnose/evidence"
	"envsolve/internal/finding"
	"envsolve/internal/pypkg/version"
	"envsolve/internal/sys/shell"
)

// cureCUDALibrary gives commands for a missing library of CUDA: the build of the
// package at fault for the CUDA that the rest uses, or else the library itself.
func (d loaderErrors) cureCUDALibrary(l *lead, h *evidence.Hit, name string) {
	series, _ := d.judge.CUDAWith(name)
	if finding.CUDACause(name) == finding.CuDNNMismatch {
		series = nil // its number is its own, not CUDA's
	}
	if file := libraryName(h); strings.HasSuffix(file, ".dll") {
		l.fix = d.windowsLibrary(file, series)
	}
	if d.Marks["other-platform"] {
		return
	}
	have := d.shownCUDA()
	user := d.m.Family(cmp.Or(d.culprit(h), d.onlyUserOf(name)))
	var libraries []string
	if user != nil {
		l.subject.Package = user.Name
		release := d.installed(user.Name).Version
		l.message = sentence(l.message, strings.TrimSpace(user.Label()+" "+release)+" asks for it")
		builds := d.m.Builds(user.Name) // without a release, the last one that needs the library
		if release != "" {
			builds = d.builds(user.Name, release)
		}
		for _, b := range builds {
			if slices.Contains(b.CUDALibs, name) {
				libraries = b.CUDALibs
			}
		}
		if b := d.buildFor(user.Name, release, have); b != nil && len(series) > 0 && version.Major(series[0]) != version.Major(have) {
			l.fix.Needs = []string{b.Pin()}
		}
	}
	if len(libraries) == 0 && len(series) > 0 { // whatever needs one of them needs the runtime too
		libraries = slices.DeleteFunc(slices.Clone(d.judge.Toolkit(series[len(series)-1]).Sonames), func(s string) bool { return finding.Stem(s) != "libcudart" })
	}
	fix := d.fetchLibraries(name, series, libraries)
	if fix.IsZero() {
		fix = d.condaLibraries(name, series)
	}
	if stale := have != "" && len(series) > 0 && !slices.Contains(series, have); stale && d.compiles(user) {
		fix = d.rebuild(user.Name).Else(fix)
	}
	if len(fix.Steps) > 0 {
		l.prefer(fix)
	}
}

// condaLibraries returns the fix for a library that is older than NVIDIA's wheels:
// conda-forge's toolkit or cuDNN, in a folder of its own.
func (d loaderErrors) condaLibraries(name string, series []string) finding.Fix {
	var specs []string
	if len(series) > 0 {
		specs = d.judge.Toolkit(series[len(series)-1]).Conda
		if d.tooNewForDriver(series[0]) {
			return finding.Fix{}
		}
	}
	_, major, _ := strings.Cut(name, ".so.")
	if finding.CUDACause(name) == finding.CuDNNMismatch && slices.ContainsFunc(d.m.Platform().CuDNN, func(c compat.CuDNN) bool { return version.Major(c.Version) == major && len(c.Conda) > 0 }) {
		specs = append([]string{"cudnn=" + major}, d.judge.Toolkit(d.shownCUDA()).Conda...)
	}
	if len(specs) == 0 {
		return finding.Fix{}
	}
	return finding.Do(finding.Run, "conda create -y -p ./cuda-libs -c conda-forge "+shell.Join(specs...)).
		Then(finding.Do(finding.Run, `export LD_LIBRARY_PATH="$PWD/cuda-libs/lib${LD_LIBRARY_PATH:+:$LD_LIBRARY_PATH}"`))
}

func (d loaderErrors) tooNewForDriver(cuda string) bool {
	return d.observed.Driver != "" && version.Compare(d.observed.Driver, d.judge.Toolkit(cuda).Driver) < 0
}

// windowsLibrary returns the fix for a DLL that some series of CUDA have. None
// has one of cuDNN.
func (d loaderErrors) windowsLibrary(file string, series []string) (fix finding.Fix) {
	if len(series) > 0 {
		if specs := d.judge.Toolkit(series[len(series)-1]).Conda; len(specs) > 0 {
			fix = finding.Do(finding.Conda, specs...)
		}
	}
	return fix.Else(finding.Advise("install the release that has " + file + " from NVIDIA, and add its bin folder to PATH; \"where " + file + "\" then finds it"))
}

// onlyUserOf returns the one package of the log whose release needs a library, or nothing.
func (d loaderErrors) onlyUserOf(library string) (user string) {
	for _, p := range d.observed.Packages {
		for _, b := range d.builds(p.Name, p.Version) {
			if slices.Contains(b.CUDALibs, library) && user != p.Name {
				if user != "" {
					return ""
				}
				user = p.Name
			}
		}
	}
	return user
}

// fetchLibraries returns the fix that puts NVIDIA's wheels of a library, and of
// the others that are needed with it, in a folder of their own. There they
// replace no file of another CUDA's wheels.
func (d loaderErrors) fetchLibraries(name string, series, others []string) finding.Fix {
	major := version.Major(d.shownCUDA())
	if len(series) > 0 && !slices.ContainsFunc(series, func(s string) bool { return version.Major(s) == major }) {
		major = version.Major(series[len(series)-1])
	}
	if stem, number, _ := strings.Cut(name, ".so."); finding.CUDACause(stem) == finding.CuDNNMismatch {
		name, others = "libcudnn.so."+number, nil // its parts come with it
	}
	platform := d.m.Platform()
	if major == "" { // cuDNN's name does not tell
		var fix, newest finding.Fix // which the fewest have, so it comes last
		for _, w := range slices.Backward(platform.CUDAWheels) {
			if !slices.Contains(w.Sonames, name) {
				continue
			}
			one := d.fetchLibraries(name, []string{w.CUDA}, nil)
			if one.IsZero() {
				continue
			}
			one.Advice = "if your CUDA is " + w.CUDA
			if w.CUDA == version.Major(platform.CUDA[len(platform.CUDA)-1].Version) {
				newest = one
			} else {
				fix = fix.Else(one)
			}
		}
		return fix.Else(newest)
	}
	if platform.CUDAWheel(name, major) == nil || d.tooNewForDriver(major+".0") {
		return finding.Fix{}
	}
	words := []string{"python", "-m", "pip", "install", "--no-deps", "--target", "cuda-libs"}
	for _, library := range append([]string{name}, others...) {
		if w := platform.CUDAWheel(library, major); w != nil && !slices.Contains(words, w.Pip) {
			words = append(words, w.Pip)
		}
	}
	return finding.Do(finding.Run, shell.Join(words...)).
		Then(finding.Do(finding.Run, `export LD_LIBRARY_PATH="$(printf '%s\n' "$PWD"/cuda-libs/*/*/lib | paste -sd:)${LD_LIBRARY_PATH:+:$LD_LIBRARY_PATH}"`))
}
