package check

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"envsolve/internal/check/inspect"
	"envsolve/internal/finding"
)

// maxListed is how many names or symbols a finding shows without Verbose.
const maxListed = 4

// An issue is a finding in the making. Those of one package with the same
// cause and key become one finding that names all their libraries.
type issue struct {
	cause    finding.Cause
	severity finding.Severity
	key      string // the reason, when empty
	dist     *inspect.Dist
	subjects []string // the libraries that will not load; none if reason says it all
	file     string
	reason   string
	evidence []string
	// overwritten reports that the libraries of dist are another distribution's.
	overwritten bool
	// framework is the distribution whose release decides whether the issue arises.
	framework string

	// fix is what is known to help. When solve is set, the resolver's repair
	// under its Needs is preferred.
	fix   finding.Fix
	solve bool
}

// issueOf starts an issue from the judge's finding.
func issueOf(f finding.Finding, atMost finding.Severity) *issue {
	return &issue{cause: f.Cause, severity: f.Severity.AtMost(atMost), reason: f.Message, evidence: f.Evidence, fix: f.Fix}
}

// A ledger gathers what is found in one scene.
type ledger struct {
	verbose bool
	issues  []*issue
	report  finding.Report
	told    []finding.Subject // of the matrix's findings
	lacking []inspect.Need    // what a wanted package requires in vain, and what any requires and is not installed

	checked  int             // libraries whose symbols were followed
	followed []*inspect.Dist // their packages
}

func (c *ledger) add(i *issue) {
	i.key = cmp.Or(i.key, i.reason)
	for _, old := range c.issues {
		if old.cause == i.cause && old.severity == i.severity && old.dist == i.dist && old.key == i.key {
			old.subjects, old.evidence = union(old.subjects, i.subjects), union(old.evidence, i.evidence)
			return
		}
	}
	c.issues = append(c.issues, i)
}

func union(a, b []string) []string {
	for _, s := range b {
		if !slices.Contains(a, s) {
			a = append(a, s)
		}
	}
	return a
}

func (c *ledger) found(name, value, where string) {
	fact := finding.Fact{Name: name, Value: value, Where: where}
	if value != "" && !slices.Contains(c.report.Found, fact) {
		c.report.Found = append(c.report.Found, fact)
	}
}

func (c *ledger) unchecked(format string, args ...any) {
	if text := fmt.Sprintf(format, args...); !slices.Contains(c.report.Unchecked, text) {
		c.report.Unchecked = append(c.report.Unchecked, text)
	}
}

func (c *ledger) finding(i *issue) finding.Finding {
	f := finding.Finding{Cause: i.cause, Severity: i.severity, Message: i.reason, Evidence: i.evidence, Fix: i.fix,
		File: strings.TrimPrefix(i.file, outsideMount), Subject: finding.Subject{Libraries: i.subjects}}
	owner := ""
	if i.dist != nil {
		owner, f.Subject.Package = " of "+i.dist.String(), i.dist.Name
	}
	if i.dist != nil && i.framework != "" {
		f.Subject.Parts = []string{i.dist.Name, i.framework}
	}
	if len(i.subjects) > 0 {
		f.Message = c.list(i.subjects) + owner + " will not load: " + i.reason
	}
	if limit := 2 * maxListed; len(f.Evidence) > limit+1 && !c.verbose {
		f.Evidence = append(f.Evidence[:limit], "and more; --verbose shows everything")
	}
	return f
}

// most returns how many of n things to show, given the limit that Verbose lifts.
func (c *ledger) most(n, limit int) int {
	if c.verbose {
		return n
	}
	return min(n, limit)
}

// list joins names as prose.
func (c *ledger) list(names []string) string {
	return finding.List(names, c.most(len(names), maxListed+1))
}

// count notes that a library was followed.
func (c *ledger) count(s subject) {
	c.checked++
	if !slices.Contains(c.followed, s.dist) {
		c.followed = append(c.followed, s.dist)
	}
}
