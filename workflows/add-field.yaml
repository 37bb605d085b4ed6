# yaml-language-server: $schema=../dist/schemas/workflow.json
version: 1
name: add-field
summary: Carry a new field from its source to the last table.
example: Add coupon_code (string) to orders, from the app database, like currency
triggers:
  - "(add|adding|include|store|track|capture|record|put|create|expose) {field} (to|into|onto|on|in|for) {entity}"
  - "(to|in|on|for) {entity}, [please] add {field}"
  - "(to|in|on|for) {entity} add {field}"
  - "add to {entity} (a|an|the|column|columns|field|fields) {field}"
  - "add to {entity}: {field}"
  - "{entity}: add {field}"
  - "(need|needs|want|wants|would like|we'd like|i'd like|get|have|see|log|collect|save|persist|append|introduce|bring|surface|emit) {field} (to|into|onto|on|in|for) {entity}"
  - "new (column|field) [:] {entity:word}.{field:word}"
  - "{entity}: (new|a new) {field}"
  - "{entity} (need|needs|should have|should get|should include|should carry|is missing|are missing) {field}"
  - "new (column|columns|field|fields) {field} (to|on|in|for) {entity}"
  - "(give|extend) {entity} (a|an|with) {field}"
  - "add {entity:word}.{field:word}"
  - "{field:code} (should|needs to|must) (be|go|appear|show up) [added] (to|on|in) {entity}"
  - "(add|we'd like|would like|need|want) ... {field:code} ... (to|into|onto|on|for) {entity}"
  - "add (a|an) [new] (column|field) (to|on|in|for) {entity}"
  - "add [a|an|the] [new] (column|columns|field|fields) {field}"
  - "add {field:code}"
