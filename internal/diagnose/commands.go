package diagnose

import (
	"cmp"
	"slices"
	"strings"
	"time"

	"envsolve/internal/compat"
	"envsolve/internal/diagnose/evidence"
	"envsolve/internal/finding"
	"envsolve/internal/pypkg/version"
)

// This file holds the fixes that need no solved stack.

// useGCC returns the fix that builds with a release of gcc. Few systems package
// an old one, so conda's is offered too, and first to those who have conda.
func (d *reading) useGCC(release string) finding.Fix {
	rows := d.m.Platform().GCC
	at := slices.IndexFunc(rows, func(g compat.GCC) bool { return g.Version == release || g.Version == version.Major(release) })
	if at < 0 {
		return finding.Fix{}
	}
	use := func(cc, cxx string) finding.Fix {
		return finding.Do(finding.Run, "export CC="+cc+" CXX="+cxx+" CUDAHOSTCXX="+cxx+` NVCC_PREPEND_FLAGS="-ccbin `+cxx+`"`)
	}
	v := rows[at].Version
	apt := finding.Do(finding.Run, "apt-get install -y g++-"+v).Then(use("gcc-"+v, "g++-"+v))
	if !rows[at].Conda {
		return apt
	}
	conda := finding.Do(finding.Conda, "gxx="+v).Then(use("$CONDA_PREFIX/bin/gcc", "$CONDA_PREFIX/bin/g++"))
	if d.Marks["conda"] {
		return conda.Else(apt)
	}
	return apt.Else(conda)
}

// speaksOf reports whether a path, a version or a turn of phrase in the log is a
// framework's, or whether the log holds the message of that id.
func (d *reading) speaksOf(family string) bool {
	return d.Marks[family] || d.Marks[family+"-speaks"] || d.installed(family).Name != ""
}

// bring returns the fix that installs a known distribution beside what is there, or nothing.
func (d *reading) bring(name string) finding.Fix {
	switch f := d.m.Family(name); {
	case name == "":
		return finding.Fix{}
	case d.compiles(f):
		return finding.Do(finding.Install, "--no-build-isolation", name).Else(finding.Do(finding.Run, d.command("--pkg", name)))
	case f != nil && !f.IsFramework() && slices.ContainsFunc(d.m.Builds(f.Name), func(b compat.Build) bool { return !b.Pure }):
		return finding.Do(finding.Run, d.command("--pkg", name)) // its newest release may replace the framework
	}
	return finding.Do(finding.Install, name)
}

// compiles reports whether a family, which may be nil, is published as source
// that builds against whichever framework is installed.
func (d *reading) compiles(f *compat.Family) bool {
	return f != nil && f.IsExtension() && slices.ContainsFunc(d.m.Builds(f.Name), func(b compat.Build) bool { return b.Recipe != nil && b.Recipe.Git == "" })
}

// install returns the fix that meets requirements as they stand.
func (d *reading) install(needs ...string) finding.Fix {
	var before finding.Fix
	step := finding.Step{Action: finding.Install}
	for _, need := range needs {
		r, _ := version.ParseRequirement(need)
		f := d.m.Family(r.Name)
		if pin, _ := r.Spec.Exact(); pin.Local() != "" {
			switch builds := d.builds(r.Name, pin.String()); {
			case len(builds) == 0:
			case builds[0].Index != "":
				step.Options = []string{"--extra-index-url", builds[0].Index}
			case !d.Marks["other-platform"]: // the default index has that variant, without the suffix
				need = builds[0].Pin()
			}
		} else if !pin.IsZero() && f != nil && d.installed(f.Name).Version == pin.String() { // pip would take another build of it for this one
			before = before.Then(finding.Do(finding.Remove, r.Name))
		} else if d.compiles(f) {
			if at := slices.IndexFunc(d.m.Builds(f.Name), func(b compat.Build) bool { return r.Spec.Contains(version.Of(b.Version)) }); at >= 0 && d.m.Builds(f.Name)[at].Distribution != r.Name {
				before, need = before.Then(finding.Do(finding.Remove, r.Name)), d.m.Builds(f.Name)[at].Distribution+r.Spec.String() // its name in those releases
			}
			step.Args = append(step.Args, "--no-build-isolation")
		}
		step.Args = append(step.Args, need)
	}
	return before.Then(finding.Fix{Steps: []finding.Step{step}})
}

