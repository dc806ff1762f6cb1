# Packages whose compiled ops were never built, or are not those that the code expects.
messages:
  - id: package-finds-no-nvcc
    match: ["gsplat: No CUDA toolkit found"]
    cause: library-path
    topic: toolkit
    survives: true
    run: &toolkit conda install -c conda-forge cuda-toolkit cuda-version="$(python -c 'import torch; print(torch.version.cuda)')" && export CUDA_HOME="$CONDA_PREFIX"
    text: &no-nvcc The package compiles its kernels with the CUDA toolkit's nvcc, and cannot find it. PyTorch's wheels bring only the runtime libraries.
    fix: &no-nvcc-fix If a toolkit is installed, export CUDA_HOME=/usr/local/cuda PATH=/usr/local/cuda/bin:$PATH. In Docker, start from a "devel" image.
    source:
      - "gsplat 1.5.3 wheel:gsplat/cuda/_backend.py"
  - id: package-stops-without-nvcc
    match:
      - "NoneType object has no attribute {CameraModelType|project_gaussians_forward}" # gsplat
    cause: library-path
    topic: toolkit
    run: *toolkit
    text: *no-nvcc
    fix: *no-nvcc-fix
    source:
      - "https://github.com/apple/ml-sharp/issues/52"
      - "https://github.com/nerfstudio-project/gsplat/issues/69"
  - id: deformable-attention-absent
    match: ["No module named MultiScaleDeformableAttention"]
    role: ordinary
    text: the project's CUDA op has not been built
    fix: Run "sh make.sh" in the project's folder ops (models/ops in Deformable DETR), with CUDA_HOME set.
    source:
      - "https://github.com/fundamentalvision/Deformable-DETR/issues/22"
      - "https://github.com/IDEA-Research/OpenSeeD/issues/23"
  - id: tinycudann-sees-no-gpu
    match: ["Unknown compute capability. Specify the target compute capabilities in the TCNN_CUDA_ARCHITECTURES"]
    cause: gpu-arch
    text: tiny-cuda-nn's build takes its target from the GPU that PyTorch sees, and it sees none.
    fix: Set TCNN_CUDA_ARCHITECTURES to your card's compute capability without the dot, such as 86, and install again.
    source: "NVlabs/tiny-cuda-nn:bindings/torch/setup.py"
  - id: tinycudann-other-gpu
    match: ["Could not find compatible tinycudann extension for compute capability {target:version}"]
    cause: gpu-arch
    run: >-
      TCNN_CUDA_ARCHITECTURES={target|quote} python -m pip install --force-reinstall --no-deps --no-build-isolation --no-cache-dir
      'git+https://github.com/NVlabs/tiny-cuda-nn/#subdirectory=bindings/torch'
    text: tiny-cuda-nn has no extension that loads for compute capability {target|sm}. It was built for a newer GPU, or for another PyTorch or Python.
    fix: Build it again from your own copy of its source, on this machine.
    source: "NVlabs/tiny-cuda-nn:bindings/torch/tinycudann/modules.py and README.md"
  - id: groundingdino-ops
    match: ["Failed to load custom C++ ops. Running on CPU mode Only"]
    role: symptom
    cause: library-path
    topic: ops
    survives: true
    text: &groundingdino The package's CUDA op was not built, or does not load. GroundingDINO leaves it out when CUDA_HOME is not set during its install.
    fix: &groundingdino-fix >-
      Export CUDA_HOME as the folder of a toolkit of PyTorch's CUDA, such as /usr/local/cuda. Then, in the package's source,
      remove the folder build and run "python -m pip install --no-build-isolation -e ." again.
    source: "IDEA-Research/GroundingDINO:groundingdino/models/GroundingDINO/ms_deform_attn.py and README.md"
  - id: groundingdino-call
    match: ["NameError: name _C is not defined"]
    role: hint
    cause: library-path
    topic: ops
    text: *groundingdino
    fix: *groundingdino-fix
    source: "https://github.com/IDEA-Research/Grounded-Segment-Anything/issues/436"
  - id: sam2-ops
    match: ["cannot import name _C from sam2"]
    cause: library-path
    topic: ops
    role: hint
    text: SAM 2's CUDA extension was not built. Newer releases go on without it, and skip only the filling of small holes.
    fix: In SAM 2's source, with CUDA_HOME set, run "python setup.py build_ext --inplace".
    source: "facebookresearch/sam2:INSTALL.md"
  - id: ops-not-built
    match: ["cannot import name _C from {package=detectron2|maskrcnn_benchmark|pytorch3d|kaolin|groundingdino|fcos_core|adet}"]
    cause: library-path
    topic: ops
    text: The {package} that was imported has no compiled ops for this Python. Either they were not built, or a folder of its source hides the installed package.
    fix: In the source of {package}, run "python -m pip install --no-build-isolation -e .". If it is already installed, run the program from outside that folder.
    source:
      - "https://github.com/facebookresearch/detectron2/issues/157"
      - "https://github.com/facebookresearch/maskrcnn-benchmark/issues/614"
      - "public code that imports _C from each of the other packages"
  - id: vllm-ops-absent
    match: ["No module named vllm._C", "name vllm_ops is not defined", "_OpNamespace _C object has no attribute {rms_norm|silu_and_mul|rotary_embedding}"]
    role: symptom
    cause: library-path
    topic: ops
    text: vLLM's compiled ops did not load. Either a folder of its source hides the installed package, or they were built for another PyTorch or device.
    fix: Run the program from a folder that holds no vllm folder. If it has none, install vLLM in a new environment, so that it brings its own PyTorch.
    source:
      - "https://github.com/vllm-project/vllm/issues/4229"
      - "https://github.com/vllm-project/vllm/issues/5454"
      - "vllm 0.11.0 wheel:vllm/_custom_ops.py"
  - id: apex-python-only
    match:
      - "No module named {amp_C|fused_layer_norm_cuda}"
      - "{FusedAdam|FusedLAMB|FusedSGD|FusedAdagrad|FP16_Optimizer} requires cuda extensions"
    not_after: [ImportError was, Warning]
    cause: library-path
    topic: ops
    run: APEX_CPP_EXT=1 APEX_CUDA_EXT=1 python -m pip install --force-reinstall --no-deps --no-build-isolation git+https://github.com/NVIDIA/apex
    text: NVIDIA's apex was installed without its compiled extensions, or not at all.
    fix: In the source of an older apex, run "python setup.py install --cpp_ext --cuda_ext". Either build needs the nvcc of PyTorch's CUDA.
    source:
      - "https://github.com/NVIDIA/apex/issues/1757"
      - "NVIDIA/apex:README.md, apex/normalization/fused_layer_norm.py and apex/optimizers/"
  - id: apex-amp
    match: ["cannot import name amp from apex"]
    role: symptom
    cause: dependency-mismatch
    topic: apex
    text: The apex that was imported has no amp. NVIDIA's has dropped it, and a folder or an unrelated package called apex never had it.
    fix: >-
      If transformers imports it, run "python -m pip uninstall -y apex". If the program needs it, install an older
      release of https://github.com/NVIDIA/apex, and run from outside its folder.
    source:
      - "https://github.com/NVIDIA/apex/issues/1991"
      - "https://github.com/NVIDIA/apex/issues/621"
      - "NVIDIA/apex:apex/__init__.py"
  - id: flash-attn-layer-norm
    match: ["No module named dropout_layer_norm"]
    cause: library-path
    topic: ops
    text: This op of flash-attn is a package of its own, which is not installed with the rest.
    fix: In flash-attention's source, at your release's tag, run "python -m pip install --no-build-isolation ./csrc/layer_norm".
    source: "Dao-AILab/flash-attention:csrc/layer_norm/README.md"
  - id: mamba-ops-absent
    match: ["NameError: name {selective_scan_fn|selective_scan_cuda} is not defined"]
    role: symptom
    cause: dependency-mismatch
    topic: mamba
    realign: mamba-ssm
    text: The code hid a failed import of Mamba's CUDA op. Either mamba-ssm is not installed, or it was built for another PyTorch.
    fix: If mamba-ssm is not installed, run "python -m pip install --no-build-isolation mamba-ssm".
    source:
      - "https://github.com/state-spaces/mamba/issues/241"
      - "https://github.com/MzeroMiko/VMamba/issues/124"
  - id: vmamba-ops-absent
    match: ["NameError: name selective_scan_cuda_core is not defined"]
    cause: library-path
    topic: ops
    text: The code hid a failed import of VMamba's own CUDA op, which is not part of mamba-ssm.
    fix: In the project's folder kernels/selective_scan, run "python -m pip install --no-build-isolation .".
    source: "https://github.com/EnzeZhu2001/UNetMamba/issues/6"
  - id: causal-conv1d-other-release
    match: ["causal_conv1d_fwd(): incompatible function arguments"]
    cause: dependency-mismatch
    topic: mamba
    text: Mamba's code calls causal-conv1d's op as another release of it took its arguments.
    fix: >-
      If the message lists arguments up to arg4, run "python -m pip install --no-build-isolation 'causal-conv1d>=1.2,<1.3'".
      If it lists more, the code is the older one, as Vim's is, and needs causal-conv1d 1.1.
    source:
      - "https://github.com/hustvl/Vim/issues/95"
      - "https://github.com/hustvl/Vim/issues/34"
  - id: transformer-engine-empty
    match: ["Found empty transformer-engine meta package installed", "Could not find shared object file for Transformer Engine {torch|core} lib"]
    cause: dependency-mismatch
    topic: transformer-engine
    install: [--no-build-isolation, "transformer-engine[pytorch]"]
    text: Transformer Engine was installed without the extra that brings its libraries for the framework.
    fix: For JAX, the extra is jax. If the program does not need it, uninstall transformer-engine.
    source: "transformer_engine 2.21.0 wheel:transformer_engine/common/__init__.py"
  - id: transformer-engine-parts
    match: ["Transformer Engine package version mismatch"]
    cause: dependency-mismatch
    topic: transformer-engine
    remove: [transformer-engine, transformer-engine-torch, transformer-engine-cu12, transformer-engine-cu13]
    install: [--no-build-isolation, "transformer-engine[pytorch]"]
    text: The packages of Transformer Engine come from different releases.
    fix: Install each at the release that the message gives for transformer-engine.
    source: "transformer_engine 2.21.0 wheel:transformer_engine/common/__init__.py"
  - id: pyg-op-absent
    match: ["ImportError: {} requires {the|} {package=torch-sparse|torch-cluster|torch-scatter|torch-spline-conv}"]
    cause: dependency-mismatch
    topic: pyg
    must: ["{package}"]
    text: PyTorch Geometric needs {package} here. Either it is not installed, or it was built for another PyTorch and did not load.
    fix: Install it from PyG's page of wheels for your PyTorch and CUDA; "{envsolve} --torch VERSION --pkg {package}" gives the command.
    source: "torch_geometric 2.8.1 and 2.5.3 wheels"
  - id: dgl-graphbolt
    match: ["Cannot load Graphbolt C++ library"]
    role: symptom
    cause: framework-mismatch
    text: DGL could not load its Graphbolt library, which is built for one release and CUDA variant of PyTorch.
    fix: Install the DGL that was built for your PyTorch and its CUDA, from DGL's own wheel index.
    source: "dgl 2.1.0 wheel:dgl/graphbolt/__init__.py"
  - id: spconv-1-layers
    match: ["module spconv has no attribute {name=SparseModule|SparseSequential|SparseConvTensor|SubMConv3d|SparseConv3d}"]
    cause: dependency-mismatch
    topic: spconv
    text: The code uses spconv.{name}, as spconv 1 had it.
    fix: Replace "import spconv" by "import spconv.pytorch as spconv".
    source:
      - "https://github.com/Eaphan/GLENet/issues/13"
      - "https://github.com/traveller59/spconv/issues/678"
      - "spconv 2.3.8 wheel:spconv/pytorch/__init__.py"
  - id: spconv-1-voxels
    match: ["cannot import name {name=VoxelGenerator|VoxelGeneratorV2} from spconv.utils"]
    cause: dependency-mismatch
    topic: spconv
    text: The code imports {name}, which only spconv 1 has.
    fix: Build spconv 1.2.1 from its source, or port the code to spconv.utils.Point2VoxelCPU3d.
    source:
      - "https://github.com/Song-Jingyu/PointPainting/issues/34"
      - "https://github.com/traveller59/spconv/issues/452"
  - id: rasterizer-of-another-project
    match:
      - "GaussianRasterizationSettings.__new__() {got an unexpected keyword|missing}"
      - "GaussianRasterizationSettings( TypeError:"
    cause: dependency-mismatch
    topic: rasterizer
    run: git submodule update --init --recursive && python -m pip install --force-reinstall --no-deps --no-build-isolation ./submodules/diff-gaussian-rasterization
    text: The installed diff_gaussian_rasterization is not the one that this code was written for. Its forks and commits all share that name.
    fix: Install the fork that this project's README names, in an environment of its own.
    source:
      - "https://github.com/graphdeco-inria/gaussian-splatting/issues/1032"
      - "https://github.com/wen-yuan-zhang/GS-Pull/issues/7"
  - id: splatting-submodules
    match: ["No module named {name=diff_gaussian_rasterization|simple_knn}"]
    role: ordinary
    text: an op that the project holds as a submodule has not been built
    fix: git submodule update --init --recursive && python -m pip install --no-build-isolation ./submodules/diff-gaussian-rasterization ./submodules/simple-knn
    source:
      - "https://github.com/graphdeco-inria/gaussian-splatting/issues/433"
      - "https://github.com/CVMI-Lab/SC-GS/issues/29"
  - id: stylegan-plugin
    match: ["Setting up PyTorch plugin {}_plugin{:text}Failed!", "No module named {upfirdn2d_plugin|bias_act_plugin}"]
    one_line: true
    role: hint
    cause: library-path
    topic: toolkit
    run: *toolkit
    text: StyleGAN's CUDA op was not compiled. Most often nvcc, ninja or a C++ compiler is missing, or nvcc is not of PyTorch's CUDA.
    fix: Install ninja and a C++ compiler. Then remove ~/.cache/torch_extensions, so that the build runs again and shows its error.
    source:
      - "https://github.com/fenglinglwb/MAT/issues/8"
      - "https://github.com/XingangPan/DragGAN/issues/90"
  - id: torch-source-folder
    match: ["Failed to load PyTorch C extensions"]
    role: symptom
    cause: python-mismatch
    text: The torch that was imported has no compiled core for this Python. Either it was installed for another Python, or it is a folder of PyTorch's source.
    fix: Run the Python for which it was installed, from outside PyTorch's source, and without a PYTHONPATH into another environment.
    source:
      - "torch 2.10.0 wheel:torch/__init__.py"
      - "https://github.com/btx0424/OmniDrones/issues/53"
