# yaml-language-server: $schema=../dist/schemas/workflow.json
version: 1
name: add-derived-field
summary: Compute a column from others in a model, and carry it to the last table.
example: Add fare_per_km to rides, computed as round(fare_cents / distance_km, 1)
# "Derived from email", with no expression, is add-field's: the service computes that.
triggers:
  - "(add|create|put|include|expose) {field} (to|into|onto|on|in|for) {table} [,] [that is|which is] (computed|calculated|derived|defined|worked out) (as|by|with|using)"
  - "(add|create|put|include|expose) {field} (to|into|onto|on|in|for) {table} [,] [with|using] [the] (formula|expression|equal to)"
  - "(add|create) [a|an|the] [new] (computed|calculated|derived) (column|field) {field} (to|into|on|in|for) {table}"
  - "new (computed|calculated|derived) (column|field) {field} (to|on|in|for) {table}"
  - "{table} (need|needs|should have|should get) {field} [,] (computed as|calculated as|defined as|formula)"
  - "(derive|compute|calculate) {field} (to|on|in|for) [each row of] {table}"
  - "(derive|compute|calculate) {field} from ... (on|in|for) {table}"
  - "(add|create) {table:word}.{field:word} [,] (computed|calculated|derived|defined) as"
  - "(derive|compute|calculate|define) {table:word}.{field:word}"
  - "(create|add|define) {field} (to|into|on|in|for) {table:word} [table|model] ="
cues:
  12:
    - "sum|product|average|total of * and|plus * & column|field & !per|by"
  10:
    - "derive|derived|deriving|computed|calculated|formula|calculation|expression"
    - "compute|calculate|calc|concat*|subtract*|multipl*|divide*|dividing & !multiple"
    - "work|worked out"
    - "true|false|yes when|if|where|for"
    - "* OP NAME|NUMBER & !NUMBER OP NUMBER & !^ s"
    - "difference|gap|time|days|hours|minutes|seconds|duration between ... and"
    - "case when"
    - "column|field|flag|NAME ... based on"
    - "NAME and|with NAME joined|combined|added|multiplied|concatenated|together"
    - "flag|label|classify|mark each|every|*s ... when|if|where"
    - "as|be NAME , NAME $|."
  8:
    - "minus|plus|coalesce|ratio|datediff|extracted|extracting|round|rounded|lowercase*|uppercase*|truncated"
    - "* =|equals|equal & !where|set|reject*|filter"
    - "just|simply|thats|being|as ... over|times|less * & column|field|NAME"
    - "* OP * & !/ & !select|count|accept|allow|table"
    - "NAME / * & !^ s & !deprecat*|remove|drop|rename"
    - "which|that is|equals ... of|over|times|from NAME"
    - "sum|product|length|month|year|hour|prefix|domain|percentage|share of|from NAME & column|field
      & !per|by"
    - "using|with|via|as date_*|to_*|concat|substring|lower|upper|extract|nullif|abs|floor"
    - "NAME should|to|will be|equal & add it"
    - "split|parse|extract|truncate|combine|join|convert ... into|as NAME & !change|type"
    - "* less|times * & NAME|column|field & !than|at|many|load"
    - "from other|existing|two|the columns|fields"
    - "that|which
      adds|sums|joins|combines|multiplies|divides|subtracts|converts|takes|extracts|compares|rounds|buckets|flags|calculates|computes|counts|equals"
    - "column|field|flag|boolean ... showing|shows|indicating|indicates|saying|says|tells|for whether|if|how"
    - "bucket*|combin* & NAME|column|field & !feed|source"
    - "NAME >|< * & add|flag|new & !check|test"
    - "converted|made|built|generated|inferred from NAME"
    - "flag|label|classify|mark ... as NAME"
    - "create|make|generate|build NAME from|using|out"
    - "add|have|need|want NAME ... * / *"
    - "NUMBER % of & add|get|need|want|column & !null*|alert|missing|empty|blank|rows"
    - "create|make|build ... NAME ... out of"
  4:
    - "NAME = NAME|round|case"
    - "from|using|of NAME and NAME"
    - "as|is the * of NAME"
    - "from NAME and|vs|versus|, NAME"
    - "NAME ... NAME and NAME & column|field"
    - "from * and * $|.|? & add|column|field & !api|source|feed|db|database"
    - "equal|equals to"
    - "NAME : ... OP"
  2:
    - "column|field|flag & add|create|new|need|want*|define|give|make"
  -10:
    - "backfill*|retroactively|historical|existing"
    - "divided|ratio|rate|*_rate & daily|weekly|monthly|quarterly & !column|field|row"
ignore:
  - "(...)"
inputs:
  table:
    fillers: [the, a, our, my, table, model, mart, view, entity, dbt]
  expression:
    verbatim: true
    patterns:
      - "<(computed|calculated|derived|defined|worked out) (as|by|with|using) [:]> {expression}"
      - "<(formula|expression|equal to|equals) [is] [:]> {expression}"
      - "<(derive|compute|calculate|define|create) ... (as|by)> {expression}"
      - "<=> {expression}"
title: Add {field} to {table}
duplicate: "{table}.{field}"
phases:
  - { name: Schema, subagents: ["storage:add-columns"] }
  - { name: Population, subagents: ["transform:compute"] }
  - { name: Documentation, subagents: ["documentation:add-columns"] }
  - { name: Validation, subagents: [validation] }
expect: column-added
