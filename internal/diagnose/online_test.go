package diagnose

import (
	"bytes"
	"fmt"
	"net/http"
	"strings"
	"testing"

	"envsolve/internal/dev/indextest"
	"envsolve/internal/diagnose/lookup"
	"envsolve/internal/pypkg/uv"
	"envsolve/internal/report"
)

// gridworld has 40 releases. Maze is in 1.7 to 1.22, and Agent takes speed up to
// 1.30. The module render comes in 1.12. Importing any of them fails.
func gridworld() (releases []indextest.Release) {
	for minor := range 40 {
		files := map[string]string{"gridworld/__init__.py": "raise SystemExit\nimport numpy as np\n"}
		if 7 <= minor && minor <= 22 {
			files["gridworld/__init__.py"] += "class Maze: pass\n"
		}
		if minor >= 12 {
			files["gridworld/render.py"] = ""
		}
		files["gridworld/agent.py"] = "class Agent:\n    def move(self" + map[bool]string{true: ", speed"}[minor <= 30] + "): pass\n"
		releases = append(releases, indextest.Release{Pin: fmt.Sprintf("gridworld==1.%d", minor), Files: files})
	}
	return releases
}

func TestOnline(t *testing.T) {
	index := indextest.New(t, append(gridworld(), indextest.Release{Pin: "squatter==1.0", Files: map[string]string{"other.py": "Maze = 1\n"}})...)
	index.Add(indextest.Release{Pin: "moved==1.0", Files: map[string]string{"moved.py": "Maze = 1\n"}}, indextest.Release{Pin: "moved==2.0"})
	var progress bytes.Buffer
	client, err := uv.Find(t.Context(), uv.Options{Progress: &progress})
	if err != nil {
		t.Fatal(err)
	}
	k := builtIn(t)
	expect := func(log string, with ...string) string {
		t.Helper()
		r, _, err := k.read(strings.NewReader(log), Options{Lookup: func(q lookup.Query) (lookup.Answer, error) { return lookup.Find(t.Context(), client, q) }})
		var out bytes.Buffer
		if err != nil || report.FindingsText(&out, r) != nil {
			t.Fatal(err)
		}
		for _, words := range with {
			if !strings.Contains(out.String(), words) {
				t.Errorf("the report of %q lacks %q:\n%s", log, words, &out)
			}
		}
		return out.String()
	}
	const site = "/env/lib/python3.11/site-packages/"
	const removed = "ImportError: cannot import name 'Maze' from 'gridworld' (" + site + "gridworld/__init__.py)"

	expect(removed, "error[", "pip install 'gridworld>=1.7,<=1.22'", "has it: gridworld-1.22-py3-none-any.whl sha256:", "lacks it: gridworld-1.23-")
	if n := len(index.Downloads()); n == 0 || n > 16 || !strings.Contains(progress.String(), "MB to download") {
		t.Errorf("%d downloads, after %q", n, &progress)
	}
	progress.Reset()
	expect(removed, "'gridworld>=1.7,<=1.22'")
	if progress.Len() > 0 {
		t.Errorf("wheels were read again: %s", &progress)
	}

	expect("Python 3.11.2\nModuleNotFoundError: No module named 'gridworld.render'", "warning[", "pip install 'gridworld>=1.12'", "pip show gridworld")
	expect(`File "`+site+`gridworld/run.py", line 3, in step`+"\nTypeError: Agent.move() got an unexpected keyword argument 'speed'", "warning[", "'gridworld>=1.0,<=1.30'")
	expect("Python 3.11.2\nAttributeError: module 'gridworld' has no attribute 'np'", "warning[", "all have gridworld.np")
	expect(site+"gridworld-1.9.dist-info\n"+removed, "gridworld 1.9 has gridworld.Maze", "gridworld==1.9")
	expect(`File "`+site+`gridworld/run.py", line 3, in <module>`+"\nImportError: cannot import name 'Agent' from 'gridworld.agent'", "all have gridworld.agent.Agent", "'gridworld>=1.0'")
	expect("ImportError: cannot import name 'Maze' from 'moved' ("+site+"moved.py)", "pip install moved==1.0")
	for name, why := range map[string]string{"squatter": "holds no squatter", "gridworld": "is not in the Python source", "nowhere": "has no wheel of it"} {
		if text := expect("Python 3.11.2\nAttributeError: module '"+name+"' has no attribute 'Mace'", why); strings.Contains(text, "pip install") {
			t.Errorf("a command without evidence:\n%s", text)
		}
	}

	for _, status := range []int{http.StatusInternalServerError, http.StatusForbidden} {
		index.Break(func(w http.ResponseWriter, _ *http.Request) { w.WriteHeader(status) })
		expect(removed, "which the installed gridworld does not have", "this is the offline diagnosis: the package index")
	}
}
