package uv

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"time"

	"envsolve/internal/pypkg/version"
	"envsolve/internal/stack"
	"envsolve/internal/sys/scratch"
)

// patience bounds one resolution, since an index that trickles bytes never
// meets uv's own time-outs.
const patience = 15 * time.Minute

// amongAllIndexes is uv's name for pip's way: the best release from any index.
const amongAllIndexes = "unsafe-best-match"

// An Index says where packages are sought, beyond the settings of uv and pip.
type Index struct {
	URL       string // replaces the default one
	Extra     []string
	FindLinks []string
}

// A Question asks for the packages that some requirements come to on a target.
type Question struct {
	Requirements []string
	// Constraints bound packages without requiring them.
	Constraints []string
	Index       Index

	Python string // a release, or a series such as 3.11, which stands for its newest
	Glibc  string // the newest that a wheel may need
	// AsOf leaves out what was uploaded after a day, given as YYYY-MM-DD, for
	// all packages but the Undated. Build tools are held to it too.
	AsOf    string
	Undated []string

	// WheelsOnly forbids source archives, except that the packages in
	// FromSource are then taken from theirs.
	WheelsOnly bool
	FromSource []string
	// NoDeps asks for the requirements alone. Leaves are names or exact pins
	// whose own requirements are neither followed nor sought.
	NoDeps bool
	Leaves []string
}

// Resolve returns the packages, sorted by name.
func (c *Client) Resolve(ctx context.Context, q Question) ([]Package, error) {
	out, err := c.compile(ctx, q, "--format", "pylock.toml", "--generate-hashes")
	if err != nil {
		return nil, err
	}
	packages, err := parsePylock(out)
	if err != nil {
		return nil, &Fault{Cause: "cannot read the answer of uv: " + err.Error()}
	}
	return packages, nil
}

// Dependents returns, for each package of the answer, those that require it.
func (c *Client) Dependents(ctx context.Context, q Question) (map[string][]string, error) {
	format := []string{"--format", "requirements.txt", "--annotation-style", "line"}
	// After Resolve uv's cache holds all that is needed, unless the index forbids keeping it.
	out, err := c.compile(ctx, q, append(format, "--offline")...)
	if err != nil {
		out, err = c.compile(ctx, q, format...)
	}
	dependents := map[string][]string{}
	for line := range strings.Lines(string(out)) {
		_, via, _ := strings.Cut(strings.TrimSpace(line), "# via ")
		for parent := range strings.SplitSeq(via, ", ") {
			if parent != "" && parent[0] != '-' { // "-r FILE" is the question itself
				dependents[version.Name(line)] = append(dependents[version.Name(line)], parent)
			}
		}
	}
	return dependents, err
}

func (c *Client) compile(ctx context.Context, q Question, format ...string) ([]byte, error) {
	ctx, cancel := context.WithTimeoutCause(ctx, patience, &Fault{Cause: fmt.Sprintf("uv had no answer from the package index after %v", patience)})
	defer cancel()
	dir, err := scratch.New("uv")
	if err != nil {
		return nil, &Fault{Cause: err.Error()}
	}
	defer dir.Remove()
	err = errors.Join(write(dir, "requirements.in", slices.Concat(q.Index.lines(), q.Requirements)),
		write(dir, "constraints.txt", q.Constraints), write(dir, "uv.toml", q.settings()))
	if err != nil {
		return nil, &Fault{Cause: err.Error()}
	}
	k := call{dir: dir.Path, env: c.environ(q.Index, dir), args: slices.Concat(
		[]string{"pip", "compile", "requirements.in", "--constraints", "constraints.txt", "--no-header"}, format, q.flags())}
	if !q.WheelsOnly || len(q.FromSource) > 0 {
		k.env, k.stderr = append(k.env, "RUST_LOG=uv_distribution=debug"), &buildNotices{client: c}
	}
	out, err := c.runWithPython(ctx, k, q)
	if r, ok := errors.AsType[*Refusal](err); ok && r.Unknown() != "" {
		// Only when it takes the indexes in turn does uv say that one denied access.
		k.args[slices.Index(k.args, amongAllIndexes)] = "first-index"
		if _, again := c.runWithPython(ctx, k, q); errors.As(again, new(*Fault)) {
			return nil, again
		}
	}
	return out, err
}

