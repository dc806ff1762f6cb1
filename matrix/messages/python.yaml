# The interpreter, and installers.
messages:
  - id: no-distribution
    match:
      - "Could not find a version that satisfies the requirement {requirement:text} (from versions: {offered:text}"
      - "No matching distribution found for {requirement:text}"
    reason: no-distribution
    source:
      - "tensorflow/docs:site/en/install/errors.md"
      - "https://github.com/NVIDIA/TensorRT/issues/2933"
  - id: other-python-versions
    match: ["Ignored the following versions that require a different python version: {ignored:text}"]
    role: fact
  - id: unsupported-wheel
    match: ["{wheel:path} is not a supported wheel on this platform"]
    reason: wheel-tag
    source: "pip 26.3.1 wheel:pip/_internal/resolution/legacy/resolver.py"
  - id: requires-python
    match:
      - "Package {name} requires a different Python: {python:version} not in {range:text}"
    cause: python-mismatch
    python: "{range|nearest-python}"
    text: "{name} does not support Python {python}; it requires {range}."
    fix: Make the environment with a Python in that range, or ask for a release of {name} that supports {python}.
    source: "pip 26.3.1 wheel:pip/_internal/cli/req_command.py"
  - id: link-requires-python
    match: ["Link requires a different Python ({python:version} not in: {range:text}): "]
    needs: [no-distribution]
    role: symptom
    follows: [python-mismatch]
    cause: python-mismatch
    python: "{range|nearest-python}"
    text: pip passed over a release that requires Python {range}, and this is {python}.
    fix: Make the environment with a Python in that range.
    source: "https://github.com/idiap/coqui-ai-TTS/issues/299"
  - id: installer-python
    match:
      - "requires Python ... but the running Python is"
      - "current Python version (...) does not satisfy Python"
      - "no wheels with a matching Python {ABI|version|implementation} tag"
      - "only has wheels with the following Python"
      - "incompatible with the existing python installation in your environment"
      - "Cannot install on Python version"
    cause: python-mismatch
    text: A package has no release for this Python[[ ({python})]].
    fix: Make the environment with a Python that the message names; "{envsolve}" with your packages finds one that suits them all.
    source:
      - "uv 0.13.15 wheel:uv-0.13.15.data/scripts/uv"
      - "numba/numba:setup.py"
  - id: extension-python
    match: ["module was compiled for {Python|version} {built:version}, {but|while} the interpreter"]
    cause: python-mismatch
    text: The extension was compiled for Python {built}, and another Python imports it.
    fix: Delete its build folder and rebuild it with the Python that runs it, or run it with Python {built}.
    source:
      - "https://github.com/argman/EAST/issues/375"
      - "https://github.com/llnl/spheral/issues/221"
      - "jaxlib 0.4.30 wheel:jaxlib/mlir/_mlir_libs/_chlo.so"
  - id: extension-init
    match: ["dynamic module does not define {module export|init} function", "bad magic number in"]
    cause: python-mismatch
    text: The module was compiled for another Python, or its file was renamed.
    fix: Delete its build folder and rebuild it with the Python that runs it.
    source:
      - "https://github.com/gnudatalanguage/gdl/issues/1231"
      - "Python 3.11, libpython"
      - "Python 2.7, libpython"
  - id: annotation-too-new
    match:
      - "TypeError: {type|ABCMeta} object is not subscriptable"
      - "unsupported operand type(s) for |: {type|types.GenericAlias|_GenericAlias|ABCMeta} and"
      - "future feature annotations is not defined"
    cause: python-mismatch
    python: "3.10"
    text: The code uses type annotations that this Python[[ ({python})]] is too old to evaluate.
    fix: Use a newer Python, or an older release of the package that the traceback ends in.
    source: "Python 3.11, libpython"
  - id: python-too-new
    match:
      - "mutable default ... is not allowed: use default_factory"
      - "longintrepr.h: No such file"
    cause: python-mismatch
    python: "3.10"
    text: The package was written for Python 3.10 or older[[, and this is {python}]].
    fix: Use a newer release of the package.
    source: "Python 3.10 and 3.11, dataclasses.py and include/"
  - id: python-internals
    match:
      - "{PyThreadState|PyLongObject|PyTypeObject} ... has no member named"
      - "an integer is required (got type bytes)"
    cause: python-mismatch
    text: The package was written for an older Python than this one[[ ({python})]].
    fix: Use a newer release of the package, or the Python that it was released for.
    source: "Python 3.11, dataclasses.py"
  - id: collections-aliases
    match:
      - "module collections has no attribute {name=Mapping|MutableMapping|Sequence|MutableSequence|Iterable|Callable|MutableSet|Hashable|Container|Iterator}"
      - "cannot import name {name=Mapping|MutableMapping|Sequence|MutableSequence|Iterable|Callable|MutableSet|Hashable|Container|Iterator} from collections"
    cause: python-mismatch
    python: "3.9"
    text: "[[{caller}]][[!caller The code]] uses collections.{name}, which from Python 3.10 is only in collections.abc."
    fix: Upgrade the package that the traceback ends in, or import the name from collections.abc.
    source: "Python 3.9 and 3.11, collections/__init__.py"
  - id: python-2-source
    match: ["Missing parentheses in call to print"]
    cause: python-mismatch
    run: conda create -y -n py2.7 python=2.7 && conda activate py2.7
    text: The code is written for Python 2.
    fix: Port it to Python 3.
    source: "Python 3.11, libpython"
  - id: unsatisfied-requirement
    match:
      - "{wanter} {requires|has requirement} {required:text}, but you have {package} {installed:version}"
    reason: unmet-requirement
    survives: true
    source: "pip 26.3.1 wheel:pip/_internal/commands/check.py"
  - id: conda-no-driver
    match: ["nothing provides __cuda needed by", "__cuda {=* *|}, which is missing on the system"]
    cause: driver-missing
    text: The conda package needs an NVIDIA driver, and the installer sees none on this machine.
    fix: Install on a machine with a GPU, or set CONDA_OVERRIDE_CUDA to the CUDA version that nvidia-smi prints where the environment will run.
    source:
      - "https://github.com/KosinskiLab/AlphaPulldownSnakemake/issues/28"
      - "https://github.com/deepmodeling/deepmd-kit/issues/1362"
  - id: conda-driver-version
    match: ["nothing provides __cuda >={wanted:version}", "__cuda >={wanted:version}... which is missing on the system"]
    cause: driver-too-old
    text: The conda package needs a driver for CUDA {wanted}. Either this machine's is older, or it has none, as on a login node or in an image build.
    fix: Run nvidia-smi. If it prints an older CUDA, upgrade the driver or take a build for that; if it fails, set CONDA_OVERRIDE_CUDA={wanted}.
    source: "micromamba"
  - id: conda-glibc-version
    match: ["nothing provides __glibc >={wanted:version}", "__glibc >={wanted:version}... which is missing on the system"]
    cause: glibc-too-old
    text: The conda package needs glibc {wanted}, and this system's is older.
    fix: Use an older build of the package, or a newer system or container image.
    source: "micromamba"
  - id: resolver-conflict
    match:
      - because these package versions have conflicting dependencies
      - ResolutionImpossible
      - "No solution found when resolving"
      - "{UnsatisfiableError|Could not solve for environment specs|version solving failed}"
      - "{pkg_resources.VersionConflict|ContextualVersionConflict}"
    reason: conflict
    source:
      - "pip 26.3.1 wheel:pip/_internal/resolution/resolvelib/factory.py"
      - "uv 0.13.15 wheel:uv-0.13.15.data/scripts/uv"
      - "micromamba"
      - "pip 26.3.1 wheel:pip/_internal/metadata/pkg_resources.py"
  - id: conflict-member
    match: ["depends on {required:path}", "The user requested {required:path}"]
    role: fact
