// Package pynames reads from the source of Python packages which names their
// modules, classes and callables have. It runs none of it, so it misses what is
// made at run time or in compiled code.
package pynames

import (
	"cmp"
	"io/fs"
	"path"
	"slices"
	"strings"

	"envsolve/internal/diagnose/catalog"
	"envsolve/internal/project/pysource"
)

// A Set holds names.
type Set = map[string]bool

// Options say which names count.
type Options struct {
	// Borrowed includes those that a module imports from other packages. They are
	// many, and few ask a module for them.
	Borrowed bool
	// Copied are deep modules whose classes count all the same, since programs copy or extend them.
	Copied []string
}

// A module is what the source of one module binds at its top level.
type module struct {
	Options
	names Set
	all   []string // the strings in __all__
	stars []string // the modules that it imports * from
}

// Read returns the names in each module of a folder of packages. A
// submodule is a name of its parent, with catalog.Submodule after it.
func Read(site fs.FS, o Options) (map[string]Set, error) {
	modules := map[string]*module{}
	defined := &definitions{classes: map[string]*class{}, functions: map[string]Set{}}
	get := func(name string) *module {
		if modules[name] == nil {
			modules[name] = &module{Options: o, names: Set{}}
		}
		return modules[name]
	}
	err := fs.WalkDir(site, ".", func(file string, entry fs.DirEntry, err error) error {
		switch {
		case err != nil:
			return err
		case entry.IsDir() && slices.Contains([]string{"tests", "include", "_vendor", "examples"}, entry.Name()):
			return fs.SkipDir
		case entry.IsDir() || !slices.Contains([]string{".py", ".pyi", ".so"}, path.Ext(file)):
			return nil
		}
		stem, _, _ := strings.Cut(entry.Name(), ".")
		parts := strings.Split(path.Join(path.Dir(file), stem), "/")
		parent := parts[:len(parts)-1]
		if stem == "__init__" {
			parts = parent
		}
		for i := range parts {
			get(strings.Join(parts[:i], ".")).names[parts[i]+catalog.Submodule] = true
		}
		if path.Ext(file) == ".so" {
			return nil
		}
		text, err := fs.ReadFile(site, file)
		name, into := strings.Join(parts, "."), defined
		if (len(parts) > 4 || IsStandIn(name) || strings.Contains(name, ".models.") && len(parts) > 3) && !slices.Contains(o.Copied, name) {
			into = nil // few callers meet what lies this deep
		}
		get(name).read(string(text), parent, into)
		return err
	})
	names := map[string]Set{}
	for name, m := range modules {
		m.expand(modules)
		names[name] = m.names
	}
	defined.addTo(names, o.Copied)
	return names, err
}

// read adds what a file binds outside its functions and classes. It records
// those in defined, unless that is nil.
func (m *module) read(text string, parent []string, defined *definitions) {
	inside, body := -1, 0 // the indents of the definition that is being passed, and of its body
	var open *class
	for s := range pysource.Statements(text) {
		t := s.Tokens
		if t[0].Is("async") {
			t = t[1:]
		}
		if inside >= 0 && s.Indent > inside {
			if body = cmp.Or(body, s.Indent); open != nil {
				open.read(t, s.Indent == body)
			}
			continue
		}
		inside, body, open = -1, 0, nil
		switch {
		case len(t) < 2:
		case t[0].Is("def") || t[0].Is("class"):
			m.names[t[1].Text], inside = true, s.Indent
			if defined != nil {
				open = defined.define(t)
			}
		case t[0].Is("from"):
			m.importFrom(t[1:], parent)
		case t[0].Is("import") && m.Borrowed:
			m.importModules(t)
		case t[0].Is("del"):
			for _, name := range t[1:] {
				delete(m.names, name.Text)
			}
		case t[0].Is("setattr") && len(t) > 4 && strings.HasSuffix(t[2].Text, "module") && t[4].Kind == pysource.String: // on itself
			m.names[t[4].Text] = true
		case t[0].Is("__all__"):
			for _, name := range t {
				if name.Kind == pysource.String {
					m.all = append(m.all, name.Text)
				}
			}
		default: // a = b = 1, or a: int
			for ; len(t) > 2 && t[0].Kind == pysource.Name && (t[1].Is("=") && !t[2].Is("=") || t[1].Is(":")); t = t[2:] {
				m.names[t[0].Text] = true
				if t[1].Is(":") {
					break
				}
			}
		}
	}
}

// importModules reads "import a.b, c as d", which binds a and d.
func (m *module) importModules(t []pysource.Token) {
	bound := ""
	for i, token := range t[1:] {
		if t[i].Is("import") || t[i].Is(",") || t[i].Is("as") {
			bound = token.Text
		}
		if i+2 == len(t) || token.Is(",") {
			m.names[bound] = true
		}
	}
}

// importFrom reads what follows "from".
func (m *module) importFrom(t []pysource.Token, parent []string) {
	end := slices.IndexFunc(t, func(t pysource.Token) bool { return t.Is("import") })
	if end < 0 || len(parent) == 0 && t[0].Is(".") {
		return
	}
	var from string
	for _, part := range t[:end] {
		from += part.Text
	}
	if name := strings.TrimLeft(from, "."); name != from {
		up := min(len(from)-len(name)-1, len(parent))
		from = strings.Trim(strings.Join(parent[:len(parent)-up], ".")+"."+name, ".")
	} else if !m.Borrowed && len(parent) > 0 && !strings.HasPrefix(from, parent[0]) && !strings.HasPrefix(parent[0], strings.Split(from, ".")[0]+"_") { // as tensorflow_core is tensorflow
		return
	}
	for i := end + 1; i < len(t); i++ {
		if t[i].Is("*") {
			m.stars = append(m.stars, from)
		} else if t[i].Kind == pysource.Name && !t[i].Is("as") && (i+1 == len(t) || !t[i+1].Is("as")) {
			m.names[t[i].Text] = true
		}
	}
}

// IsStandIn reports a module of empty classes, which Hugging Face's packages
// import in place of the real ones when a framework is absent.
func IsStandIn(module string) bool { return strings.Contains(module, "dummy") }

// expand adds the names that m's star imports bring.
func (m *module) expand(modules map[string]*module) {
	stars := m.stars
	m.stars = nil // modules may import from each other
	for _, star := range stars {
		from := modules[star]
		if from == nil || IsStandIn(star) {
			continue
		}
		from.expand(modules)
		for _, name := range from.all {
			m.names[name] = true
		}
		for name := range from.names {
			if len(from.all) == 0 && !strings.HasPrefix(name, "_") && !strings.HasSuffix(name, catalog.Submodule) {
				m.names[name] = true
			}
		}
	}
}
