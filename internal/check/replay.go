package check

import (
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"path"
	"slices"
	"strings"

	"envsolve/internal/check/inspect"
	"envsolve/internal/elf/linker"
	"envsolve/internal/finding"
	"envsolve/internal/pypkg/version"
	"envsolve/internal/sys/shell"
)

// A role says how sure it is that a library gets loaded, and so how grave its
// problems are.
type role int

const (
	essential role = iota // the interpreter, a framework's core, or a file that was named
	op                    // a package's library that links a framework
	accessory             // any other extension module
)

// A subject is a file that is loaded as a whole.
type subject struct {
	path    string
	dist    *inspect.Dist // nil for a file that was named
	fw      *framework    // imported beforehand; may be nil
	role    role
	program bool
}

// severity returns Error if the subject's role is no later than upTo, else Warning.
func (s subject) severity(upTo role) finding.Severity {
	if s.role <= upTo {
		return finding.Error
	}
	return finding.Warning
}

// cudaLoader returns the framework whose release decides which CUDA a package's op meets, or "".
func (s subject) cudaLoader() string {
	if s.role != op || s.fw == nil || s.dist == nil {
		return ""
	}
	return s.fw.dist.Name
}

// A replay loads libraries in the model of the loader, and explains what fails.
type replay struct {
	*scene
	*ledger
	// explained holds the objects of the interpreter and of the frameworks,
	// whose problems are told once rather than for each op that needs them.
	explained map[*linker.Object]bool
	nearest   map[string]finding.Symbol // by the libraries searched and the name
}

// follow loads a library and reports its problems. It returns whether it had none.
func (c *replay) follow(p *linker.Process, s subject) bool {
	c.count(s)
	r := p.Load(s.path, nil, false)
	c.explain(s, r)
	return len(r.Problems) == 0
}

// explainOnce is explain for libraries that later loads share.
func (c *replay) explainOnce(s subject, r linker.Result) {
	c.explain(s, r)
	for _, o := range r.Scope {
		c.explained[o] = true
	}
}

func (c *replay) explain(s subject, r linker.Result) {
	if s.fw != nil && s.fw.unsound && s.dist != nil {
		return
	}
	fresh := slices.DeleteFunc(slices.Clone(r.Problems), func(p linker.Problem) bool { return c.explained[p.Object] })
	if s.role != essential {
		if at := slices.IndexFunc(fresh, c.lacksOptional); at >= 0 {
			c.unchecked("the plug-ins of %s for libraries that are not installed", s.dist)
			return
		}
	}
	var issues []*issue
	for _, p := range fresh {
		switch p.Kind {
		case linker.MissingLibrary:
			issues = append(issues, c.missingLibrary(s, p))
		case linker.Damaged:
			issues = append(issues, c.damaged(s, p.Path, p.Err))
		case linker.MissingVersion:
			issues = append(issues, c.missingVersion(s, p))
		case linker.MissingSymbols:
			issues = append(issues, c.missingSymbols(s, r, p)...)
		}
	}
	issues = slices.DeleteFunc(issues, func(i *issue) bool { return i == nil })
	if slices.ContainsFunc(issues, func(i *issue) bool { return !c.servesKnownPackage(i, s.dist) }) {
		issues = c.blameShadow(s, r, issues)
	}
	for _, i := range slices.Concat(c.mixedInstalls(s, r), issues, c.executableStack(s, r)) {
		i.dist, i.subjects = s.dist, []string{path.Base(s.path)}
		if i.file == "" {
			i.file = s.path
		}
		if i.fix.Unless != "" || i.cause == finding.CXX11ABI || i.cause == finding.FrameworkMismatch {
			i.framework = s.cudaLoader()
		}
		c.add(i)
	}
}

func (c *replay) lacksOptional(p linker.Problem) bool {
	return p.Kind == linker.MissingLibrary && finding.Matches(c.judge.OptionalLibraries, p.Library)
}

func (c *replay) damaged(s subject, file string, err error) *issue {
	if e, ok := errors.AsType[*fs.PathError](err); ok {
		err = e.Err
	}
	i := &issue{cause: finding.Unreadable, severity: finding.Error, file: file,
		reason: fmt.Sprintf("%s cannot be loaded (%v)", c.show(file), err), fix: finding.Advise("replace the file with a sound copy")}
	if errors.Is(err, linker.ErrNotELF) {
		i.severity = s.severity(op) // it may be data that is named like a library
	}
	if owner := c.env.Owner(file); owner != nil {
		i.fix = reinstall(owner)
	}
	return i
}

