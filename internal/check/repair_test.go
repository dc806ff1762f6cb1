package check

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"envsolve/internal/dev/cctest"
	"envsolve/internal/finding"
)

// listed records a distribution whose one library has just been written, with its size.
func (w *world) listed(name, version, library string, headers ...string) {
	w.dist(name, version, headers...)
	w.Write(w.site+strings.ReplaceAll(name, "-", "_")+"-"+version+".dist-info/RECORD",
		fmt.Sprintf("%s,sha256=%s,%d\n", library, name, len(w.Read(w.site+library))))
}

// twice installs two distributions that list one library. The second's copy stays.
func (w *world) twice(library, first, firstVersion, second, secondVersion string) {
	w.lib(w.site+library, "")
	w.listed(first, firstVersion, library)
	w.Library(w.site+library, "char padding[9000] = {1};", "-nostdlib")
	w.listed(second, secondVersion, library)
}

func (w *world) torchRequiring(requirements ...string) string {
	library := w.torch("_ZN3c101AEv")
	entries := []string{"torch/_C.so", "torch/lib/libc10.so"}
	for _, r := range requirements {
		entries = append(entries, "Requires-Dist: "+r)
	}
	w.dist("torch", "2.5.1+cpu", entries...)
	return library
}

func TestAlternatives(t *testing.T) {
	addons := func(required bool, names ...string) func(*world) {
		return func(w *world) {
			framework := w.torch("_ZN3c101AEv")
			var files []string
			for _, name := range names {
				name, symbol, _ := strings.Cut(name, "=")
				files = append(files, "addon/"+name)
				w.lib(w.site+"addon/"+name, "?_ZN3c101"+symbol+"Ev", framework)
			}
			w.dist("addon", "1.0", files...)
			if required {
				w.dist("server", "1.0", "Requires-Dist: addon")
			}
		}
	}
	runScenarios(t, []scenario{
		{name: "by release, device and GPU", build: addons(false, "a_torch24-cuda.so=B", "a_torch25-cpu.so=A", "sm90a/k.so=B", "sm100/k.so=A")},
		{name: "none for this release", build: addons(false, "a_torch23.so=B", "a_torch24.so=B"), want: []string{"warning framework-mismatch|none for 2.5"}},
		{name: "in a package that came along", build: addons(true, "a_torch23.so=B", "a_torch24.so=B"), want: []string{"note framework-mismatch"}},
		{name: "the one for this release is broken", build: addons(false, "a_torch24.so=B", "a_torch25.so=B"),
			want: []string{"error framework-mismatch|a_torch25.so of addon"}},
		{name: "all builds for CUDA are broken", build: addons(false, "a_cu118.so=B", "a_cu124.so=B"),
			want: []string{"error framework-mismatch|a_cu118.so and a_cu124.so"}},
		{name: "a wheel for any Python opens its modules by path", build: func(w *world) {
			w.torch("")
			w.dist("kernels", "1.0", "kernels/_C.cpython-310-x86_64-linux-gnu.so")
			w.Write(w.site+"kernels-1.0.dist-info/WHEEL", "Tag: cp39-abi3-linux_x86_64\n")
		}},
	})
}

