# Several processes or GPUs: NCCL, torch.distributed, MPI and DeepSpeed.
messages:
  - id: nccl-not-built
    match: ["Distributed package doesn't have NCCL built in"]
    cause: cuda-mismatch
    text: The program asks for NCCL, which PyTorch has only in its CUDA builds for Linux.
    fix: On Windows, macOS or a CPU, pass backend="gloo" to init_process_group. On Linux with an NVIDIA GPU, install PyTorch's CUDA build.
    source: "torch 2.10.0 wheel:torch/distributed/distributed_c10d.py"
  - id: libuv-not-built
    match: ["use_libuv was requested but PyTorch was {build|built} without libuv support"]
    role: ordinary
    text: this build of PyTorch lacks libuv, which its store uses by default
    fix: Set the environment variable USE_LIBUV=0, or add ?use_libuv=False to init_method.
    source: "torch 2.10.0 wheel:torch/lib/libtorch_cpu.so"
  - id: launcher-local-rank
    match: ["unrecognized arguments: --local-rank"]
    cause: framework-mismatch
    text: From PyTorch 2.0 the launcher passes --local-rank, and the program takes only the older --local_rank.
    fix: Make the program take both, with parser.add_argument("--local-rank", "--local_rank", type=int).
    source:
      - "torch 2.10.0 wheel:torch/distributed/launch.py"
      - "https://github.com/mingliangzhang2018/PGPS/issues/6"
      - "https://github.com/sail-sg/metaformer/issues/12"
  - id: launcher-absent
    match: ["environment variable {RANK|WORLD_SIZE|MASTER_ADDR|MASTER_PORT} expected, but not set"]
    role: ordinary
    text: a distributed program was started without its launcher
    fix: Start it with "torchrun --nproc_per_node=1" in place of "python", or with the number of GPUs.
    source: "torch 2.10.0 wheel:torch/distributed/rendezvous.py"
  - id: nccl-duplicate-gpu
    match: ["Duplicate GPU detected : rank"]
    role: ordinary
    text: two processes were put on one GPU
    fix: Lower --nproc_per_node to the number of visible GPUs. If it is no higher, call torch.cuda.set_device(local_rank) before the first collective.
    source:
      - "https://github.com/facebookresearch/ViewDiff/issues/24"
      - "https://github.com/csguoh/MambaIR/issues/39"
  - id: gpu-number-too-high
    match: ["Attempting to deserialize object on CUDA device {:version} but torch.cuda.device_count() is"]
    role: ordinary
    text: the checkpoint was saved on a GPU whose number this machine lacks
    fix: Pass map_location="cuda:0" or map_location="cpu" to torch.load.
    source: "torch 2.10.0 wheel:torch/serialization.py"
  - id: gpus-hidden-late
    match: ["device >= 0 && device < num_gpus INTERNAL ASSERT FAILED"]
    role: ordinary
    text: PyTorch counted more GPUs than CUDA shows it, as when CUDA_VISIBLE_DEVICES changes after the import
    fix: Set CUDA_VISIBLE_DEVICES in the shell, or before the first import of torch.
    source: "torch 2.10.0 wheel:torch/lib/libtorch_cuda.so"
  - id: nccl-host-memory
    match: ["shm.cc:{:version} NCCL WARN Cuda failure 217"]
    role: ordinary
    text: the driver refused NCCL's host memory on GPUs without peer access
    fix: export NCCL_CUMEM_HOST_ENABLE=0, or upgrade the driver.
    source: "vllm-project/vllm:docs/usage/troubleshooting.md"
  - id: peer-access
    match: ["peer access is not supported between these two devices", "4000 series doesn't support faster communication broadband"]
    role: ordinary
    text: these GPUs cannot reach each other's memory
    fix: export NCCL_P2P_DISABLE=1 NCCL_IB_DISABLE=1. For vLLM or SGLang, also pass --disable-custom-all-reduce.
    source:
      - "https://github.com/ray-project/ray_lightning/issues/24"
      - "https://github.com/sgl-project/sglang/issues/1509"
      - "accelerate 1.15.0 wheel:accelerate/state.py"
  - id: nccl-nvls
    match: ["Failed to bind NVLink SHARP (NVLS) Multicast memory"]
    role: ordinary
    text: the NVSwitch fabric refused NCCL's multicast memory
    fix: export NCCL_NVLS_ENABLE=0
    source: "NVIDIA/nccl:src/transport/nvls.cc"
  - id: nccl-locked-memory
    match: ["NCCL WARN Call to {ibv_reg_mr|ibv_create_qp} failed"]
    role: ordinary
    text: InfiniBand could not lock memory for NCCL
    fix: Run "ulimit -l unlimited", or start the container with --ulimit memlock=-1. On one machine, export NCCL_IB_DISABLE=1.
    source: "NVIDIA/nccl:docs/userguide/source/troubleshooting/networking_troubleshooting.rst"
  - id: nccl-shared-memory
    match: ["failed to extend /dev/shm/nccl"]
    role: ordinary
    text: /dev/shm is too small for NCCL, as it is by default in a container
    fix: Start the container with --ipc=host or --shm-size=8g.
    source: "NVIDIA/nccl:docs/userguide/source/troubleshooting/runtime_and_mpi_issues.rst"
  - id: nccl-system-error
    match: ["NCCL {error|failure} ...unhandled system error", "ncclSystemError: System call"]
    one_line: true
    role: hint
    cause: library-path
    text: >-
      The system refused NCCL something, which need not be a matter of versions. In a container /dev/shm is most often too small;
      otherwise NCCL chose a network interface or InfiniBand device that does not work.
    fix: >-
      In a container, start it with --ipc=host --ulimit memlock=-1. Otherwise export NCCL_IB_DISABLE=1, and set NCCL_SOCKET_IFNAME to
      the interface that joins the machines. NCCL_DEBUG=WARN prints the call that failed.
    source:
      - "https://github.com/NVIDIA/nccl/issues/473"
      - "vllm-project/vllm:docs/usage/troubleshooting.md"
  - id: network-interface
    match: ["Bootstrap : no socket interface found", "Unable to find address for: {}", "unsupported gloo device"]
    role: ordinary
    text: NCCL or Gloo has no network interface that it can use
    fix: Set NCCL_SOCKET_IFNAME and GLOO_SOCKET_IFNAME to an interface that "ip addr" lists; on one machine, to lo.
    source:
      - "NVIDIA/nccl:src/bootstrap.cc"
      - "torch 2.10.0 wheel:torch/lib/libtorch_cpu.so"
  - id: cuda-after-fork
    match: ["Cannot re-initialize CUDA in forked subprocess", "CUDA initialized before forking"]
    role: ordinary
    text: the process forked after it had started CUDA
    fix: Call multiprocessing.set_start_method("spawn") first, or use num_workers=0. For vLLM, export VLLM_WORKER_MULTIPROC_METHOD=spawn.
    source:
      - "torch 2.10.0 wheel:torch/cuda/__init__.py"
      - "numba 0.60.0 wheel:numba/cuda/cudadrv/driver.py"
  - id: main-unguarded
    match: ["current process has finished its bootstrapping phase"]
    role: ordinary
    text: a new process ran the program's top level again
    fix: Put the program's top level under 'if __name__ == "__main__":'.
    source: "vllm-project/vllm:docs/usage/troubleshooting.md"
  - id: descriptors-used-up
    match: ["received 0 items of ancdata", "Too many open files. Communication with the workers"]
    role: ordinary
    text: the workers that load data ran out of file descriptors
    fix: Run "ulimit -n 65535", or call torch.multiprocessing.set_sharing_strategy("file_system").
    source: "torch 2.10.0 wheel:torch/utils/data/dataloader.py"

  - id: mpi-start
    match: ["An error occurred in MPI_Init_thread *** on a NULL communicator"]
    role: hint
    cause: dependency-mismatch
    conda: [mpi4py, openmpi]
    text: MPI did not start. Either mpi4py was built for another MPI than it loads, or that MPI does not work with this machine's Slurm.
    fix: Start the program with "mpirun -n 1".
    source: "https://github.com/NVIDIA/TensorRT-LLM/issues/2286"
  - id: deepspeed-ops-stale
    match: ["version mismatch! DeepSpeed ops were compiled and installed with a different version"]
    cause: framework-mismatch
    realign: deepspeed
    text: DeepSpeed's ops were compiled for another PyTorch or CUDA than the installed one.
    fix: Install the PyTorch that the message names.
    source: "deepspeedai/DeepSpeed:op_builder/builder.py"
  - id: deepspeed-aio
    match: ["Unable to JIT load the async_io op due to it not being compatible"]
    cause: library-path
    run: apt-get install -y libaio-dev
    text: DeepSpeed's op for offloading to disk needs libaio and its headers.
    fix: Turn off the offloading to NVMe.
    source: "deepspeedai/DeepSpeed:op_builder/builder.py and op_builder/async_io.py"
  - id: deepspeed-aio-optional
    match: ["async_io requires the dev libaio .so object and headers"]
    role: noise
    text: DeepSpeed needs libaio only to offload to disk
    source: "deepspeedai/DeepSpeed:op_builder/async_io.py"
  - id: deepspeed-cpu-adam
    match: ["DeepSpeedCPUAdam object has no attribute ds_opt_adam"]
    role: symptom
    cause: cuda-mismatch
    run: conda install -c conda-forge cuda-toolkit cuda-version="$(python -c 'import torch; print(torch.version.cuda)')" && export CUDA_HOME="$CONDA_PREFIX"
    text: DeepSpeed could not build its CPU Adam. Most often the CUDA toolkit is missing or is not PyTorch's; an earlier error says.
    fix: Run "DS_BUILD_CPU_ADAM=1 python -m pip install --force-reinstall --no-deps --no-build-isolation --no-cache-dir deepspeed", which shows the build's error.
    source:
      - "https://github.com/deepspeedai/DeepSpeed/issues/5723"
      - "https://github.com/deepspeedai/DeepSpeed/issues/5677"
  - id: deepspeed-pdsh
    match: ["launcher pdsh not installed"]
    role: ordinary
    text: DeepSpeed starts other machines through pdsh, which is not on PATH
    fix: apt-get install -y pdsh
    source: "deepspeedai/DeepSpeed:deepspeed/launcher/runner.py"
