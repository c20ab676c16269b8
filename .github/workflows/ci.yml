name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  check:
    runs-on: ubuntu-latest
    container: debian:12
    timeout-minutes: 90
    steps:
      # Without git, the checkout would be a bare archive, and the checks list files with it.
      - run: >-
          apt-get update && apt-get install -y --no-install-recommends
          binutils bzip2 ca-certificates curl git libc6-dev
      - uses: actions/checkout@v4
        with:
          fetch-depth: 0
      - run: git config --global --add safe.directory '*'
      # Debian 12 has neither GCC 16 nor CMake 4.4. The libraries are still Debian's.
      - uses: mamba-org/setup-micromamba@v2
        with:
          init-shell: none
          micromamba-binary-path: /usr/local/bin/micromamba
      - name: Install GCC 16 and CMake 4.4
        run: |
          micromamba create -y -p /opt/gcc -c conda-forge --no-deps \
            {gcc_impl,gxx_impl,libgcc-devel,libstdcxx-devel}_linux-64=16 \
            {libgcc,libgomp,libsanitizer,libstdcxx}=16 {binutils_impl,ld_impl}_linux-64
          micromamba create -y -p /opt/cmake -c conda-forge cmake=4.4
          printf '#!/bin/sh\nexec /opt/gcc/bin/x86_64-conda-linux-gnu-g++ --sysroot=/ "$@"\n' |
            tee /usr/local/bin/{c++,g++}
          chmod +x /usr/local/bin/{c++,g++}
          ln -s /opt/cmake/bin/{cmake,cpack,ctest} /usr/local/bin
          echo /opt/gcc/lib >/etc/ld.so.conf.d/00-gcc.conf && ldconfig
        shell: bash
      - run: .ci/full
