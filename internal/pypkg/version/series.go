package version

import (
	"fmt"
	"slices"
	"strings"

	"github.com/Masterminds/semver/v3"
)

// ParseToolRange parses a choice among interpreters, toolkits or compilers,
// which the matrix lists by series. It may be:
//
//   - a bare version, for the series that holds it and every series that it holds;
//   - a PEP 440 specifier;
//   - a semantic-version range, such as "^11.2", "11.x" or "11.2 - 11.8";
//   - several of these joined by "||".
//
// A range takes a series if it holds the series' own number, so ">3.9" starts at
// 3.10. It also takes one of which it names a release, as "~=3.9.2" does 3.9.
func ParseToolRange(text string) (func(series string) bool, error) {
	var choices []func(Version) bool
	for part := range strings.SplitSeq(text, "||") {
		in := seriesTest(part)
		if in == nil {
			return nil, fmt.Errorf("%q is not a version, or a range such as \">=11,<12\"", text)
		}
		choices = append(choices, in)
	}
	return func(series string) bool {
		return slices.ContainsFunc(choices, func(in func(Version) bool) bool { return in(Of(series)) })
	}, nil
}

// seriesTest parses one choice of a tool range, or returns nil.
func seriesTest(text string) func(series Version) bool {
	if v, ok := parse(text); ok {
		return func(series Version) bool { return series.HasPrefix(v) || v.HasPrefix(series) }
	}
	contains, edges := rangeTest(text)
	if contains == nil {
		return nil
	}
	return func(series Version) bool {
		return contains(series) || slices.ContainsFunc(edges, func(edge Version) bool {
			next := Of(edge.releaseText(edge.parts, 1))
			return edge.parts > series.parts && edge.HasPrefix(series) && (contains(edge) || contains(next))
		})
	}
}

// rangeTest returns the test of a range, and the versions that it names. The
// test is nil if the text is no range.
func rangeTest(text string) (contains func(Version) bool, edges []Version) {
	for word := range strings.FieldsFuncSeq(text, func(r rune) bool { return r != '.' && (r < '0' || r > '9') }) {
		if v, ok := parse(strings.TrimSuffix(word, ".")); ok {
			edges = append(edges, v)
		}
	}
	if spec, err := ParseSpec(text); err == nil && len(spec) > 0 {
		return spec.Contains, edges
	}
	// The library would read "~=3.9" as "~3.9", which is narrower.
	constraint, err := semver.NewConstraint(strings.ReplaceAll(text, "==", "="))
	if err != nil || strings.Contains(text, "~=") {
		return nil, nil
	}
	return func(v Version) bool {
		return constraint.Check(semver.New(uint64(v.Part(0)), uint64(v.Part(1)), uint64(v.Part(2)), "", ""))
	}, edges
}

// NewestOf returns a version that is past every release of a series such as
// "3.6", and still in it. Any other text is returned as it is.
func NewestOf(series string) string {
	if Of(series).parts != 2 {
		return series
	}
	return series + ".99"
}
