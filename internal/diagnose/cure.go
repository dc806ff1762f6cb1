package diagnose

import (
	"cmp"
	"path"
	"regexp"
	"slices"
	"strings"

	"envsolve/internal/compat"
	"envsolve/internal/diagnose/catalog"
	"envsolve/internal/diagnose/evidence"
	"envsolve/internal/finding"
	"envsolve/internal/pypkg/version"
	"envsolve/internal/resolve"
)

// A cure turns what a lead needs into commands, with the resolver's help.
type cure struct {
	*reading
	*lead
}

// fixed returns the lead's fix, with a command first wherever the log decides one.
func (c cure) fixed() finding.Fix {
	if c.solved || !c.solve && len(c.fix.Needs) == 0 {
		return c.fix
	}
	var solved finding.Fix
	undecided := c.undecided()
	if undecided == "" && !c.Marks["other-platform"] && !c.wouldGuess() {
		solved = c.nearest()
	}
	if solved.IsZero() && len(c.fix.Needs) > 0 {
		solved = c.withWheels(c.install(c.fix.Needs...), c.fix.Needs)
	}
	switch {
	case solved.IsZero() && undecided != "":
		return c.fix.Else(finding.Advise("for exact versions run this again with " + undecided + ", which the log does not show"))
	case c.secondBest:
		return c.fix.Else(solved)
	}
	return solved.Else(c.fix)
}

// wouldGuess reports that a solved stack would name a release of a framework for
// no better reason than that it is the newest. The log does not show the installed
// one, and either any of a range would do, or the package is compiled for whichever is there.
func (c cure) wouldGuess() bool {
	return len(c.also) == 0 && slices.ContainsFunc(c.fix.Needs, func(need string) bool {
		f := c.m.Family(version.Canonical(version.Name(need)))
		if f == nil || c.installed(cmp.Or(f.Framework, f.Name)).Version != "" {
			return false
		}
		pure := len(c.listed(f.Name).MovesWith) == 0 && strings.Contains(need, "<") && !slices.ContainsFunc(c.m.Builds(f.Name), func(b compat.Build) bool { return !b.Pure })
		return f.IsFramework() && c.secondBest && c.cuda == "" || f.IsExtension() && pure || c.compiles(f) ||
			f.IsExtension() && !slices.ContainsFunc(c.m.Builds(f.Name), func(b compat.Build) bool { return b.Recipe == nil })
	})
}

// undecided returns the flag for the fact that decides the fix, if the log lacks it.
func (c cure) undecided() string {
	switch {
	case len(c.fix.Needs) > 0:
	case c.cause == finding.DriverTooOld && c.observed.Driver == "":
		return "--driver VERSION"
	case c.cause == finding.GPUArch && len(c.observed.GPUs) == 0:
		return "--gpu NAME"
	case c.cause == finding.DriverTooOld, c.cause == finding.GPUArch:
		if len(c.also) == 0 && len(c.observed.Packages) == 0 {
			return "--pkg NAME==VERSION for your framework"
		}
	default:
		for _, name := range c.also {
			if f := c.m.Family(name); f != nil && f.IsFramework() && c.installed(f.Name).Version == "" {
				return "--" + cmp.Or(f.Flag, "pkg") + " VERSION"
			}
		}
	}
	return ""
}

