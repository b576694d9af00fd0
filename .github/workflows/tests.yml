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
      - run: make test lint

  # The commands of docs/install.md, which need no make, and then one small game.
  install:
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
