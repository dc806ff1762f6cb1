package main

import (
	"testing"

	"envsolve/internal/harvest"
)

func TestLines(t *testing.T) {
	var wheels []harvest.Wheel
	for _, tags := range []string{
		"1.10-cp39-abi3-manylinux1_x86_64", "1.2-cp38-cp38-manylinux1_x86_64", "1.2-cp39-cp39-win_amd64",
		"1.3-cp38-cp38-manylinux1_x86_64", "1.4-cp38-cp38-win_amd64", "2.0rc1-cp39-cp39-manylinux1_x86_64",
	} {
		w, err := harvest.ParseWheelName("fast-" + tags + ".whl")
		if err != nil {
			t.Fatal(err)
		}
		wheels = append(wheels, w)
	}
	if got, want := lines("fast", wheels, []string{"3.8", "3.9", "3.10"}), "fast 3.8 1.2 1.3\nfast 3.9,3.10 1.10\n"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}
