package pysource

import (
	"path"
	"regexp"
	"strings"
)

// An Import is a statement that names a module.
type Import struct {
	Module string // dotted
	File   string
	Line   int
}

// Needed returns the modules of other packages without which a package cannot be
// imported: those in the unindented imports of its __init__.py, and of each own module
// that this loads in the same way. read returns a file's text by its path from the
// package's parent, or "". There is no answer for a package that Redirects.
func Needed(pkg string, read func(file string) string) (needed []Import) {
	seen := map[string]bool{".": true}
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
		if Redirects(text) {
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
	if !strings.Contains(text, "sys") && !strings.Contains(text, "__path__") && !strings.Contains(text, "site") {
		return false
	}
	return redirection.MatchString(text)
}

var redirection = regexp.MustCompile(`modules(\[.*\] *=[^=]|\.setdefault|\.update)|sys\.path\b|meta_path|path_hooks|__path__|addsitedir`)
