package lookup

import (
	"context"
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"

	"envsolve/internal/diagnose/pynames"
	"envsolve/internal/pypkg/uv"
	"envsolve/internal/sys/atomicfile"
)

// cacheFormat changes whenever a wheel would be read differently.
const cacheFormat = "2"

// namesIn returns the names in a package's wheel. They are kept under its hash,
// if the index gives one.
func namesIn(ctx context.Context, client *uv.Client, q uv.Question, p uv.Package) (names map[string]pynames.Set, err error) {
	dir, err := uv.CacheDir("names")
	if err != nil {
		return nil, err
	}
	wheel := p.File()
	kept := filepath.Join(dir, fmt.Sprintf("%s-%x.json", cacheFormat, sha256.Sum256([]byte(wheel.Name+wheel.SHA256))))
	if data, err := os.ReadFile(kept); err == nil && json.Unmarshal(data, &names) == nil {
		return names, nil
	}
	size := ""
	if wheel.Size > 0 {
		size = fmt.Sprintf(", %.1f MB to download", max(0.1, float64(wheel.Size)/1e6))
	}
	client.Say("searching %s: at most %d wheels and %.0f MB", p.Name, maxWheels, maxBytes/1e6)
	client.Say("  reading %s%s", wheel.Name, size)
	err = client.Unpack(ctx, q, p, func(site string) (err error) {
		names, err = pynames.Read(os.DirFS(site), pynames.Options{Borrowed: true})
		return err
	})
	if err != nil || wheel.SHA256 == "" {
		return names, err
	}
	data, err := json.Marshal(names)
	if err != nil {
		return nil, err
	}
	return names, atomicfile.Write(kept, data)
}
