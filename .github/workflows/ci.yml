name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

concurrency:
  group: ${{ github.workflow }}-${{ github.ref }}
  cancel-in-progress: true

jobs:
  test:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-24.04, macos-15, windows-2025]
        python: ["3.11", "3.14"]
        worker: [default]
        include:
          - { os: ubuntu-24.04, python: "3.12", worker: spawn }
    runs-on: ${{ matrix.os }}
    timeout-minutes: 45
    env:
      MLGRADE_WORKER: ${{ matrix.worker }}
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - uses: actions/setup-python@v7
        with:
          python-version: ${{ matrix.python }}
          cache: pip
      - run: python -m pip install --editable ".[dev]"
      - run: python -m pytest -n auto

  lint-and-install:
    runs-on: ubuntu-24.04
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - uses: actions/setup-python@v7
        with:
          python-version: "3.13"
          cache: pip
      - run: python -m pip install --editable ".[dev]" uv
      - run: ruff check .
      - run: ruff format --check .
      - run: mypy
      - run: lint-imports --no-cache
      - run: python -m pytest -n auto --full tests/test_course.py
      - name: Run the handouts' own commands in clean environments
        run: python -m pytest tests/test_ci_installed.py
        env:
          MLGRADE_TEST_INSTALLS: "1"
