# yaml-language-server: $schema=../dist/schemas/workflow.json
version: 1
name: document-entity
summary: Describe the tables and columns that the data dictionary or dbt's properties lack.
example: Document rides
triggers:
  - "(document|describe) [all] [the] (columns|fields) (of|in|on) [the] {entity:word} [entity|table|model]"
  - "(add|write|generate|create|update|need) [a|the|some] [missing] [column] (documentation|docs|descriptions) (for|to|of|on) [the|our] {entity:word} [entity|table|model]"
  - "(add|put) [the] {entity:word} [entity|table|model] (to|in|into) [the|our] (data dictionary|dictionary)"
  - "(data dictionary|dictionary) [page|entry|entries] for [the] {entity:word} [entity|table|model]"
  - "document [the|our] {entity:word} [entity|table|tables|model|models|event] [in the data dictionary|in the dictionary|and its columns] $"
  - "{entity:word} (has no|lacks|needs) (documentation|docs)"
cues:
  12:
    - "document|documentation|undocumented|documented|documenting|docs"
    - "dictionary|glossary"
  10:
    - "descriptions"
    - "no|without|missing|lack*|each|every|write ... description"
    - "describe|describing|described"
    - "column|columns|field|fields|table ... mean|means|meaning & what|explain|write"
    - "yml|yaml & missing|lack*|incomplete|fill|entry|entries"
    - "^|please|to|you doc"
    - "readme|page|guide|writeup|explanation|overview explaining|describing|about|covering|documenting"
    - "column|field comments|docs"
    - "write something|it up"
  8:
    - "explain|annotate ... column|columns|fields|table"
    - "comments|definitions|explanations ... column|columns|fields|table"
    - "write ... up|down & table|model|column*|field*|entity"
    - "catalog|wiki entry|entries|page"
  4:
    - "write ... up|down"
    - "explain|explaining|explanation*|meaning*|definitions"
title: Document {entity}
duplicate: "documentation of {entity}"
phases:
  - { name: Documentation, subagents: ["documentation:describe"] }
expect: unchanged
