# What builds and packages miss of the system. Debian's names are from the Contents index of Debian 12.
messages:
  - id: program-absent
    match:
      - "{program:path}: {command not found|not found|No such file or directory|Command not found}"
      - "No such file or directory: {program:path}"
      - "{Could not find|Couldn't find|Can not find|Can't find|Cannot find|Unable to find|Unable to locate|Failed to find|Missing} {the|a|executable|command|program|} {program}"
      - "{program} {must be installed|is not installed|not installed|not found|was not found|is required to|could not be found|is not on PATH}"
      - "{program} {library|executable|binary|command|compiler} {not found|was not found|is not found}"
      - "{command|execute} {program:path}{ failed|}: No such file"
      - "{No package|configuration file provided by|Problem with the} {program} {found|with any|installation}"
    not_after: ["-- ", KeyError, ValueError, "cd:", "ls:"] # CMake goes on without what is optional
    not_in_warning: true
    reason: program
    source:
      - "CMake 3.25, FindPackageHandleStandardArgs.cmake"
      - "https://github.com/huggingface/tokenizers/issues/97"
      - "https://github.com/onnx/onnx/issues/3520"
      - "https://github.com/errno-mmd/VMD-Lifting/issues/1"
      - "https://github.com/f90/Wave-U-Net-Pytorch/issues/11"
  - id: cmake-policy
    match: ["Compatibility with CMake < {:version} has been removed from CMake"]
    cause: compiler-mismatch
    run: export CMAKE_POLICY_VERSION_MINIMUM=3.5
    text: The project asks for the behaviour of a CMake before 3.5, which CMake 4 no longer has.
    fix: Install cmake<4.
    source: "https://cmake.org/cmake/help/latest/variable/CMAKE_POLICY_VERSION_MINIMUM.html"
  - id: cmake-too-old
    match: ["CMake {least:version} or higher is required. You are running version {have:version}"]
    cause: compiler-mismatch
    install: ["cmake>={least}"]
    text: The project needs CMake {least}, and this is {have}.
    fix: Install a newer CMake from its makers.
    source: "CMake 3.25, cmake"
  - id: rust-too-new
    match: ["casting &T to &mut T is undefined behavior"]
    cause: compiler-mismatch
    run: export RUSTFLAGS='-A invalid_reference_casting'
    text: The source holds a cast that Rust refuses from 1.73, as that of old tokenizers does.
    fix: Install a newer release of the package, or use a Python for which this one has a wheel.
    source: "https://github.com/huggingface/tokenizers/issues/1359"
  - id: build-failed
    match:
      - "{Failed building wheel for|Could not build wheels for|Failed to build|Failed to download and build|Running setup.py install for} {built:path}"
      - "Building wheel for {built} (...) did not run successfully"
      - "/pip-{install|build}-{}/{built}/setup.py"
      - "failed with error code 1 in /tmp/pip-{install|build}-{}/{built}"
    reason: no-wheel
    source: "pip 26.3.1 wheel:pip/_internal/operations/build/wheel.py and wheel_builder.py"

