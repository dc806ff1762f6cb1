package check

import (
	"errors"
	"fmt"
	"io/fs"
	"slices"
	"sync"

	"envsolve/internal/check/inspect"
	"envsolve/internal/compat"
	"envsolve/internal/elf/linker"
	"envsolve/internal/finding"
	"envsolve/internal/resolve"
)

// A job is the check of one scene. Each kind of check is a type of its own, and
// those that load a library share one replay.
type job struct {
	*scene
	*ledger
	loads *replay
}

func newJob(m *compat.Matrix, o Options, env *inspect.Env, t *targets) (job, error) {
	s, err := newScene(m, o, env, t)
	l := &ledger{verbose: o.Verbose}
	return job{s, l, &replay{scene: s, ledger: l, explained: map[*linker.Object]bool{}, nearest: map[string]finding.Symbol{}}}, err
}

// checkEnvironment judges all that is installed.
func (c job) checkEnvironment() {
	system, cuda := systemCheck{c}, cudaCheck{c, map[string][]string{}}
	c.found("environment", string(c.env.Kind), c.env.Prefix)
	c.found("python", c.env.Version, c.env.Python)
	system.checkFinished()
	system.checkSystem()
	fileCheck{c}.checkFiles()
	for _, fw := range c.frameworks {
		duplicateCheck{c}.checkDuplicates(fw)
		frameworkCheck{c}.checkFramework(fw)
		cuda.checkCUDA(fw)
	}
	packageCheck{c}.checkPackages()
	system.checkDriver()
	cuda.listCUDA()
	system.checkCompilers()
}

// finish returns the report. judged says whether the matrix knew any part.
func (c job) finish(judged bool) *finding.Report {
	if _, err := c.loader.Cache(); err != nil {
		c.env.Problems = append(c.env.Problems, err)
	}
	for _, err := range c.env.Problems {
		c.unreadable(err)
	}
	var findings []finding.Finding
	repairs := map[string]*resolve.Repair{}
	for _, i := range c.issues {
		c.solve(i, repairs)
		findings = append(findings, c.finding(i))
	}
	c.report.Findings = append(findings, c.report.Findings...)
	tool := sync.OnceValue(c.tool)
	for i, f := range c.report.Findings {
		if f.Cause != finding.CUDAMismatch && f.Cause != finding.CuDNNMismatch {
			c.report.Findings[i].Fix = c.withoutCUDA(f.Fix)
		}
		c.report.Findings[i].Fix.Tool = tool()
	}
	c.report.Status = finding.Unknown
	if judged || c.checked > 0 {
		c.report.Status = finding.Consistent
	}
	wantedCheck{c}.qualifyVerdict()
	if c.checked > 0 {
		c.found("libraries", fmt.Sprintf("%d followed down to their symbols", c.checked), "")
	}
	return &c.report
}

func (c job) unreadable(err error) {
	i := &issue{cause: finding.Unreadable, severity: finding.Warning, reason: err.Error(),
		fix: finding.Advise("repair or remove it; until then, what it holds is not judged")}
	if e, ok := errors.AsType[*fs.PathError](err); ok {
		i.reason, i.file = fmt.Sprintf("%s cannot be read: %v", e.Path, e.Err), e.Path
	}
	c.add(i)
}

// listUnfollowed names the packages with compiled code of which none was loaded.
func (c job) listUnfollowed() {
	for _, d := range c.env.Dists {
		if len(d.Libraries()) > 0 && !slices.Contains(c.followed, d) && !c.layouts.IsCUDAWheel(d.Name) && !c.isFramework(d) {
			c.report.Unjudged = union(c.report.Unjudged, []string{d.Name})
		}
	}
	switch names := c.list(c.report.Unjudged); {
	case names != "" && c.Deep:
		c.unchecked("the libraries of %s, none of which is a module", names)
	case names != "":
		c.unchecked("the compiled code of %s; --deep follows it", names)
	}
}
