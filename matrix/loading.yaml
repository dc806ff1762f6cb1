# How each framework loads its libraries, and who owns each library and symbol.
# This file holds no compatibility fact. docs/check.md describes its keys.
format: 1

frameworks:
  # tensorflow/python/pywrap_tensorflow.py, and dso_loader.cc for what it opens.
  - family: tensorflow
    core:
      - tensorflow*/python/_pywrap_tensorflow_internal.so
      - tensorflow*/python/_pywrap_tensorflow.so
      - tensorflow*/libtensorflow_framework.so*
    # Only a monolithic build has this file.
    all_global_with: tensorflow*/python/pywrap_dlopen_global_flags.py
    libraries: [libtensorflow_framework.so*, libtensorflow_cc.so*, libtensorflow.so*, _pywrap_tensorflow_internal.so]
    namespaces: [tensorflow, tsl]
    symbols: ["stream_executor::*", "perftools::gputools::*", "xla::*", "TF_*", "TFE_*"]
    link: the flags from tf.sysconfig.get_link_flags()
    opens_cuda: [tensorflow*/libtensorflow_framework.so*]
    version_header: include/tensorflow/core/public/version.h
    version_macros: [TF_MAJOR_VERSION, TF_MINOR_VERSION, TF_PATCH_VERSION]

  # torch/__init__.py
  - family: torch
    global: [torch/lib/libtorch_global_deps.so]
    core: [torch/_C.*.so, torch/_C.so]
    preloads: [nvidia/*/lib/*.so.*, cusparselt/lib/*.so.*]
    libraries: [libtorch.so*, libtorch_cpu.so, libtorch_python.so, libtorch_cuda*.so, libc10.so, libc10_cuda.so]
    gpu_libraries: [libtorch_cuda.so, libc10_cuda.so]
    namespaces: [c10, at, torch, caffe2]
    symbols: ["c10d::*", "TH[A-Z]*", "AT_*", "TORCH_*", "C10_*", "aoti_torch_*", "torch_*", "pybind11::detail::type_caster::*"]
    link: the libraries in torch/lib
    versioned: true
    version_header: include/torch/csrc/api/include/torch/version.h
    version_macros: [TORCH_VERSION_MAJOR, TORCH_VERSION_MINOR, TORCH_VERSION_PATCH]

  # jax/_src/lib/__init__.py, and jax_plugins/xla_cuda12/__init__.py for the plug-in.
  - family: jax
    core: [jaxlib/xla_extension.so, jaxlib/_jax.so]
    preloads: [nvidia/*/lib/*.so.*]
    opens_cuda: [jax_plugins/xla_cuda*/xla_cuda_plugin.so, jaxlib/xla_extension.so]
    records:
      - {fact: cuda, files: &plugin [jax_cuda*_pjrt-*.dist-info/METADATA], pattern: '(?m)^Name: jax.cuda(\d+)'}
      - {fact: device, files: *plugin, pattern: '(?m)^Name: jax.cuda', value: gpu}
      - {fact: cuda, files: &jaxlib [jaxlib-*.dist-info/METADATA], pattern: '(?m)^Version: \S+\+cuda(\d\d)'}
      - {fact: device, files: *jaxlib, pattern: '(?m)^Version: \S+\+cuda', value: gpu}
      - {fact: device, files: *jaxlib, pattern: '(?m)^Name: jaxlib', value: cpu}

# A framework that opens CUDA on first use leaves the GPU alone without these.
gpu_needs: [libcudart, libcublas, libcufft, libcusolver, libcusparse, libcudnn]

# NVIDIA's CUDA libraries. Many others start with "libcu" or "libnv".
cuda_libraries: &cuda [libcudart*, libcublas*, libcufft*, libcurand*, libcusolver*, libcusparse*, libcudnn*, libnvrtc*, libnvJitLink*,
  libcupti*, libnvToolsExt*, libnccl*, libnvjpeg*, libcufile*, "libnpp[cis]*", libnvshmem*]

# What comes with the driver, and so is in no image or environment.
driver_libraries: [libcuda.so*, libnvidia-*, libnvcuvid.so*, libEGL_nvidia.so*]

# What every system has.
system_libraries: [libc.so.6, libm.so.6, libdl.so.2, libpthread.so.0, librt.so.1, libutil.so.1, libgcc_s.so.1, libstdc++.so.6, ld-linux*]

