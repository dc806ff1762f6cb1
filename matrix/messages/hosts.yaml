# What a machine lacks or holds twice: OpenMP, CPU instructions, Windows' libraries, and GPUs of Apple and AMD.
messages:
  - id: mkl-threading
    match: ["MKL_THREADING_LAYER=INTEL is incompatible with libgomp"]
    role: ordinary
    text: MKL's threads and GNU's OpenMP were loaded into one process
    fix: export MKL_THREADING_LAYER=GNU
    source: "https://github.com/kenziyuliu/MS-G3D/issues/20"
  - id: mkl-parts
    match: ["MKL FATAL ERROR: Cannot load {libmkl_avx|libmkl_def}{:text}"]
    cause: dependency-mismatch
    topic: mkl
    run: conda install nomkl numpy scipy
    text: MKL could not load the library for this CPU. Most often its parts, or NumPy and MKL, come from different installations.
    fix: To keep MKL, run "conda install --force-reinstall mkl numpy".
    source:
      - "https://github.com/BVLC/caffe/issues/3884"
      - "https://github.com/ContinuumIO/anaconda-issues/issues/698"
  - id: openmp-twice
    match: ["Error #15: Initializing {libiomp5|libomp}...already initialized"]
    cause: dependency-mismatch
    topic: openmp
    text: Two packages each loaded their own OpenMP runtime. Most often they are conda's MKL and a wheel such as PyTorch's.
    fix: >-
      Set the environment variable KMP_DUPLICATE_LIB_OK=TRUE, which lets both run but is not safe for results.
      To keep one runtime, run "python -m pip install --force-reinstall numpy" with your release, which replaces conda's build for MKL.
    source:
      - "https://github.com/aleximmer/Laplace/issues/56"
      - "https://github.com/LCA-ActivityBrowser/activity-browser/issues/824"
  - id: openmp-absent-on-macos
    match: ["Library not loaded: ...libomp.dylib"]
    cause: library-path
    run: brew install libomp
    text: The wheel needs the OpenMP runtime, which macOS does not bring.
    fix: Install the package from conda-forge, which brings one.
    source:
      - "https://github.com/dmlc/xgboost/issues/5586"
      - "lightgbm 4.7.0 wheel:METADATA"
  - id: illegal-instruction
    match: ["Illegal instruction (core dumped", "illegal hardware instruction"]
    role: ordinary
    text: a compiled package used an instruction that this CPU lacks, most often AVX
    fix: >-
      If "grep -c avx /proc/cpuinfo" prints 0, use conda's build of the package, or build it from source on this machine; TensorFlow's wheels need AVX from 1.6.
      In a virtual machine, pass the host's CPU type through. On Apple silicon, use an arm64 Python or image.
    source:
      - "https://github.com/tensorflow/tensorflow/issues/18322"
      - "https://github.com/tensorflow/tensorflow/issues/17411"
      - "https://github.com/tensorflow/tensorflow/issues/28032"
  - id: intel-python-on-apple
    match: ["running an x86_64 build of Python on an Apple Silicon machine"]
    cause: python-mismatch
    text: This Python is built for Intel's processors, and runs under emulation.
    fix: Install an arm64 Python, such as Miniforge's, and make the environment again with it.
    source: "mujoco 3.17.0 wheel:mujoco/__init__.py"
  - id: paging-file
    match: ["WinError 1455]", "The paging file is too small for this operation"]
    role: ordinary
    text: Windows ran out of virtual memory, of which each process that loads PyTorch takes much
    fix: Use fewer workers for loading data (num_workers=0), or enlarge the paging file in Windows' advanced system settings.
    source:
      - "https://github.com/cszn/KAIR/issues/127"
      - "https://github.com/zbf1991/WeCLIP/issues/5"
  - id: torch-fbgemm
    match: ["fbgemm.dll or one of its dependencies"]
    role: symptom
    cause: library-path
    topic: torch-dll
    text: PyTorch's fbgemm.dll lacks a library. In 2.4.0 that is libomp140.x86_64.dll, which Visual C++'s redistributable does not hold.
    fix: Upgrade PyTorch to 2.4.1 or later, from the same index as before, or add Visual Studio 2022's "MSVC v143" build tools, which bring that file.
    source:
      - "https://github.com/kohya-ss/sd-scripts/issues/1597"
      - "https://github.com/pytorch/pytorch/issues/131662"
  - id: torch-dll-start
    match: ["WinError 1114] ...{c10.dll|torch_python.dll} or one of its dependencies"]
    role: symptom
    cause: library-path
    topic: torch-dll
    must: ["torch<2.9"]
    text: A library of PyTorch failed to start. That is common on Windows from PyTorch 2.9.
    fix: Install the newest Visual C++ redistributable, and make torch the program's first import.
    source:
      - "https://github.com/pytorch/pytorch/issues/169429"
      - "https://github.com/1517005260/graph-rag-agent/issues/54"
  - id: torch-dll
    match: ["WinError {126|127|182|193}] ...Error loading ...torch/lib/{file}.dll or one of its dependencies"]
    role: hint
    cause: library-path
    topic: torch-dll
    text: Windows could not load PyTorch's {file}.dll. A library that it needs is missing, or another copy of one comes first on PATH.
    fix: >-
      Install the newest Visual C++ redistributable, then uninstall PyTorch and install it again from one index.
      Without NVIDIA's driver, take its CPU build.
    source:
      - "https://github.com/pytorch/pytorch/issues/61947"
      - "https://github.com/Comfy-Org/ComfyUI/issues/989"
  - id: cudnn-zlib
    match: ["Could not locate zlibwapi.dll"]
    cause: library-path
    topic: zlibwapi
    text: cuDNN 8 for Windows needs zlibwapi.dll, and does not bring it.
    fix: >-
      Copy a 64-bit zlibwapi.dll into CUDA's bin folder. PyTorch's CUDA 11 builds have one in site-packages\torch\lib,
      and Nsight Systems' zlib.dll serves under that name.
    source:
      - "https://github.com/zhiqwang/yolort/issues/434"
      - "https://github.com/PaddlePaddle/PaddleOCR/issues/8400"
  - id: mps-op
    match: ["is not currently implemented for the MPS device"]
    role: ordinary
    text: PyTorch lacks this op for Apple's GPU
    fix: export PYTORCH_ENABLE_MPS_FALLBACK=1
    source: "https://github.com/pytorch/pytorch/issues/77764"
  - id: mps-float64
    match: ["MPS framework doesn't support float64"]
    role: ordinary
    text: Apple's GPU has no float64
    fix: Convert the tensor with .float() before moving it to mps, or run on the CPU.
    source: "https://github.com/pytorch/pytorch/issues/122602"
  - id: rocm-no-code
    match: ["HIP error: invalid device function", "hipErrorNoBinaryForGpu: {Unable to find|Coudn't find|Couldn't find}"]
    cause: gpu-arch
    text: This build for ROCm holds no code for the AMD GPU. Code for a near relative often runs.
    fix: Export HSA_OVERRIDE_GFX_VERSION=10.3.0 if rocminfo names a gfx103x card, or 11.0.0 for a gfx11 one.
    source:
      - "https://github.com/ROCm/legacy-rocm-build/issues/2536"
      - "https://github.com/pytorch/pytorch/issues/164346"
      - "https://github.com/ROCm/tensorflow-upstream/issues/1106"