// nearest returns the steps to the solved stack that is nearest to the log's.
func (c cure) nearest() finding.Fix {
	o := c.observed
	o.Packages = slices.Clone(o.Packages)
	for i, p := range o.Packages {
		if c.cuda != "" { // the variant is what changes
			o.Packages[i].Version = strings.TrimSuffix(p.Version, "+cpu")
		}
	}
	var unseen []string // families of which the log shows no version
	names, companions := slices.Clone(c.also), []string{}
	if c.cause == finding.GPUArch || c.cause == finding.DriverTooOld { // the framework has to move
		for _, name := range c.also {
			companions = append(companions, c.listed(name).MovesWith...)
		}
	}
	for _, need := range c.fix.Needs {
		r, _ := version.ParseRequirement(need)
		if f := c.m.Family(r.Name); f != nil {
			names = append(names, f.Name, f.Framework)
			if f.IsFramework() || !r.Spec.Contains(version.Of(c.newest(f.Name))) {
				companions = append(companions, c.listed(f.Name).MovesWith...)
			}
		}
	}
	companions = slices.DeleteFunc(companions, func(name string) bool { return slices.Contains(names, name) || c.installed(name).Version != "" })
	for _, name := range slices.Concat(names, companions) {
		if f := c.m.Family(name); f != nil && c.installed(f.Name).Version == "" && !slices.Contains(unseen, f.Name) {
			o.Packages, unseen = append(o.Packages, resolve.Package{Name: f.Name}), append(unseen, f.Name)
		}
	}
	if !slices.ContainsFunc(o.Packages, func(p resolve.Package) bool { return c.m.Family(p.Name) != nil }) {
		return finding.Fix{}
	}
	needs := c.leastChange()
	r := resolve.Nearest(c.m, o, needs...)
	if r == nil {
		needs = c.fix.Needs
		r = resolve.Nearest(c.m, o, needs...)
	}
	if r == nil {
		return finding.Fix{}
	}
	if settled := o; o.Python == "" && version.Compare(r.Stack.Python, c.settledPython()) > 0 {
		settled.Python = c.settledPython()
		if older := resolve.Nearest(c.m, settled, needs...); older != nil && older.Stack.Python == settled.Python {
			o, r = settled, older
		}
	}
	if pins := c.sameCUDA(r); len(pins) > 0 {
		r = cmp.Or(resolve.Nearest(c.m, o, slices.Concat(needs, pins)...), r)
	}
	for _, part := range r.Stack.Frameworks { // one that only came along is the user's own affair
		if c.installed(part.Name).Name == "" && !slices.Contains(slices.Concat(names, companions), part.Name) && !c.solve {
			return finding.Fix{}
		}
	}
	for _, part := range r.Stack.Parts() {
		if slices.ContainsFunc(c.fix.Needs, func(need string) bool { // the matrix has no release that old
			wanted, _ := version.ParseRequirement(need)
			return wanted.Name == part.Name && !wanted.Spec.Contains(version.Of(part.Build.FullVersion()))
		}) {
			return finding.Fix{}
		}
		if slices.Contains(unseen, part.Name) && !slices.Contains(r.Install, part.Requirement) {
			r.Install = append(r.Install, part.Requirement)
		}
	}
	for _, need := range c.fix.Needs { // the resolver passes over a package that the log does not show
		wanted, _ := version.ParseRequirement(need)
		listed := func(text string) bool { r, _ := version.ParseRequirement(text); return r.Name == wanted.Name }
		if c.m.Family(wanted.Name) == nil && !slices.ContainsFunc(r.Install, listed) {
			r.Install = append(r.Install, need)
		}
	}
	if !slices.ContainsFunc(r.Install, func(text string) bool { return !slices.Contains(companions, version.Name(text)) }) {
		return finding.Fix{}
	}
	fix := r.Fix
	fix.Steps = r.Steps()
	if len(unseen) > 0 && c.observed.Python == "" && fix.Or == nil { // the wheels may be for another Python
		fix = fix.Else(finding.Advise("make a new environment: envsolve install " + r.Stack.Request.String() + " --prefix ./env"))
	}
	return fix
}

// leastChange returns the lead's needs, narrowed where the log does not show a
// framework's release. The resolver would take the newest, which is seldom near it.
func (c cure) leastChange() []string {
	needs := slices.Clone(c.fix.Needs)
	for i, need := range needs {
		name, floor, _ := strings.Cut(need, ">=")
		floor, _, _ = strings.Cut(floor, ",")
		if f := c.m.Family(name); f != nil && f.IsFramework() && floor != "" && !strings.Contains(need, "<=") && !c.secondBest && len(c.also) == 0 && c.installed(f.Name).Version == "" {
			needs[i] = name + ">=" + floor + ",==" + version.Series(floor) + ".*"
		}
	}
	for _, name := range c.also {
		if f := c.m.Family(name); c.cause == finding.GPUArch && len(needs) == 0 && f != nil && f.IsFramework() && c.installed(f.Name).Version == "" {
			if last := c.lastWithoutGPU(f.Name); last != "" {
				needs = append(needs, name+"<="+last)
			}
		}
	}
	return needs
}

// lastWithoutGPU returns the last release of a framework that has a build older
// than the log's GPU, or nothing. The installed release is at most that one.
func (c cure) lastWithoutGPU(family string) (release string) {
	card, err := c.m.Platform().FindGPU(cmp.Or(c.observed.GPUs...))
	if err != nil {
		return ""
	}
	for _, b := range c.m.Builds(family) {
		targets := c.judge.Toolkit(b.CUDA).SM
		if len(targets) > 0 && version.Compare(targets[len(targets)-1], version.Major(card.SM)) < 0 && (release == "" || version.Compare(b.Version, release) > 0) {
			release = b.Version
		}
	}
	return release
}

