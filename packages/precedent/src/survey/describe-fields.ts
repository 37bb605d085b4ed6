import { areRelated, type FieldType, typeWithin } from "../field-types.ts";
import { keyOf } from "../names.ts";
import type { Workspace } from "../workspace.ts";
import { declaredType, declaresRequired, type Field, formOf } from "./field-facts.ts";
import { type Migrated, prefixOf } from "./gather.ts";
import { fieldsOf } from "./sections.ts";
import type { FieldList } from "./survey-entity.ts";

/** Types come from the definitions if they say, then from tables, then from any other code. */
export function describeFields(
  names: Map<string, string>,
  lists: FieldList[],
  tables: Migrated[],
  workspace: Workspace,
): Map<string, Field> {
  const factsIn = (chosen: FieldList[], key: string) =>
    chosen.flatMap(({ section }) => {
      const typeNames = workspace.typeNamesOf(section.file, section.syntax === "sql");
      const marksOptional = section.runs.some((run) => declaresRequired(formOf(run)) === false);
      return section.runs
        .filter((run) => run.field === key)
        .map((run) => ({
          type: declaredType(run, typeNames),
          required: declaresRequired(formOf(run)) ?? (marksOptional || undefined),
        }));
    });
  const withRole = (...wanted: string[]) => lists.filter(({ place }) => wanted.includes(place.role));

  return new Map(
    Array.from(names, ([key, name]) => {
      const columns = tables.flatMap((table) =>
        table.columns.filter((column) => keyOf(column.name) === prefixOf(table) + key),
      );
      const facts = [
        ...factsIn(withRole("schema"), key),
        ...columns.map(({ type, required }) => ({ type: typeWithin(type.replace(/\(\d.*/, "")), required })),
        ...factsIn(withRole("storage"), key),
        ...factsIn(withRole("generated", "population", "transform"), key).map(({ type }) => ({
          type,
          required: undefined,
        })),
      ];
      const type = facts.find((fact) => fact.type)?.type;
      return [
        key,
        { key, name, type, required: facts.find((fact) => fact.required !== undefined)?.required ?? false },
      ];
    }),
  );
}

/** An ordinary field of the same type that travels far. Keys go where no other field should follow. */
export function bestPrecedent(
  fields: Map<string, Field>,
  lists: FieldList[],
  key: string,
  type: FieldType | undefined,
  except: ReadonlySet<string>,
): Field | undefined {
  // A few fields, such as a time, are also copied onto other entities. A new field should not follow those.
  const isWhole = ({ section }: FieldList) => fieldsOf(section).size * 2 >= fields.size;
  const share = (among: FieldList[], field: Field) =>
    among.filter(({ section }) => fieldsOf(section).has(field.key)).length / (among.length || 1);
  const score = (field: Field) => {
    const reach =
      share(lists.filter(isWhole), field) -
      share(
        lists.filter((list) => !isWhole(list)),
        field,
      ) *
        0.2;
    const fit =
      !type || !field.type ? 0 : field.type === type ? 1 : Number(areRelated(field.type, type)) * 0.7;
    const isKey = field.key === key || /(^|_)(id|key)$/.test(field.key);
    return reach * 4 + fit - Number(isKey) * 2 - Number(field.required) * 0.5;
  };
  // Among equals, the latest field shows today's conventions.
  const candidates = [...fields.values()].filter((field) => !except.has(field.key)).reverse();
  return candidates.sort((a, b) => score(b) - score(a))[0];
}
