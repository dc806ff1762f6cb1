package install

import (
	"cmp"
	"context"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"envsolve/internal/emit"
	"envsolve/internal/pypkg/uv"
	"envsolve/internal/pypkg/version"
	"envsolve/internal/stack"
	"envsolve/internal/sys/subprocess"
)

func (j *job) usesUV() bool {
	return j.UV != nil && version.Compare(j.plan.Stack.Python, uv.OldestPython) >= 0
}

// day returns the day that packages and build tools are held to, or nothing.
func (j *job) day() string { return cmp.Or(j.plan.AsOf, j.plan.Stack.Request.Day()) }

func (j *job) installPython(ctx context.Context) error {
	if j.Local != nil {
		command := []string{Python(j.dir), "-m", "pip", "--isolated", "install", "--no-index", "--no-deps", "--no-compile", "--no-cache-dir"}
		defer j.dropStaleHook()
		return j.run(ctx, "installing the Python packages", append(command, j.Local.Wheels...), j.environ())
	}
	installer, err := j.pythonInstaller(ctx)
	if err != nil {
		return err
	}
	// A project's own ops are left to Options.After, since their failure undoes nothing.
	steps := slices.DeleteFunc(slices.Clone(j.plan.Steps), func(s stack.Step) bool { return s.InSource })
	for i, s := range steps {
		if len(s.Command) > 0 {
			if err := j.compile(ctx, s); err != nil {
				return err
			}
			continue
		}
		step := "installing the Python packages"
		if len(steps) > 1 {
			step += fmt.Sprintf(" (%d of %d)", i+1, len(steps))
		}
		s.NoDeps = s.NoDeps || j.isResolved(s)
		file := fmt.Sprintf("%s/requirements-%d.txt", filesDir, i+1)
		if err := j.write(file, strings.Join(emit.Lines(j.plan, s), "\n")+"\n"); err != nil {
			return stepError(step, err, "")
		}
		env := j.environ()
		for _, v := range s.Env {
			env = append(env, v.Name+"="+v.Value)
		}
		if err := j.run(ctx, step, slices.Concat(installer, emit.PipFlags(s), []string{"-r", filepath.Join(j.dir, file)}), env); err != nil {
			return err
		}
		j.dropStaleHook()
	}
	return nil
}

// isResolved reports whether a step is just the set of an online solve, which the
// installer then need not resolve again.
func (j *job) isResolved(s stack.Step) bool {
	r := j.plan.Stack.Resolution
	return r != nil && !slices.ContainsFunc(s.Packages, func(pin stack.Pin) bool {
		return r.Packages[version.Canonical(version.Name(pin.Requirement))] == ""
	})
}

func (j *job) dropStaleHook() {
	if file, unless := j.plan.StaleHook(); file != "" {
		if _, err := os.Stat(filepath.Join(j.dir, unless)); err != nil {
			_ = os.Remove(filepath.Join(j.dir, file)) // it is seldom there
		}
	}
}

// pythonInstaller returns the start of a command that installs into the prefix.
func (j *job) pythonInstaller(ctx context.Context) ([]string, error) {
	day, undated := j.day(), j.plan.Undated
	if j.usesUV() {
		// An empty file of settings ends uv's search for a project's.
		err := os.WriteFile(filepath.Join(j.tmp.Path, "uv.toml"), nil, 0o666)
		return slices.Concat(j.uvInstall(), uv.DateFlags(day, undated...), []string{"--python", Python(j.dir)}), stepErrorIf("starting uv", err)
	}
	pip := []string{Python(j.dir), "-m", "pip", "install"}
	if day == "" {
		return pip, nil
	}
	const flag = "--uploaded-prior-to"
	help := subprocess.Command(ctx, pip[0], append(pip[1:], "--help")...)
	help.Env, help.Dir = j.environ(), j.tmp.Path
	// pip can exempt no package, and refuses an index without dates.
	if text, _ := help.Output(); strings.Contains(string(text), flag) && len(undated) == 0 {
		return append(pip, flag, day+"T23:59:59Z"), nil
	}
	j.say("warning: pip cannot be held to %s here, so what is not pinned, such as the tools that build a source archive, may be newer", day)
	return pip, nil
}

func (j *job) uvInstall() []string {
	// pip takes the best version from any index, and the plan is made for that.
	return slices.Concat([]string{j.UV.Path, "pip", "install", "--index-strategy", "unsafe-best-match"}, j.UV.Flags)
}

// fetchWheelsMeanwhile has uv fill its cache while the prefix has no Python yet.
// It only saves time: whatever goes wrong, the install itself meets and reports.
func (j *job) fetchWheelsMeanwhile(ctx context.Context) (wait func()) {
	ctx, j.stopFetching = context.WithCancel(ctx)
	done := make(chan struct{})
	go func() {
		defer close(done)
		if j.usesUV() {
			_ = j.fetchWheels(ctx, j.plan.Steps[0].Packages)
		}
	}()
	return func() {
		select {
		case <-done:
		default:
			if ctx.Err() == nil && j.usesUV() {
				j.say("fetching the wheels")
			}
			<-done
		}
		j.stopFetching()
	}
}

func (j *job) fetchWheels(ctx context.Context, pins []stack.Pin) error {
	// Without Conda it cannot start fetching a Python of its own.
	client := &uv.Client{Options: uv.Options{Progress: j.UV.Progress}, Path: j.UV.Path, Env: j.baseEnviron(), Flags: j.UV.Flags}
	q := uv.Question{Index: uv.Index(j.plan.Index), Python: j.plan.Stack.Python, Glibc: j.plan.Target.Glibc, NoDeps: true}
	q.AsOf, q.Undated = j.day(), j.plan.Undated
	for _, pin := range pins {
		if !strings.Contains(pin.Requirement, "://") {
			q.Requirements, q.Leaves = append(q.Requirements, pin.Requirement), append(q.Leaves, version.Name(pin.Requirement))
		}
	}
	packages, err := client.Resolve(ctx, q)
	if err != nil {
		return err
	}
	lines := emit.IndexOptions(j.plan.Index)
	for _, p := range packages {
		if len(p.Wheels) > 0 { // a source archive is built with the prefix's own Python
			lines = append(lines, p.Pin())
		}
	}
	args := append(j.uvInstall(), "--no-deps", "--only-binary", ":all:", "--python-version", q.PythonVersion(),
		"--target", filepath.Join(j.tmp.Path, "fetched"), "--link-mode", "symlink", "-r", "-")
	cmd := subprocess.Command(ctx, args[0], args[1:]...)
	cmd.Env, cmd.Dir, cmd.Stdin = client.Env, j.tmp.Path, strings.NewReader(strings.Join(lines, "\n"))
	return cmd.Run()
}
