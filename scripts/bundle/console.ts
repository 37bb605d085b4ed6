import { cpSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { build } from "esbuild";

const web = fileURLToPath(new URL("../../apps/console/web", import.meta.url));

/** Builds the console's browser app into one folder, which `baton serve` serves as it is. */
export async function bundleConsole(outdir: string): Promise<void> {
  await build({
    absWorkingDir: web,
    entryPoints: ["main.tsx", "style.css"],
    outdir,
    bundle: true,
    format: "esm",
    minify: true,
    logLevel: "warning",
  });
  for (const name of ["index.html", "icon.svg"]) cpSync(join(web, name), join(outdir, name));
}
