# .github/workflows/baton-audit.yml, in each repository of the pipeline
name: Baton audit

on: pull_request

permissions:
  contents: read

env:
  WORKSPACE: pipeline # the repository that holds baton.yaml
  REPOS: registry service warehouse # as baton.yaml has their paths

defaults:
  run:
    shell: bash

jobs:
  audit:
    # A fork's pull request gets no secret, so it could not clone the others.
    if: github.event.pull_request.head.repo.full_name == github.repository
    runs-on: ubuntu-latest
    timeout-minutes: 10
    steps:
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

      - name: Clone the rest of the pipeline
        env:
          GH_TOKEN: ${{ secrets.BATON_READ_TOKEN }}
        run: |
          gh repo clone "$GITHUB_REPOSITORY_OWNER/$WORKSPACE" .
          for repo in $REPOS; do
            [ "$repo" = "${GITHUB_REPOSITORY#*/}" ] || gh repo clone "$GITHUB_REPOSITORY_OWNER/$repo"
          done

      - uses: actions/checkout@v4
        with:
          path: ${{ github.event.repository.name }}
          persist-credentials: false

      - name: Audit
        # Baton reads the base branch, so the pull request's merge commit takes that branch's name.
        run: |
          git -C "${GITHUB_REPOSITORY#*/}" switch --quiet --force-create "$GITHUB_BASE_REF"
          baton audit
