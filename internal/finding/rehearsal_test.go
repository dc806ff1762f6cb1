package finding

import (
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
)

func TestRemovalIsRehearsed(t *testing.T) {
	const download = `python -m pip download -d "$(mktemp -d)" `
	swap := Do(Remove, "a", "b").Then(Do(Install, "b==1"))
	for _, c := range []struct {
		tool Tool
		fix  Fix
		want string // what comes before the removal
	}{
		{Tool{}, swap, download + "--no-deps b==1 && "},
		{Tool{Installer: UV, Python: "py"}, swap, "uv pip install --python py --dry-run --reinstall-package b b==1 && "},
		{Tool{Installer: Poetry}, swap, "poetry add --dry-run b==1 && "},
		{Tool{}, Do(Remove, "a").Then(Do(Reinstall, "c==1")), download + "--no-deps c==1 && "},
		{Tool{}, Do(Remove, "a").Then(Do(Install, "-U", "c")).Then(Do(InstallAlone, "ops")), download + "c && "},
		{Tool{}, Do(Remove, "a"), ""},
	} {
		c.fix.Tool = c.tool
		if got, removal := c.fix.String(), c.tool.Commands(c.fix.Steps[0])[0]; !strings.HasPrefix(got, c.want+removal) {
			t.Errorf("got %q, want %q before the removal", got, c.want)
		}
	}
}

func TestAFailedInstallRemovesNothing(t *testing.T) {
	dir := t.TempDir()
	python := filepath.Join(dir, "python")
	if err := os.WriteFile(python, []byte("#!/bin/sh\necho $3\n[ $3 = uninstall ]\n"), 0o700); err != nil {
		t.Fatal(err)
	}
	steps := Do(Remove, "a").Then(Do(Install, "b")).Then(Do(Run, "echo last")).Steps
	pasted := exec.Command("sh", "-c", strings.Join(Tool{Python: python}.Script(steps), "\n"))
	pasted.Env = append(os.Environ(), "TMPDIR="+dir)
	if out, err := pasted.Output(); string(out) != "download\nlast\n" {
		t.Errorf("ran %q, %v", out, err)
	}
}
