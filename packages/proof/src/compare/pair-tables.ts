import { groupBy } from "../cells.ts";
import { isClaimed } from "../names.ts";
import type { Output } from "../read/read-output.ts";
import { columnsNesting, unpackJson } from "../read/unpack-json.ts";
import type { FieldClaim, Table, TablePair } from "../types.ts";

/** Pairs the tables of two runs by name, and unpacks the JSON columns that hold a claimed field. */
export function pairTables(before: Output, after: Output, claims: FieldClaim[]) {
  // A name that collides in either run is qualified in both, so that the tables still pair up.
  const ambiguous = new Set([before, after].flatMap(ambiguousNames));
  const byName = (output: Output) =>
    new Map(
      output.tables.map(({ names, ...table }): [string, Table] => {
        const name = names.find((candidate) => !ambiguous.has(candidate)) ?? names.at(-1) ?? "";
        return [name, { name, ...table }];
      }),
    );
  const isField = (column: string) => isClaimed(column, claims);
  const [old, current] = [byName(before), byName(after)];
  const packed = new Map([...current].map(([name, table]) => [name, columnsNesting(table, isField)]));
  const unpack = (table?: Table) => table && unpackJson(table, packed.get(table.name) ?? [], isField);

  const pairs = [...new Set([...old.keys(), ...current.keys()])].map((name): TablePair => {
    const base = old.get(name);
    const shape = base && { name, columns: [...base.columns] };
    return { name, shape, before: unpack(base), after: unpack(current.get(name)) };
  });
  /** Names and unpacks one more run in the same way. */
  const align = (output: Output) =>
    new Map([...byName(output)].map(([name, table]) => [name, unpack(table)]));
  return { pairs, align };
}

function ambiguousNames(output: Output): string[] {
  const names = output.tables.flatMap((table) => [...new Set(table.names)]);
  return [...groupBy(names, (name) => name)].filter(([, uses]) => uses.length > 1).map(([name]) => name);
}
