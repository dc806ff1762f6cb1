package diagnose

import (
	"os/exec"
	"regexp"
	"slices"
	"strings"
	"testing"

	"envsolve/internal/diagnose/catalog"
	"envsolve/internal/diagnose/evidence"
	"envsolve/internal/finding"
)

// example returns a line that a template matches.
func example(template string) string {
	line := regexp.MustCompile(`\{(\w+=)?([^{}|]*)\|[^{}]*\}`).ReplaceAllString(template, "$2")
	line = regexp.MustCompile(`\{\w*:version\}`).ReplaceAllString(line, "11.8")
	return regexp.MustCompile(`\{[\w:]*\}`).ReplaceAllString(line, "thing")
}

func TestMessages(t *testing.T) {
	k := builtIn(t)
	c := k.catalog
	var log strings.Builder
	for _, msg := range c.Messages {
		log.WriteString(example(msg.Match[0]) + "\n\n\n\n\n")
	}
	gathered, err := k.reader.Gather(strings.NewReader(log.String()))
	if err != nil {
		t.Fatal(err)
	}
	d := k.start(gathered, Options{})
	gathered.Facts = evidence.Facts{} // a text must read well without any
	reasons := []string{"", "symbol", "link-symbol"}
	for _, r := range d.reasons() {
		reasons = append(reasons, r.name)
	}
	for _, msg := range c.Messages {
		if !slices.Contains(reasons, msg.Reason) {
			t.Errorf("%s: unknown reason %q", msg.ID, msg.Reason)
		}
		if msg.Role == catalog.Fact || msg.Role == catalog.Failure || msg.ID == "exception" || msg.ID == "tool-error" {
			continue
		}
		if len(msg.Source) == 0 {
			t.Errorf("%s: no source", msg.ID)
		}
		hits := gathered.Of(msg.ID)
		if len(hits) == 0 {
			t.Errorf("%s: does not match %q", msg.ID, example(msg.Match[0]))
			continue
		}
		for _, text := range []string{msg.Text, msg.Fix} {
			required := regexp.MustCompile(`\[\[.*?\]\]`).ReplaceAllString(text, "")
			if _, whole := d.substitute(required, hits[0].Values); !whole {
				t.Errorf("%s: a name has no value in %q", msg.ID, required)
			}
		}
		checkCauses(t, msg.ID, append(slices.Clone(msg.Follows), msg.Cause)...)
	}
	for _, l := range k.loading.Libraries {
		if checkCauses(t, l.Names[0], l.Cause); l.Source == "" || l.Text == "" || l.Fix == "" {
			t.Errorf("%s: incomplete", l.Names[0])
		}
	}
	for _, o := range k.loading.Owners {
		checkCauses(t, o.Title, o.Cause, o.Unlinked)
		if o.Source == "" && o.Framework == "" || o.Link == "" || o.Exports != "" && d.judge.Exports(o.Exports, "").Releases == nil {
			t.Errorf("%s: incomplete, or names what does not exist", o.Title)
		}
	}
}

func checkCauses(t *testing.T, where string, causes ...finding.Cause) {
	known := []finding.Cause{
		"", finding.CXX11ABI, finding.FrameworkMismatch, finding.CUDAMismatch, finding.CuDNNMismatch, finding.DriverTooOld,
		finding.DriverMissing, finding.GPUArch, finding.CompilerMismatch, finding.LibstdcxxTooOld, finding.GlibcTooOld,
		finding.PythonMismatch, finding.DependencyMismatch, finding.LibraryPath, finding.BaseImage, finding.ExecutableStack,
	}
	for _, cause := range causes {
		if !slices.Contains(known, cause) {
			t.Errorf("%s: unknown cause %q", where, cause)
		}
	}
}

// Free text from a log reaches a command only as one quoted word, and every command is valid shell.
func TestCommandsOfMessages(t *testing.T) {
	var script strings.Builder
	for _, msg := range builtIn(t).catalog.Messages {
		free := regexp.MustCompile(`\{(\w+):(?:path|text)\}`).FindAllStringSubmatch(strings.Join(msg.Match, " "), -1)
		for _, c := range append([]catalog.Cure{msg.Cure}, msg.Or...) {
			for _, capture := range free {
				for _, use := range regexp.MustCompile(`\{`+capture[1]+`(\|[^}]*)?\}`).FindAllString(c.Run, -1) {
					if !strings.HasSuffix(use, "|quote}") {
						t.Errorf("%s: %s is not quoted", msg.ID, use)
					}
				}
				if words := strings.Join(slices.Concat(c.Install, c.Remove, c.Conda), " "); strings.Contains(" "+words, " {"+capture[1]) {
					t.Errorf("%s: the log names what is installed", msg.ID)
				}
			}
			if strings.Contains(c.Run, "${") {
				t.Errorf("%s: a brace of the shell would be read as a name", msg.ID)
			}
			script.WriteString(regexp.MustCompile(`\{[^}]*\}`).ReplaceAllString(c.Run, "word") + "\n")
		}
	}
	bash := exec.Command("bash", "-n")
	bash.Stdin = strings.NewReader(script.String())
	if out, err := bash.CombinedOutput(); err != nil {
		t.Errorf("%v: %s", err, out)
	}
}
