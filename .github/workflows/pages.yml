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
      - uses: actions/checkout@v6
      - uses: actions/setup-python@v6
        with:
          python-version: "3.14"
      - uses: actions/setup-node@v6
        with:
          node-version: 24
      - uses: actions/configure-pages@v6
        id: pages
      - run: python build.py --address "$ADDRESS" --leaderboard "$LEADERBOARD"
        env:
          ADDRESS: ${{ steps.pages.outputs.base_url }}
          LEADERBOARD: ${{ vars.LEADERBOARD }}
      - uses: actions/upload-pages-artifact@v5
        with:
          path: dist
      - uses: actions/deploy-pages@v5
        id: deploy

  # GitHub turns a schedule off after 60 days with no activity. Enabling it starts the count again.
  stay-scheduled:
    if: github.event_name == 'schedule'
    runs-on: ubuntu-latest
    permissions:
      actions: write
    steps:
      - run: gh api --method PUT "repos/$GITHUB_REPOSITORY/actions/workflows/pages.yml/enable"
        env:
          GH_TOKEN: ${{ github.token }}
