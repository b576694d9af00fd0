# A pull request is checked and built, main is published to Pages, and a tag becomes a release.
# Jobs that run the repository's code can only read it. Jobs that can write never check it out.
name: Packs

on:
  pull_request:
  push:
    branches: [main]
    tags: ["**"]

permissions: {}

concurrency:
  group: packs-${{ github.ref }}
  cancel-in-progress: ${{ github.event_name == 'pull_request' }}

defaults:
  run:
    shell: bash

jobs:
  build:
    runs-on: ubuntu-24.04
    timeout-minutes: 30
    permissions:
      contents: read
    steps:
      - uses: actions/checkout@v6
        with:
          fetch-depth: 2 # a pull request is a merge, and its first parent is what it changes
          persist-credentials: false
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - name: Check the content
        run: make check FORMAT=github

      - name: Build the packs
        if: github.event_name == 'pull_request'
        run: make packs ARGS=--format=github
      - uses: actions/upload-artifact@v7
        if: github.event_name == 'pull_request'
        with:
          name: packs
          path: build/*/*.zip
          if-no-files-found: error
          retention-days: 14
      - name: Say what needs reprinting
        if: github.event_name == 'pull_request'
        run: make -s diff REV=HEAD^1 FORMAT=markdown >> "$GITHUB_STEP_SUMMARY"
      - uses: actions/upload-artifact@v7
        if: github.event_name == 'pull_request'
        with:
          name: before-and-after
          path: build/diff/
          if-no-files-found: ignore
          retention-days: 14

      - name: Build the site
        if: github.ref == 'refs/heads/main'
        run: make site
      - uses: actions/upload-pages-artifact@v4
        if: github.ref == 'refs/heads/main'
        with:
          path: build/site/

      - name: Gather the release
        if: github.ref_type == 'tag'
        run: make release
      - uses: actions/upload-artifact@v7
        if: github.ref_type == 'tag'
        with:
          name: release
          path: build/release/
          if-no-files-found: error
          retention-days: 1

  pages:
    needs: build
    if: github.event_name == 'push' && github.ref == 'refs/heads/main'
    runs-on: ubuntu-24.04
    timeout-minutes: 15
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - id: deploy
        uses: actions/deploy-pages@v4

  release:
    needs: build
    if: github.event_name == 'push' && github.ref_type == 'tag'
    runs-on: ubuntu-24.04
    timeout-minutes: 15
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v8
        with:
          name: release
      - name: Attach the zips and checksums
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
          TAG: ${{ github.ref_name }}
        # A tag made on GitHub's release page has its release already.
        run: |
          sha256sum --check SHA256SUMS
          gh release view "$TAG" > /dev/null || gh release create "$TAG" --verify-tag --generate-notes
          gh release upload "$TAG" ./*.zip SHA256SUMS --clobber
