# .github/workflows/baton-request.yml, in the repository that holds baton.yaml
name: Baton request

on:
  issues:
    types: [opened]

permissions:
  contents: read
  issues: write

env:
  REPOS: registry service warehouse # as baton.yaml has their paths

defaults:
  run:
    shell: bash

jobs:
  request:
    if: >-
      contains(github.event.issue.labels.*.name, 'baton') &&
      contains(fromJSON('["OWNER", "MEMBER", "COLLABORATOR"]'), github.event.issue.author_association)
    runs-on: ubuntu-latest
    timeout-minutes: 30
    env:
      BATON_USER: ${{ github.event.issue.user.login }}
    steps:
      - uses: actions/checkout@v4
        with:
          persist-credentials: false
      - uses: actions/setup-node@v4
        with:
          node-version: 24

      - name: Install Baton
        working-directory: ${{ runner.temp }}
        env:
          SOURCE: ${{ vars.BATON_SOURCE }}
          COMMIT: ${{ vars.BATON_COMMIT }}
        run: |
          git clone --quiet "$SOURCE" baton && cd baton && git checkout --quiet --detach "${COMMIT:?}"
          npx -y pnpm@10.34.10 bundle
          mkdir ../bin && ln -s "$PWD/bin/baton.js" ../bin/baton && echo "$RUNNER_TEMP/bin" >> "$GITHUB_PATH"

      - name: Clone the pipeline
        env:
          GH_TOKEN: ${{ secrets.BATON_TOKEN }}
        run: for repo in $REPOS; do gh repo clone "$GITHUB_REPOSITORY_OWNER/$repo"; done

      - name: Run
        env:
          BODY: ${{ github.event.issue.body }} # As a variable it stays text. Never put it in the script.
        run: |
          field() { tr -d '\r' <<< "$BODY" | sed -n "/^### $1\$/,/^### /p" | sed -E '/^(### .*|_No response_| *)$/d'; }
          mapfile -t examples < <(field Examples)
          baton run --json "${examples[@]/#/--example=}" -- "$(field Request)" > report.json

      - name: Publish
        env:
          GH_TOKEN: ${{ secrets.BATON_TOKEN }}
        run: |
          run=$(jq -r .run report.json)
          baton publish --json "$run" > report.json

      - name: Answer the issue
        if: ${{ !cancelled() && hashFiles('report.json') != '' }}
        env:
          GH_TOKEN: ${{ github.token }}
          ISSUE: ${{ github.event.issue.html_url }}
        # A failure's message may quote data, so only its next step is posted. Indented text mentions nobody,
        # unless it follows a list.
        run: |
          jq -r '"Baton: **\(.status)**\n",
            (.missing[].question, (.gates[] | select(.state != "clear") | .reason), .error.next // empty
              | "    " + gsub("\n"; "\n    ")),
            "", (.pullRequests[]?.url // empty | "- \(.)")' report.json | gh issue comment "$ISSUE" --body-file -
