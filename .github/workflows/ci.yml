# This workflow has never run: it has only been checked with actionlint.
name: CI
on: [push, pull_request]
permissions:
  contents: read
env:
  WERROR: 'yes'
jobs:
  # Lint and the bench's limits are set for Debian 12's tools, so elsewhere only the tests run.
  ci:
    strategy:
      fail-fast: false
      matrix:
        include:
          - { system: 'debian:12', command: .ci/run }
          - { system: 'debian:13', command: .ci/need make && make test }
          - { system: 'ubuntu:24.04', command: .ci/need make && make test }
    name: ${{ matrix.system }}
    runs-on: ubuntu-latest
    container: ${{ matrix.system }}
    steps:
      - uses: actions/checkout@v5
      - run: ${{ matrix.command }}

  # The scenarios' JUnit XML and coverage, which are published whether or not they pass.
  reports:
    runs-on: ubuntu-latest
    container: debian:12
    steps:
      - uses: actions/checkout@v5
      - run: .ci/need make && make coverage
      - if: ${{ !cancelled() }}
        uses: actions/upload-artifact@v6
        with:
          name: junit
          path: build/reports/*.xml
          if-no-files-found: error
      - if: ${{ !cancelled() }}
        uses: actions/upload-artifact@v6
        with:
          name: coverage
          path: |
            build/reports/coverage
            build/reports/all.info
          if-no-files-found: error

  schematic:
    runs-on: ubuntu-latest
    container: debian:12
    steps:
      - uses: actions/checkout@v5
      - run: .ci/need make && make hardware-check

  # A tag such as v1.1.0 publishes the archive, the images and the page.
  pack:
    if: startsWith(github.ref, 'refs/tags/v')
    needs: [ci, schematic]
    runs-on: ubuntu-latest
    container: debian:12
    steps:
      - uses: actions/checkout@v5
      - name: Check that the tag names the version
        run: grep -Fx "VERSION := ${GITHUB_REF_NAME#v}" Makefile
      - run: .ci/need make && make release-check dist web
      - run: |
          mkdir build/publish build/site
          cp build/nim-*.tar.gz board/ready/*.hex board/ready/SHA256SUMS build/publish/
          cp build/web/index.html build/publish/nim.html
          cp build/web/index.html build/site/
      - uses: actions/upload-artifact@v6
        with:
          name: release
          path: build/publish
      - uses: actions/upload-pages-artifact@v4
        with:
          path: build/site

  release:
    needs: pack
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v7
        with:
          name: release
      - run: gh release create "$GITHUB_REF_NAME" ./* --verify-tag --generate-notes
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}

  # In the repository's settings, Pages must take its source from Actions, and the github-pages
  # environment must allow tags.
  page:
    needs: pack
    runs-on: ubuntu-latest
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - id: deploy
        uses: actions/deploy-pages@v4
