import fc from "fast-check";
import { afterEach, expect, test, vi } from "vitest";
import { redact } from "../src/redact.ts";

afterEach(() => vi.unstubAllEnvs());

test.each([
  ["fatal: https://pat:ghp_abc@example.com/a.git", "fatal: https://***@example.com/a.git"],
  ["postgres://pat:p@ss@example.com/db", "postgres://***@example.com/db"],
  ["https://example.com/@pat and pat@example.com", "https://example.com/@pat and pat@example.com"],
  [
    '{"url":"https://example.com","by":"pat@example.com"}',
    '{"url":"https://example.com","by":"pat@example.com"}',
  ],
])("%s", (text, hidden) => {
  expect(redact(text)).toBe(hidden);
});

test("hides all of a secret that begins with another", () => {
  fc.assert(
    fc.property(fc.stringMatching(/^[\w$&.]{6,20}$/), fc.stringMatching(/^[\w$&.]{1,9}$/), (secret, tail) => {
      vi.stubEnv("FIRST_TOKEN", secret);
      vi.stubEnv("SECOND_API_KEY", secret + tail);
      expect(redact(`<${secret + tail}> <${secret}>`)).toBe("<***> <***>");
    }),
    { seed: 20_251 },
  );
});

test("keeps a password that is a plain word only when asked to", () => {
  vi.stubEnv("DB_PASSWORD", "postgres");
  expect(redact("from postgres")).toBe("from ***");
  expect(redact("from postgres", { keepWords: true })).toBe("from postgres");
});
