name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  ci:
    runs-on: ubuntu-latest
    timeout-minutes: 15
    strategy:
      matrix:
        node: [20, 24]
        command: [.ci/run]
        include:
          - node: 22
            command: sh scripts/install-test-tools.sh && npx -y pnpm@10.34.10 test:slow
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          node-version: ${{ matrix.node }}
      - uses: mamba-org/setup-micromamba@v2
      - uses: actions/cache@v4
        with:
          path: ~/.cache/baton-test-tools
          key: test-tools-${{ runner.os }}-${{ hashFiles('scripts/install-test-tools.sh') }}
      # Ubuntu keeps bubblewrap from making the namespaces that the sandbox's tests need.
      - run: sudo sysctl -w kernel.apparmor_restrict_unprivileged_userns=0
      - run: ${{ matrix.command }}
