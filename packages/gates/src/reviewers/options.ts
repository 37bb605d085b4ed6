import { z } from "@baton-orchestrator/sdk";
import { listOf, orBare } from "../options.ts";
import { scopeShape } from "../scope.ts";
import { syntaxes } from "./read-codeowners.ts";
import { isEmail, isHandle } from "./rules.ts";

const owners = listOf(
  z
    .string()
    .refine((name) => isHandle(name) || isEmail(name), 'write "@user", "@org/team" or an email address'),
);
const texts = listOf(z.string().min(1));

/** The words that make a field sensitive before anyone has marked it. */
const personalWords = [
  ...["email", "phone", "mobile_number", "first_name", "last_name", "full_name", "surname", "address"],
  ...["postcode", "postal_code", "birth", "birthday", "birthdate", "dob", "gender", "ethnicity", "religion"],
  ...[
    "ssn",
    "social_security",
    "passport",
    "national_id",
    "tax_id",
    "iban",
    "card_number",
    "salary",
    "password",
  ],
];

export const reviewersOptions = orBare(
  z.strictObject({
    /** Where a site must have an owner. */
    require: z.preprocess(
      (value) => (value === true ? {} : value === false ? null : value),
      z.strictObject(scopeShape, "write true or false, or give stages or entities").nullable().default({}),
    ),
    /** Owners beside those of CODEOWNERS. */
    owners: listOf(z.strictObject({ ...scopeShape, paths: texts.optional(), reviewers: owners })).default([]),
    privacy: z
      .strictObject({ reviewers: owners.default([]), fields: texts.default(personalWords) })
      .prefault({}),
    syntax: z.enum(syntaxes).optional(),
  }),
);

export type ReviewersOptions = z.infer<typeof reviewersOptions>;
