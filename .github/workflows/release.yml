name: Test and release

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  build:
    strategy:
      fail-fast: false
      matrix:
        # The older Ubuntu, since a Linux build runs only on systems at least as new as its own.
        os: [ubuntu-22.04, windows-latest, macos-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.13"
      - name: Test and build on Linux
        if: runner.os == 'Linux'
        run: |
          tests/run
          xvfb-run -a python tools/build_app.py
      - name: Install gettext
        if: runner.os == 'macOS'
        run: brew install gettext
      - name: Test and build on Windows and macOS
        if: runner.os != 'Linux'
        run: |
          python -m pip install '.[dev]'
          python -m pytest
          python tools/build_app.py
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.os }}
          path: dist/tictac-gui-*
          if-no-files-found: error

  release:
    if: startsWith(github.ref, 'refs/tags/v')
    needs: build
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          path: dist
          merge-multiple: true
      - name: Attach the three archives to the release
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
        run: |
          gh release view "$GITHUB_REF_NAME" >/dev/null 2>&1 ||
            gh release create "$GITHUB_REF_NAME" --verify-tag --generate-notes
          gh release upload "$GITHUB_REF_NAME" dist/* --clobber
