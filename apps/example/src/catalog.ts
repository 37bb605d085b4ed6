import { fileURLToPath } from "node:url";
import { lendLibsql, lendPackagesBeside } from "./packages.ts";
import type { Program } from "./programs.ts";

export interface Example {
  /** Also the name of its template folder. */
  name: "shop" | "rides" | "stream";
  summary: string;
  /** The change that the demo asks for. */
  request: string;
  /** Values for `--example`, as "COLUMN=VALUE -> EXPECTED", that hold after the change. */
  examples: string[];
  needs: Program[];
  /** Gives a new workspace the npm packages that it imports. */
  lendPackages?(workspace: string): Promise<void>;
}

function systemProgram(name: string): Program {
  return { name, install: `sudo apt install ${name} (Debian, Ubuntu), or xcode-select --install (macOS)` };
}

// The demo runs as the bundle, which lies one folder below the package's root.
const installer = fileURLToPath(new URL("../scripts/install-test-tools.sh", import.meta.url));

function tool(name: string): Program {
  return { name, install: `export PATH="$(sh "${installer}"):$PATH"`, onlyFind: true };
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
    lendPackages: lendLibsql,
  },
  {
    name: "stream",
    summary: "Protobuf, a TypeScript service on PostgreSQL, and a dbt project on DuckDB.",
    request: "Add promo_code (string) to subscriptions, from the RPC, like payment_method",
    examples: ["subscription_id=s-101 -> ÉTÉ-2025", "subscription_id=s-103 -> CAMPUS"],
    needs: [systemProgram("git"), node, ...["dbt", "buf", "protoc-gen-es", "initdb", "promtool"].map(tool)],
    lendPackages: (workspace) => lendPackagesBeside("protoc-gen-es", workspace),
  },
];
