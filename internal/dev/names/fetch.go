package main

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"

	"envsolve/internal/diagnose/catalog"
	"envsolve/internal/diagnose/pynames"
	"envsolve/internal/pypkg/version"
)

// readReleases reads the last release of each series, and returns them oldest
// first. It takes the wheels for macOS, which hold the same Python as those for
// Linux and no CUDA.
func readReleases(p catalog.Package) (releases []release, err error) {
	targets := []string{"3.13 aarch64", "3.11 aarch64", "3.9 aarch64", "3.7 x86_64", "3.6 x86_64"}
	unread := p.Name + ">=" + p.NamesSince
	for len(targets) > 0 {
		python, processor, _ := strings.Cut(targets[0], " ")
		r, err := readNewest(p, unread, python, processor+"-apple-darwin")
		if err != nil {
			return nil, err
		}
		if r == nil {
			targets = targets[1:]
			continue
		}
		fmt.Fprintln(os.Stderr, p.Name, r.version)
		unread += ",!=" + p.Series(r.version) + ".*"    // not "<": an older Python may have wheels of later releases
		if r.publish(p); len(r.modules[p.Root()]) > 0 { // not a stub for another distribution
			releases = append(releases, *r)
		}
	}
	if len(releases) == 0 {
		return nil, fmt.Errorf("no wheel of %s was found", p.Name)
	}
	slices.SortFunc(releases, func(a, b release) int { return version.Compare(a.version, b.version) })
	return releases, nil
}

// noBuildTools are constraints that no build's requirements meet. uv unpacks a
// source archive into its cache before it finds that out, and then runs nothing.
const noBuildTools = "setuptools<0\nhatchling<0\nflit-core<0\npoetry-core<0\n"

// readNewest returns nil when no release meets the requirement.
func readNewest(p catalog.Package, requirement, python, platform string) (*release, error) {
	work, err := os.MkdirTemp("", "envsolve-names")
	if err != nil {
		return nil, err
	}
	defer func() { _ = os.RemoveAll(work) }() // the system clears what is left
	site, cache := filepath.Join(work, "site"), filepath.Join(work, "cache")
	uv := exec.Command("uv", "pip", "install", "--cache-dir", cache, "--no-deps", "--no-python-downloads", "--prerelease", "disallow",
		"--python-version", python, "--python-platform", platform, "--target", site, requirement)
	if p.Archives {
		uv.Args, uv.Stdin = append(uv.Args, "--build-constraints", "-"), strings.NewReader(noBuildTools)
	} else {
		uv.Args = append(uv.Args, "--only-binary", ":all:")
	}
	uv.Env = append(os.Environ(), "MACOSX_DEPLOYMENT_TARGET=15.0")
	out, err := uv.CombinedOutput()
	if unpacked, _ := filepath.Glob(filepath.Join(cache, "sdists-*", "*", p.Name, "*", "*", "src")); len(unpacked) == 1 {
		return readArchive(p, unpacked[0])
	}
	if strings.Contains(string(out), "No solution found") {
		return nil, nil
	} else if err != nil {
		return nil, fmt.Errorf("%s: %w: %s", requirement, err, out)
	}
	records, _ := filepath.Glob(filepath.Join(site, "*.dist-info"))
	if len(records) != 1 {
		return nil, fmt.Errorf("%s: uv installed %d distributions", requirement, len(records))
	}
	record := strings.TrimSuffix(records[0], ".dist-info")
	modules, err := pynames.Read(os.DirFS(site), pynames.Options{Copied: p.Copied})
	return &release{record[strings.LastIndexByte(record, '-')+1:], modules}, err
}

// readArchive reads the package's own folder in an archive that uv has unpacked
// to VERSION/ID/src. The scripts beside it are not installed.
func readArchive(p catalog.Package, tree string) (*release, error) {
	r := &release{version: filepath.Base(filepath.Dir(filepath.Dir(tree)))}
	site := filepath.Join(filepath.Dir(tree), "site")
	err := os.Mkdir(site, 0o700)
	for _, parent := range []string{"", "src"} {
		if err == nil && os.Rename(filepath.Join(tree, parent, p.Root()), filepath.Join(site, p.Root())) == nil {
			r.modules, err = pynames.Read(os.DirFS(site), pynames.Options{Copied: p.Copied})
			break
		}
	}
	return r, err
}
