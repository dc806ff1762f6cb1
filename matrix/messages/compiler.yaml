# Compilers, the C++ standard and ABI, and the C library.
messages:
  - id: nvcc-gcc-too-new
    match:
      - "unsupported GNU version! gcc versions later than {most:version} are not supported"
    cause: compiler-mismatch
    gcc: "{most}"
    text: The nvcc that ran[[ (CUDA {cuda})]] accepts gcc up to {most}, and the host compiler[[ ({gcc})]] is newer.
    fix: Use a newer CUDA. Before CUDA 11.5, nvcc takes its compiler only from -ccbin, which PyTorch sets from CC.
    source: "nvidia_cuda_nvcc_cu12 12.9.86 wheel:nvidia/cuda_nvcc/include/crt/host_config.h"
  - id: torch-gcc-too-new
    match: ["current installed version of ... ({gcc:version}) is greater than the maximum required version by CUDA {nvcc:version}"]
    cause: compiler-mismatch
    gcc: "{nvcc|max-gcc}"
    text: The host compiler ({gcc}) is newer than CUDA {nvcc} accepts.
    fix: Use a newer CUDA. Before CUDA 11.5, nvcc takes its compiler only from -ccbin, which PyTorch sets from CC.
    source: "torch 2.5.1 wheel:torch/utils/cpp_extension.py"
  - id: torch-gcc-too-old
    match: ["is less than the minimum required version by CUDA {nvcc:version}"]
    cause: compiler-mismatch
    gcc: "{nvcc|max-gcc}"
    text: The host compiler is older than CUDA {nvcc} accepts.
    fix: Set CC and CXX to a newer gcc[[, at most {nvcc|max-gcc}]].
    source: "torch 2.5.1 wheel:torch/utils/cpp_extension.py"
  - id: nvcc-host-compiler
    match: ["unsupported {GNU|clang|Microsoft Visual Studio} version!"]
    cause: compiler-mismatch
    gcc: "{cuda|max-gcc}"
    text: The nvcc that ran[[ (CUDA {cuda})]] does not accept this version of the host compiler.
    fix: Give nvcc a compiler in the range that the message names, with -ccbin, or use a newer CUDA.
    source: "nvidia_cuda_nvcc_cu12 12.9.86 wheel:nvidia/cuda_nvcc/include/crt/host_config.h"
  - id: nvcc-system-headers
    match: 
      - "identifier {_Float32|_Float64|_Float128|__builtin_ia32_ldtilecfg|__builtin_ia32_serialize|__builtin_dynamic_object_size} is undefined"
      - "attribute __malloc__ does not take arguments"
      - "exception specification is incompatible with that of previous function {cospi|sinpi|rsqrt}"
      - "/tuple:... error: parameter packs not expanded with"
    cause: compiler-mismatch
    gcc: "{nvcc|max-gcc}"
    or: [{gcc: "{cuda|max-gcc}"}]
    text: nvcc[[ {nvcc}]] cannot parse the system's headers, which belong to a newer gcc[[ ({gcc})]] or glibc than it knows.
    fix: Give nvcc an older gcc with -ccbin (or CC and CXX), or use a newer CUDA. "which -a nvcc" shows whether an old one hides it.
    source:
      - "https://github.com/NVIDIA/VisRTX/issues/71"
      - "https://github.com/NVIDIA/nccl/issues/102"
  - id: nvcc-std-function
    match: ["std_function.h:... error: parameter packs not expanded with"]
    cause: compiler-mismatch
    gcc: "10"
    text: The nvcc that ran cannot parse gcc 11's <functional>.
    fix: Use a newer CUDA; "which -a nvcc" shows whether an old one hides it.
    source: "https://github.com/chensong1995/HybridPose/issues/77"
  - id: parameter-packs
    match: ["error: parameter packs not expanded with"]
    role: symptom
    cause: compiler-mismatch
    gcc: "10"
    text: The compiler stumbles over a template. Most often that is an old nvcc in the headers of gcc 11.
    fix: Use a newer CUDA; "which -a nvcc" shows whether an old one hides it.
    source: "https://github.com/deepspeedai/DeepSpeed/issues/2707"
  - id: float-h
    match: ["identifier {name=FLT_MAX|FLT_MIN|FLT_EPSILON|DBL_MAX|DBL_MIN} is undefined"]
    cause: compiler-mismatch
    run: export NVCC_APPEND_FLAGS='-include float.h'
    text: The source uses {name} without including <float.h>, which newer CUDA toolkits no longer pull in.
    fix: 'Add "#include <float.h>" to that file.'
    source: "https://github.com/zju3dv/street_gaussians/issues/71"
  - id: stdint-h
    match:
      - "identifier {name=uint8_t|uint16_t|uint32_t|uint64_t|uintptr_t} is undefined"
      - "{name=uint8_t|uint16_t|uint32_t|uint64_t|uintptr_t} {does not name a type|was not declared|has not been declared}"
      - "namespace std has no member {name=uint8_t|uint32_t|uint64_t|uintptr_t}"
    cause: compiler-mismatch
    run: export NVCC_APPEND_FLAGS='-include cstdint' CXXFLAGS='-include cstdint'
    text: The source uses {name} without including <cstdint>, which the headers of gcc 13 and later no longer pull in.
    fix: 'Add "#include <cstdint>" to that file.'
    source: "https://www.gnu.org/software/gcc/gcc-13/porting_to.html"
  - id: compiler-absent
    match:
      - "Failed to find C compiler"
      - "{command|execute} {gcc|g++|x86_64-linux-gnu-gcc}{ failed|}: No such file or directory"
      - "{No CMAKE_CXX_COMPILER could be found|No working C++ compiler found}"
      - "{g++|gcc|c++}: {command not found|not found}"
      - "error trying to exec cc1plus"
      - "cannot execute cc1plus"
      - "Command ['which', '{c++|g++}']"
    cause: library-path
    run: apt-get install -y g++
    text: Something is being compiled, as Triton and torch.compile do at run time, and there is no compiler.
    fix: Install conda-forge's gxx, or point CC and CXX at a compiler.
    source:
      - "https://github.com/apple/ml-cross-entropy/issues/5"
      - "gcc 12.2, gcc"
  - id: python-headers
    match:
      - "Python.h: No such file"
      - "fatal error: {Python.h|pyconfig.h}"
    cause: library-path
    run: apt-get install -y python{python}-dev
    or: [{run: apt-get install -y python3-dev}]
    text: The compiler finds no Python.h, which Debian and Ubuntu keep in a package of its own.
    fix: Install python3-devel on RPM systems.
    source: "https://github.com/sgl-project/sglang/pull/18644"
  - id: standard-too-low
    match:
      - "C++{standard:version} or later compatible compiler is required"
      - "You need C++{standard:version} to compile"
      - "C++ versions less than C++{standard:version} are not supported"
      - "requires compiler and library support for the ISO C++ 20{standard:version} standard"
      - "{Protobuf only supports|requires at least} C++{standard:version}"
    cause: compiler-mismatch
    not_after: [warning]
    text: The headers need C++{standard}, and the package is compiled under an older standard.
    fix: Change the package's -std flag to -std=c++{standard} (in setup.py or CMakeLists.txt), or let "{envsolve} compile DIR --env ENV" correct it.
    source:
      - "torch 2.5.1 wheel:torch/include/ATen/ATen.h"
      - "tensorflow 2.10.1 wheel:tensorflow/include/absl/base/policy_checks.h"
  - id: standard-unknown
    match: ["unrecognized {command line|command-line} option -std={standard=c++14|c++17|gnu++14|gnu++17|c++11}"]
    cause: compiler-mismatch
    gcc: "9"
    text: The compiler is too old to know -std={standard}.
    fix: On RHEL and CentOS, enable a gcc-toolset or devtoolset.
    source: "gcc 12.2, g++"
  - id: option-unknown
    match: ["error: unrecognized {command line|command-line} option {option:path}"]
    role: hint
    cause: compiler-mismatch
    text: The compiler does not know {option}, so it is older than the build expects or of another kind, or the option is misspelt.
    fix: Set CC and CXX to a newer gcc, or take that option out of the build's flags or of CFLAGS.
    source: "gcc 12.2, g++"
  - id: gcc-too-old
    match: ["a too old version of GCC"]
    cause: compiler-mismatch
    gcc: "9"
    text: The headers need a newer gcc than this one[[ ({gcc})]].
    fix: On RHEL and CentOS, enable a gcc-toolset or devtoolset.
    source: "torch 2.5.1 wheel:torch/include/c10/util/C++17.h"
  - id: standard-name-missing
    match:
      - "{name=string_view|optional|variant|is_same_v|in_place_t|enable_if_t|make_unique|index_sequence} {is not a member of|in namespace} std"
      - "namespace std has no member {name=string_view|optional|variant|is_same_v|in_place_t|enable_if_t}"
      - "fatal error: {name=filesystem|optional|string_view|variant|charconv|span}: No such file"
    role: symptom
    cause: compiler-mismatch
    text: The code uses std::{name}, which the compiler or its -std flag is too old for.
    fix: Raise the -std flag to the framework's ("{envsolve} --dev" with your request prints it). If it is already there, use a newer gcc.
    source: "gcc 12.2, cc1plus"
  - id: torch-compiler-warning
    match:
      - "may be ABI-incompatible with PyTorch"
      - "is not compatible with the compiler Pytorch was built with"
    role: hint
    cause: compiler-mismatch
    gcc: "9"
    text: PyTorch warns that the compiler[[ ({gcc})]] is older than the one that built it, or is not g++, so the extension may crash.
    fix: Set CC and CXX to a newer gcc, and rebuild from clean.
    source:
      - "torch 2.5.1 wheel:torch/utils/cpp_extension.py"
      - "https://github.com/rosinality/stylegan2-pytorch/issues/220"
  - id: lto-version
    match: ["generated with LTO version ... instead of the expected"]
    cause: compiler-mismatch
    text: An object was compiled for link-time optimisation by another gcc than the one that links it.
    fix: Build every part with one gcc, or pass -fno-lto.
    source: "gcc 12.2, cc1plus"
  - id: executable-stack
    match: ["{object:path}: cannot enable executable stack as shared object requires"]
    cause: executable-stack
    run: find "$(python -c 'import sysconfig; print(sysconfig.get_path("platlib"))')" -name {object|base|quote} | xargs patchelf --clear-execstack
    text: "{object|base} asks for an executable stack, which glibc 2.41 and later refuse to a loaded library."
    fix: Install a newer build of it.
    source:
      - "https://github.com/jax-ml/jax/issues/26781"
      - "glibc 2.36, ld.so"
  - id: static-tls
    match: ["{object:path}: cannot allocate memory in static TLS block"]
    cause: library-path
    run: export LD_PRELOAD={object|quote}
    text: "{object|base} must be loaded before the libraries that used up the room for thread-local data."
    fix: Import its package first.
    source: "glibc 2.36, ld.so"
  - id: tensorflow-cuda-headers
    match: ["fatal error: {folder=third_party/gpus/cuda|cuda}/{include/|}{header=cuda.h|cuda_fp16.h|cuda_runtime.h|cuda_runtime_api.h|cuComplex.h}: No such file"]
    cause: library-path
    topic: toolkit
    run: "{envsolve} compile ."
    text: TensorFlow's headers include CUDA's as {folder}/, where Bazel puts them, and its wheel has no such folder.
    fix: Link {folder} in TensorFlow's include folder to /usr/local/cuda.
    source:
      - "https://github.com/tensorflow/tensorflow/issues/15002"
      - "https://github.com/tensorflow/tensorflow/issues/34428"
  - id: header-absent
    match:
      - "fatal error: {header:path}: No such file"
      - "fatal error: {header:path}: ... compilation terminated"
      - "fatal error: {header:path} file not found"
    reason: header
    source:
      - "gcc 12.2, cc1plus"
      - "https://github.com/chenyuntc/simple-faster-rcnn-pytorch/issues/48"
  - id: half-atomic-add
    match: ["no instance of overloaded function atomicAdd matches the argument list ... argument types are: ({__half|double|__nv_bfloat16|half|c10::Half}"]
    cause: gpu-arch
    if: if the card's compute capability is 7.0 or more
    run: export TORCH_CUDA_ARCH_LIST="$(nvidia-smi --query-gpu=compute_cap --format=csv,noheader | sort -u | xargs)"
    text: The code is compiled for a GPU that has no atomicAdd of that type. For halves it takes compute capability 7.0.
    fix: For an older card, define that atomicAdd in the source with atomicCAS, or use a newer GPU.
    source:
      - "https://github.com/ashawkey/torch-ngp/issues/22"
      - "https://github.com/johnsmith0031/alpaca_lora_4bit/issues/9"
  - id: torch-no-arch
    match: ["arch_list[-1] += +PTX ... IndexError"]
    cause: gpu-arch
    run: export TORCH_CUDA_ARCH_LIST='7.5;8.0;8.6+PTX'
    text: PyTorch compiles an extension for the GPUs that it sees, and sees none, as in an image build or on a login node.
    fix: Put your own card's compute capability in that list, or build where the GPU is.
    source: "https://github.com/rusty1s/pytorch_sparse/issues/234"
  - id: at-check
    match: ["AT_CHECK {was not declared|is undefined}"]
    cause: framework-mismatch
    run: grep -rlwIZ --exclude-dir=.git --exclude-dir=site-packages --exclude='*.bak' AT_CHECK . | xargs -0r sed -i.check.bak 's/\bAT_CHECK\b/TORCH_CHECK/g'
    text: The source uses AT_CHECK, which PyTorch 1.5 replaced by TORCH_CHECK.
    fix: '"{envsolve} compile ." builds it without changing a file.'
    source: "https://github.com/MVIG-SJTU/AlphAction/issues/13"
  - id: thrust-headers
    match: ["namespace thrust has no member {name=device|host|seq|sort|sort_by_key|stable_sort|stable_sort_by_key|remove|remove_if|unique|unique_by_key|sequence}", "{name=device|host|seq|sort|sort_by_key|stable_sort|stable_sort_by_key|remove|remove_if|unique|unique_by_key|sequence} is not a member of thrust"]
    cause: cuda-mismatch
    run: export NVCC_APPEND_FLAGS='-include thrust/execution_policy.h -include thrust/sort.h -include thrust/remove.h -include thrust/unique.h -include thrust/sequence.h'
    text: The source uses thrust::{name} without including its header, which the Thrust of newer CUDA toolkits no longer pulls in.
    fix: Include that header in the file, or compile with the CUDA that the package names.
    source: "https://github.com/facebookresearch/ConvNeXt-V2/issues/20"
  - id: pybind-under-nvcc
    match: ["pybind11/cast.h:...error: expected template-name before"]
    cause: compiler-mismatch
    text: This nvcc and gcc together fail on a line of pybind11, as has been seen with gcc 12 and 13.
    fix: Compile with CUDA 12.6 or later.
    source: "https://github.com/BachiLi/diffvg/issues/87"
  - id: cython-output-stale
    match:
      - "{PyThreadState|_ts} ... has no member named {exc_type|exc_value|exc_traceback|curexc_traceback|use_tracing}"
      - "has no member named {tp_print|ob_digit}"
    cause: python-mismatch
    if: in a project that has .pyx files, move aside the .c and .cpp files that start with "Generated by Cython"
    install: [--upgrade, "cython<3"]
    text: The package ships C that an old Cython wrote, which does not compile for this Python[[ ({python})]].
    fix: Use a newer release of the package, or the Python that it was released for.
    source:
      - "https://github.com/songwsx/RFSong-779/issues/5"
      - "Python 3.12, include/"

  # What the first error of a build is about tells its cause, when nothing above does.
  - id: nvcc-in-system-header
    match: ["/{usr/include|include/c++|lib/gcc|usr/lib/gcc}/{:path}({:version}): error"]
    reason: first-error
    one_line: true
    role: symptom
    cause: compiler-mismatch
    gcc: "{nvcc|max-gcc}"
    or: [{gcc: "{cuda|max-gcc}"}]
    text: nvcc stops in a header of the system's compiler, so that gcc or glibc is not one that this CUDA knows.
    fix: Give nvcc an older gcc with -ccbin, or use a newer CUDA.
    source: "https://github.com/NVIDIA/nccl/issues/102"
  - id: error-in-framework-header
    match: ["-packages/{framework=torch|tensorflow|tensorflow_core}/include/...: error"]
    reason: first-error
    one_line: true
    role: hint
    cause: compiler-mismatch
    run: "{envsolve} compile ."
    text: The build stops in a header of {framework} itself. Either the compiler, nvcc or the -std flag is not one that this release takes, or the source calls it as another release allowed.
    fix: Use the gcc and CUDA that "{envsolve} --dev" with your framework names.
    source: "torch 2.5.1 wheel:torch/include/c10/util/C++17.h"
  - id: compile-error
    match:
      - "{.cu|.cuh|.cpp|.cc|.c|.h|.hpp}:{:version}:{:version}: error: {detail:text}"
      - "{.cu|.cuh|.cpp|.cc|.h|.hpp}({:version}): error: {detail:text}"
      - "{.cu|.cuh|.cpp|.cc|.c|.h|.hpp|.tcc|.inl}:{:version}: error: {detail:text}"
      - "/include/c++/{:path}({:version}): error: {detail:text}"
    role: fact
