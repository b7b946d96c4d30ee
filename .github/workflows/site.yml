name: Test and publish

on:
  push:
    branches: [main]
  pull_request:

jobs:
  test:
    runs-on: ubuntu-latest
    # Debian packages the browsers that `run` installs. Ubuntu has them only as snaps.
    container: rust:1.96-bookworm
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-node@v6
        with:
          node-version: 24
      - uses: actions/cache@v5
        with:
          path: |
            ~/.cache/hitsplat
            target
          key: ${{ hashFiles('scripts/tools.sh') }}-${{ hashFiles('Cargo.lock') }}
          restore-keys: ${{ hashFiles('scripts/tools.sh') }}-
      - run: git config --global --add safe.directory "$GITHUB_WORKSPACE"
      - run: ./run test
        env:
          SITE_URL: ${{ vars.SITE_URL || format('https://{0}.github.io/{1}/', github.repository_owner, github.event.repository.name) }}
          SOURCE_URL: ${{ github.server_url }}/${{ github.repository }}/tree/main
      - uses: actions/upload-pages-artifact@v5
        with:
          path: dist

  publish:
    if: github.event_name == 'push'
    needs: test
    runs-on: ubuntu-latest
    concurrency: pages
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deployment.outputs.page_url }}
    steps:
      - id: deployment
        uses: actions/deploy-pages@v5
