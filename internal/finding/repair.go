package finding

import (
	"cmp"
	"math"
	"slices"
	"strings"

	"envsolve/internal/pypkg/version"
)

// A Repair is one plan for all the findings of a report.
type Repair struct {
	// Manual is what no command does. It comes first.
	Manual []string `json:"manual,omitempty"`
	// Commands are lines of shell, to be run in order.
	Commands []string `json:"commands"`
	// Changes are those that the commands name. The installer adds what they require.
	Changes []Change `json:"changes,omitempty"`
	// Resolved is set when the package index has confirmed the versions.
	Resolved bool `json:"resolved,omitempty"`

	Steps     []Step    `json:"-"`
	Tool      Tool      `json:"-"`
	Inventory Inventory `json:"-"`
}

// A Change is what a repair does to one package.
type Change struct {
	Package string `json:"package"`
	Action  string `json:"action"` // install, upgrade, downgrade, replace, reinstall or remove
	From    string `json:"from,omitempty"`
	To      string `json:"to,omitempty"` // a version, or a range
}

// An Inventory is what a repair starts from. Any part may be unknown.
type Inventory struct {
	Python, Glibc string
	Versions      map[string]string   // by distribution
	Requires      map[string][]string // the names that each requires
	// Keep pins what the user came for: the packages that nothing else requires.
	Keep []string
}

// below returns some distributions and all that they require, directly or not.
func (in Inventory) below(names ...string) map[string]bool {
	all := map[string]bool{}
	for queue := slices.Clone(names); len(queue) > 0; queue = queue[1:] {
		if name := queue[0]; !all[name] {
			all[name], queue = true, append(queue, in.Requires[name]...)
		}
	}
	return all
}

// moved returns the distributions to which a fix gives another version.
func (in Inventory) moved(f Fix) (names []string) {
	for _, step := range f.Steps {
		for _, r := range step.requirements() {
			if v := in.Versions[r.Name]; step.Installs() && (v == "" || !r.Spec.Contains(version.Of(v))) {
				names = append(names, r.Name)
			}
		}
	}
	return names
}

// held returns the distributions that a fix pins at their installed release.
func (in Inventory) held(f Fix) (names []string) {
	for _, step := range f.Steps {
		for _, r := range step.requirements() {
			if _, exact := r.Spec.Exact(); exact && step.Action == Install && r.Spec.Contains(version.Of(in.Versions[r.Name])) {
				names = append(names, r.Name)
			}
		}
	}
	return names
}

// precedence is highest for an error whose fix changes versions. Then comes the fix
// that has the most packages chosen again: going back to another framework also settles
// what the present one requires. One that holds a release must know what the others change.
func (in Inventory) precedence(f *Finding) int {
	switch moved := in.moved(f.Fix); {
	case len(moved) == 0:
		return 0
	case f.Fix.Unless != "", len(in.held(f.Fix)) > 0 && f.Severity != Error:
		return 1
	case f.Severity == Error:
		return math.MaxInt
	default:
		return 1 + len(in.below(moved...))
	}
}

// removedByAnother reports a finding about a package that another fix uninstalls for good.
func removedByAnother(f *Finding, all []*Finding) bool {
	return slices.ContainsFunc(all, func(other *Finding) (removed bool) {
		for _, step := range other.Fix.Steps {
			if slices.ContainsFunc(step.requirements(), func(r version.Requirement) bool { return r.Name == f.Subject.Package }) {
				removed = step.Action == Remove
			}
		}
		return removed && other.Subject.Package != f.Subject.Package
	})
}

// Plan joins the fixes of the errors, and those marked Always, into r.Repair.
// Where fixes compete the earlier finding wins, as it is nearer the root cause.
// A finding that the others' fixes cure takes the whole plan as its own.
func (r *Report) Plan(in Inventory) {
	p := planner{Repair: &Repair{Inventory: in}}
	var due, cured []*Finding
	for i := range r.Findings {
		if f := &r.Findings[i]; f.Severity == Error || f.Fix.Always {
			due = append(due, f)
		}
	}
	// Versions are settled first, because they decide which files are worth mending.
	slices.SortStableFunc(due, func(a, b *Finding) int { return cmp.Compare(in.precedence(b), in.precedence(a)) })
	for _, f := range due {
		if removedByAnother(f, due) || !p.take(f) {
			cured = append(cured, f)
		}
	}
	if len(due) == 0 {
		return
	}
	// Two distributions that share files may do no harm now. But the installer would
	// take the overwritten one for whole, should a new release require it.
	open := in.below(p.moved...)
	for i := range r.Findings {
		f := &r.Findings[i]
		if f.Severity != Warning || f.Fix.Always || len(f.Fix.Steps) == 0 || f.Fix.Steps[0].Action != Remove {
			continue
		}
		if remove := f.Fix.Steps[0]; slices.ContainsFunc(remove.Args, func(name string) bool { return open[name] }) {
			p.add(remove)
			cured = append(cured, f)
			if !open[f.Subject.Package] { // another package needs the one that stays
				p.add(Step{Action: Install, Args: []string{f.Subject.Package}})
			}
		}
	}
	slices.SortStableFunc(p.Steps, func(a, b Step) int { return int(a.Action - b.Action) })
	r.Repair = p.Repair
	r.Repair.Describe()
	for _, f := range cured {
		f.Fix = Fix{Steps: p.Steps, Tool: p.Tool}
	}
}