func TestSharedFiles(t *testing.T) {
	const cudnn, nccl, module = "nvidia/cudnn/lib/libcudnn.so.9", "nvidia/nccl/lib/libnccl.so.2", "cv2/cv2.abi3.so"
	runScenarios(t, []scenario{
		{name: "cuDNN for another CUDA", build: func(w *world) {
			w.torchRequiring("nvidia-cudnn-cu13==9.20.0")
			w.twice(cudnn, "nvidia-cudnn-cu13", "9.20.0", "nvidia-cudnn-cu12", "9.10.2")
		}, want: []string{"error cudnn-mismatch|cu12 9.10.2 has overwritten files of nvidia-cudnn-cu13|torch requires|install nvidia-cudnn-cu13==9.20.0"}},
		{name: "the right one is on disk", build: func(w *world) {
			w.torchRequiring("nvidia-cudnn-cu13==9.20.0")
			w.twice(cudnn, "nvidia-cudnn-cu12", "9.10.2", "nvidia-cudnn-cu13", "9.20.0")
		}, want: []string{"warning cudnn-mismatch|cu13 9.20.0 has overwritten"}},
		{name: "a newer NCCL serves", build: func(w *world) {
			w.torchRequiring("nvidia-nccl-cu13")
			w.twice(nccl, "nvidia-nccl-cu13", "2.27.0", "nvidia-nccl-cu12", "2.28.0")
		}, want: []string{"warning cuda-mismatch"}},
		{name: "an older one explains the symbols that are missing", build: func(w *world) {
			w.torchRequiring("nvidia-nccl-cu13")
			w.twice(nccl, "nvidia-nccl-cu13", "2.28.0", "nvidia-nccl-cu12", "2.21.5")
			w.lib(w.site+"torch/lib/libc10.so", "?ncclCommResume", w.site+nccl, cctest.RPath("$ORIGIN/../../nvidia/nccl/lib"))
		}, want: []string{"error cuda-mismatch|has overwritten|needs ncclCommResume"}},
		{name: "both are required", build: func(w *world) {
			w.dist("app", "1", "Requires-Dist: opencv-python", "Requires-Dist: opencv-python-headless")
			w.twice(module, "opencv-python", "4.10", "opencv-python-headless", "4.10")
		}, want: []string{"note dependency-mismatch|none is needed"}},
		{name: "uninstalling one took the other's files", build: func(w *world) { w.dist("opencv-python", "4.10", module, "cv2/__init__.py") },
			want: []string{"error unreadable|opencv-python 4.10 lacks files|--force-reinstall"}},
		{name: "uninstalling one took a library that the framework links", build: func(w *world) {
			w.torchRequiring("nvidia-nccl-cu13")
			w.lib(w.site+"torch/lib/libc10.so", "", w.absent("libnccl.so.2"))
			w.dist("nvidia-nccl-cu13", "2.28.0", nccl)
		}, want: []string{"error unreadable|nvidia-nccl-cu13 2.28.0 lacks files|needs libnccl.so.2|--no-deps nvidia-nccl-cu13==2.28.0"}},
		{name: "an image dropped a library to save space", build: func(w *world) {
			w.dist("opencv-python", "4.10", module, "cv2/__init__.py")
			w.Write(w.site+"cv2/__init__.py", "")
		}},
	})
}

func TestMainGPULibrary(t *testing.T) {
	runtime := func(then func(*world)) func(*world) {
		return func(w *world) {
			w.lib(w.site+"runtime/libprovider_cuda12.so", "", w.absent("libcublas.so.12"))
			w.dist("runtime", "1.0", "runtime/libprovider_cuda12.so", "runtime/libprovider_cuda13.so")
			then(w)
		}
	}
	wheel := func(w *world, soname string) {
		w.lib(w.site+"nvidia/lib/"+soname, "")
		w.dist("nvidia-cublas", "1", "nvidia/lib/"+soname)
	}
	runScenarios(t, []scenario{
		{name: "its CUDA is in a wheel", build: runtime(func(w *world) { wheel(w, "libcublas.so.12") })},
		{name: "another CUDA is", build: runtime(func(w *world) { wheel(w, "libcublas.so.13") }),
			want: []string{"error cuda-mismatch|libprovider_cuda12.so of runtime|belongs to CUDA 12"}},
		{name: "one wheel of its CUDA is lacking", build: runtime(func(w *world) {
			w.lib(w.site+"nvidia/lib/libcudart.so.12", "")
			w.dist("nvidia-cuda-runtime-cu12", "12.4.127", "nvidia/lib/libcudart.so.12")
		}), want: []string{"error cuda-mismatch|pip install nvidia-cublas-cu12"}},
		{name: "it has a build for that one", build: runtime(func(w *world) {
			wheel(w, "libcublas.so.13")
			w.lib(w.site+"runtime/libprovider_cuda13.so", "", w.site+"nvidia/lib/libcublas.so.13", cctest.RPath("$ORIGIN"))
		})},
		{name: "the GPU is not wanted", build: runtime(func(w *world) { w.CPU = true })},
		{name: "it only came along", build: runtime(func(w *world) { w.dist("app", "1", "Requires-Dist: runtime") })},
	})
}

