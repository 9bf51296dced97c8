name: test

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
        os: [ubuntu-latest, windows-latest, macos-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-go@v6
        with:
          go-version-file: go.mod
      - uses: actions/setup-node@v5
        with:
          node-version: 22
      # Ubuntu lets only its own Chrome use the sandbox, not the Chromium snapshot that comes first on the PATH.
      - if: runner.os == 'Linux'
        run: echo "DXPLAY_CHROMIUM=$(command -v google-chrome)" >> "$GITHUB_ENV"
      - run: go vet ./...
      - run: go test ./...
