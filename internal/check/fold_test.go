package check

import "testing"

func TestConsequencesAreFolded(t *testing.T) {
	server := func(then func(*world)) func(*world) {
		return func(w *world) {
			framework := w.torch("_ZN3c101AEv")
			for _, name := range []string{"kernels", "server"} {
				w.lib(w.site+name+"/_C.so", "?_ZN3c101BEv", framework)
			}
			w.dist("kernels", "1", "kernels/_C.so")
			w.dist("server", "1", "server/_C.so", "Requires-Dist: torch==2.6.0", "Requires-Dist: kernels")
			then(w)
		}
	}
	const root = "error framework-mismatch|PyTorch 2.5.1+cpu is the wrong release or build for kernels and server|3 findings|install torch==2.6.0"
	runScenarios(t, []scenario{
		{name: "into one", build: server(func(*world) {}), want: []string{root}},
		{name: "but not another fault", build: server(func(w *world) { w.dist("opencv-python", "4.10", "cv2/cv2.abi3.so", "cv2/__init__.py") }),
			want: []string{"error unreadable", root}},
		{name: "nor when all is asked for", build: server(func(w *world) { w.Verbose = true }),
			want: []string{"error framework-mismatch|of kernels", "error framework-mismatch|of server", "warning dependency-mismatch"}},
	})
}