// reinstall returns the fix for a module whose files are mixed or missing, or
// nothing. A package that is bound to a framework must keep its release.
func (d *reading) reinstall(module string) finding.Fix {
	name := d.distribution(module)
	if v := d.Facts.Value(evidence.PackagePrefix + name); name != "" && version.Of(v).Parts() > 2 {
		steps := d.install(name + "==" + v).Steps
		step := steps[len(steps)-1]
		step.Action = finding.Reinstall
		return finding.Fix{Steps: []finding.Step{step}}
	}
	if name == "" || d.m.Family(name) != nil {
		return finding.Fix{}
	}
	return finding.Do(finding.Remove, name).Then(finding.Do(finding.Install, name))
}

// upgradeCaller returns the fix that brings a module's package up to date, with
// the one that it calls if that is given and is no framework. It returns nothing
// for a package that is unknown, or whose newest release may replace the framework.
func (d *reading) upgradeCaller(module, called string) finding.Fix {
	var names []string
	for _, m := range []string{module, called} {
		name := d.distribution(m)
		if f := d.m.Family(name); name == "" || f != nil && (f.IsFramework() || !d.realign(name).IsZero()) {
			break
		}
		names = append(names, name)
	}
	if len(names) == 0 {
		return finding.Fix{}
	}
	fix := finding.Do(finding.Install, append([]string{"--upgrade"}, names...)...)
	fix.Advice = "if there is a newer " + strings.Join(names, " or ")
	return fix
}

// nearestPython returns the first Python that passes a test after the log's, or
// else the last before it. It returns nothing if none does. One that has been out
// for less than a year, and so lacks many wheels, is taken only if no other passes.
func (d *reading) nearestPython(fits func(string) bool) (nearest string) {
	for _, p := range d.m.Platform().Python {
		if fits(p.Version) && (nearest == "" || version.Compare(p.Version, d.settledPython()) <= 0) {
			if nearest = p.Version; d.observed.Python != "" && version.Compare(nearest, d.observed.Python) > 0 {
				break
			}
		}
	}
	return nearest
}

// settledPython returns the newest Python that had been out for a year on the matrix's date.
func (d *reading) settledPython() (python string) {
	today, err := time.Parse(time.DateOnly, d.m.Date())
	for _, p := range d.m.Platform().Python {
		if err != nil || p.Released <= today.AddDate(-1, 0, 0).Format(time.DateOnly) {
			python = p.Version
		}
	}
	return python
}

// newPython returns the fix that enters a new environment of another Python.
func (d *reading) newPython(python string) finding.Fix {
	name := "py" + python
	line := "uv venv --seed --python " + python + " " + name + " && . " + name + "/bin/activate"
	conda := finding.Do(finding.Run, "conda create -y -n "+name+" python="+python+" && conda activate "+name)
	if d.Marks["conda"] || d.Marks["other-platform"] || version.Major(python) == "2" { // which uv does not know
		return conda
	}
	return finding.Do(finding.Run, line).Else(conda)
}

// gpuBuild returns a build of the installed release of a framework, or else of
// the newest that has one, that its makers' index holds for a GPU. It is for the
// newest CUDA that the driver runs. Without a driver it is for the major before the
// newest, which more machines run. It returns nil if there is none.
func (d *reading) gpuBuild(family string) *compat.Build {
	release, _, _ := strings.Cut(d.installed(family).Version, "+")
	builds := d.m.Builds(family)
	newest := slices.MaxFunc(builds, func(a, b compat.Build) int { return version.Compare(cmp.Or(a.CUDA, "0"), cmp.Or(b.CUDA, "0")) }).CUDA
	if release != "" {
		builds = d.builds(family, release)
	}
	builds = slices.DeleteFunc(slices.Clone(builds), func(b compat.Build) bool {
		if driver := d.observed.Driver; driver != "" && version.Compare(driver, d.judge.Toolkit(b.CUDA).Driver) < 0 || driver == "" && version.Major(b.CUDA) == version.Major(newest) {
			return true
		}
		return b.CUDA == "" || b.Local == "" || b.Unavailable != "" || d.observed.Python != "" && !slices.Contains(b.Python, d.observed.Python)
	})
	if len(builds) == 0 {
		return nil
	}
	best := slices.MaxFunc(builds, func(a, b compat.Build) int {
		return cmp.Or(version.Compare(a.CUDA, b.CUDA), version.Compare(a.Version, b.Version))
	})
	return &best
}
