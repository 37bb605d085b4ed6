const IS = {
  string: (value) => typeof value === "string",
  integer: Number.isSafeInteger,
  number: Number.isFinite,
  boolean: (value) => typeof value === "boolean",
};

/** Throws at the first value that breaks its generated rule. */
export function validate(record, fields) {
  for (const [name, rule] of Object.entries(fields)) {
    const value = record[name];
    if (value === null) {
      if (rule.required) throw new Error(`${name} is missing`);
    } else if (!IS[rule.type](value)) {
      throw new Error(`${name} is not of type ${rule.type}`);
    } else if (value < rule.min || value > rule.max) {
      throw new Error(`${name} is out of range`);
    }
  }
}
