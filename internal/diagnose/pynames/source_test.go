package pynames

import (
	"maps"
	"slices"
	"strings"
	"testing"
	"testing/fstest"
)

func read(t *testing.T, source string, o Options) map[string]Set {
	names, err := Read(fstest.MapFS{"box/__init__.py": {Data: []byte("from .core import *\n")}, "box/core.py": {Data: []byte(source)}}, o)
	if err != nil {
		t.Fatal(err)
	}
	return names
}

func TestBorrowed(t *testing.T) {
	const source = "import os.path, numpy as np\nfrom typing import Literal\nown = 1\n"
	for borrowed, want := range map[bool]string{false: "own", true: "Literal np os own"} {
		o := Options{Borrowed: borrowed}
		if got := strings.Join(slices.Sorted(maps.Keys(read(t, source, o)["box.core"])), " "); got != want {
			t.Errorf("%+v: got %q, want %q", o, got, want)
		}
	}
}

func TestCopied(t *testing.T) {
	site := fstest.MapFS{"box/models/lid/parts.py": {Data: []byte("class Hinge:\n    angle = 1\n")}}
	for _, copied := range [][]string{nil, {"box.models.lid.parts"}} {
		if names, err := Read(site, Options{Copied: copied}); err != nil || names["Hinge:"]["angle"] != (copied != nil) {
			t.Errorf("copied %v: %v, %v", copied, names, err)
		}
	}
}

func FuzzRead(f *testing.F) {
	f.Add("setattr(module, '', 1)\nasync\nclass A(B, c.D):\n  def f(self, x): pass\nfrom ... import (a as b)\nimport a,\n")
	f.Fuzz(func(t *testing.T, source string) {
		if !read(t, source, Options{Borrowed: true})["box"]["core/"] {
			t.Error("the module was lost")
		}
	})
}
