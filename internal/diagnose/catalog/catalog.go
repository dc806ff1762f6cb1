// Package catalog holds what is known about the lines of a log: the messages of
// frameworks and tools.
package catalog

import (
	"envsolve/internal/diagnose/logscan"
	"envsolve/internal/finding"
)

// A Catalog is the content of the message files. In each list, an earlier entry
// is more specific than a later one.
type Catalog struct {
	Messages []Message `yaml:"messages"`
	Packages []Package `yaml:"packages"`
	Headers  []Header  `yaml:"headers"`
	Syntax   []Syntax  `yaml:"syntax"`
	Programs []Program `yaml:"programs"`
}

// A Header says where the files are that an #include starts with.
type Header struct {
	Prefixes []string `yaml:"prefixes"`
	// Apt is the Debian package that holds them, or else Package the Python one.
	Apt     string `yaml:"apt"`
	Package string `yaml:"package"`
	// Folder is where they then are, as a word of shell, if compilers do not look there.
	Folder string `yaml:"folder"`
}

// A Program is a program or a library of the system, by the names that messages give it.
type Program struct {
	Names []string `yaml:"names"` // in lower case
	Apt   string   `yaml:"apt"`   // one or more packages
	// Run installs it where Debian's is too old.
	Run string `yaml:"run"`
}

// A Role says what a message proves.
type Role string

// The roles. The first three give a finding.
const (
	Proof    Role = ""         // it names a cause
	Symptom  Role = "symptom"  // it names a cause, unless another line explains it
	Hint     Role = "hint"     // it often has this cause, and often none: a warning
	Ordinary Role = "ordinary" // a failure that is not a version problem
	Failure  Role = "failure"  // something failed
	Noise    Role = "noise"    // harmless
	Fact     Role = "fact"     // it only shows a version, or a circumstance
)

// A Message is a family of lines with one meaning.
type Message struct {
	ID    string   `yaml:"id"`
	Match []string `yaml:"match"` // templates, as logscan.Compile takes them
	Role  Role     `yaml:"role"`
	// Reason names the code that judges the captures, in place of Cause, Text and Fix.
	Reason string `yaml:"reason"`

	// NotAfter are words that void a match when they precede it on its line.
	NotAfter []string `yaml:"not_after"`
	// NotBefore is the id of a message that voids it from a later line.
	NotBefore string `yaml:"not_before"`
	// NotInWarning voids a match in the body of a "CMake Warning", which is how
	// CMake misses an optional part.
	NotInWarning bool `yaml:"not_in_warning"`
	// OneLine voids a match that runs over several lines.
	OneLine bool `yaml:"one_line"`
	// Needs are ids and module names, one of which the log must also hold.
	Needs []string `yaml:"needs"`
	// Weak marks the versions that it captures as less sure than a tool's own report.
	Weak bool `yaml:"weak"`
	// Survives is set when the program goes on after printing it.
	Survives bool `yaml:"survives"`
	// NoDriver is set when it shows that the machine has no NVIDIA driver.
	NoDriver bool `yaml:"no_driver"`
	// Follows are the causes that explain it. Any error explains a symptom or a
	// hint that lists none.
	Follows []finding.Cause `yaml:"follows"`

	Cause finding.Cause `yaml:"cause"`
	// Topic names the problem, for a cause that a log can have several of.
	Topic string `yaml:"topic"`
	Text  string `yaml:"text"`
	Fix   string `yaml:"fix"`

	// Solve asks the resolver for the nearest stack, and Must does so under
	// requirements. Without a stack, Must is what the fix installs.
	Solve bool     `yaml:"solve"`
	Must  []string `yaml:"must"`
	// SolveLast puts the solved stack after the message's own commands, which change less.
	SolveLast bool `yaml:"solve_last"`
	// About is the framework that prints it, for a log that names none, and
	// With are further packages of the stack. ForCUDA asks for About's build for a CUDA,
	// and ForGPU for one of its builds for any.
	About   string   `yaml:"about"`
	With    []string `yaml:"with"`
	ForCUDA string   `yaml:"for_cuda"`
	ForGPU  bool     `yaml:"for_gpu"`

	// Cure holds the first commands of the fix, and Or further ways out. They come
	// before Fix, which is then the last.
	Cure `yaml:",inline"`
	Or   []Cure `yaml:"or"`
	// Library is one of NVIDIA's to fetch, when there is no other command.
	Library string `yaml:"library"`

	// Values stand in for captures that the message's Reason needs and its line lacks.
	Values map[string]string `yaml:"values"`

	Source []string `yaml:"source"`

	Patterns []*logscan.Pattern `yaml:"-"`
}

// A Cure is some commands, in their order. One is left out when a name in it has no value.
type Cure struct {
	// If says when they apply, or what must be done before them.
	If string `yaml:"if"`
	// Under leaves them out unless the log shows this framework, or the message of this id.
	Under string `yaml:"under"`

	Remove  []string `yaml:"remove"`
	Install []string `yaml:"install"`
	Conda   []string `yaml:"conda"`
	// Run is a line of shell, so it passes any text through the filter "quote".
	Run string `yaml:"run"`
	// Realign names a package that is to be fitted to its framework.
	Realign string `yaml:"realign"`
	// ForHost lists frameworks that pip can supply whole. The one that the log
	// shows is solved for the machine on which the command runs, and installed.
	ForHost []string `yaml:"for_host"`
	// GCC is the version of a compiler to build with, and Python that of a new environment.
	GCC    string `yaml:"gcc"`
	Python string `yaml:"python"`
}
