import { snakeCase } from "change-case";
import type { FieldClaim, TableShape } from "./types.ts";

/** The same for every spelling of a name. */
export const fold = (name: string) => name.toLowerCase().replace(/[^\p{L}\p{N}]/gu, "") || name;

/** The last name of an unpacked column: `payload.currency` gives `currency`. */
export const lastName = (column: string) => column.slice(column.lastIndexOf(".") + 1);

export const isNamed = (column: string, name: string) =>
  fold(column) === fold(name) || fold(lastName(column)) === fold(name);

/** The closest spelling wins, so `id` is preferred to `customer.id`. Gives -1 when there is none. */
export function findColumn({ columns }: TableShape, name: string | undefined): number {
  if (name === undefined) return -1;
  const found = [
    columns.indexOf(name),
    columns.findIndex((column) => fold(column) === fold(name)),
    columns.findIndex((column) => isNamed(column, name)),
  ];
  return found.find((index) => index >= 0) ?? -1;
}

export const namesOf = (claim: FieldClaim) => [claim.field, ...(claim.aliases ?? [])];

export const isClaimed = (column: string, claims: FieldClaim[]) =>
  claims.flatMap(namesOf).some((name) => isNamed(column, name));

export const soundsLikeKey = (column: string) =>
  /(^|_)(id|uuid|guid|key|pk|ref|no|nr|number|sku)$/.test(snakeCase(column));
