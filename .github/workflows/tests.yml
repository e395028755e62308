name: Tests

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  test:
    strategy:
      fail-fast: false
      matrix:
        include:
          - name: Every check
            command: .ci/run
          - name: The long tests
            command: .ci/install && PATH=$PWD/.toolchain/bin:$PATH CONTAINER_ENGINE=docker npm run test:long
    name: ${{ matrix.name }}
    runs-on: ubuntu-24.04
    timeout-minutes: 90
    steps:
      - uses: actions/checkout@v4
        with:
          # The upgrade test builds the previous release.
          fetch-depth: 0
      - uses: actions/setup-node@v4
        with:
          node-version: ^24.14

      - name: Allow the user namespaces that bubblewrap needs
        run: sudo sysctl kernel.apparmor_restrict_unprivileged_userns=0

      - name: Put the runner's conda on PATH
        run: echo "$CONDA/condabin" >> "$GITHUB_PATH"

      - run: ${{ matrix.command }}

  # These jobs have never been run. Most tests need Linux's sandbox, so the jobs check that a clone sets itself up,
  # that the pure packages pass, and that every service starts with its native modules.
  other-systems:
    strategy:
      fail-fast: false
      matrix:
        include:
          - { name: macOS, runner: macos-15 }
          - { name: Windows, runner: windows-2025 }
    name: ${{ matrix.name }}
    runs-on: ${{ matrix.runner }}
    timeout-minutes: 40
    defaults:
      run:
        shell: bash
    steps:
      - name: Keep the repository's line endings
        run: git config --global core.autocrlf false
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          node-version: ^24.14
      - uses: actions/setup-python@v5
        with:
          python-version: "3.13"

      - name: Install and build
        run: node bin/scratchwork --version

      - name: Test the pure packages
        run: npm test -- packages/contracts packages/ipynb packages/markdown packages/scene

      - name: Start every service, the search model and Python
        run: node bin/scratchwork doctor --storage-dir "$RUNNER_TEMP/storage" --kernel-sandbox none
