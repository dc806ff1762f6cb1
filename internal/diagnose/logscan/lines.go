package logscan

import "strings"

// maxWidth is the widest terminal whose wrapping is undone.
const maxWidth = 400

// lineStart returns the start of the line that holds text[at], going back at
// most limit bytes.
func lineStart(text string, at, limit int) int {
	floor := max(0, at-limit)
	for at > floor && !isBreak(text[at-1]) {
		at--
	}
	return at
}

// lineEnd is the counterpart of lineStart.
func lineEnd(text string, at, limit int) int {
	line := text[at:min(len(text), at+limit)]
	for _, c := range [...]byte{'\n', softBreak} {
		if end := strings.IndexByte(line, c); end >= 0 {
			line = line[:end]
		}
	}
	return at + len(line)
}

// wrapped reports whether text[at] is a line break that a terminal put inside a
// line. The line is then as wide as a neighbour that it runs on from or into,
// or the next one is just the tail of a word, and no pin of a version.
func wrapped(text string, at int) bool {
	if at+1 >= len(text) || !isBreak(text[at]) {
		return false
	}
	start := lineStart(text, at, maxWidth)
	line, next := text[start:at], text[at+1:lineEnd(text, at+1, maxWidth)]
	if len(line) < minWidth || len(line) == maxWidth || next == "" || len(next) > len(line) || startsLine(next) || sameStart(line, next) {
		return false
	}
	if len(next) == len(line) || !strings.Contains(next, " ") && !strings.Contains(next, "==") && isWord(line[len(line)-1]) && isWord(next[0]) {
		return true
	}
	if start == 0 {
		return false
	}
	previous := text[lineStart(text, start-1, maxWidth) : start-1]
	return len(previous) == len(line) && !sameStart(previous, line)
}

// sameStart tells the rows of a list, which are often equally long, from the
// pieces of one line.
func sameStart(a, b string) bool { return len(a) >= 3 && strings.HasPrefix(b, a[:3]) }

// startsLine reports whether line begins with a capitalised word, a prompt or an
// exception's name, as the tail of a wrapped token hardly does.
func startsLine(line string) bool {
	first := line[:span(line, 0, isLetter)]
	capitalised := len(first) > 3 && fold(first[0]) != first[0] && strings.ToLower(first[1:]) == first[1:]
	return line[0] == '$' || strings.HasSuffix(first, "Error") ||
		capitalised && (len(first) == len(line) || !isWord(line[len(first)]))
}

// splitsToken reports whether the break at text[at] lies inside a file name.
func splitsToken(text string, at int) bool {
	if !isBreak(text[at]) || at+1 == len(text) {
		return false
	}
	start := lineStart(text, at, maxWidth)
	if at-start < minWidth || strings.HasPrefix(text[at+1:], "lib") || startsLine(text[at+1:]) {
		return false
	}
	last := text[start+strings.LastIndexByte(text[start:at], ' ')+1 : at]
	return wrapped(text, at) || last != "" && (last[0] == '/' || strings.HasPrefix("lib", last[:min(3, len(last))])) && text[at-1] != ':'
}

// Before returns the part of the match's line that precedes it, up to maxWidth bytes.
func (m *Match) Before() string { return m.Text[lineStart(m.Text, m.Start, maxWidth):m.Start] }

// After returns the part of the match's last line that follows it, unwrapped, up
// to about maxWidth bytes.
func (m *Match) After() string { return unwrap(m.Text[m.End:wrappedEnd(m.Text, m.End, maxWidth)]) }

// wrappedEnd is lineEnd for a line that a terminal may have wrapped.
func wrappedEnd(text string, at, limit int) int {
	end := lineEnd(text, at, limit)
	for end-at < limit && wrapped(text, end) {
		end = lineEnd(text, end+1, limit)
	}
	return end
}

// Above returns the lines before the match's own, nearest first, as far as Reach.
func (m *Match) Above(yield func(string) bool) {
	text := m.Text[max(0, m.Start-Reach):m.Start]
	for end := lineStart(text, len(text), Reach) - 1; end > 0; {
		start := lineStart(text, end, Reach)
		if !yield(text[start:end]) {
			return
		}
		end = start - 1
	}
}

// Excerpt returns the match with some of its line, as one short printable line.
func (m *Match) Excerpt() string {
	const before, after, most = 100, 100, 320
	start := lineStart(m.Text, m.Start, before)
	end := min(lineEnd(m.Text, m.End, after), start+most)
	var out strings.Builder
	if start > 0 && !isBreak(m.Text[start-1]) {
		out.WriteString("...")
	}
	for i := start; i < end; i++ {
		if c := m.Text[i]; !isBreak(c) {
			out.WriteByte(c)
		} else if !wrapped(m.Text, i) {
			out.WriteByte(' ')
		}
	}
	if end < len(m.Text) && !isBreak(m.Text[end]) {
		out.WriteString("...")
	}
	return strings.Join(strings.Fields(strings.ToValidUTF8(out.String(), "")), " ")
}
