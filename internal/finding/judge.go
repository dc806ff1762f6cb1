package finding

import (
	"fmt"
	"path"
	"slices"
	"strings"

	"envsolve/internal/compat"
	"envsolve/internal/elf/symbols"
	"envsolve/internal/pypkg/version"
)

// A Judge names the cause of a missing library, symbol or symbol version. It
// serves both those who replay the loader and those who read its error in a log.
//
// A finding's Message is a clause about the file that does not load, such as
// "built for another release of X". The caller says which file that is. Where
// the evidence only suggests the cause, the finding is a Warning.
type Judge struct {
	*Loading
	Seen
	Index   *symbols.Index
	m       *compat.Matrix
	exports string // the table, once it is read
}

// Seen is what is known of the system where loading fails. Any part may be empty.
type Seen struct {
	// Whole is set when the system's files were read, so that what was not seen
	// is not there. A log shows only a part.
	Whole bool

	Python, Glibc, GCC, Driver, CUDA, CuDNN string
	Conda                                   bool
	// Installed describes each framework, by family.
	Installed map[string]Installed
}

// Installed describes the build of a framework that is in use.
type Installed struct {
	Version, ABI string
	Foreign      bool // it is not its makers' wheel
}

// NewJudge returns a Judge that has seen nothing yet.
func NewJudge(m *compat.Matrix, l *Loading) *Judge {
	return &Judge{Loading: l, Seen: Seen{Installed: map[string]Installed{}}, Index: m.Symbols(), m: m}
}

func errorOf(cause Cause, message, advice string) Finding {
	return Finding{Cause: cause, Severity: Error, Message: message, Fix: Advise(advice)}
}

// title names a framework with its installed version, if that is known.
func (j *Judge) title(family string) string {
	return strings.TrimSpace(j.m.Family(family).Label() + " " + j.Installed[family].Version)
}

// CUDAReleases returns the CUDA series that fit, oldest first, and words them.
func (j *Judge) CUDAReleases(fits func(compat.CUDA) bool) (series []string, text string) {
	var all []string
	for _, c := range j.m.Platform().CUDA {
		all = append(all, c.Version)
		if fits(c) {
			series = append(series, c.Version)
		}
	}
	return series, Releases(series, all)
}

// CUDAWith returns the CUDA series that have a library, by its soname or its
// file name. One outside the table is taken to be numbered after its release.
func (j *Judge) CUDAWith(library string) (series []string, text string) {
	// The longest soname counts: libcublas.so.10.0 is not a file of libcublas.so.10.
	for name := library; strings.Contains(name, ".so"); name = name[:strings.LastIndexByte(name, '.')] {
		if series, text = j.CUDAReleases(func(c compat.CUDA) bool { return slices.Contains(c.Sonames, name) }); len(series) > 0 {
			return series, text
		}
	}
	return j.CUDAReleases(func(c compat.CUDA) bool {
		return c.Version == numberOf(library) || version.Major(c.Version) == numberOf(library)
	})
}

// Toolkit returns the row of a CUDA version, or an empty one.
func (j *Judge) Toolkit(v string) compat.CUDA {
	rows := j.m.Platform().CUDA
	if at := slices.IndexFunc(rows, func(c compat.CUDA) bool { return c.Version == version.Series(v) }); at >= 0 {
		return rows[at]
	}
	return compat.CUDA{}
}

func numberOf(library string) string {
	_, number, _ := strings.Cut(path.Base(library), ".so.")
	return number
}

// CUDACause returns the cause of a wrong release of one of CUDA's libraries.
func CUDACause(library string) Cause {
	if strings.HasPrefix(path.Base(library), "libcudnn") {
		return CuDNNMismatch
	}
	return CUDAMismatch
}

// Releases words some of a list of releases, as "1.15, 2.1 to 2.8 and 2.12".
func Releases(some, all []string) string {
	var spans []string
	for _, run := range runs(some, all) {
		if len(run) > 2 {
			run = []string{run[0] + " to " + run[len(run)-1]}
		}
		spans = append(spans, run...)
	}
	return List(spans, 6)
}

// runs splits some of a list into those that follow one another in it.
func runs(some, all []string) (runs [][]string) {
	for i, release := range all {
		if !slices.Contains(some, release) {
			continue
		}
		if i == 0 || !slices.Contains(some, all[i-1]) {
			runs = append(runs, nil)
		}
		runs[len(runs)-1] = append(runs[len(runs)-1], release)
	}
	return runs
}

// SeriesSpec returns a specifier for the newest run of some indexed series of a framework.
func (j *Judge) SeriesSpec(family string, series []string) string {
	all := runs(series, j.Index.Series(family))
	run := all[len(all)-1]
	last := version.Of(run[len(run)-1])
	return fmt.Sprintf(">=%s,<%d.%d", run[0], last.Part(0), last.Part(1)+1)
}

// List joins items as prose. Past most, it counts the rest.
func List(items []string, most int) string {
	if len(items) > most {
		items = append(slices.Clone(items[:most-1]), fmt.Sprintf("%d more", len(items)-most+1))
	}
	if len(items) < 2 {
		return strings.Join(items, "")
	}
	return strings.Join(items[:len(items)-1], ", ") + " and " + items[len(items)-1]
}

// Shorten keeps foreign text to a readable length, on one line.
func Shorten(text string) string {
	const most = 200
	if text = strings.Join(strings.Fields(text), " "); len(text) > most {
		return strings.ToValidUTF8(text[:most], "") + "..."
	}
	return text
}
