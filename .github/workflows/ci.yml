name: CI

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:

permissions:
  contents: read

jobs:
  test:
    runs-on: ubuntu-24.04
    timeout-minutes: 20
    strategy:
      fail-fast: false
      matrix:
        python: ["3.11", "3.12", "3.13"]
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: ${{ matrix.python }}
          cache: pip
      - run: .ci/run

  archives:
    runs-on: ubuntu-24.04
    timeout-minutes: 20
    steps:
      - uses: actions/checkout@v4
      # The builds hold the Python that makes them.
      - uses: actions/setup-python@v5
        with:
          python-version: "3.11"
      - run: make dist
      - name: Record a replay of each game with the Linux build
        run: |
          mkdir replays unpacked
          tar -xzf dist/*-linux-x86_64.tar.gz -C unpacked --strip-components 1
          for game in $(unpacked/fivefold list | cut -d ' ' -f 1); do
            unpacked/fivefold demo "$game" --seed 5 --seconds 300 --size 64x64 --offscreen \
              --record "replays/$game.json"
          done
      - uses: actions/upload-artifact@v4
        with:
          name: archives
          path: |
            dist/
            replays/

  try-archive:
    needs: archives
    runs-on: ${{ matrix.runner }}
    timeout-minutes: 10
    strategy:
      fail-fast: false
      matrix:
        include:
          - runner: windows-2022
            archive: windows-x64
            program: fivefold-console.exe
          - runner: macos-15-intel
            archive: macos-intel
            program: Fivefold.app/Contents/MacOS/Fivefold
          - runner: macos-15
            archive: macos-apple-silicon
            program: Fivefold.app/Contents/MacOS/Fivefold
    defaults:
      run:
        shell: bash
    env:
      ARCHIVE: ${{ matrix.archive }}
      PROGRAM: unpacked/${{ matrix.program }}
    steps:
      - uses: actions/download-artifact@v4
        with:
          name: archives
      - name: Unpack
        run: |
          unzip -q dist/*-"$ARCHIVE".zip
          mv fivefold-*/ unpacked
      - name: Check the signatures with Apple's codesign
        if: runner.os == 'macOS'
        run: codesign --verify --deep --strict --verbose=2 unpacked/Fivefold.app
      # A runner may have no OpenGL 3.2. Then doctor must say so, and nothing else may be wrong.
      - name: Run doctor
        run: |
          "$PROGRAM" doctor > report.txt || grep 'OpenGL 3.2 is not available' report.txt
          cat report.txt
          grep -q '^gamepads: ' report.txt
          if grep 'cannot be written' report.txt; then exit 1; fi
      - name: Verify the replays that were recorded on Linux
        run: for replay in replays/*.json; do "$PROGRAM" replay "$replay" --verify; done

  release:
    if: github.ref_type == 'tag'
    needs: [test, try-archive]
    runs-on: ubuntu-24.04
    timeout-minutes: 10
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          name: archives
      - name: Check that the tag names this version
        run: test -f "dist/fivefold-${GITHUB_REF_NAME#v}-linux-x86_64.tar.gz"
      - name: Draft the release
        run: gh release create "$GITHUB_REF_NAME" --draft --title "Fivefold ${GITHUB_REF_NAME#v}" --notes "" dist/*
        env:
          GH_REPO: ${{ github.repository }}
          GH_TOKEN: ${{ github.token }}
