# yaml-language-server: $schema=../dist/schemas/workflow.json
version: 1
name: make-field-required
summary: Forbid NULL in a field, after filling the old rows if there is a default.
example: Make payment_method required on rides, defaulting to 'unknown'
triggers:
  - "(change|alter) ... of {entity:word}.{field:word} to (not null|required)"
  - "(make|mark|set|declare|change) {entity:word}.{field:word} [as|to|to be] [a] (required|mandatory|compulsory|not null|non null|non nullable|not nullable|non optional)"
  - "(make|mark|set|declare|change) {field} (on|in|of|for) {entity:word} [table|entity|schema|event] [as|to|to be] [a] (required|mandatory|compulsory|not null|non null|non nullable|not nullable|non optional)"
  - "(make|mark|set|declare|change) {field:words} [as|to|to be] [a] (required|mandatory|compulsory|not null|non null|non nullable|not nullable|non optional) [field|column] (on|in|of|for) {entity}"
  - "(make|mark) [the] {field:word} [field|column] [as] [a] (required|mandatory|not null|non null|non nullable|not nullable) [field|column] (on|in|of|for) {entity}"
  - "(make|mark) [the] {field:word} [field|column] [as] (required|mandatory|not null|non null|non nullable|not nullable) $"
  - "{entity:word}.{field:word} (should|must|has to|needs to|is to) [now] (be|become) (required|mandatory|not null|non null|non nullable)"
  - "{field:word} (on|in|of) {entity:word} (should|must|has to|needs to) [now] (be|become) (required|mandatory|not null|non null|non nullable)"
  - "{field:code} (should|must|has to|needs to) [now] (be|become) (required|mandatory|not null|non null|non nullable) (on|in|for) {entity}"
  - "{entity:word}.{field:word} (shouldn't|shouldnt|should not|should no longer|must not|can no longer|cannot|can't) be (optional|nullable|null)"
  - "{field:word} (on|in|of) {entity:word} (shouldn't|shouldnt|should not|should no longer|must not|can no longer) be (optional|nullable)"
  - "{field:word} (on|in|of) {entity:word} ... from (optional|nullable) to (required|mandatory|not null)"
  - "(alter|change) {entity:word} so [that] {field:word} (is|becomes) (required|mandatory|not null|non nullable)"
  - "set nullable [to] false (for|on) {entity:word}.{field:word}"
  - "(add|put) [a] not null constraint (to|on|for) {entity:word}.{field:word}"
  - "(add|put) [a] not null constraint (to|on|for) {field:word} (in|on|of) {entity}"
  - "(forbid|disallow|stop allowing) (null|nulls) (in|for|on) {entity:word}.{field:word}"
  - "require {entity:word}.{field:word}"
  - "require {field:code} (on|in|for) {entity}"
cues:
  16:
    - "drop|remove|off the nullable|nullability|optionality"
  12:
    - "required|mandatory|compulsory|obligatory"
    - "non|not nullable|optional"
    - "forbid|disallow|prohibit|reject|ban|prevent|block|refuse ... null|nulls|empty|missing|blank|without"
    - "stop|dont|not|never|longer|shouldnt|mustnt allow*|accept*|permit*|let ...
      null|nulls|empty|missing|blank|without|no"
    - "cant|cannot|longer|shouldnt|mustnt|not be|being optional|nullable"
  10:
    - "not|non null"
    - "cant|cannot|longer|shouldnt|mustnt|not|never be null|empty|blank|missing|left"
    - "no more|nulls nulls|allowed"
    - "require|requiring|nullability"
    - "cant|cannot|shouldnt|mustnt ... without a|an"
    - "null|nulls|empty|missing|without & rejected|forbidden|disallowed|banned|unacceptable|prohibited"
    - "null|nulls ... not|longer|arent|isnt acceptable|allowed|ok|permitted|valid"
    - "must|should|to always supply|send|provide|include|set|populate|pass"
    - "tighten & schema|contract|constraint"
    - "reject|refuse|block ... have|has|with no"
    - "must|has|needs ... be present|set|provided|supplied|filled on|in|for every|each|all"
  8:
    - "always has|have|be ... value|set|present|filled|populated|provided"
    - "every|each|all * must|has|needs have|to|a|an"
    - "must|should|has|needs ... always be|have & !positive|between|unique|one"
    - "nullable|optional & shouldnt|not|longer|stop"
    - "no more nulls"
  4:
    - "enforce*|constraint"
    - "default|defaulting to|of & null|nulls"
  2:
    - "default|defaulting|defaults|nullable|optional"
  -10:
    - "add|new ... column|field & !constraint"
  -16:
    - "test|tests|check|assert*|verify|validate|validation"
inputs:
  value:
    verbatim: true
    patterns:
      - "[,] [and] [with a|with the|with] (default value|defaulting|defaults|default) [it|them|nulls] [to|of|is] [:] {value} <(for|where|in old|in existing|on old|on existing)>"
      - "( [with a|with] (default value|defaulting|defaults|default) [to|of] [:] {value} )"
      - "[,] [and] [with a|with the|with] (default value|defaulting|defaults|default) [it|them|nulls] [to|of|is] [:] {value}"
      - "[,] [and] (filling|fill|backfilling|backfill|replacing|replace|setting|set) ... (nulls|null|rows|values|blanks|gaps|it|them) (with|to) {value}"
      - "[,] [and] (using|use) {value} (for|where|when|as) ... (nulls|null|rows|missing|default)"
title: Require {field} in {entity}
target: present
duplicate: "{entity}.{field} required"
phases:
  - { name: Schema, subagents: ["schema:require", "storage:require"] }
  - { name: Population, subagents: ["population:default"] }
  - { name: Testing, subagents: ["testing:assert-present"] }
expect: nulls-filled
