# What pip, setuptools, conda, git and apt refuse before anything is compiled.
messages:
  - id: wheel-command-absent
    match: ["invalid command bdist_wheel"]
    role: symptom
    not_before: install-succeeded # an old pip then runs "setup.py install"
    cause: dependency-mismatch
    topic: wheel
    install: [wheel]
    text: This setuptools makes wheels only with the package wheel, which is not installed.
    fix: Upgrade setuptools.
    source: "setuptools 69.5.1, run"
  - id: install-succeeded
    match: ["Successfully installed {first:path}"]
    role: fact
  - id: setuptools-2to3
    match: ["use_2to3 is invalid"]
    cause: dependency-mismatch
    topic: setuptools
    if: add --no-build-isolation to your install command
    install: ["setuptools<58", wheel]
    text: The package's setup.py asks for use_2to3, which setuptools 58 removed.
    fix: Use a newer release of the package.
    source: "setuptools 57, 58.0.4 and 84.2.1, run"
  - id: pyyaml-under-cython-3
    match: ["AttributeError: cython_sources", "object has no attribute cython_sources"]
    cause: dependency-mismatch
    topic: cython
    install: ["cython<3", setuptools, wheel]
    run: python -m pip install --no-build-isolation 'pyyaml==5.4.1'
    text: An old PyYAML is built from its source, and its setup.py does not work with Cython 3.
    fix: Loosen the pin on PyYAML, so that pip takes a release with a wheel.
    source: "pyyaml 5.4.1 with Cython 0.29 and 3.3, run"
  - id: setuptools-version-form
    match: ["InvalidVersion: Invalid version"]
    needs: [setuptools-frame]
    role: symptom
    cause: dependency-mismatch
    topic: setuptools
    install: ["setuptools<66"]
    text: The project, or a package that is installed, has a version number of a form that this setuptools refuses.
    fix: If a build printed this, also pass --no-build-isolation when you install again.
    source: "setuptools 65 and 84.2.1, run"
  - id: setuptools-frame
    match: ["{setuptools/|pkg_resources|setuptools.extern}", "{setup.py egg_info|Getting requirements to build}"]
    role: fact
  - id: setuptools-develop
    match: ["-m, pip, install, -e, ., --use-pep517...returned non-zero"]
    one_line: true
    role: symptom
    cause: dependency-mismatch
    topic: isolation
    run: python -m pip install --no-build-isolation -e .
    or: [{install: ["setuptools<80"]}]
    text: This setuptools hands "setup.py develop" to pip, which builds in isolation, without the packages that you have installed.
    fix: If it still fails, the error above this one is the cause.
    source: "setuptools 79.0.1 and 84.2.1, run"
  - id: setuptools-editable
    match: ["is missing the build_editable hook"]
    cause: dependency-mismatch
    topic: setuptools
    install: [--upgrade, pip, "setuptools>=64"]
    text: The build backend cannot make an editable install from pyproject.toml. setuptools can from 64.
    fix: If pyproject.toml pins an older setuptools, raise that pin, or install without -e.
    source: "pip 26.3.1 with setuptools 63 and 64.0.3, run"
  - id: setuptools-license
    match: ["project.license must be valid exactly by one definition", "invalid pyproject.toml config: project.license"]
    cause: dependency-mismatch
    topic: setuptools
    if: if Python is 3.9 or later
    install: [--upgrade, setuptools, packaging]
    text: pyproject.toml gives its licence as a string, which this setuptools is too old to read.
    fix: 'In pyproject.toml, write license = "NAME" as a table with the key text.'
    source: "setuptools 69.5.1 and 84.2.1, run"
  - id: setuptools-of-debian
    match: ["AttributeError: install_layout"]
    cause: dependency-mismatch
    topic: setuptools
    install: [--upgrade, setuptools]
    text: Debian's patched setuptools runs with a distutils that lacks its patches.
    fix: Install in a new virtual environment.
    source: "https://github.com/P0cL4bs/wifipumpkin3/issues/250"
  - id: flat-layout
    match: ["Multiple top-level {packages|modules} discovered in a flat-layout"]
    role: ordinary
    text: the project does not list its packages, and setuptools will not choose among its folders
    fix: In setup.py, add packages=setuptools.find_packages() to setup(), or packages=[] if it only builds extensions. In pyproject.toml, add the table [tool.setuptools.packages.find].
    source: "setuptools 84.2.1, run"
  - id: scm-version
    match: ["setuptools-scm was unable to detect version"]
    role: ordinary
    text: the project takes its version from git, and this copy has no .git folder
    fix: export SETUPTOOLS_SCM_PRETEND_VERSION=0.0.1, or the real version, and install again. A git clone needs no such setting.
    source: "setuptools 84.2.1 with setuptools-scm, run"
  - id: in-place-folder
    match: ["error: could not create {file:path}: No such file or directory"]
    needs: [extension-copied]
    role: ordinary
    text: the extension was built, but the folder to copy it into does not exist below the current one
    fix: mkdir -p "$(dirname {file|quote})", and build again. If the project has that folder elsewhere, run "python -m pip install -e ." at its top.
    source: "setuptools 84.2.1, run"
  - id: extension-copied
    match: [".so: No such file or directory"]
    role: fact

  - id: pip-name-spelling
    match: ["has inconsistent Name: expected {typing-extensions|jinja2|markupsafe}, but metadata has"]
    not_before: install-succeeded
    cause: dependency-mismatch
    topic: conflict
    install: [--upgrade, pip]
    text: This pip discards a wheel whose name is spelled otherwise in its metadata, as happens with PyTorch's index.
    fix: Install that package first, from the default index.
    source: "https://github.com/lllyasviel/FramePack/issues/144"
  - id: pip-build-options
    match: ["no such option: {option=--install-option|--global-option}"]
    cause: dependency-mismatch
    topic: pip
    text: The command passes {option}, which this pip no longer has.
    fix: In the package's source, run "python setup.py install" with the options that {option} was to pass.
    source: "pip 26.3.1, run"
  - id: pip-resolver-option
    match: ["invalid choice: 2020-resolver"]
    cause: dependency-mismatch
    topic: pip
    text: The command asks for a resolver that this pip uses anyway, by an option that it no longer takes.
    fix: Take --use-feature=2020-resolver out of the command.
    source: "pip 26.3.1, run"
  - id: externally-managed
    match: ["error: externally-managed-environment", "This environment is externally managed"]
    role: ordinary
    text: the system does not let pip install into its own Python
    fix: python3 -m venv .venv && . .venv/bin/activate, and install again.
    source: "pip 26.3.1 wheel:pip/_internal/exceptions.py"
  - id: not-uninstallable
    match:
      - "Cannot uninstall {name}. It is a distutils installed project"
      - "Cannot uninstall {name} {:version}...{It is a distutils installed project|RECORD file not found|no RECORD file was found}"
      - "no RECORD file was found for {name}"
    role: ordinary
    text: pip cannot replace a package that was installed without a list of its files, as the system's are
    fix: python -m pip install --ignore-installed {name|quote}, and install again.
    source:
      - "pip 26.3.1 wheel:pip/_internal/exceptions.py"
      - "https://github.com/jekhokie/raspberry-noaa-v2/issues/328"
  - id: frozen-in-conda
    match: ["Could not install packages due to an {OSError|EnvironmentError}: [Errno 2] No such file or directory: ...{/croot/|/conda-bld/|/feedstock_root/|/tmp/build/}"]
    one_line: true
    role: ordinary
    text: the requirements were frozen in a conda environment, and name folders of the machines that built its packages
    fix: "sed 's/ @ file:.*//' requirements.txt > portable.txt && python -m pip install -r portable.txt"
    source: "pip 26.3.1, run"
  - id: conda-list-given-to-pip
    match: ["= is not a valid operator. Did you mean =="]
    role: ordinary
    text: a requirement has one equals sign, as conda writes them
    fix: If conda wrote the file, run "conda create -n project --file requirements.txt". Otherwise write == there.
    source: "pip 26.3.1, run"
  - id: hashes-differ
    match: ["THESE PACKAGES DO NOT MATCH THE HASHES"]
    role: ordinary
    text: a download is not the file that was expected; most often it was cut short
    fix: Install again with --no-cache-dir. If the same hash comes again, the file has changed; find out why before you trust it.
    source: "pip 26.3.1, run"
  - id: not-a-project
    match: ["Neither setup.py nor pyproject.toml found", "does not appear to be a Python project"]
    role: ordinary
    text: pip was given a folder that holds no project, such as a submodule that was not cloned
    fix: If the folder is empty, run "git submodule update --init --recursive". Otherwise give pip the folder that holds setup.py or pyproject.toml.
    source: "pip 26.3.1, run"
  - id: wheel-across-devices
    match: ["Invalid cross-device link: {:path}.whl"]
    role: ordinary
    text: the package's setup.py renames a wheel into pip's cache, which is on another file system
    fix: Install again with --no-cache-dir.
    source: "https://github.com/Dao-AILab/flash-attention/issues/598"
  - id: urllib3-openssl
    match: ["ImportError: urllib3 {v2|v2.0} only supports OpenSSL"]
    cause: dependency-mismatch
    topic: urllib3
    install: ["urllib3<2"]
    text: urllib3 2 needs OpenSSL 1.1.1, and this Python was built with an older one.
    fix: Use a Python that was built with a newer OpenSSL.
    source: "https://github.com/ML-GSAI/EGSDE/issues/12"
  - id: python-built-without
    match: ["No module named {name=_bz2|_lzma|_ctypes|_sqlite3|_ssl}"]
    not_after: [Warning]
    cause: library-path
    text: This Python was compiled without {name}, because the headers of that library were not installed.
    fix: Run "apt-get install -y libbz2-dev liblzma-dev libffi-dev libsqlite3-dev libssl-dev", then build this Python again, as with "pyenv install". The Pythons of conda and uv need no build.
    source:
      - "https://github.com/python/cpython/issues/116224"
      - "https://github.com/srbhr/Resume-Matcher/issues/115"

  - id: conda-build-pins
    match: ["{ResolvePackageNotFound|not available from current channels}: - {}=={:version}={}"]
    cause: dependency-mismatch
    topic: conflict
    run: sed -E 's/^( *- [^ =]+=[^=]+)=.*/\1/' environment.yml > portable.yml && conda env create -f portable.yml
    text: The environment file pins exact builds, which the channels no longer have or which are for another platform.
    fix: Take the packages that are still not found out of the file, or move them to its pip section.
    source:
      - "https://github.com/ContinuumIO/anaconda-issues/issues/9480"
      - "https://github.com/anthbapt/MOSAIK/issues/14"
  - id: conda-not-in-channels
    match: ["{ResolvePackageNotFound|not available from current channels}: - {name}", "{ResolvePackageNotFound|PackagesNotFoundError}"]
    role: symptom
    cause: dependency-mismatch
    topic: conflict
    text: conda's channels do not have a package[[ ({name})]] in that version for this platform.
    fix: Add -c conda-forge to the command, or conda-forge to the file's channels. Install what is still not found with pip, or without its version.
    source:
      - "https://github.com/pytorch/pytorch/issues/58681"
      - "https://github.com/pydata/xarray/issues/3549"

  - id: git-protocol
    match: ["unauthenticated git protocol on port 9418 is no longer supported", "git clone ...git://github.com/...{did not run successfully|Check the logs}"]
    one_line: true
    role: ordinary
    text: GitHub no longer serves addresses that start with git://
    fix: git config --global url.https://github.com/.insteadOf git://github.com/
    source: "https://github.com/pyroscope/pyrocore/issues/116"
  - id: git-without-key
    match: ["git@github.com: Permission denied (publickey)"]
    role: ordinary
    text: a repository is cloned over SSH, and GitHub knows no key of this machine
    fix: "For a public repository, clone its https:// address. For submodules, run: git -c url.https://github.com/.insteadOf=git@github.com: submodule update --init --recursive"
    source: "https://github.com/j-alex-hanson/gaussian-splatting-pup/issues/6"
  - id: apt-mesa-renamed
    match: ["Package libgl1-mesa-glx {has no installation candidate|is not available}"]
    cause: base-image
    text: This release of Debian or Ubuntu no longer has libgl1-mesa-glx. An image tag that names no release moves to the newest.
    fix: Replace libgl1-mesa-glx by libgl1 in the Dockerfile or the command.
    source: "https://github.com/CatchTheTornado/text-extract-api/issues/126"
