# What loaders and linkers say. loading.yaml has the owners of what they name.
messages:
  - id: symbol-at-load
    match:
      - "{object:path}: undefined symbol: {symbol:path}"
      - "undefined symbol{:|} {symbol:path}"
      - "{Could not load|Cannot load} symbol {symbol:path}"
      - "{object:path}: symbol {symbol:path}{,|} version {} not defined in file"
      - "Symbol not found: {symbol:path}"
    reason: symbol
    source:
      - "glibc 2.36, ld.so"
      - "tensorflow/docs:site/en/guide/create_op.md"
  - id: symbol-at-link
    match:
      - "undefined reference to {symbol|} {symbol:text}"
      - "{ld|lld|mold}: error: undefined symbol: {symbol:text}"
      - "Unresolved extern function {symbol:text}"
    reason: link-symbol
    not_after: [libcufile.so] # DeepSpeed only probes it
    source: "binutils 2.40, ld"
  - id: symbol-cut-off
    match: ["{object:path}: undefined symbol"]
    reason: unnamed-symbol
    source: "glibc 2.36, ld.so"
  - id: conda-hides-system-library
    match: ["/{lib|usr/lib}/x86_64-linux-gnu/{object}: undefined symbol: {symbol}, version LIBFFI_BASE_7.0"]
    cause: dependency-mismatch
    run: export LD_PRELOAD=/usr/lib/x86_64-linux-gnu/libffi.so.7
    text: The system's {object} needs libffi 7, and gets conda's libffi 8 under that name.
    fix: Install libffi=3.3 with conda.
    source: "https://github.com/tonyzhaozh/aloha/issues/3"
  - id: undeclared
    match:
      - "{name:path} {was not declared in this scope|undeclared (first use|has not been declared|does not name a type}"
      - "identifier {name:path} is undefined"
      - "{error: implicit declaration of function|use of undeclared identifier|unknown type name} {name:path}"
      - "too {few|many} arguments to function {:path} {name}("
      - "too {few|many} arguments to function {name}"
    reason: undeclared
    source:
      - "https://github.com/haanjack/mnist-cudnn/issues/6"
      - "https://github.com/BVLC/caffe/issues/6970"
      - "gcc 12.2, cc1plus"
  - id: symbol-version
    match:
      - "{provider:path}: version {needed} not found"
      - "version {needed} not {found|defined in file}"
    reason: symbol-version
    source:
      - "glibc 2.36, ld.so"
      - "https://github.com/bazelbuild/bazel/issues/2017"
  - id: library-not-opened
    match:
      - "Could not {load dynamic library|dlopen library} {library:path}"
      - "Couldn't open CUDA library {library:path}"
      - "Failed to load image Python extension: {library:path}: cannot"
    reason: library
    survives: true
    source:
      - "https://github.com/tensorflow/tensorflow/issues/49167"
      - "tensorflow/docs:site/en/install/errors.md"
      - "torchvision 0.20.1 wheel:torchvision/io/image.py"
  - id: library-not-found
    match:
      - "{library:path}: {cannot open shared object|file too short|invalid ELF header|wrong ELF class}"
      - "{Could not load library|Could not locate|error while loading shared libraries:} {library:path}"
      - "{Unable to load any of|Failed to load library|Unable to load shared library} {library:path}"
      - "Library {library:path} is not found or cannot be loaded"
      - "{WARNING:|ERROR:} No {library:path} found"
      - "warning: {library:path}, needed by ... not found"
      - "{library:path} {not found in the system path|cannot found}"
      - "Unable to load library: {library:path}"
      - "cannot load library {library:path}"
    reason: library
    source:
      - "glibc 2.36, ld.so"
      - "binutils 2.40, ld"
      - "https://github.com/SYSTRAN/faster-whisper/issues/885"
      - "https://github.com/bitsandbytes-foundation/bitsandbytes/issues/62"
      - "https://github.com/NVIDIA/TensorRT/issues/2218"
  - id: torch-file-absent
    match: ["{site|dist}-packages/torch/lib/{file=libtorch_global_deps.so|libtorch_cpu.so|libtorch_cuda.so}: {cannot open shared object|file too short|invalid ELF header}"]
    cause: library-path
    run: python -m pip install --force-reinstall --no-deps --no-cache-dir "$(python -m pip list --format freeze | grep -ioE '^torch==[^+]*')"
    text: PyTorch's own {file} is absent or damaged, as after an install that was cut short, or two installers in one folder.
    fix: Make a new environment, and install PyTorch with one tool.
    source: "torch 2.5.1 wheel:torch/__init__.py"
  - id: library-not-linked
    match:
      - "{cannot find|unable to find library|library not found for} -l{link}"
      - "/ld: {:path} -l{link}"
    reason: library
    one_line: true
    source: "https://github.com/triton-lang/triton/pull/1981"
  - id: dll-not-loaded
    match: ["DLL load failed"]
    role: hint
    cause: library-path
    text: Windows could not load an extension, and does not say why. Either a library that it needs is not on PATH, or it was built for other versions.
    fix: Run "dumpbin /dependents" on the extension's .pyd file, and look for each library with "where".
    source: "https://github.com/nicknochnack/TFODCourse/issues/41"
  - id: ldd-not-found
    match: ["{library:path} => not found"]
    reason: library
    survives: true
    source: "glibc 2.36, ld.so"
  - id: loader-search
    match: ["find library={library:path} [{:version}]; searching"]
    reason: loader-search
    source: "glibc 2.36, ld.so"
