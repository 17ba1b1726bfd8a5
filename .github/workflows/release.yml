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
        # A Linux build runs only on systems at least as new as its own, so this is the oldest
        # Ubuntu whose libXft, which goes into the archive, draws colour emoji.
        os: [ubuntu-24.04, windows-latest, macos-latest, macos-15-intel]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-python@v6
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
      - uses: actions/upload-artifact@v7
        with:
          name: ${{ matrix.os }}
          path: dist/tictac-gui-*
          if-no-files-found: error

  tk-9:
    runs-on: macos-latest
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v7
      - name: Test with Homebrew's Python
        run: |
          brew install gettext python-tk@3.14
          "$(brew --prefix python@3.14)/bin/python3.14" -m venv .venv
          .venv/bin/python -c 'import tkinter; assert tkinter.TkVersion >= 9'
          .venv/bin/python -m pip install '.[dev]'
          .venv/bin/python -m pytest

  release:
    if: startsWith(github.ref, 'refs/tags/v')
    needs: [build, tk-9]
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v8
        with:
          path: dist
          merge-multiple: true
      - name: Attach the archives to the release
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
        run: |
          gh release view "$GITHUB_REF_NAME" >/dev/null 2>&1 ||
            gh release create "$GITHUB_REF_NAME" --verify-tag --generate-notes
          gh release upload "$GITHUB_REF_NAME" dist/* --clobber
