// Package check says whether what is installed will work, why not, and the
// smallest fix. It runs no code from what it checks.
//
// Package inspect reads the environment and package linker replays its imports.
// What the loader would refuse goes to finding.Judge. What only the matrix knows
// comes from the resolver, which also solves the fixes.
package check

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"path"
	"slices"
	"strings"

	"envsolve/internal/check/inspect"
	"envsolve/internal/compat"
	"envsolve/internal/finding"
	"envsolve/internal/online"
	"envsolve/internal/project/reqfile"
	"envsolve/internal/resolve"
	"envsolve/internal/sys/rootfs"
)

// Options say what to check, and for which machine.
type Options struct {
	// Targets are environments, libraries, programs, wheels and files that list
	// packages. With none, the active environment is checked.
	Targets []string
	// Env is the environment to hold libraries, programs and wheels against.
	Env string
	// Root is the folder that holds the system to check; empty for this one.
	// Environments are then named by their paths inside it.
	Root string
	// Vars are the environment variables, as they are inside Root.
	Vars inspect.Vars

	// Driver and GPUs describe the machine. Here says that they were read from
	// the running system that is being checked.
	Driver string
	GPUs   []string
	Here   bool
	// ReadMachine, if set, gives Driver and GPUs once they are needed. Asking
	// the driver can take longer than all the rest.
	ReadMachine func() (driver string, gpus []string)
	// Input is read for the target "-".
	Input io.Reader
	// Resolve, if set, asks the package index what a file would install under a Python.
	Resolve func(f *reqfile.File, python string) (*online.Set, error)
	// Python is the series under which a file that names none is read.
	Python string
	// Context holds the flags that a suggested command must repeat, such as --matrix.
	Context []string

	CPU     bool // the GPU is not wanted
	NVCC    bool // CUDA code will be compiled
	Deep    bool // follow every extension module
	Verbose bool // explain every symbol, and every consequence of a cause
}

// onCPU returns the frameworks that the options keep off the GPU.
func (o Options) onCPU(m *compat.Matrix) (families []string) {
	for _, f := range m.Families() {
		if o.CPU && f.IsFramework() {
			families = append(families, f.Name)
		}
	}
	return families
}

// A Result is a report, with the environments that it covers.
type Result struct {
	finding.Report
	Environments []Environment
}

// An Environment is what is needed to run code in one that was checked.
type Environment struct {
	Python   string
	Vars     inspect.Vars
	Observed resolve.Observed
}

// Run checks the targets. An error means that one could not be read at all.
func Run(m *compat.Matrix, o Options) (*Result, error) {
	t, err := classify(o)
	defer t.close()
	if err != nil {
		return nil, err
	}
	result := &Result{Report: finding.Report{Status: finding.Unknown}}
	for _, file := range t.files {
		report, err := checkFile(m, o, file)
		if err != nil {
			return nil, err
		}
		result.merge(report)
		result.Inventory = report.Inventory
	}
	if len(t.envs) == 0 && (len(t.files) == 0 || t.hasBinaries()) {
		t.envs = []string{""}
	}
	for _, at := range t.envs {
		if err := result.addEnvironment(m, o, t, at); err != nil {
			return nil, err
		}
	}
	result.conclude()
	if len(result.Environments)+len(t.files) == 1 && result.Inventory.Versions != nil {
		result.Plan(result.Inventory)
	}
	if len(t.files) == 0 && !o.Verbose {
		result.foldConsequences(m)
	}
	return result, nil
}

// addEnvironment checks the environment at a path, or the active one for "".
func (r *Result) addEnvironment(m *compat.Matrix, o Options, t *targets, at string) error {
	env, others, err := openEnvironment(m, t.root, at, o)
	if err != nil {
		return err
	}
	if env.Prefix == "" && !t.hasBinaries() && o.Root == "" {
		return errors.New("no Python environment is active; name one, or a file to check")
	}
	c, err := newJob(m, o, env, t)
	if err != nil {
		return err
	}
	defer c.loader.Close()
	// An environment that merely happens to be active is left out of the
	// answer about binaries that do not use its frameworks.
	if used := c.usedFamilies(t); at == "" && t.hasBinaries() && !slices.ContainsFunc(used, c.hasFramework) {
		return r.addBinaries(m, o, t, env, len(used) > 0)
	}
	for _, other := range others {
		c.unchecked("the environment %s; name it to check it", other)
	}
	c.checkEnvironment()
	targetCheck{c}.checkTargets(t, at == "")
	judged := matrixCheck{c}.consultMatrix()
	numpyCheck{c}.checkNumPy()
	requirementCheck{c}.checkRequirements()
	c.listUnfollowed()
	r.merge(c.finish(judged))
	r.Inventory = c.inventory()
	r.Environments = append(r.Environments, Environment{env.Python, env.Vars, c.observed()})
	return nil
}

