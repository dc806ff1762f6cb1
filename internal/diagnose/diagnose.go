// Package diagnose reads an error log and names its root cause.
//
// It works in three steps. Package evidence gathers the log's known messages,
// missing symbols and libraries, and versions. Each piece of evidence is then
// turned into leads, with the help of the matrix, finding.Judge and the
// resolver. Last, leads that others explain are folded into them, and the rest
// are ranked.
package diagnose

import (
	"errors"
	"io"
	"slices"
	"strings"

	"envsolve/internal/compat"
	"envsolve/internal/diagnose/catalog"
	"envsolve/internal/diagnose/evidence"
	"envsolve/internal/diagnose/lookup"
	"envsolve/internal/finding"
	"envsolve/internal/resolve"
	"envsolve/internal/stack"
)

// Options hold what is known apart from the log.
type Options struct {
	Name  string           // the log's file name, for the findings
	Known resolve.Observed // overrides what the log says of the same parts
	// Findings were made in the environment that the log comes from.
	Findings []finding.Finding
	// Lookup asks the package index for a name that no table has. It is nil offline.
	Lookup func(lookup.Query) (lookup.Answer, error)
}

// knowledge is what holds for every log.
type knowledge struct {
	m       *compat.Matrix
	catalog *catalog.Catalog
	loading *finding.Loading
	modules map[string]string         // the distribution behind each known module
	wheels  map[string][]compat.Build // of the compiled packages that have no rows
	reader  *evidence.Reader
}

// A reading is what one log shows to be installed. It judges nothing.
type reading struct {
	*knowledge
	*evidence.Log
	Options

	observed resolve.Observed
	judge    *finding.Judge // which has seen the same
	tables   map[string]catalog.Table
}

// A board gathers what the lines of one log mean.
type board struct {
	leads []*lead
	// ordinary holds the failures that are not version problems, and strange
	// those that were not recognised.
	ordinary, strange []remark
	harmless          []remark
}

// A diagnosis is the work on one log. Each kind of line is read by a type of its own.
type diagnosis struct {
	*reading
	*board
}

// A remark is a line that gives no finding.
type remark struct {
	evidence.Place
	text, fix string
}

// Read diagnoses a log. It fails only when the log cannot be read.
func Read(m *compat.Matrix, log io.Reader, o Options) (*finding.Report, error) {
	k, err := newKnowledge(m)
	if err != nil {
		return nil, err
	}
	r, _, err := k.read(log, o)
	return r, err
}

// Failure diagnoses the output of a failed build, install or smoke test of s,
// which may be nil. It returns nil when it has nothing to add to the output.
func Failure(m *compat.Matrix, s *stack.Stack, output string) *finding.Report {
	k, err := newKnowledge(m)
	if err != nil {
		return nil
	}
	r, ordinary, err := k.read(strings.NewReader(output), Options{Known: ofStack(s)})
	if err != nil || len(r.Findings) == 0 && !ordinary {
		return nil
	}
	r.Found, r.Unchecked = nil, nil // the caller has just printed the stack
	return r
}

func newKnowledge(m *compat.Matrix) (*knowledge, error) {
	c, err := catalog.Load(m)
	loading, loadingErr := finding.ReadLoading(m)
	if err = errors.Join(err, loadingErr); err != nil {
		return nil, err
	}
	k := &knowledge{m: m, catalog: c, loading: loading, wheels: catalog.ReadWheels(m)}
	k.reader = evidence.NewReader(m, slices.Concat(c.Messages, pitfalls(m)), k.knownPackages())
	return k, nil
}

// read also reports whether the log shows a failure that is not a version problem.
func (k *knowledge) read(log io.Reader, o Options) (r *finding.Report, ordinary bool, err error) {
	gathered, err := k.reader.Gather(log)
	if err != nil {
		return nil, false, err
	}
	d := k.start(gathered, o)
	d.interpret()
	verdict := versionCheck{d}.check()
	leads, index := ranking{d}.rank(), inquiry{reading: d.reading}
	index.settle(leads)
	verdict.Unchecked = append(verdict.Unchecked, index.unasked...)
	return reporter{d}.report(leads, verdict), len(d.ordinary) > 0, nil
}

func (k *knowledge) start(log *evidence.Log, o Options) diagnosis {
	r := &reading{knowledge: k, Log: log, Options: o, judge: finding.NewJudge(k.m, k.loading), tables: map[string]catalog.Table{}}
	r.observe()
	return diagnosis{r, &board{}}
}

// interpret turns each hit into leads or remarks.
func (d diagnosis) interpret() {
	reasoned := map[string][]*evidence.Hit{}
	var ordinary []*evidence.Hit
	for _, h := range d.Hits {
		switch msg := h.Message; {
		case len(msg.Needs) > 0 && !slices.ContainsFunc(msg.Needs, func(mark string) bool { return d.Marks[mark] }):
		case msg.NotBefore != "" && slices.ContainsFunc(d.Of(msg.NotBefore), func(later *evidence.Hit) bool { return later.Line > h.Line }):
		case msg.Reason != "":
			reasoned[msg.Reason] = append(reasoned[msg.Reason], h)
		case msg.Role == catalog.Ordinary:
			ordinary = append(ordinary, h)
		case msg.Role == catalog.Noise:
			d.harmless = append(d.harmless, remark{Place: h.Place, text: msg.Text})
		case msg.Cause != "":
			d.fromMessage(h)
		}
	}
	slices.SortStableFunc(ordinary, func(a, b *evidence.Hit) int { return d.order(a.Message) - d.order(b.Message) })
	for _, h := range ordinary {
		d.ordinary = append(d.ordinary, remark{h.Place, h.Message.Text, d.fill(h.Message.Fix, h.Values)})
	}
	reasoned["library"] = slices.DeleteFunc(reasoned["library"], d.proven) // by a message: one line may miss several
	loaderErrors{d}.missingSymbols(slices.Concat(reasoned["symbol"], reasoned["link-symbol"]))
	for _, r := range d.reasons() {
		for _, h := range reasoned[r.name] {
			r.judge(h)
		}
	}
	buildErrors{d}.errorAboutFramework()
}

type reason struct {
	name  string
	judge func(*evidence.Hit)
}

// reasons lists the code that a message's "reason" can name, apart from that for
// symbols. The more general come last, and pass over lines that are explained.
func (d diagnosis) reasons() []reason {
	loader, installer, python := loaderErrors{d}, installerErrors{d}, pythonErrors{d}
	return []reason{
		{"symbol-version", loader.symbolVersion},
		{"unnamed-symbol", loader.unnamedSymbol},
		{"undeclared", loader.undeclared},
		{"header", buildErrors{d}.missingHeader},
		{"library", loader.missingLibrary},
		{"loader-search", loader.loaderSearch},
		{"program", buildErrors{d}.missingProgram},
		{"first-error", buildErrors{d}.originOfFirstError},
		{"wheel-tag", installer.unsupportedWheel},
		{"no-distribution", installer.noDistribution},
		{"unmet-requirement", installer.unmetRequirement},
		{"conflict", installer.resolverConflict},
		{"pitfall", versionCheck{d}.pitfall},
		{"missing-module", python.missingModule},
		{"missing-name", python.missingName},
		{"bare-name", python.bareName},
		{"missing-model", python.missingModel},
		{"missing-member", python.missingMember},
		{"missing-argument", python.missingArgument},
		{"removed", python.removed},
		{"taken-name", python.takenName},
		{"no-wheel", installer.builtFromSource},
		{"exception", python.exception},
		{"tool-error", python.toolError},
	}
}
