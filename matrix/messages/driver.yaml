# The NVIDIA driver: too old, or absent. docs/diagnose.md describes the format.
messages:
  - id: ptxas-older-than-ptx
    match: ["ptxas /{:path}, line {:version}; fatal : Unsupported .version {ptx:version}; current version is {accepted:version}"]
    cause: cuda-mismatch
    text: The PTX is from CUDA[[ {ptx|ptx}]], and the ptxas that assembles it from an older one[[ ({accepted|ptx})]].
    fix: Put the bin folder of[[ CUDA {ptx|ptx}]][[!ptx  the newer toolkit]] first on PATH; "which -a ptxas" shows the one that hides it.
    source: "https://github.com/tinygrad/tinygrad/issues/7729"
  - id: ptx-version
    match: ["Unsupported .version {ptx:version}; current version is {accepted:version}"]
    cause: driver-too-old
    not_after: ["ptxas /"]
    text: >-
      The program holds PTX {ptx}[[, from CUDA {ptx|ptx}]], and what compiles it reads at most PTX {accepted}[[, that of CUDA {accepted|ptx}]].
      At run time that is the driver, whatever toolkit is on PATH; in a build it is an older ptxas.
    fix: >-
      Upgrade the driver[[ to {ptx|ptx|own-driver} or later]], or use a build made with[[ CUDA {accepted|ptx} or]] an older CUDA.
      If "ptxas --version" is older than nvcc, put the newer one first on PATH.
    source:
      - "https://github.com/ingowald/pynari/issues/6"
      - "nvidia_cuda_nvcc_cu12 12.9.86 wheel:nvidia/cuda_nvcc/bin/ptxas"
  - id: torch-driver-old
    match: ["NVIDIA driver on your system is too old (found version {driver_cuda:version}"]
    cause: driver-too-old
    about: torch
    solve: true
    text: The driver supports CUDA up to {driver_cuda|cuda}, and this PyTorch was built for a later CUDA[[ ({torch_cuda})]].
    fix: Install a PyTorch build for CUDA {driver_cuda|cuda} or older, or upgrade the driver.
    source:
      - "https://github.com/lllyasviel/Fooocus/issues/1313"
      - "torch 2.5.1 wheel:torch/lib/libc10_cuda.so"
  - id: image-needs-driver
    match: ["unsatisfied condition: cuda>={wanted:version}"]
    cause: driver-too-old
    text: The image requires a driver that supports CUDA {wanted}, and the host's is older.
    fix: Upgrade the host's driver[[ to {wanted|own-driver} or later]], or use an image for the CUDA version that nvidia-smi prints.
    source: "https://github.com/MauriceNino/dashdot/issues/1226"
  - id: container-needs-driver
    match: ["This container was built for NVIDIA Driver Release {least:version} or later, but version {driver:version} was detected and compatibility mode is UNAVAILABLE"]
    cause: driver-too-old
    text: The image needs driver {least}, the host has {driver}, and this card allows no forward compatibility.
    fix: Upgrade the host's driver to {least} or later, or use an older tag of the image.
    source: "https://github.com/ultralytics/yolov5/issues/231"
  - id: image-needs-brand
    match: ["requirement error: unsatisfied condition"]
    cause: driver-too-old
    text: The image's NVIDIA_REQUIRE_CUDA asks for a newer driver than the host has.
    fix: Upgrade the host's driver, or use an image for the CUDA version that nvidia-smi prints.
    source: "https://github.com/osrf/subt/issues/96"
  - id: driver-insufficient
    match:
      - CUDA driver version is insufficient for CUDA runtime version
      - cudaErrorInsufficientDriver
      - NVIDIA driver on your system is too old
    cause: driver-too-old
    solve: true
    follows: [driver-missing]
    if: if nvidia-smi works where the program runs
    for_host: [torch, jax]
    text: >-
      The CUDA runtime that was loaded is newer than the driver[[ ({driver})]] supports.
      The same words appear when no driver can be loaded at all.
    fix: >-
      Upgrade the driver, or use a build for the "CUDA Version" that nvidia-smi prints.
      If nvidia-smi fails, install the driver, or start the container with --gpus all.
    source:
      - "nvidia_cuda_runtime_cu12 12.9.79 wheel:nvidia/cuda_runtime/lib/libcudart.so.12"
      - "torch 2.5.1 wheel:torch/lib/libc10_cuda.so"
  - id: ptx-toolchain
    match:
      - provided PTX was compiled with an unsupported toolchain
      - "{CUDA_ERROR_UNSUPPORTED_PTX_VERSION|cudaErrorUnsupportedPtxVersion}"
    cause: driver-too-old
    solve: true
    text: The GPU code is PTX from a newer CUDA than the driver's[[ ({driver_cuda})]]. Minor-version compatibility covers compiled code only.
    fix: Upgrade the driver, use a build for the CUDA that nvidia-smi prints, or compile for this GPU's own sm_ target.
    source:
      - "nvidia_cuda_runtime_cu12 12.9.79 wheel:nvidia/cuda_runtime/lib/libcudart.so.12"
      - "numba/numba:numba/cuda/cudadrv/enums.py"
  - id: call-needs-driver
    match: ["API call is not supported in the installed CUDA driver", cudaErrorCallRequiresNewerDriver]
    cause: driver-too-old
    text: The program calls a CUDA function that the driver[[ ({driver})]] is too old to have.
    fix: Upgrade the driver, or use a build for the CUDA that nvidia-smi prints.
    source: "nvidia_cuda_runtime_cu12 12.9.79 wheel:nvidia/cuda_runtime/lib/libcudart.so.12"
  - id: forward-compatibility
    match:
      - forward compatibility was attempted on non supported HW
      - "{CUDA_ERROR_COMPAT_NOT_SUPPORTED_ON_DEVICE|cudaErrorCompatNotSupportedOnDevice}"
    cause: driver-too-old
    follows: [driver-missing]
    text: >-
      The libcuda that was loaded is newer than the kernel's driver. Either an image's cuda-compat libraries stood in for an
      older driver, which this card does not allow, or the driver was upgraded without a reboot.
    fix: Run nvidia-smi on the host. If it reports a version mismatch, reboot. Otherwise upgrade the driver, or use an image for an older CUDA.
    source:
      - "nvidia_cuda_runtime_cu12 12.9.79 wheel:nvidia/cuda_runtime/lib/libcudart.so.12"
      - "numba/numba:numba/cuda/cudadrv/enums.py"
  - id: invalid-gpu-code
    match: ["{CUDA_ERROR_INVALID_PTX|cudaErrorInvalidPtx|CUDA_ERROR_INVALID_IMAGE}", "a PTX JIT compilation failed", "device kernel image is invalid"]
    role: symptom
    cause: driver-too-old
    follows: [gpu-arch, driver-too-old]
    text: The driver refused the GPU code. Either the build's CUDA is newer than the driver's[[ ({driver_cuda})]], or the build does not cover this GPU[[ ({gpu})]].
    fix: Compare the "CUDA Version" of nvidia-smi with the build's CUDA. If the driver's is older, upgrade it; if not, install a build made for this card.
    source:
      - "https://github.com/nanoporetech/bonito/issues/196"
      - "https://github.com/canonical/inference-snaps/issues/255"
      - "https://github.com/tensorflow/tensorflow/issues/101746"
      - "nvidia_cuda_runtime_cu12 12.9.79 wheel:nvidia/cuda_runtime/lib/libcudart.so.12"
  - id: xla-driver-older-than-ptxas
    match: ["driver's CUDA version is {driver_cuda:version} which is older than the {ptxas CUDA|PTX compiler} version"]
    role: noise
    text: XLA compiles serially when ptxas is newer than the driver, which is only slower
    source: "jax_cuda12_pjrt 0.4.30 wheel:jax_plugins/xla_cuda12/xla_cuda_plugin.so"

  - id: driver-halves-differ
    match:
      - Driver/library version mismatch
      - "does not match DSO version"
      - system has unsupported display driver / cuda driver combination
      - "{CUDA_ERROR_SYSTEM_DRIVER_MISMATCH|cudaErrorSystemDriverMismatch}"
    cause: driver-missing
    text: >-
      The driver's libraries are not the version of its kernel module[[ ({driver})]]. Either the driver was upgraded without
      a reboot, or a container or environment carries its own copy of the libraries.
    fix: >-
      Reboot, so that the new kernel module is loaded. If only a container fails, remove the driver's packages and the cuda-compat folder
      from its image, and let --gpus all mount the host's. If it fails after a reboot too, reinstall one version of the driver.
    source:
      - "tensorflow 2.10.1 wheel:tensorflow/include/external/nccl_archive/_virtual_includes/include_hdrs/nvmlwrap.h"
      - "jax_cuda12_pjrt 0.4.30 wheel:jax_plugins/xla_cuda12/xla_cuda_plugin.so"
      - "nvidia_cuda_runtime_cu12 12.9.79 wheel:nvidia/cuda_runtime/lib/libcudart.so.12"
      - "numba/numba:numba/cuda/cudadrv/enums.py"
  - id: driver-stub
    match: ["CUDA driver is a stub library", "{CUDA_ERROR_STUB_LIBRARY|cudaErrorStubLibrary}"]
    cause: driver-missing
    text: The toolkit's stub of libcuda, which is only for linking, was loaded in place of the driver.
    fix: Take the "stubs" folder off LD_LIBRARY_PATH. In a container, start it with --gpus all.
    source:
      - "nvidia_cuda_runtime_cu12 12.9.79 wheel:nvidia/cuda_runtime/lib/libcudart.so.12"
      - "numba/numba:numba/cuda/cudadrv/enums.py"
  - id: container-runtime
    match:
      - could not select device driver ... with capabilities
      - "{Unknown runtime specified|unknown or invalid runtime name:} nvidia"
    cause: driver-missing
    text: Docker has no NVIDIA runtime, so it cannot pass the driver to the container.
    fix: Install the NVIDIA Container Toolkit, run "nvidia-ctk runtime configure --runtime=docker", and restart Docker.
    source:
      - "https://github.com/NVIDIA/nvidia-docker/issues/1034"
      - "Docker 20.10, dockerd"
  - id: container-no-driver
    match: ["nvidia-container-cli: initialization error", "NVIDIA Driver was not detected"]
    cause: driver-missing
    text: The container did not get a working driver from the host.
    fix: Make nvidia-smi work on the host, then start the container with --gpus all.
    source: "https://github.com/NVIDIA/nvidia-container-toolkit/issues/183"
  - id: driver-not-loaded
    match:
      - couldn't communicate with the NVIDIA driver
      - "{Driver Not Loaded|NVML_ERROR_DRIVER_NOT_LOADED|NVML Shared Library Not Found}"
      - "Failed to initialize NVML"
      - "NVIDIA-SMI couldn't find libnvidia-ml.so"
    cause: driver-missing
    text: The NVIDIA driver is not loaded, or this container cannot reach it.
    fix: >-
      Run "cat /proc/driver/nvidia/version" on the host. If that fails, reinstall the driver for the running kernel and reboot.
      Otherwise restart the container with --gpus all.
    source:
      - "https://github.com/NVIDIA/nvidia-docker/issues/988"
      - "torch 2.5.1 wheel:torch/cuda/__init__.py"
      - "NVIDIA/cloud-native-docs:container-toolkit/troubleshooting.md"
  - id: no-driver
    match:
      - Found no NVIDIA driver on your system
      - "CUDA driver library cannot be found"
    not_after: ["Warning (cuda)"] # Numba's report on the system
    cause: driver-missing
    text: No NVIDIA driver was found.
    fix: Run nvidia-smi where the program runs. Install the driver, start the container with --gpus all, or run on the CPU.
    source:
      - "torch 2.5.1 wheel:torch/lib/libc10_cuda.so"
      - "numba/numba:numba/cuda/cudadrv/driver.py"
  - id: tf-no-driver
    no_driver: true
    match:
      - kernel driver does not appear to be running on this host
      - was unable to find libcuda.so DSO loaded into this program
      - "no NVIDIA GPU device is present"
    cause: driver-missing
    survives: true
    text: TensorFlow found no NVIDIA driver, so it uses only the CPU.
    fix: If this machine has a GPU, install the driver, or start the container with --gpus all.
    source: "jax_cuda12_pjrt 0.4.30 wheel:jax_plugins/xla_cuda12/xla_cuda_plugin.so"
  - id: fabric-manager
    match: ["system not yet initialized", "{CUDA_ERROR_SYSTEM_NOT_READY|cudaErrorSystemNotReady}"]
    cause: driver-missing
    text: The driver is not ready. On a machine with NVSwitch, it waits for a Fabric Manager of its own version.
    fix: Run "systemctl status nvidia-fabricmanager", and install the version that matches the driver.
    source:
      - "nvidia_cuda_runtime_cu12 12.9.79 wheel:nvidia/cuda_runtime/lib/libcudart.so.12"
      - "numba/numba:numba/cuda/cudadrv/enums.py"
  - id: tf-cuinit
    match: ["failed call to cuInit"]
    role: symptom
    cause: driver-missing
    survives: true
    follows: [driver-missing, driver-too-old]
    text: The driver offered TensorFlow no GPU. It is missing or not loaded, or CUDA_VISIBLE_DEVICES hides every card.
    fix: Run nvidia-smi and "echo $CUDA_VISIBLE_DEVICES" where the program runs. In a container, start it with --gpus all.
    source: "jax_cuda12_pjrt 0.4.30 wheel:jax_plugins/xla_cuda12/xla_cuda_plugin.so"
  - id: numba-cuinit
    match: ["Call to cuInit results in"]
    role: symptom
    cause: driver-missing
    follows: [driver-missing, driver-too-old]
    text: The driver did not start CUDA. It is missing, not loaded or too old, or the process was forked after it had used the GPU.
    fix: Install the current driver and reboot; in a container, start it with --gpus all. If nvidia-smi works, start workers with "spawn".
    source: "numba/numba:numba/cuda/cudadrv/driver.py"
  - id: wsl-driver-library
    match: ["Error 500: named symbol not found", "cuInit: CUDA_ERROR_NOT_FOUND"]
    cause: driver-missing
    text: CUDA does not start. Under WSL, drivers from 555 have a library that an older container runtime does not pass on.
    fix: Upgrade Docker Desktop to 4.31, or the NVIDIA Container Toolkit to 1.15, or later.
    source: "https://github.com/NVIDIA/nvidia-container-toolkit/issues/520"
  - id: device-count-fails
    match: ["Unexpected error from cudaGetDeviceCount()"]
    role: symptom
    cause: driver-missing
    follows: [driver-missing, driver-too-old]
    text: The driver failed to list the GPUs. It is in a bad state, or CUDA_VISIBLE_DEVICES names a card that is absent or faulty.
    fix: Unset CUDA_VISIBLE_DEVICES, and reboot. If nvidia-smi then fails, reinstall the driver.
    source: "https://github.com/jhj0517/Whisper-WebUI/issues/279"
  - id: torch-no-nvml
    match: ["Can't initialize NVML"]
    role: hint
    cause: driver-missing
    text: PyTorch cannot reach the driver's management library. The driver is absent, was upgraded without a reboot, or is not passed to this container.
    fix: Reboot. In a container, restart it with --gpus all.
    source: "torch 2.5.1 wheel:torch/cuda/__init__.py"
  - id: uvm-stuck
    match:
      - "CUDA unknown error - this may be due to an incorrectly set up environment"
      - "cuInit: {CUDA_ERROR_UNKNOWN|UNKNOWN ERROR (999)}"
      - "cuda runtime error ({30|999}) : unknown error"
    role: symptom
    cause: driver-missing
    follows: [driver-missing, driver-too-old]
    run: sudo rmmod nvidia_uvm; sudo modprobe nvidia_uvm
    text: The driver does not answer CUDA. Its module nvidia_uvm is not loaded or is stuck, as after a suspend or an upgrade.
    fix: Reboot. If nvidia-smi then fails, reinstall the driver.
    source:
      - "https://github.com/pytorch/pytorch/issues/159954"
      - "nvidia_cuda_runtime_cu12 12.3.101 wheel:nvidia/cuda_runtime/lib/libcudart.so.12"
  - id: no-device
    match:
      - no CUDA-capable device is detected
      - "{CUDA_ERROR_NO_DEVICE|cudaErrorNoDevice}"
      - No CUDA GPUs are available
      - "CUDA driver initialization failed"
    role: symptom
    cause: driver-missing
    follows: [driver-missing, driver-too-old]
    not_after: [cuInit]
    text: CUDA sees no GPU. The driver is missing or not loaded, or CUDA_VISIBLE_DEVICES hides every card.
    fix: >-
      If nvidia-smi works where the program runs, set CUDA_VISIBLE_DEVICES to a card that it lists (0 is the first), in the shell and in the script.
      Otherwise install the driver, or start the container with --gpus all.
    source:
      - "nvidia_cuda_runtime_cu12 12.9.79 wheel:nvidia/cuda_runtime/lib/libcudart.so.12"
      - "nvidia_cuda_runtime_cu12 12.9.79 wheel:nvidia/cuda_runtime/include/cudaGL.h"
      - "torch 2.5.1 wheel:torch/lib/libc10_cuda.so"
  - id: no-nvidia-smi
    no_driver: true
    match: ["nvidia-smi: {command not found|not found}", "nvidia-smi: executable file not found"]
    role: symptom
    cause: driver-missing
    survives: true
    follows: [driver-missing]
    text: nvidia-smi comes with the driver, so the driver is not installed or not passed to this container.
    fix: Install the driver, or start the container with --gpus all.
    source: "https://github.com/mmartial/ComfyUI-Nvidia-Docker/issues/57"
  - id: backend-absent
    match: ["Unable to initialize backend cuda", "Failed to infer device type"]
    role: hint
    cause: driver-missing
    text: The framework found no usable GPU. Either the driver is missing or hidden, or the framework's CUDA build is not installed or does not load.
    fix: Run nvidia-smi where the program runs. If that works, run "{envsolve} check".
    source:
      - "jax-ml/jax:jax/_src/xla_bridge.py"
      - "vllm 0.6.3 wheel:vllm/config.py"
  - id: jax-falls-back
    match: ["No GPU/TPU found, falling back to CPU"]
    role: hint
    cause: cuda-mismatch
    about: jax
    if: if nvidia-smi works where the program runs
    for_host: [jax]
    text: JAX found no usable GPU. Either its CUDA build is not installed or does not load, or the driver is missing or hidden.
    fix: Install the driver, or start the container with --gpus all.
    source: "https://github.com/gladiaio/gladia/issues/927"
  - id: tf-no-cuda-drivers
    match: ["Could not find cuda drivers on your machine"]
    role: hint
    cause: driver-missing
    text: TensorFlow could not open CUDA, so it uses only the CPU. It says this when the driver is absent, and when the CUDA runtime is.
    fix: If this machine has a GPU, run nvidia-smi. If that works, "{envsolve} check" names the libraries that are missing.
    source: "jax_cuda12_pjrt 0.4.30 wheel:jax_plugins/xla_cuda12/xla_cuda_plugin.so"
