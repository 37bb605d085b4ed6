# yaml-language-server: $schema=../dist/schemas/workflow.json
# The subagent reads a range's limits ("between 1 and 5", "never negative") from the request.
version: 1
name: add-quality-check
summary: Test that a column is not null, unique, among some values, in a range, or in another table.
example: Check that rides.fare_cents is never negative
triggers:
  - "[add|put] [a|an] [data] [quality] (validate that|check that|check|assert that|assert|verify that|verify|test that|validate|rule that|rule saying) {entity:word}.{field:word} ... $"
  - "[add|put] [a|an] [data] [quality] (validate that|check that|assert that|verify that|test that|rule that) {entity:code} (is|has|never|always|only|must|should|stays) ... $"
  - "[add|put] [a|an] [data] [quality] (validate that|check that|assert that|verify that|test that|rule that) [every|each|the|all] {field:word} (in|of|on) [the] {entity:word} ... $"
  - "(make sure that|make sure|ensure that|ensure) {entity:word}.{field:word} ... (never negative|unique|duplicates|between|one of|positive|only|above|below|exceeds) ... $"
  - "[add|put|write|create] [a|an] {check} [data] (expectation|check|test|assertion) (on|for|to) {entity:word}.{field:word} ... $"
  - "[add|put|write|create|have] [a|an] {check} [data] (expectation|check|test|assertion) (on|for|to) [the] {field:word} [column|field] (in|on|of|to) [the] {entity:word} ... $"
  - "[add|put|write|create] [a|an] [data] (quality check|quality test|quality rule|dq check) [on|for|to] [:] {entity:word}.{field:word} ... $"
  - "[add|put|write|create] [a|an] [data] (quality check|quality test|quality rule|dq check) (on|for|to) [the] {entity:word} ... $"
  - "[add|put|write|create] [a|an] {check} [data] (expectation|check|test|assertion) (on|for|to) [the] {entity:word} ... $"
  - "[add|put] [a|an] (expectation|check|test|assertion) (on|for|to) [the] {entity:word} [table|model] that [each|every|the] {field:word} ... $"
  - "[add|put|write|create] [a|an] {check} (expectation|check|test|assertion) (from|between) {entity:word}.{field:word} ... $"
  - "(fail the run|fail the build|fail the pipeline) (if|when) [any] {entity:word}.{field:word} ... $"
cues:
  12:
    - "quality|dq|sanity|integrity|data check*|test|rule*|gate|assertion"
  10:
    - "check|test|assert|verify|validate|checking|verifies|checks|rule that|so|ensuring|asserting|to
      & !pass*|failing"
    - "null|unique|uniqueness|range|relationship|relationships|values|key|bounds|duplicate|NAME
      test|check|assertion|validation"
    - "not null test|check|assertion"
    - "assert*|expectation"
    - "fail ... if|when|unless & !tests|missing|stale"
  8:
    - "^|please|kindly|to|you|u|we|,|: check|test|verify|validate & !^ test|check the|my * $
      & !tested|thoroughly"
    - "add|write|need|want|put|create|with a|an|dbt check|test|validation|rule"
    - "unique|uniqueness|duplicate|duplicates|dupes|orphan*|referential & !count|number of
      & !unique|distinct ... per"
    - "between|range|within ... NUMBER ... NUMBER"
    - "negative|exceed|exceeds|future & never|not|non|no|against|cant|shouldnt|catch"
    - "foreign key"
    - "test|check & only|always|never|every|each|must|should & !tests|cover*|constraint & !never notice"
    - "should|must|has|always ... be|stay|stays|fall ... positive|between|within|above|below|greater|less
      & !difference"
    - "validation|validations & add|write|need|want|create|rule & !reject*"
    - "a|an dbt|schema|data|generic test"
    - "test|check|validation for|on & values|null*|duplicate*|uniqueness|range|negative"
    - "never|not negative|exceed|exceeds|above|below|greater|less"
    - "sure|ensure|guarantee no|every|each|all|that
      & above|below|over|under|exceed*|greater|less|negative|duplicate*|match*|exist*"
    - "rule|test|check verifying|checking|confirming|enforcing|catching"
    - "have|add a test|check for that|this|it"
    - "should|must never come|be|fall|go before|after|earlier|later|above|below|over|under"
  4:
    - "make sure"
    - "ensure|guarantee|guard|catch"
    - "exist|exists in"
    - "points|refers|maps|belongs at|to a|an"
    - "one of"
    - "only contain*|ever|has|holds|takes|be"
    - "null|nulls|empty & test|check|assert|verify|validate"
    - "fail ... if|when"
    - "unique|null|uniqueness|range|relationship tests|checks"
  2:
    - "positive|greater|>|<|always|references"
inputs:
  check:
    patterns: ["<{check} ...>"]
    values:
      not-null:
        [
          not null,
          non-null,
          never null,
          no nulls,
          never be null,
          not be null,
          always set,
          always filled,
          never missing,
          never empty,
        ]
      unique: [uniqueness, no duplicates, no dupes, never repeats, just once, only once, distinct]
      accepted-values: [accepted values, allowed values, valid values]
      range: [bounds]
      relationship: [foreign key, referential integrity]
  values:
    verbatim: true
    patterns:
      - "(one of|only ever|only be|is only|only contains|only has|only holds|only takes|either) [ever] [:] {values}"
      - "<(accepted values|allowed values|valid values)> (are|of) {values}"
      - "(is in|be in|always in) ({values})"
  references:
    patterns:
      - "(exists in|exist in|references|refers to|points to|points at|is in|appears in|matches|match) [a|an|the] [valid|existing] [row in|row of] {references:word}"
title: "Check {table}.{field}: {check}"
duplicate: "{check} check on {table}.{field} {values} {min} {max} {references}"
phases:
  - { name: Testing, subagents: ["testing:check"] }
expect: unchanged
