package finding

import (
	"slices"
	"strings"

	"envsolve/internal/sys/shell"
)

// Script returns some steps as lines of shell.
//
// Packages that share files must be removed before one is installed, since an installer
// would otherwise delete the new files with the old. So that an install which cannot
// succeed removes nothing, it is rehearsed first, and all from the rehearsal to the
// last install is one line: the next line of a pasted block runs whatever happened.
func (t Tool) Script(steps []Step) (lines []string) {
	restores := func(s Step) bool { return s.Action == Reinstall || s.Action == Install || s.Action == InstallAlone }
	from := slices.IndexFunc(steps, func(s Step) bool { return s.Action == Remove })
	to := len(steps)
	for to > 0 && !restores(steps[to-1]) {
		to--
	}
	if from < 0 || to <= from {
		return t.lines(steps)
	}
	var removed, rehearsals []string
	installs := slices.ContainsFunc(steps[:from], Step.Installs)
	for _, s := range steps[from:to] {
		switch builds := s.Action == InstallAlone || slices.Contains(s.Args, "--no-build-isolation"); {
		case s.Action == Remove:
			for _, r := range s.requirements() {
				removed = append(removed, r.Name)
			}
		case restores(s) && (!builds || !installs): // a build needs what an earlier step brings
			rehearsals, installs = append(rehearsals, t.rehearse(s, removed)...), installs || s.Installs()
		}
	}
	guarded := strings.Join(append(rehearsals, t.lines(steps[from:to])...), " && ")
	return slices.Concat(t.lines(steps[:from]), []string{guarded}, t.lines(steps[to:]))
}

func (t Tool) lines(steps []Step) (lines []string) {
	for _, s := range steps {
		lines = append(lines, t.Commands(s)...)
	}
	return lines
}

// rehearse returns commands that change nothing, and fail if a step would once the
// removed packages are gone.
func (t Tool) rehearse(s Step, removed []string) (lines []string) {
	conda, python := t.divide(s)
	if len(conda) > 0 {
		lines = append(lines, shell.Join(slices.Concat(t.condaCommand(s.Action), []string{"--download-only"}, conda)...))
	}
	if len(python) == 0 {
		return lines
	}
	named := Step{Action: s.Action, Args: python}.requirements()
	var again []string
	for _, r := range named {
		if slices.Contains(removed, r.Name) {
			again = append(again, "--reinstall-package", r.Name)
		}
	}
	command, args := t.pythonCommand(s), slices.Concat(python, s.Options)
	verb := slices.Index(command, "install")
	switch {
	case t.Installer == UV: // it would not ask the index for what is still installed
		return append(lines, shell.Join(slices.Concat(command, []string{"--dry-run"}, again, args)...))
	case verb < 0: // poetry add
		return append(lines, shell.Join(slices.Concat(command, []string{"--dry-run"}, args)...))
	}
	// pip has --dry-run only since 22.2, and its download ignores what is installed.
	args = slices.DeleteFunc(slices.Concat(command[verb+1:], args), func(arg string) bool {
		return slices.Contains([]string{"--force-reinstall", "--upgrade", "-U"}, arg)
	})
	if len(again) == 2*len(named) && !slices.Contains(args, "--no-deps") { // what they require stays
		args = slices.Insert(args, 0, "--no-deps")
	}
	return append(lines, shell.Join(command[:verb]...)+` download -d "$(mktemp -d)" `+shell.Join(args...))
}
