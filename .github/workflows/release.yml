# Builds the game for each platform when a version tag is pushed, and publishes the archives.
name: Release

on:
  push:
    tags: ["v[0-9]+.[0-9]+.[0-9]+*"]

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  build:
    name: Build for ${{ matrix.target }}
    runs-on: ${{ matrix.runner }}
    container: ${{ matrix.container }}
    strategy:
      fail-fast: false
      matrix:
        include:
          # A binary may need a glibc as new as its builder's, and old images outlast old runners.
          - runner: ubuntu-latest
            container: ubuntu:22.04
            glibc: "2.35"
            target: x86_64-unknown-linux-gnu
          # The C runtime is linked in, so that players need no redistributable.
          - runner: windows-latest
            target: x86_64-pc-windows-msvc
            rustflags: -C target-feature=+crt-static
          - runner: macos-latest
            target: aarch64-apple-darwin
          - runner: macos-latest
            target: x86_64-apple-darwin
    env:
      TARGET: ${{ matrix.target }}
      NAME: groanhold-${{ github.ref_name }}-${{ matrix.target }}
      RUSTFLAGS: ${{ matrix.rustflags }}
    steps:
      - name: Give the container a C compiler and rustup
        if: matrix.container
        env:
          DEBIAN_FRONTEND: noninteractive
        run: |
          apt-get update
          apt-get install -y --no-install-recommends binutils ca-certificates curl gcc git libc6-dev
          curl --proto '=https' --tlsv1.2 -sSf https://sh.rustup.rs |
            sh -s -- -y --default-toolchain none --no-modify-path
          echo "$HOME/.cargo/bin" >> "$GITHUB_PATH"

      - uses: actions/checkout@v5
        with:
          persist-credentials: false

      - name: Install Rust
        run: |
          rustup toolchain install stable --profile minimal --target "$TARGET" --no-self-update
          rustup default stable

      - name: Check the tag against the crate's version
        run: |
          version=$(cargo pkgid --locked | sed 's/.*[#@]//')
          if [ "$GITHUB_REF_NAME" != "v$version" ]; then
            echo "::error::The tag is $GITHUB_REF_NAME, but Cargo.toml says $version."
            exit 1
          fi

      - name: Build
        run: cargo build --release --locked --target "$TARGET"

      - name: Check that an old glibc is enough
        if: matrix.glibc
        env:
          OLDEST: ${{ matrix.glibc }}
        run: |
          binary="target/$TARGET/release/groanhold"
          needed=$(objdump -p "$binary" | grep -oP 'GLIBC_\K[0-9.]+' | sort -V | tail -n 1)
          if ! printf '%s\n' "$needed" "$OLDEST" | sort -V -C; then
            echo "::error::The binary needs glibc $needed, but must run on $OLDEST."
            exit 1
          fi
          "$binary" --version

      - name: Archive
        run: |
          mkdir "$NAME" dist
          cp -R README.md docs "$NAME"
          cp assets/text/licences.txt "$NAME/THIRD-PARTY-LICENCES.txt"
          if [ "$RUNNER_OS" = Linux ]; then
            cp assets/linux/groanhold.desktop assets/linux/groanhold.png "$NAME"
          fi
          if [ "$RUNNER_OS" = Windows ]; then
            cp "target/$TARGET/release/groanhold.exe" "$NAME"
            7z a "dist/$NAME.zip" "$NAME"
          else
            cp "target/$TARGET/release/groanhold" "$NAME"
            tar -czf "dist/$NAME.tar.gz" "$NAME"
          fi

      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.target }}
          path: dist/*
          if-no-files-found: error

  publish:
    name: Publish the release
    needs: build
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v5
        with:
          merge-multiple: true

      - name: Attach the archives and their checksums
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
        run: |
          sha256sum groanhold-* > SHA256SUMS
          # The release exists already if its tag was made on GitHub, or if this is a second run.
          if gh release view "$GITHUB_REF_NAME" > /dev/null 2>&1; then
            gh release upload "$GITHUB_REF_NAME" groanhold-* SHA256SUMS --clobber
          else
            gh release create "$GITHUB_REF_NAME" groanhold-* SHA256SUMS \
              --verify-tag --generate-notes --title "Groanhold $GITHUB_REF_NAME"
          fi