// newest returns the last release of a family that the matrix has.
func (d *reading) newest(family string) (release string) {
	for _, b := range d.m.Builds(family) {
		if release == "" || version.Compare(b.Version, release) > 0 {
			release = b.Version
		}
	}
	return release
}

// listed returns what the catalog says of a distribution, if anything.
func (k *knowledge) listed(name string) catalog.Package {
	if at := slices.IndexFunc(k.catalog.Packages, func(p catalog.Package) bool { return p.Name == name }); at >= 0 {
		return k.catalog.Packages[at]
	}
	return catalog.Package{}
}

// sameCUDA returns pins that keep a repair's frameworks on the CUDA that the log shows.
func (c cure) sameCUDA(r *resolve.Repair) (pins []string) {
	for _, part := range r.Stack.Frameworks {
		if cuda := cmp.Or(c.cuda, c.shownCUDA()); part.CUDA != cuda && c.cause != finding.DriverTooOld && c.cause != finding.GPUArch {
			if b := c.buildFor(part.Name, part.Build.Version, cuda); b != nil && b.Version == part.Build.Version {
				pins = append(pins, b.Pin())
			}
		}
	}
	return pins
}

// shownCUDA returns the CUDA that the log's framework was built for, or else the
// toolkit's, or nothing.
func (d *reading) shownCUDA() string {
	for _, f := range d.m.Families() {
		if !f.IsFramework() {
			continue
		}
		local := version.Of(d.installed(f.Name).Version).Local()
		for _, b := range d.m.Builds(f.Name) {
			if local != "" && b.Variant == local && b.CUDA != "" {
				return b.CUDA
			}
		}
		if built := d.Facts.Value(f.Name + evidence.BuiltSuffix); built != "" {
			return built
		}
	}
	return version.Series(d.observed.CUDA)
}

// buildFor returns a family's build for a CUDA, or else for another of its major,
// that suits the log's Python. It keeps the release if it can, and otherwise takes
// the next newer one, or the last. It returns nil if there is none.
func (d *reading) buildFor(family, release, cuda string) *compat.Build {
	builds := slices.DeleteFunc(slices.Clone(d.m.Builds(family)), func(b compat.Build) bool {
		return cuda == "" || version.Major(b.CUDA) != version.Major(cuda) || b.Unavailable != "" || b.Recipe != nil ||
			d.observed.Python != "" && len(b.Python) > 0 && !slices.Contains(b.Python, d.observed.Python)
	})
	if len(builds) == 0 {
		return nil
	}
	release, _, _ = strings.Cut(release, "+")
	if built := d.Facts.Value(family + evidence.BuiltSuffix); release == "" && built != "" { // it is at most the last one for that CUDA
		for _, b := range d.m.Builds(family) {
			if b.CUDA == built && (release == "" || version.Compare(b.Version, release) > 0) {
				release = b.Version
			}
		}
	}
	older := func(b compat.Build) bool { return release == "" || version.Compare(b.Version, release) < 0 }
	best := slices.MinFunc(builds, func(a, b compat.Build) int {
		nearer := version.Compare(a.Version, b.Version)
		if older(a) {
			nearer = -nearer
		}
		return cmp.Or(compareBools(older(a), older(b)), nearer, compareBools(a.CUDA != cuda, b.CUDA != cuda))
	})
	return &best
}

// culprit returns the distribution that a hit comes from: the owner of the file
// that it names, of its traceback's last frame, or of a folder on its line. It
// returns nothing for one that is not known, since anyone may own that name.
func (d *reading) culprit(h *evidence.Hit) string {
	for _, file := range []string{h.Values["object"], h.Frame} {
		if name := cmp.Or(d.familyOf(file), d.distribution(packageOf(file))); name != "" {
			return name
		}
	}
	if name := d.familyOf("-packages/" + path.Base(h.Values["object"])); name != "" {
		return name
	}
	words := strings.FieldsFunc(h.Excerpt, func(r rune) bool { return r == '/' || r == ':' })
	for _, library := range regexp.MustCompile(`\blib([a-z]+)_\w+\.so with`).FindAllStringSubmatch(h.Excerpt, -1) { // a plug-in that failed
		words = append(words, library[1])
	}
	for _, folder := range words {
		if f := d.m.Family(d.modules[folder]); f != nil {
			return f.Name
		}
	}
	return ""
}

// distribution returns what installs a top-level module, if that is known.
func (d *reading) distribution(module string) string {
	if f := d.m.Family(d.modules[module]); f != nil {
		return f.Name
	}
	for _, known := range d.m.Modules() {
		if known.Name == module {
			return known.Distribution
		}
	}
	if p := d.listed(d.modules[module]); !p.OffIndex {
		return p.Name
	}
	return ""
}
