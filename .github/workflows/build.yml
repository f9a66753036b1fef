name: Build

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  build:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, macos-latest, windows-latest]
        java: [17, 25]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 30
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-java@v5
        with:
          distribution: temurin
          java-version: ${{ matrix.java }}
          cache: maven
      - name: Install what the window and the package need
        if: runner.os == 'Linux'
        run: |
          sudo apt-get update
          sudo apt-get install -y libgtk-3-0 libpangoft2-1.0-0 fonts-dejavu-core dpkg-dev xvfb
      - name: Test
        run: ./mvnw --batch-mode verify
      - name: Build the package
        run: ${{ runner.os == 'Linux' && 'xvfb-run' || '' }} ./mvnw --batch-mode -Pinstaller
      - uses: actions/upload-artifact@v6
        with:
          name: mastermind-${{ matrix.os }}-jdk${{ matrix.java }}
          if-no-files-found: error
          path: |
            target/installer/*.deb
            target/installer/*.dmg
            target/installer/*.exe
