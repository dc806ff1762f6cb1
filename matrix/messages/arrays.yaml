# NumPy, and the scientific packages around it.
messages:
  - id: numpy-2
    match:
      - compiled using NumPy 1.x cannot be run in NumPy {pkg_numpy:version}
      - _ARRAY_API not found
      - "numpy.dtype size changed, may indicate binary incompatibility. Expected 96 from C header, got 88"
      - was removed in the NumPy 2.0 release
      - was removed from the ndarray class in NumPy 2.0
    cause: dependency-mismatch
    topic: numpy
    must: ["numpy<2"]
    text: A package was built for NumPy 1, and NumPy[[ {pkg_numpy}]][[!pkg_numpy  2]] is installed.
    fix: Upgrade the package that the traceback ends in.
    source:
      - "numpy 2.1.3 wheel:numpy/core/_multiarray_umath.py"
      - "https://github.com/tensorflow/tensorflow/issues/102743"
      - "numpy 2.1.3 wheel:numpy/__init__.py"
  - id: numpy-aliases
    match: ["module numpy has no attribute {name=object|bool|int|float|complex|str|long|typeDict}"]
    cause: dependency-mismatch
    topic: numpy
    must: ["numpy<1.24"]
    text: The code uses np.{name}, which NumPy 1.24 removed.
    fix: Upgrade the package that the traceback ends in.
    source:
      - "https://github.com/tensorflow/tensorflow/issues/62479"
      - "numpy 1.24.4 wheel:numpy/__init__.py"
  - id: numpy-too-old
    match:
      - "module compiled against {API|ABI} version ... but this version of numpy is"
      - "{ndarray|ufunc|dtype} size changed, may indicate binary incompatibility"
      - "No module named numpy._core"
      - "numpy.{dtype|ufunc|ndarray} has the wrong size, try recompiling"
      - "is not a known BitGenerator module"
      - "{__randomstate_ctor|__generator_ctor}() takes from 0 to 1 positional arguments but 2"
    cause: dependency-mismatch
    topic: numpy
    not_after: [RuntimeWarning]
    install: [--upgrade, numpy]
    text: A package or a pickle was made with another NumPy than the installed one[[ ({pkg_numpy})]], most often a newer one.
    fix: Where the framework does not allow that, rebuild the package against this NumPy with --no-binary and --no-build-isolation.
    source:
      - "numpy 1.24.4 wheel:numpy/core/_multiarray_tests.cpython-311-x86_64-linux-gnu.so"
      - "https://github.com/h5py/h5py/issues/684"
      - "numpy 1.23.5 to 2.0.2 wheels, run on each other's pickles"
  - id: numpy-under-torch
    match: ["RuntimeError: Numpy is not available", "Could not infer dtype of numpy.{float32|float64|int64|int32|uint8}", "expected np.ndarray (got numpy.ndarray)"]
    role: symptom
    cause: dependency-mismatch
    topic: numpy
    must: ["numpy<2"]
    text: PyTorch cannot use the installed NumPy[[ ({pkg_numpy})]]. Most often it was built for NumPy 1, and NumPy 2 is installed.
    fix: If NumPy is already older, run "{envsolve} check", which knows the NumPy that each framework takes.
    source:
      - "https://github.com/ai2cm/ace/issues/378"
      - "https://github.com/huggingface/diffusers/issues/9069"
  - id: numpy-import
    match: ["numpy.{core|_core}.{multiarray|umath|_multiarray_umath} failed to import"]
    role: symptom
    cause: dependency-mismatch
    topic: numpy
    text: A compiled package could not use the installed NumPy[[ ({pkg_numpy})]], so it was built for another release.
    fix: Run "{envsolve} check", which knows the NumPy that each framework takes.
    source: "numpy 1.24.4 wheel:numpy/core/_multiarray_tests.cpython-311-x86_64-linux-gnu.so"
  - id: numpy-ragged
    match: ["The requested array has an inhomogeneous shape"]
    role: hint
    cause: dependency-mismatch
    topic: numpy
    must: ["numpy<1.24"]
    text: The code makes an array of rows that differ in length. NumPy allowed that before 1.24; in newer code it is a fault in the data.
    fix: Pass dtype=object in that call.
    source: "numpy 1.23.5 and 1.24.4 wheels, run"
  - id: numpy-symbolic-tensor
    match: ["Cannot convert a symbolic {Tensor|tf.Tensor} (...strided_slice"]
    cause: dependency-mismatch
    topic: numpy
    must: ["numpy<1.20"]
    text: An old TensorFlow passes a symbolic shape to NumPy, which fails from NumPy 1.20.
    fix: Upgrade TensorFlow.
    source: "https://github.com/tensorflow/tensorflow/issues/50343"
  - id: numpy-2-copy
    match: ["Unable to avoid copy while creating an array as requested"]
    role: symptom
    cause: dependency-mismatch
    topic: numpy
    must: ["numpy<2"]
    text: The code passes copy=False as it was meant before NumPy 2.
    fix: Write np.asarray in that call, or upgrade the package that makes it.
    source: "numpy 1.26.4 and 2.0.2 wheels, run"
  - id: numpy-2-overflow
    match: ["OverflowError: Python integer ... out of bounds for {uint8|int8|uint16|int16|uint32|int32}"]
    role: hint
    cause: dependency-mismatch
    topic: numpy
    must: ["numpy<2"]
    text: An integer does not fit its type. NumPy let that pass before 2; in newer code it is a bug.
    fix: Convert to a wider type first.
    source: "numpy 1.26.4 and 2.0.2 wheels, run"
  - id: numpy-bytes
    match: ["The binary mode of fromstring is removed", "numpy.ndarray object has no attribute tostring"]
    role: symptom
    cause: dependency-mismatch
    topic: numpy
    must: ["numpy<2.3"]
    text: The code uses fromstring or tostring for bytes, which NumPy removed in 2.3.
    fix: Write frombuffer and tobytes in their place.
    source: "numpy 2.2.6 and 2.3.5 wheels, run"
  - id: numpy-scalar
    match: ["only 0-dimensional arrays can be converted to Python scalars"]
    role: hint
    cause: dependency-mismatch
    topic: numpy
    must: ["numpy<2.4"]
    text: An array is taken for a number. NumPy allowed that for one element before 2.4; for more it is a bug.
    fix: Call .item() on the array.
    source: "numpy 2.3.5 and 2.4.0 wheels, run"
  - id: numpy-float-count
    match: ["object of type <class numpy.float64> cannot be safely interpreted as an integer"]
    role: symptom
    cause: dependency-mismatch
    topic: numpy
    must: ["numpy<1.18"]
    text: The code gives linspace a float for a count, as NumPy allowed before 1.18.
    fix: Put int() around that count, or upgrade the package that passes it.
    source: "numpy 1.17.5 and 1.18.5 wheels, run"
  - id: numpy-allow-pickle
    match: ["Object arrays cannot be loaded when allow_pickle=False"]
    role: hint
    cause: dependency-mismatch
    topic: numpy
    text: The code loads pickled objects as np.load did before NumPy 1.16.3. In newer code it is a slip.
    fix: If you trust the file, pass allow_pickle=True to np.load.
    source: "numpy 1.16.2 and 1.16.3 wheels, run"
  - id: numba-internal
    match: ["initialization of _internal failed without raising an exception"]
    role: symptom
    cause: dependency-mismatch
    topic: numpy
    must: ["numpy<1.24"]
    text: Numba before 0.57 cannot start under NumPy 1.24 or later.
    fix: Upgrade Numba.
    source: "https://github.com/sgkit-dev/sgkit/issues/979"
  - id: sklearn-pickle
    match: ["Trying to unpickle estimator {} from version {saved:version} when using version {:version}"]
    role: hint
    cause: dependency-mismatch
    topic: scikit-learn
    must: ["scikit-learn=={saved}"]
    text: The model was saved by scikit-learn {saved}, and another release loads it.
    fix: Train it again with the installed release.
    source: "https://github.com/pulimeng/eToxPred/issues/10"
  - id: sklearn-tree
    match: ["node array from the pickle has an incompatible dtype: ...missing_go_to_left...- got"]
    role: symptom
    cause: dependency-mismatch
    topic: scikit-learn
    must: ["scikit-learn<1.3"]
    text: The trees were saved by a scikit-learn before 1.3, and later releases cannot load them.
    fix: Train the model again with the installed release.
    source: "https://github.com/cortes-ciriano-lab/savana/issues/27"
  - id: pandas-newer-pickle
    match: ["Can't get attribute _unpickle_block on <module pandas"]
    cause: dependency-mismatch
    topic: pandas
    must: ["pandas>=1.5,<2"]
    text: The file was pickled by a newer pandas than the installed one[[ ({pkg_pandas})]].
    fix: Save it in another format with the pandas that made it.
    source: "pandas 1.3.5 and 1.5.3 wheels, run"
  - id: pandas-positional
    match: ["drop() takes from 1 to 2 positional arguments but 3"]
    role: symptom
    cause: dependency-mismatch
    topic: pandas
    must: ["pandas<2"]
    text: The code gives drop its axis by position, as pandas allowed before 2.
    fix: Write axis= in that call.
    source: "pandas 1.5.3 and 2.0.3 wheels, run"
  - id: matplotlib-style
    match: ["OSError: seaborn{|-whitegrid|-darkgrid|-white|-dark|-paper} is not a valid package style"]
    role: symptom
    cause: dependency-mismatch
    topic: matplotlib
    must: ["matplotlib<3.8"]
    text: The code names a seaborn style as Matplotlib did before 3.8.
    fix: Write seaborn-v0_8 in place of seaborn.
    source: "matplotlib 3.7.5 and 3.8.4 wheels, run"
  - id: matplotlib-keywords
    match: ["gca() got an unexpected keyword argument projection", "keyword grid_b is not recognized"]
    role: symptom
    cause: dependency-mismatch
    topic: matplotlib
    must: ["matplotlib<3.6"]
    text: The code passes a keyword that Matplotlib had up to 3.5.
    fix: Write add_subplot(projection=) for gca(projection=), and visible= for b=.
    source: "matplotlib 3.5.3 and 3.7.5 wheels, run"
  - id: skimage-channels
    match: ["win_size exceeds image extent. Either ensure"]
    role: hint
    cause: dependency-mismatch
    topic: scikit-image
    must: ["scikit-image<0.20"]
    text: Either the code passes multichannel=True, which scikit-image ignores from 0.20, or the image is very small.
    fix: Pass channel_axis=-1.
    source: "scikit-image 0.19.3 and 0.20.0 wheels, run"
  - id: skimage-range
    match: ["Since image dtype is floating point, you must specify the data_range"]
    role: symptom
    cause: dependency-mismatch
    topic: scikit-image
    must: ["scikit-image<0.20"]
    text: The code leaves out data_range, as scikit-image allowed before 0.20.
    fix: Pass data_range.
    source: "scikit-image 0.19.3 and 0.20.0 wheels, run"
  - id: numpy-generic
    match: ["numpy._DTypeMeta object is not subscriptable"]
    cause: dependency-mismatch
    topic: numpy
    must: ["numpy>=1.22,<2"]
    text: A package annotates with numpy.dtype[], which NumPy allows from 1.22.
    fix: Install an older release of the package that the traceback ends in.
    source: "numpy 1.21.6 and 1.22.4 wheels, run"
  - id: sklearn-tags
    match: ["super object has no attribute __sklearn_tags__"]
    cause: dependency-mismatch
    topic: scikit-learn
    must: ["scikit-learn<1.6"]
    text: An estimator, most often XGBoost's, was written for scikit-learn before 1.6.
    fix: Upgrade the package of that estimator.
    source: "https://github.com/erwald/midihum/issues/7"
