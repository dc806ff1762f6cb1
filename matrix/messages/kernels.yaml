# Triton and torch.compile, kernels for attention and quantisation, and number types that a device lacks.
messages:
  - id: triton-other-release
    match: ["cannot import name {name=AttrsDescriptor|triton_key} from triton.{compiler.compiler|backends.compiler}"]
    cause: framework-mismatch
    text: PyTorch imports {name}, which the installed Triton[[ ({pkg_triton})]] lacks. Each PyTorch works with one series of Triton.
    fix: >-
      Run "python -m pip install torch", which keeps PyTorch and brings back the Triton that it pins.
      On Windows, install the triton-windows of that series, which for PyTorch 2.6 is 3.2.
    source:
      - "https://github.com/woct0rdho/triton-windows/issues/97"
      - "woct0rdho/triton-windows:README.md"
      - "vllm-project/vllm:docs/usage/troubleshooting.md"
  - id: triton-absent
    match: ["Cannot find a working triton installation"]
    cause: dependency-mismatch
    topic: triton
    text: torch.compile needs Triton for a GPU, and it is missing or too old. PyTorch brings it only on Linux.
    fix: >-
      On Linux, run "python -m pip install torch triton"; on Windows, install triton-windows.
      To run without compiling, set the environment variable TORCHDYNAMO_DISABLE=1.
    source:
      - "torch 2.10.0 wheel:torch/_inductor/exc.py"
      - "woct0rdho/triton-windows:README.md"
  - id: compile-python-too-new
    match: ["Dynamo is not supported on Python {first:version}+", "Python {first:version}+ not yet supported for torch.compile", "torch.compile is not supported on Python {first:version}+"]
    cause: python-mismatch
    text: In this PyTorch[[ ({pkg_torch})]], torch.compile does not run on Python {first} or later.
    fix: Upgrade PyTorch (2.1 compiles on Python 3.11, 2.4 on 3.12, and 2.6 on 3.13), or use a Python before {first}.
    source:
      - "https://github.com/pytorch/pytorch/issues/104918"
      - "https://github.com/pytorch/pytorch/issues/120233"
      - "https://github.com/pytorch/pytorch/issues/144048"
      - "torch 2.10.0 wheel:torch/__init__.py"
  - id: compile-on-windows
    match: ["Windows not yet supported for torch.compile"]
    role: ordinary
    text: this PyTorch cannot compile on Windows
    fix: Remove the call of torch.compile, or turn off the program's option for it.
    source: "https://github.com/pytorch/pytorch/pull/94940"
  - id: triton-shared-memory
    match: ["out of resource: shared memory, Required: {wanted:version}, Hardware {limit|limitation}: {most:version}"]
    cause: gpu-arch
    text: A Triton kernel needs {wanted} bytes of shared memory, and this GPU[[ ({gpu})]] has {most}. It was tuned for a larger card.
    fix: Lower the kernel's num_stages to 2 or 1, or halve its block sizes.
    source:
      - "triton 3.4.0 wheel:triton/runtime/errors.py"
      - "https://github.com/alipay/PainlessInferenceAcceleration/issues/35"
  - id: triton-gpu-too-old
    match: ["Cannot select: intrinsic %llvm.nvvm.shfl.sync", "Unsupported conversion from {f16|bf16} to f16"]
    cause: gpu-arch
    text: This Triton cannot compile the kernel for a GPU as old as this one[[ ({gpu})]].
    fix: Turn off what uses Triton (for torch.compile, export TORCHDYNAMO_DISABLE=1), or use a GPU of compute capability 8.0 or higher.
    source:
      - "https://github.com/triton-lang/triton/pull/3875"
      - "https://github.com/triton-lang/triton/issues/2780"
  - id: fp8-needs-gpu
    match:
      - "type {fp8e4nv|fp8e4b15} not supported in this architecture"
      - "torch._scaled_mm is only supported on CUDA devices with compute capability"
      - "Device compute capability 8.9 or higher required for FP8"
    cause: gpu-arch
    text: The code computes in FP8, which needs a GPU of compute capability 8.9 or higher[[, and this is {gpu}]].
    fix: Turn FP8 off, and load the model's float16 or bfloat16 weights in place of its FP8 ones.
    source:
      - "triton 3.4.0 wheel:triton/language/core.py"
      - "torch 2.10.0 wheel:torch/lib/libtorch_cuda.so"
      - "transformer_engine 2.21.0 wheel:transformer_engine/pytorch/quantization.py"
  - id: bfloat16-needs-gpu
    match:
      - "Current CUDA Device does not support bfloat16"
      - "Your setup doesn't support bf16/gpu"
      - "Bfloat16 is only supported on GPUs with compute capability"
      - "Type bf16 is not supported on your device"
      - "--tf32 requires Ampere or a newer GPU"
    cause: gpu-arch
    follows: [cuda-mismatch, driver-missing, driver-too-old]
    text: The program asks for bfloat16 or TF32, which need a GPU of compute capability 8.0 or higher. This one[[ ({gpu})]] is older, or PyTorch does not see it.
    fix: Use float16 in its place, as with --bf16 False --tf32 False --fp16 True, dtype=torch.float16, or vLLM's --dtype half.
    source:
      - "torch 2.10.0 wheel:torch/amp/autocast_mode.py"
      - "transformers 4.51.3 wheel:transformers/training_args.py"
      - "deepspeedai/DeepSpeed:deepspeed/runtime/engine.py"
      - "vllm 0.6.3 wheel:vllm/worker/worker.py"
  - id: half-on-cpu
    match: ["{LayerNormKernelImpl|addmm_impl_cpu_|slow_conv2d_cpu} not implemented for Half"]
    role: ordinary
    text: the model runs in float16 on the CPU, where this PyTorch lacks that op
    fix: Load it in float32 (model.float(), torch_dtype=torch.float32 or --no-half), or move it to the GPU, which needs a CUDA build of PyTorch.
    source:
      - "https://github.com/pytorch/pytorch/issues/52291"
      - "https://github.com/open-compass/opencompass/issues/630"
  - id: bfloat16-triangle
    match: ["triu_tril_cuda_template not implemented for BFloat16"]
    cause: framework-mismatch
    must: ["torch>=2.1"]
    text: The code takes the triangle of a bfloat16 tensor on a GPU, which PyTorch can from 2.1.
    fix: Load the model in float16.
    source: "https://github.com/pytorch/pytorch/issues/101932"
  - id: sdpa-no-kernel
    match: ["No available kernel. Aborting execution"]
    role: symptom
    cause: gpu-arch
    text: The code allows only PyTorch's fused attention kernels, and none takes this GPU[[ ({gpu})]], this build or this type of input.
    fix: >-
      Turn off the program's option for flash attention, or allow the plain kernel: pass enable_math=True to
      torch.backends.cuda.sdp_kernel, or add SDPBackend.MATH to sdpa_kernel.
    source:
      - "torch 2.10.0 wheel:torch/lib/libtorch_cuda.so"
      - "https://github.com/lucidrains/MEGABYTE-pytorch/issues/6"
      - "facebookresearch/sam2:INSTALL.md"
  - id: flash-attn-type
    match: ["FlashAttention only support fp16 and bf16 data type"]
    role: ordinary
    text: FlashAttention was given float32 tensors
    fix: Load the model with torch_dtype=torch.bfloat16, or run it under torch.autocast("cuda").
    source: "Dao-AILab/flash-attention:csrc/flash_attn/flash_api.cpp"
  - id: flash-attn-absent
    match: ["the package flash_attn seems to be not installed"]
    cause: dependency-mismatch
    topic: flash-attn
    install: [--no-build-isolation, flash-attn]
    text: The model is loaded with FlashAttention 2, and flash-attn is not installed.
    fix: Pass attn_implementation="sdpa" to from_pretrained, which also runs on older GPUs and on the CPU.
    source: "transformers 4.51.3 wheel:transformers/modeling_utils.py"
  - id: xformers-absent
    match: ["Refer to https://github.com/facebookresearch/xformers for more information on how to install"]
    cause: dependency-mismatch
    topic: xformers
    run: python -m pip install xformers "torch==$(python -c 'import torch; print(torch.__version__)')"
    text: The program turns on xFormers' attention, and xformers is not installed or does not load.
    fix: Remove the call of enable_xformers_memory_efficient_attention, or its option; PyTorch 2 has such kernels of its own.
    source: "diffusers 0.33.1 wheel:diffusers/models/attention_processor.py"
  - id: xformers-on-cpu
    match: ["device=cpu (supported: "]
    role: hint
    cause: cuda-mismatch
    text: xFormers was given tensors on the CPU, and has kernels only for a GPU.
    fix: Move the model and its inputs to the GPU, which needs a CUDA build of PyTorch. To run on the CPU, uninstall xformers.
    source: "xformers 0.0.28.post3 wheel:xformers/ops/fmha/common.py"
  - id: bitsandbytes-int8
    match: ["cublasLt ran into an error"]
    role: hint
    cause: gpu-arch
    install: [--upgrade, bitsandbytes]
    text: bitsandbytes' 8-bit product failed. Either this release lacks it for the GPU[[ ({gpu})]], or the GPU's memory was full.
    fix: Load the model in 4 bits or in float16, in place of load_in_8bit.
    source: "bitsandbytes-foundation/bitsandbytes:bitsandbytes/backends/cuda/ops.py"
  - id: quantised-model-too-large
    match: ["Some modules are dispatched on the CPU or the disk"]
    role: ordinary
    text: the quantised model does not fit in the GPU's free memory
    fix: Free the GPU or load in 4 bits, or set llm_int8_enable_fp32_cpu_offload=True in BitsAndBytesConfig.
    source: "transformers 4.51.3 wheel:transformers/quantizers/quantizer_bnb_4bit.py"
  - id: awq-kernels
    match: ["{AWQ|Exllama} kernels could not be loaded", "Please install AWQ compatible {Marlin|ExllamaV2} kernels"]
    role: symptom
    cause: framework-mismatch
    install: [autoawq-kernels]
    text: AutoAWQ's kernels did not load. Either autoawq-kernels is not installed, or it was built for another PyTorch or CUDA.
    fix: Build them against the installed PyTorch, from https://github.com/casper-hansen/AutoAWQ_kernels.
    source: "autoawq 0.2.6 wheel:awq/modules/linear/"
  - id: gptq-kernels
    match: ["CUDA kernels for auto_gptq are not installed", "Exllama kernel is not installed, reset disable_exllama"]
    role: hint
    cause: cuda-mismatch
    realign: auto-gptq
    text: AutoGPTQ runs slowly without its kernels. Either they were not built, or they were built for another CUDA or PyTorch.
    fix: Install its wheel for PyTorch's CUDA. A build needs nvcc on PATH.
    source: "auto_gptq 0.7.1 wheel:auto_gptq/modeling/_base.py"
