# What CMake and Bazel miss while they configure a build.
messages:
  - id: cmake-cuda-unknown
    match:
      - "Failed to detect a default CUDA architecture"
      - "The CUDA compiler identification is unknown"
      - "Compiling the CUDA compiler identification source file CMakeCUDACompilerId.cu failed"
      - "CUDA_TOOLKIT_ROOT_DIR not found or specified"
      - "Specify CUDA_TOOLKIT_ROOT_DIR"
      - "Could NOT find CUDA (missing:"
    not_after: ["-- Could"]
    needs: [cmake-stopped, cmake-cuda-stopped]
    role: symptom
    cause: library-path
    topic: toolkit
    if: if /usr/local/cuda/bin/nvcc exists, move the old build folder aside
    run: export CUDACXX=/usr/local/cuda/bin/nvcc CUDA_HOME=/usr/local/cuda PATH="/usr/local/cuda/bin:$PATH"
    text: CMake found no nvcc that works. Either the toolkit is not on PATH, or an old nvcc comes first and does not accept the system's gcc.
    fix: Install the CUDA toolkit from NVIDIA, and point CUDACXX at its nvcc.
    source:
      - "CMake 3.25, CMakeDetermineCUDACompiler.cmake and FindCUDA.cmake"
      - "https://github.com/laugh12321/TensorRT-YOLO/issues/47"
  - id: cmake-cuda-stopped
    match: ["Failed to detect a default CUDA architecture", "CMakeCUDACompilerId.cu failed", "Specify CUDA_TOOLKIT_ROOT_DIR"]
    role: fact
  - id: cmake-no-architecture
    match:
      - "CUDA_ARCHITECTURES is empty for target"
      - "CMAKE_CUDA_ARCHITECTURES must be {non-empty|valid} if set"
      - "CUDA_ARCHITECTURES is set to native, but no GPU was detected"
    needs: [cmake-stopped]
    role: symptom
    cause: gpu-arch
    text: CMake has no GPU to compile for. Either none was named and it sees none, or it could not run nvcc to ask.
    fix: In a new build folder, pass -DCMAKE_CUDA_COMPILER=/usr/local/cuda/bin/nvcc and -DCMAKE_CUDA_ARCHITECTURES=86, with your card's compute capability for 86. Under pip, put them in CMAKE_ARGS.
    source: "CMake 3.25 with nvcc 12.9, run"
  - id: cmake-stopped
    match: ["{CMake Error|Configuring incomplete}", "CMAKE_CUDA_ARCHITECTURES must be", "but no GPU was detected"]
    role: fact
  - id: cmake-cublas-device
    match: ["CUDA_cublas_device_LIBRARY{ (ADVANCED)|-NOTFOUND}"]
    cause: compiler-mismatch
    if: move the old build folder aside
    install: ["cmake>=3.15,<4"]
    text: This CMake is older than the CUDA toolkit, and looks for cublas_device, which that no longer has.
    fix: Install a newer CMake from its makers.
    source: "https://github.com/weigao95/surfelwarp/issues/22"
  - id: cmake-nvtoolsext
    match: ["Failed to find nvToolsExt", "CUDA::nvToolsExt but the target was not found"]
    cause: cuda-mismatch
    text: PyTorch's CMake files link the library nvToolsExt, which this CUDA toolkit lacks. From 12.9 it has only NVTX's headers.
    fix: Put "add_library(CUDA::nvToolsExt INTERFACE IMPORTED)" before find_package(Torch) in CMakeLists.txt, or use a newer PyTorch.
    source:
      - "https://github.com/vllm-project/vllm/issues/20892"
      - "https://github.com/pytorch/pytorch/issues/133293"
  - id: cmake-cudnn
    match: ["uses cuDNN but I cannot find the cuDNN"]
    cause: library-path
    topic: cudnn
    text: PyTorch's CMake files need cuDNN's headers and library, and do not find them beside the CUDA toolkit.
    fix: Copy include/ and lib/ of NVIDIA's cuDNN archive for your CUDA into the toolkit's include/ and lib64/, and build in a new folder.
    source: "https://github.com/traveller59/spconv/issues/110"
  - id: cmake-torch
    match: ["package configuration file provided by Torch"]
    needs: [cmake-stopped]
    role: symptom
    not_in_warning: true
    cause: library-path
    run: export CMAKE_PREFIX_PATH="$(python -c 'import torch; print(torch.utils.cmake_prefix_path)'):$CMAKE_PREFIX_PATH"
    text: CMake does not know where PyTorch is.
    fix: If pip runs the build, install PyTorch first and pass --no-build-isolation. For LibTorch, name its folder in CMAKE_PREFIX_PATH.
    source: "CMake 3.25, run"
  - id: cmake-opencv
    match: ["package configuration file provided by OpenCV"]
    needs: [cmake-stopped]
    role: symptom
    not_in_warning: true
    cause: library-path
    run: apt-get install -y libopencv-dev
    text: CMake does not find OpenCV's C++ files, which pip's opencv-python does not bring.
    fix: If you built OpenCV, pass -DOpenCV_DIR with the folder that holds OpenCVConfig.cmake.
    source: "CMake 3.25, run"
  - id: cmake-pybind11
    match: ["package configuration file provided by pybind11"]
    needs: [cmake-stopped]
    role: symptom
    not_in_warning: true
    cause: library-path
    install: [pybind11]
    run: export pybind11_DIR="$(python -m pybind11 --cmakedir)"
    text: CMake does not find pybind11.
    fix: Install the system's pybind11-dev.
    source: "CMake 3.25, run"
  - id: cmake-python
    match: ["Could NOT find {PythonLibs|Python|Python3} (missing: ...{INCLUDE_DIRS|LIBRARIES|Development}"]
    not_after: ["-- "]
    one_line: true
    role: symptom
    cause: library-path
    topic: python-headers
    run: apt-get install -y python{python}-dev
    or: [{run: apt-get install -y python3-dev}]
    text: CMake does not find Python's headers and library. Either they are not installed, or it looks at another Python.
    fix: Pass -DPython_EXECUTABLE, -DPython3_EXECUTABLE and -DPYTHON_EXECUTABLE with the path of your Python.
    source: "CMake 3.25, run"
  - id: cmake-curl
    match: ["Could NOT find CURL"]
    not_after: ["-- "]
    cause: library-path
    run: apt-get install -y libcurl4-openssl-dev
    text: CMake does not find libcurl's headers.
    fix: Install libcurl-devel on RPM systems.
    source: "CMake 3.25, run"
  - id: cmake-openssl
    match: ["Could NOT find OpenSSL, try to set the path ... (missing:"]
    not_after: ["-- "]
    cause: library-path
    topic: libssl-dev
    run: apt-get install -y libssl-dev
    text: CMake does not find OpenSSL's headers.
    fix: Install openssl-devel on RPM systems.
    source: "CMake 3.25, FindOpenSSL.cmake"
  - id: cmake-generator
    match: ["unable to find a build program corresponding to {generator=Ninja|Unix Makefiles}"]
    cause: library-path
    run: apt-get install -y build-essential ninja-build
    text: CMake writes its build for {generator}, whose program is not installed.
    fix: Install ninja with pip, and pass -G Ninja.
    source: "CMake 3.25, run"
  - id: cmake-compiler-variable
    match: ["Could not find compiler set in environment variable {name=CC|CXX|CUDACXX|CUDAHOSTCXX}"]
    cause: library-path
    run: unset {name|quote}
    text: "{name} names a compiler that is not installed."
    fix: Install that compiler.
    source: "CMake 3.25, run"
  - id: cmake-empty-submodule
    match: ["does not contain a CMakeLists.txt file", "add_subdirectory given source ... which is not an existing directory"]
    role: ordinary
    text: a folder of the project is empty or absent, as a submodule is until it is cloned
    fix: git submodule update --init --recursive
    source: "CMake 3.25, run"
  - id: cmake-moved-cache
    match: ["The current CMakeCache.txt directory ... is different than the directory", "does not match the source ... used to generate cache"]
    role: ordinary
    text: the build folder was configured in another place
    fix: Move the folder that holds CMakeCache.txt aside, and build again.
    source: "CMake 3.25, run"
  - id: bazel-release
    match: ["trying to build requires Bazel {wanted:version}"]
    cause: compiler-mismatch
    if: if Bazel came from its own apt repository
    run: apt-get install -y bazel-{wanted|quote}
    text: The project needs exactly Bazel {wanted}, which is not installed.
    fix: Build with bazelisk, which fetches that release.
    source:
      - "https://github.com/dynatrace-oss/barista/issues/1252"
      - "https://github.com/bazelbuild/continuous-integration/issues/2367"
