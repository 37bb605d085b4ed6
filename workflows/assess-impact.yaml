# yaml-language-server: $schema=../dist/schemas/workflow.json
# A name that stands alone is a `subject`, and the subagent finds out whether it is a column or a table.
version: 1
name: assess-impact
summary: Report who produces and who reads a column or table, and the risk of changing it.
example: What is the impact of changing rides.payment_method?
triggers:
  - "impact of (changing|renaming|removing|dropping|retyping) [the] [type of] [the] [column|field|table] {subject:word}"
  - "(impact analysis|impact assessment|blast radius|the impact) (of|for|on|if) ... {subject:code}"
  - "what (would break|will break|breaks|is affected|would be affected) (if|when) ... {subject:code}"
  - "(who|what) [else|still] (depends on|reads|uses|consumes|relies on|references|queries|is using|is reading) ... {subject:code}"
  - "(is anyone|is anything|is anybody|does anyone|does anything) [still] (using|reading|use|read|depend on|rely on|querying) ... {subject:code}"
  - "which ... (models|reports|dashboards|tables|queries|jobs) (use|read|depend on|reference) ... {subject:code}"
  - "(is it|would it be) safe to (drop|remove|delete|rename|change|retype) ... {subject:code}"
  - "(downstream consumers|downstream readers|downstream dependencies|dependents|lineage) (of|for) ... {subject:code}"
  - "(impact of|breaks if|depends on|who reads|who uses|anyone still using) ... {subject:word} (table|column|model)"
  - "(if|before) (we|i) ... {subject:code} ... [,] ... (be affected|would break|will break|depends on it)"
cues:
  40:
    - "what|whats|whatll|which|anything|something|things|who ...
      break|breaks|affected|affect|impacted|happens|happen|worry & !fix|alert|test|tests|track"
    - "blast radius"
    - "impact|lineage|ramifications|consequences|implications|fallout|repercussions
      & !no|minimal|zero|without impact & !add|deprecate"
    - "can|could i|we safely"
    - "can|could i|we ... without breaking"
    - "would|will ... break ... ?"
    - "downstream|side|knock|ripple ... effect|effects"
    - "is|would it ... ok|okay|fine|alright|possible|problem to|if & drop|remove|delete|rename|change"
    - "^ should i|we drop|remove|delete|rename|change"
    - "risk|risks|effect|effects of|if|in *ing|we|i"
    - "^|,|whether|if is|would|will|how|its|it ... safe|safely|risky|dangerous"
    - "know|see|understand|check|out what|who ... affects|touches|hits|impacts"
    - "would|will|might|could be affected|impacted|hit"
    - "which|what consumers|models|dashboards|reports|tables|teams|jobs would|will|might"
    - "dont|without change|changing|touch|touching anything"
    - "what would|will|does dropping|removing|renaming|changing|deleting|retiring"
  16:
    - "safe|risky|dangerous to & ?|check|know|tell"
  12:
    - "who|whos|what|whats|which|anyone|anything|anybody ...
      uses|use|using|reads|reading|consum*|quer*|referenc*|touches & ?|who|whos|what|whats|which
      & !deprecat*|legacy|obsolete|which is|has"
    - "which|what *s read|select|need"
    - "depend*|relies|rely & who|what|which|anything|anyone|everything|whats"
    - "where ... used|consumed|referenced|flow|flows & !used to"
    - "where is|are|does|do ... read|come|go|end"
    - "is|are ... still|even used|needed|read|use & ?"
    - "if|before i|we ... drop*|remov*|renam*|chang*|delet*|touch*"
    - "how|where|still is|are ... used|consumed"
    - "what|which|who ... downstream|upstream & ?|of"
    - "^ is|are ... used|needed|referenced|read|unused"
    - "is|are|does anyone|anything|anybody ... relying|rely|depending"
    - "where it|they ends|end|goes|go|lands"
  10:
    - "consumers|readers|dependents|dependencies|usages|usage|producers|downstream|references of|for
      & !deprecat*"
    - "risk|risks|assess|assessment"
    - "who|what produces|writes|populates|feeds|owns"
    - "whats|everything|is downstream|upstream"
    - "thinking|considering of|about|*ing"
    - "find|list|show|tell|map|report ...
      everything|everywhere|everyone|who|what|which|places|uses|dependencies
      & use*|read*|depend*|touch*|referenc*|consum*|dependencies & !deprecat*"
    - "how big|bad|much|many ... change|break|depend|use|read"
    - "would|will|does ... affect|hurt"
    - "dependency|dependencies|usage|impact|risk report|graph|tree|map|analysis|check"
    - "everything|anything|everyone|whatever|models|reports|dashboards that|which|who
      read*|use*|depend*|referenc*|consum*|touch*"
  8:
    - "^|please|you trace"
    - "who|what|which|where|how ... ? & chang*|drop*|remov*|renam*|delet* & if|before"
inputs:
  entity:
    fillers: [the, our]
    except: ["type of"]
    patterns:
      - "<{entity:word}.{field:word} ...>"
      - "<{field:code} [column|field] (in|on|of|from) [the] {entity:word} ...>"
      - "<(changing|renaming|removing|dropping|deleting|retyping|masking|hashing|change|rename|remove|drop|delete|retype|mask|hash|changed|renamed|removed|dropped|using|uses|use|reads|read|reading|consumes|references|queries|depends on|depend on|relies on|consumers of|readers of|dependents of|lineage of|lineage for) [the] [column|field] {field:word} [column|field] (in|on|of|from) [the] {entity:word} ...>"
      - "<(the|our) {entity:word} (table|model|entity|event)>"
  field:
    except: ["type of"]
    patterns:
      - "<{entity:word}.{field:word} ...>"
      - "<{field:code} [column|field] (in|on|of|from) [the] {entity:word} ...>"
      - "<(changing|renaming|removing|dropping|deleting|retyping|masking|hashing|change|rename|remove|drop|delete|retype|mask|hash|changed|renamed|removed|dropped|using|uses|use|reads|read|reading|consumes|references|queries|depends on|depend on|relies on|consumers of|readers of|dependents of|lineage of|lineage for) [the] [column|field] {field:word} [column|field] (in|on|of|from) [the] {entity:word} ...>"
      - "<(the|our) {field:word} (column|field)>"
  subject:
    patterns:
      - "<{subject:code} ...>"
      - "<(changing|renaming|removing|dropping|deleting|retyping|masking|hashing|change|rename|remove|drop|delete|retype|mask|hash|changed|renamed|removed|dropped|using|uses|use|reads|read|reading|consumes|references|queries|depends on|depend on|relies on|consumers of|readers of|dependents of|lineage of|lineage for) [the] [column|field|table] {subject:word} ...>"
phases:
  - { name: Assessment, subagents: [assessment] }
