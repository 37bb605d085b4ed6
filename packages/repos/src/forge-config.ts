import { z } from "zod";
import { isForgeTokenName } from "./forge-tokens.ts";

const kind = z
  .string()
  .toLowerCase()
  .pipe(z.enum(["github", "gitlab", "gitea", "forgejo", "none"]));

const url = z
  .url({ protocol: /^https?$/, error: "write the forge's front page, such as https://git.example.com" })
  .refine((text) => !/[@?#]/.test(text), "write it with no user, token or query");

// By its name a token is kept from the workspace's commands, and no other secret can be sent in its place.
const tokenEnv = z
  .string()
  .refine(
    (name) => /^[A-Z][A-Z0-9_]*$/.test(name) && name.includes("TOKEN") && isForgeTokenName(name),
    "name an environment variable with the forge's kind and TOKEN in it, such as ACME_GITLAB_TOKEN",
  );

const shared = { kind, url: url.optional(), tokenEnv: tokenEnv.optional() };
const fromKind = (value: unknown) => (typeof value === "string" ? { kind: value } : value);

/** Where pull requests are opened. The short form is the kind alone. */
export const forgeSchema = z.preprocess(fromKind, z.strictObject(shared));

/** A repository's own forge, which may also say what the repository is called there. */
export const repoForgeSchema = z.preprocess(
  fromKind,
  z.strictObject({
    ...shared,
    project: z
      .string()
      .regex(/^[\w.-]+(\/[\w.-]+)+$/, "write it as OWNER/NAME")
      .optional(),
  }),
);
