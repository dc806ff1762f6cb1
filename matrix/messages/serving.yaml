# Servers of language models: vLLM, SGLang and FlashInfer.
messages:
  - id: vllm-model-unknown
    match: ["Model architectures [{name}] are not supported for now"]
    cause: dependency-mismatch
    topic: vllm
    install: [--upgrade, vllm]
    text: This vLLM[[ ({pkg_vllm})]] does not know the architecture {name}. Most often the model is newer.
    fix: If the newest does not know it either, pass --model-impl transformers.
    source: "vllm 0.11.0 wheel:vllm/model_executor/models/registry.py"
  - id: vllm-model-import
    match: ["Model architectures [{name}] failed to be inspected"]
    role: hint
    cause: dependency-mismatch
    topic: vllm
    text: vLLM could not import its code for {name}. Most often a package that it needs is of another release; an earlier error names it.
    fix: Install vLLM in a new environment, so that it brings the releases that it pins.
    source: "vllm-project/vllm:docs/usage/troubleshooting.md"
  - id: sglang-model-unknown
    match: ["{name} has no SGlang implementation and the Transformers implementation is not compatible"]
    cause: dependency-mismatch
    topic: sglang
    install: [--upgrade, sglang]
    text: This SGLang does not know the architecture {name}. Most often the model is newer.
    fix: Use a model that this release lists.
    source: "sglang 0.5.10.post1 wheel:sglang/srt/model_loader/utils.py"
  - id: sglang-kernels-old
    match: ["{package=flashinfer_python|flashinfer-python|sgl-kernel|sglang-kernel} is installed with version {have:version}, which is less than the minimum required version {least:path}. "]
    cause: dependency-mismatch
    topic: sglang
    install: ["{package}=={least}"]
    text: This SGLang needs {package} {least}, and {have} is installed.
    fix: Install SGLang in a new environment, so that it brings the releases that it pins.
    source: "sglang 0.5.10.post1 wheel:sglang/srt/utils/common.py"
  - id: flashinfer-parts
    match: ["{part=flashinfer-cubin|flashinfer-jit-cache} version ({have:text}) does not match flashinfer version ({wanted:text})"]
    cause: dependency-mismatch
    topic: flashinfer
    remove: ["{part}"]
    text: "{part} is {have}, and FlashInfer is {wanted}. Without that package, FlashInfer fetches or compiles its kernels on first use."
    fix: Install {part} {wanted}.
    source: "flashinfer-ai/flashinfer:flashinfer/jit/env.py"
  - id: server-needs-turing
    match: ["FlashInfer requires GPUs with sm75 or higher", "SGLang only supports sm75 and above"]
    cause: gpu-arch
    text: FlashInfer and SGLang need compute capability 7.5 or higher. Either the GPU[[ ({gpu})]] is older, or the list of targets holds no such one.
    fix: >-
      On an older GPU, uninstall flashinfer-python, so that vLLM takes another backend.
      On a newer one, set TORCH_CUDA_ARCH_LIST to its own capability, with a toolkit that has that target.
    source:
      - "flashinfer-ai/flashinfer:flashinfer/jit/core.py"
      - "sglang 0.5.10.post1 wheel:sglang/srt/model_executor/model_runner.py"
  - id: flashinfer-optional
    match: ["FlashInfer is not available. Falling back to the PyTorch"]
    role: noise
    text: vLLM samples without FlashInfer
    source: "vllm 0.11.0 wheel:vllm/v1/sample/ops/topk_topp_sampler.py"
  - id: vllm-engine-version
    match: ["VLLM_USE_V1=1 is not supported with"]
    role: ordinary
    text: vLLM's V1 engine was forced, and lacks this feature or GPU
    fix: export VLLM_USE_V1=0
    source: "vllm 0.11.0 wheel:vllm/engine/arg_utils.py"
  - id: vllm-too-few-gpus
    match: ["The number of required GPUs exceeds the total number of available GPUs"]
    not_after: [WARNING]
    role: ordinary
    text: the server asks for more GPUs than it can see
    fix: Lower --tensor-parallel-size to the number of GPUs in CUDA_VISIBLE_DEVICES, or in the Ray cluster.
    source: "vllm 0.11.0 wheel:vllm/executor/ray_utils.py"
  - id: vllm-split
    match: ["must be divisible by tensor parallel size", "size is not aligned with the quantized weight shape"]
    role: ordinary
    text: the model cannot be split over that number of GPUs
    fix: Lower --tensor-parallel-size to 2 or 1, and use further GPUs through --pipeline-parallel-size.
    source: "vllm 0.11.0 wheel:vllm/config/model.py and vllm/model_executor/layers/quantization/gptq.py"
  - id: vllm-quantised-type
    match: ["torch.bfloat16 is not supported for quantization method"]
    role: ordinary
    text: this kind of quantisation does not compute in bfloat16
    fix: Pass --dtype float16.
    source: "vllm 0.11.0 wheel:vllm/config/__init__.py"
  - id: sglang-cache-too-small
    match: ["Not enough memory. Please try to increase --mem-fraction-static"]
    role: ordinary
    text: the model leaves no room on the GPU for its cache
    fix: Pass --mem-fraction-static 0.9, or spread the model over more GPUs with --tp.
    source: "sglang 0.5.10.post1 wheel:sglang/srt/model_executor/model_runner_kv_cache_mixin.py"
  - id: sglang-gpus-in-use
    match: ["RuntimeError: The memory capacity is unbalanced", "ValueError: The memory capacity is unbalanced"]
    role: ordinary
    text: other processes hold memory on some of the GPUs
    fix: End the processes that nvidia-smi lists, or choose free GPUs with CUDA_VISIBLE_DEVICES.
    source: "sglang 0.5.10.post1 wheel:sglang/srt/model_executor/model_runner.py"
