const key = "(x-|is_?|contains_|has_)?(pii|sensitive|personal(_?data)?|debug_redact)";

/** A search that finds every file with a marker. */
export const markerWords = "pii|sensitive|personal|redact";

/** A flag such as `pii=True`, `"x-pii": true` or `(acme.sensitive) = true`, set to one of some values. */
export const markerFor = (values: string): RegExp =>
  new RegExp(
    String.raw`(?:\((?:\w+\.)*${key}\)|(?<![\w-])["']?${key}["']?)[ \t]*[=:][ \t]*(?<value>${values})\b`,
    "i",
  );
