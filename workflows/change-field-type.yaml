# yaml-language-server: $schema=../dist/schemas/workflow.json
version: 1
name: change-field-type
summary: Give a field another type in every stage, with a migration that converts its values.
example: Change the type of ratings.stars to float
triggers:
  - "(change|alter|convert|cast|widen|narrow|retype|switch|turn|migrate|bump|promote|store|set) [the] [type of|data type of|datatype of] [column|field] {entity:word}.{field:word} [type] (to|into|as) [a|an|be|type] {type}"
  - "(change|alter|convert|cast|widen|narrow|retype|switch|turn|migrate|bump|promote) [the] [type of|data type of|datatype of] [column|field] {entity:word}.{field:word} [type] from ... (to|into) [a|an] {type}"
  - "(change|alter|convert|cast|widen|narrow|retype|switch|turn|bump|promote) [the] [type of|data type of|datatype of] {field} (in|on|of) {entity} (to|into|as) [a|an|be|type] {type}"
  - "(change|alter|convert|cast|widen|narrow|retype|switch|turn|bump|promote) [the] [type of|data type of|datatype of] {field} (in|on|of) {entity} from ... (to|into) [a|an] {type}"
  - "(change|alter|convert|cast|widen|narrow|retype|switch|turn|bump|promote) [the] [type of|data type of|datatype of] {field} (to|into|as) [a|an] {type} (in|on|for) {entity}"
  - "(change|alter|convert|cast|widen|narrow|retype|switch|turn|bump|promote) [the] [type of|data type of|datatype of] {field} from ... (to|into) [a|an] {type} (in|on|for) {entity}"
  - "store {field:word} (in|on|of) {entity} as [a|an] {type} (now|instead|rather|from now on|not)"
  - "make {entity:word}.{field:word} [a|an|into a] {type}"
  - "make {field} (in|on|of) {entity:word} [table] [a|an|into a] {type}"
  - "make {field:word} [a|an] {type} (in|on) {entity}"
  - "{entity:word}.{field:word} (should be|must be|needs to be|has to be|should become|becomes) [a|an|of type|stored as] {type}"
  - "{field:word} [column|field] (in|on|of) {entity:word} [table] (should be|must be|needs to be|has to be|should become|becomes) [a|an|of type|stored as] {type}"
  - "{entity:word}.{field:word} ... , [so] [it] (make it|change it to|widen it to|convert it to|should be|needs to be) [a|an] {type}"
  - "(change|alter|convert|cast|widen|narrow|retype) [the] [type of|data type of|datatype of] [column|field] {field:code} (to|into) [a|an] {type}"
  - "(change|alter) the (type|data type|datatype) of {field:word} to [a|an] {type}"
  - "(change|alter) the (type|data type|datatype) of {entity:word}.{field:word}"
  - "(change|alter) the (type|data type|datatype) of {field} (in|on|of) {entity}"
cues:
  12:
    - "retype|datatype"
  10:
    - "data|column|field|wrong type"
    - "type of|for|from|to & change|alter|switch|fix|update|wrong|should"
    - "cast|widen|overflow*|precision"
    - "to|into|as|be|it|them|proper|real
      string|text|varchar|int|integer|bigint|float|double|decimal|numeric|boolean|bool"
    - "to|into|as|be|it|them|proper|real timestamp|timestamptz|datetime|date|json|jsonb|uuid|array|smallint
      & !up|out"
    - "string|text|varchar|int|integer|bigint|float|double|decimal|numeric|boolean|bool
      & make|turn|change|convert|switch|should|needs|instead|become|-> & !have|added & !needs a|NAME"
    - "timestamp|timestamptz|datetime|jsonb|uuid|smallint|strings|ints|integers|floats
      & make|turn|change|convert|switch|should|needs|instead|become|->"
    - "as|to|into|be strings|ints|integers|bigints|floats|decimals|booleans|timestamps|dates|numbers|uuids"
    - "as|to|into|be a|an string|varchar|int|integer|bigint|float|double|decimal|numeric|boolean|bool|uuid"
  8:
    - "be|into|as|to a|an date|number|array|timestamp"
    - "NUMBER bit"
    - "is|are|stored|typed|currently a|an|as string|text|varchar|int|integer|float|double
      & should|but|need*|want"
    - "too small|short|narrow|big|large & int|integer|bigint|smallint|varchar|float|type"
    - "use|with|need|needs|want bigint|varchar|decimal|numeric|float|timestamptz|uuid|jsonb & !a|an"
    - ", use decimal|numeric|float|double|integer|int|string|text|boolean|timestamp"
  -20:
    - "add|adding|added|new|include|capture|capturing|ingest|track|saving"
    - "column|field|the name from|to|of"
ignore:
  # A question about a change is no request for it.
  - "(if|before|when|whether|unless) (we|i|you|someone) [were to] (change|convert|cast|widen|narrow|make)"
  - "(safe|risky|impact of|against) [to] (change|convert|cast|widen|narrow|make)"
  - "(...)"
inputs:
  # The old type may be named too, so only a trigger can say which is the new one.
  type:
    values:
      string: [text, str, varchar, char, uuid]
      integer: [int, int32, uint32, int16, smallint, i32, whole number, 32-bit integer, 32-bit int]
      bigint: [int64, uint64, long, int8, i64, big int, big integer, 64-bit integer, 64-bit int]
      float: [double, real, float64, float32, double precision]
      decimal: [numeric, uint256, bignumeric]
      boolean: [bool, flag]
      timestamp: [datetime, date time, timestamptz]
      date: []
      json: [jsonb, object]
      bytes: [blob, binary, bytea]
      array: [list, repeated]
title: Change {field} of {entity} to {type}
target: present
duplicate: "{entity}.{field} as {type}"
phases:
  - { name: Schema, subagents: ["schema:retype"] }
  - { name: Population, subagents: ["population:retype", "deprecation:retype"] }
  - { name: Storage, subagents: ["storage:retype", "transform:retype"] }
  - { name: Testing, subagents: ["testing:retype", "documentation:retype"] }
  - { name: Validation, subagents: [validation] }
expect: column-retyped
