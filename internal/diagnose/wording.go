package diagnose

import (
	"cmp"
	"path"
	"slices"
	"strings"

	"envsolve/internal/compat"
	"envsolve/internal/diagnose/evidence"
	"envsolve/internal/finding"
	"envsolve/internal/pypkg/version"
	"envsolve/internal/sys/shell"
)

// fill words a text of the catalog. "{name}" is a capture, or else a fact of the
// log, and "{name|filter}" something derived from it. A part in "[[ ]]" is left
// out when a name in it has no value, and one in "[[!name ]]" when name has one.
func (d *reading) fill(template string, values map[string]string) string {
	var out strings.Builder
	for template != "" {
		plain, rest, _ := strings.Cut(template, "[[")
		text, _ := d.substitute(plain, values)
		out.WriteString(text)
		var optional string
		optional, template, _ = strings.Cut(rest, "]]")
		if negated, ok := strings.CutPrefix(optional, "!"); ok {
			name, otherwise, _ := strings.Cut(negated, " ")
			if d.value(name, values) == "" {
				out.WriteString(otherwise)
			}
		} else if text, whole := d.substitute(optional, values); whole {
			out.WriteString(text)
		}
	}
	return out.String()
}

// fillAll words the templates in which every name has a value, and drops the rest.
func (d *reading) fillAll(templates []string, values map[string]string) (texts []string) {
	for _, template := range templates {
		if text, whole := d.substitute(template, values); whole && text != "" {
			texts = append(texts, text)
		}
	}
	return texts
}

func (d *reading) substitute(template string, values map[string]string) (text string, whole bool) {
	whole = true
	for {
		before, rest, found := strings.Cut(template, "{")
		if text += before; !found {
			return text, whole
		}
		var expression string
		expression, template, _ = strings.Cut(rest, "}")
		steps := strings.Split(expression, "|")
		value := d.value(steps[0], values)
		for _, filter := range steps[1:] {
			if value != "" {
				value = d.derive(filter, value)
			}
		}
		text, whole = text+value, whole && value != ""
	}
}

func (d *reading) value(name string, values map[string]string) string {
	if v, captured := values[name]; captured {
		return finding.Shorten(v)
	}
	if name == "envsolve" {
		return d.command()
	}
	return d.Facts.Value(name)
}

// command returns a command line of envsolve that uses this run's matrix.
func (d *reading) command(args ...string) string {
	return shell.Join(slices.Concat([]string{"envsolve"}, args, d.Known.Context)...)
}

// derive applies a filter. It returns nothing when the matrix cannot tell.
func (d *reading) derive(filter, value string) string {
	switch filter {
	case "cuda":
		return cmp.Or(evidence.Normalise(d.m, evidence.DriverCUDA, value), value)
	case "cudnn", "sm":
		return cmp.Or(evidence.Normalise(d.m, filter, value), value)
	case "ptx":
		series, _ := d.judge.CUDAReleases(func(c compat.CUDA) bool { return c.PTX == value })
		return cmp.Or(series...)
	case "own-driver":
		return d.judge.Toolkit(value).Driver
	case "max-gcc":
		return d.judge.Toolkit(value).MaxGCC
	case "conda-nvcc":
		return shell.Join(d.judge.Toolkit(value).CondaNVCC...)
	case "nearest-python":
		return d.nearestPython(func(python string) bool { return version.In(python+".99", strings.Trim(value, `'"`)) })
	case "first-cuda":
		series, _ := d.judge.CUDAReleases(func(c compat.CUDA) bool { return slices.Contains(c.SM, evidence.Normalise(d.m, evidence.SM, value)) })
		return cmp.Or(series...)
	case "targeted-by":
		sm := evidence.Normalise(d.m, evidence.SM, value)
		_, text := d.judge.CUDAReleases(func(c compat.CUDA) bool { return slices.Contains(c.SM, sm) })
		return text
	case "public":
		public, _, _ := strings.Cut(value, "+")
		return public
	case "major":
		return version.Major(value)
	case "series":
		return version.Series(value)
	case "capability":
		if card, err := d.m.Platform().FindGPU(value); err == nil {
			return card.SM
		}
	case "base":
		return path.Base(value)
	case "quote":
		return shell.Join(value)
	}
	return ""
}

// sentence joins texts that may lack a full stop.
func sentence(texts ...string) string {
	var parts []string
	for _, t := range texts {
		if t != "" {
			parts = append(parts, strings.TrimSuffix(t, ".")+".")
		}
	}
	return strings.Join(parts, " ")
}

func list(items []string) string { return finding.List(items, 6) }
