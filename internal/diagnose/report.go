package diagnose

import (
	"fmt"
	"slices"
	"strings"

	"envsolve/internal/diagnose/evidence"
	"envsolve/internal/finding"
	"envsolve/internal/pypkg/version"
	"envsolve/internal/resolve"
)

// Limits on what a report holds.
const (
	maxFindings = 12
	maxEvidence = 6 // lines for one finding
)

// A reporter makes the report of a diagnosis.
type reporter struct{ diagnosis }

func (d reporter) report(leads []*lead, versions resolve.Verdict) *finding.Report {
	r := &finding.Report{Found: d.found(), Unchecked: append(d.doubts(), versions.Unchecked...)}
	if len(leads) > maxFindings {
		r.Unchecked = append(r.Unchecked, fmt.Sprintf("%d more findings, which may follow from these", len(leads)-maxFindings))
		leads = leads[:maxFindings]
	}
	if len(d.Cut) > 0 {
		r.Unchecked = append(r.Unchecked, "some lines: the log has more different ones of a kind than are kept ("+list(d.Cut)+")")
	}
	for _, l := range leads {
		l.fix = cure{d.reading, l}.fixed()
		r.Findings = append(r.Findings, d.finding(l))
	}
	if moved := d.movedFramework(r.Findings); moved != "" && len(d.Known.Packages) == 0 {
		r.Unchecked = append(r.Unchecked, "other packages that were built for "+moved+", and must follow it: run \""+d.command("check")+"\" after the fix")
	}
	r.Plan(finding.Inventory{Python: d.observed.Python, Glibc: d.observed.Glibc})
	r.Status, r.Summary = d.verdict(r, versions.Judged)
	return r
}

// movedFramework returns the framework that a first fix installs, or nothing.
func (d reporter) movedFramework(findings []finding.Finding) string {
	for _, f := range findings {
		for _, step := range f.Fix.Steps {
			for _, arg := range step.Args {
				if family := d.m.Family(version.Name(arg)); step.Installs() && family != nil && family.IsFramework() {
					return family.Label()
				}
			}
		}
	}
	return ""
}

func (d reporter) finding(l *lead) finding.Finding {
	f := finding.Finding{Cause: l.cause, Severity: finding.Error, Message: l.message, Fix: l.fix, Subject: l.subject, Line: l.line()}
	if l.warning {
		f.Severity = finding.Warning
	}
	if f.Line > 0 {
		f.File = d.Name
	}
	var shown []evidence.Place
	for _, p := range l.places {
		if !slices.ContainsFunc(shown, func(old evidence.Place) bool { return old.Excerpt == p.Excerpt || old.Line == p.Line && p.Line > 0 }) {
			shown = append(shown, p)
		}
	}
	for _, p := range shown[:min(len(shown), maxEvidence)] {
		f.Evidence = append(f.Evidence, quote(p))
	}
	if len(shown) > maxEvidence {
		f.Evidence = append(f.Evidence, fmt.Sprintf("and %d more", len(shown)-maxEvidence))
	}
	return f
}

func quote(p evidence.Place) string {
	if p.Line == 0 {
		return p.Excerpt
	}
	return fmt.Sprintf("line %d: %s", p.Line, p.Excerpt)
}

// found lists the versions that were read, and the lines that need no action.
func (d reporter) found() []finding.Fact {
	var found []finding.Fact
	for _, key := range d.Facts.Keys() {
		for _, f := range d.Facts[key] {
			switch {
			case !d.matters(key):
			case f.Line > 0:
				found = append(found, finding.Fact{Name: d.label(key), Value: f.Value, Where: fmt.Sprintf("line %d", f.Line)})
			case d.Facts.Value(key) != "" && (d.m.Family(d.label(key)) != nil || !strings.HasPrefix(key, evidence.PackagePrefix)):
				found = append(found, finding.Fact{Name: d.label(key), Value: f.Value, Where: "given"})
			}
		}
	}
	for i, r := range d.harmless {
		if !slices.ContainsFunc(d.harmless[:i], func(old remark) bool { return old.text == r.text }) {
			found = append(found, finding.Fact{Name: "harmless", Value: r.text, Where: fmt.Sprintf("line %d", r.Line)})
		}
	}
	return found
}

func (d reporter) verdict(r *finding.Report, judged bool) (finding.Status, string) {
	if r.Has(finding.Error) {
		return finding.Inconsistent, ""
	}
	if len(d.ordinary) > 0 {
		// One with a cure is the more exact: a small /dev/shm also reads as a full disk.
		first := d.ordinary[max(0, slices.IndexFunc(d.ordinary, func(r remark) bool { return r.fix != "" }))]
		summary := "not a version problem: " + first.text + "\n" + quote(first.Place)
		if first.fix != "" {
			summary += "\nfix: " + first.fix
		}
		return finding.Consistent, summary
	}
	if first, failed := buildErrors(d).firstError(); failed {
		return finding.Unknown, first.text + "\n" + quote(first.Place)
	}
	if at := slices.IndexFunc(d.strange, func(r remark) bool { return r.text != "" }); at >= 0 {
		return finding.Unknown, d.strange[at].text + "\n" + quote(d.strange[at].Place)
	}
	if failure, failed := d.lastFailure(); failed {
		if len(r.Findings) > 0 {
			return finding.Unknown, "the log does not prove a cause\n" + quote(failure)
		}
		return finding.Unknown, "the failure was not recognised; \"" + d.command("check") + "\" looks at the environment itself\n" + quote(failure)
	}
	switch {
	case len(r.Findings) > 0:
		return finding.Unknown, "the log does not prove a cause"
	case judged:
		return finding.Consistent, "the log shows no failure, and its versions fit"
	case len(d.harmless) > 0:
		return finding.Consistent, "the log shows only harmless messages"
	}
	return finding.Unknown, "nothing in the log was recognised"
}

// lastFailure returns the line that best shows a failure without a known cause.
func (d reporter) lastFailure() (evidence.Place, bool) {
	if n := len(d.strange); n > 0 {
		return d.strange[n-1].Place, true
	}
	if hits := d.Of("failure"); len(hits) > 0 {
		return hits[0].Place, true
	}
	return evidence.Place{}, false
}
