/** A table's name (qualified only when two collide) and its columns. */
export interface TableShape {
  name: string;
  columns: string[];
}

/** What a change claims to have done for one field. */
export interface FieldClaim {
  /** Matches a column in any spelling: coupon_code, couponCode, COUPON_CODE. */
  field: string;
  /** Other names that the change gave it, such as receipt_coupon_code. */
  aliases?: string[];
  /** The existing field that it travels like. */
  precedent?: string;
  /** string, integer, bigint, float, decimal, boolean, timestamp, date, json, bytes or array. */
  type?: string;
  /** Asked with the base table's shape. True means that the column must be there and filled. */
  expectedIn(table: TableShape): boolean;
  /** Absolute paths of the sample inputs that hold the raw value, and its name there. */
  source?: { files: string[]; column: string; precedentColumn?: string };
  /** Invented sample values. Each must reach every expected table that holds its row. */
  planted?: (string | null)[];
}

/** The verdict and its evidence, as plain JSON. */
export interface Proof {
  passed: boolean;
  /** The tables that are expected to hold a field, hold it, or changed. */
  tables: {
    table: string;
    field: string;
    expected: boolean;
    present: boolean;
    rows: number;
    filled: number;
    otherChanges: string[];
  }[];
  problems: Problem[];
  caveats: string[];
  examples: { text: string; rows: number; held: boolean; found: Cell[] }[];
  comparedWithSource: { field: string; rows: number }[];
  /** A few rows of the last table that holds a new field. */
  sample?: { table: string; columns: string[]; rows: Cell[][] };
}

/** One reason why a proof failed. */
export interface Problem {
  kind: "missing" | "empty" | "changed" | "example" | "source" | "no-output";
  table?: string;
  field?: string;
  message: string;
}

/** Where checks write what they find. */
export type Findings = Pick<Proof, "problems" | "caveats">;

/** Values stay text from the file to the verdict, so that no digit is lost on the way. */
export type Cell = string | null;
export type Row = Cell[];

export interface Table extends TableShape {
  rows: Row[];
  /** Many CSV writers print NULL and '' alike, so against another format neither can be trusted. */
  blursNull?: boolean;
}

/** One table as the base and the change left it. */
export interface TablePair {
  name: string;
  /** The base's shape before any JSON column was unpacked. */
  shape?: TableShape;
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
