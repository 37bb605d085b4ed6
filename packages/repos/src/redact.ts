const secretName = /TOKEN|SECRET|PASSW(OR)?D|(API|ACCESS|PRIVATE)_?KEY|CREDENTIAL/i;
const shortestSecret = 6;
const plainWord = /^[a-z]{1,12}$/;

/**
 * Hides credentials in URLs and the values of secret environment variables. `keepWords` is for text
 * that must still be understood, where a local password such as "postgres" is only a word.
 */
export function redact(text: string, { keepWords = false } = {}): string {
  const secrets = Object.entries(process.env).flatMap(([name, value = ""]) =>
    secretName.test(name) && value.length >= shortestSecret && !(keepWords && plainWord.test(value))
      ? value
      : [],
  );
  // The longest first, since one may hold another.
  return secrets
    .sort((a, b) => b.length - a.length)
    .reduce((hidden, secret) => hidden.replaceAll(secret, "***"), text)
    .replaceAll(/(?<=:\/\/)[^\s/"]+(?=@)/g, "***");
}
