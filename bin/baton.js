#!/usr/bin/env node
// CommonJS, because starting Node's loader of ES modules would take as long as the rest of `baton --help`.
require("../dist/loader.cjs").load("baton.cjs");
