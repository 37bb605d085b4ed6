import { keyOf, wordsOf } from "./names.ts";

export const fieldTypes = [
  "string",
  "integer",
  "bigint",
  "float",
  "decimal",
  "boolean",
  "timestamp",
  "date",
  "json",
  "bytes",
  "array",
] as const;

/** A type as Baton knows it, whatever each format calls it. */
export type FieldType = (typeof fieldTypes)[number];

/** What one format or dialect calls each type. The first name is the one to write. */
export type TypeNames = Partial<Record<FieldType, readonly string[]>>;

// For the type words of a team's own registry or helpers, which no knowledge file can list.
const commonNames: Record<FieldType, string> = {
  string: "string str text varchar char nvarchar utf8",
  integer: "integer int int32 uint32 int16 uint16 int8 uint8 smallint tinyint i32 u32 sint32 stoi atoi",
  bigint: "bigint int64 uint64 long i64 u64 sint64 big_integer big_int stoll",
  float: "float double real float32 float64 f32 f64 stod",
  decimal: "decimal numeric big_decimal bignumeric",
  boolean: "boolean bool flag",
  timestamp: "timestamp timestamptz datetime date_time datetime64 instant",
  date: "date local_date",
  json: "json jsonb variant",
  bytes: "bytes blob bytea binary",
  array: "array",
};

const typeByName = new Map(
  fieldTypes.flatMap((type) => commonNames[type].split(" ").map((name) => [name, type] as const)),
);

/** The type that a whole word names, such as `int64` or `BigInteger`. */
export function typeNamed(word: string, names: TypeNames = {}): FieldType | undefined {
  const lower = word.toLowerCase();
  const listed = fieldTypes.filter((type) => names[type]?.some((name) => name.toLowerCase() === lower));
  const common = typeByName.get(lower) ?? typeByName.get(keyOf(word));
  return common && (listed.length === 0 || listed.includes(common)) ? common : listed[0];
}

/** The type that a word names or has in it, such as `getString`, `int64_t` or `BigIntegerField`. */
export function typeWithin(word: string, names: TypeNames = {}): FieldType | undefined {
  const words = wordsOf(word);
  const pairs = words.slice(1).map((next, index) => `${words[index]}_${next}`);
  // A bare `json` inside a longer name is nearly always about encoding, as in `json_dict`.
  const parts = [
    ...pairs,
    ...words.filter((part) => part !== "json" || words.includes("type") || words.includes("field")),
  ];
  return typeNamed(word, names) ?? parts.map((part) => typeByName.get(part)).find(Boolean);
}

const relatives: FieldType[][] = [
  ["integer", "bigint"],
  ["float", "decimal"],
];

/** Whether many systems spell the two types alike, as Python does every integer. */
export function areRelated(a: FieldType, b: FieldType): boolean {
  return a === b || relatives.some((group) => group.includes(a) && group.includes(b));
}