// addBinaries checks binaries and wheels against the system alone. The active
// Python serves those that use no framework.
func (r *Result) addBinaries(m *compat.Matrix, o Options, t *targets, active *inspect.Env, useFramework bool) error {
	env := inspect.Bare(t.root, o.Vars)
	if !useFramework {
		env.Python, env.Version = active.Python, active.Version
	}
	c, err := newJob(m, o, env, t)
	if err != nil {
		return err
	}
	defer c.loader.Close()
	systemCheck{c}.checkSystem()
	targetCheck{c}.checkTargets(t, true)
	r.merge(c.finish(false))
	return nil
}

func (c targetCheck) checkTargets(t *targets, alone bool) {
	for _, w := range t.wheels {
		c.checkWheel(w, alone)
	}
	for _, binary := range t.binaries {
		c.checkNamed(binary, alone)
	}
}

// openEnvironment returns the environment at a path. Without one it takes the
// active one, or in a root the first that holds a framework, and names the rest.
func openEnvironment(m *compat.Matrix, root *rootfs.Root, at string, o Options) (env *inspect.Env, others []string, err error) {
	if at == "" && o.Root == "" {
		at = inspect.Active(root, o.Vars)
	}
	if at != "" {
		env, err = inspect.Open(root, at, o.Vars)
		return env, nil, err
	}
	env = inspect.Bare(root, o.Vars)
	if o.Root == "" {
		return env, nil, nil
	}
	var seen []string
	for _, candidate := range inspect.Candidates(root, o.Vars) {
		e, err := inspect.Open(root, candidate, o.Vars)
		if err != nil {
			continue
		}
		at := slices.IndexFunc(e.Dists, func(d *inspect.Dist) bool { return m.Family(d.Name) != nil })
		switch {
		case at >= 0 && len(seen) == 0, at < 0 && env.Prefix == "":
			env = e
		case at >= 0 && !slices.Contains(seen, e.Dists[at].Info):
			others = append(others, candidate)
		}
		if at >= 0 {
			seen = append(seen, e.Dists[at].Info)
		}
	}
	return env, others, nil
}

// usedFamilies returns the frameworks that the named binaries and wheels use.
func (c *scene) usedFamilies(t *targets) []string {
	var families []string
	libraries := slices.Clone(t.binaries)
	for _, w := range t.wheels {
		libraries = append(libraries, w.dist.Libraries()...)
		if family := c.m.Family(w.dist.Name); family != nil {
			families = append(families, cmp.Or(family.Framework, family.Name))
		}
	}
	for _, library := range libraries {
		if f, err := c.loader.File(library); err == nil {
			families = append(families, c.usedFamily(f))
		}
	}
	return slices.DeleteFunc(families, func(family string) bool { return family == "" })
}

func (c *scene) hasFramework(family string) bool { return c.frameworkNamed(family) != nil }

func (r *Result) merge(other *finding.Report) {
	r.Found = append(r.Found, other.Found...)
	r.Findings = append(r.Findings, other.Findings...)
	r.Unchecked = union(r.Unchecked, other.Unchecked)
	r.Unjudged = union(r.Unjudged, other.Unjudged)
	r.Summary = strings.Trim(r.Summary+"; "+other.Summary, "; ")
	if other.Status != finding.Unknown {
		r.Status = other.Status
	}
}

// Add adds findings that were made by other means.
func (r *Result) Add(findings ...finding.Finding) {
	r.Findings = append(r.Findings, findings...)
	r.conclude()
}

// conclude orders the findings and gives the verdict. Within a severity they
// keep the order in which an import meets them, which puts causes first. Those
// that another framework may cure come last.
func (r *Result) conclude() {
	slices.SortStableFunc(r.Findings, func(a, b finding.Finding) int {
		return cmp.Or(a.Severity.Rank()-b.Severity.Rank(), boolRank(a.Fix.Unless != "")-boolRank(b.Fix.Unless != ""))
	})
	if r.Has(finding.Error) {
		r.Status = finding.Inconsistent
	} else if r.Status == finding.Unknown && r.Summary == "" {
		r.Summary = "nothing was found that can be judged"
	}
}

func errNotATarget(name string) error {
	return fmt.Errorf("%s: not an environment, a library, a wheel or a list of packages; see envsolve check --help", path.Clean(name))
}
