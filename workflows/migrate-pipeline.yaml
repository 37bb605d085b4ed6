# yaml-language-server: $schema=../dist/schemas/workflow.json
version: 1
name: migrate-pipeline
summary: Move an entity from one source to another, and prove its rows equal.
example: Migrate tracks from the CSV file to the catalog.tracks topic
triggers:
  - "(migrate|move|switch) {entity} [over] (from|off) ... (to|onto) {feed}"
  - "cut {entity} over [from] ... to {feed}"
  - "migrate {entity} [over] (to|onto) {feed}"
  - "replace ... (feeding|behind|that feeds) {entity} with {feed}"
cues:
  12:
    - "cutover|replatform"
    - "cut ... over"
    - "whole|entire ... entity|table|pipeline & repoint|move|migrate|switch|point"
    - "replace|swap ... dump|export|feed|poll|file|files|csv|job|batch with|for"
    - "*s should|must|will come|load|arrive from ... instead|place"
  10:
    - "migrate|migrating|migration|move|moving|port|transition|switch*|shift|swap ... from|off ... to|onto|for
      & !NAME from"
    - "migrate|migrating|move|moving|port|transition|switch*|shift|swap *s over|to|onto|off"
    - "parity & !add"
    - "migrat*|move|moving|port|transition|switch*|shift|swap|repoint
      & pipeline|ingestion|api|feed|service|kafka|topic|endpoint|source|database|db|cdc|stream|connector|loader|system
      & !NAME"
    - "replace|replacing|replaced ...
      feed|source|api|export|csv|dump|connector|database|import|loader|ingestion"
    - "read|load|pull|ingest|get|source|fetch|sync *s from|via|through ... instead|rather"
    - "stop reading|loading|pulling|ingesting|using|getting ... from ... use|switch|read|load|instead"
    - "transfer|relocate|rehome|convert|change|flip ... pipeline|ingestion|source|loader|feed|connector ...
      from|to & !NAME|column|field"
    - "change|switch where ... from & !NAME|column|field"
    - "get|take *s off ... onto|on|to"
    - "topic|stream|api ... in place of"
  8:
    - "*s should|must|need|will|have ... come|read|loaded|pulled|ingested from & !NAME|also|too"
    - "rows|output*|data|results|counts|nothing ... match|matches|identical|equal|same|changes"
    - "change|switch|swap ... source of|for *s & !NAME|column|field"
    - "*s ... from|via ... instead|rather & !NAME|column|field|key"
    - "retir*|decommission*|sunset*|shutting|dropping ... feed|source|api|export|connector & from|instead|use"
    - "ditch|drop|abandon|retire|kill|stop ... instead & from|use & !NAME|column|field"
    - "switch|move|swap|flip over|out & !NAME|column|field"
    - "db|database|api|feed|source|system|service ...
      decommissioned|shut|shutting|retired|discontinued|sunset|away & !NAME|column|field"
  4:
    - "shutting|shut|decommissioned|discontinued|away|retired|sunset & from|move|migrate|switch"
    - "migrate|migrating|migration"
  -10:
    - "COLUMN|column|field"
# A request names the old source too, so `source` is taken from `feed` alone.
inputs:
  feed: { verbatim: true }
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
defaults: { replaces: "yes" }
title: Move {entity} to {source}
duplicate: "{entity} moved to {source}"
phases:
  - { name: Assessment, subagents: [assessment] }
  - { name: Planning, subagents: [planning] }
  - { name: Population, subagents: ["population:read-source"] }
  - { name: Validation, subagents: [validation] }
  - { name: Monitoring, subagents: ["monitoring:parity"] }
expect: unchanged
