package pysource

import (
	"fmt"
	"testing"
)

func TestNeeded(t *testing.T) {
	for init, want := range map[string]string{
		"import a.b, c as d\r\nfrom e import f":                              "[{a.b app/__init__.py 1} {c app/__init__.py 1} {e app/__init__.py 2}]",
		"from . import core":                                                 "[{deep app/core.py 1}]",
		"from app.sub.leaf import x":                                         "[{parent app/sub/__init__.py 1}]",
		"try:\n  import a\nexcept ImportError:\n  import app.core":           "[]",
		"\"\"\"\nimport a\n\"\"\"\nif x: y(); import b\ndef f():\n import c": "[]",
		"import a\nfrom .shim import x":                                      "[]",
		"import sys\nsys.path.insert(0, here)\nimport vendored":              "[]",
	} {
		files := map[string]string{
			"app/__init__.py": init, "app/core.py": "import deep\nimport app", "app/unused.py": "import never",
			"app/sub/__init__.py": "import parent", "app/shim.py": "import sys\nsys.modules['a'] = stub",
		}
		if got := fmt.Sprint(Needed("app", func(file string) string { return files[file] })); got != want {
			t.Errorf("%q needs %s, want %s", init, got, want)
		}
	}
}

func TestNeededEndsInAnEndlessPackage(t *testing.T) {
	if got := Needed("app", func(string) string { return "from . import a, b\nimport x" }); got != nil {
		t.Errorf("got %d imports", len(got))
	}
}
