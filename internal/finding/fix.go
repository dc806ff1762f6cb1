package finding

import (
	"slices"
	"strings"

	"envsolve/internal/pypkg/version"
)

// A Fix is what cures a finding: what a person must do, then commands to paste.
type Fix struct {
	Advice string
	Steps  []Step
	// Or is another way out.
	Or *Fix
	// Needs are requirements that a solved fix must meet, such as the framework
	// series that export a missing symbol.
	Needs []string
	// Always puts the steps into the repair even if the finding is only a warning.
	Always bool
	// Unless names a distribution. A repair that changes its release does not need the fix.
	Unless string
	// Tool is the installer in whose words the steps are written.
	Tool Tool
}

// An Action is what a Step does.
type Action int

// The actions, in the order in which a repair takes them.
const (
	Remove       Action = iota // uninstall
	Reinstall                  // write the files of installed releases again
	Conda                      // install from conda-forge what is no Python package
	Install                    // with what they require
	InstallAlone               // without what they require, building against what is there
	Refit                      // choose again the packages that an Install leaves unmet
	Run                        // a line of shell, in Args[0]
)

// A Step is one command.
type Step struct {
	Action  Action
	Args    []string // requirements, or names to remove
	Options []string // the indexes to look in, as pip takes them
	By      Manager
}

// A Manager carries out a step. It is named only where conda and pip both claim a package.
type Manager int

// The managers.
const (
	ByOwner Manager = iota // the one that installed each package
	ByPip                  // the Tool's Installer
	ByConda                // Args hold conda's names
)

// Installs reports whether a step chooses releases of Python packages.
func (s Step) Installs() bool {
	return s.Action == Install || s.Action == InstallAlone || s.Action == Refit
}

// Literal reports a step that cannot be joined to another, or rewritten: a line
// of shell, or one with flags among its requirements.
func (s Step) Literal() bool {
	return s.Action == Run || slices.ContainsFunc(s.Args, func(arg string) bool { return strings.HasPrefix(arg, "-") })
}

// requirements returns the Python packages that a step names.
func (s Step) requirements() (all []version.Requirement) {
	for _, arg := range s.Args {
		if r, err := version.ParseRequirement(arg); err == nil && s.Action != Run && s.Action != Conda {
			all = append(all, r)
		}
	}
	return all
}

// Advise returns a Fix that is only words.
func Advise(text string) Fix { return Fix{Advice: text} }

// Do returns a Fix of one step.
func Do(action Action, args ...string) Fix { return Fix{Steps: []Step{{Action: action, Args: args}}} }

// By returns f with all its steps given to one manager.
func (f Fix) By(m Manager) Fix {
	f.Steps = slices.Clone(f.Steps)
	for i := range f.Steps {
		f.Steps[i].By = m
	}
	return f
}

// Then returns f, followed by the steps of next.
func (f Fix) Then(next Fix) Fix {
	f.Steps = slices.Concat(f.Steps, next.Steps)
	return f
}

// Else returns f with another way out, or just that way if f is empty.
func (f Fix) Else(other Fix) Fix {
	switch {
	case f.IsZero():
		return other
	case f.Or != nil:
		other = f.Or.Else(other)
	case other.IsZero():
		return f
	}
	f.Or = &other
	return f
}

// IsZero reports whether f says nothing.
func (f Fix) IsZero() bool { return f.Advice == "" && len(f.Steps) == 0 }

// String words f. Its steps are one line of shell, and each other way starts a line.
func (f Fix) String() string {
	text := strings.Join(f.Tool.Script(f.Steps), " && ")
	if f.Advice != "" && text != "" {
		text = ", then run " + text
	}
	if f.Or != nil {
		other := *f.Or
		other.Tool = f.Tool
		text += "\nor: " + other.String()
	}
	return f.Advice + text
}

// MarshalText makes a Fix a string in JSON.
func (f Fix) MarshalText() ([]byte, error) { return []byte(f.String()), nil }
