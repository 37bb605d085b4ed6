packages:
  - packages/*
  - subagents/*
  - apps/*

# With this, `npx -y pnpm@10.34.10 demo` installs before it runs.
verifyDepsBeforeRun: install

overrides:
  # libsql has the same API and ships its binary in the package, so installing needs no compiler.
  better-sqlite3: npm:libsql@0.5.29
  # PagerDuty's client brings a release of this that makes Node 22 warn about punycode.
  node-fetch@2>whatwg-url: ^14.2.0

# Each of these ships its binaries; their install scripts only look for them.
ignoredBuiltDependencies:
  - "@ast-grep/lang-cpp"
  - "@ast-grep/lang-go"
  - "@ast-grep/lang-java"
  - "@ast-grep/lang-python"
  - "@ast-grep/lang-rust"
  - "@swc/core"
  - esbuild
  - protobufjs

catalog:
  "@ast-grep/lang-cpp": 0.0.6
  "@ast-grep/lang-go": 0.0.6
  "@ast-grep/lang-java": 0.0.7
  "@ast-grep/lang-python": 0.0.6
  "@ast-grep/lang-rust": 0.0.7
  "@ast-grep/napi": 0.51.2
  "@duckdb/node-api": 2.0.0-r.1
  "@langchain/core": 1.5.1
  "@langchain/langgraph": 1.7.5
  "@temporalio/activity": 1.28.0
  "@temporalio/client": 1.28.0
  "@temporalio/worker": 1.28.0
  "@temporalio/workflow": 1.28.0
  "@vscode/ripgrep": 1.18.0
  change-case: ^5.4.4
  commander: ^14.0.3
  diff: ^10.0.1
  execa: ^9.6.0
  libsql: 0.5.29
  picomatch: ^4.0.7
  typescript: 7.1.2
  vitest: 4.1.12
  yaml: ^2.9.1
  zod: 4.6.7