cues:
  40:
    - "^ add * string|integer|bigint|float|decimal|boolean|timestamp|date to * ,|. & derived|service
      & !derived as|by|with|using"
    - "^ add * to * , derived from * $|.|:"
  16:
    - "add|store|log|expose ...
      string*|text|int|integer*|bigint|uint|float|decimal|boolean|bool|timestamp|json|jsonb|str|bytes ...
      to|in|on & !computed|calculated|formula|=|property|with|when|check|test & !to|on|in * event
      & !to the ... event"
  10:
    - "^ add|store ... to|in ... from ... , like * & !to the ... event"
    - "extend|enrich|augment ... with NAME|a|an & !event|events|*_*ed|value*|enum|option*|status*"
    - "^|please|you add NAME|a|an ... to|on ... and ... through|down|downstream|mart|marts
      & !existing|already"
    - "end to end & NAME|column|field|capture|collect|store & !test*|already|existing"
    - "start|starting|started|begin ... collect*|captur*|stor*|record* NAME & !*_*ed|event|events"
  8:
    - "^|a|an NAME|string|text|nullable|integer|boolean column|field & add|adding|added|need*|like|new|have
      & !event|computed|calculated|derived|that|which|thats|already|:"
    - "need*|have NAME|a|an & string|integer|boolean|nullable & !be|instead|change|convert|become"
    - "be added to"
    - "has|theres|is|include|includes|added|gained a|an new|extra ... column|field|attribute
      & !event|events|value|values|computed|calculated"
    - "now|started returns|sends|includes|exposes|provides|collects|sending|returning|writing
      & add|ingest|store|pick|get|capture it|that|NAME & !instead|as|event|events|value|enum"
    - "need|want|add a|an new column|field & !event|computed|calculated|derived|that|which|thats|=|:"
    - "tack|append|attach NAME onto|to *s & !event|events"
    - "give *s a|an ... column|field|attribute"
    - "table|entity get|have|gain a|an ... column|field"
    - "is|are missing a|an NAME & api|source|feed|payload"
  5:
    - "add|adding|added|new|extra|include|ingest*|captur*|collect*|store|storing|save|saving|persist|pull|bring|import|sync*|track|record|expose
      ... NAME|column|columns|field|fields|attribute|col"
    - "need*|want*|like|get|have|ask*|request*|missing ... NAME|column|field|attribute ...
      on|in|to|from|into|for|added
      & !add|new|include|ingest*|captur*|collect*|store|save|pull|bring|track|record|tests|fill & !to be"
    - "NAME|column|field & add|include|ingest|capture|store|pull|bring|get|want it|that|this
      & api|payload|source|feed|response|csv|upstream|backend|db|database & !new|extra"
    - "store|capture|ingest|collect|save|persist|record the|their|each|a & !NAME|column|field|attribute"
    - "pick|picking ... up & NAME|column|field & !add|new"
    - "need|needs|want|like|have a|an * column|field & !add|new|NAME|on|in|to|for|from"
  3:
    - "add|include|store|capture|record|put|track|expose|collect|save ... to|on|in|into|for
      & !NAME|column|columns|field|fields|attribute|col|another|support"
    - "*s need|needs|should|: a|an|have|add & !NAME|column|field|attribute"
    - "now|started returns|sends|includes|exposes|provides|sending|returning NAME
      & add|want|need|ingest|store"
    - "need|want|like ... in|on the|our * table & !NAME|column|field"
    - "need|want * on *s $|."
    - "add ... to the * table|entity & !NAME|column|field"
    - "need|needs|want|wants the ... on|in *s & api|source|feed|payload & !NAME|column|field"
    - "pull|bring|ingest|save|saving|capture|missing ... column|field|attribute
      & !instead|rather|existing|already|staging"
    - "NAME & api|source|payload|response & include|ingest|want|get
      & !instead|rather|longer|now|add|also|event|*_*ed"
    - "store|capture|ingest|collect|save|persist the & !NAME|column|field|attribute|instead|as|table"
  2:
    - "now|started|just returns|sends|includes|exposes|provides|sending|returning|added|gives"
    - "should|must|to have|get|include|carry|store a|an ... column|field & !need*|want*|new"
    - "^ add * to * $|."
    - "^ add * and * to * $|."
    - "add|include|store|capture the ... to|on *s $|."
  -2:
    - "already|downstream|staging|stg_*|instead|longer|anymore|description*|wrong|never|legacy|yml|but|using"
    - "true|false|whether|per|every|value|values|option|allowed|valid|check|test|if"
    - "to|on|in|for it|them|that"
    - "status|months|days|years|event|events|as"
    - "=|>|<|historical|change|rename|remove|drop|make|move|convert|fix"
  -4:
    - "column|field|NAME ... that|which *s & !is|has|comes|was"
    - "get|read|take|pull ... from ... now $|."
    - "new|a|an ... record|entity|object|table type|for|called|with"
    - "distinct|counted|weekly|monthly|rule|readme|verifying|ensuring|joined"
    - "as NAME & !same|such|like"
    - "enum*|tests|comments|descriptions|fire|fires|emit|emits|use"
followUps:
  - ", [and] {field:words} (to|on) {entity}"
  - "and {field:words} (to|on) {entity}"
ignore:
  - "(...)"
  - "and (its|their) ... (table|tables|schema|schemas|model|models)"
  - "[,] from ... [,] <(to|into|add)>"
title: Add {field} to {entity}
inputs:
  # What follows the colon describes logic, and names no further field, type or source.
  rule:
    verbatim: true
    patterns: ["<(derived|computed|calculated) (from|in) ... :> {rule}"]
  existing:
    patterns: ["{existing}"]
    except: ["(like|as|to|in|on|beside|after) [the|our|an] existing"]
    values:
      "yes": [existing, already has, already have, already carries, already sends, already there]
target: absent
instead: carry-field
duplicate: "{entity}.{field}"
phases:
  - { name: Schema, subagents: [schema, storage] }
  - { name: Validation, subagents: [validation] }
  - { name: Population, subagents: [population, "event-processing:store-field", transform] }
  - { name: Testing, subagents: [testing, documentation] }
expect: column-added
