package check

import (
	"strings"
	"testing"

	"envsolve/internal/finding"
)

func TestUnmetRequirementOfAWantedPackage(t *testing.T) {
	const always, guarded = "from models.cache import Cache\n", "try:\n    import models.cache\nexcept ImportError:\n    pass\n"
	file := func(name, text string) func(*world) { return func(w *world) { w.Write(w.site+name, text) } }
	for name, c := range map[string]struct {
		source string
		then   func(*world)
		want   finding.Status
		says   string // in the verdict's line or the first finding
	}{
		"nothing is proven":     {guarded, func(*world) {}, finding.Unknown, "the requirements of app 1 are not met (models), so the import may fail"},
		"a module is not there": {always, func(*world) {}, finding.Inconsistent, "its import fails|app/engine.py:1 imports models.cache"},
		"nor is its package": {always, func(w *world) {
			w.Remove(w.site + "models/__init__.py")
			w.Remove(w.site + "models-4.dist-info")
		}, finding.Inconsistent, "which is not installed, so its import fails"},
		"it is compiled":              {always, file("models/cache.abi3.so", ""), finding.Unknown, "may fail"},
		"it may be made on import":    {always, file("models/__init__.py", "import sys\nsys.modules[__name__] = Lazy()\n"), finding.Unknown, "may fail"},
		"an editable install has it":  {always, file("__editable___fork_finder.py", "MAPPING = {'models': '/src'}"), finding.Unknown, "may fail"},
		"it only came along":          {always, func(w *world) { w.dist("top", "1", "Requires-Dist: app") }, finding.Consistent, ""},
		"another import may bring it": {"import tools\n" + always, file("tools/__init__.py", "sys.path.append(vendor)"), finding.Unknown, "may fail"},
		"what came along lacks a whole package": {guarded, func(w *world) {
			w.dist("top", "1", "Requires-Dist: app")
			w.Remove(w.site + "models-4.dist-info")
		}, finding.Unknown, "the requirements of app 1 are not met"},
		"envsolve forced it in": {guarded, func(w *world) { w.Write("opt/envsolve/smoke.py", "") }, finding.Consistent, "the requirements of app 1 are not met"},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			w := newWorld(t, "3.9")
			w.torch("")
			w.dist("app", "1", "Requires-Dist: models==5", "app/__init__.py", "app/engine.py")
			w.dist("models", "4", "models/__init__.py")
			w.Write(w.site+"app/__init__.py", "from .engine import run\n")
			w.Write(w.site+"app/engine.py", c.source)
			w.Write(w.site+"models/__init__.py", "")
			c.then(w)
			_, r := w.check(t)
			text := r.Summary + r.Findings[0].Message + strings.Join(r.Findings[0].Evidence, "")
			for fragment := range strings.SplitSeq(c.says, "|") {
				if r.Status != c.want || !strings.Contains(text, fragment) {
					t.Errorf("got %s, want %s with %q: %s", r.Status, c.want, fragment, text)
				}
			}
		})
	}
}
