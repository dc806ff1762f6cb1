# Containers that cannot be given the GPU, or threads. These come before the general words in driver.yaml.
messages:
  - id: wsl-no-adapter
    match: ["WSL environment detected but no adapters were found"]
    cause: driver-missing
    text: WSL offers the container no NVIDIA GPU. Either it is WSL 1, or Windows has no such card or no driver for it.
    fix: >-
      If nvidia-smi works in Windows, run "wsl --update" and "wsl --set-version DISTRO 2". If it does not, install NVIDIA's driver in Windows;
      without such a card, start the container without --gpus.
    source:
      - "https://github.com/AbdBarho/stable-diffusion-webui-docker/issues/117"
      - "https://github.com/NVIDIA/nvidia-docker/issues/1786"
  - id: image-holds-driver
    match: ["nvidia-container-cli: mount error: file creation failed: ... file exists"]
    cause: driver-missing
    text: The image holds files of the NVIDIA driver, so the host's cannot be mounted in their place.
    fix: >-
      Remove them in the Dockerfile with "RUN rm -f /usr/lib/x86_64-linux-gnu/libnvidia-*.so* /usr/lib/x86_64-linux-gnu/libcuda.so* /usr/bin/nvidia-smi",
      and build the image again.
    source:
      - "https://github.com/NVIDIA/nvidia-docker/issues/825"
      - "https://github.com/NVIDIA/nvidia-container-toolkit/issues/289"
  - id: rootless-cgroups
    match: ["failed to add device rules: unable to find any existing device filters"]
    cause: driver-missing
    run: nvidia-ctk config --set nvidia-container-cli.no-cgroups --in-place
    text: NVIDIA's runtime may not change the container's cgroup, as under rootless Docker or inside LXC.
    fix: Set no-cgroups = true in /etc/nvidia-container-runtime/config.toml.
    source:
      - "https://github.com/NVIDIA/nvidia-container-toolkit/issues/139"
      - "https://github.com/NVIDIA/nvidia-container-toolkit/issues/678"
      - "NVIDIA/cloud-native-docs:container-toolkit/install-guide.md"
  - id: cdi-specification
    match: ["unresolvable CDI devices nvidia.com/gpu", "failed to stat CDI host device"]
    cause: driver-missing
    run: nvidia-ctk cdi generate --output=/etc/cdi/nvidia.yaml
    text: The container engine has no CDI description of the GPUs, or one that is out of date.
    fix: If there is no nvidia-ctk, install the NVIDIA Container Toolkit first.
    source:
      - "https://github.com/NVIDIA/nvidia-container-toolkit/issues/434"
      - "https://github.com/NVIDIA/nvidia-container-toolkit/issues/885"
  - id: container-lost-gpu
    match: ["Failed to initialize NVML: Unknown Error"]
    cause: driver-missing
    text: The process may not open the GPU's devices. A container loses them when systemd reloads or its limits are updated.
    fix: >-
      Start the container again. To keep the devices, add "exec-opts": ["native.cgroupdriver=cgroupfs"] to /etc/docker/daemon.json, and
      set no-cgroups = false in /etc/nvidia-container-runtime/config.toml unless Docker is rootless; then restart Docker.
    source: "NVIDIA/cloud-native-docs:container-toolkit/troubleshooting.md"
  - id: container-selinux
    match: ["Failed to initialize NVML: Insufficient Permissions"]
    cause: driver-missing
    text: The process may not open the GPU's devices. In a container, SELinux most often forbids it.
    fix: >-
      Start the container with --security-opt=label=disable, which turns SELinux's separation off for it.
      On a host, add the user to the group that owns /dev/nvidia0.
    source: "NVIDIA/cloud-native-docs:container-toolkit/troubleshooting.md"
  - id: threads-forbidden
    match: ["pthread_create failed for thread {:version} of {:version}: Operation not permitted"]
    role: ordinary
    text: the container may not start threads, as happens when Docker is older than the image's glibc
    fix: Upgrade Docker on the host. Until then, --security-opt seccomp=unconfined starts the container without its filter of system calls.
    source:
      - "https://github.com/OpenBMB/XAgent/issues/266"
      - "https://github.com/moby/moby/issues/42680"
