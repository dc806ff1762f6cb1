package pynames

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"envsolve/internal/diagnose/catalog"
	"envsolve/internal/project/pysource"
)

// A class is what the body of a class statement defines.
type class struct {
	bases   []string
	members Set
	fields  Set            // annotated, as in a dataclass
	methods map[string]Set // the parameters of each
}

// definitions holds a package's classes and public functions by their bare
// names, which is how a TypeError or an AttributeError calls them.
type definitions struct {
	classes   map[string]*class
	functions map[string]Set
}

// define records a def or a class statement, and returns the class if it is one.
func (d *definitions) define(t []pysource.Token) *class {
	name := t[1].Text
	switch {
	case t[0].Is("def") && strings.HasPrefix(name, "_"):
	case t[0].Is("def"):
		takes := parameters(t)
		maps.Copy(takes, d.functions[name]) // several modules may have a function of one name
		d.functions[name] = takes
	default:
		c := cmp.Or(d.classes[name], &class{members: Set{}, fields: Set{}, methods: map[string]Set{}})
		for i, base := range t[2:max(2, len(t)-1)] {
			if base.Kind == pysource.Name && !t[i+3].Is(".") {
				c.bases = append(c.bases, base.Text)
			}
		}
		d.classes[name] = c
		return c
	}
	return nil
}

// read adds a statement of the class's body, or one that lies deeper.
func (c *class) read(t []pysource.Token, direct bool) {
	switch {
	case len(t) < 3:
	case direct && t[0].Is("def"):
		takes := parameters(t)
		maps.Copy(takes, c.methods[t[1].Text])
		c.members[t[1].Text], c.methods[t[1].Text] = true, takes
	case direct && t[1].Is(":"):
		c.members[t[0].Text], c.fields[t[0].Text] = true, true
	case direct && t[1].Is("="):
		c.members[t[0].Text] = true
	case len(t) > 3 && t[0].Is("self") && t[1].Is(".") && (t[3].Is("=") || t[3].Is(":")):
		c.members[t[2].Text] = true
	}
}

// parameters returns those that a def statement names. One that also takes any
// keyword most often hands the rest to a function that does not.
func parameters(t []pysource.Token) Set {
	names, depth := Set{}, 0
	for i, token := range t {
		depth += token.Nesting()
		if depth == 0 && token.Is(")") {
			break // the result's annotation follows
		}
		if depth != 1 || i+2 >= len(t) || !token.Is("(") && !token.Is(",") {
			continue
		}
		if t[i+1].Kind == pysource.Name {
			names[t[i+1].Text] = true
		}
	}
	return names
}

// addTo gives each class and each callable a line of its own beside the modules,
// if a public module near the top has it, or a copied one.
func (d *definitions) addTo(names map[string]Set, copied []string) {
	public := Set{}
	for module, has := range names {
		if strings.Count(module, ".") < 3 && !strings.Contains(strings.Replace(module, "._src.", ".", 1), "._") || slices.Contains(copied, module) { // JAX's classes are all in _src
			maps.Copy(public, has)
		}
	}
	for name, takes := range d.functions {
		if public[name] {
			names[catalog.Call(name)] = takes
		}
	}
	for name, c := range d.classes {
		if strings.HasPrefix(name, "_") || !public[name] { // it counts only as a base
			continue
		}
		members, fields := Set{}, Set{}
		for _, ancestor := range d.lineage(c, nil) {
			maps.Copy(members, ancestor.members)
			maps.Copy(fields, ancestor.fields)
		}
		names[catalog.Class(name)] = members
		if len(c.fields) > 0 && !c.members["__init__"] {
			names[catalog.Call(name+".__init__")] = fields
		}
		for method, takes := range c.methods {
			names[catalog.Call(name+"."+method)] = takes
		}
	}
}

// lineage appends c and its ancestors in the same package.
func (d *definitions) lineage(c *class, found []*class) []*class {
	if c == nil || slices.Contains(found, c) {
		return found
	}
	found = append(found, c)
	for _, base := range c.bases {
		found = d.lineage(d.classes[base], found)
	}
	return found
}
