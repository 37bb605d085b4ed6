# yaml-language-server: $schema=../dist/schemas/workflow.json
version: 1
name: deprecate-field
summary: Mark a field as deprecated wherever it is declared or described, and list its readers.
example: Deprecate rides.is_shared
triggers:
  - "(deprecate|depreciate|sunset|phase out|phasing out) [the] [column|field] {entity:word}.{field:word}"
  - "(deprecate|depreciate|sunset|phase out|phasing out) {field:code} [column|field] (on|in|of|from|for) {entity}"
  - "(deprecate|depreciate|sunset|phase out|phasing out) [the] {field:words} [column|columns|field|fields] (on|in|of|from|for) {entity}"
  - "(deprecate|depreciate|sunset|phase out|phasing out) [the] (column|columns|field|fields) {field:words} (on|in|of|from|for) {entity}"
  - "(mark|flag|label|tag|annotate) [the] [column|field] {entity:word}.{field:word} [as] (deprecated|obsolete|legacy|superseded)"
  - "(mark|flag|label|tag|annotate) {field} (on|in|of) {entity:word} [table] [as] (deprecated|obsolete|legacy|superseded)"
  - "(mark|flag|label|tag|annotate) {field} as (deprecated|obsolete|legacy|superseded) (on|in|for) {entity}"
  - "(put|add) a deprecation (notice|warning|note|marker|flag) (on|to|for) {entity:word}.{field:word}"
  - "(put|add) a deprecation (notice|warning|note|marker|flag) (on|to|for) {field} (on|in|of) {entity}"
  - "{entity:word}.{field:word} ... , [just|so|please|only] (mark|flag|label|tag) it [as] (deprecated|obsolete)"
  - "{entity:word}.{field:word} (is|should be|is now) (deprecated|obsolete|superseded|marked deprecated|marked as deprecated) $"
  - "{field:word} (on|in|of) {entity:word} (is|should be|is now) (deprecated|obsolete|superseded|marked deprecated|marked as deprecated) $"
  - "(people|everyone|consumers|users|teams|readers) (to|should) stop using {field:word} (on|in|of) {entity}"
  - "(people|everyone|consumers|users|teams|readers) (to|should) stop using {entity:word}.{field:word}"
  - "deprecate [the] (column|field) {field:word} $"
  - "deprecate the {field:word} (column|field) $"
  - "deprecate {field:code} $"
cues:
  16:
    - "deprecate|deprecated|deprecating|deprecation|depreciate & !remove|drop|delete ... deprecated
      & !api|upstream|vendor|they deprecated"
    - "mark|flag|label|tag|annotate & obsolete|legacy|superseded|outdated|retired|discouraged|removal|away"
    - "just|only mark|flag|label|tag|annotate|warn & remov*|drop*|delet*|later|yet"
  12:
    - "warn|tell|let|signal|announce ... consumers|people|readers|everyone|teams|users|analysts
      & removed|away|stop|avoid|longer|dropped"
  10:
    - "phase|phasing|phased ... out"
    - "discourage*|superseded|sunset|sunsetting"
    - "people|everyone|nobody|consumers|users|teams|readers|analysts|folks ... stop|not|avoid|shouldnt ...
      use|using"
    - "end of life"
    - "on its|the way out"
    - "is|as legacy|obsolete|outdated & warn*|note|notice|mark|flag|label|say|comment"
    - "shouldnt|not|longer be used"
    - "stop using & tell|warn|want|should|mark|note"
    - "mark|flag|label|tag|annotate & not|dont|longer use|used|supported|maintained|recommended|preferred"
    - "mark|flag|label|tag|annotate & shouldnt|stop|anymore|avoid & use|used|using"
  8:
    - "obsolete & !remove|drop|delete"
    - "will|going|scheduled|slated ... removed|removal|dropped|away & mark|flag|warn|note|tell|announce"
    - "flag|mark|label|tag it & remov*|drop*|away|later"
  4:
    - "in favour|favor of"
    - "keep|leave it ... now|around|there|place"
    - "dont|not|without remov*|delet*|drop* ... yet"
  -16:
    - "event|events & !column|field|property|COLUMN"
    - "deprecation|grace|sunset window|period ... over|ended|passed|expired|up|done"
ignore:
  # A question about a change is no request for it.
  - "(if|before|when|whether|unless) (we|i|you|someone) [were to] (deprecate|sunset)"
  - "(safe|risky|impact of|against) [to] (deprecate|sunset)"
  - "(...)"
inputs:
  to:
    patterns:
      - "(in favour of|in favor of|replaced by|replaced with|replace it with|replacement is|replacement|move to|switch to|migrate to|point people to|point to) [:] [the] [column|field] {to:word}"
      - "<superseded> by {to:word}"
      - "use {to:word} instead"
      - ", use {to:word} $"
title: Deprecate {field} of {entity}
target: present
duplicate: "{entity}.{field} deprecated"
phases:
  - { name: Deprecation, subagents: [deprecation] }
  - { name: Validation, subagents: [validation] }
expect: unchanged
