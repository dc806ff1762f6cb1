package diagnose

import (
	"regexp"
	"slices"
	"strings"

	"envsolve/internal/diagnose/catalog"
	"envsolve/internal/diagnose/evidence"
	"envsolve/internal/finding"
	"envsolve/internal/pypkg/version"
)

// otherSyntax reports whether a SyntaxError is on a line that only other Pythons
// than the log's parse, and makes the lead. Without the log's Python that is a hint,
// since a bracket left open on the line before gives the same message.
func (d pythonErrors) otherSyntax(h *evidence.Hit) bool {
	form, found := d.syntaxOf(h)
	if !found {
		return false
	}
	caller := packageOf(h.Frame)
	values := map[string]string{"caller": caller, "form": form.Name, "range": form.Pythons}
	l := d.add(h, finding.PythonMismatch, d.fill("[[{caller}]][[!caller The code]] uses {form}, which needs Python {range}[[, and this is {python}]].", values), "")
	l.fix = finding.Advise(form.Rewrite).Else(d.newPython(form.Use))
	switch python := d.observed.Python; {
	case caller != "":
		l.fix = d.newPython(form.Use).Else(finding.Advise("Use a release of " + finding.Shorten(caller) + " that was made for your Python."))
	case python == "":
		l.role, l.message = catalog.Hint, l.message+" Or there is a slip on that line or the one before."
	}
	if caller == "" && !version.In("2.7", form.Pythons) && version.In("3.6", form.Pythons) && !strings.HasPrefix(d.observed.Python, "3") {
		l.fix = finding.Advise(`If "python --version" prints 2, run it with python3.`).Else(l.fix)
	}
	d.cite(l, evidence.Python)
	return true
}

// syntaxOf returns the first form on a hit's line of code that the log's Python may not parse.
func (d pythonErrors) syntaxOf(h *evidence.Hit) (catalog.Syntax, bool) {
	if isSlip(h.Values["detail"]) {
		return catalog.Syntax{}, false
	}
	bare := regexp.MustCompile(`"(\\.|[^"\\])*"`).ReplaceAllString(h.Code, `""`)
	bare = regexp.MustCompile(`'(\\.|[^'\\])*'`).ReplaceAllString(bare, `''`)
	bare, _, _ = strings.Cut(bare, "#")
	for _, form := range d.catalog.Syntax {
		line := strings.TrimSpace(bare)
		if form.InStrings {
			line = h.Code
		}
		// A pattern that does not compile, from an overlay, matches nothing.
		if holds, _ := regexp.MatchString(form.Pattern, line); holds && (d.observed.Python == "" || !version.In(d.observed.Python, form.Pythons)) {
			return form, true
		}
	}
	return catalog.Syntax{}, false
}

// isSlip reports a SyntaxError whose words name a mistake under any Python.
func isSlip(detail string) bool {
	return slices.ContainsFunc([]string{
		"never closed", "unterminated", "EOL while", "EOF while", "unexpected EOF", "expected ':'", "Maybe you meant", "outside",
		"invalid character", "follows keyword", "follows default", "repeated", "assign to", "does not match opening", "unmatched ')'",
	}, func(words string) bool { return strings.Contains(detail, words) })
}
