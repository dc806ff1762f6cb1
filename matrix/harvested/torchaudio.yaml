# Written by "envsolve matrix harvest". Corrections belong in an overlay.
format: 1
date: "2026-10-28"
family: torchaudio
builds:
  - distribution: torchaudio
    version: 0.4.0
    python: ["2.7"]
    released: "2020-01-16"
    glibc: "2.14"
    glibcxx: 3.4.18
    cxx11_abi: "0"
    compiler: gcc 7.3.1
    built_against: 1.4.0
    links: ["1.4"]
    op_libraries:
      - _torch_sox.*.so
    requires:
      - torch==1.4.0
    sources:
      - kind: wheel
        ref: torchaudio-0.4.0-cp27-cp27mu-manylinux1_x86_64.whl sha256:600cf5161a5b4e7d503189e59d76bd5cf348d9a8aae1fa37f21f5fc768d5889e
      - kind: inherited
        ref: torchaudio-0.4.0-cp38-cp38-manylinux1_x86_64.whl sha256:ed33c74490ff328ce48d769cf8758f82c775e97d45b103ddbd77a07d20e2553b
        facts: [glibc, glibcxx, cxx11_abi, compiler, op_libraries, built_against, links]
  - distribution: torchaudio
    version: 0.4.0
    python: ["3.5", "3.6", "3.7", "3.8"]
    released: "2020-01-16"
    glibc: "2.14"
    glibcxx: 3.4.18
    cxx11_abi: "0"
    compiler: gcc 7.3.1
    built_against: 1.4.0
    links: ["1.4"]
    op_libraries:
      - _torch_sox.*.so
    requires:
      - torch==1.4.0
    sources:
      - kind: wheel
        ref: torchaudio-0.4.0-cp38-cp38-manylinux1_x86_64.whl sha256:ed33c74490ff328ce48d769cf8758f82c775e97d45b103ddbd77a07d20e2553b
  - distribution: torchaudio
    version: 0.5.0
    python: ["3.5", "3.6", "3.7", "3.8"]
    released: "2020-04-21"
    glibc: "2.14"
    glibcxx: 3.4.18
    cxx11_abi: "0"
    compiler: gcc 7.3.1
    built_against: 1.5.0
    links: ["1.5"]
    op_libraries:
      - _torch_sox.*.so
    requires:
      - torch==1.5.0
    sources:
      - kind: wheel
        ref: torchaudio-0.5.0-cp38-cp38-manylinux1_x86_64.whl sha256:772a312e1b6710214e0f11b3aae5e6d31fc51d199f380d6f187bee7beeb30477
      - kind: inherited
        ref: torchaudio-0.5.1-cp38-cp38-manylinux1_x86_64.whl sha256:5bc0ec2d88727f5c3400d080ce4a4180081c663de97a1c0c3c0f9bf6a7316bd8
        facts: [glibc, glibcxx, cxx11_abi, compiler, op_libraries, built_against, links]
  - distribution: torchaudio
    version: 0.5.1
    python: ["3.5", "3.6", "3.7", "3.8"]
    released: "2020-06-18"
    glibc: "2.14"
    glibcxx: 3.4.18
    cxx11_abi: "0"
    compiler: gcc 7.3.1
    built_against: 1.5.1
    links: ["1.5"]
    op_libraries:
      - _torch_sox.*.so
    requires:
      - torch==1.5.1
    sources:
      - kind: wheel
        ref: torchaudio-0.5.1-cp38-cp38-manylinux1_x86_64.whl sha256:5bc0ec2d88727f5c3400d080ce4a4180081c663de97a1c0c3c0f9bf6a7316bd8
  - distribution: torchaudio
    version: 0.6.0
    python: ["3.6", "3.7", "3.8"]
    released: "2020-07-28"
    glibc: "2.15"
    glibcxx: 3.4.18
    cxx11_abi: "0"
    compiler: gcc 7.3.1
    built_against: 1.6.0
    links: ["1.6"]
    op_libraries:
      - torchaudio/_torchaudio.so
    requires:
      - torch==1.6.0
    sources:
      - kind: wheel
        ref: torchaudio-0.6.0-cp38-cp38-manylinux1_x86_64.whl sha256:9259f6677e3e0051d006fdb8c117a0f036d30657cbbd7e20ad7179c1549a8488
  - distribution: torchaudio
    version: 0.7.0
    python: ["3.6", "3.7", "3.8"]
    released: "2020-10-27"
    glibc: "2.15"
    glibcxx: 3.4.18
    cxx11_abi: "0"
    compiler: gcc 7.3.1
    built_against: 1.7.0
    links: ["1.7"]
    op_libraries:
      - torchaudio/_torchaudio.so
    requires:
      - torch==1.7.0
    sources:
      - kind: wheel
        ref: torchaudio-0.7.0-cp38-cp38-manylinux1_x86_64.whl sha256:b9f405a943c67ad6bb4e7ebcaa3206cb72cf902819d51673a1697f25512a2329
      - kind: inherited
        ref: torchaudio-0.7.2-cp39-cp39-manylinux1_x86_64.whl sha256:41c3fad42383cab950a8c2aa15b0771e0f2567a62c5da1008c40afd77e4aa7b4
        facts: [glibc, glibcxx, cxx11_abi, compiler, op_libraries, built_against, links]
  - distribution: torchaudio
    version: 0.7.2
    python: ["3.6", "3.7", "3.8", "3.9"]
    released: "2020-12-10"
    glibc: "2.15"
    glibcxx: 3.4.18
    cxx11_abi: "0"
    compiler: gcc 7.3.1
    built_against: 1.7.1
    links: ["1.7"]
    op_libraries:
      - torchaudio/_torchaudio.so
    requires:
      - torch==1.7.1
    sources:
      - kind: wheel
        ref: torchaudio-0.7.2-cp39-cp39-manylinux1_x86_64.whl sha256:41c3fad42383cab950a8c2aa15b0771e0f2567a62c5da1008c40afd77e4aa7b4
  - distribution: torchaudio
    version: 0.8.0
    python: ["3.6", "3.7", "3.8", "3.9"]
    released: "2021-03-04"
    glibc: "2.15"
    glibcxx: 3.4.18
    cxx11_abi: "0"
    compiler: gcc 7.3.1
    built_against: 1.8.0
    links: ["1.8"]
    op_libraries:
      - torchaudio/_torchaudio.so
    requires:
      - torch==1.8.0
    sources:
      - kind: wheel
        ref: torchaudio-0.8.0-cp39-cp39-manylinux1_x86_64.whl sha256:153ad8c9c2915ccbe588cf4ca6000d02575801a2fe7d411005fbb0fc6b129bb1
      - kind: inherited
        ref: torchaudio-0.8.1-cp39-cp39-manylinux1_x86_64.whl sha256:a2e329e862f1e0028a2a925a0ed6e0760fbba1b1fe5481241ac5329041594bf1
        facts: [glibc, glibcxx, cxx11_abi, compiler, op_libraries, built_against, links]
  - distribution: torchaudio
    version: 0.8.1
    python: ["3.6", "3.7", "3.8", "3.9"]
    released: "2021-03-25"
    glibc: "2.15"
    glibcxx: 3.4.18
    cxx11_abi: "0"
    compiler: gcc 7.3.1
    built_against: 1.8.1
    links: ["1.8"]
    op_libraries:
      - torchaudio/_torchaudio.so
    requires:
      - torch==1.8.1
    sources:
      - kind: wheel
        ref: torchaudio-0.8.1-cp39-cp39-manylinux1_x86_64.whl sha256:a2e329e862f1e0028a2a925a0ed6e0760fbba1b1fe5481241ac5329041594bf1
  - distribution: torchaudio
    version: 0.9.0
    python: ["3.6", "3.7", "3.8", "3.9"]
    released: "2021-06-15"
    glibc: "2.15"
    glibcxx: 3.4.18
    cxx11_abi: "0"
    compiler: gcc 7.3.1
    built_against: 1.9.0
    links: ["1.9"]
    op_libraries:
      - torchaudio/_torchaudio.so
    requires:
      - torch==1.9.0
    sources:
      - kind: wheel
        ref: torchaudio-0.9.0-cp39-cp39-manylinux1_x86_64.whl sha256:ef5f0b22646a94f95869001b40ab940468b1ae399d0ffd3bc73d5c43342a013a
      - kind: inherited
        ref: torchaudio-0.9.1-cp39-cp39-manylinux1_x86_64.whl sha256:bf1af536bd3f4061fa123f8ef5b69f64e81da654b344d7916a8778a34126ce14
        facts: [glibc, glibcxx, cxx11_abi, compiler, op_libraries, built_against, links]
  - distribution: torchaudio
    version: 0.9.1
    python: ["3.6", "3.7", "3.8", "3.9"]
    released: "2021-09-20"
    glibc: "2.15"
    glibcxx: 3.4.18
    cxx11_abi: "0"
    compiler: gcc 7.3.1
    built_against: 1.9.1
    links: ["1.9"]
    op_libraries:
      - torchaudio/_torchaudio.so
    requires:
      - torch==1.9.1
    sources:
      - kind: wheel
        ref: torchaudio-0.9.1-cp39-cp39-manylinux1_x86_64.whl sha256:bf1af536bd3f4061fa123f8ef5b69f64e81da654b344d7916a8778a34126ce14
  - distribution: torchaudio
    version: 0.10.0
    variant: cu102
    python: ["3.6", "3.7", "3.8", "3.9"]
    released: "2021-10-21"
    glibc: "2.15"
    glibcxx: 3.4.18
    cuda: "10.2"
    cuda_libs: [libcudart.so.10.2]
    gpu_code: [sm_35, sm_50, sm_60, sm_70, sm_75, compute_50]
    cxx11_abi: "0"
    compiler: gcc 7.3.1
    built_against: 1.10.0
    links: ["1.10"]
    op_libraries:
      - torchaudio/_torchaudio.so
      - torchaudio/lib/libtorchaudio.so
    requires:
      - torch==1.10.0
    sources:
      - kind: wheel
        ref: torchaudio-0.10.0-cp39-cp39-manylinux1_x86_64.whl sha256:03e49dc58693d583a6be767495c1263195c4eae8e0ea2920866f0a1dd22dd273
      - kind: inherited
        ref: torchaudio-0.10.2-cp39-cp39-manylinux1_x86_64.whl sha256:98f6ad7d1b7d8546e3f0eab55147a88d55a12c84b5fd3bd9b1516ffb97a5b8ec
        facts: [glibc, glibcxx, cuda, cuda_libs, gpu_code, cxx11_abi, compiler, op_libraries, built_against, links]
  - distribution: torchaudio
    version: 0.10.1
    variant: cu102
    python: ["3.6", "3.7", "3.8", "3.9"]
    released: "2021-12-15"
    glibc: "2.15"
    glibcxx: 3.4.18
    cuda: "10.2"
    cuda_libs: [libcudart.so.10.2]
    gpu_code: [sm_35, sm_50, sm_60, sm_70, sm_75, compute_50]
    cxx11_abi: "0"
    compiler: gcc 7.3.1
    built_against: 1.10.1
    links: ["1.10"]
    op_libraries:
      - torchaudio/_torchaudio.so
      - torchaudio/lib/libtorchaudio.so
    requires:
      - torch==1.10.1
    sources:
      - kind: wheel
        ref: torchaudio-0.10.1-cp39-cp39-manylinux1_x86_64.whl sha256:78a171c41541a445de6a1f08bd90269972bfdc7c56c2bfc905824372da277dfc
      - kind: inherited
        ref: torchaudio-0.10.2-cp39-cp39-manylinux1_x86_64.whl sha256:98f6ad7d1b7d8546e3f0eab55147a88d55a12c84b5fd3bd9b1516ffb97a5b8ec
        facts: [glibc, glibcxx, cuda, cuda_libs, gpu_code, cxx11_abi, compiler, op_libraries, built_against, links]
  - distribution: torchaudio
    version: 0.10.2
    variant: cu102
    python: ["3.7", "3.8", "3.9"]
    released: "2022-01-27"
    glibc: "2.15"
    glibcxx: 3.4.18
    cuda: "10.2"
    cuda_libs: [libcudart.so.10.2]
    gpu_code: [sm_35, sm_50, sm_60, sm_70, sm_75, compute_50]
    cxx11_abi: "0"
    compiler: gcc 7.3.1
    built_against: 1.10.2
    links: ["1.10"]
    op_libraries:
      - torchaudio/_torchaudio.so
      - torchaudio/lib/libtorchaudio.so
    requires:
      - torch==1.10.2
    sources:
      - kind: wheel
        ref: torchaudio-0.10.2-cp39-cp39-manylinux1_x86_64.whl sha256:98f6ad7d1b7d8546e3f0eab55147a88d55a12c84b5fd3bd9b1516ffb97a5b8ec
  - distribution: torchaudio
    version: 0.11.0
    variant: cu102
    python: ["3.7", "3.8", "3.9", "3.10"]
    released: "2022-03-10"
    glibc: "2.15"
    glibcxx: 3.4.18
    cuda: "10.2"
    cuda_libs: [libcudart.so.10.2]
    gpu_code: [sm_35, sm_50, sm_60, sm_70, sm_75, compute_50]
    cxx11_abi: "0"
    compiler: gcc 7.3.1
    built_against: 1.11.0
    links: ["1.11"]
    op_libraries:
      - torchaudio/_torchaudio.so
      - torchaudio/lib/libtorchaudio.so
    requires:
      - torch==1.11.0
    sources:
      - kind: wheel
        ref: torchaudio-0.11.0-cp310-cp310-manylinux1_x86_64.whl sha256:4e70645a1b77a89d9f40406f1a5b9af724f726a5c13bc2be55381e72b0fa63b6
  - distribution: torchaudio
    version: 0.12.0
    variant: cu102
    python: ["3.7", "3.8", "3.9", "3.10"]
    released: "2022-06-28"
    glibc: "2.17"
    glibcxx: 3.4.19
    cuda: "10.2"
    cuda_libs: [libcudart.so.10.2]
    gpu_code: [sm_35, sm_50, sm_60, sm_70, sm_75, compute_50]
    cxx11_abi: "0"
    compiler: gcc 7.3.1
    built_against: 1.12.0
    links: ["1.12"]
    op_libraries:
      - torchaudio/_torchaudio.so
      - torchaudio/_torchaudio_decoder.so
      - torchaudio/_torchaudio_ffmpeg.so
      - torchaudio/lib/libtorchaudio.so
      - torchaudio/lib/libtorchaudio_decoder.so
      - torchaudio/lib/libtorchaudio_ffmpeg.so
    requires:
      - torch==1.12.0
    sources:
      - kind: wheel
        ref: torchaudio-0.12.0-cp310-cp310-manylinux1_x86_64.whl sha256:531f876a19cdf78ee1e56681d842d9ec1413028b691913fff36fd95e23e44ebd
      - kind: inherited
        ref: torchaudio-0.12.1-cp310-cp310-manylinux1_x86_64.whl sha256:c2f46ad1332d4eb4c5bc2259bad22f7693d1e81cdcf2ab04242bf428d78f161f
        facts: [glibc, glibcxx, cuda, cuda_libs, gpu_code, cxx11_abi, compiler, op_libraries, built_against, links]
  - distribution: torchaudio
    version: 0.12.1
    variant: cu102
    python: ["3.7", "3.8", "3.9", "3.10"]
    released: "2022-08-05"
    glibc: "2.17"
    glibcxx: 3.4.19
    cuda: "10.2"
    cuda_libs: [libcudart.so.10.2]
    gpu_code: [sm_35, sm_50, sm_60, sm_70, sm_75, compute_50]
    cxx11_abi: "0"
    compiler: gcc 7.3.1
    built_against: 1.12.1
    links: ["1.12"]
    op_libraries:
      - torchaudio/_torchaudio.so
      - torchaudio/_torchaudio_decoder.so
      - torchaudio/_torchaudio_ffmpeg.so
      - torchaudio/lib/libtorchaudio.so
      - torchaudio/lib/libtorchaudio_decoder.so
      - torchaudio/lib/libtorchaudio_ffmpeg.so
    requires:
      - torch==1.12.1
    sources:
      - kind: wheel
        ref: torchaudio-0.12.1-cp310-cp310-manylinux1_x86_64.whl sha256:c2f46ad1332d4eb4c5bc2259bad22f7693d1e81cdcf2ab04242bf428d78f161f
  - distribution: torchaudio
    version: 0.13.0
    variant: cu117
    python: ["3.7", "3.8", "3.9", "3.10"]
    released: "2022-10-28"
    glibc: "2.17"
    glibcxx: 3.4.19
    cuda: "11.7"
    cuda_libs: [libcudart.so.11.0]
    gpu_code: [sm_35, sm_50, sm_60, sm_70, sm_75, sm_80, sm_86, compute_50]
    cxx11_abi: "0"
    compiler: gcc 9.3.1
    built_against: 1.13.0
    links: ["1.13"]
    op_libraries:
      - torchaudio/_torchaudio.so
      - torchaudio/_torchaudio_ffmpeg.so
      - torchaudio/flashlight_lib_text_decoder.so
      - torchaudio/flashlight_lib_text_dictionary.so
      - torchaudio/lib/libtorchaudio.so
      - torchaudio/lib/libtorchaudio_ffmpeg.so
    requires:
      - torch==1.13.0
    sources:
      - kind: wheel
        ref: torchaudio-0.13.0-cp310-cp310-manylinux1_x86_64.whl sha256:0a683ff87b76074cfe3182e0aaa294e4f73c8161e5823944fea88d8649ed5e7f
      - kind: inherited
        ref: torchaudio-0.13.1-cp310-cp310-manylinux1_x86_64.whl sha256:62e9b5c260a27231d905588b72d2e2984ff9cdbb557af86eb178982fd265198d
        facts: [glibc, glibcxx, cuda, cuda_libs, gpu_code, cxx11_abi, compiler, op_libraries, built_against, links]
  - distribution: torchaudio
    version: 0.13.1
    variant: cu117
    python: ["3.7", "3.8", "3.9", "3.10"]
    released: "2022-12-15"
    glibc: "2.17"
    glibcxx: 3.4.19
    cuda: "11.7"
    cuda_libs: [libcudart.so.11.0]
    gpu_code: [sm_35, sm_50, sm_60, sm_70, sm_75, sm_80, sm_86, compute_50]
    cxx11_abi: "0"
    compiler: gcc 9.3.1
    built_against: 1.13.1
    links: ["1.13"]
    op_libraries:
      - torchaudio/_torchaudio.so
      - torchaudio/_torchaudio_ffmpeg.so
      - torchaudio/flashlight_lib_text_decoder.so
      - torchaudio/flashlight_lib_text_dictionary.so
      - torchaudio/lib/libtorchaudio.so
      - torchaudio/lib/libtorchaudio_ffmpeg.so
    requires:
      - torch==1.13.1
    sources:
      - kind: wheel
        ref: torchaudio-0.13.1-cp310-cp310-manylinux1_x86_64.whl sha256:62e9b5c260a27231d905588b72d2e2984ff9cdbb557af86eb178982fd265198d
  - distribution: torchaudio
    version: 2.0.1
    variant: cu117
    python: ["3.8", "3.9", "3.10", "3.11"]
    released: "2023-03-15"
    glibc: "2.17"
    glibcxx: 3.4.19
    cuda: "11.7"
    cuda_libs: [libcudart.so.11.0]
    gpu_code: [sm_35, sm_50, sm_60, sm_70, sm_75, sm_80, sm_86, compute_50]
    cxx11_abi: "0"
    compiler: gcc 9.3.1
    built_against: 2.0.0
    links: ["2.0"]
    op_libraries:
      - torchaudio/lib/_torchaudio.so
      - torchaudio/lib/_torchaudio_ffmpeg.so
      - torchaudio/lib/_torchaudio_sox.so
      - torchaudio/lib/flashlight_lib_text_decoder.so
      - torchaudio/lib/flashlight_lib_text_dictionary.so
      - torchaudio/lib/libtorchaudio.so
      - torchaudio/lib/libtorchaudio_ffmpeg.so
      - torchaudio/lib/libtorchaudio_sox.so
    requires:
      - torch==2.0.0
    sources:
      - kind: wheel
        ref: torchaudio-2.0.1-cp311-cp311-manylinux1_x86_64.whl sha256:ba7740d98f601218ff667598ab3d9dab5f326878374fcb52d656f4ff033b9e96
      - kind: inherited
        ref: torchaudio-2.0.2-cp311-cp311-manylinux1_x86_64.whl sha256:b44ec89d4274856f58d55bce4f90e4294ee26ec3020dc39b3081d541d7fd6184
        facts: [glibc, glibcxx, cuda, cuda_libs, gpu_code, cxx11_abi, compiler, op_libraries, built_against, links]
  - distribution: torchaudio
    version: 2.0.2
    variant: cu117
    python: ["3.8", "3.9", "3.10", "3.11"]
    released: "2023-05-08"
    glibc: "2.17"
    glibcxx: 3.4.19
    cuda: "11.7"
    cuda_libs: [libcudart.so.11.0]
    gpu_code: [sm_35, sm_50, sm_60, sm_70, sm_75, sm_80, sm_86, compute_50]
    cxx11_abi: "0"
    compiler: gcc 9.3.1
    built_against: 2.0.1
    links: ["2.0"]
    op_libraries:
      - torchaudio/lib/_torchaudio.so
      - torchaudio/lib/_torchaudio_ffmpeg.so
      - torchaudio/lib/_torchaudio_sox.so
      - torchaudio/lib/flashlight_lib_text_decoder.so
      - torchaudio/lib/flashlight_lib_text_dictionary.so
      - torchaudio/lib/libtorchaudio.so
      - torchaudio/lib/libtorchaudio_ffmpeg.so
      - torchaudio/lib/libtorchaudio_sox.so
    requires:
      - torch==2.0.1
    sources:
      - kind: wheel
        ref: torchaudio-2.0.2-cp311-cp311-manylinux1_x86_64.whl sha256:b44ec89d4274856f58d55bce4f90e4294ee26ec3020dc39b3081d541d7fd6184
  - distribution: torchaudio
    version: 2.1.0
    variant: cu121
    python: ["3.8", "3.9", "3.10", "3.11"]
    released: "2023-10-04"
    glibc: "2.14"
    glibcxx: 3.4.19
    cuda: "12.1"
    cuda_libs: [libcudart.so.12]
    gpu_code: [sm_50, sm_60, sm_70, sm_75, sm_80, sm_86, sm_90, compute_50]
    cxx11_abi: "0"
    compiler: gcc 9.3.1
    built_against: 2.1.0
    links: ["2.1"]
    op_libraries:
      - torchaudio/lib/_torchaudio.so
      - torchaudio/lib/_torchaudio_ffmpeg4.so
      - torchaudio/lib/_torchaudio_ffmpeg5.so
      - torchaudio/lib/_torchaudio_ffmpeg6.so
      - torchaudio/lib/_torchaudio_sox.so
      - torchaudio/lib/libctc_prefix_decoder.so
      - torchaudio/lib/libtorchaudio.so
      - torchaudio/lib/libtorchaudio_ffmpeg4.so
      - torchaudio/lib/libtorchaudio_ffmpeg5.so
      - torchaudio/lib/libtorchaudio_ffmpeg6.so
      - torchaudio/lib/libtorchaudio_sox.so
      - torchaudio/lib/pybind11_prefixctc.so
    requires:
      - torch==2.1.0
    sources:
      - kind: wheel
        ref: torchaudio-2.1.0-cp311-cp311-manylinux1_x86_64.whl sha256:b2cd0873d24645b67c7e269c8a24bd160b8214874207ba90fbc133a482e85b6e
      - kind: inherited
        ref: torchaudio-2.1.2-cp311-cp311-manylinux1_x86_64.whl sha256:50c651d60bde7a4e096bf376eddb9ea32da6e37c3827536d6e918798ad203dbf
        facts: [glibc, glibcxx, cuda, cuda_libs, gpu_code, cxx11_abi, compiler, op_libraries, built_against, links]
  - distribution: torchaudio
    version: 2.1.1
    variant: cu121
    python: ["3.8", "3.9", "3.10", "3.11"]
    released: "2023-11-15"
    glibc: "2.14"
    glibcxx: 3.4.19
    cuda: "12.1"
    cuda_libs: [libcudart.so.12]
    gpu_code: [sm_50, sm_60, sm_70, sm_75, sm_80, sm_86, sm_90, compute_50]
    cxx11_abi: "0"
    compiler: gcc 9.3.1
    built_against: 2.1.1
    links: ["2.1"]
    op_libraries:
      - torchaudio/lib/_torchaudio.so
      - torchaudio/lib/_torchaudio_ffmpeg4.so
      - torchaudio/lib/_torchaudio_ffmpeg5.so
      - torchaudio/lib/_torchaudio_ffmpeg6.so
      - torchaudio/lib/_torchaudio_sox.so
      - torchaudio/lib/libctc_prefix_decoder.so
      - torchaudio/lib/libtorchaudio.so
      - torchaudio/lib/libtorchaudio_ffmpeg4.so
      - torchaudio/lib/libtorchaudio_ffmpeg5.so
      - torchaudio/lib/libtorchaudio_ffmpeg6.so
      - torchaudio/lib/libtorchaudio_sox.so
      - torchaudio/lib/pybind11_prefixctc.so
    requires:
      - torch==2.1.1
    sources:
      - kind: wheel
        ref: torchaudio-2.1.1-cp311-cp311-manylinux1_x86_64.whl sha256:c64f72122b6225a5c6dbd957360933b7ddf65327d755ee182221ced01ca38c4d
      - kind: inherited
        ref: torchaudio-2.1.2-cp311-cp311-manylinux1_x86_64.whl sha256:50c651d60bde7a4e096bf376eddb9ea32da6e37c3827536d6e918798ad203dbf
        facts: [glibc, glibcxx, cuda, cuda_libs, gpu_code, cxx11_abi, compiler, op_libraries, built_against, links]
  - distribution: torchaudio
    version: 2.1.2
    variant: cu121
    python: ["3.8", "3.9", "3.10", "3.11"]
    released: "2023-12-14"
    glibc: "2.14"
    glibcxx: 3.4.19
    cuda: "12.1"
    cuda_libs: [libcudart.so.12]
    gpu_code: [sm_50, sm_60, sm_70, sm_75, sm_80, sm_86, sm_90, compute_50]
    cxx11_abi: "0"
    compiler: gcc 9.3.1
    built_against: 2.1.2
    links: ["2.1"]
    op_libraries:
      - torchaudio/lib/_torchaudio.so
      - torchaudio/lib/_torchaudio_ffmpeg4.so
      - torchaudio/lib/_torchaudio_ffmpeg5.so
      - torchaudio/lib/_torchaudio_ffmpeg6.so
      - torchaudio/lib/_torchaudio_sox.so
      - torchaudio/lib/libctc_prefix_decoder.so
      - torchaudio/lib/libtorchaudio.so
      - torchaudio/lib/libtorchaudio_ffmpeg4.so
      - torchaudio/lib/libtorchaudio_ffmpeg5.so
      - torchaudio/lib/libtorchaudio_ffmpeg6.so
      - torchaudio/lib/libtorchaudio_sox.so
      - torchaudio/lib/pybind11_prefixctc.so
    requires:
      - torch==2.1.2
    sources:
      - kind: wheel
        ref: torchaudio-2.1.2-cp311-cp311-manylinux1_x86_64.whl sha256:50c651d60bde7a4e096bf376eddb9ea32da6e37c3827536d6e918798ad203dbf
  - distribution: torchaudio
    version: 2.2.0
    variant: cu121
    python: ["3.8", "3.9", "3.10", "3.11", "3.12"]
    released: "2024-01-30"
    glibc: "2.14"
    glibcxx: 3.4.19
    cuda: "12.1"
    cuda_libs: [libcudart.so.12]
    gpu_code: [sm_50, sm_60, sm_70, sm_75, sm_80, sm_86, sm_90, compute_50]
    cxx11_abi: "0"
    compiler: gcc 9.3.1
    built_against: 2.2.0
    links: ["2.2"]
    op_libraries:
      - torchaudio/lib/_torchaudio.so
      - torchaudio/lib/_torchaudio_sox.so
      - torchaudio/lib/libctc_prefix_decoder.so
      - torchaudio/lib/libtorchaudio.so
      - torchaudio/lib/libtorchaudio_sox.so
      - torchaudio/lib/pybind11_prefixctc.so
      - torio/lib/_torio_ffmpeg4.so
      - torio/lib/_torio_ffmpeg5.so
      - torio/lib/_torio_ffmpeg6.so
      - torio/lib/libtorio_ffmpeg4.so
      - torio/lib/libtorio_ffmpeg5.so
      - torio/lib/libtorio_ffmpeg6.so
    requires:
      - torch==2.2.0
    sources:
      - kind: wheel
        ref: torchaudio-2.2.0-cp312-cp312-manylinux1_x86_64.whl sha256:0e874a34c0bee0e9374907512a7e89688ab7ed179b2f7f30b878fb991a852237
      - kind: inherited
        ref: torchaudio-2.2.2-cp312-cp312-manylinux1_x86_64.whl sha256:2b20b3b2f0d71b626cfa651cb290010f0cae6c2f6d5cb33f39ce34f99877fd9d
        facts: [glibc, glibcxx, cuda, cuda_libs, gpu_code, cxx11_abi, compiler, op_libraries, built_against, links]
  - distribution: torchaudio
    version: 2.2.1
    variant: cu121
    python: ["3.8", "3.9", "3.10", "3.11", "3.12"]
    released: "2024-02-22"
    glibc: "2.14"
    glibcxx: 3.4.19
    cuda: "12.1"
    cuda_libs: [libcudart.so.12]
    gpu_code: [sm_50, sm_60, sm_70, sm_75, sm_80, sm_86, sm_90, compute_50]
    cxx11_abi: "0"
    compiler: gcc 9.3.1
    built_against: 2.2.1
    links: ["2.2"]
    op_libraries:
      - torchaudio/lib/_torchaudio.so
      - torchaudio/lib/_torchaudio_sox.so
      - torchaudio/lib/libctc_prefix_decoder.so
      - torchaudio/lib/libtorchaudio.so
      - torchaudio/lib/libtorchaudio_sox.so
      - torchaudio/lib/pybind11_prefixctc.so
      - torio/lib/_torio_ffmpeg4.so
      - torio/lib/_torio_ffmpeg5.so
      - torio/lib/_torio_ffmpeg6.so
      - torio/lib/libtorio_ffmpeg4.so
      - torio/lib/libtorio_ffmpeg5.so
      - torio/lib/libtorio_ffmpeg6.so
    requires:
      - torch==2.2.1
    sources:
      - kind: wheel
        ref: torchaudio-2.2.1-cp312-cp312-manylinux1_x86_64.whl sha256:2483c0620a68a136359ae90c893608ad5cd73091fb0351b94d33af126a0e3d67
      - kind: inherited
        ref: torchaudio-2.2.2-cp312-cp312-manylinux1_x86_64.whl sha256:2b20b3b2f0d71b626cfa651cb290010f0cae6c2f6d5cb33f39ce34f99877fd9d
        facts: [glibc, glibcxx, cuda, cuda_libs, gpu_code, cxx11_abi, compiler, op_libraries, built_against, links]
  - distribution: torchaudio
    version: 2.2.2
    variant: cu121
    python: ["3.8", "3.9", "3.10", "3.11", "3.12"]
    released: "2024-03-27"
    glibc: "2.14"
    glibcxx: 3.4.19
    cuda: "12.1"
    cuda_libs: [libcudart.so.12]
    gpu_code: [sm_50, sm_60, sm_70, sm_75, sm_80, sm_86, sm_90, compute_50]
    cxx11_abi: "0"
    compiler: gcc 9.3.1
    built_against: 2.2.2
    links: ["2.2"]
    op_libraries:
      - torchaudio/lib/_torchaudio.so
      - torchaudio/lib/_torchaudio_sox.so
      - torchaudio/lib/libctc_prefix_decoder.so
      - torchaudio/lib/libtorchaudio.so
      - torchaudio/lib/libtorchaudio_sox.so
      - torchaudio/lib/pybind11_prefixctc.so
      - torio/lib/_torio_ffmpeg4.so
      - torio/lib/_torio_ffmpeg5.so
      - torio/lib/_torio_ffmpeg6.so
      - torio/lib/libtorio_ffmpeg4.so
      - torio/lib/libtorio_ffmpeg5.so
      - torio/lib/libtorio_ffmpeg6.so
    requires:
      - torch==2.2.2
    sources:
      - kind: wheel
        ref: torchaudio-2.2.2-cp312-cp312-manylinux1_x86_64.whl sha256:2b20b3b2f0d71b626cfa651cb290010f0cae6c2f6d5cb33f39ce34f99877fd9d
  - distribution: torchaudio
    version: 2.3.0
    variant: cu121
    python: ["3.8", "3.9", "3.10", "3.11", "3.12"]
    released: "2024-04-24"
    glibc: "2.14"
    glibcxx: 3.4.19
    cuda: "12.1"
    cuda_libs: [libcudart.so.12]
    gpu_code: [sm_50, sm_60, sm_70, sm_75, sm_80, sm_86, sm_90, compute_50]
    cxx11_abi: "0"
    compiler: gcc 9.3.1
    built_against: 2.3.0
    links: ["2.3"]
    op_libraries:
      - torchaudio/lib/_torchaudio.so
      - torchaudio/lib/_torchaudio_sox.so
      - torchaudio/lib/libctc_prefix_decoder.so
      - torchaudio/lib/libtorchaudio.so
      - torchaudio/lib/libtorchaudio_sox.so
      - torchaudio/lib/pybind11_prefixctc.so
      - torio/lib/_torio_ffmpeg4.so
      - torio/lib/_torio_ffmpeg5.so
      - torio/lib/_torio_ffmpeg6.so
      - torio/lib/libtorio_ffmpeg4.so
      - torio/lib/libtorio_ffmpeg5.so
      - torio/lib/libtorio_ffmpeg6.so
    requires:
      - torch==2.3.0
    sources:
      - kind: wheel
        ref: torchaudio-2.3.0-cp312-cp312-manylinux1_x86_64.whl sha256:fb3f52ed1d63b272c240d9bf051705312cb172212051b8a6a2f64d42e3cc1633
      - kind: inherited
        ref: torchaudio-2.3.1-cp312-cp312-manylinux1_x86_64.whl sha256:07b72d76fa108ac0f3400a759456ba96bdaa2b8649fd9588cc93295a532b01d9
        facts: [glibc, glibcxx, cuda, cuda_libs, gpu_code, cxx11_abi, compiler, op_libraries, built_against, links]
  - distribution: torchaudio
    version: 2.3.1
    variant: cu121
    python: ["3.8", "3.9", "3.10", "3.11", "3.12"]
    released: "2024-06-05"
    glibc: "2.14"
    glibcxx: 3.4.19
    cuda: "12.1"
    cuda_libs: [libcudart.so.12]
    gpu_code: [sm_50, sm_60, sm_70, sm_75, sm_80, sm_86, sm_90, compute_50]
    cxx11_abi: "0"
    compiler: gcc 9.3.1
    built_against: 2.3.1
    links: ["2.3"]
    op_libraries:
      - torchaudio/lib/_torchaudio.so
      - torchaudio/lib/_torchaudio_sox.so
      - torchaudio/lib/libctc_prefix_decoder.so
      - torchaudio/lib/libtorchaudio.so
      - torchaudio/lib/libtorchaudio_sox.so
      - torchaudio/lib/pybind11_prefixctc.so
      - torio/lib/_torio_ffmpeg4.so
      - torio/lib/_torio_ffmpeg5.so
      - torio/lib/_torio_ffmpeg6.so
      - torio/lib/libtorio_ffmpeg4.so
      - torio/lib/libtorio_ffmpeg5.so
      - torio/lib/libtorio_ffmpeg6.so
    requires:
      - torch==2.3.1
    sources:
      - kind: wheel
        ref: torchaudio-2.3.1-cp312-cp312-manylinux1_x86_64.whl sha256:07b72d76fa108ac0f3400a759456ba96bdaa2b8649fd9588cc93295a532b01d9
  - distribution: torchaudio
    version: 2.4.0
    variant: cu121
    python: ["3.8", "3.9", "3.10", "3.11", "3.12"]
    released: "2024-07-24"
    glibc: "2.14"
    glibcxx: 3.4.19
    cuda: "12.1"
    cuda_libs: [libcudart.so.12]
    gpu_code: [sm_50, sm_60, sm_70, sm_75, sm_80, sm_86, sm_90, compute_50]
    cxx11_abi: "0"
    compiler: gcc 9.3.1
    built_against: 2.4.0
    links: ["2.4", "2.5"]
    op_libraries:
      - torchaudio/lib/_torchaudio.so
      - torchaudio/lib/_torchaudio_sox.so
      - torchaudio/lib/libctc_prefix_decoder.so
      - torchaudio/lib/libtorchaudio.so
      - torchaudio/lib/libtorchaudio_sox.so
      - torchaudio/lib/pybind11_prefixctc.so
      - torio/lib/_torio_ffmpeg4.so
      - torio/lib/_torio_ffmpeg5.so
      - torio/lib/_torio_ffmpeg6.so
      - torio/lib/libtorio_ffmpeg4.so
      - torio/lib/libtorio_ffmpeg5.so
      - torio/lib/libtorio_ffmpeg6.so
    requires:
      - torch==2.4.0
    sources:
      - kind: wheel
        ref: torchaudio-2.4.0-cp312-cp312-manylinux1_x86_64.whl sha256:4782a49171d94431bb815a55aa72733f5fe38034bdf6adeced28c226e2cc791b
      - kind: inherited
        ref: torchaudio-2.4.1-cp312-cp312-manylinux1_x86_64.whl sha256:1796a8961decb522c47daab0fbe27c057d6d143ee22bb6ae0d5eb9b2a038c7b6
        facts: [glibc, glibcxx, cuda, cuda_libs, gpu_code, cxx11_abi, compiler, op_libraries, built_against, links]
  - distribution: torchaudio
    version: 2.4.1
    variant: cu121
    python: ["3.8", "3.9", "3.10", "3.11", "3.12"]
    released: "2024-09-04"
    glibc: "2.14"
    glibcxx: 3.4.19
    cuda: "12.1"
    cuda_libs: [libcudart.so.12]
    gpu_code: [sm_50, sm_60, sm_70, sm_75, sm_80, sm_86, sm_90, compute_50]
    cxx11_abi: "0"
    compiler: gcc 9.3.1
    built_against: 2.4.1
    links: ["2.4", "2.5"]
    op_libraries:
      - torchaudio/lib/_torchaudio.so
      - torchaudio/lib/_torchaudio_sox.so
      - torchaudio/lib/libctc_prefix_decoder.so
      - torchaudio/lib/libtorchaudio.so
      - torchaudio/lib/libtorchaudio_sox.so
      - torchaudio/lib/pybind11_prefixctc.so
      - torio/lib/_torio_ffmpeg4.so
      - torio/lib/_torio_ffmpeg5.so
      - torio/lib/_torio_ffmpeg6.so
      - torio/lib/libtorio_ffmpeg4.so
      - torio/lib/libtorio_ffmpeg5.so
      - torio/lib/libtorio_ffmpeg6.so
    requires:
      - torch==2.4.1
    sources:
      - kind: wheel
        ref: torchaudio-2.4.1-cp312-cp312-manylinux1_x86_64.whl sha256:1796a8961decb522c47daab0fbe27c057d6d143ee22bb6ae0d5eb9b2a038c7b6
  - distribution: torchaudio
    version: 2.5.0
    variant: cu124
    python: ["3.9", "3.10", "3.11", "3.12"]
    released: "2024-10-17"
    glibc: "2.14"
    glibcxx: 3.4.19
    cuda: "12.4"
    cuda_libs: [libcudart.so.12]
    gpu_code: [sm_50, sm_60, sm_70, sm_75, sm_80, sm_86, sm_90, compute_50]
    cxx11_abi: "0"
    compiler: gcc 9.3.1
    built_against: 2.5.0
    links: ["2.5"]
    op_libraries:
      - torchaudio/lib/_torchaudio.so
      - torchaudio/lib/_torchaudio_sox.so
      - torchaudio/lib/libctc_prefix_decoder.so
      - torchaudio/lib/libtorchaudio.so
      - torchaudio/lib/libtorchaudio_sox.so
      - torchaudio/lib/pybind11_prefixctc.so
      - torio/lib/_torio_ffmpeg4.so
      - torio/lib/_torio_ffmpeg5.so
      - torio/lib/_torio_ffmpeg6.so
      - torio/lib/libtorio_ffmpeg4.so
      - torio/lib/libtorio_ffmpeg5.so
      - torio/lib/libtorio_ffmpeg6.so
    requires:
      - torch==2.5.0
    sources:
      - kind: wheel
        ref: torchaudio-2.5.0-cp312-cp312-manylinux1_x86_64.whl sha256:3009ca3e095825911917ab865b2ea48abbf3e66f948c4ffd64916fe6e476bfec
      - kind: inherited
        ref: torchaudio-2.5.1-cp312-cp312-manylinux1_x86_64.whl sha256:9c8fb06fbd8d2016e7b7caf15a3231867c792a2e3b0f2f8f9013633e9c2ce412
        facts: [glibc, glibcxx, cuda, cuda_libs, gpu_code, cxx11_abi, compiler, op_libraries, built_against, links]
  - distribution: torchaudio
    version: 2.5.1
    variant: cu124
    python: ["3.9", "3.10", "3.11", "3.12"]
    released: "2024-10-29"
    glibc: "2.14"
    glibcxx: 3.4.19
    cuda: "12.4"
    cuda_libs: [libcudart.so.12]
    gpu_code: [sm_50, sm_60, sm_70, sm_75, sm_80, sm_86, sm_90, compute_50]
    cxx11_abi: "0"
    compiler: gcc 9.3.1
    built_against: 2.5.1
    links: ["2.5"]
    op_libraries:
      - torchaudio/lib/_torchaudio.so
      - torchaudio/lib/_torchaudio_sox.so
      - torchaudio/lib/libctc_prefix_decoder.so
      - torchaudio/lib/libtorchaudio.so
      - torchaudio/lib/libtorchaudio_sox.so
      - torchaudio/lib/pybind11_prefixctc.so
      - torio/lib/_torio_ffmpeg4.so
      - torio/lib/_torio_ffmpeg5.so
      - torio/lib/_torio_ffmpeg6.so
      - torio/lib/libtorio_ffmpeg4.so
      - torio/lib/libtorio_ffmpeg5.so
      - torio/lib/libtorio_ffmpeg6.so
    requires:
      - torch==2.5.1
    sources:
      - kind: wheel
        ref: torchaudio-2.5.1-cp312-cp312-manylinux1_x86_64.whl sha256:9c8fb06fbd8d2016e7b7caf15a3231867c792a2e3b0f2f8f9013633e9c2ce412
  - distribution: torchaudio
    version: 2.6.0
    variant: cu124
    python: ["3.9", "3.10", "3.11", "3.12", "3.13"]
    released: "2025-01-29"
    glibc: "2.14"
    glibcxx: 3.4.19
    cuda: "12.4"
    cuda_libs: [libcudart.so.12]
    gpu_code: [sm_50, sm_60, sm_70, sm_75, sm_80, sm_86, sm_90, compute_50]
    cxx11_abi: "0"
    compiler: gcc 9.3.1
    built_against: 2.6.0
    links: ["2.6"]
    op_libraries:
      - torchaudio/lib/_torchaudio.so
      - torchaudio/lib/_torchaudio_sox.so
      - torchaudio/lib/libctc_prefix_decoder.so
      - torchaudio/lib/libtorchaudio.so
      - torchaudio/lib/libtorchaudio_sox.so
      - torchaudio/lib/pybind11_prefixctc.so
      - torio/lib/_torio_ffmpeg4.so
      - torio/lib/_torio_ffmpeg5.so
      - torio/lib/_torio_ffmpeg6.so
      - torio/lib/libtorio_ffmpeg4.so
      - torio/lib/libtorio_ffmpeg5.so
      - torio/lib/libtorio_ffmpeg6.so
    requires:
      - torch==2.6.0
    sources:
      - kind: wheel
        ref: torchaudio-2.6.0-cp313-cp313-manylinux1_x86_64.whl sha256:52f15185349c370fc1faa84e8b8b2782c007472db9d586a16bba314130b322f2
  - distribution: torchaudio
    version: 2.7.0
    variant: cu126
    python: ["3.9", "3.10", "3.11", "3.12", "3.13"]
    released: "2025-04-23"
    glibc: "2.28"
    glibcxx: 3.4.21
    cuda: "12.6"
    cuda_libs: [libcudart.so.12]
    gpu_code: [sm_50, sm_60, sm_70, sm_75, sm_80, sm_86, sm_90, compute_50]
    cxx11_abi: "1"
    compiler: gcc 11.2.1
    built_against: 2.7.0
    links: ["2.7"]
    op_libraries:
      - torchaudio/lib/_torchaudio.so
      - torchaudio/lib/_torchaudio_sox.so
      - torchaudio/lib/libctc_prefix_decoder.so
      - torchaudio/lib/libtorchaudio.so
      - torchaudio/lib/libtorchaudio_sox.so
      - torchaudio/lib/pybind11_prefixctc.so
      - torio/lib/_torio_ffmpeg4.so
      - torio/lib/_torio_ffmpeg5.so
      - torio/lib/_torio_ffmpeg6.so
      - torio/lib/libtorio_ffmpeg4.so
      - torio/lib/libtorio_ffmpeg5.so
      - torio/lib/libtorio_ffmpeg6.so
    requires:
      - torch==2.7.0
    sources:
      - kind: wheel
        ref: torchaudio-2.7.0-cp313-cp313-manylinux_2_28_x86_64.whl sha256:30675a5f99551e036974a7476729eb5d31f453cf792ae6e0a0d449960f84f464
      - kind: inherited
        ref: torchaudio-2.7.1-cp313-cp313-manylinux_2_28_x86_64.whl sha256:1862b063d8d4e55cb4862bcbd63568545f549825a3c5605bd312224c3ebb1919
        facts: [glibcxx, cuda, cuda_libs, gpu_code, cxx11_abi, compiler, op_libraries, built_against, links]
  - distribution: torchaudio
    version: 2.7.1
    variant: cu126
    python: ["3.9", "3.10", "3.11", "3.12", "3.13"]
    released: "2025-06-04"
    glibc: "2.28"
    glibcxx: 3.4.21
    cuda: "12.6"
    cuda_libs: [libcudart.so.12]
    gpu_code: [sm_50, sm_60, sm_70, sm_75, sm_80, sm_86, sm_90, compute_50]
    cxx11_abi: "1"
    compiler: gcc 11.2.1
    built_against: 2.7.1
    links: ["2.7"]
    op_libraries:
      - torchaudio/lib/_torchaudio.so
      - torchaudio/lib/_torchaudio_sox.so
      - torchaudio/lib/libctc_prefix_decoder.so
      - torchaudio/lib/libtorchaudio.so
      - torchaudio/lib/libtorchaudio_sox.so
      - torchaudio/lib/pybind11_prefixctc.so
      - torio/lib/_torio_ffmpeg4.so
      - torio/lib/_torio_ffmpeg5.so
      - torio/lib/_torio_ffmpeg6.so
      - torio/lib/libtorio_ffmpeg4.so
      - torio/lib/libtorio_ffmpeg5.so
      - torio/lib/libtorio_ffmpeg6.so
    requires:
      - torch==2.7.1
    sources:
      - kind: wheel
        ref: torchaudio-2.7.1-cp313-cp313-manylinux_2_28_x86_64.whl sha256:1862b063d8d4e55cb4862bcbd63568545f549825a3c5605bd312224c3ebb1919
  - distribution: torchaudio
    version: 2.8.0
    variant: cu128
    python: ["3.9", "3.10", "3.11", "3.12", "3.13"]
    released: "2025-08-06"
    glibc: "2.28"
    glibcxx: 3.4.21
    cuda: "12.8"
    cuda_libs: [libcudart.so.12]
    gpu_code: [sm_50, sm_60, sm_70, sm_75, sm_80, sm_86, sm_90, sm_100, sm_120, compute_50]
    cxx11_abi: "1"
    compiler: gcc 13.3.1
    built_against: 2.8.0
    links: ["2.8"]
    op_libraries:
      - torchaudio/lib/_torchaudio.so
      - torchaudio/lib/_torchaudio_sox.so
      - torchaudio/lib/libctc_prefix_decoder.so
      - torchaudio/lib/libtorchaudio.so
      - torchaudio/lib/libtorchaudio_sox.so
      - torchaudio/lib/pybind11_prefixctc.so
      - torio/lib/_torio_ffmpeg4.so
      - torio/lib/_torio_ffmpeg5.so
      - torio/lib/_torio_ffmpeg6.so
      - torio/lib/libtorio_ffmpeg4.so
      - torio/lib/libtorio_ffmpeg5.so
      - torio/lib/libtorio_ffmpeg6.so
    requires:
      - torch==2.8.0
    sources:
      - kind: wheel
        ref: torchaudio-2.8.0-cp313-cp313-manylinux_2_28_x86_64.whl sha256:d2a85b124494736241884372fe1c6dd8c15e9bc1931bd325838c5c00238c7378
  - distribution: torchaudio
    version: 2.9.0
    variant: cu128
    python: ["3.10", "3.11", "3.12", "3.13", "3.14"]
    released: "2025-10-15"
    glibc: "2.28"
    glibcxx: 3.4.21
    cuda: "12.8"
    cuda_libs: [libcudart.so.12]
    gpu_code: [sm_70, sm_75, sm_80, sm_86, sm_90, sm_100, sm_120]
    cxx11_abi: "1"
    compiler: gcc 13.3.1
    built_against: 2.9.0
    links: ["2.9"]
    op_libraries:
      - torchaudio/lib/_torchaudio.so
      - torchaudio/lib/libctc_prefix_decoder.so
      - torchaudio/lib/libtorchaudio.so
      - torchaudio/lib/pybind11_prefixctc.so
    requires:
      - torch==2.9.0
    sources:
      - kind: wheel
        ref: torchaudio-2.9.0-cp314-cp314-manylinux_2_28_x86_64.whl sha256:631b0f43564a25e27e615b217454c334f52162679f39ae10b9fa7562ed587dfc
      - kind: inherited
        ref: torchaudio-2.9.1-cp314-cp314-manylinux_2_28_x86_64.whl sha256:d2743b28ff5538d5fdf2ff6657d392852ccdfe640ede46f566b2907ca32d8dca
        facts: [glibcxx, cuda, cuda_libs, gpu_code, cxx11_abi, compiler, op_libraries, built_against, links]
  - distribution: torchaudio
    version: 2.9.1
    variant: cu128
    python: ["3.10", "3.11", "3.12", "3.13", "3.14"]
    released: "2025-11-12"
    glibc: "2.28"
    glibcxx: 3.4.21
    cuda: "12.8"
    cuda_libs: [libcudart.so.12]
    gpu_code: [sm_70, sm_75, sm_80, sm_86, sm_90, sm_100, sm_120]
    cxx11_abi: "1"
    compiler: gcc 13.3.1
    built_against: 2.9.1
    links: ["2.9"]
    op_libraries:
      - torchaudio/lib/_torchaudio.so
      - torchaudio/lib/libctc_prefix_decoder.so
      - torchaudio/lib/libtorchaudio.so
      - torchaudio/lib/pybind11_prefixctc.so
    requires:
      - torch==2.9.1
    sources:
      - kind: wheel
        ref: torchaudio-2.9.1-cp314-cp314-manylinux_2_28_x86_64.whl sha256:d2743b28ff5538d5fdf2ff6657d392852ccdfe640ede46f566b2907ca32d8dca
  - distribution: torchaudio
    version: 2.10.0
    variant: cu128
    python: ["3.10", "3.11", "3.12", "3.13", "3.14"]
    released: "2026-01-21"
    glibc: "2.28"
    glibcxx: 3.4.21
    cuda: "12.8"
    cuda_libs: [libcudart.so.12]
    gpu_code: [sm_70, sm_75, sm_80, sm_86, sm_90, sm_100, sm_120]
    compiler: gcc 13.3.1
    links: ["2.10", "2.11", "2.12", "2.13", "2.14", "2.15", "2.16"]
    op_libraries:
      - torchaudio/lib/_torchaudio.so
      - torchaudio/lib/libctc_prefix_decoder.so
      - torchaudio/lib/libtorchaudio.so
      - torchaudio/lib/pybind11_prefixctc.so
    requires:
      - torch==2.10.0
    sources:
      - kind: wheel
        ref: torchaudio-2.10.0-cp314-cp314-manylinux_2_28_x86_64.whl sha256:77f6cf11a3b61af1b0967cd642368ecd30a86d70f622b22410ae6cb42d980b72
  - distribution: torchaudio
    version: 2.11.0
    variant: cu130
    python: ["3.10", "3.11", "3.12", "3.13", "3.14"]
    released: "2026-03-23"
    glibc: "2.28"
    glibcxx: 3.4.21
    cuda: "13.0"
    cuda_libs: [libcudart.so.13]
    gpu_code: [sm_75, sm_80, sm_86, sm_90, sm_100, sm_120, compute_120]
    compiler: gcc 13.3.1
    links: ["2.11", "2.12", "2.13", "2.14", "2.15", "2.16"]
    op_libraries:
      - torchaudio/lib/_torchaudio.abi3.so
      - torchaudio/lib/libtorchaudio.abi3.so
      - torchaudio/lib/torchaudio_prefixctc.abi3.so
    sources:
      - kind: wheel
        ref: torchaudio-2.11.0-cp314-cp314-manylinux_2_28_x86_64.whl sha256:00e9f71ab9c656f0abdb40c515bd65d4658ab0ad380dee27a2efd7d51dabd3d6
  - distribution: torchaudio
    version: 2.11.1
    variant: cu132
    python: ["3.10", "3.11", "3.12", "3.13", "3.14", "3.15"]
    released: "2026-10-28"
    glibc: "2.28"
    glibcxx: 3.4.21
    cuda: "13.2"
    cuda_libs: [libcudart.so.13]
    gpu_code: [sm_75, sm_80, sm_86, sm_90, sm_100, sm_120, compute_120]
    compiler: gcc 13.3.1
    links: ["2.13", "2.14", "2.15", "2.16"]
    op_libraries:
      - torchaudio/lib/_torchaudio.so
      - torchaudio/lib/libtorchaudio.so
      - torchaudio/lib/torchaudio_prefixctc.so
    requires:
      - torch>=2.11
    sources:
      - kind: wheel
        ref: torchaudio-2.11.1-py3-none-manylinux_2_28_x86_64.whl sha256:0173b5b51e1368aa88de3cbe4e98508b5e9df4d8d59356c4e1fbc830c96191ef
