# Code that was not compiled for the GPU.
messages:
  - id: torch-capability
    match:
      - "with CUDA capability sm_{sm:version} is not compatible with the current PyTorch"
      - "(sm_{sm:version}) is not compatible with {the|} current PyTorch"
    cause: gpu-arch
    about: torch
    solve: true
    text: This PyTorch build has no code for the GPU, whose compute capability is {sm|sm}.
    fix: Install a PyTorch build that targets it[[ (CUDA {sm|targeted-by} can)]]; "{envsolve} --torch latest --gpu {sm|sm}" names one.
    source: "torch 2.5.1 wheel:torch/cuda/__init__.py"
  - id: nvcc-older-than-gpu
    match: ["Unsupported gpu architecture compute_{target=86|89|90|100|120}"]
    cause: gpu-arch
    if: if "/usr/local/cuda/bin/nvcc --version" prints {target|first-cuda} or later
    run: export CUDA_HOME=/usr/local/cuda PATH="/usr/local/cuda/bin:$PATH"
    or: [{if: "otherwise, from CUDA 11", run: "export TORCH_CUDA_ARCH_LIST='8.0+PTX'"}]
    text: >-
      The CUDA compiler that ran[[ ({nvcc})]] cannot target compute capability {target|sm}.[[ CUDA {target|targeted-by} can.]]
      From CUDA 11, it can build a PyTorch extension for an older one, whose code the card also runs.
    fix: Install a toolkit that has this target, and point CUDA_HOME at it.
    source: "torch 2.5.1 wheel:torch/utils/cpp_extension.py"
  - id: nvcc-dropped-architecture
    match:
      - "Unsupported gpu architecture {compute|sm}_{target=20|21|30|35|37}"
      - "Value {sm|compute}_{target=20|21|30|35|37} is not defined for option"
    cause: gpu-arch
    run: "{envsolve} compile ."
    text: The build asks for compute capability {target|sm}, which this CUDA compiler[[ ({nvcc})]] has dropped.
    fix: Delete the -gencode and -arch flags that name {target} from the build's files, or from TORCH_CUDA_ARCH_LIST.
    source: "https://github.com/NVIDIAGameWorks/kaolin/issues/351"
  - id: nvcc-architecture
    match:
      - Unsupported gpu architecture compute_{target:version}
      - "Unsupported gpu architecture sm_{target:version}"
      - Value {sm|compute}_{target:version} is not defined for option
    cause: gpu-arch
    text: The CUDA compiler that ran[[ ({nvcc})]] cannot target compute capability {target|sm}.[[ CUDA {target|targeted-by} can.]]
    fix: >-
      Install a toolkit that has it[[ (CUDA {target|targeted-by})]], and point CUDA_HOME and PATH at that; for Triton, set TRITON_PTXAS_PATH to its ptxas.
      If your card is another, take the target out of the build's list, as "{envsolve} compile ." does.
    source:
      - "https://github.com/NVIDIAGameWorks/kaolin/issues/351"
      - "nvidia_cuda_nvcc_cu12 12.9.86 wheel:nvidia/cuda_nvcc/bin/ptxas"
  - id: torch-unknown-arch
    match: ["Unknown CUDA arch ({target:version}"]
    cause: gpu-arch
    about: torch
    if: for a card from the A100 on, and PyTorch 1.7 or later
    run: export TORCH_CUDA_ARCH_LIST='8.0+PTX'
    text: This PyTorch is too old to compile extensions for compute capability {target|sm}.
    fix: Install a newer PyTorch.
    source: "torch 2.5.1 wheel:torch/utils/cpp_extension.py"
  - id: torch-gpu-too-old
    match:
      - PyTorch no longer supports this GPU because it is too old
      - "cuda capability supported by this {library|version of PyTorch} is"
      - "which requires CUDA_VERSION >="
    cause: gpu-arch
    about: torch
    solve: true
    for_host: [torch]
    text: The GPU[[ ({gpu})]] is outside the range of compute capabilities that this PyTorch was built for.
    fix: Install a build that covers the card; "{envsolve} --torch latest --gpu NAME" names one.
    source: "torch 2.5.1 wheel:torch/cuda/__init__.py"
  - id: tf-gpu-too-old
    match: ["minimum required Cuda capability is {least:version}"]
    cause: gpu-arch
    survives: true
    text: TensorFlow ignores the GPU, because this build needs compute capability {least} or higher.
    fix: Use an older TensorFlow, or build it for this card; "{envsolve} --tf latest --gpu NAME" names a release that has it.
    source: "tensorflow 2.10.1 wheel:tensorflow/libtensorflow_framework.so.2"
  - id: flash-attention-gpu
    match: ["FlashAttention only supports {Ampere|Turing} GPUs or newer"]
    cause: gpu-arch
    text: FlashAttention needs a newer GPU than this one[[ ({gpu})]].
    fix: Turn FlashAttention off in the program (for transformers, attn_implementation="sdpa"), or use a newer GPU.
    source: "torch 2.5.1 wheel:torch/lib/libtorch_cuda.so"
  - id: triton-gpu
    match: ["too old to be supported by the triton GPU compiler"]
    cause: gpu-arch
    run: export TORCHDYNAMO_DISABLE=1
    text: torch.compile uses Triton, which needs a newer GPU than this one[[ ({gpu})]].
    fix: Take torch.compile out of the program, or use a newer GPU.
    source:
      - "torch 2.5.1 wheel:torch/_inductor/scheduler.py"
      - "https://github.com/MIC-DKFZ/nnUNet/issues/2188"
  - id: package-needs-gpu
    match:
      - "is not supported for the current GPU. Minimum capability"
      - "{Feature|Instruction|Modifier} ... requires .target sm_"
    cause: gpu-arch
    text: The code uses a feature of newer GPUs than the one that it runs on or is compiled for[[ ({gpu})]].
    fix: In a build, set TORCH_CUDA_ARCH_LIST or -arch to the capability that the message names. At run time, turn that feature off, or use a newer GPU.
    source:
      - "vllm 0.6.3 wheel:vllm/model_executor/model_loader/loader.py"
      - "nvidia_cuda_nvcc_cu12 12.9.86 wheel:nvidia/cuda_nvcc/bin/ptxas"
  - id: attention-kernel-capability
    match: ["requires device with capability"]
    role: symptom # each kernel that was passed over gives its reason
    follows: [framework-mismatch]
    cause: gpu-arch
    text: An attention kernel needs a newer GPU than this one[[ ({gpu})]], and no other kernel took the call.
    fix: Use float16 for bfloat16, another attention implementation, or a newer GPU.
    source: "xformers 0.0.28.post3 wheel:xformers/ops/fmha/common.py"
  - id: op-no-kernel-image
    cause: gpu-arch
    if: go to the op's source folder and move the old .so and the folder build aside
    run: "{envsolve} compile ."
    match:
      - "{CUDA kernel failed|cudaCheckError() failed|kernel launch failed} : no kernel image is available"
      - "error in {}: no kernel image is available"
    text: A compiled op holds no code that this GPU[[ ({gpu})]] can run, since it was built for another card.
    fix: Put this card's compute capability in TORCH_CUDA_ARCH_LIST, or in the -gencode flags of the op, and build it again.
    source: "nvidia_cuda_runtime_cu12 12.9.79 wheel:nvidia/cuda_runtime/lib/libcudart.so.12"
  - id: kernel-for-other-gpu
    match: ["FATAL: kernel ... is for sm..., but was built for sm{:version}"]
    cause: gpu-arch
    if: for the next build of the package
    run: export TORCH_CUDA_ARCH_LIST="$(nvidia-smi --query-gpu=compute_cap --format=csv,noheader | sort -u | xargs)"
    text: An attention kernel was compiled for older GPUs only, as xFormers' are when its list of architectures lacks this card.
    fix: Install a newer wheel of the package.
    source: "https://github.com/mosaicml/diffusion/issues/56"
  - id: xformers-no-kernel-image
    match: ["/xformers/{:path}): no kernel image is available"]
    one_line: true
    cause: gpu-arch
    remove: [xformers]
    if: if the program can use PyTorch's own attention
    text: A kernel of xFormers holds no code that this GPU[[ ({gpu})]] can run. PyTorch itself may be fine.
    fix: Build xFormers from its source, with this card in TORCH_CUDA_ARCH_LIST and without its FlashAttention for Hopper.
    source: "https://github.com/facebookresearch/xformers/issues/1329"
  - id: no-kernel-image
    match:
      - no kernel image is available for execution
      - has no device code compatible with CUDA arch
      - "{CUDA_ERROR_NO_BINARY_FOR_GPU|cudaErrorNoKernelImageForDevice|CUDNN_STATUS_ARCH_MISMATCH|CUBLAS_STATUS_ARCH_MISMATCH}"
    cause: gpu-arch
    solve: true
    if: if "python -c 'import torch; print(torch.ones(1).cuda() + 1)'" fails too
    for_host: [torch]
    or:
      - {for_host: [jax]}
      - {under: tensorflow, if: "unless the line comes from an op of your own", run: "{envsolve} install --tf latest --host --prefix ./env"}
    text: The framework or a compiled op holds no code that this GPU[[ ({gpu})]] can run.
    fix: >-
      Rebuild the op on this machine, with the card's capability in TORCH_CUDA_ARCH_LIST or -gencode.
      "{envsolve} check" names the library that lacks it.
    source:
      - "https://github.com/nextcloud/llm2/issues/52"
      - "nvidia_cuda_runtime_cu12 12.9.79 wheel:nvidia/cuda_runtime/lib/libcudart.so.12"
      - "torch 2.5.1 wheel:torch/utils/hipify/cuda_to_hip_mappings.py"
  - id: torch-nvrtc-architecture
    match: ["nvrtc: error: invalid value for --gpu-architecture"]
    cause: gpu-arch
    solve: true
    about: torch
    for_host: [torch]
    text: The CUDA compiler that the framework calls at run time is older than this GPU[[ ({gpu})]].
    fix: Install a build of the framework for a CUDA that targets the card; "{envsolve} --gpu NAME" with your framework names one.
    source: "https://github.com/pytorch/pytorch/issues/87595"
  - id: runtime-compiler-architecture
    match:
      - "invalid value for --gpu-architecture"
      - "PTX .version ... does not support .target"
      - "SM version specified by .target is higher than default SM version assumed"
      - "ptxas too old"
    cause: gpu-arch
    solve: true
    for_host: [torch, jax]
    text: The CUDA compiler that the framework calls at run time does not know this GPU[[ ({gpu})]].
    fix: Install a build of the framework for a CUDA that targets the card; "{envsolve} --gpu NAME" with your framework names one.
    source:
      - "https://github.com/pytorch/pytorch/issues/87595"
      - "nvidia_cuda_nvcc_cu12 12.9.86 wheel:nvidia/cuda_nvcc/bin/ptxas"
      - "jax_cuda12_pjrt 0.4.30 wheel:jax_plugins/xla_cuda12/xla_cuda_plugin.so"
  - id: tf-ptx-only
    match: ["not built with CUDA kernel binaries compatible with compute capability {sm:version}"]
    role: hint
    cause: gpu-arch
    about: tensorflow
    solve: true
    text: This TensorFlow has no compiled code for compute capability {sm|sm}, so the driver compiles its PTX, which is slow and may fail.
    fix: Use a TensorFlow built for the card; "{envsolve} --tf latest --gpu {sm|sm}" names the best one.
    source: "https://github.com/tensorflow/tensorflow/issues/62320"
  - id: ptxas-lacks-gpu
    match: ["ptxas does not support CC {sm:version}"]
    role: hint
    cause: gpu-arch
    text: The ptxas on PATH is too old for compute capability {sm|sm}, so XLA falls back to the driver.
    fix: Put a newer ptxas first on PATH[[; CUDA {sm|targeted-by} have this target]].
    source: "jax_cuda12_pjrt 0.4.30 wheel:jax_plugins/xla_cuda12/xla_cuda_plugin.so"
  - id: invalid-device-function
    match: ["invalid device function", "cudaErrorInvalidDeviceFunction", "named symbol not found"]
    role: symptom
    cause: gpu-arch
    follows: [gpu-arch, cuda-mismatch]
    not_after: [cudaGetDeviceCount, cuInit, Error 500]
    text: A kernel could not be launched. Either it was not compiled for this GPU, or it was compiled with another CUDA than the framework loads.
    fix: >-
      Delete the op's folder build, and build it again on this machine with the nvcc of the framework's CUDA.
      "{envsolve} compile ." does that for the card that it finds.
    source:
      - "https://github.com/open-mmlab/mmdetection/issues/4798"
      - "nvidia_cuda_runtime_cu12 12.9.79 wheel:nvidia/cuda_runtime/include/cuda_runtime.h"
      - "nvidia_cuda_runtime_cu12 12.9.79 wheel:nvidia/cuda_runtime/lib/libcudart.so.12"
  - id: library-execution-failed
    match:
      - "{CUBLAS_STATUS_EXECUTION_FAILED|CUDNN_STATUS_EXECUTION_FAILED|CUDNN_STATUS_MAPPING_ERROR|CUFFT_INTERNAL_ERROR}"
      - "the GPU program failed to execute"
      - "THCGeneral.cpp line={:version} error=11"
      - "Blas {GEMM|SGEMM|xGEMM|xGEMMBatched} launch failed"
      - "cuda runtime error (11) : invalid argument at {:path}/THCGeneral.cpp"
    role: hint
    cause: gpu-arch
    for_host: [torch, jax]
    or:
      - {under: tensorflow, if: "for TensorFlow 1 on a card from the RTX 30 series on", run: "{envsolve} install --pkg nvidia-tensorflow --host --prefix ./env"}
      - {under: tensorflow, run: export TF_FORCE_GPU_ALLOW_GROWTH=true}
    text: A CUDA library failed on the GPU. That happens when its CUDA is older than the card, but also after a bad index or with too little memory.
    fix: Run the same step on the CPU, which names a bad index. "{envsolve} check" tells whether the build covers the card.
    source:
      - "https://github.com/pytorch/pytorch/issues/16034"
      - "https://github.com/QingyongHu/SensatUrban/issues/25"
      - "jax-ml/jax:jaxlib/gpu/gpu_kernel_helpers.cc"
      - "tensorflow 2.10.1 wheel:tensorflow/include/tensorflow/core/kernels/matmul_op_impl.h"
      - "https://github.com/haoheliu/AudioLDM/issues/49"
      - "https://github.com/qqwweee/keras-yolo3/issues/332"
