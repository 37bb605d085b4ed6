const secretName = /TOKEN|SECRET|PASSW(OR)?D|(API|ACCESS|PRIVATE)_?KEY|CREDENTIAL/i;
const shortestSecret = 6;

/** Hides credentials in URLs and the values of secret environment variables. */
export function redact(text: string): string {
  const secrets = Object.entries(process.env).flatMap(([name, value = ""]) =>
    secretName.test(name) && value.length >= shortestSecret ? value : [],
  );
  return secrets
    .reduce((hidden, secret) => hidden.replaceAll(secret, "***"), text)
    .replaceAll(/(?<=:\/\/)[^\s/@]+(?=@)/g, "***");
}
