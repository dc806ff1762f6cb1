package check

import (
	"fmt"
	"path"
	"slices"
	"strings"

	"envsolve/internal/check/inspect"
	"envsolve/internal/finding"
	"envsolve/internal/project/pysource"
	"envsolve/internal/pypkg/version"
)

// A wantedCheck says what an unmet requirement means for a package that the user came for.
type wantedCheck struct{ job }

// failedImports returns a line for each of some unmet needs of d that is proven to
// stop its import: a module that d always imports from the required package has no file.
func (c wantedCheck) failedImports(d *inspect.Dist, needs []inspect.Need) (lines []string) {
	// Python 2 also looks beside the importing file, and an unread script may set PYTHONPATH.
	if version.Compare(c.env.Version, "3") < 0 || c.env.Unsure != "" {
		return nil
	}
	imports := pysource.Needed(mainModule(d), func(file string) string { return c.source(path.Join(d.Site, file)) })
	if c.extendPath(imports) {
		return nil
	}
	for _, need := range needs {
		module := moduleOf(need.Name)
		if installed := c.env.Dist(need.Name); installed != nil {
			module = mainModule(installed)
		}
		if at := slices.IndexFunc(imports, func(i pysource.Import) bool {
			return strings.HasPrefix(i.Module+".", module+".") && c.isAbsent(i.Module)
		}); at >= 0 {
			i := imports[at]
			lines = append(lines, fmt.Sprintf("%s:%d imports %s, which is not there", c.show(path.Join(d.Site, i.File)), i.Line, i.Module))
		}
	}
	return lines
}

// extendPath reports whether any of some imports may add a folder to look in, as
// setuptools does with the packages that it vendors.
func (c wantedCheck) extendPath(imports []pysource.Import) bool {
	var tops []string
	for _, i := range imports {
		top, _, _ := strings.Cut(i.Module, ".")
		tops = union(tops, []string{top})
	}
	return slices.ContainsFunc(tops, func(top string) bool {
		return slices.ContainsFunc(c.env.Sites, func(site string) bool {
			return strings.Contains(c.source(path.Join(site, top, "__init__.py")), "sys.path.")
		})
	})
}

// moduleOf returns the module that is named after a distribution.
func moduleOf(distribution string) string { return strings.ReplaceAll(distribution, "-", "_") }

// mainModule returns the only top-level package of d, or else the module named after it.
func mainModule(d *inspect.Dist) string {
	var tops []string
	for _, f := range d.Record() {
		if top, rest, _ := strings.Cut(f.Name, "/"); rest == "__init__.py" && top != "tests" {
			tops = append(tops, top)
		}
	}
	if len(tops) == 1 && !slices.ContainsFunc(d.Record(), func(f inspect.Listed) bool { return f.Name == moduleOf(d.Name)+".py" }) {
		return tops[0]
	}
	return moduleOf(d.Name)
}

// source returns the text of a Python file, or "" if it cannot be read.
func (c wantedCheck) source(file string) string {
	text, _ := c.env.Root.ReadFile(file, maxSource)
	return string(text)
}

// isAbsent reports whether a dotted module certainly cannot be found. It may be, if
// a package above it redirects imports or is no plain folder, or if the finder of an
// editable install names it.
func (c wantedCheck) isAbsent(module string) bool {
	parts := strings.Split(module, ".")
	if pysource.IsStandard(parts[0]) || slices.ContainsFunc(c.env.Sites, func(site string) bool {
		return slices.ContainsFunc(c.env.Root.Glob(site, "__editable__*.py"), func(finder string) bool { return strings.Contains(c.source(finder), parts[0]) })
	}) {
		return false
	}
	dirs := c.env.Sites
	for _, part := range parts {
		var inside []string
		for _, dir := range dirs {
			if len(c.env.Root.Glob(dir, part+".*"))+len(c.env.Root.Glob(dir, part+"-*.egg")) > 0 {
				return false
			}
			if dir = path.Join(dir, part); c.env.Root.IsDir(dir) {
				inside = append(inside, dir)
			}
		}
		if len(inside) == 0 {
			return true
		}
		if dirs = inside; slices.ContainsFunc(dirs, c.mayRedirect) {
			return false
		}
	}
	return false
}

// mayRedirect reports a package that may offer modules which are not in its folder.
// Its own imports count, since the file that redirects is seldom __init__.py itself.
func (c wantedCheck) mayRedirect(dir string) bool {
	redirects := len(c.env.Root.Glob(dir, "__init__.*so")) > 0
	pysource.Needed(path.Base(dir), func(file string) string {
		text := c.source(path.Join(path.Dir(dir), file))
		redirects = redirects || pysource.Redirects(text)
		return text
	})
	return redirects
}

// qualifyVerdict keeps a report without errors from being read as "it will start"
// while a wanted package, or one below it, lacks what it requires. Files seldom tell
// whether it does start. Where envsolve has forced a package in, its smoke test has told.
func (c wantedCheck) qualifyVerdict() {
	if len(c.lacking) == 0 || c.report.Has(finding.Error) {
		return
	}
	var holders, names []string
	for _, need := range c.lacking {
		holders, names = union(holders, []string{need.Holder.String()}), union(names, []string{need.Name})
	}
	text := fmt.Sprintf("the requirements of %s are not met (%s)", c.list(holders), c.list(names))
	if !c.madeByUs() {
		c.report.Status, text = finding.Unknown, text+", so the import may fail"
	}
	c.report.Summary = strings.TrimPrefix(c.report.Summary+"; "+text, "; ")
}
