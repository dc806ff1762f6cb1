package resolve

import (
	"cmp"
	"slices"

	"envsolve/internal/compat"
	"envsolve/internal/finding"
	"envsolve/internal/pypkg/version"
	"envsolve/internal/solver"
	"envsolve/internal/stack"
)

// Nearest returns the stack that changes the least of what was observed, or nil.
// Each entry of must is a requirement that overrides the observed version of
// that package, such as "tensorflow>=2.6,<2.9".
//
// It keeps the machine if it can, then Python, the frameworks, their packages,
// CUDA and cuDNN. In a list that is not installed yet, Python comes after the
// packages.
func Nearest(matrix *compat.Matrix, o Observed, must ...string) *Repair {
	known, rest := sightings(matrix, o.Packages)
	known, rest = setAsideWanted(matrix, dropSecondCopies(known, &Verdict{}), rest)
	r := repairRequest(matrix, o, known, must)
	if !r.NamesSoftware() {
		return nil
	}
	for _, driver := range slices.Compact([]string{r.Driver, ""}) {
		r.Driver = driver
		m, err := requestModel(matrix, r, nil)
		if err != nil {
			return nil
		}
		m.completeRules()
		if space := m.solutions(); space != nil {
			p := repairer{m, space, o, known, rest}
			if repair := p.repair(); m.Err() == nil {
				return repair
			}
		}
	}
	return nil
}

// repairRequest asks for the observed families, in any version, on the observed machine.
func repairRequest(matrix *compat.Matrix, o Observed, known []sighting, must []string) (r stack.Request) {
	r.Driver, r.Glibc, r.Context = o.Driver, o.Glibc, o.Context
	if validate(r) != nil {
		r.Driver, r.Glibc = "", ""
	}
	for _, name := range o.GPUs {
		if _, err := matrix.Platform().FindGPU(name); err == nil {
			addOnce(&r.GPUs, name)
		}
	}
	for _, s := range known {
		r.Packages = append(r.Packages, s.family.Name)
		if slices.Contains(s.family.OnRequest, s.requirement.Name) {
			r.Packages = append(r.Packages, s.requirement.Name)
		}
		c := newModel(matrix, installed).newComponent(s.family, matrix.Builds(s.family.Name))
		may := s.candidates(c).values
		cpuBuild := !s.Foreign && may.Len() > 0 && !may.Meets(c.having(func(b *compat.Build) bool { return b.Device != compat.CPU }).values)
		if s.family.IsFramework() && (cpuBuild || slices.Contains(o.CPUFor, s.family.Name)) {
			r.CPUFor = append(r.CPUFor, s.family.Name)
		}
	}
	onGPU := func(f compat.Family) bool { return f.IsFramework() && !slices.Contains(o.CPUFor, f.Name) }
	if !slices.ContainsFunc(matrix.Families(), onGPU) {
		r.CPU, r.CPUFor = true, nil
	}
	r.Packages = append(r.Packages, must...)
	return r
}

type repairer struct {
	*model
	space    *solver.Space
	observed Observed
	known    []sighting
	rest     []other
}

func (p *repairer) repair() *Repair {
	p.keepObserved()
	chooser{p.model}.optimise(p.space)
	p.pinRequest()
	repair := &Repair{Stack: p.stack(p.space)}
	p.listChanges(repair)
	repair.Fix = p.fix(repair)
	return repair
}

func (p *repairer) keepTool(a *axis, text string) {
	if l, ok := matchingTool(a, text); ok {
		prefer(p.space, l)
	}
}

