# yaml-language-server: $schema=../dist/schemas/workflow.json
# The subagent reads the limit ("2 hours", "5%") from the request, wherever it stands.
version: 1
name: add-monitor
summary: Alert when a table goes stale, or too much of a column is null.
example: Alert when subscriptions is older than 2 hours
triggers:
  - "(notification|alert|alarm|page|ping|notify|warn|tell|email|slack) ... (whenever|when|if) ... (of|in|for) {entity:word}.{field:word} ... $"
  - "(notification|alert|alarm|page|ping|notify|warn) ... (whenever|when|if) {entity:word}.{field:word} ... $"
  - "(notification|alert|alarm|page|ping|notify|warn|tell|email|slack) ... (whenever|when|if) [the|our] {entity:word} [table|model|data|feed] ... (stops updating|stale|older than|hours old|days old|is late|behind|lags|updated|refreshed|loaded|no new|stops arriving|stop arriving|stops loading) ... $"
  - "(notification|alert|alarm|page|ping|notify|warn) ... (whenever|when|if) ... (null rate|null|nulls|missing|empty|blank|stale|older than|no new|no rows|no data|fresh|freshness) ... $"
  - "(let me know|let us know|tell|email|slack|message) ... (whenever|when|if) ... (goes stale|gets stale|null rate|no new rows|stops updating|stops loading) ... $"
  - "[add|set up|create|put|need|want] [a|an] (monitoring|monitor|monitors|alerting|alert|alerts|alarm) ... (null rate|nulls|null) ... (on|for|to|of|in) {entity:word}.{field:word} ... $"
  - "[add|set up|create|put|need|want] [a|an] (null rate|null ratio|null percentage|nulls|null|completeness) (monitoring|monitor|alerting|alert|alarm) (on|for|to) {entity:word}.{field:word} ... $"
  - "[add|set up|create|put|need|want] [a|an] (null rate|null ratio|null percentage|nulls|null|completeness) (monitoring|monitor|alerting|alert|alarm) (on|for|to) [the] {field:word} [column|field] (in|on|of) [the] {entity:word} ... $"
  - "[add|set up|create|put|need|want] [a|an] (freshness|staleness|stale data|recency) (monitoring|monitor|alerting|alert|alarm|check|sla|test) (on|for|to|of) [the|our] {entity:word} ... $"
  - "[add|set up|create|put|need|want] [a|an] (monitoring|monitor|watch|track) [the] (freshness|staleness|recency) (of|on|for) [the|our] {entity:word} ... $"
  - "[add|set up|create|put|need|want] [a|an] (monitoring|monitor|alerting|alert|alarm) ... (late data|stale data|staleness|freshness|delays) (on|in|for) [the|our] {entity:word} ... $"
  - "(keep an eye on|keep watch on|watch|monitor) {entity:word}.{field:word} ... (missing|null|nulls|empty) ... $"
  - "(keep an eye on|keep watch on|watch|monitor) [the|our] {entity:word} ... (staleness|stale|freshness|fresh|late|behind|no new|older|delays) ... $"
  - "[add|set up|create|put|need|want] [a|an] (freshness|staleness|null rate|null ratio|stale data|late data) (monitoring|monitor|alerting|alert|alarm|sla) ... $"
  - "[add|set up|create|put|need|want] [a|an] (monitoring|monitor|watch|alerting|alert|alarm) ... (null rate|null ratio|nulls|freshness|staleness|stale|late data|missing values) ... $"
  - "(raise an alarm|raise an alert|fire an alert|trigger an alert|send an alert|sound the alarm|get paged|be paged|get alerted|be alerted|be notified|get notified|page on-call)"
  - "(add|set up|create|put) [a|an] [new] (monitoring|monitor|alerting|alert) (on|for|to) [the|our] {entity:word} [table|model] $"
cues:
  16:
    - "alert|alerts|alerted|alerting|alarm|notify|notified|notification|paged|pagerduty|incident"
    - "monitor|monitors|monitoring|freshness|staleness"
  12:
    - "page|ping|warn|tell|slack|email|message me|us|on|oncall|someone|the ...
      if|when|whenever|over|above|once"
  10:
    - "know|warn|warning|warned|told|heads|shout|yell|flag|detect|hear ... if|when|whenever|up|it
      & stale|null*|blank|empty|missing|stop*|late|behind|hours|%|old"
    - "keep an eye"
    - "stale|watch|watchdog|sla|lags|lagging"
    - "warning|warnings|warn|ping|page & null*|stale|late|missing|empty|behind|delay*|old|hours
      & !deprecat*|legacy"
  8:
    - "null|nulls|missing rate|ratio|percentage|share"
    - "hasnt|havent|not|isnt|stops|stop ...
      updated|updating|refreshed|refreshing|loaded|loading|getting|receiving & hour*|day*|minutes|if|when"
    - "no new|rows|data ... hour*|day*|min|minutes"
    - "%|percent|spike*|threshold & null*|blank|empty|missing"
    - "out of date"
    - "goes|go|gone|falls|fall quiet|silent|behind|dark"
    - "too many|much ... null*|missing|empty|blank"
    - "find|finds out if|when"
  4:
    - "observability|anomaly"
    - "late|delayed|behind|fresh|outdated & hour*|minutes|day*|if|when"
inputs:
  monitor:
    patterns: ["<{monitor} ...>"]
    values:
      null-rate:
        [null rate, null ratio, "null", missing values, share of missing, missing, blank, completeness]
      freshness: [stale, staleness, older than, no new, late data]
title: Monitor the {monitor} of {table} {field}
duplicate: "{monitor} monitor on {table} {field} {period} {threshold}"
phases:
  - { name: Monitoring, subagents: [monitoring] }
  - { name: Validation, subagents: [validation] }
expect: unchanged
