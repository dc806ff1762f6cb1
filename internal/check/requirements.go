package check

import (
	"fmt"
	"slices"
	"strings"

	"envsolve/internal/check/inspect"
	"envsolve/internal/compat"
	"envsolve/internal/finding"
	"envsolve/internal/pypkg/version"
)

// A requirementCheck holds the installed versions against what the packages require.
type requirementCheck struct{ job }

// checkRequirements reports what is not met. Forcing a package in is common and
// often works, so that is a warning unless a wanted package's import is proven to
// fail. Conda's packages are left to conda, whose own metadata counts for them.
func (c requirementCheck) checkRequirements() {
	if c.env.Version == "" {
		return
	}
	for _, d := range c.env.Dists {
		needs := slices.DeleteFunc(slices.Clone(c.graph.Of(d)), func(need inspect.Need) bool {
			return c.unmet(need) == "" || need.Holder != d || d.Installer() == "conda" || c.dropped(d, need.Name)
		})
		if len(needs) > 0 {
			c.reportUnmet(d, needs)
		}
	}
}

func (c requirementCheck) reportUnmet(d *inspect.Dist, needs []inspect.Need) {
	var failed, requirements []string
	switch {
	case d.Overlaid: // installing a wheel brings what it requires
	case c.wanted(d):
		c.lacking, failed = append(c.lacking, needs...), wantedCheck(c).failedImports(d, needs)
	case !c.madeByUs():
		c.lacking = append(c.lacking, slices.DeleteFunc(slices.Clone(needs), func(need inspect.Need) bool { return c.env.Dist(need.Name) != nil })...)
	}
	i := &issue{cause: finding.DependencyMismatch, severity: finding.Warning, dist: d, file: d.Info}
	for _, need := range needs {
		if c.alreadyBlamed(need) {
			c.adopt(need)
			if len(failed) == 0 {
				continue
			}
		}
		if c.isOwnPart(need) {
			i.severity = finding.Error
		}
		i.evidence = append(i.evidence, fmt.Sprintf("%s requires %s, %s", d.Name, need.Requirement, c.unmet(need)))
		requirements = union(requirements, c.cure(need))
	}
	switch len(i.evidence) {
	case 0:
		return
	case 1:
		i.reason, i.evidence = d.String()+strings.TrimPrefix(i.evidence[0], d.Name), nil
		if required := c.env.Dist(needs[0].Name); len(needs) == 1 && c.isFramework(required) {
			i.framework = required.Name
		}
	default:
		i.reason = d.String() + " has requirements that are not met"
	}
	if len(failed) > 0 {
		i.severity, i.reason, i.evidence = finding.Error, i.reason+", so its import fails", append(failed, i.evidence...)
	}
	i.fix = finding.Advise("no release suits all the packages that require it; use separate environments, or other releases of those")
	if len(requirements) > 0 {
		i.fix = finding.Do(finding.Install, requirements...)
		i.fix.Always = !c.madeByUs() // there, it was left out on purpose
	}
	c.add(i)
}

// unmet returns how the environment fails a requirement, or "".
func (c requirementCheck) unmet(need inspect.Need) string {
	installed := c.env.Dist(need.Name)
	if family := c.m.Family(need.Name); installed == nil && family != nil && c.frameworkNamed(family.Name) != nil {
		installed = c.frameworkNamed(family.Name).dist // the same module under another name
	}
	if installed == nil {
		if c.standsIn(need.Name) {
			return ""
		}
		return "which is not installed"
	}
	if v, err := version.Parse(installed.Version); err == nil && !need.Spec.Contains(v) && installed != need.Holder {
		return "and " + installed.Version + " is installed"
	}
	return ""
}

// standsIn reports whether a distribution is installed that has the same files as an absent one.
func (c requirementCheck) standsIn(name string) bool {
	return !c.layouts.IsCUDAWheel(name) && slices.ContainsFunc(c.m.Platform().SameFiles, func(same compat.SameFiles) bool {
		return slices.Contains(same.Distributions, name) && slices.ContainsFunc(same.Distributions, func(other string) bool { return c.env.Dist(other) != nil })
	})
}

// cure returns the requirements that meet a need and break no other.
func (c requirementCheck) cure(need inspect.Need) []string {
	all, ofWanted := c.together(need.Name, false), c.together(need.Name, true)
	switch installed := c.env.Dist(need.Name); {
	case c.misplaced(need.Holder) && !c.together(need.Holder.Name, true).Spec.IsEmpty():
		return []string{c.together(need.Holder.Name, true).String()}
	case need.URL != "":
		return []string{need.String()}
	case !all.Spec.IsEmpty() && !c.misplaced(need.Holder):
		return []string{all.String()}
	case c.wanted(need.Holder) && !ofWanted.Spec.IsEmpty():
		return []string{ofWanted.String()}
	case !c.wanted(need.Holder) && installed != nil && !need.Holder.Foreign(): // it is the holder that must give way
		holder := c.together(need.Holder.Name, false)
		other, _ := version.ParseSpec("!=" + need.Holder.Version)
		holder.Spec = append(holder.Spec, other...)
		if !holder.Spec.IsEmpty() {
			return []string{holder.String(), installed.Name + "==" + installed.Version}
		}
	}
	return nil
}

// together joins the requirements on a name: all, or those of the wanted packages.
func (c *scene) together(name string, onlyWanted bool) version.Requirement {
	r := version.Requirement{Name: name}
	for _, need := range c.binding(name) {
		if !onlyWanted || c.wanted(need.Holder) {
			r.Spec, r.Extras = append(r.Spec, need.Spec...), union(r.Extras, need.Extras)
		}
	}
	r.Spec = r.Spec.Simplify()
	return r
}

// alreadyBlamed reports whether the matrix has told that a package and what it requires do not fit.
func (c requirementCheck) alreadyBlamed(need inspect.Need) bool {
	return slices.ContainsFunc(c.told, func(s finding.Subject) bool { return s.Involves(need.Holder.Name) && s.Involves(need.Name) })
}

// adopt makes the matrix's findings on an unmet requirement count as that would.
func (c requirementCheck) adopt(need inspect.Need) {
	for n := range c.report.Findings {
		if f := &c.report.Findings[n]; f.Subject.Involves(need.Holder.Name) && f.Subject.Involves(need.Name) {
			f.Fix.Always = !c.madeByUs()
			if c.isOwnPart(need) {
				f.Severity = finding.Error
			}
		}
	}
}

// isOwnPart reports a framework's requirement on the installed package that holds its
// binaries. That cannot be forced, since the import checks it.
func (c requirementCheck) isOwnPart(need inspect.Need) bool {
	return slices.ContainsFunc(c.frameworks, func(fw *framework) bool {
		return fw.dist == need.Holder && slices.Contains(fw.parts, c.env.Dist(need.Name))
	})
}

// dropped reports a requirement that the matrix says not to follow.
func (c *scene) dropped(d *inspect.Dist, required string) bool {
	family := c.m.Family(d.Name)
	return family != nil && slices.ContainsFunc(c.m.Rules(family.Name), func(r compat.Rule) bool {
		return slices.Contains(r.Drop, required) && version.In(d.Version, r.Versions)
	})
}
