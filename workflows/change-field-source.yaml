# yaml-language-server: $schema=../dist/schemas/workflow.json
version: 1
name: change-field-source
summary: Read an existing field from another name or another source.
example: Read artists.popularity from follower_count
triggers:
  - "(read|take|get|pull|source|fill|populate) {entity:word}.{field:word} from {feed}"
  - "(read|take|get|pull|source|fill|populate) {field:word} (of|on|in|for) {entity} from {feed}"
  - "(read|take|get|pull|source|fill|populate) the {field:word} [column|field] (of|on|in|for) {entity} from {feed}"
  - "(change|switch|move) the source (of|for) {entity:word}.{field:word} [from] ... to {feed}"
  - "(change|switch|move) the source (of|for) {field} (of|on|in|for) {entity} [from] ... to {feed}"
  - "(change|switch|move) the source (of|for) {field:word} to {feed}"
  - "(change|switch) {entity:word}.{field:word} to (come|read|be read) from {feed}"
  - "(change|switch) {field} (of|on|in) {entity} to (come|read|be read) from {feed}"
  - "(repoint|remap|point|map) {entity:word}.{field:word} (to|at) {feed}"
  - "(repoint|remap) {field} (of|on|in|for) {entity} (to|at) {feed}"
  - "{entity:word}.{field:word} (should|must|needs to|now) [now] (come|comes|be read|be taken) from {feed}"
  - "{field:word} (of|on|in) {entity} (should|must|needs to|now) [now] (come|comes|be read|be taken) from {feed}"
  - "(read|take) {field:word} from {feed} <(instead|rather than)>"
cues:
  12:
    - "repoint|remap|rewire"
    - "re point|map|source"
    - "api|upstream|vendor|source|provider|partner|they|backend|feed|service|payload|webhook ...
      renamed|moved|changed"
  10:
    - "read|take|get|pull|source*|populate*|fill|use|taken|come|fed & instead|rather & NAME|column|field|key
      & !the name"
    - "read|take|get|pull|source|fetch ... from ... instead|rather & !read|take|get|pull|source *s from
      & !retir*|away|shut*"
    - "come|comes|coming from|form & NAME|column|field & !also|too|where|well|both|event|add|new"
    - "should|must|to|now be read|taken|sourced|pulled|populated|fed|fetched from & !also|too|both
      & !*s should|must"
    - "change|switch|swap|update|move|fix ... source|origin|upstream of|for|column|field|key
      & NAME|column|field"
    - "change|switch|update where & NAME|column|field"
    - "renamed|moved|changed ... upstream|source|api|payload|key|side"
    - "now sends|calls|returns|provides|exposes|delivers * as|under|in"
    - "now comes|lives|arrives|called|nested|sent from|in|under|as|NAME"
    - "from|reads|reading the|a|an wrong|different|new key|path|field|attribute|column|source|place"
    - "point|map ... at|to & NAME"
    - "key|path|attribute|name ... is now NAME"
    - "is|are now called|named|sent|delivered|found|at|under & api|upstream|source|payload|feed|response"
    - "as the|its source for|of & NAME|column|field"
    - "source of truth & NAME|column|field"
    - "be|is|get|gets fed|supplied|provided|populated|sourced by|from & NAME|column|field
      & !also|too|old|historic*|existing"
    - "source|sourcing|read|reading|pull|pulling|take|taking|populate * from ... NAME
      column|field|key|attribute & !add|new"
    - "read|map|load NAME into|as"
    - "NAME|column|field to read|come|pull|load|use"
    - "from NAME , not NAME"
    - "in place of & NAME|column|field & !topic|stream|files"
    - "map|feed|fill|source|derive ... from the new|other name|key|field|column"
    - "should|must read|pull|take|load from & NAME|column|field & !also|too & !*s should|must"
    - "be taken|read|sourced|pulled from & column|field & !also|too"
    - "^|please|you feed NAME ... from"
    - "NAME ... be taken|sourced|fed from"
    - "now sends|returns|provides ... used to"
    - "keep our|ours ... map|point|read"
    - "start taking|reading|pulling|sourcing|getting COLUMN from"
    - "have|make * use|read|take NAME from"
  8:
    - "mapping|reader|extractor"
    - "read|source|take|pull|get|fetch|populate COLUMN from"
    - "use ... for COLUMN"
    - "NAME & api|upstream|source|payload|feed|response & instead|rather|longer|moved|changed|renamed"
    - "get|read|take|pull|fetch ... from ... now|forward|henceforth & NAME|column|field & !add|new|also|too"
  4:
    - "new|different|another|wrong key|path"
    - "in|on their api|side|end|feed|payload"
  2:
    - "COLUMN & from|source"
# A request names the old place as often as the new one, so both `from` and `source` are taken from `feed` alone.
inputs:
  feed: { verbatim: true }
  from: {}
  source:
    values:
      {
        app-database: [],
        cdc: [],
        client-event: [],
        rpc: [],
        topic: [],
        api: [],
        file: [],
        lookup: [],
        derived: [],
        model: [],
      }
title: Read {field} of {entity} from {from} {source}
target: present
duplicate: "{entity}.{field} from {from} {source}"
phases:
  - { name: Population, subagents: ["population:repoint", "transform:repoint"] }
  - { name: Testing, subagents: ["testing:repoint"] }
  - { name: Validation, subagents: [validation] }
expect: column-changed
