# Code that parses, and then needs another Python. syntax.yaml has the code that does not parse.
messages:
  - id: python-2-names
    match:
      - "NameError: {global|} name {name=xrange|unicode|basestring|raw_input|unichr|execfile} is not defined"
      - "{dict|collections.OrderedDict|collections.defaultdict} object has no attribute {name=iteritems|itervalues|iterkeys|has_key}"
    role: symptom
    cause: python-mismatch
    text: The code uses {name}, which only Python 2 has.
    fix: Run it with Python 2.7, or write range for xrange, str for unicode and basestring, items() for iteritems(), and "in" for has_key().
    source: &run "Python 2.7 and 3.6 to 3.13, run"
  - id: python-2-lists
    match:
      - "{name=dict_keys|dict_values|dict_items} object {is not subscriptable|does not support indexing}"
      - "unsupported operand type(s) for +: {name=range|dict_keys|dict_items} and {list|range|dict_keys|dict_items}"
    role: hint
    cause: python-mismatch
    text: The code takes a {name} for a list, as it was in Python 2. Either it was written for that, or this is a slip.
    fix: Put list() around that value, or run the code with Python 2.7.
    source: *run
  - id: python-3-names
    match:
      - "NameError: {global|} name {FileNotFoundError|ModuleNotFoundError} is not defined"
      - "super() takes at least 1 argument (0 given)"
      - "makedirs() got an unexpected keyword argument exist_ok"
      - "encoding is an invalid keyword argument for this function"
      - "Non-ASCII character ... but no encoding declared"
    cause: python-mismatch
    python: "3.8"
    text: The code is written for Python 3, and Python 2 runs it.
    fix: Run it with python3, if that has the packages.
    source: *run
  - id: python-before-3-8
    match:
      - "unsupported pickle protocol: {4|5}"
      - "TypeError: __init__() got an unexpected keyword argument capture_output"
      - "copytree() got an unexpected keyword argument dirs_exist_ok"
      - "unlink() got an unexpected keyword argument missing_ok"
      - "Unrecognised argument(s): force"
      - "Expected maxsize to be an integer or None"
    cause: python-mismatch
    python: "3.8"
    text: The code, or the file that it loads, needs a newer Python than this one[[ ({python})]]. Python 3.8 will do.
    fix: Use a release of it that was made for your Python.
    source: *run
  - id: python-before-3-10
    match:
      - "str object has no attribute {removeprefix|removesuffix}"
      - "{PosixPath|WindowsPath} object has no attribute is_relative_to"
      - "module argparse has no attribute BooleanOptionalAction"
      - "unsupported operand type(s) for |: dict and dict"
      - "zip() {takes no|does not take} keyword arguments"
      - "{dataclass|field}() got an unexpected keyword argument {slots|kw_only}"
      - "entry_points() got an unexpected keyword argument group"
      - "TypeError: staticmethod object is not callable"
    cause: python-mismatch
    python: "3.10"
    text: "[[{caller}]][[!caller The code]] needs a newer Python than this one[[ ({python})]]. Python 3.10 will do."
    fix: Use a release of it that was made for your Python.
    source: *run
  - id: python-after-3-6
    match: ["RuntimeError: generator raised StopIteration"]
    role: hint
    cause: python-mismatch
    text: A generator ends by StopIteration, as Python allowed up to 3.6. In newer code it is a bug.
    fix: Write "return" in place of that raise, or use Python 3.6.
    source: *run
  - id: python-after-3-8
    match:
      - "Thread object has no attribute isAlive"
      - "ElementTree.Element object has no attribute getchildren"
      - "array.array object has no attribute tostring"
      - "JSONDecoder.__init__() got an unexpected keyword argument encoding"
    cause: python-mismatch
    python: "3.8"
    text: "[[{caller}]][[!caller The code]] uses what Python removed in 3.9."
    fix: Upgrade the package that the traceback ends in.
    source: *run
  - id: python-after-3-9
    match: ["As of 3.10, the *loop* parameter was removed"]
    cause: python-mismatch
    python: "3.9"
    text: The code passes a loop to asyncio, which Python takes only up to 3.9.
    fix: Upgrade the package that passes it.
    source: *run
  - id: python-after-3-10
    match:
      - "global flags not at the start of the expression"
      - "invalid mode: rU"
    not_after: [DeprecationWarning]
    cause: python-mismatch
    python: "3.10"
    text: The code does what Python allows only up to 3.10.
    fix: Use a newer release of it.
    source: *run
  - id: random-after-3-10
    match: ["Population must be a sequence. For dicts or sets", "Random.shuffle() takes 2 positional arguments but 3"]
    role: hint
    cause: python-mismatch
    python: "3.10"
    text: Either the code samples from a set or gives shuffle its own generator, as Python allowed up to 3.10, or the argument is a slip.
    fix: Give sample a list, and shuffle one argument.
    source: *run
  - id: python-after-3-11
    match: ["FileFinder object has no attribute find_module", "module pkgutil has no attribute ImpImporter"]
    cause: python-mismatch
    python: "3.11"
    text: An old setuptools uses what Python removed in 3.12. In a build, the package that is built asks for that one.
    fix: Outside a build, run "python -m ensurepip --upgrade", then upgrade setuptools.
    source: "Python 3.11 and 3.12, run; setuptools 59.5.0 wheel:pkg_resources/__init__.py"
