package catalog

import (
	"strings"

	"envsolve/internal/compat"
)

// WheelsFile is where a matrix lists the Linux wheels of compiled packages that
// have no rows. A line holds a distribution, some Pythons joined by commas, and
// the releases that have wheels for just those. Older releases come first.
const WheelsFile = compat.Messages + "/pythons.txt"

// ReadWheels returns the releases of each distribution in WheelsFile. Only their
// Version and Python are set.
func ReadWheels(m *compat.Matrix) map[string][]compat.Build {
	all := map[string][]compat.Build{}
	for line := range strings.Lines(m.File(WheelsFile)) {
		fields := strings.Fields(line)
		if len(fields) < 3 {
			continue
		}
		pythons := strings.Split(fields[1], ",")
		for _, release := range fields[2:] {
			all[fields[0]] = append(all[fields[0]], compat.Build{Version: release, Python: pythons})
		}
	}
	return all
}