func TestFrameworkParts(t *testing.T) {
	jax := func(release string) func(*world) {
		return func(w *world) {
			w.dist("jax", release, "Requires-Dist: jaxlib<="+release)
			w.dist("jaxlib", "0.4.38")
		}
	}
	runScenarios(t, []scenario{
		{name: "a damaged one is told once", build: func(w *world) {
			library := w.torch("_ZN3c101AEv")
			w.lib(w.site+"addon/_C.so", "?_ZN3c101AEv", library)
			w.dist("addon", "1", "addon/_C.so")
			w.Write(library, w.Read(library)[:200])
		}, want: []string{"error unreadable|truncated|--force-reinstall"}},
		{name: "a known release", build: jax("0.4.30"), want: []string{"error dependency-mismatch|jaxlib 0.4.38"}},
		{name: "an unknown one", build: jax("0.4.30.1"), want: []string{"error dependency-mismatch|0.4.38 is installed"}},
	})
}

func TestRepair(t *testing.T) {
	const pip = "/env/bin/python -m pip "
	const download = pip + `download -d "$(mktemp -d)" `
	line := func(commands ...string) []string { return []string{strings.Join(commands, " && ")} }
	installer := func(w *world, info, name string) { w.Write(w.site+info+".dist-info/INSTALLER", name) }
	conda := func(w *world, records ...string) { // each is a record's name, and the metadata that it lists
		w.Remove("env/pyvenv.cfg")
		w.Write("env/conda-meta/history", "# cmd: /bin/micromamba create\n")
		for record := range slices.Chunk(records, 2) {
			name, _, _ := strings.Cut(record[0], "-")
			w.Write("env/conda-meta/"+record[0]+".json", fmt.Sprintf(`{"name": %q, "files": ["lib/site-packages/%s.dist-info/RECORD"]}`, name, record[1]))
		}
	}
	twoTorches := func(w *world) {
		w.torchRequiring()
		w.dist("torch", "2.13.0", "torch/_C.so")
		installer(w, "torch-2.13.0", "conda")
		w.lib(w.site+"server/_C.so", "", w.site+"torch/lib/libc10.so", w.absent("libshm.so"))
		w.dist("server", "1.0", "server/_C.so", "Requires-Dist: torch==2.5.1")
	}
	old := func(w *world) {
		w.dist("app", "1", "Requires-Dist: words[fast]>=0.20")
		w.dist("other", "1", "Requires-Dist: words<0.23")
		w.dist("words", "0.13")
	}
	for name, c := range map[string]struct {
		build    func(*world)
		commands []string
		change   finding.Change
	}{
		"one step meets every requirement": {old, []string{pip + "install 'words[fast]>=0.20,<0.23'"},
			finding.Change{Package: "words", Action: "upgrade", From: "0.13", To: ">=0.20,<0.23"}},
		"uv": {build: func(w *world) { old(w); installer(w, "app-1", "uv") },
			commands: []string{"uv pip install --python /env/bin/python 'words[fast]>=0.20,<0.23'"}},
		"poetry": {build: func(w *world) { old(w); installer(w, "app-1", "Poetry 2.1.0") }, commands: []string{"poetry add 'words[fast]>=0.20,<0.23'"}},
		"conda": {build: func(w *world) {
			old(w)
			installer(w, "words-0.13", "conda")
			conda(w, "pywords-0.13-0", "words-0.13")
		}, commands: []string{"micromamba install -c conda-forge -p /env 'pywords>=0.20,<0.23'"}},
		"a wheel has replaced the framework of conda's op": {build: func(w *world) {
			w.lib(w.site+"vision/_C.so", "?_ZN3c101BEv", w.torchRequiring())
			w.dist("vision", "1", "vision/_C.so")
			installer(w, "vision-1", "conda")
			conda(w, "pytorch-2.13.0-0", "torch-2.13.0", "vision-1-0", "vision-1")
		}, commands: line("micromamba install -c conda-forge --force-reinstall -p /env --download-only pytorch==2.13.0",
			pip+"uninstall -y torch", "micromamba install -c conda-forge --force-reinstall -p /env pytorch==2.13.0")},
		"conda has written over a wheel": {build: func(w *world) { twoTorches(w); conda(w, "pytorch-2.13.0-0", "torch-2.13.0") },
			commands: line(download+"--no-deps torch==2.5.1+cpu",
				"micromamba remove --force -p /env pytorch", pip+"uninstall -y torch", pip+"install torch==2.5.1+cpu")},
		"and was cancelled half way": {build: func(w *world) { twoTorches(w); conda(w) },
			commands: line(download+"--no-deps torch==2.5.1+cpu",
				pip+"uninstall -y torch", pip+"uninstall -y torch", pip+"install torch==2.5.1+cpu")},
		"a lost CUDA wheel returns as it is required": {build: func(w *world) {
			w.torchRequiring("nvidia-cudnn-cu12==9.1.0.70")
			w.lib(w.site+"torch/lib/libc10.so", "", w.absent("libcudnn.so.9"))
			w.lib(w.site+"nvidia/lib/libcudart.so.12", "")
			w.dist("nvidia-cuda-runtime-cu12", "12.4.127", "nvidia/lib/libcudart.so.12")
		}, commands: []string{pip + "install nvidia-cudnn-cu12==9.1.0.70"}},
		"an extra's requirement counts": {build: func(w *world) {
			w.torchRequiring("toolkit[blas]")
			w.dist("toolkit", "1", "Requires-Dist: blas==2; extra == 'blas'", "Requires-Dist: fft; extra == 'fft'")
		}, commands: []string{pip + "install blas==2"}},
		"the framework goes back to what the wanted package needs": {build: func(w *world) {
			w.lib(w.site+"server/_C.so", "?_ZN3c101BEv", w.torchRequiring("nvidia-cudnn-cu12==9.1.0"))
			w.dist("server", "1.0", "server/_C.so", "Requires-Dist: torch==2.6.0")
			w.twice("nvidia/cudnn/lib/libcudnn.so.9", "nvidia-cudnn-cu13", "9.20.0", "nvidia-cudnn-cu12", "9.1.0")
		}, commands: line(download+"torch==2.6.0",
			pip+"uninstall -y nvidia-cudnn-cu12 nvidia-cudnn-cu13", pip+"install torch==2.6.0"),
			change: finding.Change{Package: "torch", Action: "upgrade", From: "2.5.1+cpu", To: "2.6.0"}},
		"the matrix keeps the framework that the wanted package pins": {build: func(w *world) {
			w.torchRequiring()
			w.dist("torchvision", "0.21.0+cpu")
			w.dist("server", "1.0", "Requires-Dist: torch==2.6.0", "Requires-Dist: torchvision")
		}, change: finding.Change{Package: "torch", Action: "upgrade", From: "2.5.1+cpu", To: "2.6.0+cpu"}},
		"what is removed gets no requirements": {build: func(w *world) {
			w.torchRequiring("nvidia-cudnn-cu13==9.20.0")
			w.twice("nvidia/cudnn/lib/libcudnn.so.9", "nvidia-cudnn-cu13", "9.20.0", "nvidia-cudnn-cu12", "9.10.2")
			w.Write(w.site+"nvidia_cudnn_cu12-9.10.2.dist-info/METADATA", "Name: nvidia-cudnn-cu12\nVersion: 9.10.2\nRequires-Dist: nvidia-cublas-cu12\n")
		}, commands: line(download+"--no-deps nvidia-cudnn-cu13==9.20.0",
			pip+"uninstall -y nvidia-cudnn-cu12 nvidia-cudnn-cu13", pip+"install nvidia-cudnn-cu13==9.20.0")},
		"the framework is settled before what it requires": {build: func(w *world) {
			w.torchRequiring("a-toolkit")
			w.dist("a-toolkit", "2", "Requires-Dist: compiler==2")
			w.dist("compiler", "1")
			w.dist("server", "1.0", "Requires-Dist: torch==2.6.0")
		}, commands: []string{pip + "install torch==2.6.0"}},
		"a requirement that the matrix tells of": {build: func(w *world) {
			w.dist("jax", "0.4.30", "Requires-Dist: jaxlib<=0.4.30,>=0.4.27")
			w.dist("jaxlib", "0.4.38")
		}, commands: []string{pip + "install 'jaxlib<=0.4.30,>=0.4.27'"}},
		"a framework without CUDA gets none": {build: func(w *world) {
			w.tensorflow("tensorflow", "2.17.0", "")
			w.dist("tensorflow-text", "2.16.1", "Requires-Dist: tensorflow>=2.16.1,<2.17")
		}, commands: []string{pip + "install tensorflow==2.16.2 'numpy<2' 'setuptools<82'"}},
		"a release that is to go binds nothing": {build: func(w *world) {
			w.dist("app", "1", "Requires-Dist: models==5", "Requires-Dist: data")
			w.dist("models", "4", "Requires-Dist: hub<1")
			w.dist("data", "5", "Requires-Dist: hub>=1")
			w.dist("hub", "0.36")
		}, commands: []string{pip + "install models==5 'hub>=1'"}},
		"nothing is held that another step changes": {build: func(w *world) {
			w.dist("app", "1", "Requires-Dist: trainer", "Requires-Dist: data")
			w.dist("trainer", "1", "Requires-Dist: models==5")
			w.dist("models", "4", "Requires-Dist: hub<1")
			w.dist("data", "5", "Requires-Dist: hub>=1")
			w.dist("hub", "0.36")
		}, commands: []string{pip + "install models==5"}},
		"a framework for another CUDA": {build: func(w *world) {
			w.lib(w.site+"nvidia/cu13/lib/libcudart.so.13", "")
			w.dist("nvidia-cuda-runtime", "13.0.96", "nvidia/cu13/lib/libcudart.so.13")
			w.lib(w.site+"server/_C.so", "?_ZN3c101BEv", w.torchRequiring("nvidia-nvshmem-cu12"), w.site+"nvidia/cu13/lib/libcudart.so.13")
			w.dist("server", "1.0", "server/_C.so", "Requires-Dist: torch==2.6.0", "Requires-Dist: nvidia-nvshmem-cu13")
			w.twice("nvidia/nvshmem/lib/libnvshmem_host.so.3", "nvidia-nvshmem-cu13", "3.4.5", "nvidia-nvshmem-cu12", "3.4.5")
		}, commands: line(download+"torch==2.6.0 nvidia-nvshmem-cu13",
			pip+"uninstall -y nvidia-nvshmem-cu12 nvidia-nvshmem-cu13", pip+"install torch==2.6.0 nvidia-nvshmem-cu13")},
		"a package that is not wanted gives way": {build: func(w *world) {
			w.dist("app", "1", "Requires-Dist: base==2", "Requires-Dist: plugin>=1")
			w.dist("plugin", "1", "Requires-Dist: base==1")
			w.dist("base", "2")
		}, commands: []string{pip + "install 'plugin>=1,!=1' base==2"}},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			w := newWorld(t, "3.9")
			c.build(w)
			_, r := w.check(t)
			if r.Repair == nil || c.commands != nil && !slices.Equal(r.Repair.Commands, c.commands) || len(r.Repair.Manual) > 0 ||
				c.change.Package != "" && !slices.Contains(r.Repair.Changes, c.change) {
				t.Errorf("got %+v for %+v", r.Repair, r.Findings)
			}
		})
	}
}
