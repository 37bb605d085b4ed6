# yaml-language-server: $schema=../dist/schemas/workflow.json
# The subagent reads the period ("90 days", "30d", "two years") from the request, wherever it stands.
version: 1
name: set-retention
summary: Delete a table's rows once they are older than a period.
example: Keep rides for 90 days
triggers:
  - "(keep|retain|hold|store) {entity} for ... (hours|day|days|week|weeks|month|months|year|years) [only]"
  - "(don't|dont|do not|never|can't|cannot|must not) (keep|retain|hold|store) {entity:word} [rows|records|data] [for] (beyond|past|longer than|more than) ... (hours|day|days|week|weeks|month|months|year|years)"
  - "(delete|purge|remove|expire|drop) (rows|records|data) (from|in|of) {entity:word} ... (older than|more than|after|over) ... (hours|day|days|week|weeks|month|months|year|years) [old]"
  - "(delete|purge|expire|age out) [the|all|old] {entity:word} [rows|records|data] (older than|after) ... (hours|day|days|week|weeks|month|months|year|years)"
  - "{entity:word} [rows|records|data] (should|must) (expire|be deleted|be purged|be kept|only be kept) (after|for) ... (hours|day|days|week|weeks|month|months|year|years)"
  - "(rule|policy|job) that (removes|deletes|purges|expires) {entity:word} ... (hours|day|days|week|weeks|month|months|year|years)"
  - "[set|add|put] [a|the] (retention|ttl|time to live) [policy|period] (on|for|of) [the] {entity:word} [table] ... $"
  - "(retention|ttl) [policy|period] of ... (on|for|to) [the] {entity:word} [table]"
  - "set [the] {entity:word} (retention|ttl) [policy|period] to ... $"
cues:
  16:
    - "retention|ttl"
  12:
    - "time to live"
    - "older than & !alert*|warn|notify|page|ping|monitor*|stale|tell|slack"
    - "keep|kept|retain*|hold|store|stored|live ... day|days|week|weeks|month|months|year|years|quarter|d
      & !eye"
    - "delete*|purge*|prune*|remove*|drop*|wipe*|erase*|gone|clear*|clean*|trim|discard*
      & days|weeks|months|years|d & !ago|these"
    - "delete*|purge*|prune*|remove*|drop*|wipe*|erase*|gone|clear*|discard*
      & after|than|past|beyond a|one|NUMBER"
  10:
    - "expire*|expiry|expiration & NUMBER|days|weeks|months|years|year|month|old"
    - "age|ages out|off"
    - "delete|purge|prune|expire|clear|clean ... old rows|records|data|entries"
    - "limit|cap|restrict|truncate ... NUMBER days|weeks|months|years"
    - "only|just ... last|latest|recent|past NUMBER days|weeks|months|years"
    - "dont|not|never|cant|shouldnt keep|hold|store|retain ... longer|beyond|past|more"
    - "only need|want|keep a|one|NUMBER day*|week*|month*|year* of"
  4:
    - "days|weeks|months|years|year old"
    - "after|beyond|past|than|last|for NUMBER|a|one|two|three|six days|weeks|week|months|month|years|year|d"
    - "expiry|expiration|lifetime|lifespan of|period|policy"
inputs:
  field:
    patterns:
      - "(based on|going by|measured from|counted from|keyed on) [the] {field:word} [column|field]"
      - "(by|using) [the] {field:code} [column|field]"
      - "<(hours|day|days|week|weeks|month|months|year|years)> (after|from|past) {field:code}"
  entity:
    fillers: [the, our, all, only, table, rows, records, data, events, raw]
    patterns: ["<(on|for|from|in|of) [the] {entity:code}>"]
title: Keep {entity} for {period}
target: present
duplicate: "{entity} kept for {period}"
phases:
  - { name: Retention, subagents: ["privacy:retain", "storage:expire"] }
  - { name: Validation, subagents: [validation] }
expect: rows-removed
