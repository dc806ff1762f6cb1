package uv

import (
	"cmp"
	"regexp"
	"strings"

	"envsolve/internal/pypkg/version"
)

// A Refusal is uv's proof that no set of packages meets a question.
type Refusal struct {
	// Reason is uv's own account, on one line.
	Reason string
}

func (r *Refusal) Error() string { return "uv finds no solution: " + r.Reason }

// Mentions reports whether the reason speaks of a distribution.
func (r *Refusal) Mentions(name string) bool {
	for word := range strings.FieldsSeq(r.Reason) {
		if strings.TrimRight(version.Name(strings.TrimLeft(word, "`(")), ".") == name {
			return true
		}
	}
	return false
}

// Unknown returns the distribution that no index has, if that is the reason.
func (r *Refusal) Unknown() string {
	return submatch(`(\S+) was not found in the (?:package registry|provided package locations)`, r.Reason)
}

// A Fault is a question that uv could not answer. It says nothing about the
// requirements: the index was out of reach, or a file on it is damaged.
type Fault struct {
	Cause string
	// Unbuilt is the requirement whose source archive failed to build, if one
	// did, and Missing the module that its build code could not import.
	Unbuilt, Missing string
	// Undated says that the index cannot be held to a date.
	Undated bool
	// Unreached is the host that did not answer, if uv names one.
	Unreached string

	noPython bool
}

func (f *Fault) Error() string { return f.Cause }

// failure tells from what uv said whether it refused or failed. An index that
// denies access, lacks dates or holds a damaged wheel also ends in "no solution".
func failure(stderr string, err error) error {
	_, said, found := strings.Cut("\n"+stderr, "\nerror: ")
	if !found {
		_, said, found = strings.Cut(stderr, "× ") // the form of older releases
	}
	if !found {
		return &Fault{Cause: "uv failed: " + cmp.Or(lastLine(stderr), err.Error())}
	}
	said, hints, _ := strings.Cut(said, "hint: ")
	text := oneLine(said)
	if unbuilt := submatch("Failed to (?:download and )?build `([^`]+)`", text); unbuilt != "" && !isNetwork(text) {
		return &Fault{
			Cause:   "uv could not build the source archive of " + unbuilt + " to learn its requirements: " + shorten(oneLine(lastLine(said))),
			Unbuilt: unbuilt, Missing: submatch(`(?:No module named '|/easy_install-\w+/)(\w+)`, text), // an old setuptools fetches today's, in vain
		}
	}
	if !strings.HasPrefix(text, "No solution found") {
		if isNetwork(text) {
			return &Fault{Cause: "the package index does not answer: " + shorten(text), Unreached: submatch("https?://([^/`) ]+)", text)}
		}
		return &Fault{Cause: "uv failed: " + shorten(text), noPython: strings.Contains(text, "No interpreter found") || strings.Contains(text, "No virtual environment")}
	}
	_, reason, _ := strings.Cut(text, ": ")
	if denied := submatch(`(An index.*?(?:401|403) \w+)`, oneLine(hints)); denied != "" {
		return &Fault{Cause: "the package index denies access: " + denied}
	}
	if damaged := submatch(`(\S+ has (?:an invalid package format|invalid metadata|inconsistent metadata))`, reason); damaged != "" && !strings.Contains(hints, "could not be parsed") {
		return &Fault{Cause: "a file on the package index is damaged: " + damaged + ". " + shorten(oneLine(hints))}
	}
	if file := submatch(`(\S+) is missing an upload date`, stderr); file != "" && strings.Contains(reason, "no version") {
		return &Fault{Cause: "the package index gives no upload dates (as for " + file + "), so it cannot be held to a date", Undated: true}
	}
	if strings.Contains(hints, "network was disabled") {
		return &Fault{Cause: "uv is set to work offline, and its cache lacks a package: " + shorten(reason)}
	}
	// The patch is Question.PythonVersion's, and no release has it.
	reason = regexp.MustCompile(`(requested Python version \()>=(\d+\.\d+)\.99\)`).ReplaceAllString(reason, "$1$2)")
	return &Refusal{strings.TrimSuffix(reason, ".")}
}

func isNetwork(text string) bool {
	return submatch(`(Failed to fetch|error sending request|HTTP status|timed out|network timeout)`, text) != ""
}

func submatch(pattern, text string) string {
	if m := regexp.MustCompile(pattern).FindStringSubmatch(text); m != nil {
		return m[1]
	}
	return ""
}

// oneLine joins an error and its chain of causes.
func oneLine(text string) string {
	text = regexp.MustCompile(`\s*(?:cause:|Caused by:|[╰├]─▶)\s*`).ReplaceAllString(text, ": ")
	return strings.ReplaceAll(strings.Join(strings.Fields(strings.ReplaceAll(text, "│", "")), " "), ":: ", ": ")
}

// maxQuoted is how many bytes of uv's words a message holds.
const maxQuoted = 400

// shorten keeps the start and the end of a long account, where uv names the
// first cause and the conclusion.
func shorten(text string) string {
	if len(text) <= maxQuoted {
		return text
	}
	start, end := text[:maxQuoted/2], text[len(text)-maxQuoted/2:]
	return start[:max(0, strings.LastIndexByte(start, ' '))] + " ..." + end[max(0, strings.IndexByte(end, ' ')):]
}

// Brief returns the reason in a length that suits a sentence of a report.
func (r *Refusal) Brief() string {
	text := regexp.MustCompile(`,? we can conclude that your requirements (are unsatisfiable|and \S+ are incompatible\. And because you require [^,]*,.*)$`).ReplaceAllString(r.Reason, "")
	return shorten(strings.TrimPrefix(text, "Because "))
}
