# yaml-language-server: $schema=../dist/schemas/workflow.json
# Readers go before writers, and the table goes last.
version: 1
name: retire-event
summary: Take an event that nothing reads out of every stage, and drop its table.
example: Retire the playlist_shared event
triggers:
  - "(retire|remove|delete|drop|sunset|decommission|kill|unregister) [the] (event|events) [:] {entity}"
  - "(retire|remove|delete|drop|sunset|decommission|kill|turn off|switch off|shut off|wind down|phase out|get rid of|unregister|stop tracking|stop collecting|stop sending|stop logging|stop ingesting|stop recording|stop storing) {entity} (event|events)"
  - "(remove|delete|drop|take|retire) {entity} (from|out of|off) [the|our] (tracking plan|event catalog|event catalogue|event taxonomy)"
  - "(stop tracking|stop emitting|stop firing) {entity:code} $"
  - "{entity:code} (event|events) (can go|should go|can be removed|can be retired|can be dropped|should be removed|should be retired|is obsolete|is dead)"
cues:
  12:
    - "retire|remove|delete|drop|kill|sunset|decommission|unregister|deprecate|axe|nuke|ditch|disable|scrap|rid|rip|tear
      ... event & !from|on|in the|NAME ... event"
    - "stop*|longer|dont|not|hasnt|havent|isnt send*|sent|collect*|record*|ingest*|emit*|fire*|track*|use|need
      ... event|events|*_*ed & !is_*|has_*"
  10:
    - "stop|remove|drop|disable|kill tracking|emitting|firing|logging"
    - "event|events|*_*ed
      & dead|obsolete|unused|gone|retired|removed|dropped|deleted|anymore|longer|deprecated
      & !is_*|has_*|COLUMN"
    - "event|events & remove|delete|drop|kill|clean|rid|take|rip|retire|tear it|them|of|up|that|out|down"
    - "turn|switch|shut|wind|phase off|down|out ... event|events|*_*ed"
    - "remove|delete|drop|kill|sunset|retire|rid|decommission ... events|*_*ed & !is_*|has_*|COLUMN|from"
    - "from|of the tracking plan"
    - "*_*ed & remove|delete|drop|kill|retire|clean it|up & !is_*|has_*|COLUMN|column|field"
    - "event|events & stop|cease|quit collecting|tracking|sending|logging|recording|ingesting|storing"
    - "untrack|deregister|uninstrument"
    - "event|events & turn|switch|shut it|them off|down"
    - "NAME & stop sending|firing|emitting|tracking|logging it"
  8:
    - "event|*_*ed can|should|must|to go $|,|.|away"
  -12:
    - "column|field|property|older|days|months"
inputs:
  entity:
    fillers: [the, our, old, legacy, unused, analytics, tracking, client, event, events, please]
title: Retire the {entity} event
target: new-entity
duplicate: "retired event {entity}"
phases:
  - { name: Readers, subagents: ["documentation:retire", "transform:retire", "testing:retire"] }
  - { name: Writers, subagents: ["event-processing:retire", "population:retire"] }
  - { name: Schema, subagents: ["schema:retire", "storage:retire"] }
  - { name: Validation, subagents: [validation] }
expect: table-removed
