# A tag such as v1.2.0 publishes the packages as a release, and the site on GitHub Pages.
# Only the job that builds runs the repository's code, and it can write nowhere.
name: Release

on:
  push:
    tags: ["v[0-9]+.[0-9]+.[0-9]+"]

permissions: {}

concurrency: release

jobs:
  build:
    runs-on: ubuntu-24.04
    timeout-minutes: 40
    permissions:
      contents: read
      pages: read
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-go@v6
        with:
          go-version-file: go.mod
          cache: false
      - id: pages
        uses: actions/configure-pages@v5
      - name: Install the tools
        run: |
          sudo apt-get update -qq
          sudo apt-get install -qq --no-install-recommends xvfb xauth libgl1 libgl1-mesa-dri libglx-mesa0 libxcursor1 libxi6 libxinerama1 libxrandr2
          go install github.com/goreleaser/goreleaser/v2@v2.11.2
      - name: Build every package, and the site
        env:
          SITE: ${{ steps.pages.outputs.base_url }}/
        run: make dist site VERSION="${GITHUB_REF_NAME#v}"
      - name: Try the Linux package
        run: xvfb-run -s "-screen 0 1280x800x24" bash .ci/try-package
      - uses: actions/upload-artifact@v4
        with:
          name: packages
          path: |
            dist/wingmates_*
            dist/SHA256SUMS
          if-no-files-found: error
      - uses: actions/upload-pages-artifact@v4
        with:
          path: dist/site

  packages:
    needs: build
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v5
        with:
          name: packages
      - env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
        run: gh release create "$GITHUB_REF_NAME" --verify-tag --generate-notes wingmates_* SHA256SUMS

  # The site and the packages must be of one version to play together, so it waits for them.
  site:
    needs: packages
    runs-on: ubuntu-24.04
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - id: deploy
        uses: actions/deploy-pages@v4
