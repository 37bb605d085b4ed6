import { readFileSync } from "node:fs";
import { Ajv } from "ajv";

type Name = "config" | "workflow" | "report";

export const shippedSchema = (name: Name) => JSON.parse(readFileSync(`dist/schemas/${name}.json`, "utf8"));

/** Gives a value's faults by a shipped schema. With `exact`, a key that the schema does not list is one too. */
export function faultsBy(name: Name, { exact = false } = {}): (value: unknown) => string[] {
  const close = (_: string, part: unknown) =>
    exact && Object(part).properties ? { additionalProperties: false, ...Object(part) } : part;
  const schema = JSON.parse(JSON.stringify(shippedSchema(name), close));
  const validate = new Ajv({ strictTypes: false, validateFormats: false }).compile(schema);
  return (value) =>
    validate(value) ? [] : (validate.errors ?? []).map((error) => `${error.instancePath} ${error.message}`);
}
