package uv

import (
	"errors"
	"net/http"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"envsolve/internal/dev/indextest"
)

type release = indextest.Release

func client(t *testing.T) (*Client, *strings.Builder) {
	t.Helper()
	progress := &strings.Builder{}
	c, err := Find(t.Context(), Options{Progress: progress})
	if err != nil {
		t.Fatal(err)
	}
	return c, progress
}

func question(requirements ...string) Question {
	return Question{Requirements: requirements, Python: "3.11", Glibc: "2.28"}
}

func pins(t *testing.T, c *Client, q Question) string {
	t.Helper()
	packages, err := c.Resolve(t.Context(), q)
	if err != nil {
		t.Fatal(err)
	}
	var all []string
	for _, p := range packages {
		all = append(all, p.Pin())
	}
	return strings.Join(all, " ")
}

func TestResolveKeepsToTheTarget(t *testing.T) {
	indextest.New(t,
		release{Pin: "top==1.0", Day: "2020-01-01", Requires: []string{"low"}},
		release{Pin: "low==1.0", Day: "2020-01-01", Pythons: []string{"3.11", "3.12"}},
		release{Pin: "low==2.0", Day: "2022-01-01", Pythons: []string{"3.11"}},
	)
	c, _ := client(t)
	for want, change := range map[string]func(*Question){
		"low==2.0 top==1.0":   func(*Question) {},
		"low==1.0 top==1.0":   func(q *Question) { q.Python = "3.12" },
		"low==1.0 top==1.0 ":  func(q *Question) { q.AsOf = "2021-12-31" },
		"low==2.0 top==1.0 ":  func(q *Question) { q.AsOf, q.Undated = "2021-12-31", []string{"low"} },
		"low==1.0 top==1.0  ": func(q *Question) { q.Constraints = []string{"low<2"} },
		"top==1.0":            func(q *Question) { q.Leaves = []string{"top==1.0"} },
	} {
		q := question("top")
		change(&q)
		if got := pins(t, c, q); got != strings.TrimSpace(want) {
			t.Errorf("%+v gives %s, want %s", q, got, want)
		}
	}
	dependents, err := c.Dependents(t.Context(), question("top"))
	if err != nil || !slices.Equal(dependents["low"], []string{"top"}) || len(dependents["top"]) > 0 {
		t.Errorf("dependents are %v, %v", dependents, err)
	}
}

func TestOnlyAContradictionIsARefusal(t *testing.T) {
	index := indextest.New(t, release{Pin: "top==1.0", Requires: []string{"low<1"}}, release{Pin: "low==1.0"}, release{Pin: "torn==1.0"})
	index.Damage("torn")
	t.Setenv("UV_HTTP_TIMEOUT", "1")
	c, _ := client(t)
	_, err := c.Resolve(t.Context(), question("top"))
	if r, ok := errors.AsType[*Refusal](err); !ok || !r.Mentions("low") || r.Mentions("lo") || r.Unknown() != "" {
		t.Errorf("a contradiction gives %#v", err)
	}
	_, err = c.Resolve(t.Context(), question("absent"))
	if r, ok := errors.AsType[*Refusal](err); !ok || r.Unknown() != "absent" {
		t.Errorf("an unknown name gives %#v", err)
	}
	status := func(code int) http.HandlerFunc {
		return func(w http.ResponseWriter, _ *http.Request) { w.WriteHeader(code) }
	}
	dated := question("low")
	dated.AsOf = "2020-01-01"
	for _, fault := range []struct {
		handler http.HandlerFunc
		q       Question
		want    string
	}{
		{status(500), question("low"), "500"},
		{status(401), question("low"), "denies access"},
		{status(403), question("low"), "denies access"},
		{func(_ http.ResponseWriter, r *http.Request) { <-r.Context().Done() }, question("low"), "timed out"},
		{nil, question("torn"), "torn"},
		{nil, dated, "no upload dates"},
	} {
		index.Break(fault.handler)
		_, err := c.Resolve(t.Context(), fault.q)
		if f, ok := errors.AsType[*Fault](err); !ok || !strings.Contains(f.Cause, fault.want) {
			t.Errorf("want a fault with %q, got %#v", fault.want, err)
		}
	}
}

func TestBuildingIsAnnounced(t *testing.T) {
	indextest.New(t, release{Pin: "plain==1.0", Setup: "pass"}, release{Pin: "extension==1.0", Setup: "import absent_framework"})
	c, progress := client(t)
	if got := pins(t, c, question("plain")); got != "plain==1.0" || !strings.Contains(progress.String(), "plain==1.0 has no wheel, so uv runs") {
		t.Errorf("got %s after %q", got, progress)
	}
	_, err := c.Resolve(t.Context(), question("extension"))
	if f, ok := errors.AsType[*Fault](err); !ok || f.Unbuilt != "extension==1.0" || f.Missing != "absent_framework" {
		t.Errorf("a failed build gives %#v", err)
	}
}