headers:
  - {prefixes: [GL/gl.h, GL/glx.h, GL/glext.h], apt: libgl-dev}
  - {prefixes: [EGL/], apt: libegl-dev}
  - {prefixes: [GL/osmesa.h], apt: libosmesa6-dev}
  - {prefixes: [GL/glu.h], apt: libglu1-mesa-dev}
  - {prefixes: [GL/glew.h], apt: libglew-dev}
  - {prefixes: [GLFW/], apt: libglfw3-dev}
  - {prefixes: [X11/Xlib.h], apt: libx11-dev}
  - {prefixes: [libaio.h], apt: libaio-dev}
  - {prefixes: [numa.h], apt: libnuma-dev}
  - {prefixes: [google/dense_hash], apt: libsparsehash-dev}
  - {prefixes: [eigen3/], apt: libeigen3-dev}
  - {prefixes: [Eigen/], apt: libeigen3-dev, folder: /usr/include/eigen3}
  - {prefixes: [portaudio.h], apt: portaudio19-dev}
  - {prefixes: [OpenEXR/], apt: libopenexr-dev}
  - {prefixes: [zlib.h], apt: zlib1g-dev}
  - {prefixes: [glm/], apt: libglm-dev}
  - {prefixes: [mpi.h], apt: libopenmpi-dev}
  - {prefixes: [boost/], apt: libboost-all-dev}
  - {prefixes: [hdf5.h], apt: libhdf5-dev, folder: /usr/include/hdf5/serial}
  - {prefixes: [opencv2/], apt: libopencv-dev, folder: /usr/include/opencv4}
  - {prefixes: [pybind11/], apt: pybind11-dev}
  - {prefixes: [png.h], apt: libpng-dev}
  - {prefixes: [turbojpeg.h], apt: libturbojpeg0-dev}
  - {prefixes: [openssl/], apt: libssl-dev}
  - {prefixes: [ffi.h], apt: libffi-dev}
  - {prefixes: [bzlib.h], apt: libbz2-dev}
  - {prefixes: [lzma.h], apt: liblzma-dev}
  - {prefixes: [sndfile.h], apt: libsndfile1-dev}
  - {prefixes: [sox.h], apt: libsox-dev}
  - {prefixes: [alsa/], apt: libasound2-dev}
  - {prefixes: [libavformat/, libavcodec/, libavdevice/, libavutil/], apt: libavdevice-dev}
  - {prefixes: [graphviz/], apt: libgraphviz-dev}
  - {prefixes: [gflags/], apt: libgflags-dev}
  - {prefixes: [glog/], apt: libgoogle-glog-dev}
  - {prefixes: [google/protobuf/], apt: libprotobuf-dev}
  - {prefixes: [infiniband/], apt: libibverbs-dev}
  - {prefixes: [tbb/], apt: libtbb-dev}
  - {prefixes: [CGAL/], apt: libcgal-dev}
  - {prefixes: [gmp.h], apt: libgmp-dev}
  - {prefixes: [metis.h], apt: libmetis-dev}
  - {prefixes: [lapacke.h], apt: liblapacke-dev}
  - {prefixes: [cblas.h], apt: libopenblas-dev}
  - {prefixes: [CL/cl.h], apt: opencl-c-headers}
  - {prefixes: [vulkan/], apt: libvulkan-dev}
  - {prefixes: [curl/], apt: libcurl4-openssl-dev}
  - {prefixes: [jpeglib.h], apt: libjpeg-dev}
  - {prefixes: [lmdb.h], apt: liblmdb-dev}
  - {prefixes: [leveldb/], apt: libleveldb-dev}
  - {prefixes: [snappy.h, snappy-c.h], apt: libsnappy-dev}
  - {prefixes: [yaml-cpp/], apt: libyaml-cpp-dev}
  - {prefixes: [mpfr.h], apt: libmpfr-dev}
  - {prefixes: [X11/extensions/, X11/Xcursor/], apt: xorg-dev}
  - {prefixes: [SDL2/], apt: libsdl2-dev}
  - {prefixes: [numpy/], package: numpy, folder: "$(python -c 'import numpy; print(numpy.get_include())')"}
  - {prefixes: [cudnn.h], package: "NVIDIA's cuDNN wheel", folder: "$(python -c 'import nvidia.cudnn as m; print(m.__path__[0])')/include"}
  - {prefixes: [nccl.h], package: "NVIDIA's NCCL wheel", folder: "$(python -c 'import nvidia.nccl as m; print(m.__path__[0])')/include"}
  - prefixes: [tensorflow/, third_party/gpus/, third_party/eigen3/, tsl/, xla/]
    package: tensorflow
    folder: "$(python -c 'import tensorflow as tf; print(tf.sysconfig.get_include())')"
  - prefixes: [torch/, ATen/, c10/, TH/, THC/, THNN/, THCUNN/]
    package: torch
    folder: "$(python -c 'import torch.utils.cpp_extension as e; print(*e.include_paths(), sep=chr(58))')"

