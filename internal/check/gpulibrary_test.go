package check

import "testing"

func TestHeldGPULibrary(t *testing.T) {
	frames := func(without string, then func(*world)) func(*world) {
		return func(w *world) {
			var links []string
			for _, wheel := range [][2]string{{"nvidia-cuda-runtime-cu12", "libcudart.so.12"}, {"nvidia-cublas-cu12", "libcublas.so.12"}, {"packer", "libpack.so.5"}} {
				if links = append(links, w.absent(wheel[1])); wheel[0] != without {
					w.lib(w.site+"nvidia/lib/"+wheel[1], "")
					w.dist(wheel[0], "12.4", "nvidia/lib/"+wheel[1])
				}
			}
			w.lib(w.site+"libframes/libframes.so", "", links...)
			w.dist("libframes", "1", "libframes/libframes.so", "Requires-Dist: packer==12.4")
			w.lib(w.site+"frames/_lib.so", "", w.site+"libframes/libframes.so")
			w.dist("frames", "1", "frames/_lib.so", "Requires-Dist: libframes")
			then(w)
		}
	}
	alone := func(*world) {}
	lacksCUDA := []string{"error cuda-mismatch|libframes.so of libframes 1|frames 1 links libframes.so|pip install nvidia-cublas-cu12"}
	runScenarios(t, []scenario{
		{name: "all is there", build: frames("", alone)},
		{name: "a wheel of CUDA is not", build: frames("nvidia-cublas-cu12", alone), want: lacksCUDA, inLog: notInLog},
		{name: "another wheel is not", build: frames("packer", alone), inLog: notInLog,
			want: []string{"error library-path|no installed package holds libpack.so.5|pip install packer==12.4", "warning dependency-mismatch"}},
		{name: "a wanted package requires its user", want: lacksCUDA, inLog: notInLog,
			build: frames("nvidia-cublas-cu12", func(w *world) { w.dist("learn", "1", "Requires-Dist: frames") })},
		{name: "two miss the same", want: []string{lacksCUDA[0] + "|nor will libmore.so, which more 1 links"}, inLog: notInLog,
			build: frames("nvidia-cublas-cu12", func(w *world) {
				w.lib(w.site+"libmore/libmore.so", "", "absent/libcublas.so.12")
				w.dist("libmore", "1", "libmore/libmore.so")
				w.lib(w.site+"more/_lib.so", "", w.site+"libmore/libmore.so")
				w.dist("more", "1", "more/_lib.so", "Requires-Dist: libmore")
			})},
		{name: "its user only came along", build: frames("nvidia-cublas-cu12", func(w *world) {
			w.dist("app", "1", "Requires-Dist: learn")
			w.dist("learn", "1", "Requires-Dist: frames")
		})},
		{name: "the GPU is not wanted", build: frames("nvidia-cublas-cu12", func(w *world) { w.CPU = true })},
	})
}