type planner struct {
	*Repair
	moved []string
}

// take adds a finding's fix. It reports false if the plan so far makes that needless.
func (p *planner) take(f *Finding) bool {
	subject, moves := f.Subject.Package, p.Inventory.moved(f.Fix)
	isMoved := func(name string) bool { return slices.Contains(p.moved, name) }
	// The installer chooses again whatever a new release requires.
	open := p.Inventory.below(p.moved...)
	rechosen := open[subject] || len(moves) > 0 && slices.ContainsFunc(p.Inventory.held(f.Fix), func(name string) bool { return open[name] })
	if isMoved(f.Fix.Unless) {
		return false
	}
	if len(f.Fix.Steps) == 0 {
		byPackages := []Cause{CXX11ABI, FrameworkMismatch, CUDAMismatch, CuDNNMismatch, DependencyMismatch, LibraryPath}
		under := p.Inventory.below(subject)
		if isMoved(subject) || slices.Contains(byPackages, f.Cause) && slices.ContainsFunc(p.moved, func(name string) bool { return under[name] }) {
			return false
		}
	}
	needless := isMoved(subject) || slices.ContainsFunc(moves, isMoved) || rechosen && len(moves) > 0
	if slices.ContainsFunc(moves, isMoved) && p.extends(f.Fix) {
		needless, rechosen = false, false
	}
	if needless && len(moves) > 0 {
		return false
	}
	for _, step := range f.Fix.Steps {
		if step.Action == Remove || !needless && (!rechosen || !step.Installs()) {
			p.add(step)
		}
	}
	if advice := f.Fix.Advice; advice != "" && !slices.Contains(p.Manual, advice) {
		p.Manual = append(p.Manual, advice)
	}
	p.Tool, p.moved = f.Fix.Tool, append(p.moved, moves...)
	return !needless
}

// extends reports whether a fix asks for more than the plan, and for the same where both name a package.
func (p *planner) extends(f Fix) (more bool) {
	for _, step := range f.Steps {
		for _, arg := range step.Args {
			planned := slices.ContainsFunc(p.Steps, func(old Step) bool { return slices.Contains(old.Args, arg) })
			if !planned && slices.Contains(p.moved, version.Name(arg)) {
				return false
			}
			more = more || !planned
		}
	}
	return more
}

// add joins a step to the one of its kind, so that the installer sees all requirements at once.
func (p *planner) add(step Step) {
	if step.Literal() {
		if !slices.ContainsFunc(p.Steps, func(old Step) bool { return slices.Equal(old.Args, step.Args) }) {
			p.Steps = append(p.Steps, step)
		}
		return
	}
	at := slices.IndexFunc(p.Steps, func(old Step) bool { return old.Action == step.Action && old.By == step.By && !old.Literal() })
	if at < 0 {
		at, p.Steps = len(p.Steps), append(p.Steps, Step{Action: step.Action, By: step.By})
	}
	joined := &p.Steps[at]
	for _, arg := range step.Args {
		if !slices.Contains(joined.Args, arg) {
			joined.Args = append(joined.Args, arg)
		}
	}
	for option := range slices.Chunk(step.Options, 2) {
		if !slices.Contains(joined.Options, option[len(option)-1]) {
			joined.Options = append(joined.Options, option...)
		}
	}
}

// Describe fills Commands and Changes from Steps.
func (r *Repair) Describe() {
	r.Commands, r.Changes = append([]string{}, r.Tool.Script(r.Steps)...), nil
	for _, step := range r.Steps {
		for _, req := range step.requirements() {
			c := change(step.Action, req, r.Inventory.Versions[req.Name])
			switch at := slices.IndexFunc(r.Changes, func(old Change) bool { return old.Package == c.Package }); {
			case at >= 0 && r.Changes[at].Action == "remove":
				r.Changes[at] = Change{c.Package, cmp.Or(c.Action, "reinstall"), c.From, c.To}
			case at < 0 && c.Action != "":
				r.Changes = append(r.Changes, c)
			}
		}
	}
}

// change returns what a step does to one package. Its Action is empty if that is nothing.
func change(action Action, r version.Requirement, installed string) Change {
	c, have := Change{Package: r.Name, From: installed, To: r.Spec.String()}, version.Of(installed)
	if pin, exact := r.Spec.Exact(); exact {
		c.To = pin.String()
	}
	atMost, _ := version.ParseSpec("<=" + strings.Split(installed, "+")[0])
	atLeast, _ := version.ParseSpec(">=" + strings.Split(installed, "+")[0])
	switch {
	case action == Remove:
		c.Action = "remove"
	case action == Reinstall:
		c.Action, c.To = "reinstall", ""
	case have.IsZero():
		c.Action = "install"
	case action == Refit && len(r.Spec) == 0:
		c.Action = "replace"
	case r.Spec.Contains(have):
		c.To = ""
	case slices.Concat(r.Spec, atMost).IsEmpty():
		c.Action = "upgrade"
	case slices.Concat(r.Spec, atLeast).IsEmpty():
		c.Action = "downgrade"
	default:
		c.Action = "replace"
	}
	return c
}
