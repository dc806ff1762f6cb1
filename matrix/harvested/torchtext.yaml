# Written by "envsolve matrix harvest". Corrections belong in an overlay.
format: 1
date: "2024-04-24"
family: torchtext
builds:
  - distribution: torchtext
    version: 0.6.0
    python: ["3.3", "3.4", "3.5", "3.6", "3.7", "3.8", "3.9", "3.10", "3.11", "3.12", "3.13", "3.14", "3.15"]
    released: "2020-04-21"
    pure: true
    requires:
      - numpy
      - requests
      - sentencepiece
      - six
      - torch
      - tqdm
    sources:
      - kind: wheel
        ref: torchtext-0.6.0-py3-none-any.whl sha256:100c6633d76c33eca10cf4a97ba20f95aff02efaa870032ef15b7a6a9f2fd77d
  - distribution: torchtext
    version: 0.7.0
    python: ["3.6", "3.7", "3.8"]
    released: "2020-07-28"
    glibc: "2.14"
    glibcxx: 3.4.18
    cxx11_abi: "0"
    compiler: gcc 7.3.1
    links: ["1.6", "1.7"]
    op_libraries:
      - torchtext/_torchtext.so
    requires:
      - numpy
      - requests
      - sentencepiece
      - torch
      - tqdm
    sources:
      - kind: wheel
        ref: torchtext-0.7.0-cp38-cp38-manylinux1_x86_64.whl sha256:04816a0cdb29153e10a32075b6171fc94be94ecd5dece3eeb8bbfc41faf63637
  - distribution: torchtext
    version: 0.8.0
    python: ["3.6", "3.7", "3.8"]
    released: "2020-10-27"
    glibc: "2.14"
    glibcxx: 3.4.18
    cxx11_abi: "0"
    compiler: gcc 7.3.1
    built_against: "1.7"
    links: ["1.7"]
    op_libraries:
      - torchtext/_torchtext.so
    requires:
      - numpy
      - requests
      - torch
      - tqdm
    sources:
      - kind: wheel
        ref: torchtext-0.8.0-cp38-cp38-manylinux1_x86_64.whl sha256:30586bc67bd0651a3b86a17a980147dcd84cad2fd3e39bfaa8fa6fd673a07c35
  - distribution: torchtext
    version: 0.8.1
    python: ["3.6", "3.7", "3.8", "3.9"]
    released: "2020-12-10"
    glibc: "2.14"
    glibcxx: 3.4.18
    cxx11_abi: "0"
    compiler: gcc 7.3.1
    built_against: 1.7.1
    links: ["1.7"]
    op_libraries:
      - torchtext/_torchtext.so
    requires:
      - numpy
      - requests
      - torch==1.7.1
      - tqdm
    sources:
      - kind: wheel
        ref: torchtext-0.8.1-cp39-cp39-manylinux1_x86_64.whl sha256:28036a61bf97d965775b32065ff31661637662124f6aabf4eccd2ef12d9f3d43
  - distribution: torchtext
    version: 0.9.0
    python: ["3.6", "3.7", "3.8", "3.9"]
    released: "2021-03-04"
    glibc: "2.14"
    glibcxx: 3.4.18
    cxx11_abi: "0"
    compiler: gcc 7.3.1
    built_against: 1.8.0
    links: ["1.8"]
    op_libraries:
      - torchtext/_torchtext.so
    requires:
      - numpy
      - requests
      - torch==1.8.0
      - tqdm
    sources:
      - kind: wheel
        ref: torchtext-0.9.0-cp39-cp39-manylinux1_x86_64.whl sha256:503b203045d3ec495e0e457879a974471abb1e2c58e868b8d867eb0a21ac355d
      - kind: inherited
        ref: torchtext-0.9.1-cp39-cp39-manylinux1_x86_64.whl sha256:978d208bfe0ca46d3d1650b02aea3e438ce90bed1a5cc46b31fb74ef44869c32
        facts: [glibc, glibcxx, cxx11_abi, compiler, op_libraries, built_against, links]
  - distribution: torchtext
    version: 0.9.1
    python: ["3.6", "3.7", "3.8", "3.9"]
    released: "2021-03-25"
    glibc: "2.14"
    glibcxx: 3.4.18
    cxx11_abi: "0"
    compiler: gcc 7.3.1
    built_against: 1.8.1
    links: ["1.8"]
    op_libraries:
      - torchtext/_torchtext.so
    requires:
      - numpy
      - requests
      - torch==1.8.1
      - tqdm
    sources:
      - kind: wheel
        ref: torchtext-0.9.1-cp39-cp39-manylinux1_x86_64.whl sha256:978d208bfe0ca46d3d1650b02aea3e438ce90bed1a5cc46b31fb74ef44869c32
  - distribution: torchtext
    version: 0.10.0
    python: ["3.6", "3.7", "3.8", "3.9"]
    released: "2021-06-15"
    glibc: "2.14"
    glibcxx: 3.4.18
    cxx11_abi: "0"
    compiler: gcc 7.3.1
    built_against: 1.9.0
    links: ["1.9"]
    op_libraries:
      - torchtext/_torchtext.so
    requires:
      - numpy
      - requests
      - torch==1.9.0
      - tqdm
    sources:
      - kind: wheel
        ref: torchtext-0.10.0-cp39-cp39-manylinux1_x86_64.whl sha256:2697ec1af45165a915e6be1497942e0fca5029a77d054b2d6e3848170200a3a7
      - kind: inherited
        ref: torchtext-0.10.1-cp39-cp39-manylinux1_x86_64.whl sha256:9d28b712f921a0407ce61af81c3dc07c48cab56f83d5f72f9a8ed3a4a200dad2
        facts: [glibc, glibcxx, cxx11_abi, compiler, op_libraries, built_against, links]
  - distribution: torchtext
    version: 0.10.1
    python: ["3.6", "3.7", "3.8", "3.9"]
    released: "2021-09-20"
    glibc: "2.14"
    glibcxx: 3.4.18
    cxx11_abi: "0"
    compiler: gcc 7.3.1
    built_against: 1.9.1
    links: ["1.9"]
    op_libraries:
      - torchtext/_torchtext.so
    requires:
      - numpy
      - requests
      - torch==1.9.1
      - tqdm
    sources:
      - kind: wheel
        ref: torchtext-0.10.1-cp39-cp39-manylinux1_x86_64.whl sha256:9d28b712f921a0407ce61af81c3dc07c48cab56f83d5f72f9a8ed3a4a200dad2
  - distribution: torchtext
    version: 0.11.0
    python: ["3.6", "3.7", "3.8", "3.9"]
    released: "2021-10-21"
    glibc: "2.14"
    glibcxx: 3.4.18
    cxx11_abi: "0"
    compiler: gcc 7.3.1
    built_against: 1.10.0
    links: ["1.10"]
    op_libraries:
      - torchtext/_torchtext.so
    requires:
      - numpy
      - requests
      - torch==1.10.0
      - tqdm
    sources:
      - kind: wheel
        ref: torchtext-0.11.0-cp39-cp39-manylinux1_x86_64.whl sha256:bc5f8c44f62a87dd3f91bab19a2d91c7c43b22f81b7a20ece52f97c55774eee3
      - kind: inherited
        ref: torchtext-0.11.2-cp39-cp39-manylinux1_x86_64.whl sha256:2934c384735f86ec96bf62e8f5a1d3d75b3863262a41a4deeaf6a5f3a5511401
        facts: [glibc, glibcxx, cxx11_abi, compiler, op_libraries, built_against, links]
  - distribution: torchtext
    version: 0.11.1
    python: ["3.6", "3.7", "3.8", "3.9"]
    released: "2021-12-15"
    glibc: "2.14"
    glibcxx: 3.4.18
    cxx11_abi: "0"
    compiler: gcc 7.3.1
    built_against: 1.10.1
    links: ["1.10"]
    op_libraries:
      - torchtext/_torchtext.so
    requires:
      - numpy
      - requests
      - torch==1.10.1
      - tqdm
    sources:
      - kind: wheel
        ref: torchtext-0.11.1-cp39-cp39-manylinux1_x86_64.whl sha256:a50a446f49ecafaac2f5d0659fa973677a2b70b135132d28d59eb4fb439405b8
      - kind: inherited
        ref: torchtext-0.11.2-cp39-cp39-manylinux1_x86_64.whl sha256:2934c384735f86ec96bf62e8f5a1d3d75b3863262a41a4deeaf6a5f3a5511401
        facts: [glibc, glibcxx, cxx11_abi, compiler, op_libraries, built_against, links]
  - distribution: torchtext
    version: 0.11.2
    python: ["3.6", "3.7", "3.8", "3.9"]
    released: "2022-01-27"
    glibc: "2.14"
    glibcxx: 3.4.18
    cxx11_abi: "0"
    compiler: gcc 7.3.1
    built_against: 1.10.2
    links: ["1.10"]
    op_libraries:
      - torchtext/_torchtext.so
    requires:
      - numpy
      - requests
      - torch==1.10.2
      - tqdm
    sources:
      - kind: wheel
        ref: torchtext-0.11.2-cp39-cp39-manylinux1_x86_64.whl sha256:2934c384735f86ec96bf62e8f5a1d3d75b3863262a41a4deeaf6a5f3a5511401
  - distribution: torchtext
    version: 0.12.0
    python: ["3.7", "3.8", "3.9", "3.10"]
    released: "2022-03-10"
    glibc: "2.14"
    glibcxx: 3.4.18
    cxx11_abi: "0"
    compiler: gcc 7.3.1
    built_against: 1.11.0
    links: ["1.11"]
    op_libraries:
      - torchtext/_torchtext.so
    requires:
      - numpy
      - requests
      - torch==1.11.0
      - tqdm
    sources:
      - kind: wheel
        ref: torchtext-0.12.0-cp310-cp310-manylinux1_x86_64.whl sha256:174bc6b33d77d9eebbae473f98389183a0c269c68416372ca614b12cfa326969
  - distribution: torchtext
    version: 0.13.0
    python: ["3.7", "3.8", "3.9", "3.10"]
    released: "2022-06-28"
    glibc: "2.14"
    glibcxx: 3.4.18
    cxx11_abi: "0"
    compiler: gcc 7.3.1
    built_against: 1.12.0
    links: ["1.12"]
    op_libraries:
      - torchtext/_torchtext.so
      - torchtext/lib/libtorchtext.so
    requires:
      - numpy
      - requests
      - torch==1.12.0
      - tqdm
    sources:
      - kind: wheel
        ref: torchtext-0.13.0-cp310-cp310-manylinux1_x86_64.whl sha256:d35d1ee4099ad1ff3389e6879e3c685b59a020fc84cb6f49e4528ef1bd9f371a
      - kind: inherited
        ref: torchtext-0.13.1-cp310-cp310-manylinux1_x86_64.whl sha256:f56359165eb00ea2ff998b67727f87e7fa32665c1a46610c9b5a2d5d581095e5
        facts: [glibc, glibcxx, cxx11_abi, compiler, op_libraries, built_against, links]
  - distribution: torchtext
    version: 0.13.1
    python: ["3.7", "3.8", "3.9", "3.10"]
    released: "2022-08-05"
    glibc: "2.14"
    glibcxx: 3.4.18
    cxx11_abi: "0"
    compiler: gcc 7.3.1
    built_against: 1.12.1
    links: ["1.12"]
    op_libraries:
      - torchtext/_torchtext.so
      - torchtext/lib/libtorchtext.so
    requires:
      - numpy
      - requests
      - torch==1.12.1
      - tqdm
    sources:
      - kind: wheel
        ref: torchtext-0.13.1-cp310-cp310-manylinux1_x86_64.whl sha256:f56359165eb00ea2ff998b67727f87e7fa32665c1a46610c9b5a2d5d581095e5
  - distribution: torchtext
    version: 0.14.0
    python: ["3.7", "3.8", "3.9", "3.10"]
    released: "2022-10-28"
    glibc: "2.14"
    glibcxx: 3.4.18
    cxx11_abi: "0"
    compiler: gcc 7.3.1
    built_against: 1.13.0
    links: ["1.13"]
    op_libraries:
      - torchtext/_torchtext.so
      - torchtext/lib/libtorchtext.so
    requires:
      - numpy
      - requests
      - torch==1.13.0
      - tqdm
    sources:
      - kind: wheel
        ref: torchtext-0.14.0-cp310-cp310-manylinux1_x86_64.whl sha256:940a899d39650270091cc099e43458c908e0f5e97908486d38f37b2c732d5efe
      - kind: inherited
        ref: torchtext-0.14.1-cp310-cp310-manylinux1_x86_64.whl sha256:bfe3e60f56580c0137531e9a0c7166298fc7f100664208a4cad4a354d9736e5f
        facts: [glibc, glibcxx, cxx11_abi, compiler, op_libraries, built_against, links]
  - distribution: torchtext
    version: 0.14.1
    python: ["3.7", "3.8", "3.9", "3.10"]
    released: "2022-12-15"
    glibc: "2.14"
    glibcxx: 3.4.18
    cxx11_abi: "0"
    compiler: gcc 7.3.1
    built_against: 1.13.1
    links: ["1.13"]
    op_libraries:
      - torchtext/_torchtext.so
      - torchtext/lib/libtorchtext.so
    requires:
      - numpy
      - requests
      - torch==1.13.1
      - tqdm
    sources:
      - kind: wheel
        ref: torchtext-0.14.1-cp310-cp310-manylinux1_x86_64.whl sha256:bfe3e60f56580c0137531e9a0c7166298fc7f100664208a4cad4a354d9736e5f
  - distribution: torchtext
    version: 0.15.1
    python: ["3.8", "3.9", "3.10", "3.11"]
    released: "2023-03-15"
    glibc: "2.14"
    glibcxx: 3.4.18
    cxx11_abi: "0"
    compiler: gcc 9.3.1
    built_against: 2.0.0
    links: ["2.0", "2.1"]
    op_libraries:
      - torchtext/_torchtext.so
      - torchtext/lib/libtorchtext.so
    requires:
      - numpy
      - requests
      - torch==2.0.0
      - torchdata==0.6.0
      - tqdm
    sources:
      - kind: wheel
        ref: torchtext-0.15.1-cp311-cp311-manylinux1_x86_64.whl sha256:9160908604b8c65cc79ec2fc847f409ff455613f466a9fd23b2e4730610ce16a
      - kind: inherited
        ref: torchtext-0.15.2-cp311-cp311-manylinux1_x86_64.whl sha256:9650a0184528cdce9201cc656575219b4539536a991d1bf86c8be8b424e58f53
        facts: [glibc, glibcxx, cxx11_abi, compiler, op_libraries, built_against, links]
  - distribution: torchtext
    version: 0.15.2
    python: ["3.8", "3.9", "3.10", "3.11"]
    released: "2023-05-08"
    glibc: "2.14"
    glibcxx: 3.4.18
    cxx11_abi: "0"
    compiler: gcc 9.3.1
    built_against: 2.0.1
    links: ["2.0", "2.1"]
    op_libraries:
      - torchtext/_torchtext.so
      - torchtext/lib/libtorchtext.so
    requires:
      - numpy
      - requests
      - torch==2.0.1
      - torchdata==0.6.1
      - tqdm
    sources:
      - kind: wheel
        ref: torchtext-0.15.2-cp311-cp311-manylinux1_x86_64.whl sha256:9650a0184528cdce9201cc656575219b4539536a991d1bf86c8be8b424e58f53
  - distribution: torchtext
    version: 0.16.0
    python: ["3.8", "3.9", "3.10", "3.11"]
    released: "2023-10-04"
    glibc: "2.14"
    glibcxx: 3.4.18
    cxx11_abi: "0"
    compiler: gcc 9.3.1
    built_against: 2.1.0
    links: ["2.1"]
    op_libraries:
      - torchtext/_torchtext.so
      - torchtext/lib/libtorchtext.so
    requires:
      - numpy
      - requests
      - torch==2.1.0
      - torchdata==0.7.0
      - tqdm
    sources:
      - kind: wheel
        ref: torchtext-0.16.0-cp311-cp311-manylinux1_x86_64.whl sha256:3dbe04e711bf8ecc514753f4a218a76ed59b3a1748df81c37ad39fa54a6e0d59
      - kind: inherited
        ref: torchtext-0.16.1-cp311-cp311-manylinux1_x86_64.whl sha256:6d158b47b98e691180db5372b5082b82a375aa074496d7963fc2dbaca86c185b
        facts: [glibc, glibcxx, cxx11_abi, compiler, op_libraries, built_against, links]
  - distribution: torchtext
    version: 0.16.1
    python: ["3.8", "3.9", "3.10", "3.11"]
    released: "2023-11-15"
    glibc: "2.14"
    glibcxx: 3.4.18
    cxx11_abi: "0"
    compiler: gcc 9.3.1
    built_against: 2.1.1
    links: ["2.1"]
    op_libraries:
      - torchtext/_torchtext.so
      - torchtext/lib/libtorchtext.so
    requires:
      - numpy
      - requests
      - torch==2.1.1
      - torchdata==0.7.1
      - tqdm
    sources:
      - kind: wheel
        ref: torchtext-0.16.1-cp311-cp311-manylinux1_x86_64.whl sha256:6d158b47b98e691180db5372b5082b82a375aa074496d7963fc2dbaca86c185b
  - distribution: torchtext
    version: 0.16.2
    python: ["3.8", "3.9", "3.10", "3.11", "3.12"]
    released: "2023-12-14"
    glibc: "2.14"
    glibcxx: 3.4.18
    cxx11_abi: "0"
    compiler: gcc 9.3.1
    built_against: 2.2.0
    links: ["2.2", "2.3"]
    op_libraries:
      - torchtext/_torchtext.so
      - torchtext/lib/libtorchtext.so
    requires:
      - numpy
      - requests
      - torch==2.2.0
      - torchdata==0.7.1
      - tqdm
    sources:
      - kind: wheel
        ref: torchtext-0.16.2-cp312-cp312-manylinux1_x86_64.whl sha256:94f79469799104f144e661ebefd5255c92c34ddbd858c3a6602f0aae9e0275ca
  - distribution: torchtext
    version: 0.17.0
    python: ["3.8", "3.9", "3.10", "3.11"]
    released: "2024-01-30"
    glibc: "2.14"
    glibcxx: 3.4.18
    cxx11_abi: "0"
    compiler: gcc 9.3.1
    built_against: 2.2.0
    links: ["2.2", "2.3"]
    op_libraries:
      - torchtext/_torchtext.so
      - torchtext/lib/libtorchtext.so
    requires:
      - numpy
      - requests
      - torch==2.2.0
      - torchdata==0.7.1
      - tqdm
    sources:
      - kind: wheel
        ref: torchtext-0.17.0-cp311-cp311-manylinux1_x86_64.whl sha256:3903179338ec81d70ae2ee1bf8c210965c8ec20bac125187dc2c8cd9ff48b970
      - kind: inherited
        ref: torchtext-0.17.2-cp312-cp312-manylinux1_x86_64.whl sha256:04fb201d46f68a7f708aac7cb9605f8c4a67927f311849d5f00a8095f6132fe3
        facts: [glibc, glibcxx, cxx11_abi, compiler, op_libraries, built_against, links]
  - distribution: torchtext
    version: 0.17.1
    python: ["3.8", "3.9", "3.10", "3.11"]
    released: "2024-02-22"
    glibc: "2.14"
    glibcxx: 3.4.18
    cxx11_abi: "0"
    compiler: gcc 9.3.1
    built_against: 2.2.1
    links: ["2.2", "2.3"]
    op_libraries:
      - torchtext/_torchtext.so
      - torchtext/lib/libtorchtext.so
    requires:
      - numpy
      - requests
      - torch==2.2.1
      - torchdata==0.7.1
      - tqdm
    sources:
      - kind: wheel
        ref: torchtext-0.17.1-cp311-cp311-manylinux1_x86_64.whl sha256:d68701754082303dbcfeb177cb04055d66741672746a5b216a3621b14f491424
      - kind: inherited
        ref: torchtext-0.17.2-cp312-cp312-manylinux1_x86_64.whl sha256:04fb201d46f68a7f708aac7cb9605f8c4a67927f311849d5f00a8095f6132fe3
        facts: [glibc, glibcxx, cxx11_abi, compiler, op_libraries, built_against, links]
  - distribution: torchtext
    version: 0.17.2
    python: ["3.8", "3.9", "3.10", "3.11", "3.12"]
    released: "2024-03-27"
    glibc: "2.14"
    glibcxx: 3.4.18
    cxx11_abi: "0"
    compiler: gcc 9.3.1
    built_against: 2.2.2
    links: ["2.2", "2.3"]
    op_libraries:
      - torchtext/_torchtext.so
      - torchtext/lib/libtorchtext.so
    requires:
      - numpy
      - requests
      - torch==2.2.2
      - tqdm
    sources:
      - kind: wheel
        ref: torchtext-0.17.2-cp312-cp312-manylinux1_x86_64.whl sha256:04fb201d46f68a7f708aac7cb9605f8c4a67927f311849d5f00a8095f6132fe3
  - distribution: torchtext
    version: 0.18.0
    python: ["3.8", "3.9", "3.10", "3.11", "3.12"]
    released: "2024-04-24"
    glibc: "2.14"
    glibcxx: 3.4.18
    cxx11_abi: "0"
    compiler: gcc 9.3.1
    built_against: "2.3"
    links: ["2.3"]
    op_libraries:
      - torchtext/_torchtext.so
      - torchtext/lib/libtorchtext.so
    requires:
      - numpy
      - requests
      - torch>=2.3.0
      - tqdm
    sources:
      - kind: wheel
        ref: torchtext-0.18.0-cp312-cp312-manylinux1_x86_64.whl sha256:eeebf2ec950c9f9d3b276faf6948e763836c215747354f0340746b32512d11f6
