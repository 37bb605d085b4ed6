# .github/ISSUE_TEMPLATE/pipeline-change.yml, in the repository that holds baton.yaml
name: Pipeline change
description: Ask Baton for a change to the data pipeline.
labels: [baton]
body:
  - type: textarea
    id: request
    attributes:
      label: Request
      placeholder: Add coupon_code (string) to orders, from the app database, like currency
    validations:
      required: true
  - type: textarea
    id: examples
    attributes:
      label: Examples
      description: Values that the proof must find, one on each line.
      placeholder: order_id=1001 -> WELCOME10
