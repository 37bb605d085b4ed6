version: 1

repos:
  registry: { path: registry }
  service: { path: service }
  warehouse: { path: warehouse }

# In the order that data flows.
stages:
  - name: config
    role: schema
    repo: registry
    paths: ["entities/**"]
    checks: ["python3 -m unittest"]
  - name: codegen
    role: generated
    repo: service
    paths: ["gen/**"]
    generate: python3 ../registry/codegen.py gen
    checks: ["python3 ../registry/codegen.py --check gen"]
  - name: service
    role: population
    repo: service
    paths: ["src/**"]
    checks: ["make test"]
  - name: landing
    role: storage
    repo: warehouse
    paths: ["migrations/**"]
    checks: ["python3 -m unittest tests.test_landing"]
  - name: staging
    role: transform
    repo: warehouse
    paths: ["models/staging/**"]
    checks: ["python3 -m unittest tests.test_staging"]
  - name: marts
    role: transform
    repo: warehouse
    paths: ["models/marts/**"]
    checks: ["python3 -m unittest tests.test_marts"]

  - name: registry-tests
    role: tests
    repo: registry
    paths: ["tests/**"]
    checks: ["python3 -m unittest"]
  - name: service-tests
    role: tests
    repo: service
    paths: ["tests/**", "samples/**"]
    checks: ["make test"]
  - name: warehouse-tests
    role: tests
    repo: warehouse
    paths: ["tests/**"]
    checks: ["python3 -m unittest"]
  - name: dictionary
    role: docs
    repo: warehouse
    paths: ["docs/**"]
    checks: ["python3 -m unittest tests.test_dictionary"]

probe:
  repo: warehouse
  run: sh run_local.sh "$BATON_OUT"
  upgrade: sh run_local.sh --upgrade "$BATON_OUT"
  inputs: ["service/samples/*.csv"]
