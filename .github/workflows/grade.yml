# Runs `mlgrade grade` confined, for an instructor without Linux. docs/github.md has the steps.
name: Grade a class

on:
  workflow_dispatch:
    inputs:
      submissions:
        description: A zip or a folder in this repository, with each student's work
        default: submissions.zip
      exercises:
        description: Those that count, with spaces between; empty for all
      course:
        description: The course's folder
        default: .

permissions:
  contents: read

jobs:
  grade:
    runs-on: ubuntu-24.04
    timeout-minutes: 120
    steps:
      - if: ${{ !github.event.repository.private }}
        run: |
          echo "::error::Anyone could download the grades. Use a private repository."
          exit 1
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - uses: actions/setup-python@v7
        with:
          python-version: "3.13"
          cache: pip
      - run: python -I -m pip install --quiet .
      - name: Grade
        env:
          SUBMISSIONS: ${{ inputs.submissions }}
          EXERCISES: ${{ inputs.exercises }}
          COURSE: ${{ inputs.course }}
        run: |
          read -r -a names <<< "${EXERCISES//,/ }"
          echo "::stop-commands::$(python -I -c 'import secrets; print(secrets.token_hex())')"
          python -I -m mlgrade grade "$SUBMISSIONS" --course "$COURSE" --out "$RUNNER_TEMP/grades" \
            "${names[@]/#/--exercise=}" 2>&1
      - if: ${{ !cancelled() }}
        uses: actions/upload-artifact@v7
        with:
          name: grades
          path: ${{ runner.temp }}/grades
          retention-days: 7
