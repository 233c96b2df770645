# This workflow has never been run, and Classmark has never been run on macOS, nor on Windows but under Wine.
# Expect to mend both the first time. docs/installing.md lists what is likeliest to fail.
name: Test and bundle

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

jobs:
  build:
    name: ${{ matrix.job }} on ${{ matrix.system }}
    runs-on: ${{ matrix.system }}
    timeout-minutes: 45
    strategy:
      fail-fast: false
      matrix:
        # A Linux bundle needs a glibc as new as its builder's, so the builder is an old one.
        system: [ubuntu-22.04, windows-latest, macos-latest]
        job: [test, bundle]
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.11"
          cache: pip
          cache-dependency-path: pyproject.toml
      - name: Install the system libraries that Qt needs
        if: runner.os == 'Linux'
        run: >
          sudo apt-get update && sudo apt-get install -y
          libegl1 libgl1 libglib2.0-0 libfontconfig1 libdbus-1-3 libxkbcommon0 libxkbcommon-x11-0 libx11-xcb1
          libxcb-cursor0 libxcb-icccm4 libxcb-image0 libxcb-keysyms1 libxcb-randr0 libxcb-render-util0
          libxcb-shape0 libxcb-xkb1 fonts-dejavu-core fonts-noto-cjk
      - name: Lint, check types and test
        if: matrix.job == 'test' && runner.os == 'Linux'
        run: .ci/run
      - name: Test
        if: matrix.job == 'test' && runner.os != 'Linux'
        run: python run.py --test
      - name: Install NSIS
        if: matrix.job == 'bundle' && runner.os == 'Windows'
        run: choco install nsis --yes --no-progress
      - name: Build the bundle, on Windows its installer too, and try it
        if: matrix.job == 'bundle'
        run: python run.py --bundle
      - uses: actions/upload-artifact@v4
        if: matrix.job == 'bundle'
        with:
          name: Classmark-${{ runner.os }}
          path: dist/Classmark-*
          if-no-files-found: error
