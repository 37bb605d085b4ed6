import { z } from "zod";

const file = z.string().min(1);

const postgresSchema = z
  .string()
  .trim()
  .refine((url) => /^postgres(ql)?:\/\//.test(url) && URL.canParse(url), {
    error: "write it as postgres://USER@HOST:PORT/DATABASE",
    abort: true,
  })
  .refine((text) => {
    const url = new URL(text);
    return url.password === "" && !url.searchParams.has("password");
  }, "a password does not belong in this file. Leave it out, and set BATON_POSTGRES_PASSWORD");

const tlsSchema = z.preprocess(
  (value) => (value === true ? {} : value === false ? undefined : value),
  z
    .strictObject(
      { ca: file.optional(), cert: file.optional(), key: file.optional(), serverName: file.optional() },
      "write true, or give ca, cert, key or serverName",
    )
    .refine(({ cert, key }) => !cert === !key, "give both cert and key, or neither")
    .optional(),
);

/** The short form is the address alone. */
const temporalSchema = z.preprocess(
  (value) => (typeof value === "string" ? { address: value } : value),
  z.strictObject({
    address: z
      .string()
      .trim()
      .regex(/^[^\s/@]+:\d+$/, "write it as HOST:PORT"),
    namespace: z.string().min(1).default("default"),
    tls: tlsSchema,
  }),
);

/** The servers through which workers take a workspace's runs. It holds no secret, since runs keep their config. */
export const clusterSchema = z.strictObject({
  postgres: postgresSchema,
  temporal: temporalSchema,
  /** Of the workspace's schema in PostgreSQL, and of its task queue. */
  name: z
    .string()
    .regex(/^(?!pg_)[a-z][a-z0-9_]{0,39}$/, "use up to 40 lower-case letters, digits and underscores")
    .default("baton"),
  /** How long a worker may be silent before another takes its run. */
  takeoverSeconds: z.number().min(1).max(3600).default(30),
});

export type ClusterConfig = z.infer<typeof clusterSchema>;
