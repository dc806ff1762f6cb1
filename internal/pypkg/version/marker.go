package version

import (
	"fmt"
	"slices"
	"strings"
)

// maxMarkerDepth bounds the nesting of parentheses in a marker.
const maxMarkerDepth = 32

// EvalMarker evaluates a PEP 508 environment marker for CPython on Linux
// x86-64, with the given extras selected.
func EvalMarker(marker, python string, extras ...string) (bool, error) {
	p := markerParser{rest: marker, python: python, extras: extras}
	ok := p.or(0)
	if p.bad || strings.TrimSpace(p.rest) != "" {
		return false, fmt.Errorf("%q is not an environment marker", marker)
	}
	return ok, nil
}

type markerParser struct {
	rest, python string
	extras       []string
	bad          bool
}

func (p *markerParser) accept(token string) (ok bool) {
	p.rest, ok = strings.CutPrefix(strings.TrimLeft(p.rest, " \t"), token)
	return ok
}

func (p *markerParser) or(depth int) bool {
	ok := p.and(depth)
	for p.accept("or") {
		ok = p.and(depth) || ok
	}
	return ok
}

func (p *markerParser) and(depth int) bool {
	ok := p.term(depth)
	for p.accept("and") {
		ok = p.term(depth) && ok
	}
	return ok
}

func (p *markerParser) term(depth int) bool {
	if depth < maxMarkerDepth && p.accept("(") {
		ok := p.or(depth + 1)
		p.bad = !p.accept(")") || p.bad
		return ok
	}
	left, leftExtra := p.value()
	op := p.operator()
	right, rightExtra := p.value()
	switch {
	case leftExtra || rightExtra:
		name := Canonical(left + right)
		return slices.ContainsFunc(p.extras, func(e string) bool { return Canonical(e) == name }) == (op == "==")
	case op == "in" || op == "not":
		return strings.Contains(right, left) == (op == "in")
	}
	if v, ok := parse(left); ok {
		if spec, err := ParseSpec(op + right); err == nil {
			return spec.Contains(v)
		}
	}
	return (op == "==" || op == "===") && left == right || op == "!=" && left != right
}

func (p *markerParser) operator() string {
	for _, op := range []string{"===", "==", "!=", "<=", ">=", "~=", "<", ">", "in"} {
		if p.accept(op) {
			return op
		}
	}
	p.bad = !p.accept("not") || !p.accept("in") || p.bad
	return "not"
}

func (p *markerParser) value() (value string, isExtra bool) {
	for _, quote := range []string{`"`, `'`} {
		if p.accept(quote) {
			var closed bool
			value, p.rest, closed = strings.Cut(p.rest, quote)
			// pip would take these for a comment, an option or a continued line.
			p.bad = p.bad || !closed || strings.ContainsAny(value, "#\\\t") || strings.Contains(value, " -")
			return value, false
		}
	}
	name := Name(p.rest)
	p.rest = p.rest[len(name):]
	switch strings.ReplaceAll(name, ".", "_") {
	case "extra":
		return "", true
	case "python_version":
		return Series(p.python), false
	case "python_full_version", "implementation_version":
		return NewestOf(p.python), false
	case "os_name":
		return "posix", false
	case "sys_platform":
		return "linux", false
	case "platform_system":
		return "Linux", false
	case "platform_machine":
		return "x86_64", false
	case "platform_python_implementation", "python_implementation":
		return "CPython", false
	case "implementation_name":
		return "cpython", false
	case "platform_release", "platform_version":
		return "", false
	}
	p.bad = true
	return "", false
}
