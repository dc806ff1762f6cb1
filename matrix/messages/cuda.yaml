# CUDA and cuDNN: the wrong release, or a part that is not found.
messages:
  - id: isolated-torch-differs
    match: ["mismatches the version that was used to compile PyTorch"]
    needs: [isolated-torch]
    cause: cuda-mismatch
    text: pip installed another PyTorch just for this build, and its CUDA is not nvcc's.
    fix: Install PyTorch, setuptools and wheel first, then run your install command again with --no-build-isolation.
    source: "pip 26.3.1 wheel:pip/_internal/build_env/virtual.py"
  - id: isolated-torch
    match: ["/overlay/lib/python{:version}/site-packages/torch/"]
    role: fact
  - id: torch-nvcc-differs
    match: ["detected CUDA version ({nvcc:version}) mismatches the version that was used to compile PyTorch ({torch_cuda:version}",
      "detected CUDA version (%s) mismatches ... same CUDA versions., {nvcc:version}, {torch_cuda:version}"]
    cause: cuda-mismatch
    about: torch
    for_cuda: "{nvcc}"
    solve_last: true
    run: conda install -c conda-forge {torch_cuda|conda-nvcc} && export CUDA_HOME="$CONDA_PREFIX"
    or: &toolkit
      - if: install CUDA {torch_cuda} from NVIDIA if /usr/local lacks it
        run: export CUDA_HOME=/usr/local/cuda-{torch_cuda} PATH="/usr/local/cuda-{torch_cuda}/bin:$PATH"
    text: The extension would be compiled by nvcc {nvcc}, but PyTorch was built with CUDA {torch_cuda}.
    fix: Point CUDA_HOME at a toolkit of PyTorch's CUDA[[ ({torch_cuda})]]; "{envsolve} install" with --nvcc makes such an environment.
    source: "torch 2.5.1 wheel:torch/utils/cpp_extension.py"
  - id: deepspeed-nvcc-differs
    match: ["Installed CUDA version {nvcc:version} does not match the version torch was compiled with {torch_cuda:version}, unable"]
    cause: cuda-mismatch
    about: torch
    for_cuda: "{nvcc}"
    solve_last: true
    run: conda install -c conda-forge {torch_cuda|conda-nvcc} && export CUDA_HOME="$CONDA_PREFIX"
    or: *toolkit
    text: The ops would be compiled by nvcc {nvcc}, but PyTorch was built with CUDA {torch_cuda}.
    fix: Point CUDA_HOME at a toolkit of PyTorch's CUDA[[ ({torch_cuda})]]; "{envsolve} install" with --nvcc makes such an environment.
    source: "deepspeed 0.3.1.dev5 wheel:deepspeed/ops/op_builder/builder.py"
  - id: apex-nvcc-differs
    match: ["being compiled with a version of Cuda that does not match the version used to compile Pytorch"]
    cause: cuda-mismatch
    about: torch
    for_cuda: "{nvcc}"
    solve_last: true
    run: conda install -c conda-forge {torch_cuda|conda-nvcc} && export CUDA_HOME="$CONDA_PREFIX"
    or: *toolkit
    text: The extension would be compiled by an nvcc[[ ({nvcc})]] other than the CUDA that PyTorch was built with[[ ({torch_cuda})]].
    fix: Point CUDA_HOME at a toolkit of PyTorch's CUDA[[ ({torch_cuda})]]; "{envsolve} install" with --nvcc makes such an environment.
    source: "Dao-AILab/flash-attention:csrc/layer_norm/setup.py"
  - id: torch-package-cuda-differs
    match:
      - "PyTorch has CUDA Version{=|} {torch_cuda:version} and {other} has CUDA Version{=|} {theirs:version}"
      - "PyTorch has CUDA version {torch_cuda:version} whereas {other} has CUDA version {theirs:version}"
    cause: cuda-mismatch
    about: torch
    solve: true
    with: ["{other}"]
    realign: "{other}"
    text: PyTorch was built for CUDA {torch_cuda} and {other} for CUDA {theirs}.
    fix: Reinstall {other} from the same source as PyTorch, as a build for CUDA {torch_cuda}.
    source:
      - "torchvision 0.20.1 wheel:torchvision/extension.py"
      - "torchaudio 2.5.1 wheel:torchaudio/_extension/utils.py"
  - id: torch-package-cuda
    match: ["Detected that PyTorch and {other} were compiled with different CUDA"]
    cause: cuda-mismatch
    about: torch
    solve: true
    with: ["{other}"]
    realign: "{other}"
    text: PyTorch and {other} were built for different CUDA versions.
    fix: Reinstall {other} from the same source as PyTorch, as a build for the CUDA that torch.version.cuda names.
    source: "torchaudio 2.5.1 wheel:torchaudio/_extension/utils.py"
  - id: package-needs-cuda
    match: ["is only supported on CUDA {least:version} and above", "Triton only support CUDA {least:version} or higher"]
    cause: cuda-mismatch
    if: if "/usr/local/cuda/bin/nvcc --version" prints {least} or later
    run: export CUDA_HOME=/usr/local/cuda PATH="/usr/local/cuda/bin:$PATH"
    or:
      - {if: "otherwise, for PyTorch on CUDA 12 or later", run: "conda install -c conda-forge cuda-toolkit cuda-version=\"$(python -c 'import torch; print(torch.version.cuda)')\" && export CUDA_HOME=\"$CONDA_PREFIX\""}
    text: The package needs CUDA {least} or later, and the nvcc that it found[[ ({nvcc})]] is older.
    fix: Install a newer toolkit from NVIDIA, and point CUDA_HOME at it.
    source:
      - "jax-ml/jax:jaxlib/ffi.cc"
      - "triton 3.1.0 wheel:triton/backends/nvidia/compiler.py"
  - id: nvcc-option-unknown
    match: ["nvcc fatal : Unknown option {option:path}", "Value {option=c++14|c++17|c++20} is not defined for option std"]
    cause: cuda-mismatch
    if: if "/usr/local/cuda/bin/nvcc --version" prints a newer release than "nvcc --version"
    run: export CUDA_HOME=/usr/local/cuda PATH="/usr/local/cuda/bin:$PATH"
    or:
      - {if: "otherwise, for PyTorch on CUDA 12 or later", run: "conda install -c conda-forge cuda-toolkit cuda-version=\"$(python -c 'import torch; print(torch.version.cuda)')\" && export CUDA_HOME=\"$CONDA_PREFIX\""}
    text: The nvcc that ran does not know {option}. Either it is older than the framework's CUDA, as a system's /usr/bin/nvcc often is, or that option is meant for gcc.
    fix: Install a newer toolkit from NVIDIA, and point CUDA_HOME at it.
    source:
      - "https://github.com/levihsu/OOTDiffusion/issues/65"
      - "nvidia_cuda_nvcc_cu12 12.9.86 wheel:nvidia/cuda_nvcc/bin/ptxas"
  - id: jax-cudnn-old
    match: ["Outdated cuDNN installation found", "Found cuDNN version ... but JAX was built against version"]
    cause: cudnn-mismatch
    run: unset LD_LIBRARY_PATH
    text: JAX loaded an older cuDNN than it was built with.
    fix: If pip did not install JAX's cuDNN, upgrade the system's.
    source: "jax-ml/jax:jax_plugins/cuda/__init__.py"
  - id: jax-cuda-old
    match:
      - "Outdated {part=CUDA|cuBLAS|cuFFT|cuSOLVER|cuSPARSE|cuPTI} installation found"
      - "Found {part=CUDA|cuBLAS|cuFFT|cuSOLVER|cuSPARSE|cuPTI} version ... but JAX was built against version"
    cause: cuda-mismatch
    run: unset LD_LIBRARY_PATH
    text: JAX loaded an older {part} than it was built with.
    fix: If pip did not install JAX's CUDA, upgrade the system's.
    source: "jax-ml/jax:jax_plugins/cuda/__init__.py"
  - id: ptxas-old
    match: ["You are using ptxas {have:version}, which is older than {wanted:version}"]
    role: hint
    cause: cuda-mismatch
    text: XLA found ptxas {have}, and those before {wanted} are known to miscompile its code.
    fix: Put ptxas {wanted} or later first on PATH.
    source: "tensorflow 2.10.1 wheel:tensorflow/libtensorflow_framework.so.2"
  - id: toolkit-headers-differ
    match: ["CUDA compiler and CUDA toolkit headers are incompatible", "__args_arr was not declared", "FindCUDA says CUDA version is ... but the CUDA headers say"]
    cause: cuda-mismatch
    text: nvcc and the CUDA headers come from different toolkits.
    fix: Run "which -a nvcc", and point PATH and CUDA_HOME at one toolkit.
    source:
      - "https://github.com/AlexeyAB/darknet/issues/2290"
      - "torch 2.5.1 wheel:torch/share/cmake/Caffe2/public/cuda.cmake"
  - id: cuda-header-too-new
    match: ["{name=cuda_bf16.h|cuda_fp8.h}: No such file or directory"]
    cause: cuda-mismatch
    if: if "/usr/local/cuda/bin/nvcc --version" prints 11.8 or later
    run: export CUDA_HOME=/usr/local/cuda PATH="/usr/local/cuda/bin:$PATH"
    or:
      - {if: "otherwise, for PyTorch on CUDA 12 or later", run: "conda install -c conda-forge cuda-toolkit cuda-version=\"$(python -c 'import torch; print(torch.version.cuda)')\" && export CUDA_HOME=\"$CONDA_PREFIX\""}
    text: The source includes {name}, which this CUDA toolkit[[ ({nvcc})]] is too old to have.
    fix: Install a newer toolkit from NVIDIA, and point CUDA_HOME at it.
    source:
      - "https://github.com/NVIDIA/cccl/issues/930"
      - "https://github.com/sgl-project/sglang/issues/5389"
  - id: cuda-textures-removed
    match: ["error: texture is not a template"]
    cause: cuda-mismatch
    text: The source uses texture references, which CUDA 12 removed.
    fix: Compile with CUDA 11, or use a newer release of the package.
    source: "https://github.com/nakatamaho/mplapack/issues/73"
  - id: bitsandbytes-binary
    match: ["Required library version not found: libbitsandbytes_cuda", "Could not find the bitsandbytes CUDA binary", "Configured CUDA binary not found"]
    cause: cuda-mismatch
    install: [--upgrade, bitsandbytes]
    text: This bitsandbytes release has no library for the CUDA version that it detected.
    fix: Install a PyTorch built for a CUDA that it ships; "python -m bitsandbytes" shows both.
    source:
      - "https://github.com/bitsandbytes-foundation/bitsandbytes/issues/1559"
      - "bitsandbytes-foundation/bitsandbytes:COMPILE_H100_L40.md"
  - id: bitsandbytes-setup
    match: ["CUDA Setup failed despite GPU being available"]
    role: symptom
    cause: library-path
    install: [--upgrade, bitsandbytes]
    text: bitsandbytes could not load its CUDA library. Either libcudart is not on the loader's path, or it has no build for this CUDA.
    fix: Run "python -m bitsandbytes", which says which it is.
    source:
      - "https://github.com/bitsandbytes-foundation/bitsandbytes/issues/386"
      - "bitsandbytes-foundation/bitsandbytes:agents/github_tools_guide.md"
  - id: onnxruntime-provider
    match:
      - "Failed to create CUDAExecutionProvider"
      - "Failed to load library libonnxruntime_providers_cuda.so"
    role: symptom
    cause: cuda-mismatch
    survives: true
    follows: [cuda-mismatch, cudnn-mismatch, driver-missing, driver-too-old, library-path]
    remove: [onnxruntime, onnxruntime-gpu]
    install: ["onnxruntime-gpu[cuda,cudnn]"]
    if: call onnxruntime.preload_dlls() before the program makes its session
    text: ONNX Runtime could not load its CUDA provider. Either it was built for another CUDA or cuDNN than is installed, or they are not on the loader's path.
    fix: Run ldd on libonnxruntime_providers_cuda.so, in onnxruntime/capi, which names the releases that it needs.
    source:
      - "https://github.com/microsoft/onnxruntime/issues/14495"
      - "onnxruntime_gpu 1.22.0 wheel:onnxruntime/__init__.py"
  - id: onnxruntime-cpu-build
    match: ["CUDAExecutionProvider is not in available provider names"]
    cause: cuda-mismatch
    survives: true
    remove: [onnxruntime, onnxruntime-gpu]
    install: [onnxruntime-gpu]
    text: The program asks for a GPU, but the ONNX Runtime that it imports is the CPU build.
    fix: Run "{envsolve} --pkg onnxruntime-gpu --host", which names the release for this machine.
    source: "https://github.com/Naozumi520/g2pW-Cantonese/issues/1"
  - id: cupy-import
    match: ["Failed to import CuPy"]
    role: symptom
    cause: cuda-mismatch
    text: CuPy could not load CUDA. Each of its packages is for one CUDA release.
    fix: Compare the end of the package's name in "pip list | grep cupy" with "nvcc --version".
    source: "cupy/cupy:cupy/__init__.py"
  - id: paddle-import
    match: ["Can not import paddle core while this file exists"]
    role: symptom
    cause: cuda-mismatch
    follows: [cuda-mismatch, cudnn-mismatch, driver-missing, library-path, libstdcxx-too-old, glibc-too-old]
    text: Paddle's library did not load. Either it is a GPU build for another CUDA, or a system library that it links is missing.
    fix: Run "python -c 'import paddle'", and diagnose what that prints. Without a GPU, install paddlepaddle in place of paddlepaddle-gpu.
    source: "https://github.com/xavctn/img2table/issues/66"
  - id: torch-cpu-build
    match: ["Torch not compiled with CUDA enabled", "PyTorch is not linked with support for cuda devices", "module torch._C has no attribute _cuda_setDevice"]
    cause: cuda-mismatch
    about: torch
    for_gpu: true
    text: The program asks for a GPU, but this PyTorch is a CPU build.
    fix: Run this again with --host, for the build that suits this machine. Without an NVIDIA GPU, run the program on the CPU.
    source: "torch 2.5.1 wheel:torch/cuda/__init__.py"
  - id: op-cpu-build
    cause: cuda-mismatch
    match:
      - "{Not compiled with|is not compiled with} {GPU|CUDA} support"
      - "implementation for device cuda:{:version} not found"
    if: make sure that "nvcc --version" works, and is PyTorch's CUDA
    run: export FORCE_CUDA=1
    realign: "{culprit}"
    text: The op package was built without CUDA, and is given GPU tensors.
    fix: Install its published build for PyTorch's CUDA.
    source:
      - "https://github.com/facebookresearch/detectron2/issues/55"
      - "facebookresearch/detectron2:INSTALL.md"
  - id: torchvision-cpu-build
    match: ["Could not run torchvision::{} with arguments from the CUDA backend"]
    cause: cuda-mismatch
    about: torch
    realign: torchvision
    text: torchvision is a CPU build, or one for another PyTorch, and is given GPU tensors.
    fix: Install torchvision again from the index that PyTorch came from.
    source: "https://github.com/ltdrdata/ComfyUI-Impact-Pack/issues/915"
  - id: jax-cpu-build
    match: ["a CUDA-enabled jaxlib is not installed"]
    cause: cuda-mismatch
    survives: true
    install: ["jax[cuda12]"]
    text: JAX runs on the CPU, because its CUDA build or plug-in is not installed.
    fix: For another CUDA or an old JAX, "{envsolve} --jax VERSION --host" gives the command.
    source: "jax-ml/jax:jax/_src/xla_bridge.py"

  - id: xla-cudnn-differs
    match: ["Loaded runtime CuDNN library: {cudnn:version} ... but source was compiled with{:|} {wanted:version}"]
    cause: cudnn-mismatch
    install: ["nvidia-cudnn-cu{cuda|major}~={wanted|cudnn|series}"]
    library: libcudnn.so.{wanted|cudnn|major}
    text: cuDNN {cudnn|cudnn} was loaded, but the framework was built with {wanted|cudnn}. It needs the same major version and no older minor one.
    fix: >-
      Install cuDNN {wanted|cudnn} or a later minor release. If you have, another copy comes first:
      "LD_DEBUG=libs python your_program.py 2>&1 | grep 'calling init.*cudnn'" shows which.
    source: "jax_cuda12_pjrt 0.4.30 wheel:jax_plugins/xla_cuda12/xla_cuda_plugin.so"
  - id: torch-cudnn-differs
    match: ["PyTorch was compiled against {wanted:version} but {found runtime version|linked against} {cudnn:version}"]
    cause: cudnn-mismatch
    run: unset LD_LIBRARY_PATH
    or:
      - run: >-
          python -m pip install --force-reinstall --no-deps "$(python -c 'from importlib.metadata import requires; print(*[r.split(";")[0] for r in requires("torch") if "cudnn" in r])')"
    text: cuDNN {cudnn|cudnn} was loaded, but PyTorch was built with {wanted|cudnn}.
    fix: Install cuDNN {wanted|cudnn}.
    source:
      - "https://github.com/pytorch/pytorch/pull/80877"
      - "torch 2.5.1 wheel:torch/backends/cudnn/__init__.py"
  - id: cudnn-parts-differ
    match: ["{CUDNN_STATUS_VERSION_MISMATCH|CUDNN_STATUS_SUBLIBRARY_VERSION_MISMATCH|CUDNN_STATUS_SUBLIBRARY_LOADING_FAILED}"]
    cause: cudnn-mismatch
    run: unset LD_LIBRARY_PATH
    text: cuDNN could not load its other libraries in its own version, so two installations are mixed or one is incomplete.
    fix: Keep one cuDNN on the loader's path; "ldconfig -p | grep cudnn" and "pip list | grep cudnn" show the copies.
    source:
      - "https://github.com/pytorch/pytorch/issues/185512"
      - "https://github.com/NVIDIA/cosmos/issues/75"
  - id: jax-cudnn-absent
    match: ["Unable to load cuDNN. Is it installed"]
    role: symptom
    cause: cudnn-mismatch
    follows: [cudnn-mismatch, driver-missing, driver-too-old]
    about: jax
    run: unset LD_LIBRARY_PATH
    for_host: [jax]
    text: JAX could not load cuDNN. Either the installed one is another major release, or it is not on the loader's path.
    fix: Run "pip list | grep -i -e cudnn -e jax", and give those versions to "{envsolve} diagnose".
    source:
      - "jax-ml/jax:jax_plugins/cuda/__init__.py"
      - "https://github.com/jax-ml/jax/issues/20519"
  - id: cudnn-not-initialised
    match:
      - "DNN library initialization failed"
      - "DNN library is not found"
      - "Failed to get convolution algorithm"
      - "Could not create cudnn handle"
      - "{CUDNN_STATUS_NOT_INITIALIZED|CUDNN_STATUS_INTERNAL_ERROR}"
      - "RET_CHECK failure ... {dnn|dnn_support} != nullptr"
      - "unable to find an engine to execute this computation"
      - "{Unable to find a valid cuDNN algorithm|No execution plans support the graph}"
    role: hint
    cause: cudnn-mismatch
    if: if nvidia-smi shows that the program took all the GPU's memory
    under: tensorflow
    run: export TF_FORCE_GPU_ALLOW_GROWTH=true
    or:
      - {under: jax, run: "unset LD_LIBRARY_PATH && export XLA_PYTHON_CLIENT_PREALLOCATE=false", for_host: [jax]}
      - {under: torch, run: unset LD_LIBRARY_PATH, for_host: [torch]}
    text: cuDNN did not start. Either it is the wrong release for the framework or the driver, or the GPU's memory was full.
    fix: Run "{envsolve} check", which compares cuDNN with the framework and the driver.
    source:
      - "https://github.com/kuixu/alphafold/issues/18"
      - "jax_cuda12_pjrt 0.4.30 wheel:jax_plugins/xla_cuda12/xla_cuda_plugin.so"
      - "tensorflow 2.10.1 wheel:tensorflow/libtensorflow_framework.so.2"
      - "torch 2.5.1 wheel:torch/lib/libtorch_cuda.so"
      - "https://github.com/tensorflow/tensorflow/issues/24496"

  - id: cublas-not-initialised
    match:
      - "{CUBLAS_STATUS_NOT_INITIALIZED|CUBLAS_STATUS_INVALID_VALUE|CUSOLVER_STATUS_INTERNAL_ERROR}"
      - "cuSolver internal error"
      - "CUBLAS_STATUS_INTERNAL_ERROR"
    role: hint
    cause: cuda-mismatch
    run: unset LD_LIBRARY_PATH
    or: [{for_host: [torch, jax]}]
    text: A CUDA library failed to start. That happens when parts of two CUDA releases are mixed, but also after a bad index or with too little memory.
    fix: Run the same step on the CPU, which names a bad index.
    source:
      - "jax-ml/jax:jaxlib/gpu/gpu_kernel_helpers.cc"
      - "https://github.com/vllm-project/vllm/issues/35608"
      - "https://github.com/google-deepmind/alphafold/issues/306"
      - "torch 2.5.1 wheel:torch/lib/libtorch_cuda.so"
  - id: cublas-not-supported
    match: ["CUBLAS_STATUS_NOT_SUPPORTED"]
    role: hint
    cause: gpu-arch
    text: cuBLAS has no kernel for that call. Either the GPU[[ ({gpu})]] lacks its number type, as those before the A100 lack bfloat16, or this cuBLAS is older than the card.
    fix: If the call names CUDA_R_16BF, use float16 or float32. Otherwise unset LD_LIBRARY_PATH, and install a build of the framework for a newer CUDA.
    source: "torch 2.5.1 wheel:torch/lib/libtorch_cuda.so"
  - id: nvrtc-builtins
    match: ["failed to open libnvrtc-builtins.so.{wanted:version}"]
    cause: library-path
    run: export LD_LIBRARY_PATH="$(find "$(python -c 'import sys; print(sys.prefix)')" /usr/local/cuda*/ -name libnvrtc-builtins.so.{wanted} -printf '%h:' 2>/dev/null)$LD_LIBRARY_PATH"
    text: NVRTC looks for its second library, libnvrtc-builtins.so.{wanted}, on the loader's path and not beside itself.
    fix: If no such file is installed, install NVRTC of CUDA {wanted}.
    source: "nvidia_cuda_nvrtc_cu12 12.4.127 wheel:nvidia/cuda_nvrtc/lib/libnvrtc.so.12"
  - id: libdevice
    match: ["libdevice not found at", "libdevice is required by this HLO module but was not found"]
    cause: library-path
    if: if the toolkit is in /usr/local/cuda
    run: export XLA_FLAGS=--xla_gpu_cuda_data_dir=/usr/local/cuda PATH="/usr/local/cuda/bin:$PATH"
    or:
      - {if: otherwise, conda: [cuda-nvcc], run: 'export XLA_FLAGS=--xla_gpu_cuda_data_dir="$CONDA_PREFIX"'}
    text: XLA cannot find libdevice, which comes with nvcc and not with the CUDA runtime.
    fix: Install nvcc's files, and set XLA_FLAGS=--xla_gpu_cuda_data_dir to the folder that holds nvvm/libdevice.
    source:
      - "tensorflow/docs@5b96ef6e9:site/en/install/pip.md"
      - "jax_cuda12_pjrt 0.4.30 wheel:jax_plugins/xla_cuda12/xla_cuda_plugin.so"
  - id: ptxas-absent
    match: ["Failed to launch ptxas", "Couldn't invoke ptxas", "Can't find libdevice directory", "Couldn't find a suitable version of ptxas", "No PTX compilation provider is available"]
    role: symptom
    cause: library-path
    survives: true
    follows: [library-path]
    if: if the toolkit is in /usr/local/cuda
    run: export XLA_FLAGS=--xla_gpu_cuda_data_dir=/usr/local/cuda PATH="/usr/local/cuda/bin:$PATH"
    or:
      - {if: otherwise, conda: [cuda-nvcc], run: 'export XLA_FLAGS=--xla_gpu_cuda_data_dir="$CONDA_PREFIX"'}
    text: XLA cannot find ptxas or libdevice, which come with nvcc and not with the CUDA runtime.
    fix: Install nvcc's files, put ptxas on PATH, and set XLA_FLAGS=--xla_gpu_cuda_data_dir to the folder that holds nvvm/libdevice.
    source: "jax_cuda12_pjrt 0.4.30 wheel:jax_plugins/xla_cuda12/xla_cuda_plugin.so"
  - id: cuda-home-is-a-list
    one_line: true
    cause: library-path
    topic: toolkit
    run: export CUDA_HOME="$(echo "$CUDA_HOME" | tr ':' '\n' | grep -m1 .)"
    match: ["cuda{|/}:/bin/nvcc", "cuda-{:version}{|/}:/bin/nvcc", "{execute|command|Errno 2] No such file or directory:} :/{:path}/nvcc"]
    text: CUDA_HOME holds a list with colons, like PATH. It must be one folder.
    fix: Correct the line that sets it in ~/.bashrc.
    source: "https://github.com/open-mmlab/mmdetection/issues/944"
  - id: toolkit-absent
    match:
      - "{CUDA_HOME environment variable is not set|CUDA_HOME does not exist}"
      - "{nvcc|cicc}: {not found|command not found|No such file or directory}"
      - "No such file or directory: {nvcc|/bin/nvcc}"
      - "No such file or directory: {:path}/nvcc"
      - "{No CMAKE_CUDA_COMPILER could be found|Could not find nvcc|Failed to find nvcc|CUDA Toolkit not found}"
      - "The nvcc binary could not be located in your"
      - "name bare_metal_version is not defined"
      - "{cuda.h|cuda_runtime.h|cuda_runtime_api.h|cublas_v2.h|cusparse.h|cusolverDn.h|cuda_fp16.h|crt/host_config.h|crt/host_defines.h|nv/target|cub/cub.cuh|thrust/complex.h}: No such file"
      - "NotImplementedError: Cuda is not {availabel|available}"
    not_in_warning: true
    cause: library-path
    topic: toolkit
    if: if /usr/local/cuda/bin/nvcc exists
    run: export CUDA_HOME=/usr/local/cuda PATH="/usr/local/cuda/bin:$PATH" CPATH="/usr/local/cuda/include:$CPATH"
    or:
      - {if: "otherwise, for PyTorch on CUDA 12 or later", run: "conda install -c conda-forge cuda-toolkit cuda-version=\"$(python -c 'import torch; print(torch.version.cuda)')\" && export CUDA_HOME=\"$CONDA_PREFIX\""}
    not_after: [third_party/gpus, cuda/include/, "-- ", "warning:"]
    text: The build cannot find the CUDA toolkit's compiler or headers. A framework's wheels bring only the runtime libraries.
    fix: Install the toolkit of the framework's CUDA from NVIDIA, or use a "devel" image; "{envsolve} install --nvcc" with your request brings one.
    source:
      - "torch 2.5.1 wheel:torch/utils/cpp_extension.py"
      - "deepspeed 0.3.1.dev5 wheel:deepspeed/ops/op_builder/builder.py"
      - "Dao-AILab/flash-attention@v2.6.3:setup.py"
      - "CMake 3.25, FindCUDAToolkit.cmake"
      - "cupy/cupy:docs/source/install.rst"
      - "https://github.com/akshitac8/OW-DETR/issues/49"
  - id: setup-finds-no-nvcc
    match: ["was requested, but nvcc was not found"]
    needs: [failure]
    role: symptom
    cause: library-path
    topic: toolkit
    survives: true
    if: if /usr/local/cuda/bin/nvcc exists
    run: export CUDA_HOME=/usr/local/cuda PATH="/usr/local/cuda/bin:$PATH"
    text: The package's build finds no nvcc. A framework's wheels bring only the runtime libraries.
    fix: Install the toolkit of the framework's CUDA from NVIDIA, or use a "devel" image.
    source: "https://github.com/state-spaces/mamba/issues/602"
  - id: nvcc-made-no-object
    match: ["{.cu.o|_cu.o}: No such file or directory"]
    role: symptom
    cause: library-path
    topic: toolkit
    follows: [library-path, cuda-mismatch, compiler-mismatch, gpu-arch, framework-mismatch]
    run: export PATH="/usr/local/cuda/bin:$PATH" CUDA_HOME=/usr/local/cuda
    text: The object of a .cu file is missing, so nvcc was not found or failed in an earlier step.
    fix: Run the script's nvcc line alone, and diagnose what it prints.
    source:
      - "https://github.com/smallcorgi/Faster-RCNN_TF/issues/43"
      - "https://github.com/longcw/faster_rcnn_pytorch/issues/25"
  - id: nvlink-old
    match: ["nvlink fatal : Input file {:path} newer than toolkit"]
    cause: cuda-mismatch
    text: nvlink comes from an older CUDA toolkit than the ptxas or nvcc that made its input.
    fix: Put the bin folder of the newer toolkit first on PATH; the message ends in both releases. "which -a nvlink ptxas" shows the copies.
    source: "https://github.com/danijar/dreamerv3/issues/64"
  - id: triton-launcher
    match: ["/main.c, -O3,...returned non-zero exit status"]
    role: symptom
    cause: library-path
    follows: [library-path, driver-missing, compiler-mismatch]
    run: apt-get install -y python{python}-dev
    text: Triton could not compile its launcher. Either Python.h is not installed, or the linker finds no libcuda.so; the compiler's own line above says which.
    fix: If Python.h is there, link libcuda.so to the driver's libcuda.so.1.
    source: "https://github.com/pytorch/pytorch/issues/103417"
  - id: jax-cuda-absent
    match: ["Unable to load {part=CUDA|cuBLAS|cuFFT|cuSOLVER|cuSPARSE|cuPTI}. Is it installed"]
    cause: library-path
    run: unset LD_LIBRARY_PATH
    text: JAX could not load {part}. Either it is not on the loader's path, or LD_LIBRARY_PATH puts parts of another CUDA first.
    fix: If it still fails, reinstall JAX with its CUDA extra.
    source: "jax-ml/jax:jax_plugins/cuda/__init__.py"
  - id: nvjitlink-old
    match: ["undefined symbol: {__nvJitLink|_nvJitLink}{}"]
    cause: cuda-mismatch
    run: unset LD_LIBRARY_PATH
    text: An older libnvJitLink was loaded than the one that pip installed with cuSPARSE. It is most often a toolkit's on LD_LIBRARY_PATH.
    fix: Put site-packages/nvidia/nvjitlink/lib first on LD_LIBRARY_PATH.
    source: "https://github.com/jax-ml/jax/issues/28929"
  - id: torch-nccl-old
    match: ["libtorch_cuda.so: undefined symbol: nccl{}"]
    cause: dependency-mismatch
    topic: nccl
    run: >-
      unset LD_LIBRARY_PATH && python -m pip install --force-reinstall --no-deps "$(python -c 'from importlib.metadata import requires; print(*[r.split(";")[0] for r in requires("torch") if "nccl" in r])')"
    text: An older NCCL was loaded than the one that PyTorch requires. It is on LD_LIBRARY_PATH, or another wheel has replaced PyTorch's own.
    fix: Run "{envsolve} check", which finds two NCCL wheels that own the same files.
    source: "torch 2.5.1 wheel:torch-2.5.1.dist-info/METADATA"
  - id: tf-skips-gpu
    match: ["Cannot dlopen some GPU libraries"]
    role: symptom
    cause: library-path
    survives: true
    follows: [cuda-mismatch, cudnn-mismatch, driver-missing, library-path]
    install: ["tensorflow[and-cuda]"]
    text: TensorFlow uses only the CPU, because a CUDA library is either not on the loader's path or installed in another release.
    fix: If TensorFlow has no such extra, run again with TF_CPP_MAX_VLOG_LEVEL=3 to see which library, or run "{envsolve} check".
    source: "https://github.com/tensorflow/tensorflow/issues/63362"
