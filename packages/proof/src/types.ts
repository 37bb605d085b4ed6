import type { Source } from "./large/source.ts";

/** A table's name (qualified only when two collide) and its columns. */
export interface TableShape {
  name: string;
  columns: string[];
}

/** The differences that a change can claim to make. */
export type Kind =
  | "column-added"
  | "column-renamed"
  | "column-removed"
  | "column-retyped"
  | "column-masked"
  | "column-changed"
  | "nulls-filled"
  | "table-added"
  | "table-removed"
  | "rows-added"
  | "rows-removed"
  | "unchanged";

/** One difference that a change claims to make. Its questions are asked with the base table's shape. */
export interface Claim {
  kind: Kind;
  /** The entity or event. A table that several events share is known by the rows that name it. */
  entity?: string;
  /** Matches a column in any spelling: coupon_code, couponCode, COUPON_CODE. */
  field?: string;
  /** Other names that it has, such as receipt_coupon_code. */
  aliases?: string[];
  /** The existing field that a new one travels like. */
  precedent?: string;
  /** string, integer, bigint, float, decimal, boolean, timestamp, date, json, bytes or array. */
  type?: string;
  /** The field's new name. */
  to?: string;
  /** What the field holds in the added rows. */
  value?: string;
  method?: "placeholder" | "hash";
  /** The zone of the old values that name none, such as Asia/Tokyo. The default is UTC. */
  zone?: string;
  /** Whether the table must show the difference. */
  expectedIn(table: TableShape): boolean;
  /** Whether it is one of the entity's own tables, which may show it. Expected tables are. */
  owns?(table: TableShape): boolean;
  /** Whether a column with the field's name there is this field, and no other entity's. It is in own tables. */
  inherits?(table: TableShape): boolean;
  /** Whether no raw value may be left there, or in what is built from it. The default is the expected tables. */
  scope?(table: TableShape): boolean;
  /** Copies of the field under another name, and columns that are computed from it. */
  readers?(table: TableShape): string[];
  /** Absolute paths of the sample inputs that hold the raw value, and its name there. */
  source?: { files: string[]; column: string; precedentColumn?: string };
  /** Invented sample values. Each must reach every expected table that holds its row. */
  planted?: (string | null)[];
  /** The difference is allowed, and need not be seen. */
  optional?: boolean;
  /** The base has a part of the change, so no table may be left to show the difference. */
  isPartlyMerged?: boolean;
}

export type FieldClaim = Claim & { field: string };

/** How one table is built from another: of its rows, by joining them to others, or by adding them up. */
export type Tie = "rows" | "join" | "totals";

/** The verdict and its evidence, as plain JSON. */
export interface Proof {
  passed: boolean;
  /** For each claim, the tables that it concerns and those that changed. */
  tables: {
    table: string;
    kind: Kind;
    /** Empty when the claim is about no field. */
    field: string;
    expected: boolean;
    /** What was seen of the claimed difference, such as "renamed to price". */
    seen: string;
    /** Whether that is as claimed. */
    held: boolean;
    present: boolean;
    rows: number;
    filled: number;
    otherChanges: string[];
  }[];
  problems: Problem[];
  caveats: string[];
  /** Where the sample gave a claimed difference no chance to show. */
  doubts: string[];
  examples: { text: string; rows: number; held: boolean; found: Cell[] }[];
  comparedWithSource: { field: string; rows: number }[];
  /** A few rows of the last table that holds a claimed field. */
  sample?: { table: string; columns: string[]; rows: Cell[][] };
}

/** One reason why a proof failed. */
export interface Problem {
  kind: "missing" | "empty" | "left" | "changed" | "example" | "source" | "no-output";
  table?: string;
  field?: string;
  message: string;
}

/** Where checks write what they find. */
export type Findings = Pick<Proof, "problems" | "caveats">;

/** Values stay text from the file to the verdict, so that no digit is lost on the way. */
export type Cell = string | null;
export type Row = Cell[];

/** A table as it was read. */
export interface Contents {
  columns: string[];
  /** Of a large table, only an excerpt. */
  rows: Row[];
  /** Where all of a large table's rows are. */
  source?: Source;
  whole?: Whole;
  /** Many CSV writers print NULL and '' alike, so against another format neither can be trusted. */
  blursNull?: boolean;
  /** Each column's declared type, in a format that has them. */
  types?: { dialect: "sqlite" | "duckdb"; names: string[] };
}

export type Table = Contents & TableShape;

/** What was counted in all the rows of a large table. */
export interface Whole {
  rows: number;
  /** By column, for those that a claim is about. */
  filled: Map<string, number>;
  nulls: Map<string, number>;
  /** More rows may differ than the excerpt holds. */
  isPartial: boolean;
}

/** One table as the base and the change left it. */
export interface TablePair {
  name: string;
  /** The base's shape, or else the new table's, before any JSON column was unpacked. */
  shape: TableShape;
  /** Its place in the pipeline; lower is earlier. */
  rank: number;
  before?: Table;
  after?: Table;
}

/** A table that a field travels through. */
export interface Carrier {
  table: Table;
  expected: boolean;
  rank: number;
  /** The column under the field's own name, or else its first alias. */
  column: number;
  /** Every column that holds the field. */
  columns: number[];
}
