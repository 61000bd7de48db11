name: CI
on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:
permissions:
  contents: read
jobs:
  test:
    runs-on: ubuntu-latest
    timeout-minutes: 60
    # .ci/run installs Debian's packages. Ubuntu has no plain package of Chromium.
    container:
      image: debian:bookworm
      options: --init --shm-size=1g
    env:
      LANG: C.UTF-8
    steps:
      - uses: actions/checkout@v4
      - run: .ci/run
      - name: Gather the jars and the wheel
        run: mkdir dist && cp engine.jar generator.jar ./*/target/*-sources.jar ./*/target/*-javadoc.jar python/dist/*.whl dist
      - uses: actions/upload-artifact@v4
        with: {name: jars, path: dist, if-no-files-found: error}
  release:
    if: github.ref_type == 'tag'
    needs: test
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with: {name: jars, path: dist}
      - name: Attach them to the tag's release
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
        run: |
          gh release view "$GITHUB_REF_NAME" >/dev/null 2>&1 ||
            gh release create "$GITHUB_REF_NAME" --verify-tag --generate-notes
          gh release upload "$GITHUB_REF_NAME" dist/*.jar dist/*.whl --clobber
