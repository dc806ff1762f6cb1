package check

import (
	"bytes"
	"errors"
	"io/fs"
	"path"
	"slices"
	"strings"

	"envsolve/internal/check/inspect"
	"envsolve/internal/elf/linker"
	"envsolve/internal/finding"
)

// maxSource is the largest Python file that is searched for a library's name.
const maxSource = 4 << 20

// A packageCheck judges the libraries of the packages beside the frameworks.
type packageCheck struct{ job }

// checkPackages follows the libraries that link a framework, the main GPU
// library of each wanted package, wherever it is held, and with Deep every other extension module.
func (c packageCheck) checkPackages() {
	for _, d := range c.env.Dists {
		if !c.isFramework(d) && c.env.Dist(d.Name) == d && !d.Overlaid {
			c.checkPackage(d, c.Deep)
		}
	}
	if !c.CPU {
		c.checkHeldLibraries()
	}
}

func (c packageCheck) checkPackage(d *inspect.Dist, deep bool) {
	family := c.m.Family(d.Name)
	ops := c.opsOf(d, family != nil || deep)
	if family != nil || len(ops) > 0 {
		c.found(d.Name, d.Version, "")
		c.checkInterpreterTags(d, finding.Error)
	} else {
		c.checkInterpreterTags(d, finding.Warning)
	}
	var subjects []subject
	for _, library := range d.Libraries() {
		s := subject{path: library, dist: d, fw: c.frameworkNamed(ops[library]), role: op}
		switch {
		case ops[library] != "" && s.fw == nil:
			c.unchecked("what %s holds for %s, which is not installed", d, c.m.Family(ops[library]).Label())
			continue
		case ops[library] != "":
		case c.isTruncated(library), family != nil && c.worthLoading(library, func(string, *linker.File) bool { return false }):
		case deep && c.worthLoading(library, c.isExtension):
			s.role = accessory
		default:
			continue
		}
		subjects = append(subjects, s)
	}
	first := len(c.issues)
	alternativeCheck{job: c.job, dist: d, processes: map[*framework]*linker.Process{}}.follow(subjects)
	if len(ops) == 0 && c.wanted(d) && !c.CPU {
		c.checkGPULibrary(d)
	}
	for _, i := range c.issues[first:] {
		c.soften(i, d)
	}
}

func (c *scene) needsCUDA(library string) bool {
	f, err := c.loader.File(library)
	return err == nil && slices.ContainsFunc(f.Needed, c.judge.IsCUDA)
}

func (c *scene) isFramework(d *inspect.Dist) bool {
	return slices.ContainsFunc(c.frameworks, func(fw *framework) bool { return slices.Contains(fw.parts, d) || slices.Contains(fw.claims, d) })
}

// preloadedBy returns the libraries that a package's Python code may open by
// path: its own, and those of the packages that it requires.
func (c *scene) preloadedBy(d *inspect.Dist) (libraries []string) {
	for _, required := range c.graph.Below(d) {
		if required == d || !c.isFramework(required) {
			libraries = append(libraries, required.Libraries()...)
		}
	}
	return libraries
}

func (c *scene) forkFor(fw *framework) *linker.Process {
	if fw == nil {
		return c.python.Fork()
	}
	return fw.process.Fork()
}

// opsOf maps those of a package's libraries that Python opens, rather than
// another of them, to the framework that they link, directly or not.
func (c *scene) opsOf(d *inspect.Dist, bySymbols bool) map[string]string {
	files, families := map[string]*linker.File{}, map[string]string{}
	for _, library := range d.Libraries() {
		if f, err := c.loader.File(library); err == nil && c.forThisPython(library) {
			files[library] = f
			if family := c.linkedFamily(f); family != "" {
				families[library] = family
			} else if bySymbols && c.isExtension(library, f) && c.usedFamily(f) != "" {
				families[library] = c.usedFamily(f)
			}
		}
	}
	ops := map[string]string{}
	for queue := slices.DeleteFunc(slices.Clone(d.Libraries()), func(l string) bool { return families[l] == "" }); len(queue) > 0; queue = queue[1:] {
		library, pulledIn := queue[0], false
		for _, user := range d.Libraries() {
			if f := files[user]; f != nil && user != library && slices.Contains(f.Needed, path.Base(library)) {
				if pulledIn = true; families[user] == "" {
					families[user], queue = families[library], append(queue, user)
				}
			}
		}
		if !pulledIn {
			ops[library] = families[library]
		}
	}
	return ops
}

