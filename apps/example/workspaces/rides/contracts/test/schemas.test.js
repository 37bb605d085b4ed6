import assert from "node:assert/strict";
import { test } from "node:test";
import { render } from "../lib/render.js";
import { loadSchemas } from "../lib/schemas.js";

const SCALARS = ["string", "integer", "number", "boolean"];

for (const schema of loadSchemas()) {
  test(`${schema.title} has snake_case, scalar properties`, () => {
    for (const [name, property] of Object.entries(schema.properties)) {
      assert.match(name, /^[a-z][a-z0-9]*(_[a-z0-9]+)*$/);
      const types = [property.type].flat().filter((type) => type !== "null");
      assert.ok(types.length === 1 && SCALARS.includes(types[0]), `${name} must be one of ${SCALARS}`);
    }
  });

  test(`${schema.title} requires only what it declares`, () => {
    for (const name of schema.required) assert.ok(name in schema.properties, name);
  });
}

test("a generated constructor fills the gaps with null", async () => {
  const properties = { id: { type: "string" }, seats: { type: ["integer", "null"] } };
  const code = render([{ title: "Car", description: "A car.", properties }]);
  const { createCar } = await import(`data:text/javascript,${encodeURIComponent(code)}`);
  assert.deepEqual(createCar({ id: "c-1", colour: "red" }), { id: "c-1", seats: null });
});
