package check

import (
	"cmp"
	"path"
	"slices"

	"envsolve/internal/check/inspect"
	"envsolve/internal/elf/linker"
	"envsolve/internal/finding"
)

// withAllWheels returns a process in which any installed library serves a link.
// Packages that use CUDA without a framework find NVIDIA's wheels themselves.
func (c packageCheck) withAllWheels() *linker.Process {
	p := c.python.Fork()
	for _, d := range c.env.Dists {
		p.Preloaded = append(p.Preloaded, d.Libraries()...)
	}
	return p
}

// checkGPULibrary reports a package whose main GPU library misses CUDA. That is
// its largest library that links CUDA, unless it is small beside the others.
func (c packageCheck) checkGPULibrary(d *inspect.Dist) {
	bySize := slices.SortedFunc(slices.Values(d.Libraries()), func(a, b string) int { return cmp.Compare(c.env.Size(b), c.env.Size(a)) })
	at := slices.IndexFunc(bySize, c.needsCUDA)
	if at < 0 || 2*c.env.Size(bySize[at]) < c.env.Size(bySize[0]) {
		return
	}
	p := c.withAllWheels()
	s := subject{path: bySize[at], dist: d, role: op}
	c.count(s)
	var main linker.Result
	for _, library := range bySize[at:] {
		if kindOf(library) != kindOf(s.path) || !c.needsCUDA(library) {
			continue
		}
		r := p.Fork().Load(library, nil, false)
		r.Problems = slices.DeleteFunc(r.Problems, func(p linker.Problem) bool { return !c.judge.IsCUDA(p.Library) })
		if len(r.Problems) == 0 {
			return
		}
		if library == s.path {
			main = r
		}
	}
	c.loads.explain(s, main)
}

// checkHeldLibraries follows the code that a package keeps in another, as cuDF does
// in libcudf. It does so for the wanted packages and for those that they require
// themselves: who asks for cuML and cuDF has only cuML left as wanted.
func (c packageCheck) checkHeldLibraries() {
	var done []string
	for _, d := range c.env.Dists {
		required := slices.ContainsFunc(c.graph.On(d.Name), func(need inspect.Need) bool { return c.wanted(need.Holder) })
		if c.isFramework(d) || c.layouts.IsCUDAWheel(d.Name) || !c.wanted(d) && (!required || c.cameAlong(d)) {
			continue
		}
		for _, held := range c.heldFor(d) {
			if !slices.Contains(done, held.path) {
				done = append(done, held.path)
				c.checkHeld(d, held)
			}
		}
	}
}

// heldFor returns the libraries that d links from the packages that it requires. Left
// out are CUDA's own, and whatever links a framework, since that is followed as an op.
func (c packageCheck) heldFor(d *inspect.Dist) (held []subject) {
	linked := map[string]bool{}
	for _, library := range d.Libraries() {
		if f, err := c.loader.File(library); err == nil && c.forThisPython(library) && c.linkedFamily(f) == "" {
			for _, name := range f.Needed {
				linked[name] = !c.judge.IsCUDA(name) && !c.judge.IsSystem(name)
			}
		}
	}
	if len(linked) == 0 {
		return nil
	}
	for _, holder := range c.graph.Below(d) { // d itself comes first, and its own copy wins
		for _, library := range holder.Libraries() {
			if name := path.Base(library); linked[name] {
				linked[name] = false
				if f, err := c.loader.File(library); err == nil && holder != d && !c.isFramework(holder) && c.linkedFamily(f) == "" {
					held = append(held, subject{path: library, dist: holder, role: op})
				}
			}
		}
	}
	return held
}

// checkHeld reports a held library that misses CUDA, or misses a library while
// a package that its owner requires is not installed.
func (c packageCheck) checkHeld(user *inspect.Dist, s subject) {
	r := c.withAllWheels().Load(s.path, nil, false)
	for _, p := range r.Problems {
		if p.Kind != linker.MissingLibrary || p.Object == nil || c.judge.IsCUDA(p.Library) || c.judge.IsDriver(p.Library) || c.judge.IsSystem(p.Library) {
			continue
		}
		if owner := c.env.Owner(p.Object.Path); owner != nil && !c.loads.lacksOptional(p) {
			if absent := c.absentRequirements(owner); len(absent) > 0 {
				c.add(&issue{cause: finding.LibraryPath, severity: finding.Error, dist: s.dist, subjects: []string{path.Base(s.path)}, file: s.path,
					reason:   "no installed package holds " + p.Library,
					evidence: []string{user.String() + " links it", owner.Name + " requires " + c.list(absent) + ", which is not installed"},
					fix:      finding.Do(finding.Install, absent...)})
			}
		}
	}
	first := len(c.issues)
	r.Problems = slices.DeleteFunc(r.Problems, func(p linker.Problem) bool { return !c.judge.IsCUDA(p.Library) })
	c.loads.explain(s, r)
	fresh := slices.Clone(c.issues[first:])
	c.issues = c.issues[:first]
	for _, i := range fresh { // one library that several miss is one fault
		if at := slices.IndexFunc(c.issues, func(old *issue) bool { return old.reason == i.reason && old.severity == i.severity }); at >= 0 {
			c.issues[at].evidence = append(c.issues[at].evidence, "nor will "+path.Base(s.path)+", which "+user.String()+" links")
			continue
		}
		i.evidence = append(i.evidence, user.String()+" links "+path.Base(s.path))
		c.issues = append(c.issues, i)
	}
}

// absentRequirements returns what d requires and is not installed, within all that is required of it.
func (c packageCheck) absentRequirements(d *inspect.Dist) (absent []string) {
	for _, need := range c.graph.Of(d) {
		if c.env.Dist(need.Name) == nil && d.Installer() != "conda" {
			absent = union(absent, requirementCheck(c).cure(need))
		}
	}
	return absent
}
