// Package evidence reads a log once, and keeps what bears on a diagnosis: the
// known messages in it, the versions that it shows, and the libraries that it
// shows to exist. What it keeps is bounded, however long the log is.
package evidence

import (
	"hash/maphash"
	"io"
	"maps"
	"slices"
	"strings"

	"envsolve/internal/compat"
	"envsolve/internal/diagnose/catalog"
	"envsolve/internal/diagnose/logscan"
)

// Limits on the different lines that are kept for one message. Repeats of a kept
// line do not count.
const (
	MaxHits     = 64
	MaxReasoned = 1024 // symbols, libraries and versions
)

// A Log is the evidence in one log.
type Log struct {
	Hits []*Hit // in the order of their first lines
	// Marks holds the id of each message that matched, and the name of each
	// installed module that a path shows.
	Marks map[string]bool
	// Present maps the file name of each library that exists to where it is shown.
	Present map[string]Place
	Facts   Facts
	// Cut lists the messages that had more different lines than are kept.
	Cut []string
}

// A Place is one line of the log.
type Place struct {
	Line    int
	Excerpt string
}

// A Hit is a line that a message matches, standing for its repeats too.
type Hit struct {
	Place
	Message *catalog.Message
	Values  map[string]string // the captures
	After   string            // the rest of the line
	Frame   string            // the file of the traceback's last frame, for an exception
	Code    string            // and the line of source that it quotes
	Asker   string            // Frame, or the one before if that is a __getattr__, which raises for another
	// Unfound is set when a loader's search for a library ended without it.
	Unfound bool
}

// Of returns the hits of one message.
func (l *Log) Of(id string) []*Hit {
	var hits []*Hit
	for _, h := range l.Hits {
		if h.Message.ID == id {
			hits = append(hits, h)
		}
	}
	return hits
}

// A Reader gathers the evidence of any number of logs.
type Reader struct {
	m        *compat.Matrix
	patterns []*logscan.Pattern
	handlers []func(*gatherer, *logscan.Match) // by pattern
	scanner  *logscan.Scanner
}

// NewReader returns a Reader that looks for the messages, and for the versions of
// the named packages.
func NewReader(m *compat.Matrix, messages []catalog.Message, packages []string) *Reader {
	r := &Reader{m: m}
	for i := range messages {
		for _, p := range messages[i].Patterns {
			r.watch(p, func(g *gatherer, match *logscan.Match) { g.message(&messages[i], p.Names(), match) })
		}
	}
	r.watchMentions(packages)
	r.watchGPUs()
	r.scanner = logscan.NewScanner(r.patterns)
	return r
}

func (r *Reader) watch(p *logscan.Pattern, handler func(*gatherer, *logscan.Match)) {
	r.patterns, r.handlers = append(r.patterns, p), append(r.handlers, handler)
}

// Gather reads one log.
func (r *Reader) Gather(log io.Reader) (*Log, error) {
	g := &gatherer{
		Log: &Log{Marks: map[string]bool{}, Present: map[string]Place{}, Facts: Facts{}},
		m:   r.m, seed: maphash.MakeSeed(),
		seen: map[uint64]bool{}, kept: map[*catalog.Message]int{}, mentions: map[string]int{},
	}
	err := r.scanner.Scan(log, func(match *logscan.Match) { r.handlers[match.Pattern](g, match) })
	return g.Log, err
}

// A gatherer fills one Log.
type gatherer struct {
	*Log
	m *compat.Matrix

	seed     maphash.Seed
	seen     map[uint64]bool
	kept     map[*catalog.Message]int
	mentions map[string]int // by part
}

func (g *gatherer) key(kind string, values ...string) uint64 {
	sum := maphash.String(g.seed, kind)
	for _, v := range values {
		sum = sum*31 + maphash.String(g.seed, v)
	}
	return sum
}

func (g *gatherer) message(msg *catalog.Message, names []string, match *logscan.Match) {
	key := g.key(msg.ID, match.Captures()...)
	if g.seen[key] {
		return
	}
	if g.full(msg) {
		match.Mute()
		return
	}
	if slices.Contains(names, "listed") && !isListing(match) || voided(msg, match) {
		return
	}
	hit := &Hit{Place: place(match), Message: msg, Values: map[string]string{}, After: strings.Clone(match.After())}
	for i, value := range match.Captures() {
		hit.Values[names[i]] = strings.Clone(value)
	}
	maps.Copy(hit.Values, msg.Values)
	if msg.Reason != "" || msg.Cause != "" {
		hit.Frame, hit.Unfound = strings.Clone(lastFrame(match, "")), searchFailed(match)
		hit.Code, hit.Asker = strings.Clone(failingCode(match)), strings.Clone(lastFrame(match, "getattr"))
	}
	g.seen[key], g.Marks[msg.ID] = true, true
	g.kept[msg]++
	g.Hits = append(g.Hits, hit)
	g.learn(hit)
	if len(names) == 0 { // the pattern can show nothing new
		match.Mute()
	}
}

func (g *gatherer) full(msg *catalog.Message) bool {
	limit := MaxHits
	if msg.Role == catalog.Fact || msg.Reason != "" {
		limit = MaxReasoned
	}
	if g.kept[msg] == limit {
		g.Cut = append(g.Cut, msg.ID)
		g.kept[msg]++
	}
	return g.kept[msg] >= limit
}

// voided reports whether a match is not the message itself: most often it is
// the source line that would raise it, which tracebacks quote.
func voided(msg *catalog.Message, match *logscan.Match) bool {
	before := strings.ToLower(match.Before())
	if slices.ContainsFunc(msg.NotAfter, func(w string) bool { return strings.Contains(before, strings.ToLower(w)) }) {
		return true
	}
	if msg.OneLine && strings.ContainsAny(match.Text[match.Start:match.End], "\n\v") {
		return true
	}
	if msg.Role == catalog.Fact {
		return false
	}
	// pytest prints why a test was skipped, or was expected to fail.
	if strings.Contains(match.Before(), "SKIPPED ") || strings.Contains(match.Before(), "XFAIL ") || msg.NotInWarning && inCMakeWarning(match) {
		return true
	}
	code := strings.TrimLeft(before, "->❱0123456789 ")
	numbered := code != before && strings.HasSuffix(before[:len(before)-len(code)], "  ")
	return strings.HasPrefix(code, "raise ") && strings.Contains(code, "(") || strings.HasPrefix(code, "except ") ||
		numbered && (strings.HasPrefix(strings.TrimPrefix(code, "f"), `"`) || strings.HasPrefix(code, "'") || strings.HasPrefix(code, "#"))
}

func place(match *logscan.Match) Place { return Place{match.Line, match.Excerpt()} }
