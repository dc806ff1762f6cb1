#!/usr/bin/env bash
# Prints exports.txt: which releases of Python, OpenSSL, CUDA and the frameworks have which names.
# It installs each release to read it, so it needs micromamba, pip, nm and unzip.
#
#   ./exports.sh > exports.txt
set -euo pipefail
export LC_ALL=C
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
env=$work/env

conda() {
	rm -rf "$env"
	micromamba create -q -y -p "$env" -c conda-forge "$@" >&2
}

wheel() {
	rm -rf "$env"
	pip download -q --no-deps -d "$env" "$1" >&2
	unzip -q "$env"/*.whl -d "$env"
}

symbols() { nm -D --defined-only "$@" | awk 'NF == 3 { sub(/@.*/, "", $3); print $3 }'; }

# record LIBRARY RELEASE stores the names on standard input.
record() { sort -u | sed "s/^/$2 /" >>"$work/$1"; }

# table LIBRARY SOURCE prints the names, grouped by the releases that have them.
table() {
	echo "library $1"
	echo "source $2"
	awk '!($1 in seen) { seen[$1]; printf "%s %s", (n++ ? "" : "releases"), $1 } END { print "" }' "$work/$1"
	awk '!($1 in seen) { seen[$1]; release[++n] = $1 } { has[$1, $2]; names[$2] }
		END { for (name in names) { mask = ""; for (i = 1; i <= n; i++) mask = mask ((release[i], name) in has); print mask, name } }' "$work/$1" |
		sort | awk '{ mask = "in " $1 } mask != last || width > 100 { printf "%s%s", (NR > 1 ? "\n" : ""), mask; last = mask; width = 0 }
			{ printf " %s", $2; width += length($2) + 1 } END { print "\n" }'
}

standard_library='
import importlib, os, pkgutil, sys
root = os.path.dirname(os.__file__)
names = list(sys.builtin_module_names)
for _, name, package in pkgutil.iter_modules([root, root + "/lib-dynload"]):
    names.append(name)
    if package and name in ("importlib", "collections", "urllib", "concurrent", "multiprocessing"):
        names += [name + "." + sub[1] for sub in pkgutil.iter_modules([root + "/" + name])]
for name in """ast asyncio base64 collections configparser contextlib datetime enum fractions functools importlib
        inspect itertools math os pkgutil platform ssl sys time types typing""".split():
    if name in names:
        names += [name + "." + member for member in dir(importlib.import_module(name))]
print("\n".join(name for name in names if not name.startswith("_") and ".__" not in name))
'

for v in 2.7 3.5 3.6 3.7 3.8 3.9 3.10 3.11 3.12 3.13 3.14; do
	conda "python=$v"
	shared=("$env"/lib/libpython"$v"*.so.1.0 "$env/bin/python$v")
	[ -e "${shared[0]}" ] || shared=("${shared[1]}")
	symbols "${shared[0]}" | grep -E '^_?Py' | record python "$v"
	"$env/bin/python" -W ignore -c "$standard_library" | record python-library "$v"
done
table python "the symbols of libpython, in conda-forge's python"
table python-library "the standard modules, and the members of some, in conda-forge's python"

for v in 1.0.2 1.1.1 3.0 3.2 3.3 3.4 3.5; do
	conda --no-deps "openssl=$v"
	symbols "$env"/lib/lib{ssl,crypto}.so | record openssl "$v"
done
table openssl "the symbols of libssl and libcrypto, in conda-forge's openssl"

for v in 9.2 10.0 10.1 10.2; do
	conda --no-deps "cudatoolkit=$v"
	symbols "$env/lib/libcudart.so.$v" | grep -E '^_*cuda' | record cuda-runtime "$v"
done
for v in 11.7 11.8 12.0 12.1 12.2 12.3 12.4 12.5 12.6 12.8 12.9 13.0 13.1 13.2; do
	case $v in
	1[12].*) wheel "nvidia-cuda-runtime-cu${v%.*}==$v.*" ;;
	*) wheel "nvidia-cuda-runtime==$v.*" ;;
	esac
	symbols "$env"/nvidia/*/lib/libcudart.so.* | grep -E '^_*cuda' | record cuda-runtime "$v"
	grep -ohE '(CUDAAPI +|#define +cu\w+ +(\w+\()?)cu\w+' "$env"/nvidia/*/include/cuda.h | grep -oE 'cu\w+$' | record cuda-driver "$v"
done
table cuda-runtime "the symbols of libcudart, in conda-forge's cudatoolkit and the nvidia-cuda-runtime wheels"
table cuda-driver "the functions of cuda.h, in the nvidia-cuda-runtime wheels"

# headers REQUIREMENT unpacks the include folder of a framework's wheel, for any Python.
headers() {
	rm -rf "$env"
	for python in 3.12 3.9 3.7 3.6; do
		pip download -q --no-cache-dir --no-deps --only-binary :all: --python-version "$python" -d "$env" "$1" \
			--platform manylinux1_x86_64 --platform manylinux2014_x86_64 --platform manylinux_2_27_x86_64 --platform manylinux_2_28_x86_64 2>/dev/null && break
	done
	unzip -q "$env"/*.whl '*/include/*' -d "$env"
	include=$(dirname "$(find "$env" -maxdepth 5 -type d \( -path '*/include/ATen' -o -path '*/include/tensorflow' \) -print -quit)")
}

# Ops seldom reach deeper than these folders, or for other names than macros and those of TH.
for v in 1.{0..13} 2.{0..16}; do
	headers "torch==$v.*"
	{
		(cd "$include" && find . -type f) | cut -c3- | grep -E '^((TH\w*|ATen|c10|torch)|ATen/(cuda|cuda/detail|core|cudnn)|c10/(cuda|core|util|macros))/[^/]+$'
		find "$include" -type f \( -path '*/TH*/*' -o -path '*/ATen/*' -o -path '*/c10/*' \) -not -path '*/ATen/ops/*' -not -path '*/ATen/native/*' -exec cat {} + |
			grep -vE '^\s*(//|/?\*)' | sed -E 's/\bTH(Blas)_\((\w+)\)/THFloat\1_\2/g; s/\bTHCTensor_\((\w+)\)/THCudaTensor_\1/g' |
			grep -oE '#\s*define +(AT|TORCH|C10)_\w+|\bTH(C|Float|Error|Arg|Assert)\w*[a-z]\w*' | grep -oE '\w+$'
	} | record torch-headers "$v"
done
table torch-headers "the headers in the torch wheels, their macros, and the names of TH and THC"

for v in 1.{4..15} 2.{0..22}; do
	headers "tensorflow==$v.*"
	(cd "$include" && find . -type f) | cut -c3- |
		grep -E '^(tensorflow/(core/(framework|platform|public|util|lib/core)|stream_executor)|third_party/gpus/cuda(/include)?)/[^/]+\.h$' | record tensorflow-headers "$v"
done
table tensorflow-headers "the headers in the tensorflow wheels"
