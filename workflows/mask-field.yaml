# yaml-language-server: $schema=../dist/schemas/workflow.json
# What follows "in" is a `scope`. The subagent finds out whether it is a stage, a model, or the field's own entity.
version: 1
name: mask-field
summary: Hide a field's values in the models, with a placeholder or a hash.
example: Mask driver_id in the marts
triggers:
  - "(mask|hash|redact|obfuscate|anonymise|anonymize|pseudonymise|pseudonymize|sha256) [the] {entity:word}.{field:word} (in|across|from) {scope}"
  - "(mask|hash|redact|obfuscate|anonymise|anonymize|pseudonymise|pseudonymize|sha256) [the] {entity:word}.{field:word}"
  - "(mask|hash|redact|obfuscate|anonymise|anonymize|pseudonymise|pseudonymize|sha256) {field} (of|on|in|from|for) {entity} (in|across) {scope}"
  - "(mask|hash|redact|obfuscate|anonymise|anonymize|pseudonymise|pseudonymize|sha256) {field} (in|across|from) {scope}"
  - "(mask|hash|redact|obfuscate|anonymise|anonymize|pseudonymise|pseudonymize|sha256) {field} (of|on|for) {entity}"
  - "(mask|hash|redact|obfuscate|anonymise|anonymize|pseudonymise|pseudonymize|sha256) [the] {field:word} (column|field)"
  - "(mask|hash|redact|obfuscate|anonymise|anonymize|pseudonymise|pseudonymize) [the] {field:word} $"
  - "(masking policy|masking|a mask) (to|on|for) {field:word} (in|on|of) {scope}"
  - "replace [the] [values in|values of] {entity:word}.{field:word} with (asterisks|stars|a placeholder|a hash|its hash)"
  - "{field:word} (in|on|of) {scope} (has to|must|should|needs to) be (masked|hashed|redacted|obfuscated|anonymised|anonymized|pseudonymised|pseudonymized)"
  - "{entity:word}.{field:word} (has to|must|should|needs to) be (masked|hashed|redacted|obfuscated|anonymised|anonymized|pseudonymised|pseudonymized)"
cues:
  16:
    - "mask|masked|masking|redact*|obfuscat*|anonymi*|pseudonymi*|tokenise*|tokenize*|tokenisation|tokenization|scramble|censor|obscure"
  12:
    - "hash|hashed|hashing|sha|md & !hash column|field & !^ add ... to * $|."
  10:
    - "hide|hidden|conceal|scrub|encrypt*"
    - "plain|clear text"
    - "plaintext|cleartext|asterisks|unmasked"
    - "blank|star|black out"
    - "de identify"
    - "last NUMBER|four digits|characters|chars"
    - "shouldnt|mustnt|not|dont|never|nobody|cant|cannot|stop|isnt|arent ... expos*|visible|readable|leak*"
    - "shouldnt|mustnt|not|never|nobody ... see & !i|we"
    - "protect|secure ... column|field|NAME|pii"
    - "unreadable|unrecognisable|unidentifiable|anonymous|leak*|xxx|xxxx|stars|starred|salted"
    - "not|shouldnt|mustnt be able|allowed to read|view"
  8:
    - "pii|sensitive|placeholder|confidential"
    - "see|show|with|to OP OP"
    - "replace|swap|substitute|overwrite ... with|for ... fake|dummy|token|random|constant|OP"
    - "see|read|view the|real|raw|actual & doesnt|dont|shouldnt|not & analyst*|anyone|staff"
  4:
    - "dpo|hipaa|pci|ccpa|compliance|private"
  2:
    - "gdpr|privacy|personal|security"
ignore:
  - "(before|after|because|since|by) ... $"
inputs:
  scope:
    fillers: [the, our, all, every, layer, stage, folder, table, tables, model, models, please, too, only]
  visible:
    patterns:
      [
        "[so|and|but] [show|showing|keep|keeping|leave|leaving] [only] [the] last {visible} [digits|characters|chars] [show|shows|visible|showing]",
      ]
    values: { "2": [two], "3": [three], "4": [four], "5": [five], "6": [six] }
  value:
    patterns:
      - "with [the] (placeholder|text|value) {value:code}"
      - "with the (placeholder|text|word) {value:word} $"
defaults: { scope: all }
title: Mask {field} of {entity}
target: present
duplicate: "{entity}.{field} masked in {scope}"
phases:
  - { name: Classification, subagents: ["privacy:classify"] }
  - { name: Masking, subagents: [privacy] }
  - { name: Testing, subagents: ["testing:mask"] }
  - { name: Validation, subagents: [validation] }
expect: column-masked
