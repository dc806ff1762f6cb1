package finding

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	"envsolve/internal/compat"
	"envsolve/internal/elf/mangle"
	"envsolve/internal/elf/symbols"
	"envsolve/internal/pypkg/version"
)

const (
	// maxTraced bounds the symbols of one framework that are looked up, since
	// each lookup reads all of its names.
	maxTraced = 6
	// manySeries is how many indexed series must export a name for it to count
	// as one that every release has.
	manySeries = 8
)

// A history is what the symbol index knows about one missing symbol.
type history struct {
	name   string
	abi    string   // that it was compiled with; empty when it does not show
	series []string // that export it
	// variant is the same function as other series export it.
	variant symbols.Symbol
	differs mangle.Difference
}

func (j *Judge) trace(framework, name string) history {
	spelt := func(name string) string { return strings.ReplaceAll(mangle.Readable(name), " ", "") }
	h := history{name: name, abi: mangle.ABI(name)}
	others, mangled := map[string]symbols.Symbol{}, name
	for _, near := range j.Index.Near(framework, name) {
		if spelt(near.Name) == spelt(name) {
			h.series, mangled = append(h.series, near.Series...), near.Name
		} else {
			others[near.Name] = near
		}
	}
	slices.SortFunc(h.series, version.Compare)
	h.series = slices.Compact(h.series)
	// What the installed release has instead tells more than what another has.
	own := maps.Clone(others)
	maps.DeleteFunc(own, func(_ string, s symbols.Symbol) bool {
		return !slices.Contains(s.Series, version.Series(j.Installed[framework].Version))
	})
	match, found := mangle.Nearest(mangled, maps.Keys(own))
	if !found {
		match, _ = mangle.Nearest(mangled, maps.Keys(others))
	}
	h.variant, h.differs = others[match.Name], match.Differs
	if h.differs&mangle.StringABI != 0 && h.abi == "" {
		h.abi = otherABI(mangle.ABI(match.Name))
	}
	return h
}

// mostTelling traces some of the symbols, and returns one that shows an ABI, or
// else one that not every series has. It also reports whether some exported one
// has nothing to do with strings.
func (j *Judge) mostTelling(s Shortage) (best history, stringless bool) {
	indexed := len(j.Index.Series(s.Owner.Framework))
	for i, one := range s.Symbols[:min(len(s.Symbols), maxTraced)] {
		h := j.trace(s.Owner.Framework, one.Name)
		stringless = stringless || h.abi == "" && len(h.series) > 0 && !mayReturnString(h.name)
		if i == 0 || best.abi == "" && (h.abi != "" || len(best.series) == indexed && len(h.series) < indexed) {
			best = h
		}
	}
	return best, stringless
}

// frameworkSymbols judges what an op or a program needs from a framework. Where
// the framework's libraries were not read, the symbol index stands in for them.
func (j *Judge) frameworkSymbols(s Shortage) Finding {
	family := s.Owner.Framework
	installed, indexed := j.Installed[family], j.Index.Series(family)
	f := errorOf(FrameworkMismatch, "built for another release of "+s.Owner.Title+" than the installed "+cmp.Or(installed.Version, "one"),
		"rebuild it from clean against "+j.title(family)+" (for pip: --no-cache-dir --no-build-isolation), or install its build for that release")
	if j.Whole {
		return f
	}
	h, stringless := j.mostTelling(s)
	series := version.Series(installed.Version)
	exported := slices.Contains(h.series, series) && !installed.Foreign
	always := len(h.series) >= manySeries && len(h.series) == len(indexed) &&
		(series == "" || slices.Contains(indexed, series)) && (s.AtLink || !s.Owner.Versioned)
	if installed.ABI == h.abi && len(h.series) > 0 && h.series[0] == indexed[0] && version.Compare(installed.Version, indexed[0]) < 0 {
		installed.ABI = "" // the name may be as old as the installed release, which the index does not reach
	}
	switch {
	case s.AtLink && stringless && (exported || always), h.abi == "" && (always || exported && s.AtLink),
		exported && !s.AtLink && !s.Owner.Versioned && (h.abi == "" || h.abi == installed.ABI):
		f = j.notLinked(s, Exports{})
		if h.abi != "" && !s.AtLink { // a log seldom tells conda's build from the wheel
			f.Message += ", or else the " + s.Owner.Title + " is not its makers' wheel, and has the other C++ string ABI"
			f.Fix = f.Fix.Else(wrongABI(h.abi, j.title(family)).Fix)
		}
	case h.abi != "" && s.AtLink && !stringless, // another release would lack other names too
		h.abi != "" && (h.abi != installed.ABI || exported) && (installed.ABI != "" || len(h.series) == 0 || h.differs == mangle.StringABI):
		f = j.frameworkABI(s, h.abi, installed.ABI)
	case h.differs == mangle.Standard && (len(h.series) == 0 || slices.Contains(h.variant.Series, series)):
		f = wrongStandard(h.name, j.title(family))
	case exported:
		f.Message = j.title(family) + " has it, so either another " + s.Owner.Title + " is the one that loads, or it was loaded before the framework"
	case s.AtLink:
		f.Message = "either the headers and the library are of different releases, or " + s.Owner.Title + " is not on the link line"
	}
	f.Message += j.story(s, h)
	if len(h.series) > 0 && !exported && !s.AtLink && f.Cause != LibraryPath {
		f.Fix.Needs = []string{family + j.SeriesSpec(family, h.series)}
	}
	return f
}

func (j *Judge) frameworkABI(s Shortage, abi, installedABI string) Finding {
	f := wrongABI(abi, j.title(s.Owner.Framework))
	switch installedABI {
	case "":
		f.Message += ", or else that is a release without the function"
	case abi:
		f = wrongABI(abi, "the "+s.Owner.Title+" that it meets")
		f.Message += ", which is thus not the wheel of " + j.title(s.Owner.Framework)
		if abi == "0" && slices.ContainsFunc(j.m.Platform().GCC, func(g compat.GCC) bool { return g.Version == version.Major(j.GCC) && g.CXX11ABI }) {
			f.Message += " but, most likely, one built from source with gcc " + j.GCC
		}
	}
	if len(s.Symbols) > 1 && s.stringABI() != "" {
		f.Message += "; every missing function takes or returns std::string"
	}
	return f
}

// story says, in a sentence of its own, which series export a symbol and what
// the others have instead.
func (j *Judge) story(s Shortage, h history) (text string) {
	index, it := j.Index, "it"
	indexed := index.Series(s.Owner.Framework)
	if len(s.Symbols) > 1 {
		it = Shorten(mangle.Function(h.name))
	}
	switch {
	case len(h.series) == 1:
		text = fmt.Sprintf(". Only %s %s exports %s", s.Owner.Title, h.series[0], it)
	case len(h.series) > 0:
		text = fmt.Sprintf(". %s %s export %s", s.Owner.Title, Releases(h.series, indexed), it)
	case len(indexed) > 0 && (h.variant.Name != "" || index.Covers(s.Owner.Framework, h.name)):
		text = fmt.Sprintf(". No indexed %s wheel (%s) exports %s", s.Owner.Title, Releases(indexed, indexed), it)
	}
	instead := slices.DeleteFunc(slices.Clone(h.variant.Series), func(series string) bool { return slices.Contains(h.series, series) })
	if len(instead) > 0 {
		text += fmt.Sprintf("; in %s it is %s", Releases(instead, indexed), Shorten(mangle.Readable(h.variant.Name)))
	}
	return text
}
