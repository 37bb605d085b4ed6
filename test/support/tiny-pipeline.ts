import { createRequire } from "node:module";

const libsql = createRequire(import.meta.url).resolve("libsql");

export const request = "Add coupon (string) to orders, like currency";

export const config = `version: 1
repos:
  app: { path: app }
  warehouse: { path: warehouse }
stages:
  - { name: config, role: schema, repo: app, paths: ["schemas/**"] }
  - { name: codegen, role: generated, repo: app, paths: ["gen/**"], generate: "node generate.cjs" }
  - { name: service, role: population, repo: app, paths: ["src/**"], checks: ["node test/orders.test.js"] }
  - { name: landing, role: storage, repo: warehouse, paths: ["migrations/**"] }
  - { name: models, role: transform, repo: warehouse, paths: ["models/**"] }
  - { name: tests, role: tests, repo: app, paths: ["test/**"] }
probe: { repo: warehouse, run: "node probe.mjs" }
`;

/** Two repositories that take orders from JSON Lines to a SQLite table. No stage reads `coupon` yet. */
export const tinyPipeline: Record<string, string> = {
  "baton.yaml": config,
  "app/package.json": '{ "type": "module" }\n',
  "app/schemas/orders.schema.json": `{
  "title": "orders",
  "type": "object",
  "properties": {
    "id": { "type": "integer" },
    "email": { "type": ["string", "null"] },
    "currency": { "type": ["string", "null"] }
  }
}
`,
  "app/generate.cjs": `const names = Object.keys(require("./schemas/orders.schema.json").properties);
const lines = names.map((name) => \`  "\${name}",\\n\`).join("");
require("node:fs").writeFileSync("gen/orders.js", \`export const orderFields = [\\n\${lines}];\\n\`);
`,
  "app/gen/orders.js": 'export const orderFields = [\n  "id",\n  "email",\n  "currency",\n];\n',
  "app/src/orders.js": `export function toOrder(row) {
  return {
    id: row.id,
    email: row.email,
    currency: row.currency,
  };
}
`,
  "app/samples/orders.jsonl": `{"id":1,"email":"Ann@Shop.io","currency":"EUR","coupon":"WELCOME"}
{"id":2,"email":"bo@mail.org","currency":"USD","coupon":null}
{"id":3,"email":null,"currency":null,"coupon":"ÉTÉ"}
`,
  "app/test/orders.test.js": `import assert from "node:assert";
import { toOrder } from "../src/orders.js";

const order = toOrder({ currency: "EUR" });
assert.equal(order.currency, "EUR");
`,
  "warehouse/migrations/0001_create_orders.sql": `CREATE TABLE orders (
  id INTEGER,
  email TEXT,
  currency TEXT
);
`,
  "warehouse/models/fct_orders.sql": "SELECT\n  id,\n  email,\n  currency\nFROM orders\n",
  "warehouse/probe.mjs": `import { readdirSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { orderFields } from "../app/gen/orders.js";
import { toOrder } from "../app/src/orders.js";

const Database = createRequire(import.meta.url)(${JSON.stringify(libsql)});
const database = new Database(\`\${process.env.BATON_OUT}/out.db\`);
const read = (path) => readFileSync(path, "utf8");
database.exec("PRAGMA synchronous = OFF");
for (const name of readdirSync("migrations")) database.exec(read(\`migrations/\${name}\`));
const stored = database.prepare("PRAGMA table_info(orders)").all().map(({ name }) => name);
const columns = orderFields.filter((name) => stored.includes(name));
const insert = database.prepare(\`INSERT INTO orders (\${columns}) VALUES (\${columns.map(() => "?")})\`);
for (const line of read("../app/samples/orders.jsonl").trim().split("\\n")) {
  const order = toOrder(JSON.parse(line));
  insert.run(columns.map((name) => order[name] ?? null));
}
for (const name of readdirSync("models"))
  database.exec(\`CREATE TABLE "\${name.slice(0, -4)}" AS \${read(\`models/\${name}\`)}\`);
`,
};
