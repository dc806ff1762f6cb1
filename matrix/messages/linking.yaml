# Linkers and loaders that meet conda's libraries, or miss an old one.
messages:
  - id: conda-sysroot
    match:
      - "ld: cannot find {/lib64/libpthread.so.0|/lib64/libc.so.6|/lib64/libm.so.6|/usr/lib64/libpthread_nonshared.a|/usr/lib64/libc_nonshared.a}"
      - "compiler_compat/ld: cannot find {-lpthread|-lc|-lm}"
    cause: compiler-mismatch
    run: export CC=/usr/bin/gcc CXX=/usr/bin/g++ LDSHARED='/usr/bin/gcc -shared' LDFLAGS="$LDFLAGS -fuse-ld=bfd"
    or: [{conda: [gcc_linux-64, gxx_linux-64]}]
    text: conda's toolchain is mixed with the system's, so the linker looks for the C library where this system does not keep it.
    fix: Build with one toolchain, in a newly activated environment.
    source:
      - "conda-forge's gcc 15.3 with --sysroot=/, run"
      - "https://github.com/cocodataset/cocoapi/issues/94"
  - id: linker-too-old
    match: ["ld: {:path}: {unable to initialize decompress status for section|unknown type [0x13] section .relr.dyn}"]
    under: conda-linker
    cause: compiler-mismatch
    run: export LDFLAGS="$LDFLAGS -fuse-ld=bfd"
    or: [{under: conda-linker, conda: [ld_impl_linux-64]}]
    text: The ld that ran is too old to read this system's files. conda's Python, for one, links with its own.
    fix: Rename the ld that the line names, so that the system's runs.
    source:
      - "https://github.com/ContinuumIO/anaconda-issues/issues/11152"
      - "https://github.com/bigchaindb/bigchaindb/issues/2746"
      - "gcc 12.2 with conda's compiler_compat, run"
  - id: conda-linker
    match: ["compiler_compat"]
    role: fact
  - id: conda-crypt-h
    match: ["fatal error: crypt.h: No such file"]
    cause: library-path
    conda: [libxcrypt]
    run: export CPATH="$CONDA_PREFIX/include:$CPATH"
    text: The compiler finds no crypt.h. conda's compilers keep it in the package libxcrypt.
    fix: Outside conda, install the system's libcrypt-dev.
    source: "conda-forge's gcc 15.3 and libxcrypt 4.4, run"
  - id: not-position-independent
    match: ["can not be used when making a shared object; recompile with -fPIC"]
    role: ordinary
    text: an object or a static library that goes into a shared one was compiled without -fPIC
    fix: Build the file that the line names again from clean, with -fPIC in CFLAGS and CXXFLAGS, "-Xcompiler -fPIC" for nvcc, or -DCMAKE_POSITION_INDEPENDENT_CODE=ON.
    source: "gcc 12.2, run"
  - id: common-symbols
    match: ["(.bss+{}): multiple definition of"]
    role: hint
    cause: compiler-mismatch
    run: export CFLAGS="$CFLAGS -fcommon"
    text: A variable is defined in several files. In C, older compilers merged such definitions, and this one does not.
    fix: Declare it extern in the header, and define it in one file.
    source: "gcc 12.2, run"

  - id: openssl-of-red-hat
    match: ["undefined symbol: EVP_KDF_ctrl, version OPENSSL_1_1_1b"]
    cause: dependency-mismatch
    topic: openssl
    run: export LD_PRELOAD=/usr/lib64/libcrypto.so.1.1
    text: A library of the system needs Red Hat's own libcrypto, and gets another of that name, most often conda's.
    fix: Take the folder of the other libcrypto off LD_LIBRARY_PATH.
    source: "https://github.com/conda/conda/issues/10241"
  - id: old-openssl
    match: ["{library=libssl.so.1.1|libcrypto.so.1.1}: cannot open shared object"]
    not_after: &outlived [Warning, Could not load dynamic library]
    cause: dependency-mismatch
    topic: openssl
    run: conda create -y -p ./old-openssl --no-deps -c conda-forge openssl=1.1.1 && export LD_LIBRARY_PATH="$(echo "$PWD/old-openssl/lib:$LD_LIBRARY_PATH" | sed 's/:$//')"
    text: Something was built for OpenSSL 1.1, and this system has no {library}.
    fix: OpenSSL 1.1 is no longer maintained, so prefer a build of that program for this system.
    source: "conda-forge's openssl 1.1.1w"
  - id: old-libffi
    match: ["libffi.so.6: cannot open shared object"]
    not_after: *outlived
    cause: dependency-mismatch
    topic: libffi
    run: conda create -y -p ./old-libffi --no-deps -c conda-forge libffi=3.2 && export LD_LIBRARY_PATH="$(echo "$PWD/old-libffi/lib:$LD_LIBRARY_PATH" | sed 's/:$//')"
    text: Something, most often Python itself, was built for an older libffi than this system has.
    fix: Build or install that Python again on this system.
    source: "conda-forge's libffi 3.2.1"
  - id: old-gfortran
    match: ["libgfortran.so.{release=3|4}: cannot open shared object"]
    not_after: *outlived
    cause: dependency-mismatch
    topic: libgfortran
    text: Something was built with an older gfortran, whose libgfortran.so.{release} is not installed.
    fix: Run "conda install -c conda-forge libgfortran=3 libgfortran4", or install the system's libgfortran{release}.
    source: "conda-forge's libgfortran 3.0.0 and libgfortran4 7.5.0"
  - id: mkl-renumbered
    match: ["libmkl_{}.so.1: cannot open shared object"]
    not_after: *outlived
    cause: dependency-mismatch
    topic: mkl
    conda: [mkl=2021]
    text: The package was built for MKL 2021, whose libraries end in .so.1. Those of later releases do not.
    fix: Install a newer build of the package.
    source:
      - "https://github.com/bagh2178/UniGoal/issues/31"
      - "https://github.com/faiss-wheels/faiss-wheels/issues/75"
  - id: static-tls-slots
    match: ["cannot load any more object with static TLS"]
    cause: glibc-too-old
    text: This old glibc takes a library with static thread-local data only while few others are loaded.
    fix: Move the import that failed[[ ({caller})]] to the first line of the program, or use a newer system.
    source:
      - "https://github.com/pytorch/pytorch/issues/2575"
      - "https://github.com/Russell91/TensorBox/issues/113"
  - id: preload-ignored
    match: ["from LD_PRELOAD cannot be preloaded"]
    role: noise
    text: LD_PRELOAD names a library that does not load, and programs run without it
    source: "glibc 2.36, ld.so, run"
  - id: deepspeed-probes-cufile
    match: ["libcufile.so: undefined reference to {symbol:text}", "{library:path}, needed by {:path}/libcufile.so, not found"]
    role: noise
    text: DeepSpeed tries to link cuFile, and goes on without it
    source:
      - "https://github.com/deepspeedai/DeepSpeed/issues/6461"
      - "https://github.com/deepspeedai/DeepSpeed/issues/6565"
