package check

import (
	"cmp"
	"errors"
	"fmt"
	"path"
	"slices"
	"strings"

	"envsolve/internal/check/inspect"
	"envsolve/internal/elf/linker"
	"envsolve/internal/finding"
	"envsolve/internal/pypkg/version"
	"envsolve/internal/sys/shell"
)

// missingLibrary explains a name that the loader does not find. It returns nil
// when that is as it should be.
func (c *replay) missingLibrary(s subject, p linker.Problem) *issue {
	name, isCUDA := p.Library, c.judge.IsCUDA(p.Library)
	switch {
	case p.Object == nil:
		return c.damaged(s, name, cmp.Or(p.Err, errors.New("it is a link that leads nowhere")))
	case c.judge.IsDriver(name) && (!c.Here || s.role == accessory):
		c.unchecked("the symbols of %s, which comes with the driver of the machine that runs this", name)
		return nil
	case c.judge.IsSystem(name) && c.judge.Glibc == "":
		c.unchecked("the symbols of the system's libraries: there is no glibc here")
		return nil
	case isCUDA && s.role == accessory:
		c.unchecked("the parts of %s that need CUDA libraries which the loader does not find", s.dist)
		return nil
	}
	if owner, library := c.lost(name); owner != nil && s.role != accessory {
		i := c.gone(owner, library)
		i.evidence = append(i.evidence, c.show(p.Object.Path)+" needs "+name)
		c.add(i)
		return nil
	}
	others := slices.DeleteFunc(c.shelf.Copies(finding.Stem(name)), func(file string) bool { return path.Base(file) == name })
	missing := finding.MissingLibrary{Name: name, Copies: others}
	if s.fw != nil && s.dist != s.fw.dist && finding.Matches(s.fw.Libraries, name) && !s.fw.holds(name) {
		missing.Framework = s.fw.Family
	}
	reachable := c.reachable(s, name)
	if reachable != "" {
		missing.Copies = []string{reachable}
	}
	i := issueOf(c.judge.Library(missing), s.severity(essential))
	i.evidence = []string{c.show(p.Object.Path) + " needs " + name}
	if p.Err != nil {
		i.evidence = append(i.evidence, fmt.Sprintf("%s is passed over: %v", c.show(p.Path), p.Err))
	}
	if isCUDA || missing.Framework != "" {
		i.severity = s.severity(op)
	}
	switch {
	case missing.Framework != "":
		i.key = "release"
		c.offerSeries(s, i, p.Object)
	case reachable != "":
		i.key = path.Dir(reachable)
	case isCUDA && i.cause != finding.LibraryPath:
		i.key, i.solve = "missing", s.dist != nil
		if wheel := c.wheelWith(name); wheel != "" && len(others) == 0 && s.dist != nil {
			i.key, i.solve, i.fix = wheel, false, finding.Do(finding.Install, wheel)
			i.reason = name + " comes with " + version.Name(wheel) + ", which is not installed"
		}
		for _, other := range others {
			i.evidence = append(append(i.evidence, "installed instead: "+c.show(other)), c.removedFromCuDNN(p.Object, other)...)
		}
	case p.Err != nil && !c.judge.IsDriver(name):
		return c.damaged(s, p.Path, p.Err)
	}
	if isCUDA && !i.solve {
		i.fix.Unless = s.cudaLoader()
	}
	return i
}

// lost returns a distribution that lists a library of some name which is not there, or nil.
func (c *replay) lost(name string) (*inspect.Dist, string) {
	for _, d := range c.env.Dists {
		for _, library := range d.Libraries() {
			if path.Base(library) == name && c.isGone(library) {
				return d, library
			}
		}
	}
	return nil, ""
}

// wheelWith returns the wheel of NVIDIA's that holds a library, for the one CUDA
// that the environment has from such wheels, or "". It keeps to what is required of it.
func (c *replay) wheelWith(name string) string {
	runtimes := slices.DeleteFunc(c.shelf.Copies("libcudart"), func(library string) bool {
		owner := c.env.Owner(library)
		return owner == nil || !c.layouts.IsCUDAWheel(owner.Name)
	})
	for _, w := range c.m.Platform().CUDAWheels {
		if len(runtimes) == 1 && w.CUDA == version.Major(c.env.LibraryVersion(runtimes[0])) && slices.Contains(w.Sonames, name) {
			if required := c.together(version.Name(w.Pip), false); len(required.Spec) > 0 && !required.Spec.IsEmpty() {
				return required.String()
			}
			return w.Pip
		}
	}
	return ""
}

// reachable returns a copy of a library that the model finds once its folder is
// on the loader's path, or "".
func (c *replay) reachable(s subject, name string) string {
	for _, library := range c.shelf.Named(name) {
		if _, err := c.loader.File(library); err != nil || isStub(library) {
			continue
		}
		after := c.retry(s, "LD_LIBRARY_PATH", strings.TrimSuffix(path.Dir(library)+":"+c.env.Vars["LD_LIBRARY_PATH"], ":"))
		if !slices.ContainsFunc(after.Problems, func(p linker.Problem) bool { return p.Library == name }) {
			return library
		}
	}
	return ""
}

// removedFromCuDNN tells why a link to another cuDNN would not help a binary.
func (c *replay) removedFromCuDNN(user *linker.Object, library string) (lines []string) {
	f, err := c.loader.File(library)
	if err != nil || finding.CUDACause(library) != finding.CuDNNMismatch {
		return nil
	}
	for _, s := range user.Imports() {
		if e := c.judge.Exports("cudnn", s.Name); e.Varies() && !f.Defines(s.Name) {
			lines = append(lines, s.Name+" is only in cuDNN "+finding.Releases(e.In, e.Releases))
		}
	}
	return lines
}

// missingVersion explains a library that is found but lacks a symbol version.
func (c *replay) missingVersion(s subject, p linker.Problem) *issue {
	missing := finding.MissingVersion{User: "it", Version: p.Version, Provider: c.show(p.Provider.Path)}
	var needs []string
	for _, need := range p.Object.Needs() {
		needs = append(needs, need.Version)
	}
	// The loader stops at the first version that it misses, and the cure must reach the newest.
	prefix := p.Version[:strings.LastIndexByte(p.Version, '_')+1]
	if needed, newest := inspect.NewestVersion(needs, prefix), inspect.NewestVersion(p.Provider.Versions(), prefix); needed != "" && newest != "" {
		missing.Version, missing.Newest = prefix+needed, prefix+newest
	}
	i := issueOf(c.judge.Version(missing), finding.Error)
	i.key, i.evidence = p.Provider.Real, []string{c.show(p.Object.Path) + " needs " + p.Version, c.foundVia(p.Provider)}
	switch i.cause {
	case finding.GlibcTooOld:
		i.solve = s.dist != nil
	case finding.LibstdcxxTooOld:
		for _, library := range slices.Backward(c.shelf.Named(p.Library)) {
			if f, err := c.loader.File(library); err == nil && f.Serves(missing.Version) && c.succeeds(c.retry(s, "LD_PRELOAD", library)) {
				i.fix = finding.Do(finding.Run, "export LD_PRELOAD="+shell.Join(library))
			}
		}
	default:
		i.severity, i.evidence = s.severity(op), append(i.evidence, c.removedFromCuDNN(p.Object, p.Provider.Path)...)
	}
	return i
}
