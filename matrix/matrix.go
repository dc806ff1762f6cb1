// Package matrix embeds the compatibility facts that ship with envsolve.
//
// The rows are the YAML files in the folders platform, curated, harvested and
// proofs. Parsing them would cost a hundred times a solve, so the program holds
// a snapshot of the merged result instead. After changing a file, run
//
//	go generate ./matrix
package matrix

import (
	"embed"

	"envsolve/internal/compat"
)

//go:generate go run ./generate

//go:embed snapshot.bin
var snapshot string

//go:embed loading.yaml wheels.yaml wheels/*.yaml symbols.idx messages/*.yaml messages/*.txt messages/names/*.txt smoke/*.py smoke/*.cc compile.yaml compile/*.py
var files embed.FS

// Date returns the day of the built-in matrix's newest fact, as YYYY-MM-DD.
func Date() string { return compat.SnapshotDate(snapshot) }

// Load returns the built-in matrix with the given overlays laid over it, the
// last on top. Each is a path that compat.Matrix.Open takes.
func Load(overlays ...string) (*compat.Matrix, error) {
	m := compat.FromSnapshot(snapshot).WithFiles(files)
	for _, path := range overlays {
		var err error
		if m, _, err = m.Open(path); err != nil {
			return nil, err
		}
	}
	return m, nil
}
