package evidence

import (
	"strings"

	"envsolve/internal/diagnose/logscan"
)

// maxQuoted is how many lines of source IPython may quote for a frame.
const maxQuoted = 16

// lastFrame returns the file in which the traceback above a match ends, in the
// styles of Python, IPython, pytest and Rich. A notebook's cell is "<cell>".
// It passes over frames of the function skip, with or without underscores around it.
func lastFrame(match *logscan.Match, skip string) string {
	distance := 0
	for line := range match.Above {
		line = strings.ReplaceAll(line, `\`, "/")
		switch file, _, named := strings.Cut(line, ".py"); {
		case strings.HasPrefix(line, "Traceback"), distance == maxQuoted:
			return ""
		case strings.HasPrefix(line, `File "<frozen`):
			continue
		case strings.HasPrefix(line, `File "<`), strings.Contains(line, "<ipython-input"), strings.HasPrefix(line, "Cell In"):
			return "<cell>"
		case named && skip != "" && (strings.Contains(line, " in __"+skip+"__") || strings.HasSuffix(line, " in "+skip)):
			distance = 0
		case named && isFrame(line, line[len(file):]):
			return strings.TrimLeft(strings.TrimPrefix(file, "File "), `"[`) + ".py"
		}
		distance++
	}
	return ""
}

// inCMakeWarning reports whether the heading above a match is a warning of CMake's.
func inCMakeWarning(match *logscan.Match) bool {
	const maxBody = 6
	if strings.Contains(strings.ToLower(match.Before()), "error") {
		return false
	}
	distance := 0
	for line := range match.Above {
		if distance++; distance > maxBody || strings.Contains(line, "CMake Error") || strings.HasPrefix(line, "-- ") {
			break
		}
		if strings.Contains(line, "CMake Warning") {
			return true
		}
	}
	return false
}

func isFrame(line, fromSuffix string) bool {
	rest := strings.TrimLeft(fromSuffix[len(".py"):], "cx")
	return strings.HasPrefix(line, "File ") || strings.HasPrefix(rest, " in ") || strings.HasPrefix(rest, "](") || // Colab makes it a link
		strings.HasPrefix(rest, ":") && strings.HasPrefix(strings.TrimLeft(rest, ":0123456789"), " in")
}

// searchFailed reads on from a "find library" line of LD_DEBUG=libs. The loader
// stops at the file that it finds, so a search failed when nothing of that name
// is initialised afterwards and the last place tried is a default folder.
func searchFailed(match *logscan.Match) bool {
	if !strings.HasPrefix(match.Text[match.Start:], "find library=") {
		return false
	}
	name, _, _ := strings.Cut(match.Text[match.Start+len("find library="):match.End], " ")
	rest := match.Text[match.End:min(len(match.Text), match.Start+logscan.Reach)]
	search, _, ended := strings.Cut(rest, "\n\n")
	tried := search[strings.LastIndexByte(search, '\n')+1:]
	folder, isFile := strings.CutSuffix(strings.TrimPrefix(tried, "trying file="), "/"+name)
	if !ended || !isFile || folder != "/usr/lib" && folder != "/usr/lib64" {
		return false
	}
	// The cache is tried before the folders, and lists whatever they hold.
	return strings.Count(search, "trying file=") > 1 && !strings.Contains(rest, "calling init: "+folder+"/"+name)
}
