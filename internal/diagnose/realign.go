package diagnose

import (
	"cmp"
	"slices"
	"strings"
	"time"

	"envsolve/internal/compat"
	"envsolve/internal/diagnose/evidence"
	"envsolve/internal/finding"
	"envsolve/internal/pypkg/version"
	"envsolve/internal/sys/shell"
)

// This file holds the fixes that fit one part to another. A log seldom shows both
// versions, so they ask the environment when they are run, and guess nothing.

// realign returns the fix that makes a known package fit its framework, or nothing.
// One that is published as source is compiled again. An application brings back the
// framework that it pins, and any other package goes to the release for the installed one.
func (d *reading) realign(name string) finding.Fix {
	name = d.installable(name)
	f := d.m.Family(name)
	switch {
	case name == "" || f != nil && (!f.IsExtension() || len(d.m.Builds(f.Name)) == 0):
		return finding.Fix{}
	case f == nil || d.compiles(f):
		return d.rebuild(name)
	}
	last := d.m.Builds(f.Name)[len(d.m.Builds(f.Name))-1]
	switch {
	case last.Recipe != nil:
		return d.rebuildFromCheckout(f.Name)
	case len(f.Distributions) > 1 || d.isAbandoned(last):
		return finding.Fix{}
	case slices.ContainsFunc(last.Requires, func(r string) bool { return d.isCompiledExtension(version.Name(r)) }) &&
		slices.ContainsFunc(last.Requires, func(r string) bool { return strings.HasPrefix(r, f.Framework+"==") }):
		fix := finding.Do(finding.Install, last.Distribution)
		fix.Advice = "let pip bring back the " + d.m.Family(f.Framework).Label() + " that " + f.Name + " pins"
		return fix
	}
	installed := `"$(python -c 'import ` + f.Framework + ` as m; print(m.__version__)')"`
	request := d.command("--pkg", f.Name) + " --" + d.m.Family(f.Framework).Flag + " " + installed
	return finding.Do(finding.Run, d.solveInto(request)+" && "+finding.Do(finding.Remove, f.Name).String()+" && python -m pip install -r "+solvedFile)
}

func (d *reading) isCompiledExtension(name string) bool {
	f := d.m.Family(name)
	return f != nil && f.IsExtension() && slices.ContainsFunc(d.m.Builds(f.Name), func(b compat.Build) bool { return !b.Pure })
}

// isAbandoned reports a last release that is too old to suit a current framework.
func (d *reading) isAbandoned(last compat.Build) bool {
	today, err := time.Parse(time.DateOnly, d.m.Date())
	return err == nil && last.Released != "" && last.Released < today.AddDate(-2, 0, 0).Format(time.DateOnly)
}

// rebuild returns the fix that compiles a known package again, against what is
// installed. It keeps the release, and asks pip for it if the log does not show it.
func (d *reading) rebuild(name string) finding.Fix {
	names, flags := []string{name}, []string{"--force-reinstall", "--no-cache-dir", "--no-binary", ":all:"}
	if f := d.m.Family(name); f != nil && len(f.Distributions) > 1 {
		names = f.Distributions
	} else if v := d.Facts.Value(evidence.PackagePrefix + name); version.Of(v).Parts() > 2 {
		return finding.Do(finding.InstallAlone, append(flags, name+"=="+d.derive("public", v))...)
	}
	pattern := "^(" + strings.ReplaceAll(strings.Join(names, "|"), "-", ".") + ")==[^+]*" // a local suffix is on no index
	listing := `"$(python -m pip list --format freeze | grep -m1 -ioE ` + shell.Join(pattern) + `)"`
	return finding.Do(finding.Run, finding.Do(finding.InstallAlone, flags...).String()+" "+listing)
}

// forceBuild returns the step that keeps a package's build from downloading the
// very wheel that does not load, or nothing.
func (d *reading) forceBuild(name string) finding.Fix {
	if variable := d.listed(name).ForceBuild; variable != "" {
		return finding.Do(finding.Run, "export "+shell.Join(variable))
	}
	return finding.Fix{}
}

// rebuildUnknown returns the fix for a library of no known package. Its name is
// not taken to an index, so it is built from the user's own copy of the source.
func (d *reading) rebuildUnknown(file string) finding.Fix {
	switch {
	case strings.Contains(file, "/torch_extensions/"):
		return finding.Do(finding.Run, `export TORCH_EXTENSIONS_DIR="$(mktemp -d)"`) // so that it is compiled anew
	case packageOf(file) != "":
		return d.rebuildFromCheckout("the package that holds " + finding.Shorten(file[strings.Index(file, "-packages")+len("-packages/"):]))
	}
	return finding.Fix{Advice: "go to its source folder and delete the old .so and the folder build"}.Then(finding.Do(finding.Run, d.command("compile", ".")))
}

func (d *reading) rebuildFromCheckout(what string) finding.Fix {
	return finding.Fix{Advice: "go to the source of " + what + " and delete the folder build"}.Then(finding.Do(finding.InstallAlone, "--force-reinstall", "--no-cache-dir", "."))
}

// forHost returns the fix that installs the newest build of a framework that the
// user's GPU and driver run. It is for a log that does not show them.
func (d *reading) forHost(family string) finding.Fix {
	args := []string{"--" + d.m.Family(family).Flag, "latest"}
	for _, name := range d.listed(family).MovesWith {
		args = append(args, "--pkg", name)
	}
	return finding.Do(finding.Run, d.solveInto(d.command(append(args, "--host")...))+" && python -m pip install -r "+solvedFile)
}

// solvedFile is where a fix keeps the requirements that it solves when it is run.
const solvedFile = "envsolve-fix.txt"

// solveInto completes a request with the Python in use, and has it written to solvedFile.
func (d *reading) solveInto(request string) string {
	return request + " --python " + cmp.Or(d.observed.Python, `"$(python -V | cut -d' ' -f2)"`) + " --format pip > " + solvedFile
}
