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
    if: github.ref_type == 'tag'
    needs: test
    runs-on: ubuntu-24.04
    timeout-minutes: 20
    permissions:
      contents: write
    steps:
      - uses: actions/checkout@v4
      # The builds hold the Python that makes them.
      - uses: actions/setup-python@v5
        with:
          python-version: "3.11"
      - run: make dist
      - name: Check that the tag names this version
        run: test -f "dist/fivefold-${GITHUB_REF_NAME#v}-linux-x86_64.tar.gz"
      - name: Draft the release
        run: gh release create "$GITHUB_REF_NAME" --draft --title "Fivefold ${GITHUB_REF_NAME#v}" --notes "" dist/*
        env:
          GH_TOKEN: ${{ github.token }}