func (p *repairer) keepObserved() {
	if !p.observed.Planned {
		p.keepTool(p.python, p.observed.Python)
	}
	for _, s := range p.known { // what is to be installed must be available
		c := p.find(s.family.Name)
		there := s.candidates(c).values
		prefer(p.space, c.where(func(i int) bool { return c.builds[i].Unavailable == "" || there.Has(i) && !p.observed.Planned }))
	}
	p.keepWanted()
	for _, s := range p.known {
		c := p.find(s.family.Name)
		if s.Foreign {
			s.requirement.Name = ""
		}
		prefer(p.space, s.candidates(c))
	}
	p.keepTool(p.python, p.observed.Python)
	chooser{p.model}.preferObtainable(p.space)
	for _, s := range p.known {
		if c := p.find(s.family.Name); c.isFramework() && len(s.requirement.Spec) > 0 {
			c.preferSeriesNear(p.space, s.requirement.Spec[0].Version)
		}
	}
	for _, f := range p.frameworks {
		if f.chosen(p.space).CUDAUse != compat.CUDABundled {
			p.keepTool(f.cuda, p.observed.CUDA)
			p.keepTool(f.cudnn, p.observed.CuDNN)
		}
	}
	p.preferPythonNear(p.observed.Python)
}

// passesFor reports an installed variant that pip would keep although another is
// asked for: "torch==2.1.0" names the default build, and 2.1.0+cu118 meets it.
func passesFor(installed version.Requirement, wanted string) bool {
	have, _ := installed.Spec.Exact()
	r, err := version.ParseRequirement(wanted)
	return err == nil && have.Local() != "" && len(r.Spec) > 0 && r.Spec.Contains(have)
}

// preferPythonNear chooses a Python where the observed one is unknown or cannot stay.
// The user's other packages must follow it, and they most likely have wheels for one
// that has settled, and that is few releases away from theirs.
func (p *repairer) preferPythonNear(observed string) {
	prefer(p.space, p.settledPython())
	if at := slices.Index(p.python.names, version.Series(observed)); at >= 0 {
		distance := func(i int) int { return max(i-at, at-i) }
		p.space.Best(p.python.v, func(a, b int) int { return cmp.Compare(distance(b), distance(a)) })
	}
}

// preferSeriesNear keeps the series that are fewest releases away from v.
func (c *component) preferSeriesNear(s *solver.Space, v version.Version) {
	series := c.series()
	at, _ := slices.BinarySearchFunc(series, version.Series(v.String()), version.Compare)
	distance := func(i int) int {
		d := slices.Index(series, version.Series(c.builds[i].Version)) - at
		return max(d, -d)
	}
	c.best(s, func(a, b int) int { return cmp.Compare(distance(b), distance(a)) })
}

// pinRequest rewrites the model's request to ask for just the solution.
func (p *repairer) pinRequest() {
	r := &p.request
	r.Packages, r.Python = nil, p.python.chosen(p.space)
	for _, c := range p.components() {
		switch b := c.chosen(p.space); {
		case b == nil: // only builds that were not chosen require it
		case c.family.Flag != "":
			r.SetFramework(c.family.Flag, b.FullVersion())
		default:
			r.Packages = append(r.Packages, b.Pin())
		}
	}
	for _, o := range p.others {
		r.Packages = append(r.Packages, o.String())
	}
}

// listChanges finds the requirements that what was observed does not meet.
func (p *repairer) listChanges(repair *Repair) {
	solved := repair.Stack
	var needed, changed requirementSet
	needed.addAll(solved.Requirements, solved.Python)
	for _, part := range solved.Parts() {
		c := p.find(part.Name)
		i := slices.IndexFunc(p.known, func(s sighting) bool { return s.family.Name == part.Name })
		if i < 0 && c.isFramework() && !c.named {
			continue // it was not observed, so it is not known to differ
		}
		needed.addAll(p.followed(c, p.space.Value(c.v)), solved.Python)
		if i >= 0 {
			s := p.known[i]
			// Without a local version it is taken for the default build, if there is one.
			may := s.candidates(c).values
			same := may.Has(p.space.Value(c.v)) && (onDefaultIndex(&part.Build) || !may.Meets(c.having(onDefaultIndex).values))
			if same || s.Foreign && s.requirement.Spec.Contains(version.Of(part.Build.Version)) {
				continue
			}
			renamed := s.requirement.Name != part.Build.Distribution && slices.Contains(s.family.Distributions, s.requirement.Name)
			if renamed || !p.observed.Planned && passesFor(s.requirement, part.Requirement) {
				repair.Uninstall = append(repair.Uninstall, s.requirement.Name)
			}
		}
		changed.addAll([]string{part.Requirement}, solved.Python)
		for _, r := range under(solved.Requirements, solved.Python) {
			if c.isFramework() && p.provider(r.Name) == nil && !slices.ContainsFunc(p.rest, func(o other) bool { return o.Name == r.Name }) {
				changed.add(r) // a bound that the new framework needs
			}
		}
	}
	foreign := slices.ContainsFunc(p.known, func(s sighting) bool { return s.Foreign && s.family.IsFramework() })
	for _, o := range p.rest {
		if spec := needed.spec(o.Name); len(o.Spec) > 0 && !needed.admits(o.Requirement) && (!foreign || len(changed.list) > 0) {
			changed.add(version.Requirement{Name: o.Name, Spec: spec})
		}
	}
	for _, r := range changed.list {
		r.Spec = r.Spec.Simplify()
		repair.Install = append(repair.Install, r.String())
	}
	repair.Refit = p.refit(&changed, solved.Python)
}

