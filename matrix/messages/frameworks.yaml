# A package or a program that was made for another release of its framework.
messages:
  - id: jaxlib-numbered-apart
    match: ["but this version of jax requires version {>=|} 0.1.{patch:version}"]
    cause: framework-mismatch
    text: jax[[ {pkg_jax}]] needs jaxlib 0.1.{patch} or later[[, and jaxlib is {pkg_jaxlib}]].
    fix: Upgrade jaxlib, keeping its CUDA variant, or install the older jax that was released with yours.
    source: "https://github.com/Zuricho/ParallelFold/issues/13"
  - id: jaxlib-too-old
    match: ["jaxlib is version {pkg_jaxlib:version}, but this version of jax requires version {>=|} {wanted:version}"]
    cause: framework-mismatch
    must: ["jax=={wanted}"]
    text: jax[[ {pkg_jax}]] needs jaxlib {wanted} or later, and jaxlib is {pkg_jaxlib}.
    fix: Upgrade jaxlib, keeping its CUDA variant, or install the older jax that was released with jaxlib {pkg_jaxlib}.
    source:
      - "https://github.com/Zuricho/ParallelFold/issues/13"
      - "jax-ml/jax:jax/_src/lib/__init__.py"
  - id: jaxlib-too-new
    match: ["jaxlib version {pkg_jaxlib:version} is newer than and incompatible with jax version {pkg_jax:version}"]
    cause: framework-mismatch
    must: ["jax=={pkg_jaxlib|public}"]
    text: jaxlib {pkg_jaxlib} is newer than jax {pkg_jax}.
    fix: Install the jaxlib of jax {pkg_jax}.
    source: "jax-ml/jax:jax/_src/lib/__init__.py"
  - id: jax-plugin
    match:
      - "is installed, but it is not compatible with the installed jaxlib version"
      - "Mismatched PJRT plugin PJRT API version"
      - "Unexpected {PJRT_Client_Create_Args|PJRT_Plugin_Initialize_Args} size"
    cause: framework-mismatch
    about: jax
    solve: true
    text: JAX's CUDA plug-in and jaxlib come from different releases.
    fix: Install jax, jaxlib and the plug-in from one release; "pip list | grep jax" shows which differs.
    source:
      - "jax-ml/jax:jaxlib/plugin_support.py"
      - "jaxlib 0.4.30 wheel:jaxlib/xla_extension.so"
  - id: jax-plugin-start
    match: ["Jax plugin configuration error: Exception when calling"]
    role: symptom
    cause: framework-mismatch
    text: JAX's CUDA plug-in failed to start. Either it is of another release than jaxlib, or it cannot use the CUDA libraries or the driver.
    fix: Run "{envsolve} check", which compares the releases and follows the loader.
    source: "https://github.com/kmheckel/spyx/issues/31"
  - id: library-per-torch-release
    match: ["Cannot find {package} C++ ... library at {object:path}"]
    role: symptom
    cause: framework-mismatch
    text: '{package} ships one library for each PyTorch release that it supports, and has no {object|base}.'
    fix: Install a PyTorch that one of the files in that folder is named after, or a release of {package} made for yours.
    source: "https://github.com/dmlc/dgl/issues/5442"
  - id: torchvision-ops
    match:
      - "operator torchvision::{} does not exist"
      - "No such operator torchvision::{}"
      - "Couldn't load custom C++ ops"
      - "partially initialized module torchvision has no attribute extension"
    cause: framework-mismatch
    about: torch
    solve: true
    realign: torchvision
    with: [torchvision]
    text: torchvision[[ {pkg_torchvision}]] could not load its ops, because it was built for another PyTorch release or variant[[ than {pkg_torch}]].
    fix: Install both together, from one index.
    source:
      - "https://github.com/fudan-generative-vision/hallo/issues/98"
      - "https://github.com/pytorch/vision/issues/1916"
      - "torchvision 0.20.1 wheel:torchvision/extension.py"
  - id: xformers-ops
    match: ["xFormers can't load C++/CUDA extensions"]
    cause: framework-mismatch
    survives: true
    about: torch
    solve: true
    realign: xformers
    with: [xformers]
    text: xFormers was built for another PyTorch release or CUDA variant, so its kernels are off.
    fix: Install the xFormers made for your PyTorch and its CUDA.
    source: "xformers 0.0.28.post3 wheel:xformers/_cpp_lib.py"
  - id: xformers-without-kernels
    match: ["xFormers wasn't build with CUDA support"]
    cause: framework-mismatch
    about: torch
    solve: true
    realign: xformers
    with: [xformers]
    text: xFormers has no CUDA kernels here. It was built for another PyTorch release or CUDA variant, or without CUDA.
    fix: Install the xFormers made for your PyTorch and its CUDA.
    source: "https://github.com/yufu-wang/PromptHMR/issues/4"
  - id: torch-op-absent
    match: ["_OpNamespace {aten|} object has no attribute {name}"]
    role: hint
    cause: framework-mismatch
    text: The code calls the op {name}, which is not registered. Either it is of a newer PyTorch than this one[[ ({pkg_torch})]], or the library that defines it did not load.
    fix: Upgrade PyTorch, or install an older release of the package that the traceback ends in.
    source: "https://github.com/yanqinJiang/Consistent4D/issues/8"
  - id: pyg-library-absent
    match: ["PathFinder().find_spec(...NoneType object has no attribute origin"]
    cause: cuda-mismatch
    run: export FORCE_CUDA=1
    realign: "{culprit}"
    text: An op package lacks the library that it looks for. Most often it was built for the CPU only, and PyTorch sees a GPU.
    fix: Install its build for your PyTorch and CUDA.
    source: "https://github.com/rusty1s/pytorch_sparse/issues/127"
  - id: torchscript-member
    match: ["Tried to access nonexistent attribute or method {name} of type Tensor"]
    role: symptom
    cause: framework-mismatch
    text: Scripted code uses Tensor.{name}, which the installed PyTorch[[ {pkg_torch}]] does not have. Either it was written for another release, or the name is misspelt.
    fix: Install the release of that package that was made for your PyTorch.
    source: "https://github.com/rusty1s/pytorch_sparse/issues/207"
  - id: addons-ops
    match: ["You are currently using TensorFlow {pkg_tensorflow:version} and trying to load a custom op"]
    cause: framework-mismatch
    survives: true
    about: tensorflow
    solve: true
    with: [tensorflow-addons]
    text: The ops of TensorFlow Addons were compiled for another TensorFlow than {pkg_tensorflow}.
    fix: '"{envsolve} --tf {pkg_tensorflow} --pkg tensorflow-addons" names the release that fits.'
    source: "tensorflow_addons 0.23.0 wheel:tensorflow_addons/utils/resource_loader.py"
  - id: addons-range
    match: ["versions of TensorFlow you are currently using is {pkg_tensorflow:version} and is not supported"]
    role: hint
    cause: framework-mismatch
    about: tensorflow
    solve: true
    with: [tensorflow-addons]
    text: This TensorFlow Addons does not support TensorFlow {pkg_tensorflow}.
    fix: '"{envsolve} --tf {pkg_tensorflow} --pkg tensorflow-addons" names the release that fits.'
    source: "tensorflow_addons 0.23.0 wheel:tensorflow_addons/utils/ensure_tf_install.py"
  - id: needs-tensorflow
    match:
      - "requires TensorFlow version >= {wanted:version}; Detected an installation of version {pkg_tensorflow:version}"
      - "Keras requires TensorFlow {wanted:version} or higher"
    cause: framework-mismatch
    must: ["tensorflow>={wanted}"]
    text: The package needs TensorFlow {wanted} or later[[, and {pkg_tensorflow} is installed]].
    fix: Upgrade TensorFlow, or install the older release of the package that was made for it.
    source: "tensorflow_probability 0.24.0 wheel:tensorflow_probability/python/__init__.py"
  - id: transformers-torch-old
    match: ["Disabling PyTorch because PyTorch >= {wanted:version} is required but found {pkg_torch:version}"]
    cause: framework-mismatch
    must: ["torch>={wanted}"]
    text: This transformers needs PyTorch {wanted} or later, and goes on as if there were none.
    fix: Install an older transformers.
    source: "transformers 4.56.2 wheel:transformers/utils/import_utils.py"
  - id: torchcodec-load
    match: ["Could not load libtorchcodec"]
    role: symptom
    cause: library-path
    topic: ffmpeg
    run: apt-get install -y ffmpeg
    text: TorchCodec could not load its library. Either FFmpeg's shared libraries are not installed, or it was built for another PyTorch.
    fix: If they are installed, "{envsolve} --torch VERSION --pkg torchcodec" names the release that fits.
    source: "torchcodec 0.7.0 wheel:torchcodec/_core/ops.py"
  - id: horovod-framework
    match: ["installed when Horovod was built", "Extension horovod.{} has not been built"]
    cause: framework-mismatch
    realign: horovod
    text: Horovod was compiled against another release of the framework, or without it.
    fix: Use the release of the framework that Horovod was compiled against.
    source: "horovod/horovod:horovod/common/util.py"
  - id: mmcv-ops-absent
    match: ["No module named mmcv._ext"]
    cause: framework-mismatch
    about: torch
    solve: true
    with: [mmcv]
    text: This mmcv has no compiled ops. It is the lite package, or no build matched the installed PyTorch and CUDA.
    fix: Install the mmcv build for your PyTorch and CUDA.
    source: "https://github.com/open-mmlab/mmdetection/pull/5408"
  - id: torch-thc
    reason: header
    values: {header: THC/THC.h}
    match: ["THC/THC.h: No such file", "#include <THC/THC.h> ^...compilation terminated"]
    source: "https://github.com/facebookresearch/maskrcnn-benchmark/issues/1340"
  - id: torch-dispatch
    match:
      - "cannot convert const at::{DeprecatedTypeProperties|DeprecatedTypeProperties&} to c10::ScalarType"
      - "no suitable conversion function from const at::{DeprecatedTypeProperties|DeprecatedTypeProperties&} to c10::ScalarType"
    cause: framework-mismatch
    run: grep -rlIZ --exclude-dir=.git --exclude-dir=site-packages --exclude='*.bak' AT_DISPATCH . | xargs -0r sed -i.dispatch.bak '/AT_DISPATCH/,+1 s/\.type()\(,\|$\)/.scalar_type()\1/'
    text: The source passes tensor.type() to AT_DISPATCH, which in this PyTorch takes only tensor.scalar_type().
    fix: '"{envsolve} compile ." builds it without changing a file.'
    source:
      - "https://github.com/skyhehe123/SA-SSD/issues/52"
      - "https://github.com/sjtu-medialab/RwkvCompress/issues/9"
  - id: torch-ffi
    match: ["{torch.utils.ffi|torch/utils/ffi} is deprecated"]
    cause: framework-mismatch
    text: The source uses torch.utils.ffi, which PyTorch 1.0 removed.
    fix: Use a branch or a fork of the op that was ported to PyTorch 1.0, or PyTorch 0.4 from its makers' archive.
    source:
      - "https://github.com/VisionLearningGroup/DA_Detection/issues/1"
      - "https://github.com/xingyizhou/CenterNet/issues/3"
  - id: framework-member
    match:
      - "is not a member of {space=at|c10|torch|tensorflow|tsl|at::cuda|c10::cuda|torch::jit}"
      - "{class|namespace|struct} {space=at|c10|torch|tensorflow|tsl}::... has no member"
      - "namespace {space=at|c10|torch|tensorflow|tsl} has no member"
    role: symptom
    cause: framework-mismatch
    text: 'The source uses a name in {space}:: that the installed framework does not declare, so it was written for another release.'
    fix: Build against the release that the package's documentation names, or use a release of the package made for yours.
    source: "gcc 12.2, cc1plus"
  - id: tf1-program
    match:
      - "module tensorflow has no attribute {name=placeholder|Session|InteractiveSession|contrib|ConfigProto|GPUOptions|get_variable|variable_scope|get_default_graph|reset_default_graph|global_variables_initializer|set_random_seed|GraphDef|gfile|app|flags|logging|log|random_normal|random_uniform|truncated_normal|layers|to_float|assign}"
      - "No module named tensorflow.{name=contrib|examples}"
    cause: framework-mismatch
    must: ["tensorflow<2"]
    text: The code uses tf.{name}, which is TensorFlow 1's API, under TensorFlow[[ {pkg_tensorflow}]][[!pkg_tensorflow  2]].
    fix: Run it under TensorFlow 1 ("{envsolve} --tf 1" gives a stack), or port it; tf.compat.v1 keeps most names, but not contrib.
    source:
      - "https://github.com/tensorflow/tensorflow/issues/28512"
      - "https://github.com/tensorflow/models/issues/7036"
  - id: asserted-version
    match:
      - "--> {:version} assert {module=torch|tf|tensorflow|jax}.__version__"
      - "assert {module=torch|tf|tensorflow|jax}.__version__...AssertionError"
    cause: framework-mismatch
    text: The program checks {module}.__version__, and refuses the installed release.
    fix: Install the release that the assertion names.
    source: "https://github.com/facebookresearch/detectron2/issues/2717"
  - id: torch-legacy-function
    match: ["Legacy autograd function with non-static forward method is deprecated"]
    cause: framework-mismatch
    text: The code defines an autograd function as only older PyTorch releases allowed.
    fix: Use the PyTorch that it was written for, or make forward and backward static and call apply.
    source: "torch 2.5.1 wheel:torch/autograd/function.py"
  - id: torch-weights-only
    match: ["In PyTorch 2.6, we changed the default value of the weights_only argument", "was not an allowed global by default"]
    cause: framework-mismatch
    must: ["torch<2.6"]
    text: The code loads a pickled checkpoint as torch.load did before PyTorch 2.6.
    fix: If you trust the file, pass weights_only=False.
    source: "https://github.com/speechbrain/speechbrain/issues/2856"
  - id: model-from-newer-framework
    match:
      - "Attempted to read a PyTorch file with version"
      - "NodeDef mentions {attr|attribute} ... not in Op"
    role: symptom
    cause: framework-mismatch
    text: The model was saved by a newer release of the framework than the one that reads it.
    fix: Load it with the release that saved it.
    source:
      - "torch 2.5.1 wheel:torch/lib/libtorch_cpu.so"
      - "tensorflow 2.10.1 wheel:tensorflow/libtensorflow_framework.so.2"
  - id: op-library-on-windows
    match: ["NotFoundError: {object:path}.so not found"]
    role: hint
    cause: framework-mismatch
    text: TensorFlow could not load {object|base}.so. If the file is there, it was built for another release; on Windows both give these words.
    fix: Install the release of its package that was made for your TensorFlow; "{envsolve} --tf VERSION --pkg NAME" names it.
    source: "https://github.com/tensorflow/text/issues/567"
  - id: op-not-registered
    match: ["Op type not registered {name}"]
    role: hint
    cause: framework-mismatch
    text: The graph uses the op {name}. Either it comes from a newer TensorFlow, or the package that defines it was not imported.
    fix: Import the package that defines the op before loading the model, or load it with the TensorFlow that saved it.
    source: "tensorflow 2.10.1 wheel:tensorflow/libtensorflow_framework.so.2"
