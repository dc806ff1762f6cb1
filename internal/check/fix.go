package check

import (
	"errors"
	"io/fs"
	"slices"
	"strings"

	"envsolve/internal/check/inspect"
	"envsolve/internal/finding"
	"envsolve/internal/pypkg/version"
	"envsolve/internal/resolve"
	"envsolve/internal/stack"
	"envsolve/internal/sys/shell"
)

func setLibraryPath(value string) finding.Fix {
	if value == "" {
		return finding.Do(finding.Run, "unset LD_LIBRARY_PATH")
	}
	return finding.Do(finding.Run, "export LD_LIBRARY_PATH="+shell.Join(value))
}

// tool returns the installer that most of the environment came from.
func (c *scene) tool() finding.Tool {
	t := finding.Tool{Python: c.env.Python, Prefix: c.env.Prefix, Copies: c.copies}
	if c.env.Kind == inspect.Conda {
		t.Conda, t.CondaName = c.env.CondaProgram(), c.env.CondaName
	}
	count := map[string]int{}
	for _, d := range c.env.Dists {
		name, _, _ := strings.Cut(d.Installer(), " ")
		count[strings.ToLower(name)]++
	}
	switch {
	case count["poetry"] > max(count["pip"], count["uv"]):
		t.Installer = finding.Poetry
	case c.env.Python != "" && count["uv"] > 0 && (count["uv"] > count["pip"] || c.env.Dist("pip") == nil):
		t.Installer = finding.UV
	}
	return t
}

// copies counts the installs of a distribution that pip would remove.
func (c *scene) copies(name string) (n int) {
	for _, d := range c.env.Dists {
		if d.Name == name && d.Site == c.env.Dist(name).Site && d.CondaPackage() == "" {
			n++
		}
	}
	return n
}

func (c *scene) inventory() finding.Inventory {
	in := finding.Inventory{Python: c.env.Version, Glibc: c.judge.Glibc, Versions: map[string]string{}, Requires: map[string][]string{}}
	for _, d := range slices.Backward(c.env.Dists) {
		in.Versions[d.Name] = d.Version
		for _, need := range c.graph.Of(d) {
			in.Requires[d.Name] = append(in.Requires[d.Name], need.Name)
		}
		if c.wanted(d) && !d.Foreign() && !d.Overlaid {
			in.Keep = append(in.Keep, d.Name+"=="+d.Version)
		}
	}
	return in
}

func reinstall(d *inspect.Dist) finding.Fix {
	if d.Foreign() && d.Installer() != "conda" {
		return finding.Advise("install " + d.String() + " again, in the way that it was installed")
	}
	return finding.Do(finding.Reinstall, d.Name+"=="+d.Version)
}

// replaceAll returns the fix that leaves one of several overlapping distributions.
func replaceAll(all []*inspect.Dist, keep *inspect.Dist) finding.Fix {
	var names []string
	for _, d := range all {
		names = union(names, []string{d.Name})
	}
	remove, install := finding.Do(finding.Remove, names...), finding.Do(finding.Install, keep.Name+"=="+keep.Version)
	if keep.CondaPackage() == "" && slices.ContainsFunc(all, func(d *inspect.Dist) bool { return d.CondaPackage() != "" }) {
		install = install.By(finding.ByPip)
	}
	return remove.Then(install)
}

// restoreConda makes an issue about one of conda's ops blame the wheel that has taken
// the place of conda's framework. It reports whether there is such a wheel.
func (c *scene) restoreConda(i *issue) bool {
	if i.dist == nil || i.cause != finding.CXX11ABI && i.cause != finding.FrameworkMismatch || i.dist.CondaPackage() == "" || i.severity == finding.Note {
		return false
	}
	f, err := c.loader.File(i.file)
	if err != nil {
		return false
	}
	fw := c.frameworkNamed(c.usedFamily(f))
	if fw == nil || fw.dist.Displaced() == "" {
		return false
	}
	name := fw.dist.Displaced()
	i.evidence = append([]string{i.reason}, i.evidence...)
	i.reason = "built for conda's " + name + " " + c.env.CondaVersion(name) + ", which the wheel " + fw.dist.String() + " has replaced"
	i.fix = finding.Do(finding.Remove, fw.dist.Name).By(finding.ByPip).
		Then(finding.Do(finding.Reinstall, name+"=="+c.env.CondaVersion(name)).By(finding.ByConda))
	return true
}

