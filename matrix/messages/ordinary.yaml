# Failures that no change of version cures, and lines that look worse than they are.
messages:
  - id: shared-memory
    match:
      - "{insufficient shared memory|workers are out of shared memory|Error while creating shared memory segment}"
      - "unable to {write to file|open shared memory object} </torch_{}"
    role: ordinary
    text: /dev/shm is too small, as it is by default in a container
    fix: Start the container with --ipc=host or --shm-size=8g, or use fewer workers for loading data.
    source: "https://github.com/pytorch/pytorch/issues/5040"
  - id: compiler-killed
    match: ["{Killed signal terminated program|internal compiler error: Killed|died due to signal 9}", "Killed ninja: build stopped", "FAILED: ... Killed"]
    role: ordinary
    text: the compiler ran out of memory and was killed
    fix: export MAX_JOBS=2 CMAKE_BUILD_PARALLEL_LEVEL=2, and build again.
    source: "https://github.com/Dao-AILab/flash-attention/issues/347"
  - id: cache-too-small
    match:
      - "larger than the {maximum number of tokens that can be stored in KV cache|available KV cache memory}"
      - "{No available memory for the cache blocks|is less than desired GPU memory utilization}"
    role: ordinary
    text: the GPU has too little free memory for the model and its cache
    fix: Lower max_model_len, or change gpu_memory_utilization as the message says; nvidia-smi shows what else holds memory.
    source: "https://github.com/QwenLM/Qwen3/issues/295"
  - id: gpu-busy
    match: ["{CUDA-capable devices are|CUDA-capable device(s) is/are} busy or unavailable"]
    role: ordinary
    text: another process holds the GPU, which is in exclusive mode or full
    fix: End the process that nvidia-smi lists, or allow several with "nvidia-smi -c DEFAULT" as root.
    source: "nvidia_cuda_runtime_cu12 12.3.101 wheel:nvidia/cuda_runtime/lib/libcudart.so.12"
  - id: out-of-memory
    match:
      - out of memory
      - "{OutOfMemoryError|CUDA_ERROR_OUT_OF_MEMORY|cudaErrorMemoryAllocation|ResourceExhaustedError|RESOURCE_EXHAUSTED}"
      - "{CUBLAS_STATUS_ALLOC_FAILED|CUDNN_STATUS_ALLOC_FAILED|std::bad_alloc|MemoryError}"
      - OOM when allocating
      - "{Cannot|can't} allocate memory"
    role: ordinary
    text: the program ran out of memory
    fix: Use a smaller batch, input or precision. On a GPU, nvidia-smi shows what else holds memory.
    source:
      - "CMake 3.25, cmake"
      - "micromamba"
      - "jax-ml/jax:jaxlib/gpu/gpu_kernel_helpers.cc"
      - "tensorflow 2.10.1 wheel:tensorflow/libtensorflow_framework.so.2"
      - "Docker 20.10, dockerd"
  - id: shapes
    match:
      - shapes cannot be multiplied
      - size mismatch
      - must match the size of tensor
      - "{Sizes of tensors must match|stack expects each tensor to be equal size}"
      - is invalid for input of size
      - "Given groups=... weight of size"
      - "{Incompatible shapes|Dimensions must be equal|Dimension out of range}"
      - could not be broadcast together
      - "Shapes ... are incompatible"
      - is incompatible with the layer
      - "Error(s) in loading state_dict"
    role: ordinary
    text: the shapes of two tensors do not fit
    source:
      - "torch 2.5.1 wheel:torch/lib/libtorch_cpu.so"
      - "Docker 20.10, dockerd"
      - "torch 2.5.1 wheel:torch/_prims_common/__init__.py"
      - "torch 2.5.1 wheel:torch/_prims/__init__.py"
      - "jax-ml/jax:jax/_src/lax/lax.py"
      - "numpy 1.24.4 wheel:numpy/core/_multiarray_umath.cpython-311-x86_64-linux-gnu.so"
      - "tensorflow 2.10.1 wheel:tensorflow/python/keras/engine/base_layer.py"
      - "torch 2.5.1 wheel:torch/nn/modules/module.py"
  - id: placement
    match:
      - Expected all tensors to be on the same device
      - "Input type (... should be the same"
      - expected scalar type
      - invalid device ordinal
      - does not require grad and does not have a grad_fn
      - has been modified by an inplace operation
    role: ordinary
    not_after: [cudaGetDeviceCount]
    text: a tensor has the wrong device, type or state
    source:
      - "torch 2.5.1 wheel:torch/lib/libtorch_cpu.so"
      - "jax_cuda12_pjrt 0.4.30 wheel:jax_plugins/xla_cuda12/xla_cuda_plugin.so"
      - "nvidia_cuda_runtime_cu12 12.9.79 wheel:nvidia/cuda_runtime/lib/libcudart.so.12"
      - "torch 2.5.1 wheel:torch/autograd/function.py"
  - id: device-assert
    match: ["device-side assert triggered", "index out of range", "index out of bounds", "is out of bounds for"]
    role: ordinary
    not_after: ["IndexError: tuple", "IndexError: list"] # the frame tells whose those are
    text: an index or a label is out of range
    source:
      - "nvidia_cuda_runtime_cu12 12.9.79 wheel:nvidia/cuda_runtime/lib/libcudart.so.12"
      - "CMake 3.25, cmake"
      - "numpy 1.24.4 wheel:numpy/core/_add_newdocs.py"
  - id: command-line
    match: ["error: {unrecognized arguments|the following arguments are required}", "Unknown command line flag"]
    role: ordinary
    text: the program was given wrong arguments
    source: "Python 3.11, argparse.py"
  - id: network
    match:
      - "{Temporary failure in name resolution|Name or service not known|Network is unreachable|Connection refused|Read timed out}"
      - "{CERTIFICATE_VERIFY_FAILED|NewConnectionError|ProxyError|ConnectTimeoutError|Could not resolve host}"
      - "Could not fetch URL"
      - "{after connection broken by|Max retries exceeded with url|Remote end closed connection|error sending request for url}"
      - "too many {:version} error responses"
      - "HTTP status {server|client} error ("
      - "{returned a 403 Forbidden error|lack of valid authentication credentials|Failed to fetch: http|CondaHTTPError}"
      - "HTTP error {:version} while getting"
      - "{Temporary failure resolving|invalid peer certificate|IncompleteRead|Connection timed out}"
    role: ordinary
    text: the network or a package index failed
    source:
      - "pip 23.2.1 and uv, run against an index that fails"
      - "glibc 2.36, libc.so.6"
      - "jaxlib 0.4.30 wheel:jaxlib/xla_extension.so"
      - "pip 26.3.1 wheel:pip/_internal/index/collector.py"
  - id: indexes
    match: ["Looking in indexes: {urls:text}"]
    role: fact
  - id: system
    match: ["{No space left on device|Disk quota exceeded|Too many open files|Address already in use}", "Errno 13] Permission denied"]
    role: ordinary
    text: the system refused a file, a port or disk space
    source: "Docker 20.10, dockerd"
  - id: ninja-absent
    match: ["Ninja is required to load C++ extensions"]
    role: ordinary
    text: ninja is not on PATH
    fix: python -m pip install ninja
    source: "torch 2.5.1 wheel:torch/utils/cpp_extension.py"
  - id: ffmpeg-absent
    match: ["No such file or directory: {ffmpeg|ffprobe}", "ffmpeg was not found but is required"]
    role: ordinary
    text: FFmpeg's programs are not on PATH
    fix: apt-get install -y ffmpeg
    source: "transformers 4.51.3 wheel:transformers/pipelines/audio_utils.py"
  - id: damaged-file
    match: ["PytorchStreamReader failed reading", "The file might be corrupted", "invalid load key"]
    role: ordinary
    text: a file is damaged, or is not what the program takes it for
    source:
      - "https://github.com/zixuan-ye/SmartMatting/issues/4"
      - "https://github.com/dukebw/LOHO/issues/3"
      - "tensorflow 2.10.1 wheel:tensorflow/python/_pywrap_tensorflow_internal.so"
  - id: no-avx
    match: ["instructions, but these aren't available on your machine", "built using AVX instructions, which your CPU"]
    role: ordinary
    text: the wheel needs instructions that this CPU lacks
    fix: Build the framework from source on this machine. In a virtual machine, pass the host's CPU through.
    source: "tensorflow 2.10.1 wheel:tensorflow/libtensorflow_framework.so.2"

  - id: factory-registered
    match: ["Unable to register {cuDNN|cuFFT|cuBLAS} factory", "computation placer already registered"]
    role: noise
    text: TensorFlow registers its CUDA plug-ins twice, and works all the same
    source: "jax_cuda12_pjrt 0.4.30 wheel:jax_plugins/xla_cuda12/xla_cuda_plugin.so"
  - id: tensorrt
    match: ["Could not find TensorRT", "Cannot dlopen some TensorRT libraries"]
    role: noise
    text: TensorRT is optional
    source:
      - "https://github.com/w-okada/beatrice-trainer-colab/issues/1"
      - "tensorflow 2.10.1 wheel:tensorflow/compiler/tf2tensorrt/_pywrap_py_utils.so"
  - id: cpu-features
    match: ["This TensorFlow binary is optimized", "instructions that this TensorFlow binary was not compiled to use", "oneDNN custom operations are on"]
    role: noise
    text: TensorFlow reports which CPU instructions it uses
    source:
      - "tensorflow 2.10.1 wheel:tensorflow/libtensorflow_framework.so.2"
      - "NVIDIA/cloud-native-docs:edge/anthos-guide.rst"
  - id: numa
    match: ["NUMA node read from SysFS had negative value"]
    role: noise
    text: the machine reports no NUMA node for the GPU
    source: "jax_cuda12_pjrt 0.4.30 wheel:jax_plugins/xla_cuda12/xla_cuda_plugin.so"
  - id: nvcc-minor
    match: ["has a minor version mismatch with the version that was used to compile PyTorch"]
    role: noise
    text: nvcc and PyTorch differ only in CUDA's minor version
    source: "torch 2.5.1 wheel:torch/utils/cpp_extension.py"
  - id: numpy-type-synonym
    match: ["as a synonym of type is deprecated"]
    role: noise
    text: NumPy warns about a spelling in an old TensorFlow
    source: "numpy 1.24.4 wheel:numpy/core/_multiarray_umath.cpython-311-x86_64-linux-gnu.so"

  - id: exception
    match: ["{type}Error: {detail:text}", "{type}Exception: {detail:text}"]
    reason: exception
  - id: tool-error
    match: ["{error:|#error|Exception:} {detail:text}"]
    reason: tool-error
  - id: missing-member
    match: ["{class} object has no attribute {name}", "type object {class} has no attribute {name}", "{function}() got an unexpected keyword argument {name}"]
    reason: missing-member
    source: "Python 3.11, libpython"
  - id: missing-argument
    match:
      - "{function}() missing {:version} required {positional|keyword-only} {argument|arguments}: {name}"
      - "instantiate abstract class {class} {with|without an implementation for} abstract {method|methods} {name}"
    reason: missing-argument
    source: "Python 3.8 and 3.12, run"
  - id: removed
    match:
      - "{was|were|been|is} removed in {v|} {release:version}"
      - "{was|were|been|is} removed in {owner} {v|} {release:version}"
      - "no longer supported as of {v|} {release:version}"
    reason: removed
    source: "https://github.com/acids-ircam/RAVE/issues/219"
  - id: missing-import
    match: ["cannot import name {name} from {module}"]
    reason: missing-name
    source: "Python 3.11, libpython"
  - id: bare-name
    match: ["cannot import name {name}", "AttributeError: module object has no attribute {name}"]
    reason: bare-name
    source: "Python 2.7 and 3.6, run"
  - id: missing-attribute
    match: ["module {module} has no attribute {name}", "Can't get attribute {name} on <module {module}"]
    reason: missing-name
    source: "Python 3.11, libpython"
  - id: missing-module
    match: ["No module named {missing}"]
    reason: missing-module
    source: "Python 3.11, libpython"
  - id: missing-package
    match: ["requires the {missing} library but it was not found", "packages that were not found in your environment: {missing}", "No package metadata was found for {missing}"]
    reason: missing-module
    source: "transformers 4.51.3 wheel:transformers/utils/import_utils.py"
  - id: failure
    match:
      - "Traceback (most recent call last)"
      - "{error:|fatal:|Segmentation fault|core dumped|Illegal instruction|Check failed|CMake Error|[ERROR]|FAILED:}"
      - "{terminate called|returned a non-zero code|non-zero exit status|] Error 1|] Error 2|KeyboardInterrupt}"
    role: failure