// noExecStackFrom is the glibc that stopped making the stack executable for a
// library that asks for it (https://sourceware.org/glibc/wiki/Release/2.41).
const noExecStackFrom = "2.41"

func (c *replay) executableStack(s subject, r linker.Result) []*issue {
	wants := func(o *linker.Object) bool { return o.ExecStack }
	if s.program || version.Compare(c.judge.Glibc, noExecStackFrom) < 0 || slices.ContainsFunc(c.python.Global(), wants) ||
		strings.Contains(c.env.Vars["GLIBC_TUNABLES"], "glibc.rtld.execstack=2") {
		return nil
	}
	var issues []*issue
	for _, o := range r.Scope {
		if o.ExecStack && !c.explained[o] {
			issues = append(issues, &issue{cause: finding.ExecutableStack, severity: s.severity(op), file: o.Path,
				reason: o.Name() + " asks for an executable stack, which glibc " + c.judge.Glibc + " refuses",
				fix:    finding.Do(finding.Run, shell.Join("patchelf", "--clear-execstack", strings.TrimPrefix(o.Real, outsideMount)))})
		}
	}
	return issues
}

// retry loads the subject in a new process in which one variable has another value.
func (c *scene) retry(s subject, name, value string) linker.Result {
	vars := maps.Clone(c.env.Vars)
	vars[name] = value
	if s.program {
		_, r := c.start(s.path, vars)
		return r
	}
	p, _ := c.start(c.interpreter(), vars)
	if s.fw != nil {
		c.importInto(p, s.fw, func(string, linker.Result) {})
	}
	if s.dist != nil {
		p.Preloaded = c.preloadedBy(s.dist)
	}
	return p.Load(s.path, nil, false)
}

// succeeds reports whether nothing fails but for want of a driver.
func (c *scene) succeeds(r linker.Result) bool {
	lacksDriver := false
	for _, p := range r.Problems {
		switch {
		case p.Kind == linker.MissingLibrary && c.judge.IsDriver(p.Library):
			lacksDriver = true
		case p.Kind == linker.MissingSymbols && lacksDriver &&
			!slices.ContainsFunc(p.Symbols, func(s linker.Symbol) bool { return !isDriver(c.judge.Owner(s.Name, nil)) }):
		default:
			return false
		}
	}
	return true
}

// blameShadow looks for a folder of LD_LIBRARY_PATH without which the subject
// loads. The issues then have one cause, a library there that hides a better one.
func (c *replay) blameShadow(s subject, r linker.Result, issues []*issue) []*issue {
	tried := map[string]bool{}
	for _, o := range r.Scope {
		dir := path.Dir(o.Path)
		if o.Via != linker.ViaLibraryPath || tried[dir] {
			continue
		}
		tried[dir] = true
		rest := c.libraryPathWithout(dir)
		after := c.retry(s, "LD_LIBRARY_PATH", rest)
		if !c.succeeds(after) {
			continue
		}
		i := issues[0]
		for _, hidden := range after.Scope {
			if slices.ContainsFunc(r.Scope, func(o *linker.Object) bool { return o.Path == dir+"/"+hidden.Name() && o.Real != hidden.Real }) {
				i.evidence = append(i.evidence, fmt.Sprintf("%s/%s hides %s", dir, hidden.Name(), c.show(hidden.Path)))
			}
		}
		if i.cause != finding.LibstdcxxTooOld {
			i.cause = finding.LibraryPath
		}
		i.key, i.reason = "shadow "+dir, "LD_LIBRARY_PATH puts "+dir+" first, and so "+i.reason
		i.fix, i.solve = setLibraryPath(rest), false
		return issues[:1]
	}
	return issues
}

func (c *scene) libraryPathWithout(dir string) string {
	return strings.Join(slices.DeleteFunc(c.env.Vars.List("LD_LIBRARY_PATH"), func(entry string) bool {
		resolved, _ := c.env.Root.Resolve(entry) // one that leads nowhere stays
		return resolved == dir
	}), ":")
}
