# Where versions hide. A name followed by a version, as in a package list or in
# plain typing, needs no entry.
messages:
  - id: driver-version
    match:
      - "Driver Version: {driver:version} CUDA Version: {driver_cuda:version}"
      - "driver version{:|} {driver:version}, CUDA version{:|} {driver_cuda:version}"
      - "{Driver Version:|NVIDIA-SMI|kernel reported version is:|Kernel Module for x86_64|x86_64 Kernel Module} {driver:version}"
    role: fact
  - id: driver-elsewhere
    match: ["{libcuda.so.|libnvidia-ml.so.|nvidia-driver-|.0 NVIDIA|driver|driver:|driver version} {driver:version}"]
    role: fact
    one_line: true
    weak: true
  - id: vllm-version
    match: ["{vLLM Version :|vLLM API server version|LLM engine (v} {pkg_vllm:version}"]
    role: fact
  - id: nvcc-version
    match: ["Cuda compilation tools, release {nvcc:version}", "CUDA compiler identification is NVIDIA {nvcc:version}"]
    role: fact
  - id: cuda-folder
    match: ["/cuda{-|/}{cuda:version}/", "/usr/local/cuda-{cuda:version}", "Toolkit/CUDA/v{cuda:version}", "CUDA runtime version: {cuda:version}"]
    role: fact
    weak: true
  - id: cuda-and-cudnn
    match: ["CUDA/cuDNN version: {cuda:version}", "CUDA/cuDNN version: {:version}{/|,} {cudnn:version}"]
    role: fact
    weak: true
  - id: cudnn-version
    match: ["Loaded cuDNN version {cudnn:version}"]
    role: fact
  - id: torch-cuda
    match: ["{CUDA used to build PyTorch:|Pytorch binaries were compiled with Cuda|pytorch-cuda=} {torch_cuda:version}"]
    role: fact
  - id: torch-beside-build
    match: ["with CUDA {} (you have {pkg_torch:version})"]
    role: fact
  - id: gcc-version
    match:
      - "{gcc|g++|c++|GCC version:} (...) {gcc:version}"
      - "CXX compiler identification is GNU {gcc:version}"
    role: fact
    one_line: true
  - id: gcc-folder
    match: ["/include/c++/{gcc:version}/", "/gcc/x86_64-linux-gnu/{gcc:version}/"]
    role: fact
    weak: true
  - id: glibc-version
    match: ["Libc version: glibc-{glibc:version}", "ldd (...) {glibc:version}"]
    role: fact
  - id: system-release
    match: ["{distro=Ubuntu|Debian|CentOS|Rocky} {Linux|GNU/Linux|} {release:version}"]
    role: fact
  - id: python-folder
    match:
      - "{/lib/python|/lib64/python|/include/python} {python:version}/"
      - ".cpython-{python:version}-x86_64"
      - "build/{temp|lib}.linux-x86_64-{cpython-|}{python:version}"
    role: fact
    weak: true
  - id: installed-module
    match: ["{site|dist}-packages/{installed_as}"]
    role: fact
  - id: already-installed
    match: ["already satisfied: {package}... ({installed:version})"]
    role: fact
    one_line: true
  - id: pip-show
    match: ["Name: {package} Version: {installed:version}"]
    role: fact
  - id: wheel-name
    match: ["{downloaded}.whl"]
    role: fact
  - id: compute-capability
    match: ["compute capability: {sm:version}", "computeCapability: {sm:version}"]
    role: fact
  - id: image-tag
    match: ["{image=nvidia/cuda|tensorflow/tensorflow|pytorch/pytorch}:{tag}"]
    role: fact
  - id: library-opened
    match: ["{Successfully opened dynamic library|successfully opened CUDA library|calling init:} {opened:path}"]
    role: fact
  - id: library-listed
    match: ["{listed=libcu|libnv|libnp}{rest}"]
    role: fact
  - id: no-libcuda
    no_driver: true
    match: ["cuInit: UNKNOWN ERROR (303)", "dynamic library {libcuda.so.1|nvcuda.dll}; dlerror"]
    role: fact
  - id: compile-flag
    match: ["_GLIBCXX_USE_CXX11_ABI={abi:version}"]
    role: fact
  - id: compiling
    match: ["{running build_ext|nvcc fatal|Building CUDA object|Building NVCC|/bin/nvcc -|host_config.h|ninja: build stopped}"]
    role: fact
  - id: conda
    match: ["{anaconda|anaconda2|anaconda3|miniconda|miniconda2|miniconda3|miniforge3|mambaforge|conda}/", "conda {install|list|create}"]
    role: fact
  - id: from-source
    match: ["installed from (source or binary): source", "{bazel-out|bazel-bin|libtensorflow_cc.so}"]
    role: fact
  - id: other-platform
    match: ["{win_amd64|/Lib/site-packages/|.dll|macosx_|.dylib|aarch64}"]
    role: fact
  - id: isolated-build
    match: ["{pip-build-env-|Getting requirements to build|get_requires_for_build_|builds-v0|The build backend returned an error}"]
    role: fact
  - id: being-built
    match: ["{Collecting|Processing|Obtaining|Failed to build} {built:path}"]
    role: fact
  - id: source-release
    match: ["{Collecting|Failed to build|Failed to download and build} {pinned:path}", "{archive}.tar.gz"]
    role: fact
  - id: own-checkout
    match: ["{Obtaining file://|Building editable for|--no-binary}"]
    role: fact
  - id: torch-speaks
    match:
      - "{RuntimeError|AcceleratorError}: {CUDA error|cuDNN error|cuFFT error|cusolver error|cuda runtime error|cublas runtime error|nvrtc}"
      - "{torch.cuda.|torch._C.|TORCH_USE_CUDA_DSA|aten/src/|TorchScript}"
      - "PyTorch"
      - "{cuDNN error: CUDNN_STATUS_|CUDA error: CUBLAS_STATUS_}{}"
      - "CUDA error: no kernel image"
    role: fact
  - id: jax-speaks
    match: ["{jaxlib/|jaxlib.|jax._src|JaxRuntimeError}"]
    role: fact
  - id: tensorflow-speaks
    match:
      - "{E|W|I|F} tensorflow/{core|stream_executor|compiler}"
      - "tensorflow.python."
      - "Failed to get convolution algorithm"
      - "Blas {GEMM|SGEMM|xGEMM|xGEMMBatched} launch failed"
    role: fact