# A package's plug-ins for these are loaded only where they are installed.
optional_libraries: [libnvinfer*, libnvonnxparser*, libmpi*, libibverbs*, librdmacm*, libmlx5*, libucp*, libucs*, libfabric*,
  libpmix*, liboshmem*, libsox*, libavcodec*, libavdevice*, libavfilter*, libavformat*, libavutil*, libswresample*, libswscale*,
  libtbb*, libamdhip*, libhsa-*, libsycl*]

# Their packages go on without these libraries.
optional_ops: [distribute.so, _bigquery_reader_ops.so, "*ffmpeg*", "*_libav*", "*sox*"]

# A framework installs these and goes on without them when they do not load.
optional_distributions: [tensorflow-io-gcs-filesystem]

# What a missing library means, by the first entry that fits. CUDA's and cuDNN's
# own are judged by the platform tables.
libraries:
  - names: [libcuda.so, libnvidia-ml.so]
    cause: library-path
    text: >-
      {library} is wanted without a version. The driver installs only {library}.1, so either the link or the toolkit's
      stub is not on the search path, or the driver is absent.
    if: if nvidia-smi works
    run: >-
      mkdir -p driver-links && ln -sf "$(/sbin/ldconfig -p | grep -m1 -o '/.*/{library}.1$')" driver-links/{library} &&
      export LIBRARY_PATH="$PWD/driver-links${LIBRARY_PATH:+:$LIBRARY_PATH}" LD_LIBRARY_PATH="$PWD/driver-links${LD_LIBRARY_PATH:+:$LD_LIBRARY_PATH}"
    fix: Install the driver, or start the container with --gpus all. To build without one, add $CUDA_HOME/lib64/stubs to LIBRARY_PATH.
    source: "https://github.com/triton-lang/triton/pull/1981"
  - names: ["libcuda.so.*", "libnvidia-*", nvcuda.dll]
    cause: driver-missing
    text: "{library} belongs to the NVIDIA driver, which is not installed or not passed to this container."
    fix: Run nvidia-smi where the program runs. Install the driver, start the container with --gpus all, or use a CPU build. No GPU is present during "docker build".
    absent: it is linked to the NVIDIA driver's {library}, which this machine lacks
    install: install the driver or start the container with --gpus all; to judge for another machine, pass --driver
    source: "NVIDIA/cloud-native-docs:container-toolkit/docker-specialized.md"
  - names: ["libnvinfer*", "nvinfer*", "libnvonnxparser*"]
    optional: true
    cause: library-path
    text: "{library} belongs to TensorRT, which is either not on the loader's path or installed in another major release."
    fix: If "find / -name '{library}' 2>/dev/null" lists it, add that folder to LD_LIBRARY_PATH. Otherwise install the TensorRT whose major release the name ends in.
    source: "tensorflow/docs:site/en/install/pip.md"
  - names: ["libcupti*", "cupti*"]
    optional: true
    cause: library-path
    text: "{library} is CUDA's profiling library, which is not installed or not on the loader's path."
    fix: Add $CUDA_HOME/extras/CUPTI/lib64 to LD_LIBRARY_PATH, or install the framework's own CUDA packages.
    source: "https://github.com/tensorflow/tensorflow/issues/47916"
  - names: [libtorch_cuda_cu.so, libtorch_cuda_cpp.so, "libcaffe2*.so", libtorch.so.1, "libATen.so*"]
    cause: framework-mismatch
    text: The package links {library}, which only some older PyTorch builds have, so it was built for another release or variant.
    fix: Install the package's build for your PyTorch and CUDA, or rebuild it from clean. "envsolve check" names the package and the command.
    source: "torch 2.5.1 wheel:torch/lib"
  - names: [libc10_cuda.so, libtorch_cuda.so]
    preloaded: true
    cause: cuda-mismatch
    text: The package links {library}, from PyTorch's CUDA build. Either the installed PyTorch is a CPU build, or the package was imported before torch.
    fix: Run "python -c 'import torch; print(torch.version.cuda)'". If it prints None, install PyTorch's CUDA build; otherwise import torch first.
    source: "torch 2.5.1 wheel:torch/lib"
  - names: [libtorch_cpu.so]
    preloaded: true
    cause: library-path
    text: "{library} is in torch/lib from PyTorch 1.5. Either the extension was imported before torch, or the installed PyTorch is older than the one that it was built for."
    fix: Put "import torch" before the extension's import. If it is there, rebuild the extension against your PyTorch.
    source: "torch 1.4.0 and 1.5.1 wheels:torch/lib"
  - names: [libc10.so, "libtorch*.so", libshm.so]
    preloaded: true
    cause: library-path
    text: "{library} is in torch/lib, which is not on the loader's path: importing torch loads it, and the extension came first."
    fix: Put "import torch" before the extension's import. For a C++ program, add torch/lib to LD_LIBRARY_PATH.
    source: "https://github.com/HuiZeng/Image-Adaptive-3DLUT/issues/28"
  - names: [libtensorflow_framework.so]
    preloaded: true
    cause: library-path
    text: "{library} is wanted without a version, and newer TensorFlow wheels hold it only with one. Older ones hold it in a folder that is not searched."
    fix: Link with the flags from tf.sysconfig.get_link_flags(), and rebuild the op against the installed TensorFlow.
    source: "tensorflow/docs:site/en/guide/create_op.md"
  - names: ["libtensorflow_framework.so.*"]
    preloaded: true
    cause: framework-mismatch
    text: >-
      The op links {library}, which importing TensorFlow did not load. Either it was built for the other major release of
      TensorFlow, or it was loaded before TensorFlow.
    fix: Compare the last number of that name with tf.__version__. If they differ, rebuild the op; otherwise import tensorflow first.
    source: "tensorflow/docs:site/en/guide/create_op.md"
  - names: ["libpython*"]
    cause: python-mismatch
    text: Something links {library}. Either it was built for another Python than the one that runs, or that Python's lib folder is not searched.
    if: if "python --version" prints the release in that name
    run: export LD_LIBRARY_PATH="$(python -c 'import sys; print(sys.base_prefix)')/lib${LD_LIBRARY_PATH:+:$LD_LIBRARY_PATH}"
    fix: Use the Python in that name, or rebuild it for yours.
    absent: it is linked to {library}, which this Python does not bring
    install: rebuild it for this Python, or install {library}
    source: "https://github.com/llnl/spheral/issues/221"
  - names: ["libssl.so.*", "libcrypto.so.*", "libffi.so.*", "libprotobuf.so.*", "libmkl_*.so.*", "libboost_*.so.*", "libopencv_*.so.*", "libgfortran.so.*"]
    cause: dependency-mismatch
    text: "{library} is one release of its library. Either another release is installed, or its folder is not searched."
    fix: Run "ldconfig -p | grep {stem}". If it lists another number, install this release or rebuild against that one; otherwise add its folder to LD_LIBRARY_PATH.
    source: "matrix/messages/exports.txt"

