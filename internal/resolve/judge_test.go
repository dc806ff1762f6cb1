package resolve

import (
	"fmt"
	"strings"
	"testing"

	"envsolve/internal/compat"
	"envsolve/matrix"
)

// see reads an observation: machine facts as ask reads them, "planned",
// "nvcc=VERSION", and packages as name=version, with "*" after a foreign one.
func see(text string) Observed {
	r := ask(text)
	o := Observed{Python: r.Python, CUDA: r.CUDA, CuDNN: r.CuDNN, GCC: r.GCC, Driver: r.Driver, GPUs: r.GPUs, Glibc: r.Glibc}
	for _, word := range strings.Fields(text) {
		name, version, isPackage := strings.Cut(word, "=")
		version, foreign := strings.CutSuffix(version, "*")
		switch {
		case word == "planned":
			o.Planned = true
		case name == "nvcc":
			o.NVCC = version
		case isPackage:
			o.Packages = append(o.Packages, Package{Name: name, Version: version, Foreign: foreign, File: name})
		}
	}
	return o
}

func TestJudge(t *testing.T) {
	m := smallMatrix(t)
	for _, tc := range []struct{ seen, findings, fix string }{
		{"flow=2.1.0 lidar-old=1.0 numpy=1.5 python:3.8.10 cuda:11.8.0 cudnn:8.2.4 driver:535.54 gpu:Ampere", "", ""},
		{"flow=2.2.0 lidar-old=1.0", "error cxx11-abi lidar-old|error dependency-mismatch lidar-old", "pip install flow==2.1.0"},
		{"flow=2.2.0* lidar-old=1.0", "error framework-mismatch lidar-old|error dependency-mismatch lidar-old", "flow==2.1.0"},
		{"flow=2.1.1 lidar-old=1.0", "warning framework-mismatch lidar-old", "flow==2.1.0"},
		{"flow=2.1.1 lidar-old=1.0 planned", "error framework-mismatch lidar-old|warning dependency-mismatch flow", "flow==2.1.0"},
		{"flow=2.1.0 extras=0.2", "warning framework-mismatch extras", "flow==2.2.0"},
		{"flow-gpu=1.0.0 cuda:11.2", "error cuda-mismatch flow-gpu", "use CUDA 10.0 and cuDNN 7.6"},
		{"flow=1.0.0 cuda:11.2 driver:390.1", "", ""},
		{"flow=2.1.0 cudnn:7.6.5", "error cudnn-mismatch flow", "use cuDNN 8.2"},
		{"flow=2.3.0 driver:470.82", "error driver-too-old flow", "flow==2.2.0 'numpy<2'\nor: update the driver to 525.60"},
		{"cuda:12.1 driver:470.82", "error driver-too-old ", "update the driver to 525.60"},
		{"flow=2.3 python:3.7", "error python-mismatch flow", "flow==2.1.1"},
		{"flow=2.3 python:3.7 planned", "error python-mismatch flow", "use Python 3.8"},
		{"flow=2.3.0 glibc:2.17", "error glibc-too-old flow", "flow==2.2.0"},
		{"flow=2.2.0 numpy=2.0", "error dependency-mismatch numpy", "pip install 'numpy<2,>=1'"},
		{"flow=2.2.0* numpy=2.0", "", ""},
		{"flow=2.0.0 numpy=1.5", "warning dependency-mismatch numpy", "numpy<1.5"},
		{"flow=2.1.0 typing=4.1", "warning dependency-mismatch typing", "typing<4"},
		{"flow=2.2.0 python:3.9 planned", "warning dependency-mismatch flow", "add numpy<2"},
		{"flow=2.2.0 flow-gpu=1.0.0", "error framework-mismatch flow-gpu", "uninstall -y flow flow-gpu"},
		{"lamp=2.0.0 cuda:10.0 cudnn:7.6", "", ""},
		{"lamp=2.0.0 gpu:Pascal", "error gpu-arch lamp", "lamp==1.0.0"},
		{"lamp=1.0.0 gpu:Ampere", "warning gpu-arch lamp", "lamp==1.0.0+cu112"},
		{"lamp=2.0.0+cpu gpu:Pascal driver:390.1", "", ""},
		{"flow=7.0.0 cuda:99.0 gpu:Future", "", ""},
		{"requests=2.31.0 python:3.9 driver:470.82 gpu:Pascal planned", "", ""},
		{"nvcc=11.2 gcc:11.4.0", "error compiler-mismatch ", "-ccbin g++-9"},
		{"nvcc=11.8 gcc:11.4.0 lamp=2.0.0", "warning cuda-mismatch ", "CUDA 12.1"},
	} {
		v := Judge(m, see(tc.seen))
		var got []string
		for _, f := range v.Findings {
			got = append(got, fmt.Sprint(f.Severity, " ", f.Cause, " ", f.File))
		}
		if strings.Join(got, "|") != tc.findings || len(got) > 0 && !strings.Contains(v.Findings[0].Fix.String(), tc.fix) {
			t.Errorf("%s: %q\n%+v", tc.seen, got, v.Findings)
		}
	}
	if v := Judge(m, see("flow=7.0.0 cuda:99.0 gpu:Future")); v.Judged || len(v.Unchecked) != 3 {
		t.Errorf("unknown parts give %+v", v)
	}
}

