# yaml-language-server: $schema=../dist/schemas/workflow.json
# The subagents of the Mend phase wait until validation traces a failure to a stage of theirs.
# No difference is expected, since a probe may not run on a broken base.
version: 1
name: fix-build
summary: Make the checks that fail on the base pass, without weakening a test.
example: Fix the build
triggers:
  - "(fix|repair|unbreak|mend) [the|our|my] [broken|failing|red] [nightly] [pipeline|dbt|warehouse] (build|builds|ci|checks|tests)"
  - "(fix|repair|unbreak|mend) [the|our|my] (broken|failing|red) (pipeline|check|test|models)"
  - "(make|get) [the|our|all] [failing] (build|ci|checks|tests) (pass|passing|green) [again]"
  - "[the|our] (build|ci|checks) (is|are) (broken|failing|red)"
cues:
  12:
    - "build|builds|ci|checks|tests|suite|main|master|lint*|typecheck*|pytest
      & broken|broke|failing|failed|red|erroring|errors|busted|crash*|failure*"
    - "build|builds|ci|checks|tests|test|suite|main|master|lint*|typecheck*|pytest ...
      fail|fails|blows|dies|exits|breaks & !if|when"
    - "broken|failing|red|failed test|check|pipeline|job|model|models"
    - "unbreak"
  10:
    - "fix|repair|mend|debug ... build|ci|checks|tests|test|lint*|typecheck*|compil*|failures|failure
      & !untested|coverage"
    - "make|get|getting|turn|back ... green|pass|passing|compile|compiling|building"
    - "doesnt|wont|not|dont|longer|arent|isnt|stopped compile|build|pass|passing|building|compiling"
    - "dbt|compile|compilation|tsc|mypy|type|test & !if|when
      & broken|failing|failed|fails|error|errors|erroring|crashes"
    - "fix|repair|resolve ... errors|error & type|lint|compile|build|test|dbt|ci"
    - "green|passing again"
    - "build|ci|checks|tests|main green|passing"
    - "keeps|kept|started|still failing|breaking|erroring|crashing"
    - "blocking|blocks ... pr|merge|merges|release|deploy"
  8:
    - "pipeline|run|job|nightly ... broken|failing|fails|failed|errors|erroring|crashes"
    - "ci|build|builds|checks|suite|linter
      & sort|fix|unhappy|look|help|wrong|problem*|issue*|down|dead|stuck|flaky|error|working"
    - "nothing|longer compiles|builds|passes"
    - "fix|repair & main|master|tsc|mypy|eslint|linter|compiler"
title: Fix the build
duplicate: mended checks
mends: true
phases:
  - name: Mend
    subagents:
      - schema:mend
      - storage:mend
      - population:mend
      - event-processing:mend
      - transform:mend
      - monitoring:mend
      - documentation:mend
      - testing:mend
  - { name: Validation, subagents: ["validation:trace"] }
