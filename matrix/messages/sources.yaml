# Sources that a newer compiler, CUDA, Cython or library refuses, and those that were never built.
messages:
  - id: standard-header-implied
    match:
      - "{name=numeric_limits|runtime_error|invalid_argument|out_of_range|logic_error} is not a member of std"
      - "namespace std has no member {name=numeric_limits|runtime_error|invalid_argument|out_of_range|logic_error}"
    role: symptom
    cause: compiler-mismatch
    run: export CXXFLAGS="$CXXFLAGS -include limits -include stdexcept" NVCC_APPEND_FLAGS='-include limits -include stdexcept'
    text: The source uses std::{name} without including its header, which the headers of a newer gcc no longer pull in.
    fix: 'Add "#include <limits>" and "#include <stdexcept>" to that file.'
    source: "gcc 12.2, run"
  - id: c-stricter
    match: ["error: {passing argument|assignment|initialization|returning|return type|type defaults|type of|pointer type}...[-W{incompatible-pointer-types|int-conversion|implicit-int}]"]
    one_line: true
    role: symptom
    cause: compiler-mismatch
    run: export CFLAGS="$CFLAGS -Wno-error=incompatible-pointer-types -Wno-error=int-conversion -Wno-error=implicit-int"
    text: The C source mixes types in a way that older compilers only warned of, and this one refuses.
    fix: Set CC to an older gcc, or use a newer release of the package.
    source: "gcc 12.2 and 15.3, run"
  - id: c23-keywords
    match: ["bool cannot be defined via typedef", "cannot use keyword {false|true} as enumeration constant"]
    cause: compiler-mismatch
    run: export CFLAGS="$CFLAGS -std=gnu17"
    text: The source defines bool itself. That is a keyword in C23, which gcc 15 compiles by default.
    fix: Set CC to an older gcc.
    source: "gcc 15.3, run"
  - id: warnings-as-errors
    match: ["all warnings being treated as errors"]
    role: symptom
    cause: compiler-mismatch
    run: export CFLAGS="$CFLAGS -w" CXXFLAGS="$CXXFLAGS -w"
    text: The build passes -Werror, and this compiler warns of something that the authors' did not.
    fix: Take -Werror out of the build's files.
    source: "gcc 12.2, run"
  - id: compiler-crashed
    match: ["internal compiler error: {Segmentation fault|in }"]
    role: symptom
    cause: compiler-mismatch
    text: The compiler[[ (gcc {gcc})]] crashed. That is a fault of its release, which some code or nvcc's output brings out.
    fix: Set CC and CXX to another major release of gcc[[, at most {nvcc|max-gcc}]], and build from clean.
    source:
      - "https://github.com/pytorch/pytorch/pull/102380"
      - "https://github.com/pytorch/pytorch/issues/68642"
  - id: intrinsic-not-enabled
    match: ["inlining failed in call to always_inline ... target specific option mismatch"]
    role: symptom
    cause: compiler-mismatch
    run: export CFLAGS="$CFLAGS -march=native" CXXFLAGS="$CXXFLAGS -march=native"
    text: The source uses vector instructions that the compiler's flags do not enable, or that this CPU lacks.
    fix: If the CPU lacks them, as a virtual machine's may, turn off the project's option for AVX, FMA or F16C.
    source: "gcc 12.2, run"
  - id: assembler-too-old
    match: ["Error: {no such|unsupported} instruction{:|} v{}"]
    cause: compiler-mismatch
    conda: [gcc, gxx, binutils]
    text: The assembler is older than the compiler, and does not know an instruction that it writes for this CPU.
    fix: Install a newer binutils, or build without -march=native.
    source:
      - "https://github.com/ggml-org/llama.cpp/issues/11787"
      - "https://github.com/pigirons/cpufp/issues/11"

  - id: nvcc-empty-target
    match: ["Unsupported gpu architecture {compute_native|compute_|sm_}"]
    cause: gpu-arch
    text: The build passed nvcc no compute capability. Either it looks for a GPU and sees none, or its setting is empty or "native".
    fix: Give the build your card's compute capability as a number, such as -DCMAKE_CUDA_ARCHITECTURES=86 or TORCH_CUDA_ARCH_LIST=8.6.
    source: "nvcc 12.9, run"
  - id: intrinsic-of-newer-gpu
    match: ["identifier {name=__hfma2|__hfma|__dp4a|__nanosleep|__reduce_add_sync} is undefined"]
    role: symptom
    cause: gpu-arch
    run: &this-gpu export TORCH_CUDA_ARCH_LIST="$(nvidia-smi --query-gpu=compute_cap --format=csv,noheader | sort -u | xargs)"
    text: The code is compiled for a GPU that is too old to have {name}. Either the build lists old ones, or it lists none and nvcc takes its default.
    fix: Outside PyTorch, give nvcc -arch with your card's compute capability, such as sm_86, and take out the older ones.
    source: "nvcc 12.9, run"
  - id: instruction-of-newer-gpu
    match: ["requires .target sm_{least:version} or higher"]
    role: symptom
    cause: gpu-arch
    if: if the card's compute capability is {least|sm} or more
    run: *this-gpu
    text: The code needs compute capability {least|sm}, and is compiled for an older GPU.
    fix: On an older card, turn off the feature that needs it, such as bfloat16, or use a newer GPU.
    source: "nvcc 12.9, run"
  - id: warp-functions
    match: ["identifier {name=__shfl|__shfl_down|__shfl_up|__shfl_xor} is undefined", "Instruction {name=shfl|vote} without .sync is not supported"]
    cause: gpu-arch
    text: The source uses {name}, which newer GPUs have only in the form that ends in _sync.
    fix: Add _sync to each such call, with 0xffffffff as its first argument, as in __shfl_down_sync(0xffffffff, value, offset).
    source: "nvcc and ptxas 12.9, run"
  - id: atomic-add-twice
    match: ["function atomicAdd(double *, double) has already been defined"]
    cause: cuda-mismatch
    text: The source defines atomicAdd for doubles, which CUDA itself has from compute capability 6.0.
    fix: 'Put that definition between "#if defined(__CUDA_ARCH__) && __CUDA_ARCH__ < 600" and "#endif".'
    source: "nvcc 12.9, run"
  - id: half-operators-twice
    match: ["more than one operator ... matches these operands: function operator{:path}(const __half &"]
    cause: cuda-mismatch
    run: export TORCH_NVCC_FLAGS=-D__CUDA_NO_HALF_OPERATORS__ NVCC_APPEND_FLAGS=-D__CUDA_NO_HALF_OPERATORS__
    text: The source defines operators for halves, which this CUDA toolkit has too.
    fix: Compile with the CUDA that the package names.
    source: "https://github.com/torch/torch7/issues/1109"
  - id: half-operators-off
    match:
      - "no suitable conversion function from {const|} {__half|half|__nv_bfloat16} ...to float exists"
      - "more than one conversion function from {const|} {__half|half} ...to a built-in type applies"
      - "no operator ... matches these operands operand types are: {const|} {__half|half|__nv_bfloat16}"
    role: symptom
    cause: compiler-mismatch
    run: export NVCC_APPEND_FLAGS='-U__CUDA_NO_HALF_OPERATORS__ -U__CUDA_NO_HALF_CONVERSIONS__ -U__CUDA_NO_HALF2_OPERATORS__ -U__CUDA_NO_BFLOAT16_CONVERSIONS__'
    text: The source computes with CUDA's 16-bit floats. Either PyTorch's flags turn their operators off, or the toolkit has none for the GPU that is compiled for.
    fix: Set TORCH_CUDA_ARCH_LIST to your card's compute capability alone, or use a newer CUDA.
    source: "nvcc 12.9, run"
  - id: cuda-13-properties
    match: ["cudaDeviceProp {has no member|has no member named} {name=clockRate|memoryClockRate|computeMode|deviceOverlap|kernelExecTimeoutEnabled}"]
    cause: cuda-mismatch
    text: The source reads cudaDeviceProp's {name}, which CUDA 13 removed.
    fix: Compile with CUDA 12, and a framework that was built for it, or use a newer release of the package.
    source: "driver_types.h of CUDA 12.9 and 13.0"
  - id: cuda-13-cub
    match: ["namespace cub has no member {name=Sum|Max|Min}"]
    cause: cuda-mismatch
    text: The source uses cub::{name}, which CUDA 13 removed.
    fix: Replace cub::Sum by cuda::std::plus<>, cub::Max by cuda::maximum<> and cub::Min by cuda::minimum<>, or compile with CUDA 12.
    source: "cub/thread/thread_operators.cuh of CUDA 12.9 and 13.0"
  - id: cub-twice
    match: ["version of CUB in your include path is not compatible with this release of Thrust"]
    cause: cuda-mismatch
    run: unset CUB_HOME && export NVCC_APPEND_FLAGS=-DTHRUST_IGNORE_CUB_VERSION_CHECK
    text: A separate CUB comes before the CUDA toolkit's own, and is not of its Thrust's release.
    fix: Take that CUB's folder out of the build's include path.
    source: "https://github.com/facebookresearch/pytorch3d/issues/1123"
  - id: nvcc-option-twice
    match: ["redefinition of argument {option=compiler-bindir|std|optimize|gpu-architecture}"]
    not_after: [warning, incompatible]
    cause: compiler-mismatch
    text: nvcc was given --{option} twice, by the project and by CMake, PyTorch or a wrapper, and this release refuses that.
    fix: Take the project's own flag (-ccbin, -std, -O or -arch) out of its nvcc flags, in CMakeLists.txt, setup.py or the Makefile.
    source:
      - "https://github.com/conda-forge/nvcc-feedstock/issues/34"
      - "https://github.com/dmlc/decord/issues/65"
  - id: nvcc-without-host-compiler
    match: ["Failed to preprocess host compiler properties"]
    role: symptom
    cause: library-path
    run: apt-get install -y g++ && export CC=/usr/bin/gcc CXX=/usr/bin/g++
    text: nvcc could not run its host compiler. Either that is not installed, or it is a gcc without its g++.
    fix: Point CC, or nvcc's -ccbin, at a gcc whose g++ is installed.
    source: "nvcc 12.9, run"

  - id: numpy-2-descriptor
    match: ["PyArray_Descr ...has no member named {name=elsize|subarray|fields|names|alignment}"]
    one_line: true
    cause: dependency-mismatch
    topic: numpy
    if: add --no-build-isolation to your install command
    install: ["numpy<2"]
    text: The source reads a dtype's {name}, which NumPy 2's headers hide.
    fix: Use a newer release of the package.
    source: "numpy 2.4.6 with gcc 12.2, run"
  - id: numpy-2-cython-types
    match: ["{name=int_t|uint_t} is not a type identifier"]
    cause: dependency-mismatch
    topic: numpy
    install: ["numpy<2"]
    text: The Cython source uses numpy's {name}, which NumPy 2 does not declare.
    fix: Write np.int64_t for np.int_t in the .pyx file. If pip runs the build, pass --no-build-isolation.
    source: "numpy 2.4.6 with Cython 3.3, run"
  - id: cython-python-2-names
    match: ["undeclared name not builtin: long"]
    cause: dependency-mismatch
    topic: cython
    install: ["cython<3"]
    text: The source uses Python 2's long, which this Cython no longer knows.
    fix: If a build printed this, also pass --no-build-isolation when you install again.
    source: "Cython 0.29 and 3.3, run"
  - id: cython-never-ran
    match: ["{error:|file or directory:} pycocotools/_mask.c"]
    cause: dependency-mismatch
    topic: cython
    install: [cython]
    text: The build lacks a C file that Cython writes, because Cython is not installed for the Python that runs it.
    fix: Install pycocotools with pip, which has wheels.
    source: "https://github.com/cocodataset/cocoapi/issues/172"
  - id: opencv-4-constants
    match: ["{name=CV_LOAD_IMAGE_COLOR|CV_LOAD_IMAGE_GRAYSCALE|CV_LOAD_IMAGE_UNCHANGED|CV_LOAD_IMAGE_ANYDEPTH} was not declared"]
    cause: dependency-mismatch
    topic: opencv
    run: grep -rlIZ --exclude-dir=.git --exclude-dir=site-packages --exclude='*.bak' CV_LOAD_IMAGE_ . | xargs -0r sed -i.imread.bak 's/\bCV_LOAD_IMAGE_/cv::IMREAD_/g'
    text: The source uses {name}, which OpenCV 4's headers no longer declare.
    fix: Build against OpenCV 3.
    source: "https://github.com/BVLC/caffe/pull/7065"

  - id: pyo3-python
    match: ["Python interpreter version ({python:version}) is newer than PyO3's maximum supported version ({most:version})"]
    cause: python-mismatch
    python: "{most}"
    text: A package has no wheel for Python {python}, and its Rust source builds only up to Python {most}.
    fix: Use a newer release of that package.
    source: "https://github.com/gptme/gptme/issues/209"
  - id: cargo-absent
    match: ["Cargo, the Rust package manager, is not installed"]
    reason: program
    values: {program: cargo}
    source: "https://github.com/huggingface/tokenizers/issues/1393"
  - id: rust-without-linker
    match: ["error: linker cc not found"]
    role: symptom
    cause: library-path
    run: apt-get install -y build-essential
    text: Rust links with the system's C compiler, and there is none.
    fix: Use a Python for which the package has a wheel.
    source: "rustc 1.95, run"
  - id: rust-too-old
    match:
      - "or newer, while the currently active rustc version is"
      - "rustc {:version} is not supported by the following {package|packages}"
      - "feature {edition2021|edition2024} is required"
    role: symptom
    cause: compiler-mismatch
    if: if rustup installed Rust
    run: rustup update stable && rustup default stable
    or: [{if: otherwise, conda: [rust]}]
    text: A package is built from its Rust source, which needs a newer Rust than this one.
    fix: Upgrade pip, and use a Python for which the package has a wheel.
    source:
      - "cargo 1.95, run"
      - "https://github.com/canonical/testflinger/pull/864"

  - id: jit-build-left-nothing
    match:
      - "torch_extensions/{library:path}: cannot open shared object file"
      - "ImportError: No module named {library=fused|upfirdn2d}"
    role: symptom
    cause: library-path
    topic: ops
    run: export TORCH_EXTENSIONS_DIR="$(mktemp -d)"
    text: PyTorch compiles {library|base} when it is first used, and that failed earlier or in another process. Most often nvcc is missing, or does not fit PyTorch or gcc.
    fix: Run the program as one process, and diagnose the compiler's error that it then prints.
    source:
      - "https://github.com/deepspeedai/DeepSpeed/issues/4889"
      - "https://github.com/LianjiaTech/BELLE/issues/150"
      - "https://github.com/rosinality/stylegan2-pytorch/issues/1"
  - id: jit-stale-lock
    match: ["file_baton.py, line {:version}{,|} in wait"]
    role: ordinary
    text: PyTorch waits for the lock of an extension's build, which a killed process may have left
    fix: export TORCH_EXTENSIONS_DIR="$(mktemp -d)", and run again. To keep the cache, delete the file "lock" under ~/.cache/torch_extensions.
    source: "https://github.com/pytorch/pytorch/issues/189245"
  - id: monotonic-align-unbuilt
    match: ["No module named {monotonic_align.core|monotonic_align.monotonic_align}"]
    role: ordinary
    text: the project's Cython module monotonic_align has not been built
    fix: cd monotonic_align && mkdir -p monotonic_align && python setup.py build_ext --inplace
    source: "https://github.com/jaywalnut310/vits/issues/56"
  - id: cython-module-unbuilt
    match:
      - "No module named {name=cython_nms|cpu_nms|gpu_nms|pycocotools._mask}"
      - "No module named {}.{name=cython_bbox|cython_nms|cpu_nms|gpu_nms}"
    role: ordinary
    text: a Cython module of the project has not been built for this Python
    fix: In the folder above {name}'s source that holds setup.py, most often lib or PythonAPI, run "python -m pip install cython && python setup.py build_ext --inplace".
    source:
      - "https://github.com/peteanderson80/bottom-up-attention/issues/22"
      - "https://github.com/endernewton/tf-faster-rcnn/issues/106"
  - id: project-op-unbuilt
    match:
      - "cannot import name {name=deform_conv_cuda|deform_pool_cuda|iou3d_nms_cuda|roi_align_cuda|nms_cuda|roiaware_pool3d_cuda}"
      - "cannot import name {}{_cuda|_ext} from partially initialized module {}.{}"
      - "cannot import name _C from {model|core.nn}"
      - "No module named {nms._ext|pointnet2._ext}"
    role: symptom
    cause: library-path
    topic: ops
    if: go to the project's folder that holds the op's setup.py
    run: python -m pip install --no-build-isolation -e .
    text: A compiled op of the project[[ ({name})]] is not beside its source. Either it was never built there, or it was built for another Python.
    fix: Run "python setup.py build_ext --inplace" there.
    source:
      - "https://github.com/AmingWu/VDD-DAOD/issues/4"
      - "https://github.com/wannabeOG/Mask-RCNN/issues/7"
      - "https://github.com/Pose-Group/DCPose/issues/49"
      - "https://github.com/Tony607/mmdetection_object_detection_demo/issues/1"
