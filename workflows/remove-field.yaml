# yaml-language-server: $schema=../dist/schemas/workflow.json
version: 1
name: remove-field
summary: Remove a field that nothing reads from every stage, and drop its column.
example: Remove distance_km from rides
triggers:
  - "(remove|drop|delete|kill|scrap|eliminate|get rid of|do away with) [the] [unused|old|deprecated] [column|field] {entity:word}.{field:word}"
  - "(remove|drop|delete|kill|scrap|eliminate|get rid of|do away with) {field:code} (from|on|in|of|off) {entity}"
  - "(remove|drop|delete|kill|scrap|eliminate|get rid of|do away with) [the] [unused|old|deprecated] {field:words} (column|columns|field|fields|attribute|property) (from|on|in|of|off) {entity}"
  - "(remove|drop|delete|kill|scrap|eliminate|get rid of|do away with) [the] [unused|old|deprecated] (column|columns|field|fields|attribute|property) {field:words} (from|on|in|of|off) {entity}"
  - "(remove|drop|delete) {field:words} from {entity:word} [table|model|schema|entity] $"
  - "(remove|drop|delete) {field:words} from the {entity:word} (table|model|schema|entity|pipeline)"
  - "(take|rip|strip|pull|cut) [the] {field:code} [column|field] out of {entity}"
  - "(take|rip|strip|pull|cut) the {field:word} (column|field) out of {entity}"
  - "(from|in|on) {entity}, [please] (remove|drop|delete) [the] [column|field] {field:code}"
  - "{entity:word}: (remove|drop|delete) [the] [column|field] {field:code}"
  - "{field:code} (should|can|must|needs to|has to) (be gone|go|be removed|be dropped|be deleted) from {entity}"
  - "{entity:word}.{field:word} (should|can|must|needs to|has to) (be gone|go|be removed|be dropped|be deleted) $"
  - "{entity:word}.{field:word} ... , [so] [please|go ahead and|let's] (remove|drop|delete|get rid of) it $"
  - "{field:word} (column|field) (on|in|of) {entity:word} ... , [so] [please|go ahead and|let's] (remove|drop|delete|get rid of) it $"
  - "{field:code} (on|in|of) {entity:word} ... , [so] [please|go ahead and|let's] (remove|drop|delete|get rid of) it $"
  - "(remove|drop|delete) [the] (column|field) {field:word} $"
  - "(remove|drop|delete) the {field:word} (column|field) $"
cues:
  16:
    - "deprecation|grace|sunset window|period ... over|ended|passed|expired|up|done"
  10:
    - "remove|rm|drop|delete|kill|eliminate|axe|nuke|ditch|strip|erase|scrap|wipe|excise|expunge|cut
      & NAME|column*|field*|col|attribute|property & !sftp|ftp|file|csv|daily|nightly|models|model drop"
    - "be|get removed|dropped|deleted|gone"
    - "get rid"
    - "rip|take|strip|cut|pull|tear|yank ... out|off & !work"
    - "stop ingesting|storing|collecting|loading|syncing|capturing|carrying ... NAME|column|field|on|for"
    - "clean|cleanup|prune|purge ... column*|field*|attribute|NAME"
    - "can|should|must|to ... go $|,|.|?|away"
    - "dont|longer need|use|needed|used|want & NAME|column*|field*"
    - "bin|trash|junk|lose|axe it|that|them & NAME|column|field"
    - "so|and it can|should be deleted|removed|dropped"
  8:
    - "retire|decommission ... column|field|COLUMN"
    - "isnt|not|never used|needed|read & column|field|NAME"
    - "dont|longer collect|store|capture|populate ... anymore|more"
    - "pull|take|cut|strip it|them from"
  4:
    - "remove|drop|delete|kill|eliminate|axe|nuke|ditch|removal & !NAME|column*|field*|col|attribute|property"
    - "remove|drop|delete|eliminate * from"
    - "longer|dont need|use the ... column|field"
    - "for good"
    - "altogether|entirely|permanently|completely"
  2:
    - "unused|dead|useless|anymore|nobody|unneeded"
  -12:
    - "event|events|tracking|*_*ed & !column|field|property|COLUMN|is_*|has_*"
    - "over|rows|records|older|duplicates|nulls|constraint|test|tests|alert|monitor|index|days|months|d"
ignore:
  # A question about a change is no request for it.
  - "(if|before|when|whether|unless) (we|i|you|someone) [were to] (remove|drop|delete)"
  - "(safe|risky|impact of|against) [to] (remove|drop|delete)"
  - "(...)"
title: Remove {field} from {entity}
target: present
duplicate: "{entity}.{field} removed"
phases:
  - { name: Plan, subagents: [planning] }
  - { name: Removal, subagents: ["deprecation:remove"] }
  - { name: Storage, subagents: ["storage:drop"] }
  - { name: Validation, subagents: [validation] }
expect: column-removed
