import { readFileSync } from "node:fs";
import { join, resolve } from "node:path";
import {
  CompilerState,
  Extractor,
  ExtractorConfig,
  ExtractorLogLevel,
  type ExtractorMessage,
} from "@microsoft/api-extractor";

/** Each public entry's package and built types, by the name of its snapshot. */
const entries = {
  "baton-orchestrator": [".", "dist/api/index.d.ts"],
  sdk: ["packages/sdk", "dist/index.d.ts"],
  "sdk-testing": ["packages/sdk", "dist/testing.d.ts"],
} as const;

const messageCallback = (message: ExtractorMessage) => {
  message.handled = message.logLevel !== ExtractorLogLevel.Error;
};

/** The public types, with all that they reach, by the snapshot's file. */
export function snapshotTypes(scratch: string): Record<string, string> {
  const files = Object.values(entries).map((entry) => resolve(...entry));
  const compilerOptions = {
    module: "nodenext",
    strict: true,
    skipLibCheck: true,
    lib: ["es2023"],
    types: ["node"],
  };
  const silent = { default: { logLevel: ExtractorLogLevel.None, addToApiReportFile: false } };
  let compilerState: CompilerState | undefined;

  const snapshots = Object.entries(entries).map(([name, [folder, file]]) => {
    const config = ExtractorConfig.prepare({
      packageJsonFullPath: resolve(folder, "package.json"),
      configObjectFullPath: undefined,
      configObject: {
        projectFolder: resolve(folder),
        mainEntryPointFilePath: resolve(folder, file),
        // The sdk passes on some of its types.
        bundledPackages: ["@baton-orchestrator/precedent"],
        compiler: { overrideTsconfig: { compilerOptions, files } },
        newlineKind: "lf",
        apiReport: {
          enabled: true,
          reportFileName: name,
          reportFolder: scratch,
          reportTempFolder: scratch,
          includeForgottenExports: true,
        },
        messages: { extractorMessageReporting: silent, tsdocMessageReporting: silent },
      },
    });
    // One program serves them all.
    compilerState ??= CompilerState.create(config, { additionalEntryPoints: files });
    const { succeeded } = Extractor.invoke(config, { compilerState, localBuild: true, messageCallback });
    if (!succeeded) throw new Error(`The types of ${name} cannot be read. Run: pnpm build`);
    // Whether a member has a comment is no part of the API.
    const report = readFileSync(join(scratch, `${name}.api.md`), "utf8");
    const code = report.slice(report.indexOf("```ts") + 5, report.lastIndexOf("```"));
    return [`${name}.txt`, `${code.replaceAll(/^ *\/\/.*\n/gm, "").trim()}\n`];
  });
  return Object.fromEntries(snapshots);
}
