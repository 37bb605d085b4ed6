# yaml-language-server: $schema=../dist/schemas/workflow.json
# Every trigger says "event" or "property". A field that only comes from a client event is add-field's.
version: 1
name: add-event-property
summary: Carry a new property of an event from its sender to the last table.
example: Add promo_code (string) to the ride_completed event, like payment_method
triggers:
  - "(add|adding|include|attach|track|capture|record|send|put|need|want|log|pass|collect) {field} (property|properties|prop|props) (to|on|onto|in|for|with) {entity}"
  - "(add|adding|include|attach|track|capture|record|send|put|need|want|log|pass|collect) {field} (to|on|onto|in|for|with) {entity} event"
  - "(add|adding|include|attach|track|capture|record|send|put|need|want|log|pass|collect) {field} (to|on|onto|in|for|with) [the|all] {entity:code} events"
  - "(add|include|track|capture|record|send) {field} as (a|an) [new] [event] (property|prop) (to|on|of|in|for) {entity}"
  - "(add|include|need|want) [a|an|the] [new] [event] (property|properties|prop|props) [called|named] {field} (to|on|in|for) {entity}"
  - "new [event] (property|properties|prop|props) (on|for|in) {entity} : {field}"
  - "new [event] (property|properties|prop|props) [:] {field} (on|for|in|to) {entity}"
  - "{entity} (event|events) (needs|need|should have|should carry|should include|should send|should also have|should also carry|should also include|should also send|is missing|must carry|must include) {field}"
  - "{entity} (needs|need|should have|should carry|is missing) {field} (property|properties|prop)"
  - "(extend|give|enrich) [the payload of] {entity} event (with|a|an) {field}"
cues:
  12:
    - "event|events & property|prop|attribute|param|parameter|payload & !from & !new event
      & !a|an|new NAME event & !event|events with|has"
    - "^ add NAME ... to the ... event & !to the ... from ... event"
    - "event|*_*ed : add|include|new|send|track & !new event"
  10:
    - "add|adding|added|include|attach|send|track|capture|record|log|put|pass|need|want*|tack ...
      to|on|onto|in|with|into ... event|events & !new event & !a|an NAME event & !a|an event & !want|need to
      & !to|from events & !from ... event"
    - "event should|needs|need|must|lacks|doesnt|include|carry|send|have|contain & !be"
    - "event|events is|are missing"
    - "event|events to|also|now include|includes|carry|carries|have|has|send|sends|contain|record|capture"
    - "enrich|extend|tag|give ... event|events|*_*ed with|a|an"
    - "event property|properties|prop|attribute|parameter|param"
    - "to|on|onto|in|with|of *_*ed|*_sent|*_click|*_view & !to|on|in|with|of is_*|has_*|COLUMN & !new
      & !remove|drop|rename|stop"
    - "*_*ed should|needs|must|lacks|now|also & !be|is_*|has_*"
    - "property|properties|prop|props|param|parameter & *_*ed|add|new & !new event & !a|an NAME event"
    - "*_*ed payload|payloads|call|calls"
    - "to|on|onto|in|with every|each|all|the *_*ed & !is_*|has_*|COLUMN|column|field"
    - "events should|need|must & !be"
    - "NAME|* on|to|in|with NAME event|events & !from|for"
    - "part of ... event"
    - "event|events to|should tell|report|say|give|show"
    - "when|whenever we|they|it fire|fires|emit|emits|send|sends|log *_*ed"
  8:
    - "to|on|onto|with the|our|every|each * event|events & !events table"
    - "when|whenever ... *_*ed ... also|include|send|attach|record|capture"
    - "event & also|too|extra|additional|missing|field|extend & !new|a|an event & !from"
  -10:
    - "remove|drop|delete|stop|retire|rename"
ignore:
  - "(...)"
  - "and (its|their) ... (table|tables|schema|schemas|model|models)"
  - "[,] from ... [,] <(to|into|add)>"
inputs:
  entity:
    fillers: [the, a, our, every, each, all, existing, event, events, please, too, also]
  field:
    fillers:
      [
        a,
        an,
        the,
        new,
        another,
        extra,
        optional,
        nullable,
        two,
        both,
        called,
        named,
        field,
        fields,
        column,
        attribute,
        attributes,
        property,
        properties,
        prop,
        props,
        event,
        please,
        too,
      ]
title: Add {field} to the {entity} event
target: absent
instead: carry-field
duplicate: "{entity}.{field}"
phases:
  - { name: Schema, subagents: [schema, storage] }
  - { name: Validation, subagents: [validation] }
  - { name: Population, subagents: [population, event-processing, transform] }
  - { name: Testing, subagents: [testing, documentation] }
expect: column-added