func (p *repairer) refit(changed *requirementSet, python string) []string {
	var names, bounds []string
	for _, o := range p.rest {
		if changed.has(o.Name) || o.seen == nil {
			continue
		}
		for _, r := range under(o.seen.Requires, python) {
			if !changed.admits(r) {
				addOnce(&names, o.Name)
				addOnce(&bounds, version.Requirement{Name: r.Name, Spec: changed.spec(r.Name).Simplify()}.String())
			}
		}
	}
	return append(names, bounds...)
}

// fix returns the steps of a repair, after what pip cannot change.
func (p *repairer) fix(repair *Repair) finding.Fix {
	solved, o := repair.Stack, p.observed
	differs := func(a *axis, text string) bool {
		l, ok := matchingTool(a, text)
		return ok && !l.values.Has(p.space.Value(a.v))
	}
	var needs []string
	if differs(p.python, o.Python) {
		needs = append(needs, "Python "+solved.Python)
	}
	for i, f := range p.frameworks {
		part := &solved.Frameworks[i]
		if part.Device != compat.GPU || part.Build.CUDAUse == compat.CUDABundled {
			continue
		}
		if differs(f.cuda, o.CUDA) {
			addOnce(&needs, "CUDA "+part.CUDA, named("cuDNN", part.CuDNN))
		} else if differs(f.cudnn, o.CuDNN) {
			addOnce(&needs, "cuDNN "+part.CuDNN)
		}
	}
	repair.newDriver = p.request.Driver == "" && o.Driver != "" && version.Compare(o.Driver, solved.MinDriver) < 0
	if repair.newDriver {
		needs = append(needs, "driver "+solved.MinDriver+" or newer")
	}
	fix := finding.Fix{Steps: repair.Steps()}
	if len(needs) > 0 {
		fix.Advice = "use " + listing(needs, "and")
		fix = fix.Else(finding.Advise("make a new environment: envsolve install " + repair.Stack.Request.String() + " --prefix ./env"))
	}
	return fix
}

// Steps returns the commands that make the changes.
func (repair *Repair) Steps() []finding.Step {
	var options, alone []string
	together := slices.Clone(repair.Install)
	for _, part := range repair.Stack.Parts() {
		at := slices.Index(together, part.Requirement)
		if at < 0 {
			continue
		}
		if b := &part.Build; b.Index != "" && !slices.Contains(options, b.Index) {
			options = append(options, "--extra-index-url", b.Index)
		} else if b.FindLinks != "" && !slices.Contains(options, b.FindLinks) {
			options = append(options, "--find-links", b.FindLinks)
		}
		if part.NoDeps {
			alone, together = append(alone, part.Requirement), slices.Delete(together, at, at+1)
		}
	}
	return slices.DeleteFunc([]finding.Step{
		{Action: finding.Remove, Args: repair.Uninstall},
		{Action: finding.Install, Args: together, Options: options},
		{Action: finding.InstallAlone, Args: alone, Options: options},
		// Last and apart, so that a package with no fitting release does not stop the repair.
		{Action: finding.Refit, Args: repair.Refit, Options: options},
	}, func(s finding.Step) bool { return len(s.Args) == 0 })
}
