package check

import (
	"cmp"
	"fmt"
	"slices"

	"envsolve/internal/compat"
	"envsolve/internal/finding"
	"envsolve/internal/pypkg/version"
)

// foldConsequences makes one error of what a framework's wrong release does to
// several packages. The release is wrong if the repair replaces it, so the repair
// must have been planned, and it stays as it is.
func (r *Result) foldConsequences(m *compat.Matrix) {
	if r.Repair == nil {
		return
	}
	for _, change := range r.Repair.Changes {
		if family := m.Family(change.Package); family != nil && family.IsFramework() && change.From != "" && change.To != "" {
			r.foldInto(change, family.Label())
		}
	}
}

func (r *Result) foldInto(change finding.Change, label string) {
	follows := func(f finding.Finding) bool {
		byRelease := []finding.Cause{finding.CXX11ABI, finding.FrameworkMismatch, finding.CUDAMismatch, finding.CuDNNMismatch, finding.DependencyMismatch, finding.LibraryPath}
		return f.Severity != finding.Note && slices.Contains(byRelease, f.Cause) && slices.Contains(f.Subject.Parts, change.Package) &&
			!slices.Contains([]string{"", change.Package}, f.Subject.Package)
	}
	root := finding.Finding{
		Severity: finding.Error, Subject: finding.Subject{Package: change.Package, Parts: []string{change.Package}},
		Fix: finding.Fix{Steps: r.Repair.Steps, Tool: r.Repair.Tool},
	}
	var broken []string
	folded, wanted := 0, 0
	for _, f := range r.Findings { // the gravest of each package comes first
		if !follows(f) {
			continue
		}
		folded++
		if !root.Subject.Involves(f.Subject.Package) {
			at := len(root.Evidence)
			if slices.ContainsFunc(r.Inventory.Keep, func(pin string) bool { return version.Name(pin) == f.Subject.Package }) {
				at, wanted = wanted, wanted+1 // what the user came for says best why
			}
			root.Evidence, root.Subject.Parts = slices.Insert(root.Evidence, at, f.Message), append(root.Subject.Parts, f.Subject.Package)
		}
		if f.Severity == finding.Error {
			broken = union(broken, []string{f.Subject.Package})
			root.Cause, root.File = cmp.Or(root.Cause, f.Cause), cmp.Or(root.File, f.File)
		}
	}
	if len(broken) < 2 {
		return
	}
	root.Message = fmt.Sprintf("%s %s is the wrong release or build for %s", label, change.From, finding.List(broken, maxListed+1))
	root.Evidence = append(root.Evidence, fmt.Sprintf("%d findings follow from this; --verbose shows each", folded))
	r.Findings[slices.IndexFunc(r.Findings, follows)] = root
	r.Findings = slices.DeleteFunc(r.Findings, follows)
}
