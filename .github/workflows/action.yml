# Tries the action on a small site. make lint checks this file, and so the action's inputs and outputs, with actionlint.
name: Action

on:
  workflow_dispatch:
  pull_request:
    paths: [action.yml, packages/action/**, .github/workflows/action.yml]

permissions:
  contents: read

jobs:
  example:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v5
      - id: rote
        uses: ./
        with:
          working-directory: packages/action/example
          args: --tags '@smoke and not @slow'
          artifact-name: example-report
          retention-days: 7
      - name: Check the report
        env:
          REPORT: ${{ steps.rote.outputs.report-folder }}
        run: test -s "$REPORT/report.html"
