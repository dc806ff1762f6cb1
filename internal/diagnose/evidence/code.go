package evidence

import (
	"strings"

	"envsolve/internal/diagnose/logscan"
)

// failingCode returns the source line that a traceback quotes for the exception
// of a match, or nothing. IPython and Rich quote several and mark one; Python
// quotes it last, and may underline it. Where the log has no traceback, this is
// just the line above.
func failingCode(match *logscan.Match) (code string) {
	distance := 0
	for line := range match.Above {
		line = strings.TrimSpace(line)
		if distance++; distance > maxQuoted || strings.HasPrefix(line, "Traceback") || strings.HasPrefix(line, "File ") {
			break
		}
		if marked := strings.TrimLeft(line, "-"); marked != line && strings.HasPrefix(marked, "> ") || strings.HasPrefix(line, "❱") {
			return strings.TrimLeft(marked, ">❱0123456789 ")
		}
		if code == "" && strings.Trim(line, "^~ ") != "" {
			code = line
		}
	}
	return code
}
