package resolve

import (
	"envsolve/internal/finding"
	"envsolve/internal/stack"
)

// Observed is what was seen in an environment, a file or a log. A part that
// was not seen is left empty, and is unconstrained.
type Observed struct {
	Packages []Package

	Python string
	// CUDA and CuDNN are the versions that the frameworks would load. They do
	// not bind a build that brings its own.
	CUDA, CuDNN string
	// NVCC is the version of the CUDA compiler. Set it only when something is
	// being compiled, since it holds GCC to nvcc's limit.
	NVCC, GCC string
	Driver    string
	GPUs      []string // names, or compute capabilities
	Glibc     string

	// Planned marks a list of what will be installed, such as a requirements
	// file: pitfalls at install time count, and so do missing bounds.
	Planned bool
	// CPUFor names the families of the frameworks that a repair keeps on the CPU.
	CPUFor []string
	// Context is the Request.Context of the stacks that a repair names.
	Context []string
}

// A Package is one observed distribution.
type Package struct {
	Name string
	// Version is an installed version, with its local part, or a series, or a
	// range. It is empty when only the name is known.
	Version string
	// Foreign marks a build that is not the makers' wheel, such as conda's or
	// one from source. The matrix's binary facts then do not apply to it.
	Foreign bool
	// Wanted marks a package that the user came for, which a repair keeps if it can.
	Wanted bool
	// Requires holds its own requirements, when it is installed and pip may replace it.
	Requires []string
	File     string
	Line     int
}

// A Verdict is what the matrix says about an Observed.
type Verdict struct {
	Findings  []finding.Finding // root cause first, each with a solved fix where one exists
	Unchecked []string
	Judged    bool // the matrix knew at least one framework or package
}

// A Repair is the solved stack nearest to an Observed.
type Repair struct {
	Stack *stack.Stack
	// Install holds the requirements that differ from what was observed, and
	// Uninstall the distributions that they replace under another name, or as another variant.
	Install, Uninstall []string
	// Refit names the other packages whose requirements that change breaks,
	// followed by the bounds under which pip is to choose them again.
	Refit []string
	// Fix holds the steps, after the advice for what pip cannot change.
	Fix finding.Fix

	newDriver bool // no stack runs on the observed one
}
