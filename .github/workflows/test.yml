name: Test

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
        runner: [ubuntu-latest, macos-latest, windows-latest]
    runs-on: ${{ matrix.runner }}
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v6
        with:
          # The released commits are needed below.
          fetch-depth: 0
      - run: rustup update --no-self-update stable
      - run: cargo test --locked
      - if: runner.os == 'Linux'
        run: .ci/released-api
