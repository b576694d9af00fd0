# A pull request is checked and built, main is published to Pages, and a tag becomes a release.
# Anyone can read a Pages site, even a private repository's. So a private repository keeps its packs as an
# artifact, and publishes nothing unless its owner sets the Actions variable PUBLIC_SITE to true.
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
    env:
      PUBLISHES: >-
        ${{ github.ref == 'refs/heads/main' && (!github.event.repository.private || vars.PUBLIC_SITE == 'true') }}
    steps:
      - uses: actions/checkout@v6
        with:
          fetch-depth: 2 # a pull request is a merge, and its first parent is what it changes
          persist-credentials: false
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      # A saved cache never changes, so each commit saves its own and starts from the latest.
      # The key names the system, since tablepack cannot tell when Pango has changed.
      - uses: actions/cache@v5
        with:
          path: build/.cache
          key: typeset-ubuntu-24.04-${{ github.sha }}
          restore-keys: typeset-ubuntu-24.04-
      - name: Check the content
        run: make check FORMAT=github

      - name: Build the packs
        if: github.ref_type != 'tag' && env.PUBLISHES != 'true'
        run: make packs ARGS=--format=github
      - uses: actions/upload-artifact@v7
        if: github.ref_type != 'tag' && env.PUBLISHES != 'true'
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
        if: env.PUBLISHES == 'true'
        run: make site
      - uses: actions/upload-pages-artifact@v5
        if: env.PUBLISHES == 'true'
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
    if: >-
      github.event_name == 'push' && github.ref == 'refs/heads/main' &&
      (!github.event.repository.private || vars.PUBLIC_SITE == 'true')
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
        uses: actions/deploy-pages@v5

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
        # An immutable release takes no files once it is published, so it starts as a draft.
        # A second run, or a tag made on GitHub's release page, finds the release there already.
        run: |
          sha256sum --check SHA256SUMS
          gh release view "$TAG" > /dev/null || gh release create "$TAG" --draft --verify-tag --generate-notes
          gh release upload "$TAG" ./*.zip SHA256SUMS --clobber
          gh release edit "$TAG" --draft=false
