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
}

// A Header says which Debian package holds the files that an #include starts with.
type Header struct {
	Prefixes []string `yaml:"prefixes"`
	Apt      string   `yaml:"apt"`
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
	// About is the framework that prints it, for a log that names none, and
	// With are further packages of the stack. ForCUDA asks for About's build for a CUDA,
	// and ForGPU for one of its builds for any.
	About   string   `yaml:"about"`
	With    []string `yaml:"with"`
	ForCUDA string   `yaml:"for_cuda"`
	ForGPU  bool     `yaml:"for_gpu"`

	// These are the commands of the fix, in their order. They come before Fix,
	// which is then the other way out. One is left out when a name in it has no
	// value. Run is a line of shell, so it passes any text through the filter
	// "quote". Realign names a package that is to be fitted to its framework,
	// and Python the version of a new environment. Library is one of NVIDIA's to
	// fetch, when there is no other command.
	Remove  []string `yaml:"remove"`
	Install []string `yaml:"install"`
	Conda   []string `yaml:"conda"`
	Run     string   `yaml:"run"`
	Realign string   `yaml:"realign"`
	Python  string   `yaml:"python"`
	Library string   `yaml:"library"`

	// Values stand in for captures that the message's Reason needs and its line lacks.
	Values map[string]string `yaml:"values"`

	Source []string `yaml:"source"`

	Patterns []*logscan.Pattern `yaml:"-"`
}
