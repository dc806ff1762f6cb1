package diagnose

import (
	"path"
	"slices"
	"strings"

	"envsolve/internal/diagnose/catalog"
	"envsolve/internal/diagnose/evidence"
	"envsolve/internal/finding"
	"envsolve/internal/sys/shell"
)

// missingProgram judges a message that some known program or library is absent.
func (d buildErrors) missingProgram(h *evidence.Hit) {
	name := strings.ToLower(path.Base(h.Values["program"]))
	p := d.program(name)
	if p == nil || isDataFile(h) || d.explained(h) || !d.Marks["failure"] && !d.Marks["exception"] && !strings.Contains(h.Excerpt, "command not found") {
		return
	}
	l := d.add(h, finding.LibraryPath, finding.Shorten(name)+" is not installed, or not on PATH.", "")
	l.fix, l.topic, l.role = installProgram(p), p.Apt, catalog.Symptom
	line := strings.ToLower(h.Excerpt)
	stops := d.Marks["cmake-stopped"] || d.Marks["build-failed"] ||
		slices.ContainsFunc([]string{"error", "exception", "command not found", ": not found", "no such file"}, func(words string) bool { return strings.Contains(line, words) })
	l.survives = strings.Contains(line, "warn") || !stops
}

// isDataFile reports a missing file or folder that only shares a program's name.
func isDataFile(h *evidence.Hit) bool {
	folder, name := path.Split(h.Values["program"])
	if strings.Contains(name, ".so") {
		return false
	}
	opened := strings.Contains(h.Excerpt, "[Errno 2] No such file") && h.Frame != "" && !slices.Contains([]string{"subprocess.py", "os.py", "setup.py"}, path.Base(h.Frame))
	return opened || folder != "" && path.Base(folder) != "bin"
}

func (k *knowledge) program(name string) *catalog.Program {
	if at := slices.IndexFunc(k.catalog.Programs, func(p catalog.Program) bool { return slices.Contains(p.Names, name) }); at >= 0 {
		return &k.catalog.Programs[at]
	}
	return nil
}

func installProgram(p *catalog.Program) (fix finding.Fix) {
	if p.Run != "" {
		fix = finding.Do(finding.Run, p.Run)
	}
	return fix.Else(finding.Do(finding.Run, "apt-get install -y "+shell.Join(strings.Fields(p.Apt)...)))
}
