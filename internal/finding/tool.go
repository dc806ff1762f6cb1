package finding

import (
	"cmp"
	"slices"
	"strings"

	"envsolve/internal/pypkg/version"
	"envsolve/internal/sys/shell"
)

// An Installer is a program that installs Python packages.
type Installer int

// The installers.
const (
	Pip Installer = iota
	UV
	Poetry
)

// A Tool is how one environment is changed. The zero Tool is the active Python's pip.
type Tool struct {
	Installer      Installer
	Python, Prefix string
	// Conda is the program that made a conda environment. CondaName returns the
	// name under which it installed a distribution, or "" if it did not.
	Conda     string
	CondaName func(distribution string) string
	// Copies counts the installs of a distribution that are not conda's. Nil stands for one.
	Copies func(distribution string) int
}

// Commands returns a step as lines that act on the environment from any shell.
// What conda installed is left to conda.
func (t Tool) Commands(s Step) (lines []string) {
	if s.Action == Run {
		return s.Args[:1]
	}
	if s.Action == Refit && t.Installer == Poetry && len(s.Options) == 0 { // each "poetry add" chooses all again
		return nil
	}
	conda, python := t.divide(s)
	if len(conda) > 0 {
		lines = append(lines, shell.Join(append(t.condaCommand(s.Action), conda...)...))
	}
	for round := 1; len(python) > 0; round++ {
		lines = append(lines, shell.Join(slices.Concat(t.pythonCommand(s), python, s.Options)...))
		if s.Action != Remove || t.Copies == nil || t.Installer == UV {
			break
		}
		python = slices.DeleteFunc(python, func(name string) bool { return t.Copies(name) <= round }) // pip removes one copy at a time
	}
	return lines
}

// divide returns the arguments of a step that go to conda, under its names, and those for the Installer.
func (t Tool) divide(s Step) (conda, python []string) {
	for _, arg := range s.Args {
		r, _ := version.ParseRequirement(arg) // one that is none has no name
		switch name := t.ForConda(s, r.Name); {
		case s.Action == Conda || s.By == ByConda:
			conda = append(conda, arg)
		case name == "":
			python = append(python, arg)
		default:
			conda = append(conda, name+withoutLocal(r.Spec))
			if s.Action == Remove && t.Copies != nil && t.Copies(r.Name) > 0 {
				python = append(python, arg)
			}
		}
	}
	return conda, python
}

// ForConda returns the name under which a step leaves a distribution to conda, or "".
func (t Tool) ForConda(s Step, distribution string) string {
	if t.CondaName == nil || s.Literal() || s.By == ByPip {
		return ""
	}
	return t.CondaName(distribution)
}

func withoutLocal(spec version.Spec) string {
	text, _, _ := strings.Cut(spec.String(), "+")
	return text
}

func (t Tool) condaCommand(action Action) []string {
	words := []string{cmp.Or(t.Conda, "conda"), "install", "-c", "conda-forge"}
	switch action {
	case Remove:
		words = []string{words[0], "remove", "--force"}
	case Reinstall:
		words = append(words, "--force-reinstall")
	}
	if t.Prefix != "" {
		words = append(words, "-p", t.Prefix)
	}
	return words
}

func (t Tool) pythonCommand(s Step) []string {
	verb, flags := "install", map[Action][]string{
		InstallAlone: {"--no-deps", "--no-build-isolation"}, Reinstall: {"--force-reinstall", "--no-deps"}, Remove: {"-y"},
	}[s.Action]
	if s.Action == Remove {
		verb = "uninstall"
	}
	switch {
	case t.Installer == UV && s.Action == Remove:
		return []string{"uv", "pip", verb, "--python", t.Python}
	case t.Installer == UV && slices.Contains(s.Options, "--extra-index-url"): // uv would look no further than the first index that has a name
		return append([]string{"uv", "pip", verb, "--python", t.Python, "--index-strategy", "unsafe-first-match"}, flags...)
	case t.Installer == UV:
		return append([]string{"uv", "pip", verb, "--python", t.Python}, flags...)
	case t.Installer == Poetry && !s.Literal() && len(flags)+len(s.Options) == 0:
		return []string{"poetry", "add"}
	case t.Installer == Poetry: // it has no command that mends files
		return append([]string{"poetry", "run", "pip", verb}, flags...)
	}
	return append([]string{cmp.Or(t.Python, "python"), "-m", "pip", verb}, flags...)
}
