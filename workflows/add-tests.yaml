# yaml-language-server: $schema=../dist/schemas/workflow.json
version: 1
name: add-tests
summary: Write tests for the fields that could stop arriving unnoticed.
example: Add the missing tests for rides
triggers:
  - "(add|write|generate|create|need) [a|the|some|more|any] [missing] [unit|regression] (tests|test|test coverage) (for|to|on|of|covering) {entity:word}.{field:word}"
  - "(add|write|generate|create|need) [a|the|some|more|any] [missing] [unit|regression] (tests|test|test coverage) (for|on|covering) [the] {field:word} [field|column] (in|on|of) [the] {entity:word}"
  - "(add|write|generate|create|need) [a|the|some|more|any] [missing] [unit|regression] (tests|test coverage) (for|to|on|of|covering) [the|our] {entity:word} [entity|table|model]"
  - "(improve|increase|raise|extend) [the] [test] coverage (for|on|of) [the|our] {entity:word} [entity|table|model]"
  - "(cover|test) [the|all] (untested|uncovered) (columns|fields) (in|of|on) [the] {entity:word}"
  - "{entity:word} (has no|has zero|lacks|needs) [more] (test coverage|tests)"
cues:
  12:
    - "coverage|untested|uncovered|undertested"
    - "never|not|dont|wouldnt|wont notice & test|tests|testing"
    - "integration|unit|e|end test & !fail*|red|broken"
    - "test cases|fixtures"
  10:
    - "add|write|generate|create|need|needs|want|more|missing|no|lacks|some|any|with ... tests"
    - "unit|regression|pipeline|integration|contract tests|test|testing"
    - "no|without|lack*|missing a|any|test test|tests|yet"
    - "isnt|arent|not|never tested|covered"
    - "test ... thoroughly|properly|better|more"
    - "notice|noticed|unnoticed|silently & test|tests|testing"
    - "beef|shore|improve|strengthen|expand|increase|more|better ... testing"
  8:
    - "cover|covered|covering & test*|field*|column*"
    - "silently|unnoticed|quietly|notice|noticing & test*|cover*"
    - "test|tests the|all|every|each fields|columns|field|column"
    - "test|tests & stop*|drop*|disappear*|vanish* & field*|column*"
    - "no test|tests"
  4:
    - "tests|testing|suite"
    - "test|tests & suite|gaps|around|improve|strengthen|better"
    - "tests & add|write|more|thin|lacking|few|need*"
    - "tests for|on|around|covering"
  -10:
    - "failing|failed|red|broken|pass|passing|green"
    - "tests|test fail|fails"
    - "dont|not|longer|wont pass*"
title: Test {entity} {field}
duplicate: "tests of {entity} {field}"
phases:
  - { name: Testing, subagents: ["testing:cover"] }
expect: unchanged
