name: CI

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
        node: ['20.19', 'lts/*']
    runs-on: ${{ matrix.os }}
    timeout-minutes: 35
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-node@v5
        with:
          node-version: ${{ matrix.node }}
          cache: npm
      - run: npm test
      - run: npm run test:install

  check:
    runs-on: ubuntu-latest
    timeout-minutes: 60
    services:
      mysql:
        image: mysql:8.4
        env:
          MYSQL_ROOT_PASSWORD: for-tests-only
        ports: ['3306:3306']
        options: --health-cmd "mysqladmin ping -h 127.0.0.1" --health-interval 5s --health-retries 20
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-node@v5
        with:
          node-version: lts/*
          cache: npm
      - run: npm run check
      - run: npm run check:browsers
      - run: npm run test:mysql
        env:
          TEST_DATABASE_URL: mysql://root:for-tests-only@127.0.0.1:3306
      - run: npx playwright install --with-deps chromium
      - run: npm run test:e2e
      # The runner already has Firefox and geckodriver.
      - run: sudo apt-get update && sudo apt-get install -y webkit2gtk-driver xvfb
      - run: npm run test:engines

  cluster:
    runs-on: ubuntu-latest
    timeout-minutes: 25
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-node@v5
        with:
          node-version: lts/*
          cache: npm
      - uses: mamba-org/setup-micromamba@v2
        with:
          environment-name: programs
          create-args: mysql-server=8.4 seaweedfs
      # A login shell has those programs on its PATH.
      - run: npm run test:cluster
        shell: bash -el {0}
