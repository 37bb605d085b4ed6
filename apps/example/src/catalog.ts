import type { Program } from "./programs.ts";

export interface Example {
  /** Also the name of its template folder. */
  name: string;
  summary: string;
  /** The change that the demo asks for. */
  request: string;
  /** Values for `--example`, as "COLUMN=VALUE -> EXPECTED", that hold after the change. */
  examples: string[];
  needs: Program[];
}

function systemProgram(name: string): Program {
  return { name, install: `sudo apt install ${name} (Debian, Ubuntu), or xcode-select --install (macOS)` };
}

const node: Program = { name: "node", install: "Install Node.js 20 or later from https://nodejs.org" };

export const examples: Example[] = [
  {
    name: "shop",
    summary: "A Python config registry, a C++ service with generated headers, and a SQLite warehouse.",
    request: "Add coupon_code (string) to orders, from the app database, like currency",
    examples: ["order_id=1001 -> WELCOME10", "order_id=1004 -> ÉTÉ-2025"],
    needs: ["git", "python3", "g++", "make"].map(systemProgram),
  },
  {
    name: "rides",
    summary: "JSON Schema contracts, a JavaScript event collector, and SQL models on SQLite.",
    request: "Add promo_code (string) to rides, from the client event, like payment_method",
    examples: ["ride_id=r-501 -> FIRSTRIDE", "ride_id=r-503 -> SÃOJOÃO"],
    needs: [systemProgram("git"), node],
  },
];
