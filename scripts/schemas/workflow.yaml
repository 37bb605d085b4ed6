# What an editor says of each key of a workflow's template.
version: The version of this file's format.
name: What --workflow takes. A workspace's template replaces a shipped one of the same name.
summary: One line on what it does.
example: A request to show when none fits.
triggers: Patterns that recognise a request and read its inputs, such as "add {field} (to|on) {entity}".
cues: Phrases that speak for it or against it wherever they stand in a request, by their points.
subjects: Signs that a request is about a pipeline, or is not, by their points.
unless: Phrases that rule it out, such as "never mind".
followUps: Further clauses that count only after a trigger, as in "…, and tip to rides".
ignore: Asides that may interrupt a trigger.
inputs: How each input is found in a request. The usual ones need no entry.
inputs.*.patterns: Patterns that find the input apart from a trigger, as in "like {like}".
inputs.*.except: Phrases in which the patterns must not match, such as "would like".
inputs.*.values: The allowed values, each with its synonyms. Without them the input is a name.
inputs.*.fillers: Words around a name that are no part of it, such as "the" and "column".
inputs.*.verbatim: The input is any text, such as an expression, and no other input is sought in it.
defaults: Values for the inputs that the request leaves out.
title: The subject of its commits, with {input} for an input's value.
target: Where the field is beforehand. It is in no stage, in some, or in the pipeline; or the entity itself is new.
instead: The workflow to offer when the field is not where target says.
duplicate: Names the result, with {input}s. A run stops if an unmerged branch has a result of that name.
mends: It is there to make every check pass, so one that fails on the base is no excuse.
phases: Who works, in order.
phases.name: What progress and the report call the phase.
phases.subagents: Each is SUBAGENT, or SUBAGENT:ACTION for one of its named actions.
phases.when: The inputs' values without which the phase is skipped.
expect: The difference, or a list of them, that the proof must see. Without it there is no proof.
