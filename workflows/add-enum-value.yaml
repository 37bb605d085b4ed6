# yaml-language-server: $schema=../dist/schemas/workflow.json
version: 1
name: add-enum-value
summary: Let a field have one more value, in its enum, its constraints, its readers and its docs.
example: Add tv to the platform enum
triggers:
  - "(add|append|allow|accept|support|permit) {value} (to|in|on|for) [the] {entity:word}.{field:word} (enum|values)"
  - "(add|append|allow|accept|support|permit) {value} (value|values|option|variant) (to|in|on|for) {entity:word}.{field:word}"
  - "(add|append|allow|accept|support|permit) {value} (value|values|option|variant) (to|in|on|for) {field}"
  - "(add|append|allow|accept|support|permit) [a|an|the] [new] [enum] (value|values|option|variant) {value:words} (to|in|on|for) {entity:word}.{field:word}"
  - "(add|append|allow|accept|support|permit) [a|an|the] [new] [enum] (value|values|option|variant) {value:words} (to|in|on|for) {field}"
  - "(add|append|put) {value} (to|in) [the] [list of] (allowed|accepted|permitted|valid) values (of|for) {entity:word}.{field:word}"
  - "(add|append|put) {value} (to|in) [the] [list of] (allowed|accepted|permitted|valid) values (of|for) {field}"
  - "(add|append|allow|accept|support) {value} (to|in) {field} (enum|enumeration|values)"
  - "(add|append) {value} to [the] enum {field}"
  - "(add|append) ' {value:word} ' to {entity:word}.{field:word}"
  - "(allow|accept|permit) {value} (in|for|on) {entity:word}.{field:word}"
  - "(add|allow|accept|support|make) {value} [as] (a|an) [new] (valid|allowed|accepted|possible) {field}"
  - "(add|allow|accept|support) {value} as (a|an) [new] (value|option) (of|for) {entity:word}.{field:word}"
  - "(add|allow|accept|support) {value} as (a|an) [new] (value|option) (of|for) {field}"
  - "(add|allow|accept|support) {value} as (a|an) [new] {field} (value|option)"
  - "(allow|accept|support) {value} as (a|an) [new] {field}"
  - "extend {field} enum [on|of|in] ... with {value:words}"
  - "new {field:word} (value|option) ... : {value:words}"
  - "{entity:word}.{field:word} (should|must|has to|needs to|can) [now|also] (accept|allow|be) {value:word} (too|as well)"
  - "{field:code} ... (has to|must|should|needs to) [now|also] (accept|allow) {value:word}"
cues:
  12:
    - "enum*"
  10:
    - "new|another|extra|additional|more|third|fourth|fifth value|values|option|variant|member|choice"
    - "allowed|valid|possible|permitted|accepted|legal|supported|recognised *s|value|option
      & add|adding|added|extend|include|expand|append|put|missing|needs|join*"
    - "can|may|could|should|must|will now|also be|take|equal|contain|hold|allow|accept|support & !from|a|an"
    - "now also be"
    - "can|may|could be|have ... now|too|well|starting|next"
    - "as a|an|another ... value|option|status|state|type|category|kind|tier|choice|method
      & !event|entity|source|column|field"
    - "new|another|extra|additional|third|fourth ...
      status|state|category|tier|kind|type|method|reason|level|role|plan
      & !column|field|event|entity|source|table|object|property|record"
    - "add|append|put|include * ... to|in|among ...
      list|options|values|statuses|states|types|choices|categories|tiers|methods|reasons"
    - "add|append|allow * to|in|for COLUMN & !column|field|NAME to & !add a|an"
    - "add|append NAME to COLUMN|*_type|*_status|*_method|status|type"
    - "valid|allowed|legit|legitimate|permitted now|status|value|option"
    - "a|an valid|allowed|accepted|possible|permitted * & make|add|as"
    - "extend|expand|widen|grow ... options|values|statuses|types|choices|categories|list ... with|to|by"
    - "one of the possible|allowed|valid|accepted|permitted & make|add|become|now"
    - "add|allow|accept value|option|variant|member ... to|for|in"
  8:
    - "add|need|include|support a|an|the * status|state|value|option|variant $|to|for|on|in"
    - "allow|accept|accepts|permit|recognise|recognize & !null*|empty|event|events|table|entity|source
      & !add ... column|field"
    - "add|to|should|must|also|now|please|we|you|^ support & !null*|empty|event|events|table|entity|source
      & !add ... column|field & !support *s|staff|team"
    - "let ... be|take|have|hold & !know|null"
    - "next|alongside|besides|addition ... * and|or * & add|adding|added|allow|support
      & !from|column|field|source"
    - "add|need|include|support ... * to|as the|our|a|an|*
      status|statuses|state|states|type|types|category|categories"
    - "check constraint & add|extend|widen|update|allow"
    - "add|adding|added|missing|new|support|handle|introduc*
      & status|statuses|option|options|variant|category|categories|choice
      & !column|field|event|entity|table|test|metric & !add status|category to|on"
    - "COLUMN|status|type|state ... now|also has|includes|supports|gets|takes|allows"
    - "rejects|rejected|rejecting & schema|validation|constraint & now|new & !null*"
  4:
    - "rejects|rejected|rejecting & !null*"
    - "value|values & add|new|missing|extra|another"
  2:
    - "value|values|option|options"
  -10:
    - "null|nulls|unique"
    - "not null"
    - "summary|rollup|metric|column|field & !value|values|enum|option|allow*|accept*|permit"
  -20:
    - "test|tests|assert*|check|validate|verify & !constraint|enum"
inputs:
  value:
    fillers: [a, an, the, new, enum, value, values, option, another, allowed]
  field:
    fillers: [the, a, our, enum, field, column, property, allowed, accepted, please, too]
  entity:
    fillers: [the, a, our, table, entity, event, events, please, too]
    except: ["(value|values|option|variant) (of|for|on) <{field:word}>"]
    patterns:
      - "<(enum|field|column|property)> (on|of|in) {entity} $"
      - "<{field:word}> (on|of) {entity} $"
      - "<enum> (on|of|in) {entity:word} <with>"
      - "<option> for {entity:word} <:>"
      - "<{field:code}> (on|of) [the] {entity:word} <(has|must|should|needs)>"
title: Allow {value} in {field}
duplicate: "{entity}.{field}={value}"
phases:
  - { name: Schema, subagents: ["schema:allow", "storage:allow"] }
  - { name: Readers, subagents: ["transform:allow", "event-processing:allow"] }
  - { name: Population, subagents: ["population:allow"] }
  - { name: Testing, subagents: ["testing:allow", "documentation:allow"] }
  - { name: Validation, subagents: [validation] }
expect: column-changed
