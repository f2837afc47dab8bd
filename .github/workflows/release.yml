# A tag such as v1.2.0 drafts a release with both archives. A run by hand only keeps them as an artifact.
name: Release

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

jobs:
  archives:
    runs-on: ubuntu-latest
    # The image decides which glibc players need.
    container: rust:1.95-bookworm
    steps:
      - uses: actions/checkout@v4
      - name: Check that the tag is the version
        if: github.ref_type == 'tag'
        run: grep -Fx "version = \"${GITHUB_REF_NAME#v}\"" Cargo.toml
      - name: Install the compiler for Windows
        run: apt-get update && apt-get install -y --no-install-recommends gcc-mingw-w64-x86-64-win32 libasound2 python3
      - name: Build
        run: packaging/archive
      - uses: actions/upload-artifact@v4
        with:
          name: archives
          path: |
            target/archives/*.tar.gz
            target/archives/*.zip
          if-no-files-found: error

  draft:
    if: github.ref_type == 'tag'
    needs: archives
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          name: archives
      - name: Draft the release
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
        run: |
          sha256sum gemwright-* > SHA256SUMS
          gh release create "$GITHUB_REF_NAME" --draft --verify-tag --generate-notes gemwright-* SHA256SUMS
