package pysource

import (
	"io/fs"
	"path"
	"slices"
	"strings"
)

// Loaded returns the top-level modules from outside a tree that importing some of
// its packages always imports, directly or through the tree's other modules.
func Loaded(tree fs.FS, packages []string) (outside []string) {
	seen := map[string]bool{}
	for queue := slices.Clone(packages); len(queue) > 0; queue = queue[1:] {
		module := queue[0]
		if seen[module] {
			continue
		}
		seen[module] = true
		if parent := path.Dir(module); parent != "." {
			queue = append(queue, parent)
		} else if own, _ := fs.Glob(tree, module+".*"); len(own) == 0 && !exists(tree, module) {
			outside = append(outside, module)
		}
		for _, file := range []string{module + "/__init__.py", module + ".py"} {
			if text, err := fs.ReadFile(tree, file); err == nil {
				for _, i := range alwaysImported(string(text), file) {
					queue = append(queue, i.path)
				}
				break
			}
		}
	}
	return outside
}

func exists(tree fs.FS, name string) bool {
	_, err := fs.Stat(tree, name)
	return err == nil
}

// An imported is a module, as a path without a suffix, and the line that imports it.
type imported struct {
	path string
	line int
	// member marks a name after "from M import", which need not be a module.
	member bool
}

// alwaysImported returns what the unindented imports of a file may load.
func alwaysImported(text, file string) (modules []imported) {
	dir, suite := path.Dir(file), 0
	for statement := range Statements(text) {
		first, tokens, base := statement.Tokens[0], statement.Tokens[1:], "."
		switch {
		case statement.Indent > 0, first.Line == suite:
			continue
		case first.Is("from"):
			dots := 0
			for ; len(tokens) > 0 && tokens[0].Kind != Name && strings.Trim(tokens[0].Text, ".") == ""; tokens = tokens[1:] {
				dots += len(tokens[0].Text)
			}
			if dots > 0 {
				base = path.Join(dir, strings.Repeat("../", dots-1))
			}
			if len(tokens) > 0 && !tokens[0].Is("import") {
				var name string
				name, tokens = dotted(tokens)
				base = path.Join(base, strings.ReplaceAll(name, ".", "/"))
			}
			if base == "." || !fs.ValidPath(base) {
				continue
			}
			modules = append(modules, imported{base, first.Line, false})
		case !first.Is("import"):
			if slices.ContainsFunc(tokens, func(t Token) bool { return t.Is(":") }) { // as in "if x: a; import b"
				suite = tokens[len(tokens)-1].Line
			}
			continue
		}
		for i := range tokens {
			if name, _ := dotted(tokens[i:]); name != "" && name != "import" && (i == 0 || tokens[i-1].Is("import") || tokens[i-1].Is(",") || tokens[i-1].Is("(")) {
				modules = append(modules, imported{path.Join(base, strings.ReplaceAll(name, ".", "/")), first.Line, first.Is("from")})
			}
		}
	}
	return modules
}
