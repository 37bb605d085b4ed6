# yaml-language-server: $schema=../dist/schemas/workflow.json
# The field keeps its name at the source. With `strategy: expand-contract` the rename is planned, and nothing is edited.
version: 1
name: rename-field
summary: Rename a field in every stage, with a migration that keeps its values.
example: Rename payment_method to tender_type in rides
triggers:
  - "(rename|relabel|re-name) {entity:word}.{field:word} (to|as|into) [column|field] {to:word}"
  - "(rename|relabel|re-name) {field} (to|as|into) {to} (in|on|of|for|across|throughout) {entity}"
  - "(rename|relabel|re-name) {field} (in|on|of|for|from) {entity} (to|as) [column|field] {to:word}"
  - "(rename|relabel|re-name) [the] {entity:word} ['s] (column|field|attribute|property) {field:word} (to|as) {to:word}"
  - "(in|on|for) {entity} [,] [please] (rename|relabel) {field} (to|as) {to:word}"
  - "{entity:word}: (rename|relabel) {field} (to|as) {to:word}"
  - "(rename|relabel|re-name) {field:code} (to|as) {to:word}"
  - "(rename|relabel|re-name) [the] (column|field) {field:word} (to|as) {to:word}"
  - "(rename|relabel|re-name) [the] {field:word} (column|field) (to|as) {to:word}"
  - "(rename|relabel|re-name) {field:word} (to|as) {to:code}"
  - "(change|fix|correct) the (name|spelling) of {entity:word}.{field:word} to {to:word}"
  - "(change|fix|correct) the (name|spelling) of {field} to {to:word} (in|on|of|for) {entity}"
  - "(change|fix|correct) the (name|spelling) of {field} (in|on|of) {entity} to {to:word}"
  - "change [the] (column|field) name [from] {field:word} to {to:word} (in|on|of|for) {entity}"
  - "{entity:word}.{field:word} (should be|must be|needs to be|ought to be|is to be|gets|will be) (called|named|renamed|spelled) [to|as] {to:word}"
  - "{field:word} [column|field] (in|on|of) {entity} (should be|must be|needs to be|ought to be|is to be|gets|will be) (called|named|renamed|spelled) [to|as] {to:word}"
  - "(typo|misspelled|misspelt|misnamed) ... {field:code} (in|on|of) {entity}, [it] should (be|read) {to:word}"
  - "(call|name) {entity:word}.{field:word} {to:word} (instead|from now on)"
  - "rename {entity:word}.{field:word}"
  - "rename [the] (column|field) {field:word} (in|on|of) {entity}"
  - "rename {field:code} (in|on|of) {entity}"
cues:
  16:
    - "rename|renaming|relabel|renamed
      & !api|upstream|vendor|source|provider|partner|they|backend|feed|service ... renamed"
  12:
    - "re name"
  10:
    - "be|get|gets called|named|spelled|spelt"
    - "change|fix|correct|update ... name|spelling of|from|to"
    - "better|clearer|new|different|bad|wrong|misleading|confusing|terrible|poor|awful name"
    - "column|field name"
    - "misspelled|misspelt|misnamed|typo|naming|snake_case"
    - "call|called|name it|NAME|* NAME & !add|new|create|event|compute|as|now|need"
    - "^ s OP"
    - "call|name the ... column|field NAME|* & !add|new"
    - "name ... unclear|confusing|misleading|wrong|bad|ambiguous|inconsistent|cryptic"
    - "known|referred|renamed as|to & !api|upstream|source|vendor"
    - "use|prefer the name"
  8:
    - "-> & !new|add & !-> string|text|int|integer|bigint|float|decimal|boolean|timestamp|not"
    - "become|becomes NAME"
    - "change|replace NAME to|with NAME"
    - "call it|NAME|* * instead|from"
    - "NAME|column|field should|must be NAME $|.|,|in|on|instead & !from|wrong"
    - "change|changed ... to NAME & !source|from|read|api|upstream|type|key"
    - "called|named ... but|should ... be NAME"
    - "cryptic|misleading|unclear|confusing|ambiguous & NAME & !mean*|doc*|descri*|explain|name"
followUps:
  - ", [and] {field:code} to {to:code}"
  - "and {field:code} to {to:code}"
ignore:
  # A question about a change is no request for it.
  - "(if|before|when|whether|unless) (we|i|you|someone) [were to] (rename|relabel)"
  - "(safe|risky|impact of|against) [to] (rename|relabel)"
  - "only"
inputs:
  to:
    fillers: [the, a, column, field]
  strategy:
    patterns: ["{strategy}"]
    values:
      in-place: []
      expand-contract:
        - expand and contract
        - expand/contract
        - expand & contract
        - without downtime
        - without any downtime
        - no downtime
        - zero downtime
        - backward compatible
        - backwards compatible
        - in stages
        - in phases
        - gradually
defaults: { strategy: in-place }
title: Rename {field} to {to} in {entity}
target: present
duplicate: "{entity}.{field} renamed to {to}"
phases:
  - { name: Plan, subagents: [planning], when: { strategy: expand-contract } }
  - { name: Schema, subagents: ["schema:rename"], when: { strategy: in-place } }
  - { name: Population, subagents: ["population:rename", "deprecation:rename"], when: { strategy: in-place } }
  - { name: Storage, subagents: ["storage:rename", "transform:rename"], when: { strategy: in-place } }
  - { name: Testing, subagents: ["testing:rename", "documentation:rename"], when: { strategy: in-place } }
  - { name: Validation, subagents: [validation], when: { strategy: in-place } }
expect: column-renamed
