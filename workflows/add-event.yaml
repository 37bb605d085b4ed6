# yaml-language-server: $schema=../dist/schemas/workflow.json
version: 1
name: add-event
summary: Declare a new event, and route, store and stage it as its peers are.
example: Add a tip_added event with amount_cents (integer) and note (string)
triggers:
  - "(add|create|register|define|declare|introduce|track|need|want) [a|an|the] [new] [analytics|tracking|client|product] (event|events) [for] [:] {entity}"
  - "(add|adding|create|register|define|declare|introduce|set up|start tracking|track|start collecting|collect|log|capture|emit|fire|send|record|support|ingest|need|want|would like|we'd like) {entity} (event|events)"
  - "(event|events) (called|named) {entity}"
  - "new [analytics|tracking|client|product] (event|events) [for] [:] {entity}"
  - "(add|put|register|include) {entity} (to|in|into|on) [the|our] (tracking plan|event catalog|event catalogue|event taxonomy)"
  - "(add|track|register|log) {entity} as (a|an) [new] [analytics|tracking|client] event"
  - "(instrument|begin emitting|start emitting|will emit|now emits|start firing|will fire|begin firing) {entity:code}"
  - "(track|log|record|capture|event) (when|whenever|each time|every time) ... [,] (call it|called|named|name it|as) {entity:code}"
  - "(fire|emit|send|log|add|need) (a|an) [new] [analytics|tracking] event (when|whenever|each time|every time)"
  - "(accept|consume|handle) {entity} (event|events)"
cues:
  12:
    - "new|another event|events & !event property|properties|prop|attribute|field|parameter"
    - "new analytics|tracking|client|product|telemetry|NAME event|events"
    - "a|an event & !event property|prop|attribute|field|parameter"
    - "a|an NAME|analytics|tracking event"
  10:
    - "a|an|new * * event & !to|on|in|for|of|with ... event"
    - "event|events called|named"
    - "track|log|record|capture|tracking|know when|whenever|each|every
      & !null*|stale|stops|missing|late|rows|hours|data|table"
    - "instrument|instrumenting|instrumentation"
    - "add|need|want|up tracking|analytics|telemetry"
    - "add|create|declare|define|register|introduce|track|support|emit|ingest|up|log|capture|handle
      event|events|*_*ed & !to|on|onto|in|with *_*ed & !event : add
      & !is_*|has_*|property|prop|field|column|to"
    - "add|create|declare|define|register|introduce|track|support|ingest|up|handle the|a|an|new *
      event|events"
    - "start*|begin|will|to|now
      collecting|capturing|ingesting|tracking|emitting|firing|emit|fire|emits|fires|sending|sends|logging
      *_*ed|*_sent|a|an"
    - "firing|fires|emits|emitting|sends|sending ... *_*ed & now|new|started|start & !with|on|in ... *_*ed
      & !also"
    - "accept|consume|handle ... event|events & !value|values|enum"
    - "support|handling|tracking|ingestion for ... event|events|*_*ed"
    - "record|track|log it when|whenever|each|every"
    - "need|want NAME tracked|logged|instrumented|emitted"
  8:
    - "start|begin tracking|logging|recording|capturing ... *s|when & !NAME|column|field|on"
    - "track|log ... clicks|taps|views|opens|visits|signups|logins"
    - "^|please add|create|define|register|track ... event & !to|on|in|for|from|with|of ... event"
  4:
    - "tracking plan"
    - "start|begin tracking"
    - "*_*ed event|events & add|new|start|set|need|want|create & !to|on|in|with ... event|events"
  2:
    - "event|events & add|adding|added|create|declare|define|register|introduce|track*|set|new|wire|need|want"
  -10:
    - "stop*|longer|anymore|retire*|remove|delete|drop"
inputs:
  entity:
    fillers: [a, an, the, new, another, two, both, analytics, tracking, client, custom, please, event, events]
  fields:
    verbatim: true
    patterns:
      - "<(event|events)> ( {fields} ) <(to|from|like|off|for|in)>"
      - "<(event|events)> ( {fields} ) $"
      - "(with|carrying|that carries|that has|having|containing) [:] {fields} [,] <(like|from|off|loaded|read|sourced|keyed|just like|modelled|modeled|similar|same as|coming|sent by|via|to the)>"
      - "(with|carrying|that carries|that has|having|containing) [:] {fields}"
      - "(properties|props|fields) [are] [:] {fields} [,] <(like|from|off|loaded|read|sourced|keyed|just like|modelled|modeled|similar|same as|coming|sent by|via|to the)>"
      - "(properties|props|fields) [are] [:] {fields}"
  like:
    except: ["(would|we'd|i'd|they'd|you'd) like"]
    fillers: [the, our, existing, event, events]
    patterns:
      - "[just] (like|same as|similar to|modelled on|modeled on|mirroring) {like}"
defaults: { kind: event }
title: Add the {entity} event
target: new-entity
duplicate: "event {entity}"
phases:
  - { name: Schema, subagents: ["schema:create", "storage:create"] }
  - { name: Population, subagents: ["population:create"] }
  - { name: Validation, subagents: [validation] }
  - { name: Testing, subagents: ["testing:create"] }
  - {
      name: Event processing,
      subagents: ["event-processing:create", "transform:create", "documentation:create"],
    }
expect: table-added
