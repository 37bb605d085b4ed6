# yaml-language-server: $schema=../dist/schemas/workflow.json
version: 1
name: carry-field
summary: Take a field that stops partway on to a model, or through every stage.
example: Carry platform through to rider_charges
# What follows is read as the entity. If a model has that name, it becomes the `table`, and the entity is inferred.
triggers:
  - "(carry|propagate|forward|pass|bring) [the] {origin:word} ' [s] {field:word} [all the way] [through|down|on] (to|into) {entity}"
  - "(carry|propagate|forward|plumb|thread|pass|bring|pull) {origin:word}.{field:word} [all the way] (through|thru|down|on|along|forward) (to|into) {entity}"
  - "(carry|propagate|forward|plumb|thread|pass|bring|pull) {field} [all the way] (through|thru|down|on|along|forward) (to|into) {entity}"
  - "(carry|propagate|forward|plumb|thread) {origin:word}.{field:word} (to|into) {entity}"
  - "(carry|propagate|finish|forward) {entity:word}.{field:word}"
  - "(carry|propagate|finish|forward|plumb|thread) {field} (through|of|in|on|for|to|into) {entity}"
  - "(carry|propagate) {field} [all the way] (downstream|through|down) $"
cues:
  12:
    - "propagate|propagated|propagating|propagation|plumb|thread"
  10:
    - "^|please|to|you|we|and|,|: carry|forward|continue"
    - "carried|carrying|passed|pushed|pulled|brought through|over|down|forward|along"
    - "stops|ends|stuck|dropped|lost|dies|disappears|vanishes at|in|after|before|between|somewhere"
    - "never|doesnt|not|isnt|dont reach*|make|makes|making|arrive*|get|gets|show*
      & staging|raw|mart*|final|downstream|reporting|model*|stg_*|fct_*|dim_*"
    - "in|into ... but ... not|missing|isnt|never|absent|cant|doesnt|dont & !api|payload|source|feed|yet in"
    - "rest|remainder of the way|pipeline|stages|models"
    - "bring|pass|push|pull|take|pipe|flow*|get|gets|goes|surface|expose|wire ...
      through|thru|along|downstream|down|onward*|further & !api|event|*_*ed|new"
    - "staging|raw & mart*|fact|final|downstream|reporting|fct_*|dim_*|mart_*"
    - "stg_*|raw_* & mart|marts|final|downstream|fct_*|dim_*|mart_*"
    - "staging|raw|stg_*|raw_* & further|beyond|past|onward*|onwards|mart|marts & !new|api"
    - "partway|halfway|midway"
    - "all the way & !api|payload|source|new|add|need"
    - "carrying ... through|down|to"
    - "NAME|be|get carried|forwarded|threaded|plumbed"
    - "stop|end|die|disappear|vanish at|after the|staging|stg_*|int_*"
    - "take|bring|pass it on|onward*|forward to"
    - "existing|already & visible|available|show|appear ... in|on dim_*|fct_*|mart*|mart_*|rpt_*"
  8:
    - "already & have|in|ingest*|exists|there|lands|store*|load*|collect*
      & !api|payload|source|feed|database|db|kafka|migration"
    - "missing|absent|lacks|not ... mart|marts|final|downstream|fct_*|dim_*
      & staging|raw|upstream|ingest*|stored|source"
    - "upstream|exists|there|present|available ... but ... not|isnt|never|missing|doesnt"
    - "existing ... column|field & available|expose|surface|model|mart"
    - "ingest*|store|load*|collect* ... but ... mart|marts|final|reporting|downstream"
  6:
    - "NAME|column|field & to|into|in the|our mart|marts|downstream|final|reporting & !add|new|api|source"
  4:
    - "existing column|field"
    - "only|just in|reaches|exists|goes|gets|makes"
  -4:
    - "new"
ignore:
  - "(...)"
  - "from ... <(through|thru|down|to|into)>"
inputs:
  origin:
    patterns: ["(from|of) [the] {origin:word} [table|model] <(through|thru|down|all the way|to|into)>"]
  # Here "from stg_orders" names a model, and neither a source nor the field there.
  source: {}
  from:
    patterns: ["(called|named|sent as|known as) {from:word} (there|at the source|in the source|upstream)"]
title: Carry {field} downstream
duplicate: "{entity}.{field} {table}"
phases:
  - { name: Schema, subagents: [schema, "storage:add-columns"] }
  - { name: Validation, subagents: [validation] }
  - { name: Population, subagents: [population, "event-processing:store-field", "transform:carry"] }
  - { name: Testing, subagents: [testing, "documentation:add-columns"] }
expect: column-added