// solve puts the resolver's repair into an issue that asks for one. repairs
// remembers the answers.
func (c *scene) solve(i *issue, repairs map[string]*resolve.Repair) {
	if c.restoreConda(i) || !i.solve {
		return
	}
	key := strings.Join(i.fix.Needs, " ")
	repair, known := repairs[key]
	if !known {
		repair = resolve.Nearest(c.m, c.observed(), i.fix.Needs...)
		repairs[key] = repair
	}
	switch {
	case repair == nil || repair.Fix.IsZero():
	case len(i.fix.Needs) > 0 && slices.ContainsFunc(repair.Refit, c.mustKeep): // not worth the user's own packages
	case i.dist == nil: // the user's own file, which is better rebuilt
		i.fix = i.fix.Else(repair.Fix)
	default:
		i.fix = repair.Fix
	}
}

// withoutCUDA takes from a fix the extras that would bring CUDA to a framework which runs without.
func (c *scene) withoutCUDA(fix finding.Fix) finding.Fix {
	fix.Steps = slices.Clone(fix.Steps)
	for n, step := range fix.Steps {
		fix.Steps[n].Args = slices.Clone(step.Args)
		for at, arg := range step.Args {
			r, err := version.ParseRequirement(arg)
			if err == nil && len(r.Extras) > 0 && slices.ContainsFunc(c.frameworks, func(fw *framework) bool { return fw.idle && fw.dist.Name == r.Name }) {
				r.Extras = nil
				fix.Steps[n].Args[at] = r.String()
			}
		}
	}
	return fix
}

func (c *scene) mustKeep(name string) bool {
	d := c.env.Dist(name)
	return d != nil && c.wanted(d)
}

// cudaCommand returns the fix that brings a known build its CUDA, or an empty one.
func (c cudaCheck) cudaCommand(fw *framework) finding.Fix {
	if !fw.known {
		return finding.Fix{}
	}
	request := stack.Request{Python: c.env.Series(), Requirements: []string{fw.dist.Name + "==" + fw.dist.Version}, Context: c.Context}
	solved, err := resolve.Solve(c.m, request)
	if err != nil {
		return finding.Fix{}
	}
	part := solved.Frameworks[0]
	switch {
	case part.CUDAFrom == stack.FromPip:
		return finding.Do(finding.Install, part.Requirement)
	case part.CUDAFrom == stack.FromConda && c.env.Kind == inspect.Conda:
		return finding.Do(finding.Conda, solved.Supply.Conda...).Then(finding.AddToLibraryPath(c.env.Prefix + "/lib"))
	case part.CUDA != "":
		return finding.Advise("install CUDA " + part.CUDA + " with cuDNN " + part.CuDNN + ", or make an environment that has them: envsolve install --prefix NEW " + request.String())
	}
	return finding.Fix{}
}

func (c *scene) isGone(library string) bool {
	_, err := c.env.Root.Resolve(library)
	return errors.Is(err, fs.ErrNotExist)
}

// gone is the issue of a distribution that lists a library which is not there.
func (c *scene) gone(d *inspect.Dist, library string) *issue {
	return &issue{cause: finding.Unreadable, severity: finding.Error, dist: d, key: "gone", file: library,
		reason:   d.String() + " lacks files that it lists, as happens when a package that shared its folder is uninstalled",
		evidence: []string{c.show(library) + " is gone"}, fix: reinstall(d)}
}
