# yaml-language-server: $schema=../dist/schemas/workflow.json
version: 1
name: add-entity
summary: Declare a new entity, and read, store and stage it as its peers are.
example: Add a drivers entity with driver_id (string), name (string) and seats (integer)
triggers:
  - "(add|create|define|declare|register|need) [a|an|the] entity [called|named|for] {entity}"
  - "(add|create|set up|stand up|introduce|define|declare|register|build|model) (a|an) [brand] [new] {entity} (entity|table|dataset) <(with|from|off|like|for|keyed|that|having|containing|in|to|of|loaded)>"
  - "(add|create|set up|stand up|introduce|define|declare|register|build|model|need|want) (a|an) [brand] [new] {entity} (entity|table|dataset) $"
  - "(add|create|set up|stand up|introduce|define|declare|register) {entity} entity"
  - "(add|create|define|declare|register) [a|an|the] (entity|table) [called|named] {entity:word} $"
  - "(new|fresh) (entity|table|dataset) (for|called|named) {entity}"
  - "new (entity|table|dataset) [:] {entity:word}"
  - "(create|set up|stand up|need) a (table|dataset) (for|called|named|of) {entity}"
  - "(add|onboard|bring in|model|ingest) {entity} as (its own|their own|a new|an) (table|entity|dataset)"
  - "(bring|pull|load|ingest|onboard) the (whole|entire) {entity} table"
  - "(create|onboard) {entity} (in|into) the (pipeline|warehouse)"
  - "(start modelling|start modeling) {entity}"
cues:
  12:
    - "new kind|type|sort of record|object|entity|thing|data"
  10:
    - "new|another|fresh entity|table|dataset|resource|object|collection"
    - "new * entity|table|dataset|resource & !column|field|source & !to|on|in the new"
    - "add|create|declare|define|introduce|need|want|model|build|up a|an ... entity|table|dataset|resource
      & !column|field|metric|test|check|alert|monitor & !to|on|in|of|for|from the|our|* table|entity
      & !to entity"
    - "as a|an|its|their ... entity|table|dataset|resource & !to|on|in the * table"
    - "add|create|declare|define|register|need a|an|the|entity entity|table|:"
    - "bring|pull|ingest|load|land|import|sync|add|get|replicate the|a|an|our * table|dataset|entity"
    - "new * * entity|table|dataset & !column|field|source & !to|on|in the new"
    - "new domain|business|data|core object|entity|concept"
    - "to|lets|please|you|we|^ model *s"
    - "as|like its|their own & !column|field"
    - "start|begin ingesting|syncing|loading|importing|pulling ... table|dataset & !column|field|NAME"
    - "into|in|as its|their own table|entity|model"
    - "new * object|resource|collection"
    - "need|needs|get|gets|deserve its|their own table"
    - "new|a|another record|object|entity type"
    - "nothing|none exists|there ... yet"
    - "columns|fields are|: NAME|id , & !add ... to|on"
    - "new thing|concept"
  8:
    - "entity|entities|concept & add|adding|added|create|declare|define|register|introduce|new|set|need|want
      & !to|on|in|of the * entity & !to entity"
    - "onboard|onboarding|scaffold*"
    - "set|stand|spin up ... table|ingestion|pipeline|staging|storage"
    - "start|begin ingesting|syncing|loading|modelling|modeling|storing|importing|pulling|collecting *s
      & !column|field|on|too|also"
    - "dont|not|arent|isnt|no|doesnt ... pipeline|warehouse|table|model|ingest|store ... yet|all"
    - "whole|entire|brand ... table|entity|dataset|resource"
    - "stored|ingested|loaded and|, staged|stored"
    - "raw|storage|loader|ingestion & staging|staged|stage & new|create|add|set|build
      & !column|field|NAME|event|source"
    - "pipeline|ingestion|loader for *s & need|new|full|build|create|add|up & !test*|fix|source"
    - "^ create table"
  4:
    - "like|as|way|mirror* ... other|others|existing|rest|do|did|peers & !column*|field*|source*"
    - "bring|get|add|ingest|load|land *s in|into|to the|our warehouse|pipeline"
    - "same pattern|way|setup|treatment as & !column|field|NAME"
    - "stage it|them"
  2:
    - "with|its ... columns|fields"
  -8:
    - "to|on|in|from the|our * table & !new * table & !own|pulling|bring|pull"
  -10:
    - "event|events"
    - "readme|explaining|describing|documenting|repoint|migrate"
ignore: ["(...)"]
inputs:
  entity:
    fillers: [a, an, the, new, brand, our, raw, please, entity, table, object, it, them]
  fields:
    verbatim: true
    patterns:
      - "(with|having|containing|that has) [:] {fields} [,] <(like|from|off|loaded|read|sourced|keyed|just like|modelled|modeled|similar|same as|coming|sent by|via|to the)>"
      - "(with|having|containing|that has) [:] {fields}"
      - "(columns|fields) [are] [:] {fields} [,] <(like|from|off|loaded|read|sourced|keyed|just like|modelled|modeled|similar|same as|coming|sent by|via|to the)>"
      - "(columns|fields) [are] [:] {fields}"
      - "( {fields} ) <(to|from|like|off|for|in)>"
      - "( {fields} ) $"
  like:
    except: ["(would|we'd|i'd|they'd|you'd) like"]
    fillers: [the, our, existing, entity, table]
    patterns:
      - "[just] (like|same as|similar to|modelled on|modeled on|mirroring) {like}"
  key:
    patterns: ["(keyed on|keyed by|key is|primary key) {key:word}"]
defaults: { kind: entity }
title: Add {entity}
target: new-entity
duplicate: "entity {entity}"
phases:
  - { name: Schema, subagents: ["schema:create", "storage:create"] }
  - { name: Validation, subagents: [validation] }
  - { name: Population, subagents: ["population:create", "event-processing:create", "transform:create"] }
  - { name: Testing, subagents: ["testing:create", "documentation:create"] }
expect: table-added
