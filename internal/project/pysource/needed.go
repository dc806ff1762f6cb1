package pysource

import (
	"path"
	"regexp"
	"slices"
	"strings"
)

// An Import is a statement that names a module.
type Import struct {
	Module string // dotted
	File   string
	Line   int
}

// maxRead bounds the bytes of one walk, in which links can make a package endless.
// Each module counts for at least moduleCost.
const (
	maxRead    = 64 << 20
	moduleCost = 1 << 10
)

// Needed returns the modules of other packages without which a package cannot be
// imported: those in the unindented imports of its __init__.py, and of each own module
// that this loads in the same way. read returns a file's text by its path from the
// package's parent, or "". There is no answer for a package that Redirects, or is too large.
func Needed(pkg string, read func(file string) string) (needed []Import) {
	seen, spent := map[string]bool{".": true}, 0
	for queue := []string{pkg}; len(queue) > 0; queue = queue[1:] {
		module := queue[0]
		if seen[module] {
			continue
		}
		seen[module], queue = true, append(queue, path.Dir(module))
		file := module + "/__init__.py"
		text := read(file)
		if text == "" {
			file = module + ".py"
			text = read(file)
		}
		if spent += max(len(text), moduleCost); spent > maxRead || Redirects(text) {
			return nil
		}
		for _, i := range alwaysImported(strings.ReplaceAll(text, "\r\n", "\n"), file) {
			if top, _, _ := strings.Cut(i.path, "/"); top == pkg {
				queue = append(queue, i.path)
			} else if !i.member {
				needed = append(needed, Import{strings.ReplaceAll(i.path, "/", "."), file, i.line})
			}
		}
	}
	return needed
}

// Redirects reports whether a file may change where modules come from, so that one
// can be imported which has no file where its name says.
func Redirects(text string) bool {
	return slices.ContainsFunc([]string{"sys.path", "meta_path", "path_hooks", "__path__", "addsitedir", "modules.setdefault", "modules.update"},
		func(word string) bool { return strings.Contains(text, word) }) ||
		strings.Contains(text, "modules[") && regexp.MustCompile(`modules\[.*\] *=[^=]`).MatchString(text)
}