func TestJudgeBinary(t *testing.T) {
	for _, tc := range []struct{ code, driver, gpu, want string }{
		{"sm_80", "450.80", "Ampere", ""},
		{"sm_80", "535.54", "Hopper", "gpu-arch"},
		{"compute_80", "535.54", "Hopper", ""},
		{"compute_80", "470.82", "Hopper", "driver-too-old"},
		{"compute_100", "535.54", "Hopper", "gpu-arch"},
		{"sm_80a", "535.54", "Ampere", "gpu-arch"},
		{"sm_80", "418.67", "Ampere", "driver-too-old"},
	} {
		got := ""
		for _, f := range JudgeBinary(smallMatrix(t), "op.so", compat.Build{CUDA: "11.8", GPUCode: []string{tc.code}}, tc.driver, []string{tc.gpu}) {
			got += string(f.Cause)
		}
		if got != tc.want {
			t.Errorf("%+v: got %q", tc, got)
		}
	}
}

func TestAPitfallsDriverIsToldAlone(t *testing.T) {
	m, err := matrix.Load()
	if err != nil {
		t.Fatal(err)
	}
	found := Judge(m, see("vllm=0.36.0 torch=2.14.0 driver:580 gpu:h100")).Findings
	if len(found) != 1 || !strings.Contains(found[0].Message, "needs driver") || strings.Contains(found[0].Message, "CPU") {
		t.Errorf("got %+v", found)
	}
}

func TestACautionThatNoStackAvoidsHasNoFix(t *testing.T) {
	m, err := matrix.Load()
	if err != nil {
		t.Fatal(err)
	}
	found := Judge(m, see("tensorflow-gpu=2.8.0 dirt=0.3.0 python:3.10")).Findings
	if len(found) != 1 || !found[0].Fix.IsZero() {
		t.Errorf("got %+v", found)
	}
}

func TestARepairTakesTheNearestSettledPython(t *testing.T) {
	m, err := matrix.Load()
	if err != nil {
		t.Fatal(err)
	}
	for seen, want := range map[string]string{
		"torch=2.9.1 python:3.7 planned":   "3.10",
		"torch=2.5.1 python:3.14 planned":  "3.13",
		"torch=2.16.0 python:3.15 planned": "3.15",
		"torch=2.16.0 planned":             "3.14",
	} {
		if got := Nearest(m, see(seen)).Stack.Python; got != want {
			t.Errorf("%s: got Python %s, want %s", seen, got, want)
		}
	}
}
