name: Desktop app

on:
  push:
    branches: [main]
    tags: ['v*']
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: desktop-${{ github.ref }}
  cancel-in-progress: true

jobs:
  build:
    name: ${{ matrix.system }}
    runs-on: ${{ matrix.runner }}
    timeout-minutes: 30
    strategy:
      fail-fast: false
      matrix:
        include:
          - system: Linux
            runner: ubuntu-24.04
            app: release/linux-unpacked/halfrange-desktop
          - system: Windows
            runner: windows-2025
            app: release/win-unpacked/Halfrange.exe
          - system: macOS
            runner: macos-15
            app: release/mac-arm64/Halfrange.app/Contents/MacOS/Halfrange
    defaults:
      run:
        shell: bash
    env:
      HALFRANGE_HOMEPAGE: ${{ github.server_url }}/${{ github.repository }}
      # The signature is ad hoc and uses no secret. Without one, the app does not start on Apple silicon.
      CSC_FOR_PULL_REQUEST: 'true'
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-node@v5
        with:
          node-version: 24
          cache: npm
      - run: npm ci --ignore-scripts

      - name: Pack an app that Playwright can drive
        run: npm run dist -- --dir
        env:
          HALFRANGE_INSPECTABLE: '1'
      - name: Test it
        run: ${{ runner.os == 'Linux' && 'xvfb-run --auto-servernum' || '' }} npx playwright test electron.spec --workers 1
        env:
          HALFRANGE_APP: ${{ github.workspace }}/${{ matrix.app }}

      - name: Build the installers
        run: rm -rf release && npm run dist
      - uses: actions/upload-artifact@v4
        with:
          name: Halfrange-${{ matrix.system }}
          if-no-files-found: error
          path: |
            release/*.AppImage
            release/*.deb
            release/*.dmg
            release/*.exe
