# A package's CPU build that is asked for a GPU. These come before the general words in cuda.yaml.
messages:
  - id: ctranslate2-cpu-build
    match: ["CTranslate2 package was not compiled with CUDA support"]
    cause: cuda-mismatch
    text: The program asks for a GPU, but this CTranslate2 is a CPU build, as its wheels for macOS and Arm are.
    fix: >-
      On macOS or Arm, pass device="cpu" and compute_type="int8". On x86-64 with an NVIDIA GPU, run
      "python -m pip install --force-reinstall --no-deps ctranslate2".
    source:
      - "https://github.com/m-bain/whisperX/issues/575"
      - "https://github.com/OpenNMT/CTranslate2/issues/1908"
  - id: xgboost-cpu-build
    match: ["XGBoost version not compiled with GPU support"]
    cause: cuda-mismatch
    remove: [xgboost, xgboost-cpu]
    install: [xgboost]
    text: The program asks for a GPU, but this XGBoost is a CPU build.
    fix: Without an NVIDIA GPU, pass tree_method="hist" and device="cpu".
    source: "xgboost_cpu 3.2.0 wheel:xgboost/lib/libxgboost.so"
  - id: lightgbm-without-cuda
    match: ["CUDA Tree Learner was not enabled in this build"]
    cause: cuda-mismatch
    run: python -m pip install --force-reinstall --no-deps --no-binary lightgbm --config-settings=cmake.define.USE_CUDA=ON lightgbm
    text: The program asks for CUDA, but this LightGBM was built without it.
    fix: Pass device="cpu". The build needs nvcc on PATH.
    source: "lightgbm 4.7.0 wheel:lightgbm/lib/lib_lightgbm.so and METADATA"
  - id: paddle-cpu-build
    match:
      - "Cannot use GPU because you have installed CPU version PaddlePaddle"
      - "you are using paddlepaddle cpu version"
      - "PaddlePaddle is not compiled with CUDA"
    cause: cuda-mismatch
    remove: [paddlepaddle, paddlepaddle-gpu]
    install: [paddlepaddle-gpu]
    if: for Paddle 2
    text: The program asks for a GPU, but the Paddle that it imports is the CPU build.
    fix: Install a later Paddle's GPU build from its makers' index. Without an NVIDIA GPU, set use_gpu=False.
    source:
      - "https://github.com/PaddlePaddle/PARL/issues/929"
      - "https://github.com/PaddlePaddle/PaddleClas/issues/268"
      - "paddlepaddle 2.6.2 wheel:paddle/device/__init__.py"
  - id: mxnet-cpu-build
    match: ["Compile with USE_CUDA=1 to enable GPU usage", ".cc:{:version}: {GPU is not enabled|Please compile with CUDA enabled}"]
    cause: cuda-mismatch
    text: The program asks for a GPU, but this MXNet is a CPU build.
    fix: >-
      Run "python -m pip uninstall -y mxnet", and install the package that is named after your CUDA, such as mxnet-cu112 for 11.2.
      Without an NVIDIA GPU, use mx.cpu().
    source:
      - "https://github.com/NVIDIA/mxnet_to_onnx/issues/3"
      - "https://github.com/apache/mxnet/issues/1694"
      - "https://github.com/apache/mxnet/issues/260"
  - id: dgl-cpu-build
    match: ["Device API {cuda|gpu} is not enabled. Please install the cuda version of dgl"]
    cause: cuda-mismatch
    text: The program asks for a GPU, but this DGL is a CPU build.
    fix: >-
      Run "python -m pip uninstall -y dgl", and install DGL's build for the CUDA that torch.version.cuda names[[ ({torch_cuda})]],
      whose version ends in +cu and that number, from DGL's own wheel index.
    source: "https://github.com/dmlc/dgl/issues/5427"
  - id: faiss-cpu-build
    match: ["has no attribute {name=StandardGpuResources|GpuIndexFlatL2|GpuIndexFlatIP|GpuIndexFlatConfig|GpuMultipleClonerOptions|GpuClonerOptions|index_cpu_to_gpu}"]
    cause: cuda-mismatch
    remove: &faiss [faiss, faiss-cpu, faiss-gpu]
    install: [faiss-gpu-cu12]
    text: The program uses faiss.{name}, but the Faiss that it imports is the CPU build. Where both are installed, that one can hide the other.
    fix: With conda, remove faiss-cpu and run "conda install -c pytorch faiss-gpu".
    source:
      - "https://github.com/facebookresearch/faiss/issues/2892"
      - "https://github.com/amazon-science/patchcore-inspection/issues/30"
      - "faiss_cpu 1.16.1 and faiss_gpu_cu12 1.14.1.post1 wheels:faiss/swigfaiss*.py"
  - id: faiss-older-than-gpu
    match: ["Faiss assertion err == CUBLAS_STATUS_SUCCESS failed"]
    role: symptom
    cause: gpu-arch
    remove: *faiss
    install: [faiss-gpu-cu12]
    text: cuBLAS failed inside Faiss. Most often this Faiss was built with a CUDA that is older than the card[[ ({gpu})]], as the old faiss-gpu wheels were.
    fix: With conda, run "conda install -c pytorch faiss-gpu".
    source:
      - "https://github.com/facebookresearch/faiss/issues/2064"
      - "https://github.com/facebookresearch/faiss/issues/3520"
  - id: spconv-cpu-build
    match: ["not implemented for CPU ONLY build"]
    cause: cuda-mismatch
    text: spconv is given GPU tensors, but the packages spconv and cumm are CPU builds.
    fix: >-
      Run "python -m pip uninstall -y spconv cumm", and install the package that is named after PyTorch's CUDA:
      spconv-cu118 for 11.8, or spconv-cu120 for 12.
    source:
      - "https://github.com/open-mmlab/mmdetection3d/issues/2061"
      - "spconv 2.3.8 wheel:METADATA"
  - id: minkowski-cpu-build
    match: ["MinkowskiEngine was compiled with CPU_ONLY flag"]
    cause: cuda-mismatch
    survives: true
    text: MinkowskiEngine was built without CUDA, because PyTorch saw no GPU during its build.
    fix: In its source, remove the folder build, set CUDA_HOME and TORCH_CUDA_ARCH_LIST, and run "python setup.py install --force_cuda".
    source: "NVIDIA/MinkowskiEngine:MinkowskiEngine/MinkowskiCoordinateManager.py and setup.py"
  - id: bitsandbytes-cpu-library
    match: ["installed version of bitsandbytes was compiled without GPU support"]
    role: symptom
    cause: library-path
    topic: bitsandbytes-setup
    survives: true
    follows: [cuda-mismatch, driver-missing, driver-too-old]
    install: [--upgrade, bitsandbytes]
    text: &bitsandbytes >-
      bitsandbytes fell back to its CPU library. Either it is an old release that did not find libcudart or has no build
      for this CUDA or system, or PyTorch sees no GPU.
    fix: &bitsandbytes-fix If torch.cuda.is_available() is False, install a CUDA build of PyTorch. To keep an old release, put the folder of libcudart.so on LD_LIBRARY_PATH.
    source: "https://github.com/bitsandbytes-foundation/bitsandbytes/issues/399"
  - id: bitsandbytes-cpu-call
    match: ["libbitsandbytes_cpu.so: undefined symbol: c{}", "not available in CPU-only version of bitsandbytes"]
    cause: library-path
    topic: bitsandbytes-setup
    follows: [cuda-mismatch, driver-missing, driver-too-old]
    install: [--upgrade, bitsandbytes]
    text: *bitsandbytes
    fix: *bitsandbytes-fix
    source:
      - "https://github.com/rmihaylov/falcontune/issues/5"
      - "bitsandbytes-foundation/bitsandbytes:bitsandbytes/cextension.py"
  - id: jax-gpu-not-present
    match: ["Unknown backend: {gpu|cuda} requested, but no platforms", "Backend cuda is not in the list of known backends", "Unknown backend {cuda|gpu}. Available backends are"]
    role: symptom
    cause: cuda-mismatch
    install: ["jax[cuda12]"]
    text: The program asks JAX for a GPU, and it has none. Most often JAX's CUDA build or plug-in is not installed.
    fix: If it is installed, run nvidia-smi where the program runs. For an old JAX, "{envsolve} --jax VERSION --host" gives the command.
    source: "jax 0.6.2 wheel:jax/_src/xla_bridge.py"
  - id: tf-gpu-not-present
    match:
      - "No OpKernel was registered to support Op {CudnnRNN|CudnnRNNV2|CudnnRNNV3|CudnnRNNCanonicalToParams|CudnnRNNParamsSize}"
    role: symptom
    cause: cuda-mismatch
    follows: [cuda-mismatch, cudnn-mismatch, driver-missing, driver-too-old, library-path]
    text: The model uses an op that runs only on a GPU, and TensorFlow has none. Either it is a CPU build, or it could not load the CUDA and cuDNN of its release.
    fix: >-
      For TensorFlow 1, uninstall tensorflow and install tensorflow-gpu of the same release, with its CUDA and cuDNN ("{envsolve} --tf VERSION" names them).
      Without an NVIDIA GPU, use LSTM and GRU in place of CuDNNLSTM and CuDNNGRU.
    source:
      - "https://github.com/xl-sr/CAL/issues/4"
      - "https://github.com/mozilla/DeepSpeech/issues/3494"
      - "https://github.com/HKUST-KnowComp/R-Net/issues/17"
  - id: tf-device-absent
    match: ["was explicitly assigned to /device:GPU:0 but available devices are"]
    role: symptom
    cause: cuda-mismatch
    follows: [cuda-mismatch, cudnn-mismatch, driver-missing, driver-too-old, library-path]
    text: The graph is tied to a GPU, and TensorFlow has none. Either it is a CPU build, or it could not load the CUDA and cuDNN of its release.
    fix: >-
      To run on the CPU, pass tf.ConfigProto(allow_soft_placement=True) to the session. To use a GPU under TensorFlow 1, uninstall tensorflow and
      install tensorflow-gpu of the same release, with its CUDA and cuDNN ("{envsolve} --tf VERSION" names them).
    source:
      - "https://github.com/infocusp/tf_cnnvis/issues/14"
      - "https://github.com/tensorflow/tensorflow/issues/61360"
  - id: checkpoint-from-gpu
    match: ["Attempting to deserialize object on a CUDA device but torch.cuda.is_available() is False"]
    role: symptom
    cause: cuda-mismatch
    follows: [cuda-mismatch, driver-missing, driver-too-old]
    text: The checkpoint was saved from a GPU, and PyTorch sees none. Either this PyTorch is a CPU build, or the machine has no GPU with a driver that runs its CUDA.
    fix: Pass map_location="cpu" to torch.load. If nvidia-smi shows a GPU, install PyTorch's CUDA build, which "{envsolve} --torch VERSION --host" names.
    source: "torch 2.10.0 wheel:torch/serialization.py"
  - id: torch-gpu-not-present
    match:
      - "Torch is not able to use GPU"
      - "Invalid CUDA device=... requested...torch.cuda.is_available(): False"
      - "No supported gpu backend found"
      - "But your machine only has: []"
      - "CUDAAccelerator can not run on your system"
      - "Unsloth: No NVIDIA GPU found"
      - "ProcessGroupNCCL is only supported with GPUs, no GPUs found"
      - "torch.cuda.is_available() should be True but is False"
      - "CUDA is required but not available for bitsandbytes"
      - "No GPU found. A GPU is needed for"
      - "GPU is required to {run AWQ quantized|quantize or run quantize} model"
      - "Flash Attention 2 is not available on CPU"
      - "Unable to proceed, no GPU resources available"
      - "Unknown compute capability. Ensure PyTorch with CUDA support is installed"
      - "0 active drivers ([]). There should only be one"
    role: symptom
    cause: cuda-mismatch
    follows: [cuda-mismatch, driver-missing, driver-too-old]
    about: torch
    for_gpu: true
    text: The program needs a GPU, and PyTorch sees none. Either this PyTorch is a CPU build, or the machine has no GPU with a driver that runs its CUDA.
    fix: If nvidia-smi shows no GPU, install the driver, start the container with --gpus all, or run on the CPU.
    source:
      - "https://github.com/verm/freebsd-stable-diffusion/issues/7"
      - "https://github.com/ogkalu2/comic-translate/issues/210"
      - "pytorch_lightning 2.2.0 wheel:lightning_fabric/connector.py and utilities/device_parser.py"
      - "unsloth 2025.3.19 wheel:unsloth/__init__.py"
      - "torch 2.10.0 wheel:torch/lib/libtorch_cuda.so"
      - "diffusers 0.33.1 wheel:diffusers/models/attention_processor.py"
      - "transformers 4.51.3 wheel:transformers/integrations/bitsandbytes.py, quantizers/ and modeling_utils.py"
      - "deepspeedai/DeepSpeed:deepspeed/launcher/runner.py"
      - "NVlabs/tiny-cuda-nn:bindings/torch/tinycudann/modules.py"
      - "triton 3.4.0 wheel:triton/runtime/driver.py"