// worthLoading reports whether a listed library is wanted, or is damaged. One
// that is gone was removed on purpose, as images do to save space.
func (c *scene) worthLoading(library string, wanted func(string, *linker.File) bool) bool {
	f, err := c.loader.File(library)
	if err != nil {
		return !errors.Is(err, fs.ErrNotExist) && !errors.Is(err, linker.ErrForeign) && strings.HasSuffix(library, ".so")
	}
	return c.forThisPython(library) && wanted(library, f)
}

func (c packageCheck) isTruncated(library string) bool {
	_, err := c.loader.File(library)
	return errors.Is(err, linker.ErrTruncated)
}

func (c *scene) isExtension(library string, f *linker.File) bool {
	return f.Defines("PyInit_"+moduleName(library)) || f.Defines("init"+moduleName(library))
}

func moduleName(library string) string {
	name, _, _ := strings.Cut(path.Base(library), ".")
	return name
}

// pythonOf returns the series in a name such as op.cpython-39-x86_64-linux-gnu.so, or "".
func pythonOf(library string) string {
	_, tag, _ := strings.Cut(path.Base(library), ".cpython-")
	if digits := tag[:len(tag)-len(strings.TrimLeft(tag, "0123456789"))]; len(digits) >= 2 {
		return digits[:1] + "." + digits[1:]
	}
	return ""
}

func (c *scene) forThisPython(library string) bool {
	return pythonOf(library) == "" || c.env.Version == "" || pythonOf(library) == c.env.Series()
}

// checkInterpreterTags reports a package whose modules are all for another
// Python. A wheel for several Pythons opens such files by their paths.
func (c packageCheck) checkInterpreterTags(d *inspect.Dist, severity finding.Severity) {
	tagged := slices.DeleteFunc(slices.Clone(d.Libraries()), func(l string) bool { return pythonOf(l) == "" })
	if len(tagged) > 0 && !slices.ContainsFunc(tagged, c.forThisPython) && !d.ForAnyPython() {
		c.add(&issue{cause: finding.PythonMismatch, severity: severity, dist: d, file: tagged[0],
			reason:   d.String() + " was built for Python " + pythonOf(tagged[0]) + ", so Python " + c.env.Series() + " does not see its modules",
			evidence: []string{c.show(tagged[0])}, fix: reinstall(d)})
	}
}

// soften lowers an issue about libraries that the package may never load.
func (c packageCheck) soften(i *issue, d *inspect.Dist) {
	all := func(test func(string) bool) bool {
		return len(i.subjects) > 0 && !slices.ContainsFunc(i.subjects, func(name string) bool { return !test(name) })
	}
	var why string
	switch {
	case slices.Contains(c.judge.OptionalDistributions, d.Name):
		why = "the framework goes on without this package"
	case all(func(name string) bool { return finding.Matches(c.judge.OptionalOps, name) }):
		why = "the package goes on without it"
	case i.severity == finding.Warning && c.cameAlong(d):
		why = "it only came along with another package"
	case i.severity == finding.Error && c.servesKnownPackage(i, d):
		i.severity, i.reason = finding.Warning, i.reason+"; it only came along with another package"
		i.solve, i.fix = false, finding.Advise("none is needed unless you use its ops")
		return
	case i.severity == finding.Error && i.cause != finding.Unreadable && c.cameAlong(d):
		i.severity, i.reason = finding.Warning, i.reason+"; it only came along with another package"
		return
	case i.severity == finding.Error && len(i.subjects) > 0 && !c.mentions(d, i.subjects):
		i.severity, i.evidence = finding.Warning, append(i.evidence, "no module of the package names it, so it may never be loaded")
		return
	default:
		return
	}
	i.severity, i.solve, i.evidence, i.fix = finding.Note, false, []string{why}, finding.Advise("none is needed unless you use what it adds")
}

// mentions reports whether a package may load any of the named libraries: one
// is a module, or its Python code names one or looks for all.
func (c packageCheck) mentions(d *inspect.Dist, names []string) bool {
	words := [][]byte{[]byte("*.so")}
	for _, library := range d.Libraries() {
		if slices.Contains(names, path.Base(library)) {
			if f, err := c.loader.File(library); err == nil && c.isExtension(library, f) {
				return true
			}
			words = append(words, []byte(strings.TrimPrefix(moduleName(library), "lib")))
		}
	}
	sources := d.Files(".py")
	return len(sources) == 0 || slices.ContainsFunc(sources, func(source string) bool {
		text, _ := c.env.Root.ReadFile(source, maxSource) // one that cannot be read names nothing
		return slices.ContainsFunc(words, func(word []byte) bool { return bytes.Contains(text, word) })
	})
}
