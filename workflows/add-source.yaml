# yaml-language-server: $schema=../dist/schemas/workflow.json
version: 1
name: add-source
summary: Read an entity from a second source too.
example: Also load rides from the partner CSV file
triggers:
  - "also (ingest|load|read|pull|import|take) {entity} from {feed}"
  - "(ingest|load|read|pull|import) {entity} from {feed} <(as well|too|in addition|alongside)>"
  - "add {feed} as (a|an|another) [second|new|extra|additional] (source|feed|input) (for|of|to) {entity}"
  - "add (a|an|another) [second|new|extra|additional] (source|feed) (for|of|to) {entity} [,] [:] [from] {feed}"
  - "add (a|an|another) [second|new|extra|additional] (source|feed) (for|of|to) {entity}"
  - "add (a|an|the) {feed} (source|feed) (for|of|to) {entity} $"
  - "{entity} [should] also (come|comes|arrive|arrives|load) (from|through|via) {feed}"
  - "{entity} gets (a|an|another) [second|new|extra|additional] (source|feed) [:] {feed}"
cues:
  12:
    - "second|secondary|another|additional|extra|third|alternate|more
      source|sources|feed|input|origin|upstream"
    - "second|secondary|another|additional|extra data|upstream|ingestion source|feed"
    - "union|unioned|unioning"
  10:
    - "also|additionally ...
      want|need|read|load*|ingest*|pull*|import*|take|fetch|consume|come|comes|coming|arrive*|sync*|source|get
      ... from|via|through & !NAME from"
    - "from|via|through ... too|alongside|additionally & !staging|stg_*|raw|field|column & !it alongside"
    - "from|via|through ... as well & !staging|stg_*|raw|field|column"
    - "in addition"
    - "from both"
    - "as a|an|another ... source|feed|input"
    - "new|add source|feed & !source column|field & !move|migrate|switch|instead"
    - "new|add ... data source"
    - "besides|alongside|merge|supplement & from|source|feed|api|database*|db|ingest*|load*
      & !column|field & !it alongside"
    - "two|both|multiple sources|feeds|places|systems"
    - "also|additionally & source|feed|api|csv|topic|kafka|export|webhook|bucket|file|files & from|via|through
      & !NAME|column|field"
    - "along|together|combined with & from|source|feed & ingest*|load*|read|pull*|import*
      & !column|field|NAME"
    - "blend|mix|fold|merge|combine ... in with"
    - "further|second|extra|additional|another provider|supplier|origin of|for"
  8:
    - "on top of & from|source|feed"
    - "keep|keeping ... old|existing|current|original & source|feed|from"
    - "another|second|other|additional ... database|db|shard|system|api|provider|vendor|topic|bucket|region
      & read|load|ingest|pull|add|consume"
    - "next to the existing|current|old & source|feed|from"
    - "second|secondary|supplementary|additional|two|both & from|source|sources|feed|feeds
      & !column*|field*|NAME|instead"
    - "ingest|load|read|pull|import|sync ... database|db|api|feed|export|file|topic too|also|as
      & !NAME|column|field"
    - "new * feed|source & !column|field|NAME|move|migrate|switch|replace|instead"
  4:
    - "consume|ingest|load|read|pull it|them|those|that too|also|as"
# A request may name the present source too, so `source` is taken from `feed` alone.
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
title: Read {entity} from {source} too
duplicate: "{entity} also from {source} {feed}"
phases:
  - { name: Population, subagents: ["population:read-source"] }
  - { name: Validation, subagents: [validation] }
expect: rows-added
