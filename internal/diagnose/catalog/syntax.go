package catalog

// A Syntax is a form of source code that only some Pythons parse.
type Syntax struct {
	Name string `yaml:"name"`
	// Pattern is a regular expression for a line of code, less its comment. The
	// text of each string is left out too, unless InStrings is set.
	Pattern   string `yaml:"pattern"`
	InStrings bool   `yaml:"in_strings"`
	// Pythons is the range that parses it, and Use the one to advise.
	Pythons string `yaml:"pythons"`
	Use     string `yaml:"use"`
	// Rewrite says how to do without it, where that is easier than another Python.
	Rewrite string `yaml:"rewrite"`
	Source  string `yaml:"source"`
}
