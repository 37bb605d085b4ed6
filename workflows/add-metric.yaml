# yaml-language-server: $schema=../dist/schemas/workflow.json
version: 1
name: add-metric
summary: Add an aggregate to a model that groups, or to a dbt semantic model.
example: Add total_km to city_daily, the sum of distance_km
# "The sum of x" and "sum(x)" are read as an `aggregate` and what it is `of`, so that a trigger can tell them from other
# expressions. "Add item count to orders" has an aggregate's word too, and is add-field's.
triggers:
  - "(add|create|define|put) {field} (to|into|on|in|for) {table} [,] (computed|calculated|defined) as [the|a] {aggregate} {of}"
  - "(add|create|define|put) {field} (to|into|on|in|for) {table} [,] [:] [as] [the|a] {aggregate} {of}"
  - "(create|add|define|put) {field} (to|into|on|in|for) {table} = {aggregate} {of}"
  - "(add|create|define|put) {field} = {aggregate} {of} (to|into|on|in|for) {table} $"
  - "(add|create|define|put) {field} ({aggregate} {of}) (to|into|on|in|for) {table} $"
  - "(add|create|define|put) {field}, [the|a] {aggregate} {of}, (to|into|on|in) {table} $"
  - "(add|create|define|put) {field} as [the|a] {aggregate} {of} (to|into|on|in) {table} $"
  - "(add|create|define|put) [a|an|the] [new] (metric|measure|kpi) {field} (to|into|on|in|for) {table} [,] (computed as|calculated as|defined as|as) {expression}"
  - "(add|create|define|put) {field} (metric|measure|kpi) (to|into|on|in|for) {table} [,] (computed as|calculated as|defined as|as) {expression}"
  - "(add|create|define|put|show) [a|the] {aggregate} {of} (to|into|on|in) {table} [,] (called|named|and call it|as) {field:code}"
  - "(add|create|define|put) [a|the] [new] (metric|measure|kpi) [for] [the] {aggregate} {of} (to|into|on|in) {table} $"
  - "(add|create|define|put|show) [a|the] {aggregate} [of] {column:code} (to|into|on|in) {table} $"
  - "(add|create|define|put|show) [a|the] {aggregate} of {column:word} (to|into|on|in) {table} $"
  - "(add|create|define|put|show) {aggregate}({column:word}) (to|into|on|in) {table} $"
  - "new (metric|measure|kpi) (on|in|for) {table}: {field:word} = {expression}"
  - "(add|create|define) [a|an|the] [new] (metric|measure|kpi) {field} (to|into|on|in|for) {table}"
  - "(add|create|define) {field} (metric|measure|kpi) (to|into|on|in|for) {table}"
cues:
  12:
    - "metric|metrics|kpi|kpis|measure|measures"
  10:
    - "semantic layer|model"
    - "aggregate|aggregation|aggregated"
    - "sum|summed|average|avg|median|percentile"
    - "count|number of|distinct|unique
      & per|by|daily|weekly|monthly|summary|rollup|report|daily_*|*_daily|agg_*|*_summary|*_stats"
    - "count|total|totals|rate|mean|many ... per|by & !divided|multiplied"
    - "distinct|unique ... count"
    - "roll|rolled|rolling up"
    - "counted|summed|averaged as|by|per|over|across"
    - "*_rate|rate|ratio|share & daily|weekly|monthly|quarterly & !null*|alert|missing"
  8:
    - "max|maximum|min|minimum|mean|largest|highest|smallest|lowest|longest|shortest|earliest|latest
      & add|show|put|get|give|need|want|include|like"
    - "p NUMBER"
    - "group|grouped|broken ... by"
    - "how many & add|show|column|model|table & !that|which"
    - "a|the count|total of"
    - "daily|weekly|monthly active"
    - "mrr|arr|dau|mau|wau|gmv|aov|ltv|arpu & by|per & !column|field|NAME"
    - "per|by & daily|weekly|monthly|quarterly & report*|show|track|want*|need*"
  4:
    - "rollup|summary|aggregates|grouped"
    - "daily_*|weekly_*|monthly_*|agg_*|*_daily|*_weekly|*_monthly|*_summary|*_stats|*_metrics|*_rollup"
    - "count|total|rate
      & daily|weekly|monthly|hourly|daily_*|weekly_*|monthly_*|agg_*|*_daily|*_summary|*_stats"
    - "daily|weekly|monthly|hourly ... model|table|report|mart|view"
    - "total_*|avg_*|max_*|min_*|sum_*|num_*|*_count
      & daily_*|hourly_*|weekly_*|monthly_*|agg_*|*_daily|*_summary|*_stats|summary|rollup"
    - "count|total|sum|average ... to|in|on NAME & !column|field"
    - "total|count|number & summary|rollup|aggregate"
inputs:
  field:
    fillers: [a, an, the, new, called, named, column, field, metric, measure, kpi]
  table:
    fillers: [the, a, our, my, table, model, mart, view, report, rollup, semantic, dbt]
  aggregate:
    values:
      sum: [the total]
      avg: [average, the mean]
      median: []
      max: [maximum, highest, largest]
      min: [minimum, lowest, smallest]
      count: [number of, total number of, the total number of, total count]
      distinct count: [unique count]
  column: {}
  of: { verbatim: true }
  expression: { verbatim: true }
  # The shared patterns would take a cast inside the aggregate for the metric's type.
  type: {}
defaults: { grain: group }
title: Add {field} to {table}
duplicate: "{table}.{field}"
phases:
  - { name: Schema, subagents: ["storage:add-columns"] }
  - { name: Population, subagents: ["transform:compute"] }
  - { name: Documentation, subagents: ["documentation:add-columns"] }
  - { name: Validation, subagents: [validation] }
expect: column-added