programs:
  - {names: [cmake], apt: cmake, run: "python -m pip install 'cmake<4'"}
  - {names: [rust, rustc, cargo], apt: cargo, run: conda install -c conda-forge rust}
  - {names: [ninja], apt: ninja-build, run: python -m pip install ninja}
  - {names: [swig], apt: swig}
  - {names: [git], apt: git}
  - {names: [git-lfs], apt: git-lfs}
  - {names: [make], apt: make}
  - {names: [gfortran, fortran], apt: gfortran}
  - {names: [pkg-config, pkgconfig], apt: pkg-config}
  - {names: [patchelf], apt: patchelf}
  - {names: [protoc, protobuf], apt: protobuf-compiler libprotobuf-dev}
  - {names: [mpicc, mpicxx, mpirun, mpi], apt: openmpi-bin libopenmpi-dev}
  - {names: [autoconf, autoreconf, libtoolize], apt: autoconf libtool}
  - {names: [espeak, espeak-ng], apt: espeak-ng}
  - {names: [sox], apt: sox}
  - {names: [libsox.so], apt: libsox-dev}
  - {names: [dot], apt: graphviz}
  - {names: [tesseract], apt: tesseract-ocr}
  - {names: [colmap], apt: colmap}
  - {names: [xvfb, xvfb-run], apt: xvfb}
  - {names: [unzip], apt: unzip}
  - {names: [wget], apt: wget}
  - {names: [sndfile, libsndfile, libsndfile.so], apt: libsndfile1-dev}
  - {names: [portaudio], apt: portaudio19-dev}
  - {names: [boost], apt: libboost-all-dev}
  - {names: [eigen3, eigen], apt: libeigen3-dev}
  - {names: [opengl, libgl.so], apt: libgl-dev libegl-dev}
  - {names: [libegl.so], apt: libegl-dev}
  - {names: [libglu.so], apt: libglu1-mesa-dev}
  - {names: [libosmesa.so], apt: libosmesa6-dev}
  - {names: [glew, libglew.so], apt: libglew-dev}
  - {names: [glfw3, libglfw.so], apt: libglfw3-dev}
  - {names: [x11, libx11.so], apt: libx11-dev}
  - {names: [zlib, libz.so], apt: zlib1g-dev}
  - {names: [libaio, libaio.so], apt: libaio-dev}
  - {names: [libnuma.so], apt: libnuma-dev}
  - {names: [libibverbs.so], apt: libibverbs-dev}
  - {names: [blas, lapack, openblas, libopenblas.so, libopenblas.so.0, libblas.so, liblapack.so], apt: libopenblas-dev}
  - {names: [hdf5], apt: libhdf5-dev}
  - {names: [cairo], apt: libcairo2-dev}
  - {names: [libavformat, libavcodec], apt: libavdevice-dev pkg-config}
  - {names: [libxcursor.so.1, libxrandr.so.2, libxinerama.so.1, libxfixes.so.3, libxxf86vm.so.1], apt: libxcursor1 libxrandr2 libxinerama1 libxfixes3 libxxf86vm1}
  - {names: [libxt.so.6], apt: libxt6}
  - {names: [libvulkan.so.1], apt: libvulkan1}
  - {names: [libasound.so.2], apt: libasound2}
  - {names: [libopencl.so.1], apt: ocl-icd-libopencl1}
  - {names: [libdbus-1.so.3], apt: libdbus-1-3}
  - {names: [libglesv2.so.2], apt: libgles2}
  - {names: [libtinfo.so.5, libncurses.so.5], apt: libtinfo5 libncurses5}
  - {names: [pg_config], apt: libpq-dev}
  - {names: [gdal-config], apt: libgdal-dev}
  - {names: [geos-config], apt: libgeos-dev}
  - {names: [sdl2-config], apt: libsdl2-dev}
  - {names: [ceres], apt: libceres-dev}
  - {names: [randr, xinerama, xcursor], apt: xorg-dev}
