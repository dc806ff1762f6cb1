package diagnose

import (
	"slices"

	"envsolve/internal/diagnose/catalog"
	"envsolve/internal/diagnose/evidence"
	"envsolve/internal/finding"
	"envsolve/internal/pypkg/version"
)

// A lead is a possible finding, before it is weighed against the others.
type lead struct {
	cause   finding.Cause
	topic   string // tells apart the problems that share a cause
	message string
	fix     finding.Fix
	subject finding.Subject
	places  []evidence.Place

	role     catalog.Role // Proof, Symptom or Hint
	follows  []finding.Cause
	survives bool // the program went on after it
	// local limits what explains a symptom to errors just above it.
	local bool
	// inferred is set when it comes from versions, or from the environment, and
	// not from a line that reports a failure.
	inferred bool
	warning  bool
	order    int // among leads of one problem, the lowest gives the words

	solve  bool     // ask the resolver for a fix, under the Needs of fix
	also   []string // and with these packages
	cuda   string   // and for this CUDA, in place of the log's
	solved bool     // fix came from the resolver
	// secondBest is set when a solved change is less sure to work than fix.
	secondBest bool
	// questions are for the package index. The first that it answers gives the fix.
	questions []question
}

// add records a lead that a hit shows, and returns it for more to be set.
func (d *board) add(h *evidence.Hit, cause finding.Cause, message, fix string) *lead {
	l := &lead{cause: cause, message: message, fix: finding.Advise(fix), places: []evidence.Place{h.Place}, survives: h.Message.Survives}
	d.leads = append(d.leads, l)
	return l
}

// adopt records the judge's finding about a hit, after some opening words.
func (d *board) adopt(h *evidence.Hit, opening string, f finding.Finding) *lead {
	l := d.add(h, f.Cause, sentence(opening+f.Message), "")
	l.fix = f.Fix
	if f.Severity != finding.Error {
		l.role = catalog.Hint
	}
	return l
}

// fromMessage makes the lead that a message's own data describes.
func (d diagnosis) fromMessage(h *evidence.Hit) {
	msg := h.Message
	h.Values["culprit"], h.Values["caller"] = d.culprit(h), packageOf(h.Frame)
	l := d.add(h, msg.Cause, d.fill(msg.Text, h.Values), "")
	l.role, l.follows, l.solve, l.order = msg.Role, msg.Follows, msg.Solve, d.order(msg)
	l.topic, l.subject.Package, l.secondBest = msg.Topic, h.Values["culprit"], msg.SolveLast
	if l.topic == "" && canRecur(l.cause) {
		l.topic = msg.ID
	}
	if msg.Solve {
		l.also = append(d.families(), d.fillAll(append([]string{msg.About}, msg.With...), h.Values)...)
	}
	steps := d.steps(msg, h.Values)
	if library := d.fillAll([]string{msg.Library}, h.Values); steps.IsZero() && len(library) > 0 && !d.Marks["other-platform"] {
		steps = loaderErrors{d}.fetchLibraries(library[0], nil, nil)
	}
	l.fix = steps.Else(finding.Advise(d.fill(msg.Fix, h.Values)))
	l.fix.Needs = d.fillAll(msg.Must, h.Values)
	if b := d.buildFor(msg.About, d.installed(msg.About).Version, version.Series(d.fill(msg.ForCUDA, h.Values))); b != nil {
		l.fix.Needs, l.cuda = append(l.fix.Needs, b.Pin()), b.CUDA
	}
	if msg.ForGPU && d.m.Family(msg.About) != nil {
		if b := d.gpuBuild(msg.About); b != nil {
			l.fix.Needs, l.cuda = append(l.fix.Needs, b.Pin()), b.CUDA
		}
	}
}

// steps returns the commands of a message that the log gives all the names for.
func (d diagnosis) steps(msg *catalog.Message, values map[string]string) (fix finding.Fix) {
	for _, c := range append([]catalog.Cure{msg.Cure}, msg.Or...) {
		if c.Under != "" && !d.speaksOf(c.Under) {
			continue
		}
		way := d.commands(c, msg.About, values)
		if len(way.Steps) > 0 && c.If != "" {
			way.Advice = d.fill(c.If, values)
		}
		fix = fix.Else(way)
	}
	return fix
}

func (d diagnosis) commands(c catalog.Cure, about string, values map[string]string) (fix finding.Fix) {
	for _, step := range []finding.Step{
		{Action: finding.Remove, Args: c.Remove}, {Action: finding.Install, Args: c.Install},
		{Action: finding.Conda, Args: c.Conda}, {Action: finding.Run, Args: []string{c.Run}},
	} {
		step.Args = d.fillAll(step.Args, values)
		if len(step.Args) > 0 {
			fix.Steps = append(fix.Steps, step)
		}
	}
	for _, name := range d.fillAll([]string{c.Realign}, values) {
		aligned := d.realign(name)
		fix = fix.Then(aligned)
		fix.Advice = aligned.Advice
	}
	if at := slices.IndexFunc(c.ForHost, func(family string) bool { return family == about || d.speaksOf(family) }); at >= 0 {
		fix = fix.Then(d.forHost(c.ForHost[at]))
	}
	for _, gcc := range d.fillAll([]string{c.GCC}, values) {
		fix = fix.Else(d.useGCC(gcc))
	}
	for _, python := range d.fillAll([]string{c.Python}, values) {
		fix = fix.Else(d.newPython(python))
	}
	return fix
}

// order is lowest for the most specific message.
func (d *reading) order(msg *catalog.Message) int {
	return 1 + slices.IndexFunc(d.catalog.Messages, func(m catalog.Message) bool { return m.ID == msg.ID })
}

// canRecur reports whether one log often has several problems of a cause.
func canRecur(c finding.Cause) bool {
	return c == finding.DependencyMismatch || c == finding.LibraryPath
}

// prefer puts a fix, which may be empty, before the lead's own.
func (l *lead) prefer(fix finding.Fix) {
	needs := l.fix.Needs
	l.fix = fix.Else(l.fix)
	l.fix.Needs = needs
}

func (l *lead) line() int {
	if len(l.places) == 0 {
		return 0
	}
	return l.places[0].Line
}

// cite adds the lines that show some facts.
func (d *reading) cite(l *lead, keys ...string) {
	for _, key := range keys {
		if f, ok := d.Facts.One(key); ok && f.Line > 0 {
			l.places = append(l.places, f.Place)
		}
	}
}

// proven reports whether a hit's line is explained, by more than a symptom or a hint that waits for its cause.
func (d *board) proven(h *evidence.Hit) bool {
	return d.explained(h) && !slices.ContainsFunc(d.leads, func(l *lead) bool { return l.line() == h.Line && l.role != catalog.Proof && len(l.follows) > 0 })
}

// explained reports whether a lead or a remark already accounts for a hit's line.
func (d *board) explained(h *evidence.Hit) bool {
	onLine := func(p evidence.Place) bool { return p.Line == h.Line }
	remarked := func(r remark) bool { return onLine(r.Place) }
	return slices.ContainsFunc(d.leads, func(l *lead) bool { return slices.ContainsFunc(l.places, onLine) }) ||
		slices.ContainsFunc(d.ordinary, remarked) || slices.ContainsFunc(d.harmless, remarked)
}
