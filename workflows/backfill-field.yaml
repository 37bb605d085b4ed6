# yaml-language-server: $schema=../dist/schemas/workflow.json
# Baton writes the job and never runs it, so the proof expects no difference.
version: 1
name: backfill-field
summary: Write a batched job that fills a field in the rows that lack it.
example: Backfill payment_method in rides with 'card'
triggers:
  - "(backfill|back fill) [job] [for|of] [the|missing|null] {entity:word}.{field:word}"
  - "(backfill|back fill) [job] [for|of] {field} (in|on|for|of|into|across) {entity}"
  - "(backfill|back fill) [the] {field:code}"
  - "(backfill|back fill) [the] {field:word} (column|field|values)"
  - "{entity:word}.{field:word} (needs|need) [a|to be] (backfill|backfilling|backfilled)"
  - "{field:word} (in|on|for) {entity} (needs|need) [a|to be] (backfill|backfilling|backfilled)"
  - "(retroactively|retrospectively) (fill in|fill|populate|set|compute) {field} (in|on|for) [the] {entity:word}"
  - "(fill in|fill|populate|set|patch|compute) {field} (in|on|for) [all] [the] (old|older|existing|historical|historic|past) [rows in|rows of|records in] {entity}"
  - "(fill in|fill|populate|set|patch) {entity:word}.{field:word} ... (old|older|existing|historical|historic|past) (rows|records|data)"
  - "(fill in|fill|populate|patch|replace) [all] [the] (missing|null|empty|blank) {entity:word}.{field:word}"
  - "(fill in|fill|populate|patch|replace) [all] [the] (missing|null|empty|blank) [values of|values in] {field} (in|on|for|of) {entity}"
  - "(fill in|fill|patch|replace) [all] [the] (nulls|blanks|null values|missing values) (in|of) {entity:word}.{field:word}"
  - "(fill in|fill|patch|replace) [all] [the] (nulls|blanks|null values|missing values) (in|of) {field} (in|on|of) {entity}"
  - "set {entity:word}.{field:word} to {value} (where|wherever) ... (null|missing|empty|blank)"
  - "set {field:word} to {value} (in|on|for) [all] [the] [old|existing] {entity:word} (where|wherever) ... (null|missing|empty|blank)"
  - "(set|fill in|fill|populate) {entity:word}.{field:word} ... (where|wherever) ... (null|missing|empty|blank)"
  - "(set|fill in|fill|populate) {field} (in|on|for) {entity} ... (where|wherever) ... (null|missing|empty|blank)"
  - "(old|older|existing|historical|past) (rows|records) (in|of) {entity} (have no|lack|are missing|don't have|have null) {field:word}"
cues:
  16:
    - "backfill|backfills|backfilling|backfilled"
    - "back fill|populate"
  10:
    - "retroactively|retrospectively|retroactive"
    - "fill*|populate*|patch|set|update|recompute|recalculate|compute|fix
      & old|older|existing|historic*|past|earlier|previous|before|pre
      & !source|instead|name|type|mapping|key & !in place of"
    - "where|wherever|that|which ... null|missing|empty|blank|lack|lacks & set|update|fill|populate"
    - "rerun|reprocess|replay ... past|old|historical|history"
    - "only new rows|records|ones|data"
    - "go back and set|fill|populate|compute|update"
    - "rows|records from before"
  8:
    - "fill|populate|patch|repopulate|recompute|reprocess|filled|filling|populated|populating
      & !instead|rather & !in place of"
    - "null|empty|blank|missing ... before|prior|until|since"
    - "catch|bring ... up & old|older|existing|historic*|past"
    - "one off|time & update|set|script|job|load & !test*"
    - "existing|old|older|past|historic* ... still|all null|empty|blank|missing"
    - "predate*"
  4:
    - "old|older|existing|historical|historic|past|earlier|previous rows|records|data|entries|ones"
    - "historical|historic|history"
    - "old|older|existing|historic*|past & null|nulls|missing|empty|blank|lack*|values"
    - "last|previous year|years|month|quarter & fill|populate|repopulate|set"
  2:
    - "fill|populate|patch|set|update|replace & missing|null|nulls|blank*|empty|gaps|lack*"
  -16:
    - "test|tests|coverage|docs|description*|documentation|dictionary|catalog|required|mandatory|nullable|constraint"
    - "not null"
inputs:
  entity:
    fillers:
      [
        the,
        our,
        all,
        every,
        each,
        table,
        old,
        older,
        existing,
        historical,
        past,
        rows,
        records,
        raw,
        please,
        pls,
        where,
      ]
  field:
    fillers: [the, all, missing, "null", empty, column, columns, field, fields, values]
  rows:
    verbatim: true
    except:
      [
        "(where|wherever) [it is|it's|its|they are|the value is] [still|currently] (null|missing|empty|blank|unset)",
      ]
    patterns:
      - "[,] [only] [for rows|for the rows] where {rows} <(with|using|from)>"
      - "[,] [only] [for rows|for the rows] where {rows}"
  expression:
    verbatim: true
    patterns:
      - "(computed|calculated|derived) (as|by|with) {expression} <(where|wherever)>"
      - "(computed|calculated|derived) (as|by|with) {expression}"
      - "(with|using|from) [the] (expression|formula|sql) {expression}"
  value:
    verbatim: true
    patterns:
      - "with {value} <(in|on) [the] {entity:word} [table] $>"
      - "(with|using|as|set it to|set them to|set to|setting it to|defaulting to) [the value|a value of|the constant|a default of|the default] {value} [,] <(where|wherever|for|before|since|back to|in all|on all|in old|in existing)>"
      - "(with|using|as|set it to|set them to|set to|setting it to|defaulting to) [the value|a value of|the constant|a default of|the default] {value}"
  from:
    verbatim: true
    except: ["from ... (through|until|to|onwards)"]
    patterns:
      - "[copied|copying|by copying] from {from} [,] <(where|for|before|since)>"
      - "[copied|copying|by copying] from {from}"
title: Backfill {field} in {entity}
target: present
duplicate: "{entity}.{field} backfilled"
phases:
  - { name: Backfill, subagents: [backfill] }
expect: unchanged
