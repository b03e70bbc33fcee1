# Keeps a calendar 60 days ahead, and publishes public/ with each day up to today on GitHub Pages.
# The repository must be private: the calendar holds the seed and every later day.
name: Daily puzzles

on:
  schedule:
    # In UTC. One of these hours follows midnight in Paris, in summer or in winter.
    - cron: "7 22,23 * * *"
  workflow_dispatch:

# The calendar's lock does not reach from one runner to another.
concurrency: daily-puzzles

jobs:
  extend:
    runs-on: ubuntu-latest
    timeout-minutes: 15
    permissions:
      contents: write
    outputs:
      status: ${{ steps.daily.outputs.status }}
      artifact: pages-${{ github.run_attempt }}
    steps:
      - uses: actions/checkout@v7
        with:
          # The branch as it is now, with what a run before this one pushed.
          ref: ${{ github.ref }}
      - uses: actions/setup-node@v7
        with:
          node-version: 22
      - run: npm ci

      # Exit 1 means that some days or their files are missing. The others are still saved and published.
      - name: Extend the calendar
        id: daily
        run: |
          status=0
          npx --no -- nonoforge daily --from today --days 60 --time-zone Europe/Paris \
            --out private/calendar.json --split public/daily --quiet || status=$?
          echo "status=$status" >> "$GITHUB_OUTPUT"
          [ "$status" -le 1 ]

      # Before publishing, so that no day goes out that the calendar could lose.
      - name: Save the calendar
        run: |
          git add private/calendar.json
          git diff --cached --quiet && exit
          git -c user.name=nightly -c user.email=nightly@example.invalid commit -m 'Extend the calendar'
          git push

      # A run keeps the artifacts of all its attempts, and Pages refuses two of one name.
      - uses: actions/upload-pages-artifact@v5
        with:
          name: pages-${{ github.run_attempt }}
          path: public

  # A job of its own, so that a deployment that failed can be run again without another upload.
  deploy:
    needs: extend
    runs-on: ubuntu-latest
    timeout-minutes: 15
    environment: github-pages
    permissions:
      pages: write
      id-token: write
    steps:
      - uses: actions/deploy-pages@v5
        with:
          artifact_name: ${{ needs.extend.outputs.artifact }}

      - name: Fail if days are missing
        if: needs.extend.outputs.status != '0'
        run: exit 1
