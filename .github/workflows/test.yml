name: Test and bundle

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:

permissions:
  contents: read

env:
  QT_LIBRARIES: >-
    libegl1 libgl1 libdbus-1-3 libfontconfig1 libxkbcommon0 libxkbcommon-x11-0 libxcb-cursor0 libxcb-icccm4
    libxcb-keysyms1 libxcb-shape0 libxcb-image0 libxcb-render-util0 fonts-dejavu-core

jobs:
  test:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, windows-latest, macos-latest]
        python: ["3.11", "3.x"] # the oldest, and the newest
    runs-on: ${{ matrix.os }}
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: ${{ matrix.python }}
          check-latest: true
      - if: runner.os == 'Linux'
        run: sudo apt-get update && echo "$QT_LIBRARIES" | xargs sudo apt-get install -y
      - run: pip install -e ".[test]"
      - run: pytest -n 2 --dist worksteal

  lint:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.11"
      - run: pip install -e ".[onnx,lint]"
      - run: ruff check . && ruff format --check . && mypy && lint-imports

  bundle:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-22.04, windows-latest, macos-latest] # a Linux bundle needs a system as new as its builder
    runs-on: ${{ matrix.os }}
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.12"
      - if: runner.os == 'Linux'
        run: sudo apt-get update && echo "$QT_LIBRARIES" | xargs sudo apt-get install -y
      - run: pip install ".[bundle]"
      - run: pyinstaller --noconfirm digitpad.spec
      - name: Pack it, keeping its links and permissions
        shell: bash
        working-directory: dist
        run: |
          case "$RUNNER_OS" in
            Linux) tar -cJf digitpad-linux.tar.xz digitpad ;;
            macOS) ditto -c -k --keepParent digitpad.app digitpad-macos.zip ;;
            Windows) 7z a digitpad-windows.zip digitpad ;;
          esac
      - uses: actions/upload-artifact@v4
        with:
          name: digitpad-${{ runner.os }}
          path: dist/digitpad-*
