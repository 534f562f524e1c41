name: CI
on:
  push:
    branches: [main]
  pull_request:
permissions:
  contents: read
jobs:
  check:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v5
      - run: rustup target add wasm32-unknown-unknown
      - uses: actions/cache@v4
        with:
          path: |
            ~/.cache/ghostgrid
            ~/.cargo/registry
          key: check-${{ hashFiles('Cargo.lock') }}
          restore-keys: check-
      - run: .ci/run