// runWithPython runs uv with this machine's Python. If there is none, or a
// source archive does not build with that one, the target's own is fetched. The
// first that helps then serves every target, since fetching takes minutes.
func (c *Client) runWithPython(ctx context.Context, k call, q Question) ([]byte, error) {
	args := slices.Clip(k.args)
	k.args = append(args, "--python", c.python())
	out, err := c.run(ctx, k)
	f, failed := errors.AsType[*Fault](err)
	if !failed || !f.noPython && (f.Unbuilt == "" || q.WheelsOnly) {
		return out, err
	}
	python, missing := c.interpreter(ctx, q.Python)
	if missing != nil {
		return nil, err
	}
	k.args = append(args, "--python", python)
	if out, err = c.run(ctx, k); err == nil {
		c.fetchedPython.Store(&python)
	}
	return out, err
}

func write(dir *scratch.Dir, name string, lines []string) error {
	return os.WriteFile(filepath.Join(dir.Path, name), []byte(strings.Join(lines, "\n")+"\n"), 0o600)
}

// environ leaves out the default index where the question has its own, since
// for uv a variable beats a line of the requirements file.
func (c *Client) environ(index Index, dir *scratch.Dir) []string {
	env := slices.DeleteFunc(slices.Clone(c.Env), func(entry string) bool {
		name, _, _ := strings.Cut(entry, "=")
		return name == "UV_PYTHON" || index.URL != "" && (name == "UV_DEFAULT_INDEX" || name == "UV_INDEX_URL")
	})
	return append(env, dir.Env())
}

func (x Index) lines() (lines []string) {
	if x.URL != "" {
		lines = append(lines, "--index-url "+x.URL)
	}
	for _, url := range x.Extra {
		lines = append(lines, "--extra-index-url "+url)
	}
	for _, link := range existingLinks(x.FindLinks) {
		lines = append(lines, "--find-links "+link)
	}
	return lines
}

// targetFlags make uv choose files for the target, whatever this machine is.
func (q *Question) targetFlags() []string {
	return []string{"--index-strategy", amongAllIndexes, "--python-version", q.PythonVersion(), "--python-platform", platform(q.Glibc)}
}

// PythonVersion returns the value of uv's --python-version. To uv a bare series is
// its first release, which a package that needs 3.6.2 refuses.
func (q *Question) PythonVersion() string { return version.NewestOf(q.Python) }

func (q *Question) flags() []string {
	flags := append(q.targetFlags(), DateFlags(q.AsOf, q.Undated...)...)
	if q.NoDeps {
		flags = append(flags, "--no-deps")
	}
	if q.WheelsOnly {
		flags = append(flags, "--only-binary", ":all:")
		for _, name := range q.FromSource {
			flags = append(flags, "--no-binary", name)
		}
	}
	return flags
}

// DateFlags hold uv to the end of a day, except for the undated packages. There
// are none for an empty day.
func DateFlags(day string, undated ...string) []string {
	if day == "" {
		return nil
	}
	flags := []string{"--exclude-newer", day + "T23:59:59Z"}
	for _, name := range undated {
		flags = append(flags, "--exclude-newer-package", name+"=false")
	}
	return flags
}

// settings tells uv that the leaves require nothing.
func (q *Question) settings() (lines []string) {
	for _, leaf := range q.Leaves {
		name, release, pinned := strings.Cut(leaf, "==")
		lines = append(lines, "[[dependency-metadata]]", "name = "+strconv.QuoteToASCII(name), "requires-dist = []")
		if pinned {
			lines = append(lines, "version = "+strconv.QuoteToASCII(release))
		}
	}
	return lines
}

// platform returns the newest of uv's platform names that a glibc can run.
func platform(glibc string) string {
	minor := version.Of(glibc).Part(1)
	switch {
	case minor < 28:
		minor = 17
	case minor < 31:
		minor = 28
	}
	target := stack.DefaultTarget()
	target.Glibc = "2." + strconv.Itoa(min(minor, 40))
	return target.Wheel()
}

// buildNotices reads uv's log, and says when uv starts to run a package's code.
type buildNotices struct {
	client  *Client
	pending []byte
}

func (b *buildNotices) Write(p []byte) (int, error) {
	b.pending = append(b.pending, p...)
	for {
		line, rest, whole := bytes.Cut(b.pending, []byte("\n"))
		if !whole {
			return len(p), nil
		}
		if _, what, ok := bytes.Cut(line, []byte("Preparing metadata for: ")); ok {
			b.client.Say("%s has no wheel, so uv runs the build code of its source archive to learn its requirements", what)
		}
		b.pending = rest
	}
}