# Who exports a symbol, beside the frameworks, by the first entry that fits. A C++ name is matched without its parameters.
owners:
  - names: ["absl::*", "google::protobuf::*"]
    title: protobuf or Abseil
    inside: tensorflow
    cause: dependency-mismatch
    versioned: true
    link: -lprotobuf and Abseil's libraries
    source: "https://github.com/waymo-research/waymo-open-dataset/issues/916"
  - names: ["__gxx_personality_v0", "operator new*", "operator delete*", "__cxxabiv1::*", "std::cout", "std::ios_base::Init::*"]
    title: libstdc++
    libraries: [libstdc++.so*]
    link: -lstdc++, or g++ as the linker
    source: "facebookresearch/detectron2:INSTALL.md"
  - names: ["std::*", "__cxa_*", "__gnu_cxx::*"]
    title: libstdc++
    libraries: [libstdc++.so*]
    cause: libstdcxx-too-old
    versioned: true
    link: -lstdc++
    advice: use the libstdc++ of the gcc that compiled it (in conda, "conda install -c conda-forge libstdcxx-ng"), or rebuild with an older gcc
    source: "facebookresearch/detectron2:INSTALL.md"
  - names: ["cudnn*", "CUDNN_*"]
    title: cuDNN
    libraries: [libcudnn*]
    cause: cudnn-mismatch
    exports: cudnn
    versioned: true
    link: -lcudnn
    advice: use one cuDNN, of the release that it was built for; "ldconfig -p | grep cudnn" and "pip list | grep cudnn" show the copies
    source: "matrix/platform"
  - names: ["cu[A-Z]*", "CU[a-z][a-z]*", "CU_[A-Z][A-Z]*"]
    title: the NVIDIA driver's libcuda.so.1
    libraries: [libcuda.so*]
    cause: driver-too-old
    unlinked: driver-missing
    exports: cuda-driver
    link: -lcuda (where there is no driver, add -L$CUDA_HOME/lib64/stubs)
    source: "matrix/messages/exports.txt"
  - names: ["nvml[A-Z]*"]
    title: the NVIDIA driver's libnvidia-ml.so.1
    libraries: [libnvidia-ml.so*]
    cause: driver-too-old
    unlinked: driver-missing
    versioned: true
    link: -lnvidia-ml
    advice: upgrade the driver, or use an older release of the package that calls it
    source: "torch 2.5.1 wheel:torch/cuda/__init__.py"
  - names: ["__cudaRegisterLinkedBinary*"]
    title: nvcc's device link step
    link: the object that "nvcc -dlink" makes
    source: "torch 2.5.1 wheel:torch/utils/cpp_extension.py"
  - names: ["__cuda*"]
    title: the CUDA runtime
    libraries: [libcudart*]
    cause: cuda-mismatch
    versioned: true
    link: -lcudart
    advice: point CUDA_HOME at a toolkit of the framework's own CUDA (for PyTorch, torch.version.cuda), delete the op's folder build, and build it again
    source: "https://github.com/pmh47/dirt/issues/48"
  - names: ["cuda[A-Z]*"]
    title: the CUDA runtime
    libraries: [libcudart*]
    cause: cuda-mismatch
    exports: cuda-runtime
    versioned: true
    link: -lcudart
    advice: rebuild it with the CUDA that the framework loads; compare "nvcc --version" with the framework's
    source: "matrix/messages/exports.txt"
  - names: ["cublas*", "cusparse*", "cusolver*", "cufft*", "curand*", "nvrtc*", "cupti*", "__nvJitLink*", "nvJitLink*", "CUBLAS_*", "CUSPARSE_*", "CUDA_[RC]_*", "__nv_*"]
    title: a CUDA library
    libraries: *cuda
    cause: cuda-mismatch
    versioned: true
    link: the CUDA library that the name starts with
    advice: libraries of two CUDA releases are mixed. Try once with "env -u LD_LIBRARY_PATH", and keep one release on the loader's path
    source: "jax-ml/jax:docs/installation.md"
  - names: ["nccl[A-Z]*"]
    title: NCCL
    libraries: [libnccl*]
    cause: dependency-mismatch
    versioned: true
    link: -lnccl
    advice: an older NCCL hides the framework's own. Compare "pip list | grep nccl" with what the framework requires, and take other copies off LD_LIBRARY_PATH
    source: "horovod/horovod:docs/troubleshooting.rst"
  - names: ["Py[A-Z_]*", "_Py*"]
    title: Python
    cause: python-mismatch
    exports: python
    versioned: true
    link: the flags from "python3-config --ldflags --embed"
    advice: delete its build folder and rebuild it with the Python that runs it
    source: "matrix/messages/exports.txt"
  - names: ["SSL*", "TLS*", "DTLS*", "EVP_*", "OPENSSL_*", "OpenSSL_*", "CRYPTO_*", "X509*", "BIO_*", "ERR_*", "OSSL_*"]
    title: OpenSSL
    cause: dependency-mismatch
    exports: openssl
    versioned: true
    link: -lssl -lcrypto
    advice: use the OpenSSL that the code was written for, or a newer release of the code; "openssl version" shows yours
    source: "matrix/messages/exports.txt"
  - names: ["cblas_*"]
    title: CBLAS
    link: -lcblas or -lopenblas (a plain -lblas may hold only the Fortran interface)
    source: "numpy 2.1.3 wheel:numpy/distutils/system_info.py"
  - names: ["[sdcz]ge[a-z][a-z]_", "[sdcz]ge[a-z][a-z][a-z]_", "[sdcz]axpy_", "[sd]dot_", "[sd]syev*_", "[sdcz]potr[fs]_", "LAPACKE_*"]
    title: BLAS or LAPACK
    link: -lopenblas, or -llapack -lblas
    source: "numpy 2.1.3 wheel:numpy/distutils/system_info.py"
  - names: ["iJIT_*", "mkl_*", "MKL_*"]
    title: Intel MKL
    cause: dependency-mismatch
    versioned: true
    link: -lmkl_rt
    advice: install the older MKL that the framework was built with, or the framework's pip wheel, which holds its own
    source: "torch 2.5.1 wheel:torch/lib/libtorch_cpu.so"
  - names: ["cv::*", "google::*", "boost::*", "fLS::*", "gflags::*", "YAML::*", "Json::*", "caffe::*", "leveldb::*", "pcl::*", "ros::*", "H5::*", "nvinfer1::*"]
    title: a C++ library
    cause: dependency-mismatch
    versioned: true
    link: the library of that namespace
    source: "https://github.com/walktree/libtorch-yolov3/issues/23"
