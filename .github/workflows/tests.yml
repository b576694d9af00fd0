name: Tests

on:
  pull_request:
  push:
    branches: [main]

permissions: {}

concurrency:
  group: tests-${{ github.ref }}
  cancel-in-progress: true

jobs:
  test:
    runs-on: ubuntu-24.04
    timeout-minutes: 20
    permissions:
      contents: read
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - uses: actions/setup-node@v6 # for pdf.js and the play page's linters
        with:
          node-version: 22
      - run: make test lint

  # Each way to install in docs/install.md, and then one small game.
  conda:
    strategy:
      fail-fast: false
      matrix:
        os: [macos-latest, windows-latest, ubuntu-24.04]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 15
    permissions:
      contents: read
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - uses: mamba-org/setup-micromamba@v2
        with:
          environment-file: environment.yml
      - run: python -m tools.trial_build
        shell: bash -el {0} # a login shell, in which the environment is active

  pip:
    strategy:
      fail-fast: false
      matrix:
        include:
          - {os: macos-latest, python: "3.13"}
          - {os: windows-latest, python: "3.13"}
          - {os: ubuntu-24.04, python: "3.x"} # the newest
    runs-on: ${{ matrix.os }}
    timeout-minutes: 15
    permissions:
      contents: read
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - uses: actions/setup-python@v6
        with:
          python-version: ${{ matrix.python }}
          check-latest: true
      - if: runner.os == 'Linux'
        run: sudo apt-get update && sudo apt-get install -y libpango-1.0-0 libpangoft2-1.0-0 libharfbuzz-subset0
      - if: runner.os == 'macOS'
        run: brew install pango
      - if: runner.os == 'Windows' # the runner has MSYS2 already
        run: C:\msys64\usr\bin\bash -lc 'pacman -S --noconfirm mingw-w64-ucrt-x86_64-pango'
      - run: python -m pip install .
      - run: python -m tools.trial_build
