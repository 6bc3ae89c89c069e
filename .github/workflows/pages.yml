# Publishes the page on GitHub Pages. Set the repository variable LEADERBOARD to use one.
name: Pages

on:
  push:
    branches: [main]
  schedule:
    - cron: "17 3 1 * *" # keeps a year of daily openings ahead
  workflow_dispatch:

permissions:
  contents: read
  pages: write
  id-token: write

concurrency: pages

jobs:
  publish:
    runs-on: ubuntu-latest
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.12"
      - uses: actions/setup-node@v4
        with:
          node-version: 22
      - uses: actions/configure-pages@v5
        id: pages
      - run: python build.py --address "$ADDRESS" --leaderboard "$LEADERBOARD"
        env:
          ADDRESS: ${{ steps.pages.outputs.base_url }}
          LEADERBOARD: ${{ vars.LEADERBOARD }}
      - uses: actions/upload-pages-artifact@v3
        with:
          path: dist
      - uses: actions/deploy-pages@v4
        id: deploy
