import { type Gate, type GateRun, z } from "@baton-orchestrator/sdk";
import { coreOf, didYouMean, stemOf } from "@baton-orchestrator/sdk/toolkit";
import { listOf } from "./options.ts";

const names = listOf(z.string().min(1))
  .refine((list) => list.length > 0, "an empty list would fit no run; leave it out to fit all")
  .optional();

/** The options that narrow a rule to the runs that touch some stages or entities. */
export const scopeShape = { stages: names, entities: names };

type Scope = z.infer<z.ZodObject<typeof scopeShape>>;

/** In any spelling or number, and in any layer: `fct_orders` is `Order`, and `order_items` is not. */
export const isSameEntity = (a: string, b: string): boolean => coreOf(a) === coreOf(b);

/** Whether a text has a name among its words, in any spelling or number, as `fct_orders` has `Order`. */
export const mentions = (text: string, name: string): boolean =>
  `_${stemOf(text)}_`.includes(`_${stemOf(name)}_`);

export function inScope({ stages, entities }: Scope, run: Pick<GateRun, "stages" | "entities">): boolean {
  return (
    (stages?.some((stage) => run.stages.includes(stage)) ?? true) &&
    (entities?.some((entity) => run.entities.some((own) => isSameEntity(own, entity))) ?? true)
  );
}

type Mistakes = ReturnType<NonNullable<Gate["validate"]>>;

/** A misspelt stage would leave its rule fitting no run, and nobody would know. */
export function unknownStages(
  scopes: readonly Scope[],
  known: readonly string[],
  path: string[] = [],
): Mistakes {
  return scopes.flatMap(({ stages = [] }, index) =>
    stages
      .filter((stage) => !known.includes(stage))
      .map((stage) => ({
        path: [...path, index, "stages"],
        message: `"${stage}" is not a stage.${didYouMean(stage, known)}`,
      })),
  );
}
