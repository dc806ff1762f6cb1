# Inference engines and array libraries: TensorRT, ONNX Runtime, llama.cpp, CTranslate2, Paddle, CuPy, Numba and XLA.
messages:
  - id: tensorrt-other-gpu
    match: ["engine plan file is generated on an incompatible device"]
    cause: gpu-arch
    text: The TensorRT engine was built on another kind of GPU than the one that loads it.
    fix: Move the engine file aside, and build it again on this GPU, as with "trtexec --onnx=model.onnx --saveEngine=model.engine".
    source: "https://github.com/NVIDIA/TensorRT/issues/564"
  - id: tensorrt-other-release
    match: ["Version tag does not match", "engine plan file is not compatible with this version of TensorRT"]
    needs: [tensorrt-speaks]
    cause: framework-mismatch
    text: The engine was built by another release of TensorRT than the one that loads it.
    fix: >-
      Move the engine file aside, and build it again with the TensorRT that loads it. If you did, two are installed:
      make trtexec, LD_LIBRARY_PATH and the Python package those of one release.
    source:
      - "https://github.com/NVIDIA/TensorRT/issues/2195"
      - "https://github.com/NVIDIA/TensorRT/issues/2105"
      - "https://github.com/NVIDIA/retinanet-examples/issues/314"
  - id: tensorrt-not-an-engine
    match: ["Magic tag does not match"]
    role: symptom
    needs: [tensorrt-speaks]
    cause: framework-mismatch
    text: TensorRT cannot read the engine. Either another release of TensorRT built it, or the file is not a plain engine.
    fix: Build it again with the TensorRT that loads it, as with "trtexec --onnx=model.onnx --saveEngine=model.engine".
    source:
      - "https://github.com/NVIDIA/TensorRT/issues/1596"
      - "https://github.com/lix19937/tensorrt-insight/issues/65"
  - id: tensorrt-speaks
    match: ["{TensorRT|[TRT]|Serialization|deserializeCudaEngine|verifyHeader|Serialized Engine Version}"]
    role: fact
  - id: tensorrt-gpu-dropped
    match: ["Target GPU SM {50|52|53|60|61|62|70} is not supported by this TensorRT release", "Unsupported SM: 0x{500|502|600|601|700}"]
    cause: gpu-arch
    text: This TensorRT no longer supports a GPU as old as this one[[ ({gpu})]].
    fix: Install TensorRT 8.6 for a Pascal or Volta card, or 8.5 for a Maxwell one, and build the engine again.
    source:
      - "https://github.com/NVIDIA/TensorRT/issues/3826"
      - "https://github.com/NVIDIA/TensorRT/issues/4359"
      - "https://github.com/NVIDIA/TensorRT/issues/3589"
  - id: tensorrt-gpu-unknown
    match: ["Target GPU SM {:version} is not supported by this TensorRT release", "{(|failed:|1:} Unsupported SM"]
    cause: gpu-arch
    install: [--upgrade, tensorrt-cu12]
    text: This TensorRT has no code for the GPU[[ ({gpu})]]. Most often it is older than the card.
    fix: Outside Python, install a TensorRT that is newer than the card. Then build the engine again.
    source:
      - "https://github.com/NVIDIA/TensorRT/issues/2727"
      - "https://github.com/NVIDIA/TensorRT/issues/2332"
      - "https://github.com/DDTRobot/tita_rl_sim2sim2real/issues/7"
  - id: tensorrt-builder-resource
    match: ["Unable to load library: {libnvinfer_builder_resource|nvinfer_builder_resource}"]
    cause: library-path
    text: TensorRT opens its builder's library by name, and that folder is not on the loader's path.
    fix: Add TensorRT's lib folder, which holds libnvinfer_builder_resource, to LD_LIBRARY_PATH, or on Windows to PATH.
    source: "https://github.com/NVIDIA/TensorRT/issues/2218"
  - id: tensorrt-plugin
    match: ["Cannot deserialize plugin since corresponding IPluginCreator not found"]
    role: ordinary
    text: the engine uses a TensorRT plug-in that has not been loaded
    fix: Call trt.init_libnvinfer_plugins(logger, "") before loading the engine, and load a custom plug-in's library with ctypes.CDLL.
    source:
      - "https://github.com/NVIDIA/TensorRT/issues/263"
      - "https://github.com/enazoe/yolo-tensorrt/issues/157"
  - id: tensorrt-8-api
    match: ["tensorrt.{class=IBuilderConfig|ICudaEngine} object has no attribute {name=max_workspace_size|num_bindings|get_binding_shape|get_binding_name|get_binding_index|get_binding_dtype|binding_is_input}"]
    cause: dependency-mismatch
    topic: tensorrt
    text: The code uses {class}.{name}, as TensorRT had it before release 10.
    fix: >-
      Install TensorRT 8.6, or port the code: config.set_memory_pool_limit(trt.MemoryPoolType.WORKSPACE, size) sets the workspace,
      and num_io_tensors and the get_tensor_ methods replace the bindings.
    source:
      - "https://github.com/NVIDIA/TensorRT/issues/3923"
      - "https://github.com/NVIDIA/TensorRT/issues/3816"
      - "tensorrt_bindings 8.6.1 and tensorrt_cu12_bindings 10.0.1 wheels"
  - id: tensorrt-7-api
    match: ["tensorrt.Builder object has no attribute {name=max_workspace_size|build_cuda_engine|fp16_mode}"]
    cause: dependency-mismatch
    topic: tensorrt
    text: The code uses Builder.{name}, as TensorRT had it before release 8.
    fix: >-
      Install TensorRT 7.2, or port the code: set the workspace and the flags on config = builder.create_builder_config(),
      and build with builder.build_serialized_network(network, config).
    source:
      - "https://github.com/NVIDIA-AI-IOT/torch2trt/issues/557"
      - "https://github.com/Megvii-BaseDetection/YOLOX/issues/613"
      - "https://github.com/NVIDIA/TensorRT/issues/1820"
      - "https://github.com/NVIDIA-AI-IOT/torch2trt/issues/913"

  - id: onnxruntime-cuda-dll
    match: ["LoadLibrary failed with error 126 when trying to load ...onnxruntime_providers_cuda.dll", "CUDA_PATH is set but CUDA wasn't able to be loaded"]
    cause: cuda-mismatch
    survives: true
    follows: [cudnn-mismatch, driver-missing]
    text: ONNX Runtime's CUDA provider lacks a library. Either it was built for another major release of CUDA or cuDNN than is installed, or their folders are not on PATH.
    fix: >-
      Install the CUDA and cuDNN of your onnxruntime-gpu, which "{envsolve} --pkg onnxruntime-gpu==VERSION" names, and add both bin folders to PATH.
      For CUDA 12 and cuDNN 9, it is enough to import a PyTorch from 2.4 that was built for them, before onnxruntime.
    source:
      - "https://github.com/microsoft/onnxruntime/issues/20049"
      - "https://github.com/microsoft/onnxruntime/issues/13576"

  - id: llama-cpp-older-than-model
    match:
      - "error loading model{ architecture|}: unknown model architecture:"
      - "unknown pre-tokenizer type:"
      - "unknown (magic, version) combination: {46554747|67676a74}"
    cause: dependency-mismatch
    topic: llama-cpp
    text: The model's file is of a newer kind than this llama.cpp reads.
    fix: Upgrade the program that holds llama.cpp, such as Ollama. For Python, run "python -m pip install --upgrade --no-cache-dir llama-cpp-python".
    source:
      - "https://github.com/ollama/ollama/issues/10454"
      - "https://github.com/mozilla-ai/llamafile/issues/432"
      - "https://github.com/abetlen/llama-cpp-python/issues/446"
      - "https://github.com/abetlen/llama-cpp-python/issues/902"
  - id: llama-cpp-newer-than-model
    match: ["invalid magic {number 67676a74|characters tjgg}"]
    cause: dependency-mismatch
    topic: llama-cpp
    text: The model's file is in the old GGML format, and this llama.cpp reads only GGUF.
    fix: Download the model as a .gguf file, or convert it with llama.cpp's script from GGML to GGUF.
    source:
      - "https://github.com/ggml-org/llama.cpp/issues/3905"
      - "https://github.com/h2oai/h2ogpt/pull/780"
  - id: git-lfs-pointer
    match: ["invalid magic characters{:|} vers"]
    role: ordinary
    text: the model's file is a pointer of Git LFS, and not the model
    fix: Run "git lfs pull" in its folder, or download the file itself.
    source: "https://github.com/OpenBMB/MiniCPM/issues/250"
  - id: llama-cpp-not-built
    match: ["Shared library with base name {llama|llava} not found"]
    cause: library-path
    install: [--force-reinstall, --no-cache-dir, llama-cpp-python]
    text: The llama_cpp that was imported has no compiled library. Either its build failed, or a folder of its source hides the installed one.
    fix: Run the program outside the source's folder. A build for CUDA needs the toolkit, and CMAKE_ARGS=-DGGML_CUDA=on.
    source:
      - "https://github.com/abetlen/llama-cpp-python/issues/1764"
      - "abetlen/llama-cpp-python:llama_cpp/_ctypes_extensions.py and README.md"
  - id: ctranslate2-compute-type
    match: ["Requested {type} compute type, but the target device or backend do not support"]
    cause: gpu-arch
    text: CTranslate2 cannot compute in {type} on this device. It is a CPU, or a GPU that lacks that type.
    fix: Pass compute_type="float32" (--compute_type float32), or "int8" if that is not the one refused.
    source:
      - "ctranslate2 4.9.5 wheel:ctranslate2.libs/libctranslate2-8e20a9c9.so.4.9.5"
      - "https://github.com/MahmoudAshraf97/whisper-diarization/issues/216"

  - id: paddle-cudnn
    cause: library-path
    topic: paddle
    match: ["Cannot load cudnn shared library"]
    text: Paddle opens cuDNN as libcudnn.so, without a version, and no file of that name is on the loader's path.
    fix: >-
      Install the cuDNN that this Paddle was built for, if "find / -name 'libcudnn.so*'" shows none. Add its folder to LD_LIBRARY_PATH, and
      if that has no plain libcudnn.so, run "ln -s libcudnn.so.8 libcudnn.so" there, with the number that it has.
    source:
      - "https://github.com/PaddlePaddle/PaddleOCR/issues/300"
      - "https://github.com/PaddlePaddle/Paddle/issues/51127"
      - "https://github.com/PaddlePaddle/Paddle/issues/50195"
  - id: paddle-library
    match: ["third-party dynamic library ({file:path}.dll) that Paddle depends on"]
    cause: library-path
    topic: paddle
    text: Paddle cannot load {file}.dll. Either its folder is not on PATH, or this Paddle was built for another CUDA or cuDNN than is installed.
    fix: >-
      If CUDA's or cuDNN's bin folder holds {file}.dll, add it to PATH and open a new terminal.
      If it holds that file with another number, install the paddlepaddle-gpu for your CUDA.
    source: "https://github.com/PaddlePaddle/Paddle/issues/29428"
  - id: cupy-twice
    match: ["multiple CuPy packages are installed"]
    cause: dependency-mismatch
    topic: cupy
    survives: true
    text: Several packages of CuPy are installed, and they share the folder cupy.
    fix: Uninstall every one that the message lists, then install only the one for your CUDA, such as cupy-cuda12x.
    source: "cupy_cuda12x 13.3.0 wheel:cupy/_environment.py"
  - id: cupy-toolkit
    match: ["Failed to auto-detect CUDA root directory", "catastrophic error: cannot open source file {cuda_runtime.h|cuda_fp16.h|vector_types.h}"]
    cause: library-path
    topic: toolkit
    text: Kernels are compiled at run time with CUDA's headers, and those were not found.
    fix: If a toolkit is installed, export CUDA_PATH=/usr/local/cuda. Otherwise install the one that your CuPy package is named after.
    source:
      - "https://github.com/fbpic/fbpic/issues/371"
      - "https://github.com/cupy/cupy/issues/5202"
      - "https://github.com/cupy/cupy/issues/8466"
  - id: cupy-temporary-folder
    match: ["Catastrophic error: cannot open source file C:/Users/...cubin.cu"]
    role: ordinary
    text: NVRTC cannot open CuPy's temporary file, as happens when its path holds letters outside ASCII
    fix: Set the environment variables TEMP, TMP and CUPY_CACHE_DIR to a folder with a plain name, such as C:\tmp.
    source: "https://github.com/cupy/cupy/issues/2100"
  - id: numba-nvvm
    match: ["libNVVM cannot be found", "Missing libdevice file"]
    cause: library-path
    topic: toolkit
    text: Numba compiles for the GPU with the CUDA toolkit's NVVM and libdevice, and cannot find them.
    fix: If a toolkit is installed, export CUDA_HOME=/usr/local/cuda. Otherwise run "conda install -c conda-forge cudatoolkit", or for CUDA 12 install cuda-nvcc and cuda-nvrtc.
    source: "numba 0.60.0 wheel:numba/cuda/cudadrv/nvvm.py"
  - id: numba-toolkit-range
    match: ["No supported GPU compute capabilities found. Please check your cudatoolkit version"]
    cause: cuda-mismatch
    install: [--upgrade, numba]
    text: Numba could not use the CUDA runtime that it found. Either that is of a release that it does not know, or it did not load.
    fix: Install the cudatoolkit for the CUDA that nvidia-smi prints.
    source: "numba 0.60.0 wheel:numba/cuda/cudadrv/nvvm.py"
  - id: numba-cache
    match: ["cannot cache function ... no locator available for file"]
    role: ordinary
    text: Numba has no folder in which it may write its cache
    fix: export NUMBA_CACHE_DIR="$(mktemp -d)"
    source: "numba 0.60.0 wheel:numba/core/caching.py and config.py"
  - id: pycuda-context
    match: ["LogicError: {} failed: invalid device context", "cuFuncSetBlockShape failed: invalid resource handle"]
    role: ordinary
    text: PyCUDA was called without its CUDA context, or in another library's
    fix: Import pycuda.autoprimaryctx first, in place of pycuda.autoinit. In another thread, push the context before the call and pop it after.
    source:
      - "https://github.com/inducer/pycuda/issues/250"
      - "https://github.com/johnh2o2/cuvarbase/pull/22"

  - id: jax-cusolver
    match: ["cuSolver has not been initialized"]
    role: hint
    cause: cuda-mismatch
    run: unset LD_LIBRARY_PATH && export XLA_PYTHON_CLIENT_PREALLOCATE=false
    text: cuSOLVER did not start. Either the CUDA libraries that JAX loaded are not those that it was built for, or JAX had taken the GPU's free memory.
    fix: Install JAX again with the CUDA libraries of its release; "{envsolve} --jax VERSION --host" gives the command.
    source:
      - "https://github.com/google-deepmind/alphafold/issues/306"
      - "https://github.com/google-deepmind/ferminet/issues/45"
      - "https://github.com/jax-ml/jax/issues/4674"
  - id: jax-runtime-absent
    match: ["cudaGetErrorString symbol not found"]
    role: symptom
    cause: cuda-mismatch
    install: [--upgrade, "jax[cuda12]"]
    text: jaxlib could not load the CUDA runtime that it was built for. Most often another major release of CUDA is installed.
    fix: To keep this JAX, install its CUDA; "{envsolve} --jax VERSION" names it.
    source: "https://github.com/sokrypton/ColabFold/issues/532"
  - id: tf-without-blas
    match: ["perform BLAS operation using StreamExecutor without BLAS support"]
    role: hint
    cause: cuda-mismatch
    run: export TF_FORCE_GPU_ALLOW_GROWTH=true XLA_PYTHON_CLIENT_PREALLOCATE=false
    text: cuBLAS did not start. Most often the GPU's memory was already taken, by this process or another; otherwise cuBLAS is of another CUDA.
    fix: End the other processes that nvidia-smi lists. If the memory is free, run "{envsolve} check".
    source:
      - "https://github.com/YoujiaZhang/AlphaGo-Zero-Gobang/issues/8"
      - "https://github.com/mikelkou/fava/issues/23"
  - id: tf-devices-set-late
    match: ["{Physical|Visible|Virtual} devices cannot be modified after being initialized"]
    role: ordinary
    text: the program configures TensorFlow's GPUs after they have started
    fix: Move that call to just after "import tensorflow". For memory growth, export TF_FORCE_GPU_ALLOW_GROWTH=true in its place.
    source: "tensorflow_cpu 2.10.1 wheel:tensorflow/python/eager/context.py"
