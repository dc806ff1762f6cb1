package main

import (
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strings"

	"envsolve/internal/diagnose/catalog"
	"envsolve/internal/diagnose/pynames"
)

// seldomImported matches the modules of converters, command lines and compilers,
// which change often and would swell the tables.
const seldomImported = `\.(convert_|modular_|(commands|cli|scripts|testing\._internal|_inductor|onnx)\.|models\..*\.modeling_(tf|flax)_)`

// table writes the form that catalog.Table reads. It leaves out a name that is
// there whenever its module is, since no change of release can bring that one.
func table(releases []release) string {
	var out strings.Builder
	out.WriteString("releases")
	modules := map[string]pynames.Set{}
	for _, r := range releases {
		out.WriteString(" " + r.version)
		for module, names := range r.modules {
			if modules[module] == nil {
				modules[module] = pynames.Set{}
			}
			maps.Copy(modules[module], names)
		}
	}
	out.WriteString("\n")
	var lines []string
	owners := map[string][]string{} // of each line: a class shares most with its relatives
	aside := regexp.MustCompile(seldomImported)
	for _, module := range slices.Sorted(maps.Keys(modules)) {
		if aside.MatchString(module) {
			continue
		}
		always := runs(releases, func(r release) bool { return r.modules[module] != nil })
		byRuns := map[string][]string{}
		for _, name := range slices.Sorted(maps.Keys(modules[module])) {
			in := runs(releases, func(r release) bool { return r.modules[module][name] })
			// A submodule that went says nothing of the name, if that stayed.
			submodule := runs(releases, func(r release) bool { return r.modules[module][name+catalog.Submodule] })
			if (in != always || submodule != "" && submodule != always) && isAskedFor(module, name, !releases[len(releases)-1].modules[module][name]) {
				byRuns[in] = append(byRuns[in], name)
			}
		}
		for _, in := range slices.Sorted(maps.Keys(byRuns)) {
			line := in + " " + strings.Join(byRuns[in], " ")
			if owners[line] == nil {
				lines = append(lines, line)
			}
			owners[line] = append(owners[line], module)
		}
	}
	for _, line := range lines {
		fmt.Fprintln(&out, strings.Join(owners[line], ","), line)
	}
	return out.String()
}

// isAskedFor keeps the tables small. Other packages seldom reach far into a
// private module, or for a private name in one. Deep down they mostly miss what
// is gone, and only of a model's parts do they use the private ones.
func isAskedFor(module, name string, gone bool) bool {
	depth := strings.Count(module, ".") + 1
	switch {
	case module == "" || depth > 4 || pynames.IsStandIn(module) || strings.ContainsAny(name, " .\n"):
		return false
	case strings.HasSuffix(module, catalog.Call("")) || strings.HasSuffix(module, catalog.Class("")):
		return !strings.HasPrefix(name, "__")
	case strings.Contains(module, "._"):
		return depth <= 3 && (strings.HasSuffix(name, catalog.Submodule) || !strings.HasPrefix(name, "_"))
	}
	return depth < 4 || strings.HasSuffix(name, catalog.Submodule) || gone && strings.ToUpper(name) != name && (name[0] != '_' || strings.Contains(module, ".models."))
}

// runs words the indexes of the releases that pass a test, as "0-3,7-7".
func runs(releases []release, has func(release) bool) string {
	var found []string
	for i := 0; i < len(releases); i++ {
		if first := i; has(releases[i]) {
			for i+1 < len(releases) && has(releases[i+1]) {
				i++
			}
			found = append(found, fmt.Sprintf("%d-%d", first, i))
		}
	}
	return strings.Join(found, ",")
}