func TestUnpackRunsNothing(t *testing.T) {
	marker := filepath.Join(t.TempDir(), "ran")
	code := "import os; os.mkdir('" + marker + "')\n"
	indextest.New(t, release{Pin: "low==1.0", Pythons: []string{"3.8"}, Files: map[string]string{"low/__init__.py": code, "low.pth": code}})
	c, _ := client(t)
	q := question("low")
	q.Python = "3.8"
	packages, err := c.Resolve(t.Context(), q)
	if err != nil {
		t.Fatal(err)
	}
	var got []byte
	err = c.Unpack(t.Context(), q, packages[0], func(site string) (err error) {
		got, err = os.ReadFile(filepath.Join(site, "low", "__init__.py"))
		return err
	})
	if _, ran := os.Stat(marker); err != nil || string(got) != code || ran == nil {
		t.Errorf("read %q, %v; the marker: %v", got, err, ran)
	}
}

func TestPipSettingsCarryOver(t *testing.T) {
	dir := t.TempDir()
	conf := filepath.Join(dir, "pip.conf")
	for _, entry := range os.Environ() {
		if name, _, _ := strings.Cut(entry, "="); strings.HasPrefix(name, "PIP_") {
			t.Setenv(name, "")
		}
	}
	t.Setenv("PIP_CONFIG_FILE", conf)
	t.Setenv("PIP_PROXY", "http://proxy.test:3128")
	text := "[global]\nindex_url = https://u:p#1@a.test/simple\nextra-index-url =\n    https://b.test\n    https://c.test\n" +
		"cert: /ca.pem\nproxy = http://old.test\n\n[install]\nfind-links = " + dir + " " + dir + "/absent\nno-index = yes\ntrusted-host = b.test\n"
	for _, saved := range []string{text, "\ufeff" + strings.ReplaceAll(text, "\n", "\r\n")} {
		if err := os.WriteFile(conf, []byte(saved), 0o600); err != nil {
			t.Fatal(err)
		}
		s, err := readPipSettings()
		got := s.environ([]string{"http_proxy=mine", "UV_INSECURE_HOST=mine"})
		want := []string{
			"http_proxy=mine", "UV_INSECURE_HOST=mine", "UV_DEFAULT_INDEX=https://u:p#1@a.test/simple", "UV_EXTRA_INDEX_URL=https://b.test https://c.test",
			"UV_FIND_LINKS=" + dir, "SSL_CERT_FILE=/ca.pem", "HTTPS_PROXY=http://proxy.test:3128", "UV_PYTHON_DOWNLOADS=never",
		}
		if err != nil || !slices.Equal(got, want) || !slices.Equal(s.flags(), []string{"--no-index"}) {
			t.Errorf("got %q, %q, %v", got, s.flags(), err)
		}
	}
}

func TestFindFetchesUVOnce(t *testing.T) {
	dir := t.TempDir()
	conda := filepath.Join(dir, "conda")
	script := "#!/bin/sh\necho \"$@\" >>" + dir + "/log\n/bin/mkdir -p \"$5/bin\" && : >\"$5/bin/uv\"\n"
	if err := os.WriteFile(conda, []byte(script), 0o700); err != nil {
		t.Fatal(err)
	}
	t.Setenv("PATH", dir)
	t.Setenv("XDG_CACHE_HOME", dir)
	if _, err := Find(t.Context(), Options{}); err == nil || !strings.Contains(err.Error(), "not on PATH") {
		t.Errorf("with nothing to fetch it: %v", err)
	}
	for range 2 {
		if c, err := Find(t.Context(), Options{Conda: conda}); err != nil || c.Path != filepath.Join(dir, "envsolve/tools/uv/bin/uv") {
			t.Fatalf("got %+v, %v", c, err)
		}
	}
	if log, _ := os.ReadFile(filepath.Join(dir, "log")); strings.Count(string(log), "conda-forge uv>=") != 1 {
		t.Errorf("the installer ran as %q", log)
	}
}

func TestASeriesStandsForItsNewestRelease(t *testing.T) {
	indextest.New(t, release{Pin: "top==1.0", Requires: []string{"shim; python_full_version < '3.11.2'"}}, release{Pin: "shim==1.0"})
	c, _ := client(t)
	for python, want := range map[string]string{"3.11": "top==1.0", "3.11.1": "shim==1.0 top==1.0"} {
		q := question("top")
		q.Python = python
		if got := pins(t, c, q); got != want {
			t.Errorf("Python %s gives %s, want %s", python, got, want)
		}
	}
	err := failure("error: No solution found\n  cause: Because the requested Python version (>=3.6.99) does not satisfy Python>=3.7", nil)
	if !strings.Contains(err.Error(), "version (3.6) does") {
		t.Errorf("a refusal names a release that never was: %v", err)
	}
}
