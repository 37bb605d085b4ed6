// What a zod schema accepts, as JSON Schema. zod describes only what comes out of a `preprocess`, so the short
// forms that go in are found by trying each kind of value on it. A new key needs no second description of its shape.
import { z } from "zod";

export type Json = z.core.JSONSchema.BaseSchema;

export function inputSchemaOf(schema: z.core.$ZodType): Json {
  const { $schema, ...json } = z.toJSONSchema(schema, {
    io: "input",
    target: "draft-7",
    unrepresentable: "any",
    override: ({ zodSchema, jsonSchema }) => {
      const forms = formsOf(zodSchema);
      if (!forms) return;
      for (const key of Object.keys(jsonSchema)) delete jsonSchema[key];
      jsonSchema.anyOf = forms;
    },
  });
  return json;
}

function formsOf(schema: z.core.$ZodType): Json[] | undefined {
  // A transform that parses for itself says what it takes.
  const accepts = z.globalRegistry.get(schema)?.accepts;
  if (Array.isArray(accepts)) return accepts.map(inputSchemaOf);
  if (!(schema instanceof z.ZodPipe)) return undefined;

  const long = inputSchemaOf(schema.out);
  if (schema.in instanceof z.ZodTransform) return [long, ...shortFormsOf(schema, schema.in, long)];
  // The list is for completion, and the pattern for the other letter cases.
  if (schema.out instanceof z.ZodEnum && schema.safeParse(String(long.enum?.[0]).toUpperCase()).success)
    return [long, { type: "string", pattern: `^(${long.enum?.map(anyCase).join("|")})$` }];
  return undefined;
}

const anyCase = (word: unknown) =>
  String(word).replaceAll(/[a-z]/g, (letter) => `[${letter}${letter.toUpperCase()}]`);

function shortFormsOf(schema: z.ZodPipe, preprocess: z.ZodTransform, long: Json): Json[] {
  const expand = (value: unknown) => Object(preprocess.parse(value));
  const text = "any text";

  if (Array.isArray(expand(text))) {
    const item = long.items as Json;
    return [
      Array.isArray(expand({})) || item.type === "string" ? item : { allOf: [{ type: "string" }, item] },
    ];
  }
  const key = Object.keys(long.properties ?? {}).find((name) => expand(text)[name] === text);
  const constants = [true, false, null, "1"].filter(
    (value) => !(key && typeof value === "string") && schema.safeParse(value).success,
  );
  return [...(key ? [long.properties?.[key] as Json] : []), ...constants.map((value) => ({ const: value }))];
}
