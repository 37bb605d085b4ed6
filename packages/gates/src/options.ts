import { z } from "@baton-orchestrator/sdk";

export const listOf = <Item extends z.ZodType>(item: Item) =>
  z.preprocess((value) => (Array.isArray(value) ? value : [value]), z.array(item));

/** A mapping, or a list of them. Unlike a union, it keeps each error's own message and path, and so its line. `accepts` is for its JSON Schema. */
export const oneOrMany = <Item>(item: z.ZodType<Item>) =>
  z
    .unknown()
    .transform((value, context): Item[] => {
      const schema = Array.isArray(value)
        ? z.array(item).min(1, "the list is empty")
        : item.transform((one) => [one]);
      const { data, error } = schema.safeParse(value ?? {}, { reportInput: true });
      context.issues.push(...((error?.issues ?? []) as typeof context.issues));
      return data ?? z.NEVER;
    })
    .meta({ accepts: [item, z.array(item).min(1)] });

/** For a gate that needs no option, and is turned on by its name alone or by `true`. */
export const orBare = <Options extends z.ZodType>(options: Options) =>
  z.preprocess((value) => (value === null || value === true ? {} : value), options);
