import type { Source } from "./options.ts";

export interface Token {
  variable: string;
  value: string | undefined;
}

/** A service's token, from `tokenEnv` or from a variable such as GRAFANA_TOKEN. */
export function tokenFor(service: string, { tokenEnv }: Source): Token {
  const variable = tokenEnv ?? `${service.toUpperCase()}_TOKEN`;
  const value = process.env[variable]?.trim() || undefined;
  if (tokenEnv && !value) throw new Error(`${variable} is not set`);
  // A client that refuses a header quotes it.
  if (value && /[^ -~]/.test(value)) throw new Error(`${variable} holds a character that no token has`);
  return { variable, value };
}

/** An error for a status. Of the answer only a service's own message is shown, and never the token. */
export function refusal(status: number, message: string | undefined, { variable, value }: Token): Error {
  const said = message ? ` (${(value ? message.replaceAll(value, "***") : message).slice(0, 200)})` : "";
  const advice = status === 401 || status === 403 ? `; ${value ? "check" : "set"} ${variable}` : "";
  return new Error(`it answered ${status}${said}${advice}`);
}
